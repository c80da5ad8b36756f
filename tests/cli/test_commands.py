import io
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import nbformat
import pytest
import zxingcpp
from jupyterlab.labapp import LabApp
from PIL import Image

import tokenplay as tp
from tests.lesson_copies import NOTEBOOKS, stamped
from tokenplay.cli import command, links

RELEASED = Path(__file__).parents[1] / "saved" / "first-release" / "1-blocks.ipynb"


@pytest.fixture
def launched(monkeypatch, tmp_path):
    """The flags that JupyterLab would be started with. tests/browser starts it for real."""
    flags = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.environ["PATH"])

    def initialize_server(argv):
        flags.extend(argv)
        return Mock()

    monkeypatch.setattr(LabApp, "initialize_server", initialize_server)
    return flags


def test_a_students_work_is_never_overwritten_and_solutions_come_only_on_request(launched):
    command.main(["mine", "--copy-only"])
    assert launched == [] and not list(Path("mine").rglob("*solutions*"))
    Path("mine/1-blocks.ipynb").write_text("my work")
    Path("mine/start.ipynb").unlink()
    command.main(["mine", "--teacher"])
    assert (
        Path("mine/1-blocks.ipynb").read_text() == "my work" and Path("mine/start.ipynb").exists()
    )
    assert len(list(Path("mine").rglob("*solutions*"))) == 4


def earlier_edition(is_stamped):
    notebook = nbformat.read(RELEASED, as_version=4)
    if is_stamped:
        notebook.cells[0].source = "# An edition between that one and this"
        stamped(notebook)
    Path("mine").mkdir()
    return notebook


@pytest.mark.parametrize("is_stamped", [False, True])
def test_a_copy_that_was_only_run_is_replaced(launched, capsys, is_stamped):
    notebook = earlier_edition(is_stamped)
    notebook.cells[1].execution_count = 1
    notebook.cells.append(nbformat.v4.new_code_cell())
    Path("mine/1-blocks.ipynb").write_text(nbformat.writes(notebook), "utf-8", newline="\r\n")
    command.main(["mine", "--copy-only"])
    assert Path("mine/1-blocks.ipynb").read_bytes() == (NOTEBOOKS / "1-blocks.ipynb").read_bytes()
    assert "Updated 1-blocks.ipynb" in capsys.readouterr().out
    assert not list(Path("mine").glob("*-new*"))


@pytest.mark.parametrize("is_stamped", [False, True])
def test_an_edited_copy_stays_and_gets_one_new_edition_beside_it(
    launched, capsys, monkeypatch, is_stamped
):
    notebook = earlier_edition(is_stamped)
    notebook.cells[1].source += "\n# mine"
    nbformat.write(notebook, "mine/1-blocks.ipynb")
    command.main(["mine", "--copy-only"])
    assert "beside it: 1-blocks-new.ipynb" in capsys.readouterr().out

    new = nbformat.read("mine/1-blocks-new.ipynb", as_version=4)
    new.cells[0].source = "# Mine too"
    nbformat.write(new, "mine/1-blocks-new.ipynb")
    command.main(["mine", "--copy-only"])
    kept = [nbformat.read(path, as_version=4) for path in sorted(Path("mine").glob("1-*"))]
    assert kept == [new, notebook] and "1-blocks" not in capsys.readouterr().out
    monkeypatch.chdir("mine")
    assert 'href="1-blocks-new.ipynb"' in tp.home()._widget.value


@pytest.mark.parametrize(
    ("flags", "address"),
    [
        ([], "/voila/render/start.ipynb"),
        (["--lab"], "/lab/tree/start.ipynb"),
        (["--demo"], "/voila/render/teacher/demonstration.ipynb"),
    ],
)
def test_flags_choose_the_first_page(launched, flags, address):
    command.main(flags)
    assert f"--LabApp.default_url={address}" in launched


