"""Which Themes a speech exhausts."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from chronicle.games.polaris.conflicts.bargaining import RULES
from chronicle.games.polaris.conflicts.utterances import Utterance
from chronicle.games.polaris.model.themes import SPELLINGS, THEMES, Themes, theme_named
from chronicle.log.lists import outside_brackets
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line

_VERB = r"\b(?:exhaust|spend|expend)(?:s|ed|ing)?\b|\bspent\b"
_NAME = "|".join(SPELLINGS)
_OWNER = r"(?:my|the|a|an|his|her|their|your|our|both|own|themes?|of|\w{1,30}'s)"
_SPENDS = re.compile(_VERB, re.IGNORECASE)
_NEXT = re.compile(rf"(?:\W{{1,4}}(?:{_OWNER}|and))*?\W{{1,4}}({_NAME})\b")
_LATER = re.compile(rf"\b({_NAME})\b", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]{1,200})[)\]]")
_REMARK = re.compile(
    rf"(?:^|(?<=[.!?…])\s|[,;]\s|\s[-–—]+\s)\s?(?:and )?(?:I(?:\W\w+| am| will)? )?(?:{_VERB})", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[.!?…]+(?=\s|$)|$")
_REACH = 160


class Spent(NamedTuple):
    theme: str
    aspect: str = ""


def themes_tagged(tags: Iterable[str], themes: Themes) -> list[Spent]:
    """Finds the Themes that tags name: `Fate`, `Fate: Tarazed`, or an Aspect alone."""
    found: dict[str, Spent] = {}
    for tag in tags:
        for part in [tag] if themes.find(tag) else re.split(r" and | & |[+/;]", tag):
            if theme := theme_named(part):
                named = re.split(r"[:：(–—]| - ", part, maxsplit=1)[1:]
                found[theme] = Spent(theme, named[0].strip(" )") if named else "")
            elif aspect := themes.find(part):
                found[aspect.theme] = Spent(aspect.theme, aspect.name)
    return list(found.values())


def tags_of(utterance: Utterance, *, first: bool = True) -> list[str]:
    """Gives an utterance's tags. Those of its speaker's label go with the `first` phrase that can use them."""
    head = utterance.passage.lines[0].tags if first and utterance.speaker else ()
    inside = (part.strip() for tags in _BRACKETS.findall(utterance.plain) for part in tags.split(","))
    return [*head, *(" ".join(tag.split()) for tag in inside)]


def themes_spent(utterance: Utterance, themes: Themes, *, first: bool) -> list[Spent]:
    """Finds the Themes that an utterance exhausts: by a tag, or else after "exhaust", "spend" or "expend"."""
    tags = tags_of(utterance, first=first)[:20]
    return themes_tagged(tags, themes) or next(_spoken(". ".join([utterance.plain, *tags]), themes), [])


def _spoken(plain: str, themes: Themes) -> Iterator[list[Spent]]:
    """Yields the readings of `I exhaust …`, the surest first."""
    clauses = [plain[verb.end() : verb.end() + _REACH] for verb in _SPENDS.finditer(plain)][:20]
    for clause in clauses:
        words, found, done = f" {key(clause)}", {}, 0
        while match := _NEXT.match(words, done):
            found[SPELLINGS[match[1]]], done = Spent(SPELLINGS[match[1]]), match.end()
        if found:
            yield list(found.values())
    for clause in clauses:
        names = (match[1] for match in _LATER.finditer(clause) if match[1][0].isupper())
        yield from ([Spent(theme)] for name in names if (theme := theme_named(name)))
    for clause in clauses:
        words = re.sub(rf"^\W*(?:{_OWNER} )*", "", key(clause))
        held = (aspect for theme in THEMES for aspect in themes.of(theme))
        yield from ([Spent(aspect.theme, aspect.name)] for aspect in held if f"{words} ".startswith(aspect.key))


def without_mechanics(statement: Text, themes: Themes) -> Text:
    """Gives a statement without a tag at either end, or a closing `I exhaust Fate.`"""
    if (head := _BRACKETS.match(statement.plain)) and _is_tag(head[1], themes):
        statement = statement[head.end() :].strip(" ,:")
    start = max(len(statement.plain) - _REACH, 0)
    tails = list(_BRACKETS.finditer(statement.plain, start))
    if tails and not statement.plain[tails[-1].end() :].strip(" .!") and _is_tag(tails[-1][1], themes):
        statement = Text([*statement[: tails[-1].start()].strip().spans, *statement[tails[-1].end() :].spans])
    remark = _REMARK.search(outside_brackets(statement), start)
    rest = statement.plain[remark.start() :] if remark else ""
    if remark and remark.start() and not re.search(r"[.!?]\s+\w", rest) and next(_spoken(rest, themes), None):
        statement = statement[: remark.start()].strip()
    return statement


def mechanics_in(utterance: Utterance, themes: Themes) -> Iterator[tuple[Line, Text]]:
    """Finds the words that only exhaust a Theme, as slices of their lines: `(Offices)` and `I exhaust Fate.`"""
    passage = utterance.passage
    if utterance.speaker is None and utterance.phrase not in RULES:
        return
    if utterance.speaker and not utterance.start:
        first = passage.lines[0]
        yield from ((first, tag) for tag in first.tag_texts if _is_tag(tag.plain, themes))
    for start, stop in (*_tags_inside(utterance, themes), *_remarks(utterance, themes)):
        yield from passage.pieces(utterance.start + start, utterance.start + stop)


def _is_tag(typed: str, themes: Themes) -> bool:
    """Whether words in brackets name a Theme or an Aspect, or choose the first version of a statement."""
    tags = [tag.strip() for tag in typed.split(",")]
    return bool(themes_tagged(tags, themes) or next(_spoken(typed, themes), None)) or "original" in map(key, tags)


def _tags_inside(utterance: Utterance, themes: Themes) -> Iterator[tuple[int, int]]:
    plain = utterance.plain
    for match in islice(_BRACKETS.finditer(plain), 20):
        if _is_tag(match[1], themes):
            yield len(plain[: match.start()].rstrip(" ")), match.end()


def _remarks(utterance: Utterance, themes: Themes) -> Iterator[tuple[int, int]]:
    """Finds the remarks that exhaust a Theme.

    Each reaches to the end of its sentence, or to the key phrase. In mere talk, "spend" is an ordinary word.
    """
    plain = utterance.plain
    phrase_at = utterance.found.start - utterance.start if utterance.found else -1
    for match in islice(_REMARK.finditer(plain), 20):
        end = _SENTENCE_END.search(plain, match.end())
        if end is None or not (utterance.phrase in RULES or "exhaust" in match[0].lower()):
            continue
        closes_a_sentence = plain[match.start()] in ",;" or bool(re.match(r"\s[-–—]", match[0]))
        stop = end.start() if closes_a_sentence else end.end()  # the sentence keeps its full stop
        start = match.start()
        if start < phrase_at < stop:
            start, stop = start + len(match[0]) - len(match[0].lstrip()), phrase_at
        if next(_spoken(plain[start:stop], themes), None):
            yield start, stop
