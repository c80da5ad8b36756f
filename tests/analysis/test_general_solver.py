"""`tp.solve` for any small game, held to published values, closed forms and the spiral's solver."""

import math
import pickle
from copy import copy
from random import Random

import pytest

import tokenplay as tp
from tests import ideas
from tests.ideas import Pig
from tests.variants import SameCollectors, timeline
from tokenplay.analysis.solver import graph, solving


class FirstSix(tp.Game):
    players = tp.option(2, "Players", low=1, high=4)

    def setup(self):
        return {"thrower": None}

    def after_roll(self, state):
        return state.replace(thrower=state.player if state.rolled == 6 else None).end_turn()

    def winners(self, state):
        return [] if state.thrower is None else [state.thrower]


def test_pig_to_20_has_the_value_that_openspiel_finds():
    rules = Pig(goal=20)
    assert tp.solve(rules).win_chance(rules.start()) == pytest.approx(0.615559, abs=2e-6)


def test_alone_perfect_play_takes_the_fewest_turns():
    rules = ideas.Solitaire(goal=100)
    solution, start = tp.solve(rules), rules.start()
    assert solution.win_chance(start) == pytest.approx(1)
    assert solution.mean_turns(start) == pytest.approx(12.545, abs=5e-4)  # Neller and Presser


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_game_with_no_choices_has_each_seats_chance_and_its_length(players):
    rules = FirstSix(players=players, max_rounds=1)
    solution, first = tp.solve(rules), (1 / 6) / (1 - (5 / 6) ** players)
    chances = [solution.win_chance(rules.start(), seat) for seat in range(players)]
    assert chances == pytest.approx([first * (5 / 6) ** seat for seat in range(players)], abs=1e-9)
    assert solution.mean_turns(rules.start()) == pytest.approx(6, abs=1e-8)
    assert solution.mean_turns(rules.start().roll(6)) == 0


def test_noughts_and_crosses_is_a_draw_which_counts_as_half():
    start, solution = ideas.Noughts().start(), tp.solve(ideas.Noughts())
    assert (solution.win_chance(start), solution.mean_turns(start)) == (0.5, 9)
    assert solution.move_values(start.play("b2"))["b1"] == 0


@pytest.mark.parametrize("options", [{}, {"may_decline": True, "penalties": [(4, 2)]}], ids=str)
def test_it_agrees_with_the_spirals_own_solver(options):
    ours, same = (
        kind(length=8, dots=(2, 5), die=3, **options) for kind in (tp.Collectors, SameCollectors)
    )
    games, solution = (tp.simulate(rules, 9, seed=1) for rules in (ours, same)), tp.solve(same)
    for one, other in zip(*(timeline(each.match(8)) for each in games), strict=True):
        assert solution.win_chance(other) == pytest.approx(tp.solve(ours).win_chance(one), abs=1e-9)


@pytest.mark.parametrize(
    "rules",
    [tp.Collectors(length=14), Pig(goal=15), tp.Snakes(), ideas.ThreeDice(die=3)]
    + [tp.Blocking(size=4, tokens=0, blocks_to_lose=2, die=4)],
    ids=repr,
)
def test_perfect_games_go_as_the_solution_says(rules):
    solution, games = tp.solve(rules), 600
    results, turns = tp.simulate(rules, games, solution.bot, seed=1), []
    for match in map(results.match, range(games)):
        states = timeline(match)
        turns.append(len({(state.rounds, state.player) for state in states[:-1]}))
    assert results.wins[0] / games == pytest.approx(solution.win_chance(rules.start()), abs=0.06)
    assert sum(turns) / games == pytest.approx(solution.mean_turns(rules.start()), rel=0.05)


def test_a_game_that_reads_the_round_is_solved_round_by_round():
    class Timed(FirstSix):
        def winners(self, state):
            return super().winners(state) or ([1] if state.rounds == 2 else [])

    assert tp.solve(Timed()).win_chance(Timed().start()) == pytest.approx((1 + 25 / 36) / 6)


def test_a_step_may_go_back_to_the_start():
    class Again(FirstSix):
        def after_roll(self, state):
            return self.start() if state.rolled == 1 else super().after_roll(state)

    # Red's chance is r = 1/6 + r/6 + 4/6 × b, where b = r/6 + 4/6 × r.
    assert tp.solve(Again()).win_chance(Again().start()) == pytest.approx(3 / 5)


def test_waiting_for_ever_is_no_win_and_is_never_chosen_over_one():
    class Waiting(Pig):
        def moves(self, state):
            return ["wait", "roll", "hold"]

        def after_move(self, state, move):
            return state if move == "wait" else super().after_move(state, move)

    class Alone(Waiting):
        players = 1

    solution, start = tp.solve(Waiting(goal=8)), Waiting(goal=8).start()
    assert solution.win_chance(start) + solution.win_chance(start, 1) < 0.9
    assert solution.mean_turns(start) == math.inf and "may never end" in repr(solution)
    state = Alone(goal=8).start().roll(2)
    assert tp.bot(state.rules, "perfect")(state, Random(1)) == "roll"


def test_a_position_that_play_cannot_reach_is_solved_too():
    solution = pickle.loads(pickle.dumps(tp.solve(Pig(goal=5))))
    behind = Pig(goal=5).position(banked=(-9, 0))
    assert 0.1 < solution.win_chance(behind) < solution.win_chance(Pig(goal=5).start()) - 0.1


