"""The class report, from files as they really arrive."""

import csv
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

import tokenplay as tp
from tests.classes import hand_in
from tests.questions.test_hand_ins import PAGE, with_data
from tokenplay.classroom.summaries import read_summary

RELEASED = Path(__file__).parents[1] / "saved" / "first-release"
RIGHT, WRONG = ("centre", "1/3"), ("centre", "1/6")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def rows_of(place, **how):
    (report := tp.class_report(place, **how)).to_csv(file := Path(place).parent / "marks.csv")
    assert file.read_bytes().startswith(b"\xef\xbb\xbf") and report._repr_html_()
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def scores(place, **how):
    return [(row["name"], row["right"], row["right_first_time"]) for row in rows_of(place, **how)]


def test_a_row_counts_exercises_and_a_look_at_the_solution_is_not_right_first_time(folder):
    hand_in(folder / "a.html", "Ana", WRONG, RIGHT, ("can move", "what"), ("can move", "5/6"))
    hand_in(folder / "b.html", "Bo", ("centre guess", "1/3"), ("anywhere", "5/96"))
    tp.lesson(1).solution("tokens")
    tp.lesson(1).answer("tokens", "1/6")
    tp.lesson(1).save(folder / "b.html")
    assert scores(folder) == [("Ana", "2", "1"), ("Bo", "1", "0")]
    assert [row["challenges_right"] for row in rows_of(folder)] == ["0", "1"]


def test_the_core_is_counted_apart_and_what_cannot_be_read_is_not_called_wrong(folder):
    hand_in(folder / "a.html", "Ana", RIGHT, ("both", "1/3"), ("tokens", "a bit"))
    (row,) = rows_of(folder)
    assert [row[name] for name in ("right", "core_right", "core_exercises")] == ["2", "1", "6"]
    assert (row["percent"], row["core_percent"]) == ("10", "16.7")
    assert row["notes"] == "The report has a ? for 1 answer, which got no marks."
    page = tp.class_report(folder)._repr_html_()
    assert "Exercise 5: could not be read" in page and "Nobody has got an exercise wrong" in page


def test_a_design_is_shown_in_words_and_the_best_has_its_ticks_counted(folder):
    near = tp.Blocking(diagonal=True, bounce=True, land_on_own=False, blocks_to_lose=2)
    designs = {"Ana": [near.replace(size=7)], "Bo": [near, tp.Blocking(size=9)], "Cy": []}
    for name, own in designs.items():
        answers = [("margin", "5%"), *(("club brief", each) for each in own)]
        hand_in(folder / f"{name}.html", name, *answers, lesson=tp.lesson(3))
    assert [row["brief_ticks"] for row in rows_of(folder)] == ["4", "3", ""]
    page = tp.class_report(folder)._repr_html_()
    assert "Bo, Exercise 5: 3 ticks" in page
    assert "Board size: 9. (1 student)" in page and "Blocking(" not in page


def test_what_was_typed_and_never_checked_is_not_called_not_done(folder):
    texts = {"why": "A corner has a long way to go.", "centre": "1/3"}
    log = [{"time": 1, "id": key, "kind": "draft", "key": key, "text": texts[key]} for key in texts]
    (folder / "a.html").write_text(with_data(lambda data: data | {"log": log}), encoding="utf-8")
    (row,) = rows_of(folder)
    assert [row[name] for name in ("explanations", "tried", "right")] == ["1", "1", "0"]
    grid, _, explanations = tp.class_report(folder)._repr_html_().partition("Explanations")
    assert "Exercise 3: could not be read or was never checked" in grid
    assert texts["why"] in explanations


