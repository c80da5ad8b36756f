"""The things to think with, and the worksheets."""

import re

import pypdfium2
import pytest

import tokenplay as tp
from tests.driving import control, press, text
from tests.lesson_copies import QUESTIONS

SPIRAL, CENTRE = tp.Collectors(), tp.Blocking().position(checkers=("d4", "h8"))
CHOICE = SPIRAL.position(pawns=(3, 7)).roll((2, 4))


def test_the_venn_diagram_sorts_every_outcome_by_the_rules():
    assert "19 outside every circle; 9 in die 3 only; 4 in difference 3 only; 2 in sum 3 only; " \
        "2 in die 3 and difference 3" in repr(tp.venn(SPIRAL))  # fmt: skip
    assert repr(tp.venn(tp.Collectors(allow_difference=False, die=4), 3)).endswith(
        "7 outside every circle; 7 in die 3 only; 2 in sum 3 only; 0 in die 3 and sum 3."
    )


def test_a_tool_follows_a_rule_switch_on_its_board_or_in_its_own_panel():
    board = tp.play(CENTRE)
    following, own = (tp.relative_frequency(each).make_widget() for each in (board, CENTRE))
    assert "exact probability is 1/3" in text(following) and "exact probability is 1/3" in text(own)
    board.match.set_rules(tp.Blocking(die=8))
    press(own, "Change the rules")
    control(own, "Bounce off the sides").value = True
    assert "exact probability is 1/2" in text(following) and "exact probability is 0," in text(own)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_still_shows_the_rolls_of_its_seed(seed):
    hits = tp.reach_trials(SPIRAL, 3, 100, seed=seed).hits
    assert f"on {hits} of 100 rolls" in repr(tp.relative_frequency(SPIRAL, 3, seed=seed))


def test_more_rolls_go_on_from_fewer():
    rolling = tp.relative_frequency(SPIRAL, 3, seed=5).make_widget()
    press(rolling, "Roll 1", "Roll 10", "Roll 100")
    assert f"on {tp.reach_trials(SPIRAL, 3, 111, seed=5).hits} of 111 rolls" in text(rolling)
    press(rolling, "Start again")
    assert "no rolls yet" in text(rolling)


def test_a_tree_leaves_out_what_cannot_happen():
    assert "given that Blue is blocked" not in text(tp.tree(CENTRE).make_widget())
    assert "given that Blue can move" in text(tp.tree(CENTRE).make_widget())


def test_a_decision_has_a_row_for_each_different_end_of_the_turn():
    rows = set(
        re.findall(r'aria-label="([^"]+): expected lead', text(tp.decision(CHOICE).make_widget()))
    )
    assert rows == {
        "Difference → 5, take the token",
        "Die 4 → 7. Send Blue back 2, to 5",
        "Sum → 9",
    }


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: tp.venn(tp.Blocking()), "tp.Collectors"),
        (lambda: tp.tree(SPIRAL), "needs tp.Draws.*tp.Blocking"),
        (lambda: tp.two_way_table("d4"), "tp.two_way_table"),
        (lambda: tp.outcome_grid(SPIRAL, 13), "No roll allows"),
        (lambda: tp.decision(SPIRAL), "roll first"),
        (lambda: tp.relative_frequency(SPIRAL), "distance=3"),
        (lambda: tp.worksheet("one"), "needs a lesson"),
        (lambda: tp.worksheet(1, part="cor"), "Did you mean 'core'"),
        (lambda: tp.worksheet(1, questions=["center"]), "Did you mean 'centre'"),
        (lambda: tp.worksheet(1, "quiz.docx"), "must end in"),
        (lambda: tp.worksheet(1, seed=[]), "from 1 to 40"),
    ],
)
def test_bad_input_is_told_what_would_work(make, says):
    with pytest.raises(ValueError, match=says):
        make()


def words_of(file):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))
    return " ".join(" ".join(pages).split())


def test_a_worksheet_has_the_story_and_the_questions_and_only_its_key_has_the_answers(tmp_path):
    tp.worksheet(tp.lesson(1), tmp_path / "one.pdf", part="core")
    sheet, key = words_of(tmp_path / "one.pdf"), words_of(tmp_path / "one-key.pdf")
    assert "The sample space is" in sheet and "Draw four Blue tokens" in sheet
    assert "5/6" not in sheet and "Answer: 5/6" in key and "independent" not in sheet


@pytest.mark.parametrize("number", QUESTIONS)
def test_on_paper_nothing_speaks_of_the_screen(tmp_path, number):
    tp.worksheet(number, tmp_path / "all.html")
    said = " ".join(
        re.findall(r'alt="([^"]*)"', (tmp_path / "all.html").read_text(encoding="utf-8"))
    )
    assert len(said) > 3000 and not re.findall(r"(?i)click|press|the lab|brings up", said)


def test_a_question_on_paper_that_asks_for_a_game_has_a_board_to_play_on(tmp_path):
    tp.worksheet(3, tmp_path / "brief.html", questions="club brief")
    page = (tmp_path / "brief.html").read_text(encoding="utf-8")
    assert "A round is one roll" in page and "Red is on a1" in page


def test_a_seed_gives_a_version_with_fresh_numbers_whose_key_matches(tmp_path):
    def version(seed):
        tp.worksheet(1, tmp_path / "quiz.html", questions="frequency", seed=seed)
        return [(tmp_path / f).read_text(encoding="utf-8") for f in ("quiz.html", "quiz-key.html")]

    assert version(1) == version(1)
    asked = [
        re.search(r"a die (\d+) times in one position. She is blocked on (\d+)", version(n)[0])
        for n in (1, 2)
    ]
    assert asked[0].groups() != asked[1].groups()
    assert all(f"{each[2]} blocks in {each[1]} rolls" in version([1, 2])[1] for each in asked)