@pytest.mark.parametrize(
    ("words", "folder", "passed"),
    [
        ("", "tokenplay-notebooks", ""),
        ("--port 9000", "tokenplay-notebooks", "--port 9000"),
        ("here --ip=127.0.0.1", "here", "--ip=127.0.0.1"),
        ("--no-browser here --port 9000", "here", "--no-browser --port 9000"),
        ("--port 9000 here", "here", "--port 9000"),
    ],
)
def test_jupyters_flags_pass_through(launched, words, folder, passed):
    command.main(words.split())
    assert f"--ServerApp.root_dir={Path(folder).resolve()}" in launched
    assert " ".join(launched).endswith(passed) and "token=" not in " ".join(launched)


def test_a_flag_that_the_user_gives_replaces_ours(launched):
    command.main(["--allow-root", "--LabApp.default_url=/lab"])
    assert [flag for flag in launched if "allow-root" in flag or "default_url" in flag] == [
        "--allow-root",
        "--LabApp.default_url=/lab",
    ]


def test_a_folder_that_cannot_be_made_is_explained(launched):
    Path("file").touch()
    with pytest.raises(SystemExit, match="Give a folder"):
        command.main(["file"])


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("https://github.com/owner/games", "gh/owner/games/HEAD"),
        ("github.com/owner/games.git/", "gh/owner/games/HEAD"),
        ("git@github.com:owner/games.git", "gh/owner/games/HEAD"),
        ("https://github.com/owner/games/blob/term1/README.md", "gh/owner/games/term1"),
        ("https://gitlab.com/school/maths/games/-/tree/main", "gl/school%2Fmaths%2Fgames/main"),
        ("github.com/owner/games/tree/year%2F10", "gh/owner/games/year%2F10"),
        ("github.com/owner/games/tree/set%232", "gh/owner/games/set%232"),
        ("github.com/owner/games/tree/main/notebooks#readme", "gh/owner/games/main"),
        ("github.com/owner/games/blob/year/10/notebooks/start.ipynb", "gh/owner/games/year%2F10"),
        ("github.com/owner/tree", "gh/owner/tree/HEAD"),
        ("ssh://git@ssh.github.com:443/owner/games.git", "gh/owner/games/HEAD"),
        (
            "ssh://git@git.example.org:2222/a/b.git",
            "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/HEAD",
        ),
        ("codeberg.org/a/b/src/branch/term1", "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/term1"),
        ("bitbucket.org/a/b/src/term1/", "git/https%3A%2F%2Fbitbucket.org%2Fa%2Fb/term1"),
        ("https://git.example.org/a/b", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/HEAD"),
    ],
)
def test_a_repository_address_becomes_a_binder_link_and_badge(capsys, address, spec):
    links.main([address])
    link = f"https://mybinder.org/v2/{spec}?urlpath=voila%2Frender%2Fnotebooks%2Fstart.ipynb"
    assert capsys.readouterr().out.count(link) == 2


@pytest.mark.parametrize("hub", ["hub.example.org", "https://hub.example.org/hub/login"])
def test_a_hub_gets_an_nbgitpuller_link(capsys, hub):
    links.main(["github.com/owner/games", "--hub", hub, "--branch", "main"])
    assert (
        "https://hub.example.org/hub/user-redirect/git-pull?repo=https%3A%2F%2Fgithub.com%2Fowner"
        "%2Fgames&urlpath=lab%2Ftree%2Fgames%2Fnotebooks%2Fstart.ipynb&branch=main"
    ) in capsys.readouterr().out


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("my games", "Can't read"),
        ("http://localhost:8000/a/b", "Only this computer"),
        ("github.com/owner", "owner and"),
        ("github.com/owner/games/tree/year/10", "'year' or 'year/10'. Name it with --branch"),
        ("github.com/owner/games/tree/set#2", "'set#2'. Name it with --branch"),
        ("https://me:pw@example.org/a/b", "password"),
    ],
)
def test_a_bad_address_is_explained(address, cause):
    with pytest.raises(SystemExit, match=cause):
        links.main([address])


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1:8000", "127.8.9.1", "127.1", "0.0.0.0:80", "[::1]", "[::]:80", "a.localhost."],
)
def test_an_address_that_means_this_computer_is_given_to_no_class(host):
    address, repository = f"http://{host}/a/b", "github.com/owner/games"
    for words in ([address], [address, "--site"], [repository, "--hub", address]):
        with pytest.raises(SystemExit, match="Only this computer"):
            links.main(words)


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "127.school.example", "localhost.example"])
def test_a_site_may_be_on_the_schools_own_network(capsys, host):
    links.main([f"http://{host}/dice", "--site"])
    assert capsys.readouterr().out.split() == ["Site", "link:", f"http://{host}/dice/"]


