"""The `tokenplay` command: copy the notebooks to a working folder, and open them."""

import os
import sys
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from tokenplay.cli.copies import refresh
from tokenplay.engine.files import read_path
from tokenplay.refusals import Refusal
from tokenplay.widgets.notebooks import HOME, TEACHER, newest

FOLDER = "tokenplay-notebooks"
DEMONSTRATION = f"{TEACHER}/demonstration.ipynb"
_SWITCHES = ("--no-browser", "--allow-root", "--debug", "-y")  # Jupyter's flags that take no value


def read_arguments(arguments: Sequence[str]) -> tuple[Namespace, Path, list[str]]:
    """Split the arguments into our own flags, the folder, and the flags for Jupyter."""
    parser = ArgumentParser(
        "tokenplay",
        usage="tokenplay [FOLDER] [--lab] [--teacher] [--demo] [--copy-only] [Jupyter's own "
        "flags]\n       tokenplay --site FOLDER [--teacher] [--add NOTEBOOK ...]",
        description=f"Copy the notebooks to FOLDER (by default {FOLDER}) and open the home page. "
        "A notebook that has been edited is never overwritten.",
        allow_abbrev=False,
    )
    parser.add_argument("--lab", action="store_true", help="start in JupyterLab")
    parser.add_argument(
        "--teacher", action="store_true", help="add the teacher's page and the solutions"
    )
    parser.add_argument("--demo", action="store_true", help="start with the demonstration")
    parser.add_argument("--copy-only", action="store_true", help="copy the notebooks, and stop")
    parser.add_argument("--site", metavar="FOLDER", help="write a static site there, and stop")
    parser.add_argument(
        "--add",
        metavar="NOTEBOOK",
        nargs="+",
        action="extend",
        default=[],
        help="your own, for the site",
    )
    ours, rest = parser.parse_known_args(arguments)
    if ours.add and ours.site is None:
        parser.error("--add is for a site, so give --site FOLDER too")
    if ours.site is not None and (rest or not ours.site):
        parser.error("--site takes one folder, and then only --teacher and --add")
    for place, word in enumerate(rest):
        # In "--port 9000", the second word belongs to the flag before it.
        flag = rest[place - 1] if place else "="
        takes_value = flag.startswith("-") and "=" not in flag and flag not in _SWITCHES
        if not word.startswith("-") and not takes_value:
            return ours, read_path(rest.pop(place)), rest
    return ours, Path(FOLDER), rest


def prepare_the_console() -> None:
    """Print each line at once, and escape any letter that the console lacks, as on Windows."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)


def main(arguments: Sequence[str] | None = None) -> None:
    prepare_the_console()
    ours, folder, flags = read_arguments(sys.argv[1:] if arguments is None else arguments)
    if ours.site:
        _build_site(ours)
        return
    try:
        for news in refresh(folder, ours.teacher or ours.demo):
            print(news)
    except (OSError, Refusal) as error:
        sys.exit(
            f"Can't copy the notebooks to {folder}. {error}\nGive a folder that you can write to."
        )
    print(f"The notebooks are in {folder.resolve()}.")
    if ours.copy_only:
        return
    # The kernel is found as plain "python", which must be this environment's, activated or not.
    os.environ["PATH"] = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ.get("PATH", "")]
    )
    import voila  # noqa: F401
    from jupyterlab.labapp import LabApp

    # Importing Voilà turns these warnings on. Printed above the address, they look like faults.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")

    first = newest(folder / (DEMONSTRATION if ours.demo else HOME)).relative_to(folder)
    address = f"/{'lab/tree' if ours.lab else 'voila/render'}/{first.as_posix()}"
    server = LabApp.initialize_server(argv=_server_flags(folder, address, flags))
    # Jupyter logs several addresses as it starts, and one clear line takes their place.
    server.log.addFilter(lambda record: server.connect_url not in record.getMessage())
    advice = "Keep this window open. To stop, press Ctrl+C twice."
    server.io_loop.add_callback(print, f"\nOpen this address: {server.public_url}\n\n{advice}")
    server.start()


def _build_site(ours: Namespace) -> None:
    from tokenplay.cli.site.build import building

    added = list(map(read_path, ours.add))
    try:
        for news in building(read_path(ours.site), ours.teacher or ours.demo, added):
            print(news)
    except (OSError, Refusal) as error:
        sys.exit(f"Can't build a site in {ours.site}. {error}\nNothing there has changed.")


def _server_flags(folder: Path, address: str, flags: list[str]) -> list[str]:
    defaults = {
        f"--ServerApp.root_dir={folder.resolve()}": ("root_dir", "notebook-dir", "notebook_dir"),
        f"--LabApp.default_url={address}": ("default_url",),
        "--ServerApp.jpserver_extensions=tokenplay.cli.pages=True": ("jpserver_extensions",),
        # Without this, every kernel prints a warning about eavesdropping under the address.
        "--MappingKernelManager.transport_encryption=auto": ("transport",),
        "--ServerApp.log_level=ERROR": ("log_level", "log-level", "debug"),
        "--LabApp.log_level=ERROR": ("log_level", "log-level", "debug"),
    }
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        defaults["--allow-root"] = ("allow-root", "allow_root")
    # Jupyter refuses a setting that is given twice, so the user's own replaces ours.
    given = " ".join(flag.partition("=")[0] for flag in flags if flag.startswith("-"))
    return [flag for flag, names in defaults.items() if not any(n in given for n in names)] + flags
