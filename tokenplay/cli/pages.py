"""A Jupyter server extension: Voilà's pages, with our bar, no outside requests and no stray kernel.

Extensions load in alphabetical order, so this one's handler comes ahead of Voilà's own.
"""

import re
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join
from tornado.web import authenticated
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler
from voila.paths import collect_template_paths

from tokenplay.cli.page_kernels import PageKernels
from tokenplay.lessons.catalogue import HOME, newest
from tokenplay.widgets.joining import joined

TEMPLATE = Path(__file__).with_name("template")
NOTEBOOK_ONLY = "notebook-only"  # the tag for a cell that a page leaves out

_KERNEL_ID = re.compile(r'"kernelId": "([\w-]+)"')


class PageHandler(VoilaHandler):  # type: ignore[misc]
    def initialize(self, **settings: Any) -> None:
        self._kernels: PageKernels = settings.pop("kernels")
        self._has_left = False
        super().initialize(**settings)

    def on_connection_close(self) -> None:
        self._has_left = True

    @authenticated
    async def get(self, path: str) -> None:
        self.xsrf_token  # noqa: B018 (sets the cookie without which a page can't end its kernel)
        async with self._kernels.turn_to_start():
            if not self._has_left:
                await self._render(path)

    async def _render(self, path: str) -> None:
        kernel = None
        try:
            async for html in self.get_generator(path):
                kernel = kernel or next(iter(_KERNEL_ID.findall(html)), None)
                if not self._has_left:
                    self.write(html)
                    self.flush()
        finally:
            if kernel:
                await (self._kernels.end if self._has_left else self._kernels.watch)(kernel)


class LeavingHandler(APIHandler):
    """template/leaving.js is the other end."""

    def initialize(self, kernels: PageKernels) -> None:
        self._kernels = kernels

    @authenticated
    def post(self, kernel: str) -> None:
        self._kernels.give_up(kernel)


def _make_a_page(handler: PageHandler, notebook: Any, cwd: str) -> None:
    def address(app: str, path: PurePosixPath) -> str:
        return url_path_join(handler.base_url, app, url_escape(str(path)))

    path, root = PurePosixPath(handler.path_args[0]), Path(handler.contents_manager.root_dir)
    notebook.cells = [c for c in notebook.cells if NOTEBOOK_ONLY not in c.metadata.get("tags", [])]
    notebook.metadata.page = {  # for the template
        "home": address("voila/render", _nearest_home(root, path)),
        "notebook": address("notebooks", path),
        "script": joined(TEMPLATE / "page.js"),
        "leaving": joined(TEMPLATE / "leaving.js"),
        "style": "".join(
            each.read_text(encoding="utf-8") for each in sorted(TEMPLATE.glob("*.css"))
        ),
    }


def _nearest_home(root: Path, notebook: PurePosixPath) -> PurePosixPath:
    for folder in notebook.parents:
        if (root / folder / HOME).exists():
            return folder / newest(root / folder / HOME).name
    return notebook


def _without_a_cdn(page_config: dict[str, Any], **_: Any) -> dict[str, Any]:
    """With neither of these, Voilà uses the MathJax that it ships."""
    return page_config | {"fullMathjaxUrl": None, "mathjaxConfig": None}


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    kernels = {"kernels": PageKernels(server.kernel_manager)}
    settings = kernels | {
        "config": server.config,
        "template_paths": [str(TEMPLATE), *collect_template_paths(["voila", "nbconvert"], "lab")],
        "voila_configuration": VoilaConfiguration(
            parent=server,
            prelaunch_hook=_make_a_page,
            page_config_hook=_without_a_cdn,
            show_tracebacks=True,  # to the template, which shows an error's message alone
        ),
    }
    routes = [
        (url_path_join(server.base_url, "voila/render/(.*)"), PageHandler, settings),
        (url_path_join(server.base_url, "tokenplay/shutdown/(.*)"), LeavingHandler, kernels),
    ]
    server.web_app.add_handlers(".*$", routes)
