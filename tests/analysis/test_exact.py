"""`tp.chance` and `tp.distribution`, against brute force and against simulation."""

import random
from collections import Counter
from fractions import Fraction
from math import sqrt
from zlib import crc32

import pytest

import tokenplay as tp
from tests.ideas import Noughts, ReRoll, ShutTheBox, ThreeDice
from tests.variants import Lake
from tokenplay.analysis.exact import answers

CENTRE = tp.Blocking().position(checkers=("d4", "h8"))
SHORT = tp.Collectors(length=8, dots=(3, 5))


def blocked(state):
    return state.marks[0] > 0


def red_wins(state):
    return 0 in state.winners


def paths(state, rolls, chance=Fraction(1), before=()):
    """Every way that random play could go, with its chance. Nothing is merged."""
    if state.phase == "over" or (state.phase == "roll" and not rolls):
        yield (*before, state), chance
    elif state.phase == "roll":
        for roll, p in state.rolls().items():
            yield from paths(state.roll(roll), rolls - 1, chance * p, (*before, state))
    else:
        for move in (moves := state.moves()):
            yield from paths(state.play(move), rolls, chance / len(moves), (*before, state))


def test_red_is_blocked_in_three_rolls_less_often_than_if_it_stood_still():
    assert tp.chance(CENTRE, blocked, rolls=1) == tp.block_chance(CENTRE)
    assert tp.chance(CENTRE, blocked, rolls=3) == Fraction(3011, 6912)
    assert tp.chance(CENTRE, blocked, rolls=3, bots=["avoid", "random"]) == Fraction(107, 288)


@pytest.mark.parametrize(
    ("start", "rolls"),
    [
        (tp.Blocking(size=4, die=3, blocks_to_lose=1).start(), 2),
        (Lake().position(checkers=("d1", "h8")).roll(3), 1),
        (ReRoll(size=4, die=3).start(), 2),
        (SHORT.replace(die=3).start(), 2),
        (tp.Pig(goal=7, max_rounds=1).start(), 4),
        (tp.Snakes().start(), 4),
        (ThreeDice().start(), 1),
    ],
    ids=lambda value: type(getattr(value, "rules", value)).__name__,
)
def test_every_kind_of_question_agrees_with_brute_force(start, rolls):
    def is_lucky(state):
        return crc32(str(state).encode()) % 3 > 0

    def is_rare(state):
        return crc32(str(state).encode()) % 7 == 0

    def is_a_rare_step(before, after):
        return crc32(f"{before} {after}".encode()) % 7 == 0

    ends, lucky, both, stepped = Counter(), 0, 0, 0
    for path, chance in paths(start, rolls):
        ends[str(path[-1]), path[-1].rounds] += chance
        lucky += chance * is_lucky(path[-1])
        both += chance * (is_lucky(path[-1]) and any(map(is_rare, path)))
        stepped += chance * any(map(is_a_rare_step, path, path[1:]))
    assert tp.distribution(start, lambda state: (str(state), state.rounds), rolls) == ends
    assert tp.chance(start, is_lucky, rolls) == lucky
    assert tp.chance(start, is_rare, rolls, given=is_lucky, ever=True) == both / lucky
    assert tp.chance(start, is_a_rare_step, rolls, any_step=True) == stepped


def test_an_event_about_a_step_sees_the_step_that_ends_a_game_at_its_round_limit():
    def is_cut_short(before, after):
        return after.phase == "over" and after.space != before.space and not after.winners

    assert tp.chance(tp.Snakes(players=1, max_rounds=1), is_cut_short, any_step=True) == 1
    with pytest.raises(ValueError, match="never sees a roll of 1"):
        tp.chance(tp.Pig(), lambda _, after: after.rolled == 1, rolls=1, any_step=True)


