"""The `tokenplay-links` command: links that open a teacher's own repository for a class."""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from urllib.parse import quote, urlencode, urlsplit

BINDER = "https://mybinder.org"


def web_address(text: str, what: str) -> tuple[str, str]:
    """The scheme with the host, and the path, however the address was copied."""
    text = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", text.strip())
    parts = urlsplit(text if "://" in text else f"https://{text}")
    if parts.username or parts.password:
        raise ValueError(
            f"The {what} has a user name or password in it. Remove that: links are public."
        )
    is_host = re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?", parts.netloc)
    if parts.scheme not in ("http", "https") or not is_host or " " in parts.path:
        raise ValueError(
            f"Can't read {text!r} as the {what}. Copy it from your browser's address bar."
        )
    return f"{parts.scheme}://{parts.netloc.lower()}", parts.path.strip("/")


def links(
    repository: str, branch: str | None, notebook: str, hub: str | None, in_lab: bool
) -> dict[str, str]:
    host, path = web_address(repository, "repository's address")
    path, *browsed = re.split(r"/(?:-/)?(?:tree|blob)/", path, maxsplit=1)
    path = path.removesuffix(".git")
    if "/" not in path:
        raise ValueError(f"The address needs an owner and a repository: {host}/OWNER/REPOSITORY.")
    branch = branch or (browsed[0].split("/")[0] if browsed else None)
    source = f"git/{quote(f'{host}/{path}', safe='')}"
    if host.endswith(("//github.com", "//www.github.com")):
        path = "/".join(path.split("/")[:2])
        source = f"gh/{path}"
    elif host.endswith("//gitlab.com"):
        source = f"gl/{quote(path, safe='')}"
    opens = urlencode({"urlpath": f"{'lab/tree' if in_lab else 'voila/render'}/{notebook}"})
    binder = f"{BINDER}/v2/{source}/{quote(branch or 'HEAD', safe='')}?{opens}"
    found = {
        "Binder link": binder,
        "Binder badge": f"[![Binder]({BINDER}/badge_logo.svg)]({binder})",
    }
    if hub:
        hub_host, hub_path = web_address(hub, "JupyterHub's address")
        prefix = re.sub(r"/(hub|user)(/.*)?$", "", f"/{hub_path}").rstrip("/")
        query = {"repo": f"{host}/{path}", "urlpath": f"lab/tree/{path.split('/')[-1]}/{notebook}"}
        query |= {"branch": branch} if branch else {}
        found["nbgitpuller link"] = (
            f"{hub_host}{prefix}/hub/user-redirect/git-pull?{urlencode(query)}"
        )
    return found


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(
        "tokenplay-links", description="Make links that open your copy for a class."
    )
    parser.add_argument("repository", help="the address of your public repository")
    parser.add_argument(
        "--branch", help="a branch or tag (by default, the repository's own default)"
    )
    parser.add_argument("--notebook", default="notebooks/start.ipynb", help="the notebook to open")
    parser.add_argument("--hub", help="the address of your school's JupyterHub")
    parser.add_argument("--lab", action="store_true", help="start Binder in JupyterLab")
    given = parser.parse_args(arguments)
    try:
        found = links(given.repository, given.branch, given.notebook, given.hub, given.lab)
    except ValueError as error:
        sys.exit(str(error))
    print("\n\n".join(f"{name}:\n{link}" for name, link in found.items()))
