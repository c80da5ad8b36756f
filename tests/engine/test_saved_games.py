import json
import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tokenplay as tp
from tests.variants import Lake, any_rules, played, timeline

SAMPLES = Path(__file__).parents[1] / "saved"
TEXT = (SAMPLES / "v1-blocking.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("saved") / "game.json"


def opened(file, data):
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return tp.Match.load(file)


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def test_version_1_files_open_whole():
    match = tp.Match.load(SAMPLES / "v1-blocking.json")
    assert (match.step, match.last_step, match.seed, match.names) == (5, 6, 7, ("Zoë", "李雷"))
    assert (match.rules, match.state.rolled) == (tp.Blocking(bounce=True), 3)
    match.forward()
    match.play("g4")
    assert (match.state.checkers, match.roll()) == (("g4", "e8"), 1)

    state = tp.Match.load(SAMPLES / "v1-collectors.json").state
    assert (state.pawns, state.held, state.player) == ((5, 5, 0), (1, 0, 0), 1)
    assert state.rules == tp.Collectors(players=3, penalties=[(9, 4)])

    lake = tp.Match.load(SAMPLES / "v1-lake.json", variant=Lake)
    assert [state.rules.flooded for state in timeline(lake)] == [True, True, False, False]


@given(any_rules, st.randoms(use_true_random=True))
def test_any_game_from_any_moment_comes_back_the_same(file, rules, rng):
    match = played(rng.choice(timeline(played(rules, rng, 40))), rng, 40)
    match.go_to(rng.randint(0, match.last_step))
    match.save(file)
    again = tp.Match.load(file, variant=type(rules))
    assert (timeline(again), again.step, again.seed) == (timeline(match), match.step, match.seed)


@pytest.mark.parametrize("variant", [None, tp.Blocking, type("Pond", (Lake,), {}), "Lake"])
def test_a_variants_game_is_refused_without_its_class(variant):
    with pytest.raises(tp.SavedGameError, match="'Lake'.*variant="):
        tp.Match.load(SAMPLES / "v1-lake.json", variant=variant)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True),
        edited(seed=7),
    ],
    ids=["mark", "utf-16", "utf-16-be", "crlf", "reformatted", "seed as a number"],
)
def test_a_file_that_went_through_an_editor_loads_the_same(file, data):
    match, original = opened(file, data), tp.Match.load(SAMPLES / "v1-blocking.json")
    assert (timeline(match), match.names) == (timeline(original), original.names)


REFUSALS = {
    "cut short": TEXT[:-30],
    "is empty": "",
    "not a saved tokenplay game": '{"cells": []}',
    "not a saved": "Dear diary",
    "not text": b"\x89PNG\r\n\x1a\n\xff",
    "newer tokenplay": edited(version=2),
    "Step 2 can't be played: Red can't move to g2": TEXT.replace('"g1"', '"g2"'),
    "Step 1 can't be played": edited(steps=[{"roll": 7}]),
    "damaged on line": TEXT.replace('"version": 1,', '"version": 1'),
    "twice": TEXT.replace('"version": 1,', '"version": 1, "step": 0,'),
    "no option 'x'": edited(options={"x": 1}),
    "called 'os.system'": edited(variant="os.system"),
    "4,000,000 bytes": " " * 4_000_001,
    "100,000 steps": edited(steps=[0] * 100_001),
    "nest": "[" * 100_000,
    "nest over": edited(options=json.loads("[" * 20 + "]" * 20)),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    with pytest.raises(tp.SavedGameError, match=cause):
        opened(file, REFUSALS[cause])


def test_a_missing_file_or_folder_is_a_clear_error(tmp_path):
    with pytest.raises(ValueError, match="Check the name"):
        tp.Match.load(tmp_path / "nothing.json")
    with pytest.raises(ValueError, match="folder that exists"):
        tp.Match(tp.Blocking()).save(tmp_path / "no" / "game.json")


def test_a_failed_save_leaves_the_good_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("good")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ValueError, match="No space left"):
        tp.Match(tp.Blocking()).save(tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 50)
    | st.integers()
    | st.floats()
    | st.sampled_from(["a1", "sum", "roll", "move", "rules", "\ud800", "self", "size", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["roll", "move", "rules", "self", "0", "length"]), inner)
    ),
    max_leaves=5,
)


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def opens_and_works_or_is_refused(file, data):
    file.write_bytes(data)
    with suppress(tp.SavedGameError):
        match = tp.Match.load(file, variant=Lake)
        assert all(repr(state) and isinstance(state.moves(), tuple) for state in timeline(match))
        match.save(file)
        return timeline(tp.Match.load(file, variant=Lake)) == timeline(match)
    return True


@settings(max_examples=1500)
@given(st.sampled_from(sorted(SAMPLES.glob("*.json"))), st.booleans(), st.data())
def test_no_wrong_value_raises_anything_but_the_clear_error(file, sample, no_steps, data):
    saved = json.loads(sample.read_bytes()) | ({"steps": [], "step": 0} if no_steps else {})
    spots = list(places(saved))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = data.draw(junk)
    assert opens_and_works_or_is_refused(file, json.dumps(saved).encode())


@settings(max_examples=300)
@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.binary(max_size=6))
def test_no_damaged_bytes_raise_anything_but_the_clear_error(file, start, lost, added):
    data = TEXT.encode()
    assert opens_and_works_or_is_refused(file, data[:start] + added + data[start + lost :])


def test_a_variant_in_which_the_second_player_rolls_afresh_opens_at_that_roll(file):
    class Afresh(tp.Blocking):
        def finish_turn(self, state):
            state = super().finish_turn(state)
            return state.roll_again() if state.phase == "move" else state

    match = tp.Match(Afresh().start().roll(1).play("a2"))
    match.save(file)
    assert tp.Match.load(file, variant=Afresh).state == match.state
