"""Drives a real Jupyter server in Chromium, for the browser tests and the benchmark."""

import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import nbformat
import numpy as np
import psutil
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tokenplay.display.shapes import WIDTH
from tokenplay.games.blocking.picture import Checkerboard
from tokenplay.games.blocking.squares import Square
from tokenplay.games.collectors.spiral import spiral
from tokenplay.widgets.board.menu import UNDER_MORE as DRAWERS
from tokenplay.widgets.failures import BUG

PATIENCE = 60_000  # milliseconds
expect.set_options(timeout=20_000)

COMMAND = (sys.executable, "-m", "tokenplay")
# So that a test can tell when a notebook is ready, and read its outputs.
EXPOSED = ["--LabApp.expose_app_in_browser=True", "--JupyterNotebookApp.expose_app_in_browser=True"]
LAB_FLAGS = [
    "--no-browser",
    *EXPOSED,
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]

SCHOOL = "school.test"  # another name for this machine, which looks like a shared server's

OUR_SCRIPTS = r"blob:|/voila/render/"  # in an error's stack
SWALLOWED = re.compile("A bug in tokenplay|Something went wrong|Error displaying widget|Traceback")

# A cell after which a slow bot waits for an hour, so that its turn outlasts whatever a test does.
SLOW_BOTS_WAIT = "from tokenplay.widgets.board.settings import PACES; PACES['slow'] = 3600"

UNDER_MORE = {"New game", "Real dice", "Present", "First", "Last", "Auto-play", "Pause", *DRAWERS}

