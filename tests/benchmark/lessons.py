"""What a seat costs: each untouched lesson's time and memory, in JupyterLab on one core (Linux)."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.jupyter import Server, launch
from tests.lesson_copies import LESSONS


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1000


def run_on_one_core(server, browser, name):
    """Seconds to open and run a notebook, the peak memory of server and kernel, and errors."""
    os.sched_setaffinity(server.process.pid, {min(os.sched_getaffinity(0))})  # kernels inherit it
    began = perf_counter()
    with server.notebook(browser, name=name, app="lab") as notebook:
        seconds = perf_counter() - began
        kernel = notebook.python("import os; print(os.getpid())")
        errors = [output for output in notebook.outputs() if output["output_type"] == "error"]
        return seconds, peak_megabytes(server.process.pid) + peak_megabytes(kernel), errors


def rows():
    with sync_playwright() as playwright, TemporaryDirectory() as home, Server(home) as server:
        browser = launch(playwright)
        for name in LESSONS:
            seconds, megabytes, errors = run_on_one_core(server, browser, name)
            met = seconds < 60 and megabytes < 1000 and not errors
            yield f"Run All in `{name}`", f"{seconds:.0f} s, {megabytes:.0f} MB", "60 s, 1 GB", met
