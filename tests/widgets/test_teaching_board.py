"""What a board explains: hints, reviews, blocks, rule switches, and the routes of its motion."""

import html
import re
from fractions import Fraction

import pytest

import tokenplay as tp
from tests.driving import control, on_a_loop, parts, press, text, until
from tests.ideas import Noughts
from tokenplay.games.blocking.picture import Checkerboard
from tokenplay.games.blocking.squares import Square
from tokenplay.games.collectors.spiral import spiral
from tokenplay.widgets.board import look_ahead_query, review_drawer

SHORT = tp.Collectors(length=10, dots=(3, 6, 8))
CENTRE = tp.Blocking().position(checkers=("d4", "h8"))


def words(board):
    return html.unescape(text(board))


def labels(board):
    return [part.description for part in parts(board) if getattr(part, "description", "")]


def click(board, **message):
    """As a button that is written in HTML does."""
    board._view.receive(message, [])


def sprites_after(board, *presses):
    """What the browser is told to move, at the last of these presses."""
    press(board, *presses[:-1])
    told = []
    board._view.tell_script = told.append
    press(board, presses[-1])
    return [message["motion"]["sprites"] for message in told if "motion" in message][-1]


def route(sprite, centres):
    return [centres[x, y] for _, x, y in sprite["stops"][1:-1]]


def test_a_hint_gives_every_move_its_exact_figure():
    board = tp.play(SHORT, dice=[(1, 3)])
    press(board, "Roll", "Hint")
    state, solution = board.match.state, tp.solve(SHORT)
    figures = [f"({solution.win_chance(state.play(move), 0):.0%})" for move in state.moves()]
    assert [label.split()[-1] for label in labels(board) if "%" in label] == figures
    assert [label for label in labels(board) if "★" in label] == [
        f"★ Die 3 → 3, take the token {figures[1]}"
    ]
    press(board, "Back")
    assert "perfect play" not in words(board)


@pytest.mark.parametrize(
    ("rules", "presses", "said"),
    [(Noughts(), [], "equally good"), (tp.Blocking(), ["Roll"], "too close to tell apart")],
    ids=["exact", "estimated"],
)
def test_a_hint_calls_equal_moves_equal(rules, presses, said):
    board = tp.play(rules, seed=1)
    press(board, *presses, "Hint")
    assert f"All the moves are {said}." in words(board)


def test_trying_again_judges_each_new_move_and_keeps_the_game():
    board = tp.play(SHORT, [None, "random"], dice=[(1, 3)])
    press(board, "Roll", "Difference → 2", "Review")
    before = board.match.recorded[:]
    assert "Step 2: “Difference → 2” left Red" in words(board) and "Die 3" not in words(board)
    click(board, tryAgain=1)
    for move, said in (("Die 1", "Worse"), ("Sum", "better still"), ("Die 3", "No move beats it")):
        press(board, next(label for label in labels(board) if label.startswith(move)))
        assert said in words(board)
    assert "You found the best move for Red." in words(board)
    press(board, "Back to the review")
    assert (board.match.step, board.match.recorded) == (2, before)
    click(board, showMistake=1)
    assert board.match.step == 1 and "Red played “Difference → 2”. Best: “Die 3" in words(board)


@on_a_loop
async def test_a_review_fills_in_as_it_goes_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(review_drawer, "PAUSE", 0)
    board = tp.play(tp.simulate(tp.Blocking(blocks_to_lose=2), 1, seed=3).match(0))
    press(board, "Review")
    await until(lambda: "A chart of Red's chance" in words(board))
    press(board, "Stop")
    assert "Stopped." in words(board) and "The dice" not in words(board)
    press(board, "Carry on")
    await until(lambda: "clear mistake" in words(board))


def test_a_lessons_board_gives_nothing_away():
    board = tp.play(CENTRE, dice=[5], offer_odds=False)
    press(board, "Roll", "More")
    assert not {"Odds", "Hint", "Review", "Link"} & set(labels(board))
    press(board, "Rules")
    control(board, "Bounce off the sides").value = True
    assert "Four more moves." in words(board) and "chance" not in words(board)


def test_a_rule_switch_says_what_it_changed():
    board = tp.play(CENTRE, dice=[5])
    press(board, "Roll", "Rules")
    assert "Red can't use the 5. Every way leads off the board." in words(board)
    control(board, "Bounce off the sides").value = True
    assert (
        "Four more moves. For one fresh roll, Red's chance of a block falls from 1/3 to 0."
        in words(board)
    )


def test_a_bots_block_is_explained_before_and_after_its_mark_and_a_hint_names_it():
    trap = tp.Blocking().position(checkers=("h8", "d4"), tokens=(("d8",), ()))
    board = tp.play(trap, [None, "random"], dice=[4])
    press(board, "Roll", "h4")
    why = (
        "Blue can't use the 4. Up: Red has a token on d8. Right: Red's piece is on h4. "
        "Every other way leads off the board."
    )
    assert "Blue, the random bot, is blocked." in words(board) and why in words(board)
    board.match.play("blocked")
    assert f"Blue was blocked, and has 1 mark. {why}" in words(board)
    board.match.go_to(1)
    press(board, "Hint")
    assert "Best: “h4”. It blocks Blue at once, with the same 4." in words(board)


