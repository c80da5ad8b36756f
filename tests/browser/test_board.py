"""How a board moves and is laid out, its Review, and links to its position."""

import re

import pytest
from playwright.sync_api import expect

import tokenplay as tp
from tests.browser.jupyter import PATIENCE, PHONE, SCHOOL, Widget, watched_page
from tokenplay.display import palette

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
SMALL_LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PROJECTOR = {"width": 1280, "height": 720}

# Notes whatever the page puts over a picture, so that a test needn't catch it in passing.
WATCH_MOTION = """
window.seen = [];
new MutationObserver(changes => {
    for (const node of changes.flatMap(change => [...change.addedNodes])) {
        if (node.matches?.(".tp-motion, .tp-ring")) seen.push([node.className, node.textContent]);
    }
}).observe(document, {childList: true, subtree: true});
"""

# to just under the page's own bar
SCROLL_TO_THE_TOP = "board => scrollBy(0, board.getBoundingClientRect().top - 48)"


def open_boards(page, server, *cells):
    name = server.write_notebook("import tokenplay as tp", *cells)
    page.goto(f"{server.base}/voila/render/{name}?{server.token}")
    return [Widget(page.locator(".tp-root").nth(place)) for place in range(len(cells))]


def seen(page, kind):
    return [text for classes, text in page.evaluate("seen.splice(0)") if classes == kind]


def come_to_rest(board):
    expect(board.root.locator(".tp-motion")).to_have_count(0)


