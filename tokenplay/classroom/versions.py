"""Which questions go on each version of a paper, with which numbers, and in what order."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import factorial

from tokenplay.questions.question import QuestionData, Skill
from tokenplay.questions.shuffling import in_version_order

MOST_DRAWS = 10
Paper = list[list[QuestionData]]  # Each question is a list of its parts.


def versions_of(
    questions: list[QuestionData], seeds: Sequence[int | None], were_picked: bool
) -> dict[int | None, Paper]:
    """With a seed, a paper is a quiz with fresh numbers. If it has no practice, it is reordered."""
    papers: dict[int | None, Paper] = {}
    orders_used: set[int] = set()
    prompts_used: set[tuple[str, ...]] = set()
    for seed in seeds:
        numbered = _with_fresh_numbers(questions, seed, prompts_used)
        if seed is None:
            papers[seed] = _in_parts(numbered)
        elif any(each.skill for each in questions):
            papers[seed] = _in_parts(_with_practice(numbered, seed, were_picked))
        else:
            papers[seed] = _reordered(_in_parts(numbered), seed, orders_used)
    return papers


def _with_fresh_numbers(
    questions: list[QuestionData], seed: int | None, prompts_used: set[tuple[str, ...]]
) -> list[QuestionData]:
    """Numbers that an earlier version has are drawn again. A question's parts share one draw."""
    numbered = []
    for parts in _in_parts(questions):
        for draw in range(MOST_DRAWS):
            drawn = [q.with_numbers(f"paper {seed} {draw}") if q.with_numbers else q for q in parts]
            if (prompts := tuple(each.prompt for each in drawn)) not in prompts_used:
                break
        prompts_used.add(prompts)
        numbered += drawn
    return numbered


def _in_parts(questions: list[QuestionData]) -> Paper:
    """Group each question's parts. A question with no parts is a group by itself."""
    return [list(parts) for _, parts in groupby(questions, lambda each: each.parts or object())]


def _reordered(paper: Paper, seed: int, orders_used: set[int]) -> Paper:
    """Predictions come first, before anything that could give them away."""
    first = [parts for parts in paper if parts[0].role == "predict"]
    rest = [parts for parts in paper if parts[0].role != "predict"]
    orders = factorial(len(rest))
    if len(orders_used) == orders:
        orders_used.clear()
    while seed % orders in orders_used:  # Two seeds can pick the same order.
        seed += 1
    orders_used.add(seed % orders)
    return first + in_version_order(rest, seed)


def _with_practice(
    questions: list[QuestionData], seed: int, were_picked: bool
) -> list[QuestionData]:
    if not were_picked:
        skills = dict.fromkeys(each.skill for each in questions if each.skill)
        return [_fresh(skill, seed) for skill in skills]
    so_far: Counter[Skill] = Counter()
    version = []
    for each in questions:
        if each.skill:
            version.append(_fresh(each.skill, seed + so_far[each.skill]))
            so_far[each.skill] += 1
        else:
            version.append(each)
    return version


def _fresh(skill: Skill, seed: int) -> QuestionData:
    """A question on a skill. Neighbouring seeds give different answers, and are about as hard."""
    every = skill.in_order(seed)
    by_answer = defaultdict(list)
    for question in [each for each in every if each.suits_a_quiz] or every:
        right = question.kind.right_answer()
        by_answer[right or repr(question.kind.drawn())].append(question)
    return by_answer[sorted(by_answer)[seed % len(by_answer)]][0]