def test_a_new_game_says_who_you_are_and_how_to_win_and_present_can_be_left():
    board = tp.play(tp.Blocking(blocks_to_lose=2), [None, "random"])
    assert "You are Red." in words(board) and "Whoever gets 2 marks loses." in words(board)
    control(board, "Present").value = True
    press(board, "Exit")
    assert not control(board, "Present").value and "Exit" not in labels(board)


def test_the_end_says_who_won_and_offers_another_game_and_a_review():
    board = tp.play(CENTRE.with_rules(tp.Blocking(blocks_to_lose=1)), dice=[6])
    press(board, "Roll", "Take a mark")
    assert board.match.state.reason in words(board) and "Review" in labels(board)
    press(board, "Play again")
    assert board.match.last_step == 0


def test_a_newcomer_meets_only_what_the_turn_needs():
    shown = ["Roll", "Rules", "Odds", "Hint", "More", "Back", "Step 0 of 0", "Forward"]
    assert labels(tp.play(tp.Collectors())) == shown


def test_a_bounce_travels_square_by_square_and_back_runs_it_in_reverse():
    start = tp.Blocking(bounce=True).position(checkers=("c1", "h8"))
    squares = {Checkerboard(8).centre(Square(name)): name for name in ("a1", "b1", "c1")}
    board = tp.play(start, dice=[5])
    (forward,) = sprites_after(board, "Roll", "d1")
    assert (route(forward, squares), forward["counted"]) == (["b1", "a1", "b1", "c1"], 5)
    (backward,) = sprites_after(board, "Back")
    assert route(backward, squares) == ["c1", "b1", "a1", "b1"]


def test_a_pawn_walks_to_a_token_which_then_flies_to_its_card():
    board, spaces = tp.play(SHORT, dice=[(1, 3)]), {spiral(10).centre(n): n for n in range(11)}
    assert len(sprites_after(board, "Roll")) == 2  # The dice tumble.
    *_, pawn, token = sprites_after(board, "Die 3 → 3, take the token")
    assert route(pawn, spaces) == [1, 2] and token["start"] == pawn["seconds"]
    assert [surface for surface, *_ in token["stops"]] == ["board", "table"]


def test_a_pawn_that_is_sent_back_walks_back():
    board = tp.play(tp.Collectors().position(pawns=(8, 10), dots=[]), dice=[(4, 6)])
    spaces = {spiral(48).centre(n): n for n in range(49)}
    board.match.roll(), board.match.play("difference")
    send = next(label for label in labels(board) if label.startswith("Send"))
    walks = [route(each, spaces) for each in sprites_after(board, send)]
    assert list(range(9, board.match.state.pawns[1], -1)) in walks


def test_pieces_glide_in_a_students_own_game():
    (*_, piece) = sprites_after(tp.play(tp.Snakes(), dice=[2]), "Roll")
    assert len(piece["stops"]) == 2 and not piece["counted"]


def looking_ahead(start, **choices):
    board = tp.play(start, seed=1, odds=True)
    press(board, "Look ahead")
    for label, value in choices.items():
        control(board, label).value = value
    return board


def python_on(board):
    """What the code that the board shows gives, when it is run."""
    *setup, question = re.search("<pre>(.*)</pre>", words(board), re.DOTALL)[1].splitlines()
    exec("\n".join(setup), names := {})
    return eval(question, names)


def test_look_ahead_follows_moves_and_rules_and_shows_the_python_that_agrees():
    board = looking_ahead(CENTRE, Rolls=1)
    assert "chance that Red is blocked within 1 more roll is exactly 1/3 (33.3%)." in words(board)
    control(board, "Moves").index = 2
    board.match.roll(3)
    board.match.set_rules(tp.Blocking(diagonal=True))
    board.match.play("a1")
    assert python_on(board) == 0 and "exactly 0 (0.0%)" in words(board)
    control(board, "Player").value, control(board, "Event").value = "Blue", "lands on"
    control(board, "Moves").index = 0
    for typed, said in (
        ("z9", "z9"),
        ("h8", "lands on h8 again within"),
        ("E5", "Blue lands on e5 within"),
    ):
        control(board, "Where").value = typed
        assert said in words(board)
        assert typed == "z9" or f"exactly {python_on(board)} (" in words(board)


def test_look_ahead_counts_blocks_and_not_marks_in_a_variant_that_changes_marks():
    class Toll(tp.Blocking):
        def land(self, state, square):
            return super().land(state, square).add(marks=1)

    board = looking_ahead(Toll().position(checkers=("d4", "h8")), Rolls=1)
    assert "chance that Red is blocked within 1 more roll is exactly 1/3 (33.3%)." in words(board)


def interval_on(board):
    return map(float, re.search(r"95% interval: (\S+)% to (\S+)%", words(board)).groups())


