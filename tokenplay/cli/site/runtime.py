"""Lays out Pyodide and our packages, so that the kernel starts without asking any other host."""

import json
import re
import tarfile
from collections.abc import Generator, Iterable, Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tokenplay.cli.site.archives import Files, unzipped, write_out, zipped
from tokenplay.cli.site.compiling import add_bytecode
from tokenplay.refusals import Refusal

PLACE = "static/pyodide"
PACKAGE = Path(__file__).parents[2]
LIBRARY, LOCK = "python_stdlib.zip", "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LIBRARY, LOCK)
LOADER = Path(__file__).with_name("site_python.js")
KERNEL, ONLY_SCRIPTS = "jupyterlite_pyodide_kernel", "jupyterlab_widgets"
EXTENSIONS = (KERNEL, ONLY_SCRIPTS, "anywidget", "ipycanvas")
_KERNEL_PARTS = ("ipykernel", "piplite", "pyodide_kernel")
# A browser unpacks every file at every visit. These are NumPy's own tests, and the stubs with which
# Jedi would complete Python 2, Django and other libraries that the site doesn't have.
_NEVER_USED = re.compile(
    r"numpy/(.+/)?tests/"
    r"|jedi/third_party/(django-stubs/|typeshed/\w+/2/|typeshed/third_party/2and3/.+/)"
)
_PILLOW = b"from PIL import Image as PILImage\n"
_PILLOW_IF_THERE = b"try:\n    " + _PILLOW + b"except ImportError:\n    pass\n"


def name_of(wheel: str) -> str:
    return wheel.partition("-")[0].lower()


def installing(
    scratch: Path, site: Path, pyodide: Path, wheels: Iterable[Path]
) -> Generator[str, None, dict[str, Any]]:
    """Put Python and the packages in the site. Yield any warning; return the kernel's settings."""
    with tarfile.open(pyodide) as archive:
        files = {name: _from_tar(archive, name) for name in RUNTIME}
    library, contents = unzipped(files[LIBRARY]), dict(_packages(wheels))
    try:
        add_bytecode(scratch / "compiling", files, library, list(contents.values()))
    except Refusal as error:
        yield f"{error}\nThe site will still work, but its pages will start more slowly."
    files[LIBRARY] = zipped(library)
    lock, packages = json.loads(files.pop(LOCK)), {}
    for file, data in zip(contents, map(zipped, contents.values()), strict=True):
        # In a folder named for its contents, so that a browser's cache is never out of date.
        digest, name = sha256(data).hexdigest(), name_of(file).replace("_", "-")
        files[place := f"{digest[:8]}/{file}"] = data
        about = {"name": name, "version": file.split("-")[1], "file_name": place, "sha256": digest}
        packages[name] = about | {
            "install_dir": "site",
            "package_type": "package",
            "depends": [],
            "imports": [],
        }
    listing = json.dumps({"info": lock["info"], "packages": packages}).encode()
    files[lock_name := f"lock-{sha256(listing).hexdigest()[:8]}.json"] = listing
    files[LOADER.name] = LOADER.read_bytes()
    # A browser refuses a script from a host that doesn't know its ending, and many don't know .mjs.
    write_out({name.replace(".mjs", ".js"): data for name, data in files.items()}, site / PLACE)
    return {
        "pyodideUrl": f"./{PLACE}/{LOADER.name}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"lockFileURL": f"./{PLACE}/{lock_name}", "packages": list(packages)},
    }


def _from_tar(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(f"package/{name}")
    assert file
    return file.read()


def _packages(wheels: Iterable[Path]) -> Iterator[tuple[str, Files]]:
    for wheel in wheels:
        files = unzipped(wheel.read_bytes())
        if name_of(wheel.name) == KERNEL:  # it holds the kernel's own wheels
            for inner in map(Path, files):
                if name_of(inner.name) in _KERNEL_PARTS and inner.suffix == ".whl":
                    yield inner.name, unzipped(files[inner.as_posix()])
        elif name_of(wheel.name) == "ipycanvas":
            yield wheel.name, _without_pillow(files)
        elif name_of(wheel.name) != ONLY_SCRIPTS:
            yield wheel.name, {name: files[name] for name in files if not _NEVER_USED.match(name)}
    yield _our_own()


def _without_pillow(ipycanvas: Files) -> Files:
    """No build of Pillow for the browser can be had, so one import in ipycanvas is made optional.

    It uses Pillow only to send images, and our boards send none.
    """
    utils = ipycanvas["ipycanvas/utils.py"]
    return ipycanvas | {"ipycanvas/utils.py": utils.replace(_PILLOW, _PILLOW_IF_THERE)}


def _our_own() -> tuple[str, Files]:
    """A wheel of tokenplay as it is installed, without the commands and the notebooks."""
    name, left_out = f"tokenplay-{version('tokenplay')}", {"__pycache__", "cli", "notebooks"}
    paths = (path for path in sorted(PACKAGE.rglob("*")) if path.is_file())
    files = {
        f"tokenplay/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in paths
        if left_out.isdisjoint(path.relative_to(PACKAGE).parts)
    }
    about = f"Metadata-Version: 2.1\nName: tokenplay\nVersion: {version('tokenplay')}\n"
    return f"{name}-py3-none-any.whl", files | {f"{name}.dist-info/METADATA": about.encode()}