def test_it_can_be_stopped_and_asked_again():
    stops = iter([False] * 5000 + [True])

    class Stopped(Pig):
        def winners(self, state):
            if next(stops, False):
                raise KeyboardInterrupt
            return super().winners(state)

    with pytest.raises(KeyboardInterrupt):
        tp.solve(Stopped(goal=12))
    expected = tp.solve(Pig(goal=12)).win_chance(Pig(goal=12).start())
    assert tp.solve(Stopped(goal=12)).win_chance(Stopped(goal=12).start()) == expected


def test_what_cannot_be_solved_says_why(monkeypatch):
    monkeypatch.setattr(graph, "MOST_POSITIONS", 3000)
    for rules, cause in (
        (Pig(goal=99), "3,000 positions.*Make goal or die smaller"),
        (type("Three", (Pig,), {"players": 3})(), "players=2"),
        (type("Endless", (FirstSix,), {"winners": lambda self, state: []})(), "no game ends"),
    ):
        with pytest.raises(ValueError, match=cause):
            tp.solve(rules)


def test_dice_with_too_many_rolls_are_refused_before_one_position_is_explored():
    rolls = []

    class Counted(ideas.BigDiceRace):
        def after_roll(self, state):
            rolls.append(state.rolled)
            return super().after_roll(state)

    with pytest.raises(ValueError, match="42,504 ways.*Use fewer dice"):
        tp.solve(Counted())
    assert len(rolls) < 42_504


def test_a_small_game_with_many_rolls_is_still_solved():
    class OneThrow(ideas.BigDiceRace):
        dice = 3

        def winners(self, state):
            return [state.space[0] % 2] if state.space[0] else []

    assert tp.solve(OneThrow()).win_chance(OneThrow().start()) == pytest.approx(0.5)


class ByRounds(FirstSix):
    def faces(self, state):
        return range(1, 7 + state.rounds % 2)


@pytest.mark.parametrize(
    ("rules", "named"),
    [(ideas.CountedPig(goal=10), "'throws' keeps growing"), (ByRounds(), "read state.rounds")],
)
def test_the_progress_line_and_the_refusal_name_what_keeps_growing(monkeypatch, rules, named):
    titles, run = [], solving.with_progress_bar
    monkeypatch.setattr(graph, "MOST_POSITIONS", 3000)
    monkeypatch.setattr(solving, "STEPS_BEFORE_SCOUTING", 1000)
    monkeypatch.setattr(
        solving, "with_progress_bar", lambda work, title: titles.append(title) or run(work, title)
    )
    with pytest.raises(ValueError, match=named) as refusal:
        tp.solve(rules)
    assert "goal" not in str(refusal.value) and named in titles[-1]


@pytest.mark.parametrize("ask", [tp.solve, lambda rules: tp.chance(rules, bool, rolls=1)])
def test_rules_that_ask_about_another_game_are_still_seen_to_read_the_roll(ask):
    class SixWins(tp.Game):
        players = 1

        def moves(self, state):
            ask(Pig(goal=2, die=2))
            return ["stop"]

        def after_move(self, state, move):
            return state.lose()

        def winners(self, state):
            return [0] if state.rolled == 6 else []

    assert tp.solve(SixWins()).win_chance(SixWins().start()) == pytest.approx(1 / 6)


@pytest.mark.parametrize("hook", ["winners", "moves", "after_move"])
@pytest.mark.parametrize(
    "roll_of",
    [
        lambda state: state.rolled,
        lambda state: getattr(state, "rolled", None),
        lambda state: vars(state)["rolled"],
        lambda state: state.__dict__.get("rolled"),
        lambda state: copy(state).rolled,
    ],
)
def test_a_roll_counts_however_and_wherever_the_rules_read_it(hook, roll_of):
    class SixWins(tp.Game):
        players = 1

        def setup(self):
            return {"has_won": False}

        def moves(self, state):
            return ["win" if hook == "moves" and roll_of(state) == 6 else "stop"]

        def after_move(self, state, move):
            if move == "win" or (hook == "after_move" and roll_of(state) == 6):
                return state.replace(has_won=True).end_turn()
            return state.lose()

        def winners(self, state):
            return [0] if state.has_won or (hook == "winners" and roll_of(state) == 6) else []

    assert tp.solve(SixWins()).win_chance(SixWins().start()) == pytest.approx(1 / 6)


def test_the_careful_bot_sees_a_sure_win_that_is_nearly_a_thousand_turns_away():
    class LongWalk(tp.Game):
        players, dice = 1, 5

        def setup(self):
            return {"walked": 0, "way": ""}

        def after_roll(self, state):
            if state.way == "walk":
                return state.add(walked=1).end_turn()
            if state.way == "gamble":
                ends = {5: state.replace(walked=960).end_turn(), 30: state.lose()}
                return ends.get(sum(state.rolled), state.end_turn())
            return state

        def moves(self, state):
            return ["walk", "gamble"]

        def after_move(self, state, move):
            return state.replace(way=move).end_turn()

        def winners(self, state):
            return [0] if state.walked >= 960 else []

    choice = LongWalk().start().roll((1, 1, 1, 1, 1))
    assert tp.bot(LongWalk(), "careful")(choice, Random(1)) == "walk"
