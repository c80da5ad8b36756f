"""Finds the files in folders and zips. Nothing is unpacked to disk, and nothing is run."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tokenplay.engine.files import read_path
from tokenplay.questions.hand_in_reader import MOST_BYTES
from tokenplay.refusals import Refusal

MOST_FILES, MOST_UNPACKED, LARGEST_ZIP = 2_000, 500_000_000, 200_000_000
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_OFFICE = (".docx", ".xlsx", ".pptx", ".odt", ".ods", ".pages")  # which are zips inside


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]  # If the file can't be read, this raises a Refusal with the cause.


class Allowance:
    """Counts the files and bytes that a report has taken, and refuses any past its limits."""

    def __init__(self) -> None:
        self.files = self.size = 0

    def take(self, files: list[File]) -> list[File]:
        count, size = self.files + len(files), self.size + sum(file.size for file in files)
        if count > MOST_FILES:
            raise Refusal(f"A report takes up to {MOST_FILES:,} files. Do one class at a time.")
        if size > MOST_UNPACKED:
            raise Refusal(
                f"That comes to {size / 1e6:,.0f} MB unpacked, and a report takes up to "
                f"{MOST_UNPACKED // 10**6} MB. Leave out what is not a hand-in."
            )
        self.files, self.size = count, size
        return files


def files_at(path: object, allowance: Allowance) -> list[File]:
    """The file at this path, or all the files in the folder or the zip that is there."""
    root = read_path(path)
    if not root.exists():
        raise Refusal(f"There is no folder or zip called {root}. Check the name.")
    paths = sorted(islice(_walk(root), MOST_FILES + 1)) if root.is_dir() else [root]
    files = []
    for each in paths:
        name = each.relative_to(root).as_posix() if root.is_dir() else each.name
        found = _contents(name, _size(each), partial(_open, each), is_alone=each == root)
        files += allowance.take(found)
    return files


def files_in(name: str, data: bytes, allowance: Allowance, is_alone: bool = True) -> list[File]:
    """An uploaded file, or all the files in it if it is a zip."""
    return allowance.take(_contents(name, len(data), partial(BytesIO, data), is_alone))


def is_zip(name: str, start: bytes) -> bool:
    return start.startswith(b"PK") and not name.lower().endswith(_OFFICE)


def _walk(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not _is_clutter(name)]
        paths = (Path(folder, name) for name in names if not _is_clutter(name))
        yield from (path for path in paths if path.is_file() or path.is_symlink())


def _is_clutter(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return any(
        part.lower() in _CLUTTER or (part.startswith(".") and part != "..") for part in parts
    )


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _open(path: Path) -> IO[bytes]:
    if not path.is_file():
        raise OSError("it is not an ordinary file")
    return path.open("rb")


def _contents(name: str, size: int, open: Callable[[], IO[bytes]], is_alone: bool) -> list[File]:
    """A zip's files, or else the file itself. Names begin with the zip's, unless it is alone."""
    plain = File(name, min(size, MOST_BYTES), partial(_read, open))
    try:
        with open() as file:
            if not is_zip(name, file.read(2)):
                return [plain]
            if size > LARGEST_ZIP:
                raise Refusal(f"{name} is too large: a zip has at most {LARGEST_ZIP // 10**6} MB.")
            file.seek(0)
            data = file.read()
    except OSError:
        return [plain]  # Reading it will give the cause.
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, NotImplementedError, ValueError):
        return [File(name, 0, partial(_refuse, "This zip is damaged. Get it again."))]
    folder = "" if is_alone else f"{name}/"
    return [
        File(folder + each.filename, each.file_size, partial(_unpack, archive, each))
        for each in archive.infolist()
        # `is_dir` would fail on the empty name that a damaged zip can give.
        if not each.filename.endswith("/") and not _is_clutter(each.filename)
    ]


def _read(open: Callable[[], IO[bytes]]) -> bytes:
    try:
        with open() as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"It can't be opened: {error.strerror or error}.") from None


def _unpack(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Refusal("It has a password. Unpack the zip yourself, and give the files.")
    # Python unpacks the other methods without a limit, whatever size the zip declares.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal(
            "It is packed in an unusual way. Unpack the zip yourself, and give the files."
        )
    try:
        with archive.open(member) as file:
            return file.read(MOST_BYTES + 1)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise Refusal("It is damaged inside the zip. Get the zip again.") from None


def _refuse(cause: str) -> bytes:
    raise Refusal(cause)
