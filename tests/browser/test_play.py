"""Playing in JupyterLab, by clicking, as a student would."""

import json
from base64 import b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tokenplay as tp
from tests.browser.jupyter import PATIENCE, PHONE, SIDEWAYS, SLOW_BOTS_WAIT, Widget, wait_until
from tokenplay.display import palette

RED, BLUE = (seat.colour for seat in palette.SEATS[:2])
BESIDE_THE_LETTER = (-11, 0)
CORNER = (-17, 17)


def test_the_blocking_game_is_played_to_the_end_with_a_rule_switch_and_a_step_back(notebook):
    board = notebook("tp.play(tp.Blocking(blocks_to_lose=1), seed=3, dice=[3])").board()
    expect(board.status).to_have_text("Red's turn: roll the die.")
    board.click_dice()
    board.expect_colour("d1", palette.LIT, offset=CORNER)
    board.click("d4")
    expect(board.message).to_contain_text("Red can't move to d4: a 3 doesn't lead there")

    board.press("Rules")
    board.control("Diagonal moves").check()
    board.expect_colour("d4", palette.LIT, offset=CORNER)
    board.press("Back")
    expect(board.control("Diagonal moves")).not_to_be_checked()
    board.expect_colour("d4", palette.DARK_SQUARE, offset=CORNER)
    board.press("Forward")
    expect(board.control("Diagonal moves")).to_be_checked()
    board.click("d4")
    board.expect_colour("d4", RED, offset=BESIDE_THE_LETTER)
    board.expect_colour("a1", palette.TRAIL)

    twin = tp.Match(tp.Blocking(blocks_to_lose=1), seed=3, dice=[3])
    twin.roll(), twin.set_rules(twin.rules.replace(diagonal=True)), twin.play("d4")
    while (state := twin.state).phase != "over":
        if state.phase == "roll":
            twin.roll(), board.click_dice()
        elif state.moves() == ("blocked",):
            expect(board.status).to_contain_text("is blocked")
            expect(board.news).to_contain_text(f"can't use the {state.rolled}.")
            expect(board.news).to_contain_text("way leads off the board.")
            twin.play("blocked"), board.click(state.checkers[state.player])
        else:
            move = max(
                state.moves(), key=lambda square: tp.block_chance(state.play(square), state.player)
            )
            twin.play(move), board.click(move)
        board.at_step(twin.step)
    expect(board.status).to_have_text(twin.state.reason)
    board.press("Log")
    expect(board.part("log")).to_contain_text("Rule change. Diagonal moves: on.")


def test_the_spiral_is_played_to_the_end(notebook):
    dice = [(1, 4), (2, 3), (2, 4), *[(6, 6)] * 7]
    board = notebook(f"tp.play(tp.Collectors(), dice={dice})").board()
    for step, space in ((1, 5), (3, 5)):
        board.click_dice()
        board.at_step(step)
        board.click(space)
        board.at_step(step + 1)
    expect(board.status).to_have_text("Blue landed on another piece: choose what to do.")
    expect(board.button("Send Red back 1, to 4")).to_be_visible()
    board.press("Steal Red's token")
    expect(board.news).to_have_text("Blue stole a token from Red.")
    board.click_dice()
    board.click(7)  # by a die or the difference, which come to the same
    board.at_step(7)

    board.click_dice()
    board.press("Rules")
    board.expect_colour(17, palette.LIT)
    board.control("Move by the sum").uncheck()
    board.expect_colour(17, palette.LIGHT_SQUARE)
    board.press("Back")
    board.at_step(8, 9)
    board.click(17)  # playing on from an earlier step, under the earlier rules
    for space in (19, 29, 31, 41, 43, 48):
        board.click_dice()
        board.click(space)
    expect(board.status).to_contain_text("Blue wins: Blue has the black token")
    board.expect_colour(48, BLUE, offset=(-9, 0))


