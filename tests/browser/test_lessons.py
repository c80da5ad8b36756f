"""Each lesson, from the address that the command prints to the file that is handed in."""

import re

import pytest
from playwright.sync_api import expect

import tokenplay as tp
from tests.browser.jupyter import (
    PATIENCE,
    PHONE,
    SIDEWAYS,
    SMALL_INPUTS,
    Notebook,
    Widget,
    violations_in_every_step,
    wait_until,
)
from tests.browser.student import ANSWERS, Student
from tests.give_aways import REASONS, SECRETS, what_answers
from tests.lesson_copies import SOLUTIONS
from tests.questions.test_marking import greedy

# The words and pictures of every step, since nothing stops a student from turning to any of them.
EVERYTHING_SHOWN = """() => {
    const cells = document.getElementById("rendered_cells");
    const elsewhere = [...cells.querySelectorAll("[cell-index]:not(.tp-on-screen)")];
    for (const cell of elsewhere) cell.style.display = "block";
    const words = [cells.innerText, ...[...cells.querySelectorAll("img")].map(image => image.alt)];
    for (const cell of elsewhere) cell.style.display = "";
    return words.join(" ").replace(/\\s+/g, " ");
}"""


def given_away(page, pattern):
    text = page.evaluate(EVERYTHING_SHOWN)
    return [text[max(0, hit.start() - 40) : hit.end() + 40] for hit in re.finditer(pattern, text)]


@pytest.mark.parametrize(
    "number", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))]
)
def test_a_lesson_is_taken_and_handed_in_with_nothing_given_away(browser, server, number):
    with server.page(browser, **PHONE) as page:
        page.goto(server.printed_address)
        student = Student(page).open_lesson(number)
        expect(page.get_by_role("heading", name=f"Lesson {number}")).to_be_in_viewport(ratio=1)
        expect(page.locator("mjx-container").first).to_be_attached()
        expect(
            page.get_by_role("button", name="Hint", exact=True).and_(page.locator(".tp-game *"))
        ).to_have_count(0)
        expect(page.get_by_role("checkbox", name="Odds")).to_have_count(0)
        still_open = list(ANSWERS[number])
        for key in reversed(still_open):  # what to try first is made when its step is opened
            student.read_on_to(key)
        for key, answer in ANSWERS[number].items():
            student.read_on_to(key)
            secrets = "|".join(what_answers(number, each) for each in still_open)
            assert given_away(page, secrets) == [], key
            student.answer(key, answer)
            assert page.evaluate(SIDEWAYS) == [], key
            assert page.evaluate("document.documentElement.scrollWidth") <= 390, key
            still_open.remove(key)
        for key in (key for lesson, key in REASONS if lesson == number):
            student.press(key, "Model answer")
            just_below = student.section(key).locator(".tp-earned").first
            expect(just_below).to_contain_text(re.compile(REASONS[number, key]))
        assert [key for key, told in SECRETS[number].items() if not given_away(page, told)] == []
        assert given_away(page, r"\$|tp\.|Run All") == []
        assert page.evaluate(SMALL_INPUTS) == []
        assert violations_in_every_step(page) == []
        file = student.download("Zoë")
        assert file.suggested_filename == f"tokenplay-lesson-{number}-Zoë.html"
        lesson = tp.lesson(number)
        lesson.load(file.path())
        for key in ANSWERS[number]:
            assert [each.mark for each in lesson.attempts(key)] in (["right"], ["noted"]), key
        if number == 3:
            student.read_on_to("club brief")
            expect(student.feedback("club brief")).not_to_contain_text("The lab has changed.")
            student.section("club brief").get_by_label("Diagonal moves", exact=True).uncheck()
            expect(student.feedback("club brief")).to_contain_text("The lab has changed.")
            # Check marks what was typed, even with no Enter, and marks nothing if that is refused.
            student.answer("club brief", {"Round limit": "many"}, says="^Nothing was checked.*many")
            student.answer("club brief", {"Round limit": "9"}, says="Raise the round limit")
            lesson.load(student.download().path())
            _, typed = lesson.attempts("club brief")
            assert "max_rounds=9" in typed.text


