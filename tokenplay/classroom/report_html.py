"""The class report's page. js/report.js opens its cells, and classroom.css hides its names."""

from collections.abc import Sequence

from tokenplay.classroom import difficulties, marks
from tokenplay.classroom.class_work import Student, unknown_keys_warning
from tokenplay.display.markdown import words_of
from tokenplay.display.picture import image
from tokenplay.display.progress import Work, part, working_out
from tokenplay.display.text import (
    as_html,
    bullets,
    counted,
    escape,
    html_table,
    listed,
    paragraphs,
    shortened,
)
from tokenplay.questions import hand_in, practice
from tokenplay.questions.question import QuestionData
from tokenplay.questions.record import LABELS
from tokenplay.questions.shuffling import shuffled

MOST_LISTED, MOST_LINES = 5, 40
SIGNS: dict[marks.Result, tuple[str, str]] = {
    "first": ("✓", "right first time"),
    "later": ("↻", "right in the end"),
    "helped": ("S", "right after the solution"),
    "wrong": ("✗", "not right yet"),
    "unread": ("?", "could not be read or was never checked, so look at it"),
    "code": ("{}", "code, for you to read"),
    "noted": ("✎", "a prediction or explanation"),
    "blank": ("·", "not done"),
}
TICKS = "3✓", "the best design has three ticks of four"


def problems_html(problems: Sequence[tuple[str, str]]) -> str:
    if not problems:
        return ""
    lines = bullets(f"{name}: {cause}" for name, cause in problems)
    heading = f"<b>{counted(len(problems), 'file')} could not be used.</b>"
    return f'<div class="tp-problems">{heading}<div class="tp-named">{lines}</div></div>'


def marks_html(students: Sequence[Student]) -> Work[str]:
    """One lesson's grid, and what to teach again."""
    questions, rows = marks.asked_of(students), []
    for number, student in enumerate(students):
        rows.append(_row(student, questions))
        yield number / len(students)
    record = students[0].record
    heads = "".join(
        f'<th scope="col" title="{escape(each.title)}">{_short(record.label(each.key))}</th>'
        for each in questions
    )
    heads = ("<th>Core</th><th>All</th>" if len(record.parts) > 1 else "<th>Right</th>") + heads
    if _has_marks(questions):
        heads = f"<th>Marks</th>{heads}"
    signs = list(SIGNS.values())
    if any(each.kind.gives_ticks for each in questions):
        signs.append(TICKS)
    key = " &ensp; ".join(f"<span>{sign} {words}</span>" for sign, words in signs)
    notes = bullets(f"{each.name}: {' '.join(each.notes)}" for each in students if each.notes)
    return (
        f"<h3>{as_html(record.title)} ({counted(len(students), 'student')})</h3>"
        f"{_unknown_keys(students)}{_teach_again(students)}{_mistakes(students)}"
        '<div class="tp-named"><h4>Every student</h4><p>Press a cell to see the attempts. A number '
        "is an exercise, P a prediction, E an explanation and C a challenge. The totals are "
        "of exercises that are right.</p>"
        f'<div class="tp-marks" tabindex="0"><table><thead><tr><th>Name</th>{heads}'
        f"<th>Practice</th></tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
        f'<p class="tp-key">{key}</p>{notes}</div>'
    )


def _has_marks(questions: Sequence[QuestionData]) -> bool:
    return any(each.marks for each in questions)


def _prompt(question: QuestionData) -> str:
    """A question's prompt in plain words, for a line about the whole class."""
    note = " (Each student had their own numbers.)" if question.with_numbers else ""
    return words_of(question.prompt) + note


def _short(label: str) -> str:
    """A column's heading: an exercise's number, or the first letter of any other label."""
    if label.startswith("Exercise "):
        return label.removeprefix("Exercise ")
    return "Old" if label == LABELS["retired"] else label[0]


def _row(student: Student, questions: Sequence[QuestionData]) -> str:
    record, row, cells = student.record, marks.gradebook_row(student), []
    for question in questions:
        result = marks.result(student, question)
        sign, words = SIGNS[result]
        if result == "wrong" and (ticks := marks.best_ticks(student, question)):
            sign, words = f"{ticks}✓", counted(ticks, "tick")
        about = f"{record.label(question.key)}: {words}"
        cells.append(
            _cell(student, list(filter(None, [question, question.step])), result, sign, about)
        )
    practised = practice.dealt(record).questions
    score = f"{row.practice_right}/{row.practice_tried}" if row.practice_tried else "·"
    cells.append(_cell(student, practised, "noted", score, f"practice: {score}"))
    name = f"<bdi>{as_html(student.name)}</bdi>"
    if student.notes:
        name += " *"
    right = f"{row.right}/{row.exercises}"
    if row.code_to_read:
        right += f", and {row.code_to_read} to read"
    scores = [f"{row.core_right}/{row.core_exercises}", right] if len(record.parts) > 1 else [right]
    if _has_marks(questions):
        total = f"{row.marks}/{row.out_of}"
        if by_hand := marks.marks_left_to_give(questions):
            total += f", and {by_hand} to give"
        scores.insert(0, total)
    totals = "".join(f'<td class="tp-score">{each}</td>' for each in scores)
    return f'<tr><th scope="row">{name}</th>{totals}{"".join(cells)}</tr>'


