"""A computer that several students share."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tokenplay as tp
from tests.browser.jupyter import PATIENCE, Widget
from tests.browser.student import ANSWERS, Student

SAVED = Path(__file__).parents[1] / "saved" / "work"


def hand_in(path, name, **answers):
    lesson = tp.lesson(1)
    lesson.start_over()
    for key, text in answers.items():
        lesson.answer(key, text)
    lesson.save(path, name=name)
    lesson.start_over()
    return path


def name_box(student):
    return student.welcome.get_by_label("Your name")


@pytest.mark.slow
def test_a_file_joins_other_work_only_after_a_question_that_names_both(student, tmp_path):
    student.open_lesson(1).answer("can move", "5/6")
    bens = hand_in(tmp_path / "ben.html", "Ben", tokens="1/6", centre="1/3")
    student.carry_on_from(bens)
    expect(student.dialog).to_contain_text("holds Ben's work. This page holds work with no name")
    student.choose("Cancel")
    expect(student.welcome).to_contain_text("Nothing has changed.")
    expect(student.box("tokens")).to_have_value("")

    student.carry_on_from(bens)
    student.choose("I am Ben")
    expect(student.progress).to_have_text("Core: 2 of 9")
    expect(name_box(student)).to_have_value("Ben")
    expect(student.box("can move")).to_have_value("")

    student.carry_on_from(hand_in(tmp_path / "benjamin.html", "Benjamin", frequency="15%"))
    expect(student.dialog).to_contain_text("holds Benjamin's work. This page holds Ben's work")
    student.choose("Both are mine")
    expect(student.progress).to_have_text("Core: 3 of 9")
    expect(name_box(student)).to_have_value("Ben")

    student.with_other_work("Work with no name", "Carry on with it")
    expect(student.progress).to_have_text("Core: 1 of 9")
    expect(student.box("can move")).to_have_value("5/6")


@pytest.mark.slow
def test_a_name_goes_from_lesson_to_lesson_and_changing_it_asks_who_this_is(student):
    student.open_lesson(1).answer("can move", "5/6")
    board = student.board()
    board.click_dice()
    board.at_step(1)
    student.sign("Anna")
    student.sign("Ana")
    student.choose("Yes: change the name to Ana")
    student.sign("Ben")
    expect(student.dialog).to_contain_text("Are Ana and Ben the same person?")
    student.page.keyboard.press("Escape")
    expect(name_box(student)).to_have_value("Ana")

    student.sign("Ben")
    student.choose("No: put Ana's work aside")
    expect(student.progress).to_have_text("Core: 0 of 9")
    board.at_step(0)
    board.reach("Earlier games")
    expect(board.button("Earlier games")).to_be_hidden()
    student.answer("tokens", "1/6")

    student.start_over()
    student.sign("ana")
    student.choose("Yes: carry on with it")
    expect(student.box("can move")).to_have_value("5/6")
    expect(student.box("tokens")).to_have_value("")
    board.at_step(1)

    student.sign("ben")
    student.choose("No: put Ana's work aside, and get back Ben's work")
    expect(student.box("tokens")).to_have_value("1/6")
    student.with_other_work("Ana's work (earlier called Anna)", "Carry on with it")
    student.with_other_work("Ben's work", "Delete")
    expect(student.dialog).to_contain_text("It has 1 answer that nobody has downloaded")
    student.choose("Delete it for good")
    expect(student.welcome.get_by_role("button", name="Other work")).to_be_hidden()
    assert "Ben" not in json.dumps(student.page.context.storage_state())

    student.page.get_by_role("link", name="Home").click()
    expect(student.page.get_by_text("1 answer not downloaded yet")).to_be_visible(timeout=PATIENCE)
    expect(name_box(student.open_lesson(2))).to_have_value("Ana")


@pytest.mark.slow
def test_unsigned_work_that_was_found_is_not_taken_by_the_next_name(student, server):
    student.open_lesson(1).answer("can move", "5/6")
    ben = Student(student.page.context.new_page(), server).open_lesson(1)
    expect(ben.welcome).to_contain_text("1 answer here is not in a download yet")
    ben.sign("Ben")
    expect(ben.dialog).to_contain_text("Is this your work, Ben?")
    ben.choose("Yes, it is mine")
    ben.download(place=ben.welcome)
    expect(ben.welcome).not_to_contain_text("not in a download")
    expect(ben.welcome).to_contain_text("Look for tokenplay-lesson-1-Ben.html in your downloads")


@pytest.mark.slow
def test_a_stopped_page_shows_and_hands_in_nothing_of_the_last_students(browser, server):
    with server.page(browser) as page:
        student = Student(page, server).open_lesson(1)
        for key in ("centre guess", "centre faces", "centre", "trap"):
            student.answer(key, ANSWERS[1][key])
        student.press("centre", "Another like this")
        expect(student.page.locator("[data-track=practice]")).to_be_visible()
        server.kill_kernels()
        expect(student.notice).to_contain_text("This page has stopped")
        student.start_over()
        student.turn_to(student.form("centre"))
        for hidden in (page.get_by_text("You predicted"), page.locator("[data-track=practice]")):
            expect(hidden).to_be_hidden()
        expect(page.locator("canvas:visible")).to_have_count(0)

        student.give("tokens", "1/6")
        file = student.download("Ben", student.notice).path().read_text(encoding="utf-8")
        assert "Core: 0 of 9 done" in file and "<q>1/6</q> <em>not checked" in file
        assert "<img" not in file and "Practice" not in file and "a third" not in file

        student.with_other_work("Work with no name", "Carry on with it")
        student.turn_to(student.form("centre"))
        expect(page.get_by_text("You predicted")).to_be_visible()
        student.carry_on_from({"name": "a.html", "mimeType": "text/html", "buffer": b"a"})
        expect(student.welcome).to_contain_text("The page has stopped, so open it again first")


@pytest.mark.slow
def test_cells_that_bring_another_name_or_start_over_destroy_nothing(notebook, tmp_path):
    bens = hand_in(tmp_path / "ben.html", "Ben", tokens="1/6")
    opened = notebook(
        "lesson = tp.lesson(1); display(lesson.welcome(), lesson.ask('centre'))",
        "if 'ready' in globals(): lesson.start_over()",
        f"if 'ready' in globals(): lesson.load({str(bens)!r})",
        "ready = True",
    )
    student = Student(opened.page).wait_for_lesson()
    student.answer("centre", "1/3")
    student.sign("Ana")
    opened.run_cell(3)
    expect(student.dialog).to_contain_text("holds Ben's work. This page holds Ana's work")
    student.choose("I am Ben")
    expect(student.box("centre")).to_have_value("")
    expect(student.welcome).to_contain_text("Core: 1 of 9 done")

    opened.run_cell(2)
    expect(name_box(student)).to_have_value("")
    student.with_other_work("Ana's work", "Carry on with it")
    expect(student.feedback("centre")).to_contain_text("Right.")
    expect(student.welcome).to_contain_text("Core: 1 of 9 done")


def stored_by(version, server):
    """All that one browser held: lessons by Ana, by Ben and unsigned, a game and a design."""
    stored = json.loads((SAVED / f"v{version}-browser-shared.json").read_text(encoding="utf-8"))
    items = [{"name": name, "value": json.dumps(value)} for name, value in stored.items()]
    origin = {"origin": server.origin, "localStorage": items}
    return {"storage_state": {"cookies": [], "origins": [origin]}}


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_storage_opens_with_nothing_lost_and_nobody_joined(
    browser, server, version
):
    with server.page(browser, **stored_by(version, server)) as page:
        page.goto(server.printed_address)
        expect(page.get_by_text("Ana's work")).to_be_visible(timeout=PATIENCE)
        expect(page.get_by_text("more work, from an earlier tokenplay")).to_be_visible()
        expect(Widget(page.locator(".tp-root").nth(1)).status).to_contain_text("Zoë")

        student = Student(page, server).open_lesson(3)
        student.read_on_to("club brief")
        expect(student.section("club brief").get_by_label("Diagonal moves")).to_be_checked()
        expect(student.box("margin")).to_have_value("5%")

        expect(student.follow_link_to_lesson(2).box("two and five")).to_have_value("")
        student.with_other_work("Work with no name", "Join it to mine")
        student.choose("Both are mine")
        expect(student.feedback("two and five")).to_contain_text("Right.")

        expect(student.follow_link_to_lesson(1).box("centre")).to_have_value("")
        student.with_other_work("Ben's work", "Carry on with it")
        expect(student.feedback("centre")).to_contain_text("Right.")


@pytest.mark.slow
def test_each_person_comes_back_to_their_own_step(student):
    page = student.open_lesson(1).page
    student.sign("Ana")
    student.answer("centre", "1/3")
    anas_step = page.url.partition("#")[2]
    student.start_over()
    expect(page).to_have_url(re.compile("#step-1$"))
    student.answer("can move", "5/6")
    assert not page.url.endswith(anas_step)
    student.with_other_work("Ana", "Carry on with it")
    expect(page).to_have_url(re.compile(f"#{anas_step}$"))
