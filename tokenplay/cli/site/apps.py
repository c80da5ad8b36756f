"""JupyterLite's notebook view, and a copy of it that shows a notebook as a page."""

import json
import shutil
import sys
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tokenplay.cli import frame
from tokenplay.cli.outline import cells_of_a_page
from tokenplay.cli.site import downloads, runtime
from tokenplay.display.look import in_our_look
from tokenplay.lessons.catalogue import LESSONS
from tokenplay.widgets.joining import joined
from tokenplay.widgets.notebooks import GLOSSARY_PAGE, HOME, TEACHER
from tokenplay.widgets.scripts import NOTICE

HERE = Path(__file__).parent
CONFIG, SETTINGS = "jupyter-lite.json", "jupyter-config-data"
KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
BUSY_ICON = "@jupyter-notebook/notebook-extension:tab-icon"  # JupyterLite lacks its pictures
SERVICE_WORKER = "@jupyterlite/application-extension:service-worker-manager"


def build(scratch: Path, site: Path, wheels: Iterable[Path]) -> None:
    """Build JupyterLite with the notebooks in `scratch/files`, and only the pinned extensions."""
    extensions = [str(each) for each in wheels if runtime.name_of(each.name) in runtime.EXTENSIONS]
    options = {
        "apps": ["notebooks", "tree"],
        "federated_extensions": extensions,
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "disable_addons": [
            f"jupyterlite-pyodide-kernel-{each}" for each in ("piplite", "pyodide", "pyodide-lock")
        ],
        "output_dir": str(site),
    }
    (scratch / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    downloads.run(
        "running JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=scratch
    )


def adapt(site: Path, kernel: dict[str, Any], notebooks: Mapping[str, Any]) -> None:
    overrides = {
        "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
        "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
        # By default Tab gives up after a second, and a slow device's first answer takes longer.
        "@jupyterlab/completer-extension:manager": {"providerTimeout": 30_000},
    }
    _configure(
        site,
        disabledExtensions=[BUSY_ICON],
        exposeAppInBrowser=True,  # for our scripts
        litePluginSettings={KERNEL_PLUGIN: kernel},
        settingsOverrides=overrides,
        tokenplayNotebooks=list(notebooks),
    )
    shutil.copytree(site / "notebooks", site / "pages")
    # A page is always the notebook as it was published. It saves none, and so needs no drive.
    memory = ["memoryStorageDriver"]
    _configure(
        site / "pages",
        enableMemoryStorage=True,
        contentsStorageDrivers=memory,
        settingsStorageDrivers=memory,
        workspacesStorageDrivers=memory,
        disabledExtensions=[SERVICE_WORKER],
    )
    links = (f'<a href="?path={each.notebook}">Lesson {each.number}</a>' for each in LESSONS)
    frames = "".join(_frame_for(path, notebooks[path]) for path in notebooks)
    frames += _frame_for("", {"cells": [], "metadata": {}})  # for a notebook that has no page
    markup = (HERE / "site_page.html").read_text(encoding="utf-8")
    markup = markup.format(frames=frames, lessons=" ".join(links))
    sheets = frame.style(HERE / "site_page.css")
    _extend(site / "pages", f"<style>{sheets}</style>{markup}", HERE / "site_page.js")
    notice = in_our_look(NOTICE)  # It is needed before any kernel has sent it.
    _extend(site / "notebooks", f"<style>{notice}</style>", HERE / "site_notebook.js")
    shutil.copy(HERE / "index.html", site)
    (site / ".nojekyll").touch()  # or GitHub Pages would leave out names that begin with "_"


def _frame_for(path: str, notebook: Any) -> str:
    """One web page serves every notebook, so it holds every frame, and its script picks one."""
    teachers_home = f"{TEACHER}/{HOME}"
    home = teachers_home if path.startswith(f"{TEACHER}/") and path != teachers_home else HOME
    links = frame.Links(
        home=f"?{urlencode({'path': home})}",
        notebook=f"../notebooks/index.html?{urlencode({'path': path or HOME})}",
        glossary=f"?path={GLOSSARY_PAGE}",
    )
    title = str(notebook["metadata"].get("title", path))
    inside = frame.frame(cells_of_a_page(notebook), title, links)
    return f'<template data-path="{escape(path)}">{inside}</template>'


def _configure(folder: Path, **settings: object) -> None:
    config = json.loads((folder / CONFIG).read_text(encoding="utf-8"))
    config[SETTINGS] |= settings
    (folder / CONFIG).write_text(json.dumps(config), encoding="utf-8")


def _extend(app: Path, markup: str, script: Path) -> None:
    page = (app / "index.html").read_text(encoding="utf-8")
    ours = f'{markup}<script type="module">{joined(script)}</script></body>'
    icon = '<link rel="icon" href="favicon.ico"></head>'  # The default is at the host's root.
    page = page.replace("</head>", icon, 1).replace("</body>", ours)
    (app / "index.html").write_text(page, encoding="utf-8")