@pytest.mark.parametrize(
    ("number", "wrong"),
    [
        (1, {"can move": "1/7", "centre faces": ["1"], "centre": "1/7", "both": "1/7"}),
        (2, dict.fromkeys(["two and five", "difference of one", "reach four", "reach three"], "0")),
        (3, {"diagonal centre": "1/7", "real": ["Fairness"], "bounce": "99"}),
    ],
)
@pytest.mark.slow
def test_predictions_and_wrong_answers_unlock_no_exercise(student, number, wrong):
    student.open_lesson(number)
    for key, answer in ANSWERS[number].items():
        if key in wrong:
            student.answer(key, wrong[key], says="^Not yet")
        elif key.endswith("guess") and key not in ("first guess", "careful guess", "end guess"):
            student.answer(key, answer)
        student.read_on_to(key)
    for key, secret in SECRETS[number].items():
        assert key.endswith("guess") or given_away(student.page, secret) == [], key


def test_a_form_says_how_it_read_an_answer_and_gives_a_hint_and_a_solution(student):
    student.open_lesson(1)
    student.answer("centre", "", says="Type an answer first")
    student.answer("centre", "corners", says="can't read that")
    student.answer("centre", "1" * 201, says="the most that fits here is 200")
    student.answer("centre", "one in six", says=r"Not yet\. I read that as 1/6.\s+That counts one")
    expect(student.feedback("centre")).to_be_in_viewport()
    expect(student.feedback("centre")).to_have_attribute("aria-live", "polite")
    student.press("centre", "Hint")
    expect(student.feedback("centre")).to_contain_text("Hint. Divide the number")
    student.press("centre", "Worked solution")
    expect(student.section("centre")).to_contain_text("2/6 = 1/3")
    expect(student.page.get_by_text("1 of them only by reading the solution")).to_be_attached()
    student.answer("centre", "1/3")
    expect(student.progress).to_have_text("Core: 1 of 9")
    summary = student.turn_to(student.page.locator("[data-view=summary]").first)
    expect(summary).to_contain_text("right at try 2 (solution seen first) (hint seen)")
    summary.get_by_role("button", name="Exercise 3").click()
    expect(student.form("centre")).to_be_in_viewport()

    student.answer("length guess", "dunno", says="can't read that as one number")
    student.answer("length guess", "0", says="0 is not possible here")
    student.answer("length guess", "9 because <img src=x>$1$")
    student.answer("length guess", "43", says="because <img src=x>.1.”, is the one that counts")
    expect(student.section("length guess")).to_contain_text("predicted: 9 because <img src=x>$1$")
    expect(student.section("length guess").locator("mjx-container, [src=x]")).to_have_count(0)


def test_an_answer_is_read_as_it_is_typed_and_two_meanings_are_asked_about(student):
    form, box = student.open_lesson(1).form("wait"), student.box("wait")
    reading, feedback = form.locator(".tp-preview"), student.feedback("wait")
    student.read_on_to("wait")
    box.press_sequentially("6 ÷ 1/6")
    expect(reading).to_have_text("Reads as 6 ÷ 1/6 = 36")
    expect(feedback).to_be_empty()

    student.answer("wait", "36.000", says="can be read in two ways")
    expect(reading.get_by_role("button")).to_have_text(["36.000 (a decimal)", "36000"])
    reading.get_by_role("button", name="36000").press("Enter")
    expect(feedback).to_contain_text("Not yet. I read that as 36000.")
    student.answer("wait", "36.000", says="can be read in two ways")
    reading.get_by_role("button", name="36.000").click()
    expect(feedback).to_contain_text("Right.")
    box.fill("35")
    expect(reading).to_have_text("Reads as 35")
    expect(feedback).to_be_empty()

    lesson = tp.lesson(1)
    lesson.load(student.download("Ana").path())
    tries = [(each.text, each.mark) for each in lesson.attempts("wait")]
    assert tries == [("36000", "not yet"), ("36.000 (3 dp)", "right")]

    table = student.form("table")
    student.read_on_to("table")
    table.get_by_role("textbox").nth(1).fill("6 - 2")
    expect(table.locator(".tp-preview")).to_have_text("Reads as 6 − 2 = 4")


def test_the_trap_counts_its_tokens_refuses_a_fifth_and_works_by_keys(student):
    form, keys = student.open_lesson(1).form("trap"), student.page.keyboard
    student.give("trap", ["a4"])
    expect(form).to_contain_text("Red's piece is on a4")
    student.give("trap", ["g4", "f4", "e4"])
    expect(form).to_contain_text("3 of 4 tokens placed")
    student.answer("trap", ["b8"], says="Not yet. A roll of 5 or 6 blocks Red")
    student.give("trap", ["a8"])
    expect(form).to_contain_text("You have only 4 tokens")
    for key in ("ArrowRight", "Space", "ArrowLeft", "Enter"):
        keys.press(key)
    expect(student.feedback("trap")).to_contain_text("Right. The trap is solved.")