def test_avoiding_and_seeking_are_the_least_and_the_most_that_any_play_gives():
    def best(state, rolls, pick):
        if state.phase == "over" or (state.phase == "roll" and not rolls):
            return Fraction(state.held[0] > 0)
        if state.phase == "roll":
            return sum(p * best(state.roll(r), rolls - 1, pick) for r, p in state.rolls().items())
        return pick[state.player](best(state.play(move), rolls, pick) for move in state.moves())

    start = SHORT.replace(die=3).start()
    for bots, pick in ((["seek", "avoid"], (max, min)), ("avoid", (min, min))):
        assert tp.chance(start, lambda s: s.held[0] > 0, 3, bots) == best(start, 3, pick)


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        (tp.Blocking(size=4, die=4, tokens=0, blocks_to_lose=1), "careful"),
        (SHORT, ["dawdler", "random"]),
        (tp.Pig(goal=8), "random"),
        (tp.Snakes(max_rounds=6), "random"),
    ],
    ids=repr,
)
def test_a_whole_game_agrees_with_its_simulation(rules, bots):
    games = 1500
    results = tp.simulate(rules, games, bots, seed=1)
    chance = tp.chance(rules, red_wins, bots=bots)
    assert abs(results.wins[0] / games - chance) < 3.5 * sqrt(chance * (1 - chance) / games)
    mean = tp.distribution(rules, lambda state: state.rounds, bots=bots).mean
    assert abs(results.rounds.mean() - mean) < 3.5 * results.rounds.std() / sqrt(games)


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        (tp.LuckyDip(), lambda state: state.final_scores[0]),
        (tp.HighDice(), lambda state: state.final_scores[0]),
        (tp.Draws({"red": 5, "blue": 3}, 2), lambda state: state.drawn.count("red")),
    ],
    ids=["LuckyDip", "HighDice", "Draws"],
)
def test_a_game_of_one_turn_each_agrees_with_its_simulation(rules, value):
    games, exact = 1500, tp.distribution(rules, value)
    results = tp.simulate(rules, games, seed=1)
    seen = Counter(value(results.match(game).recorded[-1].state) for game in range(games))
    assert len(seen) > 2 and seen.keys() <= exact.keys()
    spread = sqrt(sum(p * (each - exact.mean) ** 2 for each, p in exact.items()))
    assert abs(sum(seen.elements()) / games - exact.mean) < 3.5 * spread / sqrt(games)


@pytest.mark.parametrize(
    "question",
    [
        {"event": blocked, "rolls": 2},
        {"event": blocked, "rolls": 2, "ever": True, "bots": ["seek", "random"]},
        {"event": blocked, "rolls": 2, "ever": True, "given": lambda s: s.checkers[1][1] == "8"},
        {"event": lambda a, b: a.marks != b.marks, "rolls": 2, "any_step": True},
    ],
)
def test_an_estimate_agrees_with_the_exact_chance(question):
    estimate = tp.estimate_chance(CENTRE, games=1000, seed=1, **question)
    low, high = estimate.interval(3.5)
    assert low < tp.chance(CENTRE, **question) < high and high - low < 0.25
    assert ("looking one roll ahead" in repr(estimate)) == ("bots" in question)


def test_an_estimate_takes_a_bot_that_uses_chance_and_refuses_what_it_cannot_tell():
    def whimsical(state, rng):
        return rng.choice(state.moves())

    estimate = tp.estimate_chance(CENTRE, blocked, 3, whimsical, games=1000, seed=1)
    assert estimate.low < Fraction(3011, 6912) < estimate.high
    for question, said in (
        ({"event": blocked, "bots": "avoid"}, "need ever=True"),
        ({"event": blocked, "given": red_wins}, "end of no game"),
        ({"event": lambda state: state.rolled == 6}, "always None"),
    ):
        with pytest.raises(ValueError, match=said):
            tp.estimate_chance(CENTRE, rolls=1, games=10, **question)


def test_a_game_that_repeats_gives_decimals_that_are_right_to_nine_places():
    solitaire, pig = tp.Snakes(players=1), tp.Pig(goal=8)
    length = tp.distribution(solitaire, lambda state: state.rounds)
    turns = tp.solve(solitaire).mean_turns(solitaire.start())
    assert type(length.mean) is float and length.mean == pytest.approx(turns - 1, abs=1e-8)
    by_fractions = tp.chance(solitaire, red_wins, rolls=9)
    assert tp.chance(solitaire.replace(max_rounds=9), red_wins) == pytest.approx(
        by_fractions, 1e-12
    )
    truth = tp.solve(pig).win_chance(pig.start())
    assert tp.chance(pig, red_wins, bots="perfect") == pytest.approx(truth, abs=1e-9)
    late = tp.distribution(solitaire, lambda s: s.rounds, given=lambda s: s.rounds >= 300)
    assert min(late) == 300 and sum(late.values()) == pytest.approx(1)