def test_the_odds_follow_moves_rules_and_steps(notebook):
    page = notebook("tp.play(tp.Blocking())", "tp.play(tp.Collectors(), odds=True)")
    board, spiral = page.board(0), page.board(1)
    board.control("Odds").check()
    board.expect_colour("d4", palette.heat(1 / 3), offset=CORNER)
    board.press("Rules")
    board.control("Bounce off the sides").check()
    board.expect_colour("d4", palette.WHITE, offset=CORNER)
    board.press("Back")
    board.expect_colour("d4", palette.heat(1 / 3), offset=CORNER)
    board.press("Look ahead")
    board.control("Event").select_option("lands on")
    board.control("Rolls").select_option("1")
    board.control("Where").fill("a4")
    board.control("Where").press("Enter")
    expect(board.root).to_contain_text("Red lands on a4 within 1 more roll is exactly 1/12 (8.3%).")
    place = board.control("Rolls").bounding_box()["y"] - board.root.bounding_box()["y"]
    board.control("Where").fill("a9")
    board.control("Where").press("Enter")
    expect(board.part("answer")).to_contain_text("a9 is off the board")
    assert board.control("Rolls").bounding_box()["y"] - board.root.bounding_box()["y"] == place
    spiral.click(3)
    expect(spiral.part("unseen")).to_contain_text("17 of 36 rolls let Red reach 3.")
    spiral.press("Look ahead")
    spiral.control("Event").select_option("lands on")
    expect(spiral.part("answer")).to_contain_text("Red lands on 3 within 3 more rolls by anyone")


def test_boards_are_independent_and_follow_changes_from_a_cell(notebook):
    page = notebook("one = tp.play(tp.Blocking(), dice=[3]); one", "tp.play(tp.Blocking())")
    one, other = page.board(0), page.board(1)
    page.python("one.match.roll(); one.match.play('d1')")
    one.expect_colour("d1", RED, offset=BESIDE_THE_LETTER)
    other.expect_colour("a1", RED, offset=BESIDE_THE_LETTER)
    other.at_step(0)


@pytest.mark.slow
def test_running_a_cell_again_or_clearing_it_leaves_nothing_ticking(notebook):
    page = notebook("boards = []", "boards += [tp.play(tp.Blocking(), bots='random')]; boards[-1]")
    page.board().wait_for_more_steps(2)
    page.run_cell(2)
    stopped = page.python("print(boards[0].match.step)")
    page.board().wait_for_more_steps(3)
    assert page.python("print(boards[0].match.step)") == stopped
    page.choose("Edit", "Clear Outputs of All Cells")
    wait_until(lambda: page.python("print(boards[1]._view)") == "None")


@pytest.mark.slow
def test_a_click_during_a_running_cell_waits_its_turn(notebook):
    waiting = "print('waiting', flush=True)\nwhile go and not os.path.exists(go): time.sleep(0.01)"
    cells = "import os, time; go = None; board = tp.play(tp.Blocking()); board"
    page = notebook(cells, f"{waiting}\nduring = board.match.step", app="lab")
    board, go = page.board(), page.path.with_suffix(".go")
    page.python(f"go = {go.name!r}")
    page.start_cell(2)
    expect(page.page.locator(".jp-InputPrompt").nth(2)).to_have_text("[*]:")
    expect(page.page.get_by_text("waiting", exact=True)).to_be_visible()
    board.click_dice()
    page.wait_until_clicks_have_arrived()
    go.touch()
    board.at_step(1)
    assert page.python("print(during)") == "0"


@pytest.mark.slow
def test_double_clicks_and_clicks_on_a_bots_turn_play_nothing_extra(notebook):
    chase = "tp.Collectors().position(pawns=(1, 4), held=(0, 1), dots=[]), dice=[(1, 2)]"
    page = notebook(SLOW_BOTS_WAIT, "tp.play(tp.Blocking(), dice=[1, 1])", f"tp.play({chase})")
    board, spiral = page.board(), page.board(1)
    spiral.click_dice()
    spiral.click(4, click_count=2, delay=150)
    spiral.click(40)
    expect(spiral.message).to_contain_text("must now choose what to do")
    board.button("Roll").dblclick()
    board.at_step(1)
    board.button("a2").dblclick(delay=60)
    board.at_step(2)
    board.click("h7", click_count=2)
    board.at_step(3)
    board.press("Players")
    board.control("Speed of bots and auto-play").select_option("slow")
    board.control("Blue is").select_option("random")
    expect(board.status).to_contain_text("the random bot")
    board.click_dice()
    expect(board.message).to_contain_text("Wait for the bot")
    board.at_step(3)
    board.control("Speed of bots and auto-play").select_option("fast")
    board.control("Blue is").select_option("careful")  # A new bot starts its turn afresh.
    board.at_step(5)


def test_two_clicks_that_the_browser_counts_apart_both_arrive_however_quick(notebook):
    board = notebook("tp.play(tp.Blocking(), dice=[1])").board()
    board.part("table").scroll_into_view_if_needed()
    dice = board.part("table").bounding_box()
    for _ in range(2):
        board.page.mouse.click(dice["x"] + 40, dice["y"] + 40)
    board.at_step(1)
    expect(board.message).to_contain_text("Red")  # The second click is refused, in words.


