"""The HTML of a question's form. js/question.js brings it to life."""

from collections.abc import Mapping
from html import escape

from tokenplay.display.picture import Picture, image
from tokenplay.display.shapes import WIDTH
from tokenplay.display.text import as_html
from tokenplay.lessons.code_kinds import Code, Design
from tokenplay.lessons.kinds import Choice, Faces, Number, Squares
from tokenplay.lessons.question import Question

_SUBMIT = {"answer": "Check", "predict": "Predict", "explain": "Save"}
# Phones would otherwise "correct" a fraction, or offer the last student's answer.
_AS_TYPED = 'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'


def form(question: Question, label: str) -> str:
    picture, kind = question.picture, question.kind
    figure = image(picture) if picture and not isinstance(kind, Squares) else ""
    buttons = [] if isinstance(kind, Code) else [_button("check", _SUBMIT[question.role], "go")]
    if question.hint:
        buttons.append(_button("hint", "Hint"))
    if question.role != "predict":
        is_exercise = question.role == "answer"
        buttons.append(_button("solution", "Worked solution" if is_exercise else "Model answer"))
    name = escape(f"{label}: {question.title}")
    return (
        f'<div class="tp-question" role="group" aria-label="{name}">'
        f'<div class="tp-head"><b>{label}</b><span class="tp-count"></span></div>'
        f'<p class="tp-prompt">{as_html(question.prompt)}</p>{figure}'
        f'<div class="tp-input">{_input(question)}</div>'
        f'<div class="tp-buttons">{"".join(buttons)}</div>'
        '<div class="tp-feedback" role="status" aria-live="off"></div></div>'
    )


def _button(action: str, label: str, look: str = "quiet") -> str:
    return f'<button type="button" class="tp-button tp-{look}" data-do="{action}">{label}</button>'


def _input(question: Question) -> str:
    named = f'aria-label="{escape(question.prompt)}"'
    match question.kind:
        case Number(example=example):
            hint = f'placeholder="{escape(example)}" enterkeyhint="done"'
            return f'<input type="text" {named} {hint} {_AS_TYPED}>'
        case Choice(options=options, takes_several=several):
            return _boxes({name: each.label for name, each in options.items()}, several, named)
        case Faces():
            return _boxes({str(face): str(face) for face in range(1, 7)}, True, named)
        case Squares() as squares if question.picture:
            return _board(question.picture, squares)
        case Design():
            return '<p class="tp-offered"></p>'
        case Code():
            return (
                '<p class="tp-on-page">This one needs Python, so it is done in the notebook. Your '
                'work goes there with you. <a class="tp-to-notebook">Open as a notebook</a></p>'
                '<p class="tp-in-notebook">Change the code in the next cell, and run it.</p>'
                '<pre class="tp-code"></pre>'
            )
    return f'<textarea rows="3" {named} placeholder="A sentence or two"></textarea>'


def _boxes(labels: Mapping[str, str], several: bool, named: str) -> str:
    kind, role = ("checkbox", "group") if several else ("radio", "radiogroup")
    boxes = "".join(
        f'<label><input type="{kind}" value="{escape(name)}"><span>{as_html(label)}</span></label>'
        for name, label in labels.items()
    )
    return f'<div class="tp-choices" role="{role}" {named}>{boxes}</div>'


def _board(picture: Picture, squares: Squares) -> str:
    buttons = "".join(
        f'<button type="button" value="{spot.target}" aria-label="{spot.target}" tabindex="-1" '
        f'data-taken="{escape(squares.taken.get(str(spot.target), ""))}" '
        f'style="left:{spot.x / WIDTH:.3%};top:{spot.y / picture.height:.3%};'
        f'width:{spot.width / WIDTH:.3%};height:{spot.height / picture.height:.3%}"></button>'
        for spot in picture.spots
    )
    return (
        f'<div class="tp-squares" data-most="{squares.most}">{image(picture)}{buttons}</div>'
        '<p class="tp-placed" role="status"></p>'
    )