def test_a_game_that_cannot_repeat_gives_fractions():
    assert tp.chance(Noughts(), lambda state: state.winners == (0,)) == Fraction(737, 1260)
    assert type(tp.chance(ShutTheBox().position(tiles={1, 2, 3}), red_wins)) is Fraction


def test_rules_and_events_that_read_the_round_are_followed_round_by_round():
    class Tiring(tp.Snakes):
        def faces(self, state):
            return (1, 2) if state.rounds else (5, 6)

    rules = Tiring(players=1, max_rounds=3)
    assert tp.distribution(rules, lambda s: s.space) == tp.distribution(rules, lambda s: s.space, 3)
    snakes = tp.Snakes(players=1, max_rounds=20)
    assert tp.chance(snakes, lambda s: s.rounds == 1 and s.space == (16,), ever=True) == Fraction(
        1, 6
    )


def test_our_bots_ties_are_counted_exactly():
    start = tp.Blocking().start().roll(2)  # The corner's two moves are as good as each other.
    squares = tp.distribution(start, lambda state: str(state.checkers[0]), 0, "careful")
    assert squares == {"a3": Fraction(1, 2), "c1": Fraction(1, 2)}


def test_a_students_bot_is_followed_unless_it_chooses_at_random():
    def first(state, rng):
        return state.moves()[0]

    assert tp.chance(tp.Blocking(), lambda s: s.checkers[0] == "a3", 1, first) == Fraction(1, 6)
    for bot in (
        lambda state, rng: rng.choice(state.moves()),
        lambda state, rng: state.moves()[rng.random() < 0.5],
        lambda state, rng: random.choice(state.moves()),
    ):
        with pytest.raises(ValueError, match="chooses at random.*tp.simulate"):
            tp.chance(tp.Blocking(), blocked, 1, bot)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("tp.chance(CENTRE, lambda s: s.mark[0] > 0, 1)", "AttributeError.*Did you mean marks"),
        ("tp.chance(CENTRE, lambda s: s.marks, 1)", "returned .0, 0.|must return True or False"),
        ("tp.chance(CENTRE, lambda s: None, 1)", "Is a `return` missing"),
        ("tp.distribution(CENTRE, lambda s: [1], 1)", "a number, text, or a tuple"),
        ("tp.chance(SHORT, lambda s: 'Red' in s.winners)", "winners are seats, such as 0 for Red"),
        ("tp.chance(SHORT, lambda s: 'Red' in s.winners, ever=True)", "winners are seats"),
        ("tp.chance(SHORT, lambda s: s.winners == [0])", r"write \(0,\) for \[0\]"),
        ("tp.chance(SHORT, lambda s: s.winners != 0)", "write 0 in state.winners"),
        ("tp.chance(CENTRE, lambda s: s.marks == 1, 1)", r"write state.marks\[0\]"),
        ("tp.chance(CENTRE, blocked, 1, given=lambda s: s.marks > 0)", r"state.marks\[0\]"),
        ("tp.chance(tp.Draws(['a', 'b'], 2), lambda s: s.drawn == ['a', 'b'])", "drawn is a tuple"),
        ("tp.chance(tp.Pig(), lambda s: s.rolled in (5, 6), 1)", "always None.*ever=True"),
        ("tp.distribution(tp.Pig(), lambda s: s.rolled, 1)", "no roll at the end"),
        ("tp.distribution(CENTRE, lambda s: s.marks.count, 1)", "brackets missing"),
        ("tp.chance(CENTRE, blocked, 1, ['avoid'])", r"list of 2, not \['avoid'\]"),
        ("tp.chance(CENTRE, blocked, 1, ['avoids', 'random'])", "Did you mean 'avoid'"),
        ("tp.chance(tp.Pig(goal=6), lambda s: s.rounds > 0 and 'Red' in s.winners)", "are seats"),
        ("tp.chance(CENTRE, True, 1)", "must be a function of a state"),
        ("tp.chance(CENTRE, blocked, -1)", "rolls must be"),
        ("tp.chance(CENTRE, blocked, bots='avoid')", "need an event and a number of rolls"),
        ("tp.chance(CENTRE, blocked, 1, given=lambda s: False)", "never true"),
        ("tp.distribution(CENTRE, str, 1).mean", "Only numbers have a mean"),
        ("tp.distribution(CENTRE, blocked, 1).beside(tp.simulate(SHORT, 2))", "another position"),
    ],
)
def test_a_mistake_is_explained(code, said):
    with pytest.raises((ValueError, TypeError, tp.StudentCodeError), match=said):
        eval(code)