def test_two_attacks_are_asked_about_and_a_second_click_never_meets_another_control(notebook):
    start = "tp.Collectors().position(pawns=(3, 5)), dice=[(2, 4)]"
    board = notebook(f"tp.play({start})").board()
    board.click_dice()
    board.click(5)
    expect(board.status).to_have_text("Red can get there in 2 ways: choose one.")
    board.press("Cancel")
    expect(board.status).to_contain_text("choose a lit space")

    before, thinking = board.button("Hint").bounding_box(), board.root.get_by_text("Thinking")
    board.press("Hint")
    expect(thinking).to_be_visible()
    assert board.button("Hint").bounding_box() == before
    board.press("Hint")
    expect(thinking).to_have_count(0)

    # Cancel goes, and a move takes its place under the pointer.
    board.click(5)
    cancel, mouse = board.button("Cancel").bounding_box(), board.page.mouse
    mouse.click(cancel["x"] + cancel["width"] / 2, cancel["y"] + cancel["height"] / 2)
    expect(board.status).to_contain_text("choose a lit space")
    mouse.down(click_count=2), mouse.up(click_count=2)
    board.click(40)  # By the time that this is refused, any earlier click has been heard.
    expect(board.message).to_contain_text("40")
    board.at_step(1)


@pytest.mark.slow
def test_a_game_is_downloaded_and_uploaded_and_a_bad_file_changes_nothing(notebook, tmp_path):
    page = notebook("tp.play(tp.Blocking(), dice=[3])")
    board = page.board()

    def upload(path):
        with page.page.expect_file_chooser() as chooser:
            board.root.get_by_role("button", name="Open a saved game", exact=True).click()
        chooser.value.set_files(path)

    board.press("Save")
    board.click_dice()
    board.click("d1")
    board.at_step(2)
    link = board.root.get_by_role("link", name="Download this game")
    wait_until(lambda: b"d1" in b64decode(link.get_attribute("href").split(",")[1]))
    with page.page.expect_download() as download:
        link.click()
    download.value.save_as(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_text())
    assert saved["steps"] == [{"roll": 3}, {"move": "d1"}]

    (tmp_path / "bad.json").write_text(json.dumps(saved | {"steps": [{"roll": 3}, {"move": "e1"}]}))
    upload(tmp_path / "bad.json")
    expect(board.message).to_contain_text("Can't open bad.json. Step 2 can't be played")
    board.at_step(2)
    upload({"name": "huge.json", "mimeType": "text/plain", "buffer": b" " * 20_000_000})
    expect(board.message).to_contain_text("at most 4,000,000 bytes")
    tp.Match(tp.Collectors(players=4)).save(tmp_path / "spiral.json")
    upload(tmp_path / "spiral.json")
    expect(board.status).to_have_text("Red's turn: roll the dice.")
    for _ in range(2):
        board.press("New game")
        board.at_step(0)
        board.press("Save")
        upload(tmp_path / "game.json")
        board.at_step(2)
    board.expect_colour("d1", RED, offset=BESIDE_THE_LETTER)


MONKEY = """async root => {
    let seed = 1;
    const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
    const pick = items => items[Math.floor(random() * items.length)];
    const shown = query => [...root.querySelectorAll(query)].filter(each => each.offsetParent);
    const clickInside = (box, across) => {
        const {left, top, width, height} = box.getBoundingClientRect();
        const [clientX, clientY] = [left + random() * width * across, top + random() * height];
        box.dispatchEvent(new MouseEvent("click", {clientX, clientY, bubbles: true}));
    };
    const button = words => [...root.querySelectorAll("button")].find(b => b.textContent == words);
    // First and Auto-play throw most of the game away, so the last actions do without them.
    const steppers = ["First", "Back", "Forward", "Last", "Auto-play"].map(button);
    // How far it gets depends on the machine's speed, so it goes on while the game is short.
    const steps = () => Number(root.querySelector(".tp-timeline").innerText.match(/of (\\d+)/)[1]);
    for (let action = 0; action < 1000 || (steps() < 30 && action < 4000); action++) {
        const kind = random(), move = pick(shown(".tp-move"));
        if (kind < 0.25) clickInside(root.querySelector(".tp-table"), 0.25);
        else if (kind < 0.5) clickInside(root.querySelector(".tp-board"), 1);
        else if (kind < 0.8 && move) move.click();
        else if (kind < 0.9) pick(steppers.slice(...action < 600 ? [0] : [1, 4])).click();
        else pick(shown(".tp-options input[type=checkbox]")).click();
        await new Promise(resolve => setTimeout(resolve, random() * 20));
    }
}"""


