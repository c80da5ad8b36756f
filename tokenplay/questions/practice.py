"""Which practice questions a student has been given. Like all else, it follows from the log.

A request is an entry whose key is the place where it was made. Its text is the skill's name, and
then the class's set after a colon, if there is one.

The log holds the request and not the question, so what a request deals must never change. To deal
in another way, add a kind of request.
"""

from typing import NamedTuple

from tokenplay.questions.question import QuestionData, Skill
from tokenplay.questions.record import Record

LONGEST_SET = 20
REQUEST = "fresh practice"  # js/practice.js writes this kind of entry too
ORDERS = {
    REQUEST: Skill.in_order,
    "practice": Skill.all_in_order,  # in older logs, which could be dealt a lesson's own exercise
}


class Dealt(NamedTuple):
    latest: dict[str, QuestionData | None]  # by place; None once a skill has no more
    questions: list[QuestionData]  # all that were given or answered


def request(skill: str, seed: object = None) -> str:
    return skill if seed is None else f"{skill}: {seed}"


def dealt(record: Record) -> Dealt:
    requests = [entry for entry in record.log if entry.kind in ORDERS]
    latest: dict[str, QuestionData | None] = {}
    given: dict[str, QuestionData] = {}
    orders: dict[tuple[str, str], list[QuestionData]] = {}  # cached by a request's kind and text
    for entry in requests:
        name, _, seed = (each.strip() for each in entry.text.partition(":"))
        if skill := record.skills.get(name):
            asked = entry.kind, entry.text
            if asked not in orders:
                # With no set, the first request's random id gives this student their own order.
                orders[asked] = ORDERS[entry.kind](skill, seed.casefold() or requests[0].id)
            fresh = next((each for each in orders[asked] if each.key not in given), None)
            latest[entry.key] = record.find(fresh.key) if fresh else None
            if fresh:
                given[fresh.key] = fresh
    answered = (record.find(entry.key) for entry in record.log)
    given |= {each.key: each for each in answered if each and each.track == "practice"}
    return Dealt(latest, list(given.values()))


def score(record: Record, questions: list[QuestionData], skill: Skill | None = None) -> str:
    """For example "2 of 3 right". A question that was passed over doesn't count."""
    keys = (each.key for each in questions if skill in (None, each.skill))
    tried = [key for key in keys if record.answers(key) or record.look(key)]
    if not tried:
        return ""
    right = helped = 0
    for key in tried:
        if success := record.success(key):
            right += 1
            if (look := record.look(key)) and look < success:
                helped += 1
    words = f"{right} of {len(tried)} right"
    return f"{words}, {helped} after the solution" if helped else words
