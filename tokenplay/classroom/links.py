"""Links that open a teacher's repository or site for a class, and a QR code for the projector."""

import re
from io import BytesIO
from urllib.parse import quote, urlencode

from tokenplay.classroom.addresses import is_commit, read_repository, web_address
from tokenplay.display.text import brief, listed
from tokenplay.refusals import Refusal

BINDER, FIRST_NOTEBOOK = "https://mybinder.org", "notebooks/start.ipynb"
# mybinder.org sends each visitor on to one of these. They are named in the config folder of its
# repository, jupyterhub/mybinder.org-deploy.
BINDER_HOSTS = ("2i2c", "bids", "gesis")
ON_ANY_HOST = (
    "Binder may send a student to another of its hosts next time, where the browser has none of "
    "their work. Have them download it, or choose one host."
)
ON_ONE_HOST = (
    "This link keeps the class on one of Binder's hosts, so their work is there next time. But it "
    "fails if that host is full, down or retired. Try it before each class, and have students "
    "download their work."
)


def links(
    repository: str,
    branch: str | None,
    notebook: str,
    hub: str | None,
    in_lab: bool = False,
    binder_host: str | None = None,
) -> dict[str, str]:
    notebook = _notebook_path(notebook)
    host, path, branch = read_repository(repository, (branch or "").strip() or None, notebook)
    source = f"git/{quote(f'{host}/{path}', safe='')}"
    if host == "https://github.com":
        source = f"gh/{quote(path)}"
    elif host == "https://gitlab.com":
        source = f"gl/{quote(path, safe='')}"
    opens = urlencode({"urlpath": f"{'lab/tree' if in_lab else 'voila/render'}/{quote(notebook)}"})
    binder = f"{_binder_at(binder_host)}/v2/{source}/{quote(branch or 'HEAD', safe='')}?{opens}"
    found = {
        "Binder link": binder,
        "Binder badge": f"[![Binder]({BINDER}/badge_logo.svg)]({binder})",
    }
    if hub:
        if branch and is_commit(branch):
            raise Refusal(
                f"{branch} is a commit, and a hub's nbgitpuller needs a branch or a tag. Name one "
                "with --branch."
            )
        hub_address = web_address(hub, "JupyterHub's address")
        prefix = re.sub(r"/(hub|user)(/.*)?$", "", hub_address.path).rstrip("/")
        opened = quote(f"lab/tree/{path.split('/')[-1]}/{notebook}")
        query = {"repo": f"{host}/{path}", "urlpath": opened}
        if branch and branch != "HEAD":
            query["branch"] = branch
        start = f"{hub_address.scheme}://{hub_address.netloc}{prefix}"
        found["nbgitpuller link"] = f"{start}/hub/user-redirect/git-pull?{urlencode(query)}"
    return found


def _binder_at(host: str | None) -> str:
    """Binder's hosts come and go, so an address will do as well as a name that we know."""
    if not host:
        return BINDER
    if (name := host.strip().lower()) in BINDER_HOSTS:
        return f"https://{name}.mybinder.org"
    if "." not in name:
        raise Refusal(
            f"Binder has no host {brief(host)} that we know of. Give {listed(BINDER_HOSTS, 'or')}, "
            "or a host's address."
        )
    address = web_address(host, "Binder host's address")
    # A running session is at hub.NAME.mybinder.org, but links go to NAME.mybinder.org.
    if session := re.fullmatch(r"hub\.(.+\.mybinder\.org)", address.netloc):
        return f"https://{session[1]}"
    prefix = re.sub(r"/v2/.*", "", address.path).rstrip("/")
    return f"{address.scheme}://{address.netloc}{prefix}"


def advice_on(found: dict[str, str]) -> list[str]:
    """What the choice of a Binder host costs. A class with a hub or a site has no need of it."""
    if "Binder link" not in found or "nbgitpuller link" in found:
        return []
    return [ON_ANY_HOST if found["Binder link"].startswith(f"{BINDER}/") else ON_ONE_HOST]


def site_links(address: str, notebook: str) -> dict[str, str]:
    """The link to a notebook on a static site, given the address of any of the site's pages."""
    site = web_address(address, "site's address")
    folder = re.sub(r"(/(pages|notebooks|tree))?/index\.html$|/+$", "", site.path)
    home = f"{site.scheme}://{site.netloc}{folder}/"
    if (notebook := _notebook_path(notebook)) == FIRST_NOTEBOOK:
        return {"Site link": home}
    opens = urlencode({"path": notebook.removeprefix("notebooks/")})
    return {"Site link": f"{home}pages/index.html?{opens}"}


def _notebook_path(given: str) -> str:
    parts = [part for part in re.split(r"[\\/]", given.strip()) if part not in ("", ".")]
    if not parts or ".." in parts or parts[0].endswith(":"):
        raise Refusal(
            f"{brief(given)} is not a notebook's place in the repository, such as {FIRST_NOTEBOOK}."
        )
    return "/".join(parts)


def qr_code(found: dict[str, str], kind: str = "svg") -> bytes:
    """A QR code of the last link, which is the hub's if there is one."""
    import segno  # only a teacher needs it

    link, file = [link for name, link in found.items() if "link" in name][-1], BytesIO()
    try:
        segno.make_qr(link).save(file, kind, scale=12, light="white")
    except segno.DataOverflowError:
        raise Refusal("That link is too long for a QR code.") from None
    return file.getvalue()
