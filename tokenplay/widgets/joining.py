"""Joins JavaScript modules into one text, so that they need no build step and no address."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)


def joined(script: Path, done: set[Path] | None = None) -> str:
    """A module and all that it imports, each once. They share one scope, so no name may repeat."""
    script, done = script.resolve(), set() if done is None else done
    if script in done:
        return ""
    done.add(script)
    code = script.read_text(encoding="utf-8")
    imported = (joined(script.parent / name, done) for name in _IMPORT.findall(code))
    return "".join([*imported, _IMPORT.sub("", code)])
