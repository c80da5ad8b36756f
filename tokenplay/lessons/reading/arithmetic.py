"""Works out a calculation exactly. Python's parser finds its structure, and nothing is run."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from math import isqrt
from typing import Any, NamedTuple

MOST_BITS = 2000

_LITERAL = re.compile(r"(?:(\d+) )?(\d+)/(\d+) ?%|(\d+) (\d+)/(\d+)|(\d*\.\d+|\d+) ?(%?)")
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


class Result(NamedTuple):
    value: Fraction
    places: int | None  # the most decimal places that were given, or None if nothing was rounded


def calculate(text: str) -> Result:
    """Numbers with + - * / ^ √ % and brackets. Anything else raises ValueError."""
    if not re.fullmatch(r"[0-9 .+\-*/^√%()]+", text):
        raise ValueError(text)
    literals: dict[str, Result] = {}

    def named(found: re.Match[str]) -> str:
        literals[name := f"n{len(literals)}"] = _literal(found)
        return f" {name} "

    try:
        formula = _LITERAL.sub(named, text).replace("^", "**").replace("√", "~")
        value = _value(ast.parse(formula.strip(), mode="eval").body, literals)
    except (SyntaxError, ZeroDivisionError):
        raise ValueError(text) from None
    places = [each.places for each in literals.values() if each.places]
    return Result(value, max(places, default=None))


def _literal(found: re.Match[str]) -> Result:
    if found[7]:
        scale = 2 * bool(found[8])
        return Result(Fraction(found[7]) / 10**scale, len(found[7].partition(".")[2]) + scale)
    units, top, bottom = (int(n or 0) for n in found.group(*(1, 2, 3) if found[2] else (4, 5, 6)))
    return Result((units + Fraction(top, bottom)) / (100 if found[2] else 1), None)


def _value(node: ast.expr, literals: dict[str, Result]) -> Fraction:
    match node:
        case ast.Name(name):
            return literals[name].value
        case ast.UnaryOp(ast.Invert(), square):
            return _root(_value(square, literals))
        case ast.UnaryOp(sign, operand):
            return Fraction(_OPERATORS[type(sign)](_value(operand, literals)))
        case ast.BinOp(left, ast.Pow(), right):
            return _power(_value(left, literals), _value(right, literals))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _small(_OPERATORS[type(sign)](_value(left, literals), _value(right, literals)))
    raise ValueError("not arithmetic")


def _root(square: Fraction) -> Fraction:
    root = Fraction(isqrt(square.numerator), isqrt(square.denominator))
    if root * root != square:
        raise ValueError("not an exact root")
    return root


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > 100:
        raise ValueError("not a small whole power")
    return _small(base ** int(exponent))


def _small(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > MOST_BITS:
        raise ValueError("too large")
    return value