LAPTOP = {"viewport": {"width": 1360, "height": 1000}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# The elements that a reader would have to scroll sideways.
SIDEWAYS = """root => [...(root ?? document).querySelectorAll(".jp-Cell *")]
    .filter(e => /auto|scroll/.test(getComputedStyle(e).overflowX))
    .filter(e => e.clientWidth && e.scrollWidth > e.clientWidth + 2)
    .map(e => e.className + ": " + e.innerText.slice(0, 60))"""

# The boxes and menus on which an iPhone would zoom in.
SMALL_INPUTS = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter(e => !e.matches("[type=checkbox], [type=radio], [type=file]"))
    .filter(e => parseFloat(getComputedStyle(e).fontSize) < 16)
    .map(e => e.labels[0]?.textContent ?? e.outerHTML)"""


def find_chromium(playwright):
    named = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    for candidate in (*named, playwright.chromium.executable_path):
        if candidate and (path := shutil.which(candidate)):
            return path
    return None


def launch(playwright, program=None):
    no_internet = (
        f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"
    )
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server", no_internet]
    program = program or find_chromium(playwright)
    return playwright.chromium.launch(executable_path=program, args=flags)


def wait_until(condition, seconds=PATIENCE / 1000):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


def violations(page):
    """What axe-core finds wrong with the page as it is now."""
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]


def violations_in_every_step(page):
    """One look at all the steps together is much quicker than one look at each."""
    every_step = ".tp-column-of-cells [cell-index] { display: block !important; }"
    sheet = page.add_style_tag(content=every_step)
    found = violations(page)
    sheet.evaluate("sheet => sheet.remove()")
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def watched_page(browser, port, log, **screen):
    """A fresh browser with no internet. Asking for it fails, as does an error in our script."""
    context = browser.new_context(**LAPTOP | screen)
    context.set_default_timeout(PATIENCE)
    faults, log_so_far = [], len(log.read_text())

    def note_request(request):
        if re.match(rf"https?://(?!(localhost|{SCHOOL}):{port}/)", request.url):
            faults.append(request.url)

    def note_error(failure):
        if re.search(OUR_SCRIPTS, failure.error.stack or ""):
            faults.append(failure.error.stack)

    context.on("request", note_request)
    context.on("weberror", note_error)
    try:
        yield (page := context.new_page())
        assert not faults, faults
        assert BUG not in (logged := log.read_text()[log_so_far:]), logged
        assert not (said := page.get_by_text(SWALLOWED).all_text_contents()), said
    finally:
        context.close()


class Server:
    """The `tokenplay` command, running in a scratch folder with settings of its own."""

    def __init__(self, home, flags=LAB_FLAGS, command=COMMAND, port=None, autosave=120):
        self.folder, self.log = Path(home) / "work", Path(home) / "server.log"
        self.port = port or free_port()
        places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        environment = os.environ | {name: str(Path(home) / name) for name in places}
        environment.pop("TQDM_DISABLE", None)
        settings = Path(environment["JUPYTER_CONFIG_DIR"]) / "lab/user-settings/@jupyterlab"
        for name, values in {
            "apputils-extension/notification": {"fetchNews": "false"},
            "docmanager-extension/plugin": {"autosaveInterval": autosave},
        }.items():
            (settings / name).parent.mkdir(parents=True, exist_ok=True)
            (settings / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, str(self.folder), "--port", str(self.port), *flags],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.printed_address = wait_until(self._printed_address)
        parts = urlsplit(self.printed_address)
        self.origin, self.token = f"http://{parts.netloc}", parts.query
        self.base = self.origin + re.split(r"/(?:voila|lab|tree)\b", parts.path)[0]

    def _printed_address(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"http://localhost:\d+\S*token=\w+", self.log.read_text())
        return found and found[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(8)
        except subprocess.TimeoutExpired:  # Jupyter's own worker thread can outlive its shutdown
            self.kill()

    def _ask(self, path, method="GET"):
        headers = {"Authorization": self.token.replace("=", " ")}
        with urlopen(Request(f"{self.base}/{path}", headers=headers, method=method)) as reply:
            return reply.read()

    def kernels(self):
        return json.loads(self._ask("api/kernels"))

    def kernel_processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill_kernels(self):
        """As when memory runs out."""
        for process in self.kernel_processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def kill(self):
        """As Binder does, with no word to the page."""
        self.process.send_signal(signal.SIGSTOP)
        self.kill_kernels()
        self.process.kill()
        self.process.wait()

    def megabytes(self):
        total = 0
        for process in (psutil.Process(self.process.pid), *self.kernel_processes()):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    @contextmanager
    def page(self, browser, **screen):
        try:
            with watched_page(browser, self.port, self.log, **screen) as page:
                yield page
        finally:
            for kernel in self.kernels() if self.process.poll() is None else []:
                with suppress(HTTPError):  # a page may have just ended its own
                    self._ask(f"api/kernels/{kernel['id']}", "DELETE")

    @contextmanager
    def notebook(self, browser, *cells, name=None, app="notebook", **screen):
        """Open a notebook, given by its name or its cells, and run it."""
        name = name or self.write_notebook("import tokenplay as tp", *cells)
        route = f"lab/workspaces/{secrets.token_hex(4)}/tree" if app == "lab" else "notebooks"
        with self.page(browser, **screen) as page:
            page.goto(f"{self.base}/{route}/{name}?{self.token}")
            opened = Notebook(page, self.folder / name)
            opened.run_all()
            yield opened

    def write_notebook(self, *cells):
        name = f"Untitled{secrets.randbelow(10**9)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook.metadata.kernelspec = kernel
        nbformat.write(notebook, self.folder / name)
        return name


class Notebook:
    PANEL = "(window.jupyterapp?.shell.currentWidget)"

    def __init__(self, page, path=None):
        self.page, self.path = page, path

    def choose(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    def wait_for_kernel(self):
        kernel = f"{self.PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(
            f"{kernel}?.connectionStatus == 'connected' && {kernel}.status == 'idle'"
        )
        self.page.evaluate("jupyterapp.restored")

    def wait_until_saved(self, text):
        wait_until(lambda: text in self.path.read_text())

    def save_once_it_has(self, text):
        """A board's still picture reaches the notebook a moment after its move."""
        wait_until(lambda: text in str(self.outputs()))
        self.choose("File", "Save Notebook")
        self.wait_until_saved(text)

    def reload(self):
        self.page.once("dialog", lambda dialog: dialog.accept())
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self):
        self.choose("Kernel", "Restart Kernel…")
        with self.page.expect_response("**/restart*"):
            self.page.get_by_role("button", name="Confirm Kernel Restart").click()

    def run_all(self):
        self.wait_for_kernel()
        self.choose("Run", "Run All Cells")
        self.page.wait_for_function(
            f"""{self.PANEL}.content.model.toJSON().cells
                .findLast(cell => cell.cell_type == "code").execution_count"""
        )
        # Jupyter also scrolls to the last cell and gives it the focus. In a long notebook that may
        # come after the run, and would undo a click or a scroll. No public name says when it ends.
        cells = f"{self.PANEL}.content"
        self.page.wait_for_function(
            f"{cells}._isScrolling === null && {cells}._scrollToItem === null"
        )

    def start_cell(self, number):
        editor = self.page.locator(".jp-CodeCell .cm-content").nth(number)
        editor.click()
        expect(editor).to_be_focused()
        self.page.keyboard.press("Control+Enter")

    def run_cell(self, number):
        """Run it to its end, so that its earlier outputs can't be mistaken for the new ones."""
        count = f"""{self.PANEL}.content.model.toJSON().cells
            .filter(cell => cell.cell_type == "code")[{number}].execution_count"""
        before = self.page.evaluate(count)
        self.start_cell(number)
        self.page.wait_for_function(f"before => ![null, before].includes({count})", arg=before)

    def wait_until_clicks_have_arrived(self):
        """A kernel takes messages in order, and a subshell answers even while a cell is running."""
        self.page.evaluate(
            f"""async () => {{
                const {{kernel}} = {self.PANEL}.sessionContext.session;
                const {{content}} = await kernel.requestCreateSubshell({{}}).done;
                kernel.subshellId = content.subshell_id;
                const reply = kernel.requestKernelInfo();
                kernel.subshellId = null;
                await reply;
            }}"""
        )

    def python(self, code):
        """What some code prints when the notebook's kernel runs it."""
        printed = self.page.evaluate(
            f"""async code => {{
                const future = {self.PANEL}.sessionContext.session.kernel.requestExecute({{code}});
                let printed = "";
                future.onIOPub = ({{content}}) => printed += content.text ?? content.evalue ?? "";
                await future.done;
                return printed;
            }}""",
            code,
        )
        return printed.strip()

    def outputs(self):
        cells = self.page.evaluate(f"{self.PANEL}.content.model.toJSON().cells")
        return [output for cell in cells for output in cell.get("outputs", [])]

    def board(self, number=0):
        return Widget(self.page.locator(".tp-root").nth(number))