@pytest.mark.parametrize(
    ("host", "start"),
    [
        ("2i2c", "https://2i2c.mybinder.org"),
        ("GESIS", "https://gesis.mybinder.org"),
        ("https://hub.bids.mybinder.org/user/owner-games-x1/lab", "https://bids.mybinder.org"),
        ("school.example/binder/v2/gh/a/b/HEAD", "https://school.example/binder"),
    ],
)
def test_a_binder_link_can_keep_a_class_on_one_host_and_says_the_cost(capsys, host, start):
    links.main(["github.com/owner/games", "--binder-host", host])
    said = capsys.readouterr().out
    assert said.count(f"{start}/v2/gh/owner/games/HEAD?") == 2
    assert "fails if that host is full" in said


def test_a_binder_link_to_any_host_warns_that_work_may_be_left_behind(capsys):
    links.main(["github.com/owner/games"])
    assert "another of its hosts next time" in capsys.readouterr().out


def test_an_unknown_binder_host_is_refused_with_those_that_are_known():
    with pytest.raises(SystemExit, match="2i2c, bids or gesis"):
        links.main(["github.com/owner/games", "--binder-host", "gessis"])


def test_a_branch_settles_an_address_and_a_windows_path_is_understood(capsys):
    links.main(
        ["github.com/o/g/tree/year/10", "--branch", "year/10", "--notebook", r".\a b\1.ipynb"]
    )
    assert "gh/o/g/year%2F10?urlpath=voila%2Frender%2Fa%2520b%2F1.ipynb" in capsys.readouterr().out


def test_a_hub_is_not_given_a_commit():
    with pytest.raises(SystemExit, match="needs a branch"):
        links.main([f"github.com/o/g/tree/{'a1' * 20}", "--hub", "hub.example.org"])


def test_the_qr_code_holds_the_link(capsys, tmp_path):
    links.main(["github.com/owner/games", "--qr", str(tmp_path / "link.png")])
    read = zxingcpp.read_barcode(Image.open(tmp_path / "link.png").convert("L"))
    assert read.text == capsys.readouterr().out.split()[2]


@pytest.mark.parametrize(
    "copied", ["", "/", "/index.html", "/pages/index.html?path=start.ipynb", "/tree/index.html"]
)
def test_a_sites_link_is_made_from_any_of_its_pages(capsys, copied):
    site = "https://school.example/dice"
    links.main([site + copied, "--site"])
    links.main([site + copied, "--site", "--notebook", "notebooks/Year 10.ipynb"])
    home, quiz = capsys.readouterr().out.splitlines()[1::2]
    assert (home, quiz) == (f"{site}/", f"{site}/pages/index.html?path=Year+10.ipynb")


def test_both_commands_print_on_a_windows_console(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console := io.BytesIO(), "cp1252"))
    command.main([str(tmp_path / "数学"), "--copy-only"])
    links.main(["github.com/owner/数学", "--qr", str(tmp_path / "数学.svg")])
    assert console.getvalue().count(rb"\u6570") == 2
