"""Finds the repository and the branch in an address, however it was copied."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from socket import inet_aton
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from tokenplay.display.text import brief, listed
from tokenplay.refusals import Refusal

_SAME_AS = {
    "www.github.com": "github.com",
    "ssh.github.com": "github.com",
    "altssh.gitlab.com": "gitlab.com",
}
# On these sites a repository's path is an owner and a name. Other sites may have nested groups.
_OWNER_AND_NAME = ("github.com", "codeberg.org", "bitbucket.org")
_BEFORE_A_BRANCH = re.compile(
    r"(src/(branch|tag|commit)|releases/tag|tree|blob|src|commits?|branch|tags)/"
)
# Git can't have both "main" and "main/anything", so these are taken to be a branch's whole name.
_USUAL_BRANCHES = ("main", "master", "HEAD")


def web_address(text: str, what: str) -> SplitResult:
    # The port of an ssh address is not the web's, so it is dropped.
    text = re.sub(r"^ssh://(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]", r"https://\1/", text.strip())
    text = re.sub(r"^git@([^:/]+):(?:\d+/(?=.+/))?", r"https://\1/", text)
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        parts = urlsplit("")
    if parts.username or parts.password:
        raise Refusal(
            f"The {what} has a user name or password in it. Remove that: links are public."
        )
    if parts.hostname and _means_this_computer(parts.hostname):
        raise Refusal(
            f"Only this computer can reach {parts.hostname}. Give the {what} on the web, or on "
            "your school's network."
        )
    is_host = re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?", parts.netloc)
    if parts.scheme not in ("http", "https") or not is_host or " " in parts.path:
        raise Refusal(
            f"Can't read {brief(text)} as the {what}. Copy it from your browser's address bar."
        )
    return parts._replace(netloc=parts.netloc.lower())


def _means_this_computer(host: str) -> bool:
    """Whether every device takes this host to be itself, so that a link to it can't be shared."""
    host = host.rstrip(".")
    if host == "localhost.localdomain" or host.rpartition(".")[2] == "localhost":
        return True
    with suppress(OSError, ValueError):  # It is a name, and not a number.
        # Like a browser, inet_aton also reads short forms such as 127.1.
        number = IPv6Address(host) if ":" in host else IPv4Address(inet_aton(host))
        return number.is_loopback or number.is_unspecified
    return False


def is_commit(name: str) -> bool:
    """Whether a name is a commit's hash. A short run of digits alone is likelier to be a date."""
    return bool(re.fullmatch(r"[0-9a-f]{7,40}", name)) and (len(name) == 40 or not name.isdigit())


def read_repository(text: str, branch: str | None, notebook: str) -> tuple[str, str, str | None]:
    """The scheme with the host, the repository's path, and the branch unless it is the default."""
    address = web_address(text, "repository's address")
    site = _SAME_AS.get(address.netloc, address.netloc)
    host = f"{'https' if site in (*_OWNER_AND_NAME, 'gitlab.com') else address.scheme}://{site}"
    path, browsed = _split(site, [part for part in address.path.split("/") if part])
    if "/" not in path:
        raise Refusal(f"The address needs an owner and a repository: {host}/OWNER/REPOSITORY.")
    if site == "bitbucket.org":
        branch = branch or parse_qs(address.query).get("at", [""])[0].removeprefix("refs/heads/")
    if not branch and (marker := _BEFORE_A_BRANCH.match(browsed)):
        parts = [unquote(part) for part in browsed[marker.end() :].split("/")]
        branch = _branch(parts, marker[1] == "blob", address.fragment, notebook)
    return host, path, branch or None


def _split(site: str, parts: list[str]) -> tuple[str, str]:
    """The repository's path, and what was being looked at in it."""
    end = 2
    if "-" in parts[2:]:
        end = parts.index("-", 2)
    elif site not in _OWNER_AND_NAME:
        is_marker = (_BEFORE_A_BRANCH.match("/".join(parts[n:])) for n in range(2, len(parts)))
        end = next((n for n, found in enumerate(is_marker, 2) if found), len(parts))
    path = unquote("/".join(parts[:end])).removesuffix(".git")
    return path, "/".join(parts[end:]).removeprefix("-/")


def _branch(parts: list[str], is_a_file: bool, fragment: str, notebook: str) -> str:
    """The branch at the start of a path. Its name may have slashes, so its end can be unclear."""
    if parts[0] in _USUAL_BRANCHES or re.fullmatch(r"[0-9a-f]{40}", parts[0]):
        return parts[0]
    if (whole := "/".join(parts)).endswith(f"/{notebook}"):
        return whole.removesuffix(f"/{notebook}")
    folders = parts[:-1] if is_a_file else parts
    names = ["/".join(folders[: end + 1]) for end in range(len(folders))]
    if fragment and fragment != "readme" and not is_a_file:
        names.append(f"{whole}#{unquote(fragment)}")
    if len(names) == 1:
        return names[0]
    could_be = f" It could be {listed(map(repr, names), 'or')}." if names else ""
    raise Refusal(
        f"The address doesn't show which branch you mean.{could_be} Name it with --branch."
    )