def test_a_piece_counts_its_way_unless_motion_is_unwanted_and_a_click_never_waits(browser, server):
    with server.page(browser) as page:
        page.add_init_script(WATCH_MOTION)
        held, is_holding = [], []

        def hold_when_asked(socket):
            kernel = socket.connect_to_server()
            socket.on_message(
                lambda data: held.append((kernel, data)) if is_holding else kernel.send(data)
            )

        page.route_web_socket(re.compile("/channels"), hold_when_asked)
        (board,) = open_boards(page, server, "tp.play(tp.Blocking(), dice=[4, 2])")
        board.press("Roll")
        board.at_step(1)
        come_to_rest(board)
        assert len(seen(page, "tp-motion")) > 1  # the faces of the tumbling die

        is_holding.append(True)  # The kernel is now as far away as can be.
        board.click("e1")
        assert len(seen(page, "tp-ring")) == 1
        board.at_step(1)
        is_holding.clear()
        for kernel, data in held:
            kernel.send(data)
        board.at_step(2)
        assert [text for text in seen(page, "tp-motion") if text.isdigit()] == ["1", "2", "3", "4"]
        board.click("h4")
        board.at_step(3)
        come_to_rest(board)
        board.expect_colour("e1", palette.SEATS[0].colour, offset=(-11, 0))

        page.emulate_media(reduced_motion="reduce")
        seen(page, "tp-motion")
        for key, step in (("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2)):
            page.keyboard.press(key)
            board.at_step(step, 3)
        board.button("Forward").hover()
        page.mouse.down()  # Holding it down steps on.
        board.at_step(3)
        page.mouse.up()
        assert seen(page, "tp-motion") == []


@pytest.mark.slow
def test_every_turn_fits_a_small_phone_and_nothing_shifts(browser, server):
    games = (
        tp.Blocking(diagonal=True, blocks_to_lose=1),
        tp.Blocking(blocks_to_lose=1),
        tp.Collectors(length=24, players=3),
    )
    with server.page(browser, **SMALL_PHONE) as page:
        boards = open_boards(page, server, *(f"tp.play(tp.{each!r}, seed=4)" for each in games))
        for rules, board in zip(games, boards, strict=True):
            board.root.evaluate(SCROLL_TO_THE_TOP)
            twin, places = tp.Match(rules, seed=4), set()
            while twin.state.phase != "over" and twin.step < 24:
                buttons = board.root.locator(".tp-actions .tp-move:visible")
                expect(buttons).to_have_count(len(twin.state.moves()))
                for part in (board.status, board.part("board"), board.part("table")):
                    expect(part).to_be_in_viewport(ratio=0.99)
                for button in buttons.all():
                    expect(button).to_be_in_viewport(ratio=0.99)
                top = board.status.bounding_box()["y"]
                parts = (board.part(name) for name in ("board", "table", "actions", "tools"))
                places.add(tuple(round(part.bounding_box()["y"] - top) for part in parts))
                if twin.state.phase == "roll":
                    twin.roll(), board.button("Roll").press("Enter")
                else:
                    twin.play(twin.state.moves()[0]), buttons.first.press("Enter")
                board.at_step(twin.step)
            assert len(places) == 1
            board.button("Rules").tap()
            board.part("rules").get_by_role("checkbox").first.tap()
            # The reply may scroll the page, so it must come before the page is measured or left.
            expect(board.root).to_contain_text(re.compile("Rule change|applies to the next one"))
            expect(board.part("board")).to_be_in_viewport(ratio=0.99)


def test_a_game_is_reviewed_and_no_panel_runs_below_the_fold(browser, server):
    rules = "tp.Collectors(length=10, dots=(3, 6, 8))"
    three = "tp.play(tp.Collectors(players=3), dice=[(1, 4)], odds=True)"
    with server.page(browser, **SMALL_LAPTOP) as page:
        board, shown = open_boards(page, server, f"tp.play({rules}, dice=[(1, 3), (4, 6)])", three)
        for step, space in ((1, 1), (3, 10)):
            board.press("Roll"), board.at_step(step), board.click(space, size=10)
        expect(board.status).to_contain_text("Blue wins")
        board.part("actions").get_by_role("button", name="Review").click()
        expect(board.part("verdict")).to_contain_text("Red made 1 mistake")
        board.press("Try again")
        expect(board.status).to_have_text("Try again: find a better move for Red.")
        board.click(3, size=10)
        expect(board.news).to_contain_text("Better:")
        board.at_step(1, 4)
        board.press("Back to the review")
        chart = board.part("chart")
        expect(chart).to_be_visible()
        chart.click(position={"x": chart.bounding_box()["width"] * 0.76, "y": 80})
        board.at_step(3, 4)
        board.press("Log")
        board.part("log").get_by_role("button", name="Red went 1 forward").click()
        board.at_step(2, 4)
        for drawer in ("Rules", "Review", "Players", "How to play", "Save", "More"):
            board.press(drawer)
            assert board.root.bounding_box()["height"] < 800 - 48, drawer

        shown.press("Roll"), shown.at_step(1), shown.press("Hint")
        expect(shown.part("hint")).to_contain_text("Each figure", timeout=PATIENCE)
        page.set_viewport_size(PROJECTOR)
        shown.switch_on("Present")
        expect(shown.root).to_contain_class("tp-presenting")
        for name in ("table", "odds"):  # Their smallest letters are 17 units, of 480 across.
            assert shown.part(name).bounding_box()["width"] >= 480
        expect(shown.news).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_link_opens_the_position_on_the_home_page_and_a_bad_one_says_why(browser, server):
    with server.page(browser, permissions=["clipboard-read", "clipboard-write"]) as page:
        cell = "tp.play(tp.Blocking(diagonal=True), dice=[3], names=['Ana'])"
        (board,) = open_boards(page, server, cell)
        own_page = page.url
        board.press("Roll"), board.at_step(1), board.click("d4"), board.at_step(2)
        board.press("Link")
        board.press("Copy link")
        expect(board.part("link")).to_contain_text("Copied.")
        expect(board.part("link")).to_contain_text("works only on this computer")
        expect(board.root.get_by_role("link", name="Download this position")).to_be_visible()
        expect(board.root.get_by_role("img", name="QR code")).to_have_count(0)
        link = page.evaluate("navigator.clipboard.readText()")
        assert "token=" not in link

        page.goto(link)
        linked = Widget(page.locator(".tp-linked .tp-root"))
        expect(linked.part("unseen")).to_contain_text("Red is on d4")
        expect(linked.news).to_have_text("The game begins from this position.")
        linked.click("e5")  # a diagonal move
        linked.at_step(1)
        page.goto(link[:-9])
        expect(page.get_by_text("It is damaged or cut short.")).to_be_visible()
        page.goto(own_page)
        Widget(page.locator(".tp-root")).at_step(2)


@pytest.mark.slow
def test_a_shared_servers_link_has_a_qr_code_that_is_all_in_view(browser, own_server):
    server = own_server("--ServerApp.allow_remote_access=True")
    server.base = server.base.replace("localhost", SCHOOL)
    with watched_page(browser, server.port, server.log, **SMALL_LAPTOP) as page:
        (board,) = open_boards(page, server, "tp.play(tp.Collectors(players=4))")
        board.press("Link")
        expect(board.root.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
        expect(board.control("The link")).to_have_value(re.compile(f"^http://{SCHOOL}"))
        expect(board.part("link")).not_to_contain_text("works only")


@pytest.mark.slow
def test_a_reviews_findings_are_in_view_and_the_keys_and_the_log_follow_the_game(browser, server):
    match = "tp.simulate(tp.Blocking(blocks_to_lose=2), 5, seed=3).match(1)"
    with server.page(browser, **SMALL_LAPTOP) as page:
        (board,) = open_boards(page, server, f"tp.play({match})")
        board.press("Last"), board.at_step(29), board.press("Review")
        expect(board.part("review")).to_contain_text("points from luck", timeout=PATIENCE)
        findings = board.part("review").get_by_role("listitem")
        expect(findings).to_have_count(5)
        for finding in findings.all():
            expect(finding).to_be_in_viewport(ratio=0.99)
        number, square = re.match(r"Step (\d+): “(\w+)”", findings.first.inner_text()).groups()

        board.press("Log")
        expect(board.part("log").locator(f"li[value='{number}']")).to_contain_text(f"to {square}.")
        for step in range(28, 4, -1):
            page.keyboard.press("ArrowLeft")
            board.at_step(step, 29)
        expect(board.part("log").locator("li[value='5'][aria-current]")).to_be_in_viewport(
            ratio=0.9
        )
        board.switch_on("Present")
        page.keyboard.press("ArrowRight")
        board.at_step(6, 29)


@pytest.mark.slow
def test_on_a_phone_the_home_pages_links_land_on_a_board_that_is_ready_to_play(browser, server):
    with server.page(browser, **SMALL_PHONE) as page:
        page.goto(f"{server.base}/voila/render/start.ipynb?{server.token}")
        boards = [Widget(page.locator(".tp-root").nth(place)) for place in (0, 1)]
        for board, game in zip(boards, ("blocking game", "spiral race"), strict=True):
            page.get_by_role("link", name=f"Play the {game}").tap()
            for part in (board.status, board.part("board"), board.button("Roll")):
                expect(part).to_be_in_viewport(ratio=0.99)
