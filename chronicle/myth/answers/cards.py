"""Writes answers. Whatever a name holds, it stays plain text on one line."""

from chronicle.log.problems import Problem
from chronicle.myth.reading.implied import literal

MOST_QUOTED = 24  # words. A longer sentence is quoted by its two ends.
_ABOUT_ONE_PASSAGE = ("maybe-dead",)  # a no holds only there, since someone may yet die


def yes_to(hint: Problem) -> str:
    """Gives the card that says yes, tied to the passage that the hint rests on."""
    return "\n".join(filter(None, [hint.answer, _source(hint.at.path, hint.quote)]))


def no_to(hint: Problem) -> str:
    source = _source(hint.at.path, hint.quote) if hint.code in _ABOUT_ONE_PASSAGE else ""
    return "\n".join(filter(None, [f"Not: {claim_of(hint)}", source]))


def claim_of(hint: Problem) -> str:
    """Says in one line what a hint asks about, such as `Dies: Harl`."""
    if not hint.answer:
        return f"{hint.code}: {'; '.join(map(literal, hint.names))}"
    first, *rest = hint.answer.splitlines()
    return "; ".join([first.lstrip("# "), *(line for line in rest if line.startswith("Aliases:"))])


def set_kind(name: str, kind: str) -> str:
    return f"## {literal(kind).capitalize()}: {literal(name)}"


def rename(name: str, new: str) -> str:
    return f"## Name: {literal(new)}\nWas:\n- {literal(name)}"


def strike(name: str) -> str:
    """Says that a found name is none."""
    return f"Not: Name: {literal(name)}"


def strike_tie(one: str, other: str) -> str:
    """Says that no tie is to be found between these two."""
    return f"Not: Relationship: {literal(one)} and {literal(other)}"


def choose_opening(name: str, path: str, sentence: str) -> str:
    return f"Opening: {literal(name)}\n{_source(path, sentence)}"


def _source(path: str, quote: str) -> str:
    words = quote.split()
    if len(words) > MOST_QUOTED:
        words = [*words[: MOST_QUOTED // 2], "…", *words[-MOST_QUOTED // 2 :]]
    return f"From: {' '.join(path.splitlines())}, “{' '.join(words)}”" if words else ""
