"""The way in: the home page, and the kernels behind pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import (
    PATIENCE,
    PHONE,
    SIDEWAYS,
    Notebook,
    Widget,
    violations,
    wait_until,
)
from tests.browser.student import Student


def test_the_printed_address_opens_a_running_home_page_that_fits_a_phone(browser, server):
    with server.page(browser, **PHONE) as page:
        page.goto(server.printed_address)
        expect(page.get_by_text("Not started")).to_have_count(4, timeout=PATIENCE)
        for name in ("Begin lesson 1", "the spiral race", "Open as a notebook"):
            expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
        page.get_by_role("link", name="the spiral race").tap()
        expect(page.locator(".tp-root")).to_have_count(2)
        expect(Widget(page.locator(".tp-root").last).status).to_be_in_viewport()
        for root in page.locator(".tp-root").all():
            Widget(root).button("Roll").tap()
            expect(Widget(root).status).to_contain_text("Red rolled")
        spiral = Widget(page.locator(".tp-root").last)
        spiral.button("More").tap()
        expect(spiral.part("menu")).to_be_visible()
        spiral.control("Present").tap()
        expect(spiral.root).to_contain_class("tp-presenting")
        spiral.button("Rules").tap()
        spiral.control("Round limit").tap()
        page.keyboard.press("Escape")
        expect(spiral.root).not_to_contain_class("tp-presenting")
        expect(spiral.root).to_be_in_viewport(ratio=0.2)
        assert violations(page) == []
        assert "import" not in page.inner_text("body") and page.evaluate(SIDEWAYS) == []
        assert "without encryption" not in server.log.read_text()


@pytest.mark.slow
def test_a_reload_returns_to_the_place_and_the_home_page_to_the_step(browser, server):
    with server.page(browser, **PHONE) as page:
        student = Student(page, server).open_lesson(1)
        student.answer("tokens", "1/6")
        student.reload()
        expect(student.feedback("tokens")).to_be_in_viewport(ratio=1)
        student.answer("centre", "1/3")
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Carry on with lesson 1").click()
        expect(page.get_by_role("heading", name="Try each face")).to_be_in_viewport()


@pytest.mark.slow
def test_a_flag_starts_in_jupyterlab(browser, own_server):
    server = own_server("--lab")
    with server.page(browser) as page:
        page.goto(server.printed_address)
        expect(page.get_by_role("strong").filter(has_text="To begin")).to_be_visible(
            timeout=PATIENCE
        )
        assert "/lab/" in page.url


@pytest.mark.slow
def test_pages_that_are_reloaded_or_left_leave_no_kernel(browser, own_server):
    server, sizes = own_server(), []
    with server.page(browser) as page:
        student = Student(page, server).open_lesson(1)
        for turn in range(30):  # mostly by a student who doesn't wait for it
            # Chromium can refuse page.reload() while it is swapping one page for the next.
            page.goto(page.url.partition("#")[0], wait_until="commit")
            if turn % 10 == 0:
                student.wait_for_lesson()
            sizes.append(server.megabytes())
        student.wait_for_lesson().answer("centre", "1/3")
        wait_until(lambda: len(server.kernels()) == 1, 20)
        assert max(sizes) < 1000

        page.get_by_role("link", name="Home").click()
        expect(page.get_by_text("Core: 1 of 9")).to_be_visible(timeout=PATIENCE)
        page.go_back(wait_until="commit")
        student.wait_for_lesson().answer("tokens", "1/6")
        page.goto("about:blank")
        wait_until(lambda: not server.kernels(), 20)
    assert "tokenplay/cli/" not in server.log.read_text()  # as it would be in a traceback of ours


@pytest.mark.slow
def test_an_open_page_keeps_its_kernel_and_one_that_crashed_loses_it(browser, own_server):
    server = own_server("--PageKernels.time_away=2")
    with server.page(browser) as page:
        student = Student(page, server).open_lesson(1)
        with browser.new_context() as doomed:
            other = doomed.new_page()
            other.route("**/shutdown/**", lambda route: route.abort())
            other.goto(server.printed_address)
            Widget(other.locator(".tp-root").first)
            assert len(server.kernels()) == 2
        # The first page has now been idle for longer than the one that is ended.
        wait_until(lambda: len(server.kernels()) == 1)
        student.answer("centre", "1/3")


@pytest.mark.slow
def test_a_page_with_no_lesson_says_when_it_has_stopped(browser, own_server):
    server = own_server()
    with server.page(browser) as page:
        page.goto(server.printed_address)
        Widget(page.locator(".tp-root").first).click_dice()
        server.kill()
        expect(Student(page).notice).to_contain_text("The server can't be reached.")


@pytest.mark.slow
def test_a_board_hears_clicks_in_a_notebook_that_the_file_list_has_just_made(browser, server):
    with server.page(browser) as files:
        files.goto(f"{server.base}/tree?{server.token}")
        files.get_by_text("New", exact=True).click()
        with files.context.expect_page() as opened:
            files.locator(".lm-Menu").get_by_text("Python 3").click()
        notebook = Notebook(opened.value)
        notebook.wait_for_kernel()
        notebook.page.locator(".cm-content").first.fill("import tokenplay as tp; tp.play(tp.Pig())")
        notebook.run_cell(0)
        notebook.board().click_dice()
        notebook.board().at_step(1)


def test_a_worked_solution_opens_in_sight_on_a_phone(browser, server):
    name = server.write_notebook("import tokenplay as tp", "tp.lesson(1).ask('trap')")
    with server.page(browser, **PHONE | {"viewport": {"width": 390, "height": 500}}) as page:
        page.goto(f"{server.base}/voila/render/{name}?{server.token}")
        student = Student(page, server)
        expect(student.form("trap").get_by_text("0 of 9")).to_be_visible(timeout=PATIENCE)
        student.press("trap", "Worked solution")
        expect(page.get_by_text("A six reaches only g4")).to_be_in_viewport(ratio=0.99)


def test_the_home_page_leads_to_a_game_to_change(browser, server):
    with server.page(browser) as page:
        page.goto(server.printed_address)
        page.get_by_role("link", name="Your own game").click()
        notebook = Notebook(page)
        notebook.run_all()
        expect(notebook.board(-1).root).to_be_in_viewport()
        expect(notebook.board(-1).part("unseen")).to_contain_text("Gems")
        page.locator(".cm-content", has_text="# tp.solve(game)").click()
        for key in ("Home", "Delete", "Delete", "Control+Enter"):
            page.keyboard.press(key)
        expect(page.get_by_text("With perfect play in GemHunt()")).to_be_visible(timeout=PATIENCE)
        notebook.board(-1).press("Roll")
        notebook.board(-1).press("towards End")
        expect(notebook.board(-1).news).to_contain_text("Blue chose")


@pytest.mark.slow
def test_a_page_names_the_mistake_that_stopped_it_and_leads_to_its_code(browser, own_server):
    server = own_server()
    slow = "tp.simulate(tp.Pig(), games=10_000, seed=1).games"
    name = server.write_notebook("import tokenplay as tp", slow, "tp.bot(tp.Pig(), '<b>me')")
    (server.folder / name).rename(server.folder / "mine.ipynb")
    with server.page(browser) as page:
        page.goto(server.printed_address)
        page.get_by_role("link", name="mine", exact=True).click()
        expect(page.get_by_role("alert")).to_contain_text("no bot '<b>me'", timeout=PATIENCE)
        # The server writes the alert, but a script draws the outputs, which come later.
        expect(page.locator("body")).to_contain_text("10000", use_inner_text=True, timeout=PATIENCE)
        assert "% |" not in page.inner_text("body")
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Open its code").click()
        expect(page.locator(".jp-CodeCell").nth(1)).to_contain_text(slow, timeout=PATIENCE)
    assert "DeprecationWarning" not in server.log.read_text()


@pytest.mark.slow
def test_a_click_behind_a_running_cell_is_explained_and_so_is_stopping_it(browser, server):
    cells = "tp.play(tp.Pig())", "'to be replaced'"
    with server.notebook(browser, *cells) as notebook:
        page, board = notebook.page, notebook.board()
        page.locator(".cm-content").last.fill("tp.solve(tp.Pig(goal=100))")
        notebook.start_cell(2)
        expect(page.get_by_text("Solving")).to_be_visible()
        board.press("Roll")
        expect(Student(page).notice).to_contain_text("A cell is still running.")
        notebook.choose("Kernel", "Interrupt Kernel")
        expect(page.get_by_text("You stopped this cell.")).to_be_visible()
        board.at_step(1)
        expect(Student(page).notice).to_have_count(0)