def test_ever_sees_a_roll_that_waits_for_a_move_and_says_why_it_cannot_see_any_other():
    def ever_rolling(face):
        return tp.chance(tp.Pig(), lambda state: state.rolled == face, rolls=3, ever=True)

    assert (ever_rolling(6), ever_rolling(7)) == (Fraction(91, 216), 0)
    with pytest.raises(ValueError, match="never sees a roll of 1.*tp.Draws"):
        ever_rolling(1)


def test_an_event_may_compare_whole_states():
    start = tp.Pig().start()
    states = [start, start.roll(3), start.roll(1)]
    assert tp.chance(start, lambda state: state in states, rolls=1) == Fraction(1, 6)


def test_a_simulation_with_other_bots_is_said_to_have_them():
    exact = tp.distribution(SHORT, red_wins, rolls=1)
    same, other = (exact.beside(tp.simulate(SHORT, 2, bot)) for bot in ("random", "careful"))
    said = "random and random, but the games' are careful and careful"
    assert said in repr(other) and "careful and careful" in other._repr_html_()
    assert "bots" not in repr(same)


def test_a_part_that_is_sometimes_a_tuple_may_be_compared_with_a_number():
    class Sometimes(tp.Game):
        def setup(self):
            return {"seen": None}

        def after_roll(self, state):
            return state.replace(seen=6 if state.rolled == 6 else (1, 2)).end_turn()

    assert tp.chance(Sometimes(), lambda state: state.seen == 6, rolls=1) == Fraction(1, 6)


def test_a_fraction_that_python_could_not_print_is_given_as_a_decimal():
    class LongShot(tp.Game):
        players, max_rounds = 1, 1500

        def faces(self, state):
            return [1] + [2] * 996

        def after_roll(self, state):
            is_won = state.rolled == 1 and state.rounds >= 0
            return state.end_with_scores(1) if is_won else state.end_turn()

    assert float(str(tp.chance(LongShot(), red_wins))) == pytest.approx(1 - (996 / 997) ** 1500)


@pytest.mark.parametrize("rolls", [9, None])
def test_a_question_that_is_too_big_is_refused_with_one_that_works(monkeypatch, rolls):
    monkeypatch.setattr(answers, "LARGEST", 20_000)
    with pytest.raises(ValueError, match="rolls=2 would work"):
        tp.distribution(CENTRE, blocked, rolls)
    assert tp.distribution(CENTRE, blocked, 2)[True] > Fraction(1, 3)


def test_a_large_game_with_a_low_round_limit_is_answered(monkeypatch):
    monkeypatch.setattr(answers, "LARGEST", 6000)
    short = CENTRE.with_rules(tp.Blocking(max_rounds=2))
    assert tp.distribution(short, blocked) == tp.distribution(CENTRE, blocked, rolls=2)


def test_a_simulation_is_laid_over_the_exact_chances():
    exact = tp.distribution(CENTRE, lambda state: state.marks[0], rolls=1)
    results = tp.simulate(CENTRE, 40, seed=1)
    blocks = sum(results.match(game).recorded[1].value >= 5 for game in range(40))
    both = exact.beside(results)
    assert both == exact and f"1/3 (33.3%) {blocks / 40:.1%}" in " ".join(repr(both).split())
    assert "and 40 games" in both.picture().alt and "<img" in both._repr_html_()
    assert "In 3 games" in repr(exact.beside([0, 1, 7]))
    assert "<b>" not in tp.distribution(CENTRE, lambda state: "<b>", 0)._repr_html_()