def test_a_report_of_nobody_still_has_its_headings(tmp_path):
    tp.class_report().to_csv(tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text("utf-8-sig").startswith("name,lesson,core_right,")


def test_two_files_from_one_student_are_joined_and_two_students_with_one_name_are_not(folder):
    hand_in(folder / "unsigned.html", "", WRONG)
    tp.lesson(1).save(folder / "early.html", "Sam")
    tp.lesson(1).answer(*RIGHT)
    tp.lesson(1).save(folder / "late (1).txt", "sam ")
    tp.lesson(1).save(folder / "copied.html", "Cy")
    hand_in(folder / "other Sam.html", "Sam", RIGHT)
    hand_in(folder / "nobody.html", "", RIGHT)
    rows = rows_of(folder)
    assert [(row["name"], row["right_first_time"]) for row in rows] == [
        ("Cy", "0"),
        ("sam", "0"),
        ("Sam", "1"),
        ("No name", "1"),
    ]
    assert "same file as" in rows[0]["notes"] and "has this name too" in rows[2]["notes"]


def test_a_schools_zip_is_read_and_each_bad_file_is_listed_with_its_cause(folder, tmp_path):
    page = hand_in(tmp_path / "ana.html", "Ana", RIGHT).read_text(encoding="utf-8")
    shutil.make_archive(tmp_path / "own", "zip", hand_in(folder / "bo.html", "Bo", WRONG).parent)
    with zipfile.ZipFile(tmp_path / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ana_123_assignsubmission_file_/../../work", page.encode("utf-16"))
        archive.writestr("__MACOSX/Ana/._work.html", b"\0\5")
        archive.writestr("Cy/essay.pdf", b"%PDF-1.7")
        archive.writestr("Di/cut.html", page[:-60])
        archive.writestr("Ed/film.mp4", bytes(9_000_000))
        archive.write(tmp_path / "own.zip", "Bo/own.zip")
    before = set(tmp_path.rglob("*"))
    problems = tp.class_report(tmp_path / "class.zip").problems
    assert set(tmp_path.rglob("*")) == before
    causes = {"Cy/essay.pdf": "a PDF", "Di/cut.html": "cut short", "Ed/film.mp4": "too large"}
    assert problems.keys() == causes.keys() and all(causes[f] in problems[f] for f in causes)
    assert scores(tmp_path / "class.zip") == [("Ana", "1", "1"), ("Bo", "0", "0")]


def test_in_a_folder_a_damaged_zip_or_a_dead_link_stops_nothing(folder):
    hand_in(folder / "deep" / "a.html", "Ana", RIGHT)
    (folder / "half.zip").write_bytes(b"PK\3\4 and no more")
    os.symlink(folder / "gone", folder / "link.html")
    assert set(tp.class_report(folder).problems) == {"half.zip", "link.html"}
    assert scores(folder) == [("Ana", "1", "1")]


def test_a_zips_nameless_file_and_a_damaged_zip_inside_it_are_listed(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.write(hand_in(tmp_path / "a.html", "Ana", RIGHT), "a.html")
        archive.writestr("half.zip", b"PK\3\4 and no more")
        archive.writestr("lost", b"?")
        archive.filelist[-1].filename = ""
    assert set(tp.class_report(tmp_path / "class.zip").problems) == {"half.zip", ""}
    assert scores(tmp_path / "class.zip") == [("Ana", "1", "1")]


@pytest.mark.parametrize(
    ("files", "size", "says"), [(2001, 1, "2,000 files"), (63, 8_000_000, "500 MB")]
)
def test_too_much_is_refused_before_anything_is_unpacked(tmp_path, files, size, says):
    with zipfile.ZipFile(tmp_path / "big.zip", "w") as archive:
        for number in range(files):
            archive.writestr(f"{number}.html", "")
            archive.filelist[-1].file_size = size  # as it is declared
    with pytest.raises(ValueError, match=says):
        tp.class_report(tmp_path / "big.zip")


def test_no_mark_in_a_file_is_believed_and_code_is_shown_but_never_run(folder):
    texts = {"bot": f"open({str(folder / 'ran')!r}, 'w') < 1", "club brief": "Blocking(size=4)"}
    log = [
        {"time": 1, "id": key, "kind": "answer", "key": key, "text": texts[key]} for key in texts
    ]
    log += [each | {"id": f"{each['id']}-mark", "kind": "mark", "mark": "right"} for each in log]
    forged = with_data(lambda data: data | {"lesson": "lesson-3", "log": log})
    (folder / "a.html").write_text(forged, encoding="utf-8")
    assert [(row["right"], row["code_to_read"]) for row in rows_of(folder)] == [("0", "1")]
    assert ") &lt; 1</pre>" in tp.class_report(folder)._repr_html_()
    assert not (folder / "ran").exists()


def test_names_and_explanations_stay_text(folder):
    hand_in(folder / "a.html", '=1+1 "<img src=x>', ("why", "<script>x</script>"), WRONG)
    page = tp.class_report(folder)._repr_html_()
    assert "<img src=x" not in page and "<script" not in page and "&lt;img src=x" in page
    assert scores(folder)[0][0] == "'=1+1 \"<img src=x>"


def test_it_says_what_to_teach_again_and_charts_first_predictions(folder):
    for name in ("Ana", "Bo"):
        guesses = ("map guess", "In the corners"), ("map guess", "In the centre")
        hand_in(folder / f"{name}.html", name, ("tokens", "1/6"), WRONG, *guesses)
    hand_in(folder / "Cy.html", "Cy", ("tokens", "1/2"), RIGHT, ("length guess", "9000"))
    page = tp.class_report(folder)._repr_html_()
    assert page.index("1/6 (2 students)") < page.index("1/2 (1 student)") < page.index("commonest")
    assert page.index("counted one face") < page.index("counted the tokens")
    assert (
        "In the corners: 2, Along the edges: 0, In the centre: 0" in page and "Not shown: 1" in page
    )


def test_both_released_formats_are_read_as_far_as_they_go(folder):
    (folder / "log.html").write_text(PAGE, encoding="utf-8")
    shutil.copy(RELEASED / "summary-core.html", folder)
    further = (RELEASED / "summary-further.html").read_text(encoding="utf-8")
    (folder / "resaved.htm").write_bytes(further.replace("<td", "\r\n<td").encode("cp1252"))
    assert scores(folder)[1:] == [("Zoë <i>", "3", "")] and scores(folder)[0][0] == "Ana"
    assert "&amp; &lt;b&gt;more" in tp.class_report(folder)._repr_html_()


@pytest.mark.parametrize("number", "123")
def test_every_title_in_an_old_summary_is_still_known(folder, number):
    titles = json.loads((RELEASED / "titles.json").read_text(encoding="utf-8"))[number]
    rows = "".join(f"<tr><td>{title}</td><td>?</td><td></td></tr>" for title in titles)
    page = f"<strong>Lesson {number}: x (core), by Al</strong><table>How it went{rows}</table>"
    entries = read_summary(page).entries
    assert [each.key for each in entries if each.kind == "answer"] == list(titles.values())
