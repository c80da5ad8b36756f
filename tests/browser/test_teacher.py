"""The teacher's home page, their own quiz, and the demonstration."""

import csv
import os
import re
import zipfile

import nbformat
import pytest
from playwright.sync_api import expect

import tokenplay as tp
from tests.browser.jupyter import PATIENCE, Widget, violations, violations_in_every_step
from tests.browser.student import Student
from tests.classes import hand_in
from tests.lesson_copies import NOTEBOOKS
from tokenplay.display import palette

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}

# The size of the smallest letters that can be seen, and how far the page could be scrolled.
FIT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const sizes = [];
    while (walker.nextNode()) {
        const parent = walker.currentNode.parentElement;
        const isSeen = parent.checkVisibility() && !parent.closest(".tp-unseen");
        if (isSeen && walker.currentNode.data.trim())
            sizes.push(parseFloat(getComputedStyle(parent).fontSize));
    }
    const page = document.documentElement;
    return [Math.min(...sizes), page.scrollHeight - innerHeight, page.scrollWidth - innerWidth];
}"""


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("link", name=label).click()
    return download.value.path().read_bytes()


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(files)


def drop(page, files):
    """As from a file manager, which is outside the page."""
    zone = page.get_by_text("Drop the hand-ins here")
    zone.scroll_into_view_if_needed()
    box, mouse = zone.bounding_box(), page.context.new_cdp_session(page)
    held = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "data": held}
        mouse.send("Input.dispatchDragEvent", event)


def correct_a_pasted_table(box):
    pasted = "Name\tRed\tBlue\tRolls\nAna <b>\t13\t7\t20\nBo\t15\t5\t20\nBoth\t28\t12\t40"
    box.get_by_label("Hits/rolls").fill(pasted)
    box.get_by_role("button", name="Pool the counts").click()
    expect(box.get_by_role("alert")).to_contain_text("Is “Red” the hits")
    expect(box.get_by_role("cell", name="Ana <b>")).to_be_visible()
    box.get_by_label("Meaning of Blue").select_option("Hits")
    expect(box.get_by_label("Meaning of Red")).to_have_value("Ignore")
    expect(box.get_by_label("Count line 4")).to_be_checked(indeterminate=True)
    box.get_by_role("button", name="Leave it out").click()
    expect(box).to_contain_text("Pooled: 12 of 40")
    box.get_by_label("Count line 2").uncheck()
    expect(box).to_contain_text("Pooled: 5 of 20")
    expect(box.get_by_label("Count line 2")).to_be_focused()


@pytest.mark.slow
def test_everything_works_from_the_teachers_home_page(browser, server, tmp_path):
    answers = (
        ("centre", "1/6"),
        ("centre", "1/3"),
        ("why", "The edges."),
        ("map guess", "In the corners"),
    )
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.write(hand_in(tmp_path / "a.html", "Ana <b>", *answers), "Ana/work.html")
        archive.writestr("Cy/film.mp4", os.urandom(11_000_000))  # more than one message can hold
    with (tmp_path / "huge.zip").open("wb") as file:
        file.truncate(200_000_001)

    with server.page(browser) as page:
        page.goto(server.printed_address)
        page.get_by_role("link", name="For the teacher").click()
        teacher = Student(page).wait_for_step()

        def turn_to(title):
            teacher.contents.get_by_role("link", name=title).click()
            expect(page.get_by_role("heading", name=title)).to_be_focused()

        turn_to("Class report")
        choose(page, [hand_in(tmp_path / "b.html", "Bo", answers[0])])
        report = page.locator(".tp-report")
        expect(report).to_contain_text("(1 student)", timeout=PATIENCE)
        drop(page, [tmp_path / "class.zip", tmp_path / "huge.zip"])
        expect(report).to_contain_text("(2 students)", timeout=PATIENCE)
        expect(report).to_contain_text("huge.zip was left out. It is too large")
        expect(report).to_contain_text("Cy/film.mp4: It is too large")
        expect(report.locator("tr", has_text="counted one face").locator("td").nth(1)).to_have_text(
            "2"
        )
        hardest = report.locator("tr", has_text="Exercise 3. What is the probability")
        expect(hardest.locator("td").nth(1)).to_have_text("2 of 2")
        expect(report.get_by_role("img", name="In the corners: 1")).to_be_visible()
        expect(report).not_to_contain_text("Marking…")
        page.get_by_role("button", name="Ana <b>, Exercise 3: right in the end").click()
        expect(page.get_by_role("dialog")).to_contain_text("1/6 not yet: counted one face")
        page.keyboard.press("Escape")
        assert b"Bo,Lesson 1: the probability of a block,0,6,0,20,0,1," in downloaded(
            page, "the marks as CSV"
        )
        report.get_by_text("Why is the probability of a block different? (1)").click()
        assert "Ana <b>: The edges." in report.inner_text()
        page.get_by_label("Hide names").check()
        expect(report).not_to_contain_text("Ana", use_inner_text=True)
        assert "The edges." in report.inner_text()

        turn_to("Worksheets")
        page.get_by_label("What to print").select_option("A quiz, in 1 version")
        page.get_by_role("button", name="Make the worksheet").click()
        assert downloaded(page, "Download the key").startswith(b"%PDF")

        turn_to("Real dice")
        correct_a_pasted_table(page.locator(".tp-tally"))

        turn_to("A show of hands")
        page.get_by_label("Hands for choice 1").fill("3")
        page.get_by_role("button", name="One more for choice 2").click()
        expect(page.get_by_text("Hands in all: 4.")).to_be_visible()

        turn_to("Data for a spreadsheet")
        page.get_by_role("button", name="Play them at random").click()
        assert len(downloaded(page, "a row for each game").splitlines()) == 101

        turn_to("A contest")
        page.get_by_label("Games for each pair").select_option("20")
        page.get_by_role("button", name="Run the contest").click()
        page.get_by_label("Red", exact=True).select_option("random")
        page.get_by_label("Blue", exact=True).select_option("sprinter")
        page.get_by_role("button", name="Open it on the board").click()
        expect(page.locator(".tp-root .tp-root .tp-status")).to_be_in_viewport()
        board = Widget(page.locator(".tp-root .tp-root"))
        board.press("Forward")
        expect(board.status).to_contain_text("random rolled")

        turn_to("A link for your class")
        page.get_by_label("Your repository").fill("github.com/owner/games/tree/year/10")
        page.get_by_role("button", name="Make the link").click()
        expect(page.get_by_text("Name it in the box for the branch")).to_be_visible()
        page.get_by_label("Branch").fill("year/10")
        page.get_by_label("Binder's host").select_option("Always gesis")
        page.get_by_role("button", name="Make the link").click()
        expect(page.get_by_text("https://gesis.mybinder.org/v2/gh/owner/games/")).to_be_visible()
        expect(page.get_by_text("fails if that host is full")).to_be_visible()
        expect(page.get_by_role("img", name="A QR code")).to_be_visible()
        page.get_by_label("Your repository").clear()
        page.get_by_label("Or your static site").fill("school.example/dice")
        page.get_by_role("button", name="Make the link").click()
        expect(page.get_by_text("Site link: https://school.example/dice/")).to_be_visible()
        page.get_by_label("Or your static site").fill("http://0.0.0.0:8000")
        page.get_by_role("button", name="Make the link").click()
        expect(page.get_by_text("Only this computer can reach 0.0.0.0")).to_be_visible()
        expect(page.get_by_role("img", name="A QR code")).to_have_count(0)
        expect(page.get_by_text("Site link:")).to_have_count(0)
        assert violations_in_every_step(page) == []

        teacher.contents.get_by_role("link", name="Guides and solutions").click()
        page.get_by_role("link", name="Guide to lesson 1").click()
        expect(page.get_by_role("heading", name="Common mistakes")).to_be_visible()
        teacher.wait_for_step()
        assert violations(page) == []


@pytest.mark.slow
def test_a_homework_is_typeset_and_marked_by_each_students_own_numbers(student, server, tmp_path):
    def own_answer():
        prompt = student.form("same").locator(".tp-prompt").text_content()
        red, blue = map(int, re.findall(r"\d", prompt))
        return f"{red * (red - 1) + blue * (blue - 1)}/{(red + blue) * (red + blue - 1)}"

    student.page.goto(f"{server.base}/voila/render/teacher/own-questions.ipynb?{server.token}")
    student.wait_for_lesson().answer("guess", ["No six"])
    expect(student.section("guess")).to_contain_text("The answer is At least one six.")
    student.answer("late", "6/15", says="Divide by the number")
    student.answer("missing", "3/10")
    expect(student.form("missing").locator("table mfrac")).to_have_count(2)
    expect(student.feedback("missing").locator("mfrac")).to_have_count(3)
    expect(student.page.get_by_alt_text("Half is A")).to_be_visible()
    first = student.form("same").get_attribute("data-numbers")
    student.reload()  # A new kernel begins with other numbers, and must go back to these.
    expect(student.form("same")).to_have_attribute("data-numbers", first)
    student.answer("same", own_answer())
    student.page.get_by_label("Student number").fill("S042")
    student.download("Ana").save_as(tmp_path / "ana.html")
    student.start_over()
    expect(student.form("same")).not_to_have_attribute("data-numbers", first)
    student.answer("same", own_answer())
    student.download("Ben").save_as(tmp_path / "ben.html")
    assert violations(student.page) == []

    names = {}
    exec(nbformat.read(NOTEBOOKS / "teacher/own-questions.ipynb", 4).cells[2].source, names)
    tp.class_report(tmp_path, [names["homework"]]).to_csv(tmp_path / "marks.csv")
    rows = csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["marks"], row["student_number"]) for row in rows] == [("5", "S042"), ("3", "")]


@pytest.mark.slow
def test_a_clicker_steps_through_the_demonstration_and_each_screen_fits(browser, server):
    with server.page(browser, **PROJECTOR) as page:
        page.goto(f"{server.base}/voila/render/teacher/demonstration.ipynb?{server.token}")
        teacher = Student(page)
        count, here = teacher.progress, page.locator(".tp-on-screen")
        expect(count).to_contain_text("1 of", timeout=PATIENCE)
        revealed, screens = {}, int(count.inner_text().split()[-1])
        for number in range(1, screens + 1):
            expect(count).to_have_text(f"{number} of {screens}")
            teacher.wait_for_step()
            if here.locator(".tp-game").count():
                board = Widget(here.locator(".tp-root"))
                for step in range(1, 1 + {7: 2, 17: 3}.get(number, 1)):
                    page.keyboard.press("PageDown")
                    expect(board.timeline).to_contain_text(f"Step {step} of")
                if number == 3:
                    board.expect_colour("d4", palette.SEATS[0].colour, offset=(-11, 0))
                expect(board.button("Rules")).to_be_in_viewport(ratio=1)
                revealed[number] = board.part("top").inner_text()
                if number == 7:  # One press too many can be taken back.
                    page.keyboard.press("PageUp"), board.at_step(1, 2)
                    page.keyboard.press("PageDown"), board.at_step(2, 2)
            if here.locator(".tp-venn").count():  # The arrows must go on working after this.
                here.get_by_role("checkbox").first.check()
                for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"):
                    page.keyboard.press(key)
                expect(here.locator(".tp-adding")).to_contain_text("19 − 2 = 17")
            if here.locator(".tp-tally").count():
                here.get_by_label("Hits/rolls").fill("7/20\nAna: 5 of 20")
                here.get_by_role("button", name="Pool the counts").click()
                expect(here.get_by_text("Pooled: 12 of 40")).to_be_in_viewport(ratio=1)
            if votes := here.locator(".tp-hands").count():
                here.get_by_role("button", name="One more for choice 1").click()
            if (curtain := here.locator(".jp-OutputArea details")).count():
                expect(curtain.locator("p:visible")).to_have_count(0)
                page.keyboard.press("ArrowRight" if number == 13 else "PageDown")
                for words in curtain.locator("p").all():
                    expect(words).to_be_in_viewport(ratio=1)
                if number == 13:  # The curtain must not hide the grid.
                    grid = here.locator(".tp-cells").bounding_box()
                    assert grid["y"] + grid["height"] <= curtain.bounding_box()["y"]
                if votes:
                    expect(here.locator(".tp-bar").last).to_be_in_viewport(ratio=1)
                revealed[here.get_by_role("heading").inner_text()] = curtain.inner_text()
            if number in (1, 3, 5, 6, 13):  # one of each kind
                assert violations(page) == []
            smallest, *overflow = page.evaluate(FIT)
            assert smallest >= 18 and max(overflow) <= 0, (number, smallest, overflow)
            page.keyboard.press("ArrowRight" if number == 13 else "PageDown")
        assert "Blue is blocked" in revealed[7] and "falls from 1/3 to 0" in revealed[17]
        (three_rolls,) = (words for title, words in revealed.items() if "three rolls" in str(title))
        assert all(share in three_rolls for share in ("70.4%", "43.6%", "37.2%"))
        assert "twice" in revealed["Why can't we just add up the ways to move 3?"]
        assert "is more likely" in revealed["Which is more likely: a 2 and a 5, or two 3s?"]
        assert (
            "4 away is easier" in revealed["Which token is easier to land on: 3 away, or 4 away?"]
        )
