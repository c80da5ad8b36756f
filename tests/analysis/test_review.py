"""`tp.review`: exact where a game is solved, and careful about noise where it is not."""

import re
from itertools import pairwise

import pytest

import tokenplay as tp
from tests.ideas import Noughts, Pig, ShutTheBox
from tokenplay.analysis.review import story

SHORT = tp.Collectors(length=10, dots=(3, 6, 8))


class Gamble(tp.Game):
    """Pick a door, and then roll. Red wins with a 4 or more, or a 2 or more at the kind door."""

    kind_door = tp.option(False, "One door is kind")
    doors = tp.option(6, "Doors", low=2, high=9)
    picks = tp.option(1, "Picks", low=1, high=9)

    def setup(self):
        return {"door": "", "picked": 0, "score": 0}

    def after_roll(self, state):
        if state.picked < self.picks:
            return state
        return state.replace(score=state.rolled).end_turn()

    def moves(self, state):
        return list("abcdefghi"[: self.doors])

    def after_move(self, state, move):
        return state.replace(door=move, picked=state.picked + 1).roll_again()

    def winners(self, state):
        needed = 2 if self.kind_door and state.door == "b" else 4
        return [int(state.score < needed)] if state.score else []


@pytest.fixture
def unsolved(monkeypatch):
    """Small games are estimated too, so that the estimates can be held to the truth."""
    monkeypatch.setattr(story, "is_worth_trying", lambda _: False)
    monkeypatch.setattr(story, "WHOLE_GAME", story.Effort(games=0, steps=6000))


def played(rules, seed):
    return tp.simulate(rules, 1, seed=seed).match(0)


@pytest.mark.parametrize("rules", [SHORT, Pig(goal=12), Noughts(), ShutTheBox()], ids=repr)
def test_a_solved_games_review_is_the_solution_at_every_step(rules):
    match, solution = played(rules, seed=2), tp.solve(rules)
    review, lost = tp.review(match), {}
    assert review.is_exact and len(review.chances) == match.last_step + 1
    for step, chance in enumerate(review.chances):
        match.go_to(step)
        state = match.state
        assert chance == pytest.approx(solution.win_chance(state, 0), abs=1e-7)
        if state.phase == "move":
            best = solution.win_chance(state, state.player)
            match.forward()
            lost[step] = best - solution.win_chance(match.state, state.player)
    costs = {mistake.step: mistake.cost for mistake in review.mistakes}
    assert costs == pytest.approx({step: cost for step, cost in lost.items() if cost > 1e-7})
    assert list(costs.values()) == sorted(costs.values(), reverse=True)


def test_a_mistake_names_its_step_its_player_and_both_moves_and_the_match_is_left_alone():
    match = tp.Match(SHORT, dice=[(1, 3)], names=["<Ana>"])
    match.roll(), match.play("die 1"), match.back()
    review = tp.review(match)
    assert (match.step, match.last_step) == (1, 2)
    ((step, player, move, better, cost),) = review.mistakes
    assert (step, player, move, better) == (1, 0, "die 1", "die 3")
    assert cost == pytest.approx(review.chances[1] - review.chances[2])
    assert "The dice favoured Blue. <Ana> made 1 mistake and Blue made none." in repr(review)
    assert "&lt;Ana&gt;" in review._repr_html_() and "<Ana>" not in review._repr_html_()


def test_a_reviews_words_number_a_move_as_the_log_does_and_add_up_luck_and_choices():
    match = played(SHORT, 2)
    match.go_to(match.last_step)
    review = tp.review(match)
    worst = review.mistakes[0]
    assert match.history[worst.step].value == worst.played  # The history begins at step 1.
    number, name = worst.step + 1, match.names[worst.player]
    assert re.search(rf"Step {number}: “.*” left {name} ", repr(review))
    totals = {"roll": 0, "move": 0}
    for step, (before, after) in zip(match.history, pairwise(review.chances), strict=True):
        totals[step.kind] += 100 * (after - before)
    said = re.search(r"(\S+) points from luck and (\S+) points from choices", repr(review))
    assert [int(each.replace("−", "-")) for each in said.groups()] == [*map(round, totals.values())]


def test_perfect_players_make_no_mistakes():
    match = tp.simulate(SHORT, 1, bots="perfect", seed=1).match(0)
    assert tp.review(match).mistakes == []


def test_each_step_is_judged_by_the_rules_that_were_in_force():
    match = tp.Match(Pig(goal=12))
    match.set_rules(Pig(goal=15))
    truth = [tp.solve(rules).win_chance(rules.start()) for rules in (Pig(goal=12), Pig(goal=15))]
    assert tp.review(match).chances == pytest.approx(truth)


def test_the_blocking_game_is_estimated_and_a_seed_repeats_it():
    match = tp.Match(tp.Blocking(blocks_to_lose=1).position(checkers=("d1", "a8")), dice=[3])
    match.roll(), match.play("d4")  # The centre, where a third of the rolls block.
    review = tp.review(match, seed=1)
    assert not review.is_exact and "games of random play" in repr(review)
    assert review.chances == tp.review(match, seed=1).chances != tp.review(match, seed=2).chances
    truth = tp.simulate(match.state, 100_000, seed=1).wins[0] / 100_000
    assert review.chances[-1] == pytest.approx(truth, abs=0.02)
    assert [(each.step, each.played) for each in review.mistakes] == [(1, "d4")]


def test_an_estimate_finds_a_real_mistake_in_a_students_game(unsolved):
    match = tp.Match(Gamble(kind_door=True))
    match.roll(), match.play("a")
    (mistake,) = tp.review(match, seed=1).mistakes
    assert mistake.better == "b" and mistake.cost == pytest.approx(2 / 6, abs=0.15)


def test_noise_among_many_equal_moves_is_seldom_called_a_mistake(unsolved):
    class Shuffled(Gamble):
        """Each door wins on three different faces, so that the same dice don't hide the noise."""

        def winners(self, state):
            return [(state.score + ord(state.door)) % 6 // 3] if state.score else []

    match = tp.Match(Shuffled())
    match.roll(), match.play("a")
    assert sum(bool(tp.review(match, seed=seed).mistakes) for seed in range(60)) <= 3


def test_a_game_that_has_not_begun_has_a_review_and_anything_else_is_refused():
    assert "Nothing has been played yet" in repr(tp.review(tp.Match(SHORT)))
    with pytest.raises(ValueError, match="needs a match, such as board.match"):
        tp.review(SHORT)