@pytest.mark.slow
def test_a_thousand_rapid_actions_leave_picture_panel_and_match_in_agreement(notebook):
    page = notebook(
        "rules = tp.Blocking(blocks_to_lose=30)",
        "board = tp.play(rules, [None, 'random'], seed=1, odds=True); board",
    )
    board = page.board()
    board.press("Rules")
    expect(board.control("Diagonal moves")).to_be_visible()
    board.root.evaluate(MONKEY)
    board.press("Back")  # which also holds the bot and auto-play still
    board.press("Log")
    board.press("Rules")  # by the time that this has opened, every earlier click has been heard
    expect(board.part("log")).to_have_count(1)
    expect(board.control("Diagonal moves")).to_be_visible()
    page.python("board.match.save('monkey.json')")
    match = tp.Match.load(page.path.with_name("monkey.json"))
    assert match.last_step > 20
    board.at_step(match.step, match.last_step)
    expect(board.part("unseen")).to_contain_text(str(match.state))
    for name in ("diagonal", "cross_opponent", "land_on_own", "bounce"):
        label = match.rules.declared_options[name].label
        expect(board.control(label)).to_be_checked(checked=getattr(match.rules, name))

    # The canvas was patched a thousand times. A reloaded page paints it whole.
    patched = board.pixels()
    page.reload()
    board = page.board()
    board.expect_colour("a1", palette.WOOD, offset=(-48, 0))
    assert (abs(board.pixels() - patched) > 40).mean() < 0.0001


def test_a_students_own_games_are_played_by_buttons_keys_and_clicks(browser, server):
    name = server.write_notebook(
        (Path(__file__).parent.parent / "ideas.py").read_text(encoding="utf-8"),
        "tp.play(Pig(goal=10), dice=[4, 1, 5, 6], names=['Ana'])",
        "tp.play(Noughts(), [None, 'perfect'])",
        "tp.play(ThreeDice())",
    )
    with server.page(browser, **PHONE) as page:
        page.goto(f"{server.base}/voila/render/{name}?{server.token}")
        pig, noughts, three = (Widget(page.locator(".tp-root").nth(n)) for n in range(3))
        pig.press("Roll")
        expect(pig.news).to_have_text("Ana rolled 4. Pot: 0 → 4.")
        expect(pig.button("roll")).to_be_focused()
        page.keyboard.press("Enter")
        expect(pig.news).to_have_text("Ana rolled 1. Pot: 4 → 0.")
        expect(pig.button("Roll")).to_be_focused()
        page.keyboard.press("Enter")
        pig.press("Review")
        expect(pig.root).to_contain_text("The chances are exact")
        pig.press("roll")
        expect(pig.status).to_have_text("Blue wins.")

        noughts.part("board").tap()  # in the middle
        expect(noughts.news).to_contain_text("Blue chose")
        expect(noughts.part("unseen")).to_contain_text("Red's claimed: b2")
        expect(noughts.control("Real dice")).to_be_hidden()

        three.switch_on("Real dice")
        for face, said in (("6", "shows 6"), ("2", "6 and 2 so far"), ("3", "rolled 2, 3 and 6")):
            three.press(face)
            expect(three.status).to_contain_text(said)
        assert page.evaluate(SIDEWAYS) == []

        page.reload()
        expect(pig.status).to_have_text("Blue wins.", timeout=PATIENCE)


@pytest.mark.slow
def test_a_picture_has_as_many_pixels_as_the_screen_can_show(browser, server):
    name = server.write_notebook("import tokenplay as tp", "tp.play(tp.Blocking())")
    for density, width in ((2, "960"), (1, "480")):
        with server.page(browser, device_scale_factor=density) as page:
            page.goto(f"{server.base}/voila/render/{name}?{server.token}")
            board = Widget(page.locator(".tp-root"))
            board.press("Roll")
            board.at_step(1)
            expect(board.canvas()).to_have_attribute("width", width)
            board.switch_on("Present")
            expect(board.canvas()).to_have_attribute("width", "960")
            board.expect_colour("h8", palette.SEATS[1].colour, offset=(-11, 0))
