"""Numbers in English words."""

import re

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = (
    "half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)

UNITS = {word: value for value, word in enumerate(_UNITS.split())}
TENS = {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
PARTS = {word: value for value, word in enumerate(_PARTS.split(), start=2)} | {"quarter": 4}

_TEN = rf"(?:({'|'.join(TENS)})[- ]?)?"
_PART = re.compile(rf"[- ]?\b{_TEN}({'|'.join(PARTS)})s?\b")
_WHOLE = re.compile(rf"\b(?:{_TEN}({'|'.join(UNITS)})|({'|'.join(TENS)}))\b")


def in_digits(text: str) -> str:
    """For example, "five sixths" becomes "5/6", and "ten thousand" becomes "10*1000"."""
    text = _PART.sub(lambda found: f"/{TENS.get(found[1], 0) + PARTS[found[2]]}", text)
    text = _WHOLE.sub(
        lambda found: str(TENS.get(found[1] or found[3], 0) + UNITS.get(found[2], 0)), text
    )
    text = re.sub(r" ?\bhundred\b", "*100", text)
    text = re.sub(r" ?\bthousand\b|(?<=\d) ?k\b", "*1000", text)
    return re.sub(r"(^|\ban?)(?=[/*]\d)", "1", text)
