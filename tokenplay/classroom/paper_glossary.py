"""The glossary on paper: all of it as a sheet, or the terms that one worksheet uses."""

import re
from collections.abc import Iterable

from tokenplay.display.paper import Block, gap, heading, lines
from tokenplay.display.picture import Picture
from tokenplay.display.printout import Printout, downloads
from tokenplay.display.text import capitalised
from tokenplay.lessons.glossary import GLOSSARY

# The plurals that don't just add an s. In a lesson, "means" is nearly always the verb.
_PLURALS = {"die": "dice", "mean": "mean", "probability": "probabilities"}


def terms_in(text: str) -> list[str]:
    """The glossary's terms that the text uses, in the singular or the plural."""
    return [
        term
        for term in GLOSSARY
        if re.search(rf"\b({term}|{_PLURALS.get(term, f'{term}s')})\b", text, re.IGNORECASE)
    ]


def glossary_for(text: str) -> Block:
    return [heading("Words on this worksheet"), *_entries(terms_in(text), space=2)]


def glossary_sheet() -> Printout:
    blocks = [[heading("Glossary", 13), gap(4)], *(_entries([term], space=3) for term in GLOSSARY)]
    return Printout("Glossary", "glossary", blocks, web_page_call="use the link for a web page")


def glossary_download() -> str:
    """HTML with a link to the sheet."""
    summary = f"A glossary of {len(GLOSSARY)} terms."
    return downloads(summary, {"Download the glossary": glossary_sheet()})


def _entries(terms: Iterable[str], space: int) -> list[Picture]:
    printed: list[Picture] = []
    for term in terms:
        printed += [*lines("•", f"{capitalised(term)}: {GLOSSARY[term]}"), gap(space)]
    return printed
