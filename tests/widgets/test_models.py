"""The models of the board and the lab, with no widget at all."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from traitlets import TraitError

import tokenplay as tp
from tests.driving import control, on_a_loop
from tests.variants import Lake
from tokenplay.engine.view import View
from tokenplay.refusals import Refusal
from tokenplay.widgets.board import offers, prompts
from tokenplay.widgets.board.earlier_games import MOST_GAMES, is_played
from tokenplay.widgets.board.earlier_games_drawer import in_words
from tokenplay.widgets.board.settings import SeatedMatch, Settings
from tokenplay.widgets.board.stored_game import StoredGame
from tokenplay.widgets.lab.lab_model import LabModel

SAVED = Path(__file__).parents[1] / "saved"
OPTIONS = {
    tp.Blocking: {"diagonal": [True, False], "size": [4, 5], "blocks_to_lose": [1, 2]},
    tp.Collectors: {"steal": [True, False], "players": [2, 3], "penalties": [(), ((4, 2),)]},
}
number = st.integers(0, 40)
junk = st.recursive(st.none() | number | st.text(max_size=3), st.lists, max_leaves=5)


def model_of(rules, *bots, is_prepared=False):
    seats = [tp.bot(rules, bot) if isinstance(bot, str) else bot for bot in bots]
    seats += [None] * (rules.players - len(bots))
    return StoredGame(SeatedMatch(tp.Match(rules, seed=1), Settings(tuple(seats))), is_prepared)


def stored(model):
    return json.loads(json.dumps(model.snapshot()))


def pick(items, place):
    return list(items)[place % len(items)]


class AnyPlayer(RuleBasedStateMachine):
    @initialize(rules=st.sampled_from([tp.Blocking(size=4), tp.Collectors(length=10)]))
    def sit_down(self, rules):
        self.rules = rules
        self.take(model_of(rules))

    def take(self, model):
        self.model, self.heard = model, []
        model.observe(self.heard.append)

    def do(self, verb, *arguments):
        """Whatever the verb, it is heard, and it loses no game. A refusal changes no game."""
        model, before, steps = self.model, self.model.snapshot(), list(self.model.match.recorded)
        had_a_game = is_played(model.match)
        is_a_die_looked_back_on = model.settings.real_dice and [
            step.kind for step in steps[model.match.step + 1 :]
        ] == ["roll"]
        self.heard.clear()
        try:
            verb(*arguments)
        except Refusal:
            assert model.snapshot() == before
        assert self.heard or model.snapshot() == before
        timelines = [
            model.match.recorded,
            *(each.game.match.recorded for each in model.earlier.games),
        ]
        if is_a_die_looked_back_on:
            steps.pop()
        assert not had_a_game or any(each[: len(steps)] == steps for each in timelines)

    @rule(place=number)
    def press_a_button(self, place):
        self.do(
            pick([self.model.roll, *(each.job for each in offers.offer(self.model).actions)], place)
        )

    @rule(places=st.lists(number, min_size=2, max_size=8))
    def press_several(self, places):
        for place in places:
            self.press_a_button(place)

    @rule(place=number)
    def click(self, place):
        state = self.model.match.state
        spots = state.rules.drawing.board(state, View()).spots
        self.do(self.model.click, pick(spots, place).target)

    @rule(step=st.integers(-1, 12))
    def step(self, step):
        self.do(self.model.go_to, step)

    @rule(verb=st.sampled_from(["new_game", "bring_back", "replay", "pause", "cancel_next_game"]))
    def use_a_tool(self, verb):
        self.do(getattr(self.model, verb))

    @rule(option=number, value=number)
    def switch_a_rule(self, option, value):
        name, values = pick(OPTIONS[type(self.rules)].items(), option)
        self.do(self.model.set_option, name, pick(values, value))

    @rule(name=st.sampled_from(["odds", "real_dice"]), value=st.booleans())
    def configure(self, name, value):
        self.do(lambda: self.model.configure(**{name: value}))

    @rule(seat=st.integers(0, 1), name=st.sampled_from(["Ana", "ANA", "Blue", "", "x" * 50]))
    def rename(self, seat, name):
        self.do(self.model.rename, seat, name)

    @rule(seat=st.integers(0, 1), bot=st.sampled_from([None, "random"]))
    def seat(self, seat, bot):
        self.do(self.model.seat, seat, bot and tp.bot(self.rules, bot))

    @precondition(lambda self: self.model.bot and self.model.mode == "live")
    @rule()
    def let_the_bot_play(self):
        self.do(self.model.play_for_the_bot, next(iter(self.model.match.state.moves()), None))

    @precondition(lambda self: self.model.mode == "replaying")
    @rule()
    def let_it_replay(self):
        self.do(self.model.replay_a_step)

    @rule()
    def reload(self):
        before, old = stored(self.model), self.model
        self.take(model_of(self.rules))
        assert self.model.restore(before, "back") == ""
        assert (self.model.snapshot(), self.model.settings) == (before, old.settings)
        assert self.model.mode == "paused" or not is_played(self.model.match)

    @invariant()
    def it_hangs_together(self):
        model = self.model
        assert len(model.settings.bots) == len(set(model.names)) == model.match.rules.players
        assert model.moment.step.state is model.match.state
        assert len(model.earlier.games) <= MOST_GAMES
        assert set(model.turn.in_question) <= set(model.match.state.moves())
        assert prompts.status(model) and prompts.news(model) and model.next_rules


TestAnyPlayer = AnyPlayer.TestCase
TestAnyPlayer.settings = settings(stateful_step_count=30)


def played(model):
    model.roll()
    model.play(model.match.state.moves()[0])
    return model


def test_a_view_cannot_write_to_the_model():
    with pytest.raises(TraitError):
        model_of(tp.Blocking()).mode = "paused"


def test_a_file_brings_its_people_its_bots_and_its_settings():
    three = played(model_of(tp.Collectors(players=3)))
    three.configure(real_dice=True)
    board = model_of(tp.Collectors(), None, "sprinter")
    board.open(three.game.to_bytes(), "three.json")
    assert board.settings == Settings((None, None, None), real_dice=True)
    board.open((SAVED / "v1-with-board.json").read_bytes(), "expert.json")
    assert board.settings == Settings((None, tp.bot(tp.Blocking(), "expert")), True, False, "fast")
    assert board.bot and board.mode == "paused" and board.names == ("Ana", "Blue")


def test_a_file_that_names_no_seats_gets_people():
    board = model_of(tp.Blocking(), "random", "random")
    board.open((SAVED / "v1-blocking.json").read_bytes(), "old.json")
    assert board.settings.bots == (None, None) and board.match.last_step


def test_a_students_bot_is_never_named_in_a_file_and_comes_only_from_the_cell():
    def mine(state, rng): ...

    data = played(model_of(tp.Blocking(), None, mine)).game.to_bytes()
    with_it, without = model_of(tp.Blocking(), None, mine), model_of(tp.Blocking(), None, "random")
    with_it.open(data, "a.json"), without.open(data, "a.json")
    assert b"mine" not in data
    assert (with_it.settings.bots, without.settings.bots) == ((None, mine), (None, None))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"bots": [None, "os.system"]}, "bot called"), ({"bots": [[], {}]}, "bot called")]
    + [({"bots": [None]}, "damaged"), ({"pace": 0}, "damaged")],
)
def test_a_file_with_a_bad_board_changes_nothing(damage, cause):
    saved, model = json.loads((SAVED / "v1-with-board.json").read_text()), model_of(tp.Blocking())
    saved["board"] |= damage
    with pytest.raises(tp.SavedGameError, match=cause):
        model.open(json.dumps(saved).encode(), "bad.json")
    assert model.match.last_step == 0


@pytest.mark.parametrize(
    ("reason", "is_prepared", "says"),
    [("back", True, ""), ("again", False, ""), ("changed", False, "code has changed")],
)
def test_a_board_that_starts_fresh_can_bring_the_old_game_back(reason, is_prepared, says):
    model = model_of(tp.Blocking(diagonal=True), is_prepared=is_prepared)
    said = model.restore(stored(played(model_of(tp.Blocking()))), reason)
    assert model.match.step == 0 and model.match.rules.diagonal
    assert says in said and bool(says) == bool(said)
    model.bring_back()
    assert model.match.step == 2


def test_a_board_that_cells_play_on_starts_as_those_cells_expect():
    old, new = model_of(tp.Blocking()), model_of(tp.Blocking())
    old.match.roll()
    new.restore(stored(old), "back")
    assert new.match.step == 0


def test_a_board_catches_up_with_names_seats_and_a_game_that_is_not_begun():
    here, there = played(model_of(tp.Blocking())), played(model_of(tp.Blocking()))
    match = here.match
    assert here.catch_up(stored(there)) == "" and here.match is match
    there.new_game(), there.rename(0, "Ana"), there.seat(1, tp.bot(tp.Blocking(), "careful"))
    assert "caught up" in here.catch_up(stored(there))
    assert (here.names, here.match.last_step) == (("Ana", "Blue"), 0)
    assert stored(here) == stored(there) and len(here.earlier.games) == 1


def test_a_displaced_game_or_set_up_can_be_brought_back_and_is_listed_once():
    here, there = played(model_of(tp.Blocking())), model_of(tp.Blocking())
    assert here.set_aside(stored(there)) == ""
    there.rename(0, "Ana"), there.set_option("diagonal", True)
    assert "Earlier games" in here.set_aside(stored(there)) and not here.set_aside(stored(there))
    assert [*map(in_words, here.earlier.games)] == ["Ana and Blue, not begun. Diagonal moves: on."]
    here.bring_back()
    assert here.names[0] == "Ana" and here.earlier.games[0].game.match.last_step == 2


@pytest.mark.parametrize(("steps_back", "kept"), [(1, 0), (3, 1)])
def test_a_corrected_real_die_is_not_a_game_to_keep(steps_back, kept):
    model = model_of(tp.Blocking())
    model.configure(real_dice=True)
    model.roll(3), model.play("d1"), model.play("e8"), model.roll(2)
    model.go_to(model.match.step - steps_back)
    model.roll(1) if steps_back == 1 else model.play("a4")
    assert len(model.earlier.games) == kept


def test_a_lab_keeps_displaced_designs_beside_its_own():
    here, there = LabModel(tp.Blocking().start()), LabModel(tp.Blocking().start())
    here.set_option("size", 6), here.keep("mine")
    there.set_option("size", 5), there.keep("mine"), there.set_option("size", 4)
    assert "two places" in here.set_aside(stored(there)) and here.set_aside(stored(there)) == ""
    assert {name: each.rules.size for name, each in here.kept.items()} == {"mine": 6, "mine 2": 5}
    assert [each.rules.size for each in (here.design, *here.earlier)] == [6, 4]


@on_a_loop  # so that the lab's measuring is put off
async def test_starting_from_a_preset_loses_no_design():
    lab = tp.lab(tp.Blocking())
    control(lab, "Diagonal moves").value = True
    control(lab, "Board size").label = "5"
    menu, design = control(lab, "Start from"), lab.rules
    for _ in range(3):
        for preset in menu.options[1:]:
            if not preset.startswith("earlier"):
                menu.value = preset
    assert lab.rules != design
    menu.value = "earlier 1: Diagonal moves: on; Board size: 5"
    assert lab.rules == design == tp.Blocking(diagonal=True, size=5)


def test_new_game_returns_from_a_file_of_another_game():
    model = model_of(tp.Collectors(), None, "careful")
    model.open(played(model_of(tp.Blocking())).game.to_bytes(), "other.json")
    model.new_game()
    assert model.match.rules == tp.Collectors() and model.settings.bots[1]
    model.bring_back()
    assert model.match.rules == tp.Blocking()


@pytest.mark.parametrize(("blue", "ways"), [(9, 0), (2, 2)])
def test_a_click_asks_which_way_only_if_the_ways_differ(blue, ways):
    start = tp.Collectors().position(pawns=(0, blue))
    model = StoredGame(SeatedMatch(tp.Match(start, dice=[(2, 4)]), Settings((None, None))))
    model.roll(), model.click(2)
    assert len(model.turn.in_question) == ways and model.match.step == (1 if ways else 2)


def test_version_1_of_the_browsers_snapshots_opens_whole():
    kept = json.loads((SAVED / "work" / "v1-browser-boards.json").read_text())
    board, lab = model_of(tp.Blocking()), LabModel(tp.Collectors().start())
    board.restore(kept["board"]["data"], "back"), lab.restore(kept["lab"]["data"], "back")
    assert (board.match.step, board.names[0], len(board.earlier.games)) == (2, "Ana", 1)
    assert (lab.design.rules.length, lab.kept["mine"].rules.steal) == (30, False)


@given(
    st.dictionaries(st.sampled_from(["game", "shelf", "kept", "earlier", "design", "bots"]), junk)
)
def test_damaged_snapshots_leave_a_working_widget(data):
    board, lab = model_of(tp.Blocking()), LabModel(tp.Blocking().start())
    board.restore(data, "back"), lab.restore(data, "back")
    board.catch_up(data), lab.catch_up(data)
    board.set_aside(data), lab.set_aside(data)
    assert board.match.state == lab.design == tp.Blocking().start()


def test_a_lab_comes_back_and_a_change_of_code_keeps_its_variants():
    old = LabModel(Lake().start())
    old.set_option("size", 6), old.keep("small"), old.pin(), old.edit("Blue token", "c2")
    old.measure_with("careful"), old.play()
    same, changed = LabModel(Lake().start()), LabModel(Lake(bounce=True).start())
    same.restore(stored(old), "back")
    assert same.trait_values() == old.trait_values()
    assert "code has changed" in changed.restore(stored(old), "changed")
    assert changed.design == Lake(bounce=True).start()
    assert (changed.kept, changed.earlier) == (old.kept, (old.design,))


def race(parts, **options):
    """A student's game, as one edit of its cell leaves it."""

    def moves(self, state):
        return ["on"]

    def after_move(self, state, move):
        return state.end_turn()

    declared = {name: tp.option(value, name, low=1, high=50) for name, value in options.items()}
    methods = {"setup": lambda self: parts, "moves": moves, "after_move": after_move}
    return type("Race", (tp.Game,), declared | methods)


