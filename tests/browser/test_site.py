"""The static site, built from the registries and served with nothing else in reach."""

import re

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

import tokenplay as tp
from tests.browser.jupyter import (
    PATIENCE,
    PHONE,
    SIDEWAYS,
    Notebook,
    Widget,
    violations,
    wait_until,
)
from tests.browser.site import Site, wait_for_page
from tests.browser.student import ANSWERS, Student

pytestmark = pytest.mark.install

FIGURES = """import tokenplay as tp

def figures():
    seed, match = 2**64 - 59, tp.Match(tp.Collectors(), 2**63 + 5)
    games = [tp.Blocking(cross_opponent=False), tp.Collectors(players=3), tp.Pig()]
    played = [tp.simulate(rules, 30, seed=seed) for rules in games]
    small = tp.Collectors(length=14)
    return str([
        [(each.wins, int(each.rounds.sum()), each.match(7).last_step) for each in played],
        match.roll(),
        [round(tp.solve(rules).win_chance(rules.start()), 9) for rules in (small, tp.Pig(goal=8))],
        tp.reach_trials(small, 3, 999, seed).hits,
        tp.lesson(1).practice("tokens", 7).another("tokens"),
        tp.lesson(3).answer("club brief", tp.Blocking(size=5)).words.split()[-30:],
        tp.lesson(4).answer("simulated", "6/200").words,
    ])
"""
CELLS = [
    FIGURES + "\nprint(figures())",
    """def mine(state, rng):
    return max(state.moves(), key=lambda m: state.pawns[state.player] + m.forward in state.dots)

def endless(state, rng):
    while True:
        pass

print(tp.lesson(3).answer("bot", mine).mark, tp.lesson(3).attempts("bot")[0].text[:8])
print(tp.tournament(tp.Collectors(), {"a": endless, "b": mine, "c": "random"}, 4).faults["a"])
tp.print_sheet(tp.Blocking())""",
    "tp.lab(tp.Blocking(bounce=True, tokens=0, max_rounds=100000))",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    own = tmp_path_factory.mktemp("own") / "Year 10 é.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS))), own)
    return Site(tmp_path_factory.mktemp("host"), "--add", own)


def test_a_lessons_core_is_taken_on_a_phone_with_a_reload_half_way(site, tmp_path):
    assert not list(site.folder.rglob("*solutions*"))
    with sync_playwright() as playwright, site.page(playwright, tmp_path, **PHONE) as page:
        page.goto(site.address)
        expect(page.get_by_role("progressbar", name="Getting ready")).to_be_in_viewport()
        expect(page.get_by_role("heading", name="tokenplay")).to_be_in_viewport()
        shortcut = page.locator("#tp-loading").get_by_role("link", name="Lesson 2")
        expect(shortcut).to_have_attribute("href", "?path=2-differences.ipynb")
        wait_for_page(page)
        board = Widget(page.locator(".tp-root").first)
        board.button("Roll").tap()
        expect(board.status).to_contain_text("Red rolled")
        expect(page.get_by_role("link", name="Year 10 é")).to_be_visible()
        assert [path for code, path in site.served if code == 404 and path.suffix == ".ico"] == []
        assert site.megabytes_sent() < 25

        student, core = Student(page).open_lesson(1), list(ANSWERS[1].items())[:9]
        for half in (core[:5], core[5:]):
            wait_for_page(page)
            for key, answer in half:
                student.answer(key, answer)
            if half == core[:5]:
                student.reload()
                wait_for_page(page)
                expect(student.section(key)).to_be_in_viewport()
        expect(student.progress).to_have_text("Core: 9 of 9")
        expect(page.locator("mjx-container").first).to_be_attached()
        assert violations(page) == []
        page.go_back()
        expect(page.get_by_role("heading", name="5. Tokens")).to_be_in_viewport()
        assert "tp." not in page.inner_text("#rendered_cells") and page.evaluate(SIDEWAYS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert site.megabytes_sent() < 1
        tp.class_report(student.download("Zoë").path()).to_csv(tmp_path / "marks.csv")
    assert "Zoë,Lesson 1: the probability of a block,6,6,6,20,6," in (
        tmp_path / "marks.csv"
    ).read_text("utf-8")


def test_a_page_that_was_never_published_says_what_to_do(site, tmp_path):
    with sync_playwright() as playwright, site.page(playwright, tmp_path) as page:
        page.goto(f"{site.address}pages/index.html?path=monday.ipynb")
        expect(page.get_by_text("build the site again with --add")).to_be_visible(timeout=PATIENCE)


@pytest.mark.parametrize(
    ("app", "missing", "says"),
    [
        ("pages", "bundle.js", "bundle.js could not be loaded"),
        ("pages", "site_python.js", "site_python.js"),
        (
            "notebooks",
            "python_stdlib.zip",
            "python_stdlib.zip could not be loaded .The host answered 404",
        ),
    ],
)
def test_a_start_that_fails_names_the_missing_file(site, tmp_path, app, missing, says):
    with sync_playwright() as playwright, site.page(playwright, tmp_path) as page:
        site.missing.add(missing)
        page.goto(f"{site.address}{app}/index.html?path=start.ipynb")
        trouble = page.get_by_role("alert").filter(has_text="This page could not start.")
        expect(trouble).to_contain_text(re.compile(says), timeout=PATIENCE)
        expect(trouble).to_be_in_viewport()


def test_a_start_that_stalls_says_what_it_waits_for_and_then_carries_on(site, tmp_path):
    with sync_playwright() as playwright, site.page(playwright, tmp_path) as page:
        site.held.add(".wasm")
        page.clock.install()
        with page.expect_request("**/*.wasm"):
            page.goto(site.address)
        stall = page.get_by_text("It is still waiting for pyodide.asm.wasm to download")
        wait_until(lambda: page.clock.fast_forward("00:30") or stall.is_visible())
        site.let_go.set()
        expect(stall).to_be_hidden()
        expect(page.get_by_role("progressbar", name="Getting ready")).to_be_visible()


def test_in_the_notebook_view_code_runs_and_a_seed_gives_the_same_games(site, tmp_path):
    exec(FIGURES, native := {})
    with sync_playwright() as playwright, site.page(playwright, tmp_path) as page:
        site.unknown.add(".wasm")  # as on an older host
        page.goto(f"{site.address}notebooks/index.html?path=Year+10+%C3%A9.ipynb")
        expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS), timeout=PATIENCE)
        Notebook(page).wait_for_kernel()
        Notebook(page).choose("Run", "Run All Cells")
        outputs = page.locator(".jp-OutputArea")
        expect(outputs.nth(0)).to_contain_text(native["figures"](), timeout=2 * PATIENCE)
        for said in ("right def mine", "endless took too long", "A PDF needs Matplotlib"):
            expect(outputs.nth(1)).to_contain_text(said, timeout=PATIENCE)
        lab = Widget(page.locator(".tp-root"))
        expect(lab.part("bench")).to_contain_text("Measuring…")
        lab.button("Pin as the baseline").click(click_count=20)  # Stop must be heard behind these
        lab.press("Stop")
        expect(lab.button("Carry on")).to_be_visible()
        expect(lab.part("bench")).to_contain_text("Stopped.")
        lab.control("Bounce off the sides").uncheck()
        expect(lab.button("Stop")).to_be_visible()
        expect(page.locator("[data-mime-type*=stderr]")).to_have_count(0)


def test_tab_completes_code_though_unused_stubs_are_left_out(site, tmp_path):
    with sync_playwright() as playwright, site.page(playwright, tmp_path) as page:
        page.goto(f"{site.address}notebooks/index.html?path=start.ipynb")
        Notebook(page).wait_for_kernel()
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+End")
        page.keyboard.type("\n'a'.upper().startsw")  # Only a stub says what upper() returns.
        page.keyboard.press("Tab")
        expect(page.locator(".jp-Completer")).to_contain_text("startswith", timeout=PATIENCE)