@pytest.mark.parametrize(
    ("moves", "truth"), [("Everyone moves at random", 43.6), ("Red tries to avoid it", 37.2)]
)
def test_look_ahead_estimates_what_is_too_big_to_count(monkeypatch, moves, truth):
    monkeypatch.setattr(look_ahead_query, "LARGEST", 300)
    monkeypatch.setattr(look_ahead_query, "MOST_GAMES", 1500)
    board = looking_ahead(CENTRE, Moves=moves)
    low, high = interval_on(board)
    assert low < truth < high and high - low < 5.5 and "from 1,500 games" in words(board)
    assert ("but looks only one roll ahead, the chance" in words(board)) == ("avoid" in moves)
    assert f"(95% interval: {python_on(board).range_words()})" in words(board)


def test_taking_a_token_counts_even_after_one_has_been_stolen():
    start = tp.Collectors(length=20, die=2, dots=(8, 18)).position(
        pawns=(5, 3), held=(1, 0), dots=(8,), player=1
    )
    board = looking_ahead(start, Rolls=2, Moves="Red tries to make it happen")
    holds_more = tp.chance(start, lambda s: s.held[0] > 1, 2, ["seek", "random"], ever=True)
    assert (
        f"Red takes a token within 2 more rolls by anyone is exactly {python_on(board)} ("
        in words(board)
    )
    assert python_on(board) > holds_more > 0


@pytest.mark.parametrize(
    ("options", "typed", "said"),
    [
        ({}, "end", "Red lands on End within 1 more roll by anyone is exactly"),
        ({}, "10", "Red lands on End within 1 more roll by anyone is exactly"),
        ({}, "Start", "Red lands on Start within 1 more roll by anyone is exactly 0"),
        ({}, "99", "There is no space '99'. In the Where box, type Start, End, or 1 to 9."),
        ({}, "", "In the Where box, type Start, End, or 1 to 9."),
        ({"ending": "all_taken"}, "End", "A piece that lands on End goes straight to Start."),
        ({"penalties": ((7, 2),)}, "7", "A piece that lands on 7 goes straight to 5."),
    ],
)
def test_look_ahead_reads_the_spirals_own_names_for_spaces(options, typed, said):
    start = SHORT.replace(**options).position(pawns=(1, 0))
    assert said in words(looking_ahead(start, Rolls=1, Event="lands on", Where=typed))


def test_look_ahead_goes_to_the_end_of_the_game():
    board = looking_ahead(tp.Pig(goal=6), Event="wins")
    assert f"Red wins by the end of the game is {python_on(board):.1%}." in words(board)
    control(board, "Moves").value = "Red tries to make it happen"
    assert "choose a number of rolls" in words(board) and "In Python" not in words(board)


def test_look_aheads_answer_stays_on_show_only_while_its_rules_are_switched():
    board = looking_ahead(CENTRE, Rolls=1)
    press(board, "Rules")
    control(board, "Bounce off the sides").value = True
    assert "Red is blocked within 1 more roll is exactly 0" in words(board)
    press(board, "Rules"), press(board, "Rules")
    assert "within 1 more roll" not in words(board)


@on_a_loop
async def test_look_ahead_can_be_stopped_and_is_worked_out_again_if_it_was_closed_early():
    board = looking_ahead(CENTRE)
    await until(lambda: "Stop" in labels(board))
    press(board, "Stop")
    assert "Stopped." in words(board)
    press(board, "Carry on", "Look ahead", "Look ahead")
    await until(lambda: "exactly 3011/6912 (43.6%)" in words(board))


@pytest.mark.parametrize(
    ("choices", "said", "chance"),
    [
        ({"Event": "space goes down"}, "Red's space goes down within", Fraction(1, 6)),
        ({"Event": "space goes up"}, "Red's space goes up within", Fraction(5, 6)),
        ({"Event": "space is at least", "Number": "13"}, "is at least 13 within", Fraction(1, 2)),
        ({"Event": "space is exactly", "Number": "14"}, "must stop on that number", 0),
    ],
)
def test_look_ahead_asks_about_any_number_that_each_player_has(choices, said, chance):
    board = looking_ahead(tp.Snakes().position(space=(10, 0)), Rolls=1, **choices)
    assert said in words(board) and f"is exactly {chance} (" in words(board)
    assert python_on(board) == chance


@pytest.mark.parametrize(
    "rules", [tp.Blocking(max_rounds=2), SHORT.replace(max_rounds=2, die=3), tp.Pig(max_rounds=2)]
)
def test_look_aheads_python_agrees_at_every_step_up_to_the_round_limit(rules):
    board = looking_ahead(rules, Rolls=2)
    while (state := board.match.state).phase != "over":
        assert f"is exactly {python_on(board)} (" in words(board)
        board.match.roll() if state.phase == "roll" else board.match.play(state.moves()[-1])
    assert "The game is over. Press Back" in words(board)


def test_look_ahead_suits_any_game():
    board = looking_ahead(tp.Snakes(), Rolls=1, Event="space is exactly", Number="16")
    assert "exactly 1/6" in words(board) and python_on(board) == Fraction(1, 6)
    assert "Look ahead" not in labels(tp.play(tp.Snakes()))