@pytest.mark.slow
def test_work_follows_a_student_to_the_notebook_and_back(student, server):
    page = student.open_lesson(3).page
    student.answer("margin", "0.05")
    expect(student.form("bot")).to_contain_text("This one needs Python")
    expect(student.form("bot")).to_contain_text("go to “10. Write a bot”")
    student.turn_to(student.form("bot")).get_by_role("link", name="Open as a notebook").click()
    notebook = Notebook(page)
    notebook.run_all()
    cell = page.locator(".jp-CodeCell", has_text="def collector")
    line = cell.get_by_text("if here + move.forward in")
    expect(student.form("bot")).to_contain_text("Change the code in the next cell")
    Widget(cell.locator(".tp-root"))  # The cell's own board is the last thing near it to arrive.
    line.click()
    expect(cell.locator(".cm-content")).to_be_focused()
    for key in ("End", "ArrowLeft", "Backspace", "Backspace"):
        page.keyboard.press(key)
    page.keyboard.type("state.dots")
    expect(cell).to_contain_text("if here + move.forward in state.dots:")
    page.keyboard.press("Control+Enter")
    expect(student.feedback("bot")).to_contain_text("Right.")
    assert [each for each in notebook.outputs() if each["output_type"] == "error"] == []

    page.on("dialog", lambda dialog: dialog.accept())
    page.locator(".jp-WindowedPanel-outer").hover()
    page.mouse.wheel(0, -100_000)
    expect(student.welcome).to_contain_text("Core: 1 of 9 done. Going further: 1 of 12 done.")
    student.welcome.get_by_role("link", name="Back to the page").click()
    expect(student.progress).to_have_text("Going further: 1 of 12", timeout=PATIENCE)
    expect(student.feedback("bot")).to_contain_text("Right.")
    code = "\n        if here + move.forward in state.dots:\n            return move\n"
    assert code in student.download("Ana").path().read_text(encoding="utf-8")

    student.welcome.get_by_role("button", name="Not you? Start over").click()
    expect(student.dialog).to_contain_text("Code that was typed in the notebook stays")
    student.choose("Put it aside, and start over")
    expect(student.progress).to_have_text("Core: 0 of 9")
    lesson = tp.lesson(3)
    lesson.load(student.download("Sam").path())
    lesson.answer("bot", greedy)
    assert "right first time (someone else's code" in repr(lesson.summary("further"))


@pytest.mark.slow
def test_on_a_phone_the_notebook_view_is_readable_and_its_forms_work(browser, server):
    with server.page(browser, **PHONE) as page:
        student = Student(page, server).open_lesson(1)
        page.get_by_role("link", name="Open as a notebook").click()
        advice = page.get_by_role("strong").filter(has_text="To begin")
        expect(advice).to_be_in_viewport(ratio=1, timeout=PATIENCE)
        assert page.locator(".jp-Cell").first.bounding_box()["width"] > 350
        expect(page.get_by_role("dialog")).to_have_count(0)
        Notebook(page).run_all()
        student.answer("riskier", ANSWERS[1]["riskier"])
        board = Widget(student.section("riskier").locator(".tp-root"))
        wait_until(lambda: board.pixels().std() > 20)
        page.get_by_role("button", name="Exercise 9: The probability").click()
        expect(student.section("given")).not_to_contain_class("tp-far", timeout=PATIENCE)
        expect(student.form("given")).to_be_in_viewport()


@pytest.mark.slow
def test_a_solution_notebook_shows_its_pictures_without_being_run(browser, server):
    with server.page(browser, viewport={"width": 1200, "height": 9000}) as page:
        page.goto(f"{server.origin}/lab/tree/teacher/{SOLUTIONS[0].name}?{server.token}")
        chart = page.get_by_role("img", name="The relative frequency, roll by roll").first
        expect(chart).to_be_visible(timeout=PATIENCE)
        wait_until(lambda: chart.evaluate("image => image.naturalWidth") > 300)
        expect(page.get_by_role("img", name="Red is on a1").first).to_be_visible()


@pytest.mark.slow
def test_the_solutions_page_is_filled_in_and_leaves_nothing_in_the_browser(student, server):
    page = student.page
    page.goto(f"{server.base}/voila/render/teacher/{SOLUTIONS[0].name}?{server.token}")
    expect(student.wait_for_lesson().feedback("trap")).to_contain_text("The trap is solved")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="The students' home page").click()
    expect(page.get_by_text("Not started")).to_have_count(4, timeout=PATIENCE)
