"""The one rule for whether words are told as true, and are no question, denial, wish, fear, lie or condition."""

import re
from typing import Literal

from chronicle.myth.telling.wording import any_of

Doubt = Literal[
    "", "secret", "spoiler", "struck", "question", "condition", "lie", "fear", "wish", "denial", "hearsay"
]  # the gravest first

_QUESTION = re.compile(r"\?[!?\"”’»“)\]*\s]*$|¿|\(\?+\)")
_QUOTED_QUESTION = re.compile(r"\?!?[\"”’»“]")
_BREAK = re.compile(r";| [–—-]{1,2} |—|, and (?!that)")
_PAUSE = re.compile(r"[,:()]")
_LONGEST_AFTERTHOUGHT = 45  # characters, as in ", or so he claims."


def doubt_in(words: str, language: str, start: int, stop: int) -> Doubt:
    """Says why a stretch of a sentence is not told as true. It is empty if the stretch is.

    A question covers its sentence, and a condition its statement, which ends at "but" or a semicolon. A wish, a fear,
    a lie or hearsay covers what follows it in its statement. A denial or a "would" does so in its clause.
    """
    if _QUESTION.search(words) or _QUOTED_QUESTION.search(words, stop):
        return "question"
    first, last = _statement(words, language, start, stop)
    if any_of(language, "doubts", "condition").search(words, first, last):
        return "condition"
    if any_of(language, "doubts", "taken_back").search(words, stop):
        return "lie"
    reported: tuple[Doubt, ...] = ("lie", "fear", "wish")
    for doubt in reported:
        if any_of(language, "doubts", doubt).search(words, first, stop):
            return doubt
    clause = max([first, *(pause.end() for pause in _PAUSE.finditer(words, first, start))])
    if any_of(language, "doubts", "denial").search(words, clause, stop):
        return "denial"
    if any_of(language, "doubts", "unsettled").search(words, clause, stop):
        return "condition"
    is_hedged = any_of(language, "doubts", "afterthought").search(words, stop, stop + _LONGEST_AFTERTHOUGHT)
    return "hearsay" if is_hedged or any_of(language, "doubts", "hearsay").search(words, first, stop) else ""


def _statement(words: str, language: str, start: int, stop: int) -> tuple[int, int]:
    """Finds the ends of the part of a sentence that holds a stretch and could stand by itself."""
    breaks = [*_BREAK.finditer(words), *any_of(language, "grammar", "turns").finditer(words)]
    first = max((found.end() for found in breaks if found.end() <= start), default=0)
    last = min((found.start() for found in breaks if found.start() >= stop), default=len(words))
    return first, last