def _cell(
    student: Student, questions: Sequence[QuestionData], result: str, sign: str, about: str
) -> str:
    record, parts = student.record, []
    for question in questions:
        lines = hand_in.lines_about(record, question)
        if len(lines) > MOST_LINES:
            lines[1:-MOST_LINES] = [
                f"<li>{len(lines) - MOST_LINES - 1:,} more are in the file.</li>"
            ]
        if lines:
            prompt = hand_in.prompt_html(record.questions[question.key])
            parts.append(f"<b>{record.label(question.key)}.</b> {prompt}<ul>{''.join(lines)}</ul>")
    if not parts:
        return f"<td>{sign}</td>"
    name = escape(student.name)
    return (
        f'<td><button type="button" data-result="{result}" aria-label="{name}, {about}">{sign}'
        f"</button><template><h4><bdi>{name}</bdi></h4>{''.join(parts)}</template></td>"
    )


def _unknown_keys(students: Sequence[Student]) -> str:
    warning = unknown_keys_warning(students)
    return f'<div class="tp-problems">{as_html(warning)}</div>' if warning else ""


def _teach_again(students: Sequence[Student]) -> str:
    rows = [_difficulty_row(students, each) for each in difficulties.to_teach_again(students)]
    if not rows:
        return "<p>Nobody has got an exercise wrong.</p>"
    heads = ["Question", "Went wrong", "Right in the end", "What they did"]
    page = (
        "<h4>Teach this again</h4><p>The hardest questions, with the main exercises first. A "
        "student went wrong if their first try was wrong, or they opened the solution without "
        "one. Those who skipped a question are left out of its counts. One student may have "
        "given several of the answers listed.</p>"
        f"{html_table(heads, rows[:MOST_LISTED])}"
    )
    if rest := rows[MOST_LISTED:]:
        summary = f"<summary>{counted(len(rest), 'more question')}</summary>"
        page += f"<details>{summary}{html_table(heads, rest)}</details>"
    return f'<div class="tp-again">{page}</div>'


def _difficulty_row(students: Sequence[Student], found: difficulties.Difficulty) -> list[str]:
    question = found.question
    answers = difficulties.wrong_answers(students, question)
    ranked = sorted(answers, key=lambda text: (-answers[text], text))
    lines = [f"{shortened(text, 150)} ({counted(answers[text], 'student')})" for text in ranked[:3]]
    if ranked[3:]:
        lines.append(counted(len(ranked[3:]), "other answer"))
    if looked := found.looked_without_a_try:
        lines.append(f"Opened the solution without a try ({counted(looked, 'student')})")
    return [
        f"{students[0].record.label(question.key)}. {_prompt(question)}",
        f"{found.went_wrong} of {found.met}",
        f"{found.right_in_the_end} of {found.met}",
        "\n".join(lines),
    ]


def _mistakes(students: Sequence[Student]) -> str:
    rows = [
        [
            each.name,
            str(each.students),
            listed(place.replace(" ", "\N{NO-BREAK SPACE}") for place in each.places),
            shortened(each.hint, 400),
        ]
        for each in difficulties.commonest_mistakes(students)[:MOST_LISTED]
    ]
    heads = ["Mistake", "Students", "Where", "The hint that they got"]
    return f"<h4>The commonest mistakes</h4>{html_table(heads, rows)}" if rows else ""


def _thought(student: Student, question: QuestionData) -> str:
    """An explanation counts even if Save was never pressed."""
    draft = student.record.draft(question.key) if question.role == "explain" else None
    return draft.text if draft else student.record.counting_answer(question.key)


def thoughts_html(students: Sequence[Student]) -> Work[str]:
    """One lesson's predictions and explanations."""
    said = {question: _thoughts(students, question) for question in marks.asked_of(students)}
    predicted = [each for each in said if said[each] and each.role == "predict"]
    explained = [each for each in said if said[each] and each.role == "explain"]
    charts = []
    for number, question in enumerate(predicted):
        work = _predictions(question, [text for _, text in said[question]])
        chart = yield from part(work, number / len(predicted), 1 / len(predicted))
        charts.append(f"<div><p><b>{as_html(_prompt(question))}</b></p>{chart}</div>")
    page = ""
    if charts:
        page += f'<h4>First predictions</h4><div class="tp-guesses">{"".join(charts)}</div>'
    if explained:
        page += "<h4>Explanations</h4>" + "".join(_explained(q, said[q]) for q in explained)
    return page


def _predictions(question: QuestionData, guesses: Sequence[str]) -> Work[str]:
    truth, said = None, []
    if not question.with_numbers:  # Students with their own numbers have no one true answer.
        truth = yield from part(working_out(question.truth), 0, 0.5)
        said = [words_of((yield from part(working_out(question.solution), 0.5, 0.5)))]
    chart, shown = question.kind.chart_of_guesses(guesses, truth)
    if left_out := len(guesses) - shown:
        said.append(f"Not shown: {left_out} that could not be read, or are off the chart.")
    return image(chart) + paragraphs(said)


def _thoughts(students: Sequence[Student], question: QuestionData) -> list[tuple[str, str]]:
    """The name and the words of each student who gave a prediction or an explanation."""
    if question.role == "answer":
        return []
    return [(each.name, text) for each in students if (text := _thought(each, question))]


def _explained(question: QuestionData, said: list[tuple[str, str]]) -> str:
    # The lines are shuffled, since the register's order would give away any hidden names.
    lines = "".join(
        f'<li><bdi class="tp-named">{as_html(name)}: </bdi><span dir="auto">'
        f"{as_html(text[: question.kind.longest])}</span></li>"
        for name, text in shuffled(said, question.key)
    )
    summary = f"<summary>{as_html(_prompt(question))} ({len(said)})</summary>"
    return f"<details>{summary}<ul>{lines}</ul></details>"