@pytest.mark.parametrize("reason", ["back", "changed"])
@pytest.mark.parametrize(
    "edited",
    [
        race({"at": 0, "coins": 3}, goal=10, cost=2),
        race({"at": 5}, goal=10, cost=2),
        race({"spot": 0}, goal=10),
        race({"at": 0}, goal=10, cost=2, prize=4),
    ],
)
def test_a_variant_is_still_kept_when_its_game_is_edited(edited, reason):
    old, new = LabModel(race({"at": 0}, goal=10, cost=2)().start()), LabModel(edited().start())
    old.set_option("goal", 20), old.keep("long")
    new.restore(stored(old), reason)
    assert new.kept == {"long": edited(goal=20).start()}


def test_a_variant_that_no_longer_fits_is_named_and_comes_back_with_its_code():
    old, other = LabModel(Lake().start()), LabModel(tp.Collectors().start())
    old.set_option("size", 6), old.keep("small")
    assert "can't set up “small”" in other.restore(stored(old), "changed")
    again = LabModel(Lake().start())
    again.restore(stored(other), "changed")
    assert again.kept == old.kept


def test_a_game_that_no_longer_fits_comes_back_with_its_code():
    other, again = model_of(tp.Blocking()), model_of(Lake())
    assert "doesn't fit" in other.restore(stored(played(model_of(Lake()))), "changed")
    again.restore(stored(other), "changed")
    again.bring_back()
    assert again.match.step == 2
