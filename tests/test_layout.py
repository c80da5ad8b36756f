"""The package's own rules for its folders."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import tokenplay
from tokenplay.widgets.joining import joined

ROOT = Path(tokenplay.__file__).parent
FOLDERS = [
    "display",
    "engine",
    "games",
    "analysis",
    "widgets",
    "questions",
    "diagrams",
    "lessons",
    "classroom",
    "cli",
]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*.py")
}


def folder_of(file):
    return file.partition(".")[0]


def imported_by(file):
    """Imports inside functions, and those for type checking, count too."""
    for node in ast.walk(FILES[file]):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tokenplay"):
            if node.module == "tokenplay.refusals":  # which every folder may use
                continue
            module = node.module.removeprefix("tokenplay.")
            for name in node.names:
                yield f"{module}.{name.name}" if f"{module}.{name.name}" in FILES else module


def private_names(file, is_defined):
    for node in ast.walk(FILES[file]):
        is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if is_defined == (is_stored or isinstance(node, ast.FunctionDef | ast.ClassDef)):
            for name in (getattr(node, field, None) for field in ("attr", "id", "name")):
                if isinstance(name, str) and name.startswith("_") and not name.endswith("_"):
                    yield name


def test_imports_run_down_the_list_of_folders_and_never_in_a_circle():
    imports = {file: set(imported_by(file)) for file in FILES}
    for file, others in imports.items():
        assert all(FOLDERS.index(folder_of(o)) <= FOLDERS.index(folder_of(file)) for o in others)
    assert len(list(TopologicalSorter(imports).static_order())) == len(FILES)


def test_no_folder_uses_another_folders_private_names():
    own = {folder: set() for folder in FOLDERS}
    for file in FILES:
        own[folder_of(file)].update(private_names(file, is_defined=True))
    ours = set().union(*own.values())
    assert [
        (file, name)
        for file in FILES
        for name in private_names(file, is_defined=False)
        if name in ours - own[folder_of(file)]
    ] == []


def test_no_two_public_classes_share_a_name():
    nodes = (node for tree in FILES.values() for node in tree.body)
    counts = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name in counts if counts[name] > 1 and not name.startswith("_")] == []


@pytest.mark.parametrize("folder", ["classroom", "questions", "widgets"])
def test_no_name_is_declared_twice_in_modules_that_are_joined(folder):
    script = joined(ROOT / folder / "js" / "main.js")
    declaration = r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)"
    counts = Counter(re.findall(declaration, script, re.MULTILINE))
    assert len(counts) > 10 and [name for name in counts if counts[name] > 1] == []