class Widget:
    """A board or a lab, as a person sees it."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        # It appears a moment before its script, without which a click on a picture does nothing.
        expect(root).to_have_attribute("data-is-wired", "true", timeout=PATIENCE)
        expect(root).to_be_visible()
        self.status, self.news = self.part("status"), self.part("news")
        self.message, self.timeline = root.locator(".tp-message:visible"), self.part("timeline")

    def part(self, name):
        return self.root.locator(f".tp-{name}").first

    def button(self, label):
        return self.root.get_by_role("button", name=label, exact=True).first

    def reach(self, label):
        """Open More, if that is where this control is."""
        more = self.root.locator(":scope > .tp-game .tp-more")
        if label in UNDER_MORE and more.count() and not self.part("menu").is_visible():
            more.click()
            expect(self.part("menu")).to_be_visible()

    def press(self, label):
        self.reach(label)
        self.button(label).click()
        if label in (*DRAWERS, "New game"):
            expect(self.part("menu")).to_be_hidden()

    def switch_on(self, label):
        """One of the switches under More, which then closes."""
        self.control(label).click()
        expect(self.part("menu")).to_be_hidden()

    def bring_back(self, words):
        self.press("Earlier games")
        self.root.get_by_role("button", name=words).click()

    def control(self, label):
        self.reach(label)
        return self.root.get_by_label(label, exact=True).first

    def _point(self, place, size):
        if isinstance(place, int):
            return spiral(size or 48).centre(place)
        return Checkerboard(size or 8).centre(Square(place))

    def position(self, place, size=None):
        x, y = self._point(place, size)
        scale = self.part("board").bounding_box()["width"] / WIDTH
        return {"x": x * scale, "y": y * scale}

    def click(self, place, size=None, **how):
        """Click a square or a space. `size` is the board's size, or the track's length."""
        self.part("board").click(position=self.position(place, size), **how)

    def click_dice(self):
        self.part("table").click(position={"x": 40, "y": 40})

    def at_step(self, step, last=None):
        expect(self.timeline).to_contain_text(f"Step {step} of {step if last is None else last}")

    def step(self):
        return int(re.search(r"Step (\d+)", self.timeline.inner_text())[1])

    def wait_for_more_steps(self, steps):
        """For a board that moves by itself, on which any one step may go by unseen."""
        goal = self.step() + steps
        wait_until(lambda: self.step() >= goal)

    def expect_colour(self, place, colour, size=None, offset=(0, 0)):
        """Wait for the canvas's own pixel at a place to have a colour."""
        x, y = (a + b for a, b in zip(self._point(place, size), offset, strict=True))
        self.page.wait_for_function(
            """([canvas, x, y, colour]) => {
                const [context, size] = [canvas.getContext("2d"), canvas.width];
                const pixel = context.getImageData(x * size, y * size, 1, 1).data;
                return pixel[3] && colour.every((value, n) => Math.abs(value - pixel[n]) < 3);
            }""",
            arg=[
                self.canvas().element_handle(),
                x / WIDTH,
                y / WIDTH,
                list(bytes.fromhex(colour[1:])),
            ],
            timeout=20_000,
        )

    def pixels(self):
        address = self.canvas().evaluate("canvas => canvas.toDataURL()")
        return np.asarray(Image.open(BytesIO(b64decode(address.split(",")[1]))).convert("RGB"), int)

    def canvas(self, name="board"):
        return self.part(name).locator("canvas")
