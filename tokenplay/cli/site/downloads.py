"""Fetches what the site is made of, with the user's own pip and npm, and checks it all."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tokenplay.refusals import Refusal

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
BROWSER = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]
WHEELS = Path(__file__).with_name("wheels.txt")
NUMPY = Path(__file__).with_name("numpy.txt")
PINNED_NUMPY = "numpy==2.6.0rc1"  # NUMPY has its hash.
LATER_NUMPY = "numpy>2.6.0rc1,<2.7"  # the releases that the pinned candidate leads to


def run(doing: str, *command: object, folder: Path) -> None:
    done = subprocess.run(
        list(map(str, command)), cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).strip().splitlines()[-6:])
        raise Refusal(f"Something went wrong while {doing}:\n{said}")


def _pip_download(what: str, *wanted: object, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    pip = sys.executable, "-m", "pip", "download", "--no-deps"
    run(f"downloading {what}", *pip, *BROWSER, *wanted, folder=folder)


def wheels(folder: Path) -> None:
    _pip_download("Python's packages", "--require-hashes", "-r", WHEELS, folder=folder)


def numpy(folder: Path) -> Iterator[str]:
    """Download the pinned release candidate. If NumPy has deleted it, take a later one and warn.

    We can't know that release's hash, so pip checks it against the one that the index publishes.
    """
    try:
        _pip_download("NumPy", "--require-hashes", "-r", NUMPY, folder=folder)
    except Refusal:
        if _is_published(PINNED_NUMPY):  # Then its hash is wrong, which is never excused.
            raise
        _pip_download("NumPy", LATER_NUMPY, folder=folder)
        (wheel,) = folder.glob("numpy-*.whl")
        yield (
            f"The NumPy that we pinned is no longer published, so the site has {wheel.name}. It "
            "was checked against the package index's hash, and not against one of ours."
        )


def _is_published(requirement: str) -> bool:
    with TemporaryDirectory() as scratch, suppress(Refusal):
        _pip_download(requirement, requirement, folder=Path(scratch))
        return True
    return False


def pyodide(folder: Path) -> Path:
    """Python for the browser, which its makers publish with npm."""
    folder.mkdir()
    run("downloading Pyodide", shutil.which("npm"), "pack", PYODIDE, folder=folder)
    (archive,) = folder.glob("*.tgz")
    if sha256(archive.read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise Refusal(f"What npm gave for {PYODIDE} is not the file that we pinned.")
    return archive
