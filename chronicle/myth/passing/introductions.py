"""Chooses the sentence of the sessions that says who someone is, by letting cues vote."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from chronicle.log.spelling import key
from chronicle.myth.passing.patterns import Patterns, shape_of
from chronicle.myth.reading.logs import Line
from chronicle.myth.replay.entries import Entry
from chronicle.myth.telling.sentences import NameAt, Sentence, sentences_at
from chronicle.myth.telling.wording import any_of

MOST_LINES = 40  # that name an entry, in which its introduction is looked for
DESCRIBES = 3  # the least worth of a sentence that says who someone is
DESCRIBES_WELL = 4  # and of one that is better than any from an earlier session
LONG = 260  # characters
FEWEST_WORDS = 3  # that are no names, in a sentence

_OPENS_WITH_A_LABEL = re.compile(r"\w+(?: \w+)?(?::| [-=–]) ")  # at the start of a line of a sheet or a roster

_PATTERNS = Patterns("introductions", {"noun": "(?!<no_description>)(?:<adjective>|<role>|<name><s>)"})
# What may follow a name, and what may stand before it, with the worth of each. The best of them counts.
_AFTER = (
    ("<aside> (?:(?!:)<pause>|(?:, <who> )?<adverbs><be>) <adverbs><indefinite> <noun>", 6),  # Oru, a smith
    (r": <indefinite> <noun>\D*$", 3),  # with a number, it is rather her loot
    ("<aside> (?:, <who> )?<adverbs><be> <adverbs>(?:<definite> <noun>|<name><s> <adjective>? <role>)", 5),
    ("<aside> <pause> (?:<definite> (?:<noun> ){1,4}<closed>|(?:<name><s> )?<adjective>? <role>)", 4),
    (r"\((?-i:[a-zäöüé])[^()\d]{8,}\)", 4),  # Oru (smith, owes us money)
    (", <who>", 3),
    ("<definite> <noun><closed>", 3),  # Oru the smith
)
_BEFORE = (
    ("(?:<indefinite>|<definite>) [^,.;]{2,60} <named> $", 6),  # a smith named Oru
    ("(?:<indefinite>|<definite>|<s>) <adjective>? <adjective>? <role> $", 4),  # his sister Oru
    (r"(?:<indefinite>|<definite>) (?:(?!\w+(?:ing|ed|s)\b)<adjective> ){1,2}$", 3),  # the old smith Oru
    ("<s> <adjective>? <role>, $", 4),
    ("<naming> $", 3),  # her name is Oru
    ("<meeting> $", 1),
)
# What follows is not about Oru in "a friend of Oru, a smith" or in "With Oru, the work went well".
_SPEAKS_OF_ANOTHER = "<role> <of> $|^(?:<preposition>|<fronting>)[^,]*$"
_OPENING_TAGS = re.compile(r"^(?:#[^\W\d][\w/-]* )+")
_NEXT_WORDS = re.compile(r"(?:\W+\w+){1,2}")  # in which "is not" would stand
_NOT_TOLD_AS_TRUE = -4
_TABLE_TALK = -3
_FRAGMENT = -3
_LABEL = -2  # "Fate: Old Thirst"
_OWNER_ONLY = -2  # "Oru's cat"
_RAMBLES = -1
_IN_QUOTES = -1
_ACTS = 1  # where nothing describes them, it is something that they are the subject
_FULL_NAME = 1


class Introduction(NamedTuple):
    sentence: Sentence
    mention: NameAt
    worth: int

    @property
    def parts(self) -> tuple[str, str, str]:
        """The words before the name, the name, and the words after it, without spoilers."""
        sentence, (start, stop, _) = self.sentence, self.mention
        before = _OPENING_TAGS.sub("", sentence.part(0, start).quotable) if start else ""
        after = sentence.part(stop, len(sentence.plain)).quotable if stop < len(sentence.plain) else ""
        if "(" not in sentence.plain:  # the end of a remark of several sentences
            after = after.removesuffix(")")
        return before, sentence.plain[start:stop], after


def introduction(entry: Entry) -> Introduction | None:
    """Gives the sentence that the group chose, or else the best of the first session that describes the entry.

    If none does, it gives the best of the first session that names it.
    """
    return _chosen(entry) or next(reversed(list(improvements(entry))), None)


def improvements(entry: Entry) -> Iterator[Introduction]:
    """Yields each sentence that says better than those before it who an entry is."""
    best = None
    for each in candidates(entry):
        is_later = best is not None and each.sentence.at.path != best.sentence.at.path
        if best and is_later and best.worth >= DESCRIBES:
            return
        may_replace = best is not None and (not is_later or each.worth >= DESCRIBES_WELL or best.worth < 0)
        if best is None or (may_replace and each.worth > best.worth):
            best = each
            yield best


def _chosen(entry: Entry) -> Introduction | None:
    if entry.opening is None or (log := entry.logs.get(entry.opening.at.path)) is None:
        return None
    start = key(entry.opening.quote.partition("…")[0])
    lines = (line for line in log.lines if line.at == entry.opening.at and not line.implied)
    for sentence in (sentence for line in lines for sentence in sentences_at(log, line.position)):
        if start in key(sentence.plain) and sentence.is_open:
            mentions = (each for each in sentence.names if each.name == entry.name)
            return Introduction(sentence, next(mentions, NameAt(0, 0, entry.name)), DESCRIBES)
    return None


def candidates(entry: Entry) -> Iterator[Introduction]:
    """Yields the first sentences of the sessions that name an entry, in order, each with its worth."""
    in_sessions = (lines for path, lines in entry.mentions.items() if entry.logs[path].is_session)
    lines = (line for lines in in_sessions for line in lines if _is_story(line))
    read: set[tuple[str, int]] = set()
    for line in islice(lines, MOST_LINES):
        path = line.at.path
        if (path, line.position) in read:
            continue
        sentences = sentences_at(entry.logs[path], line.position)
        read.update((path, each.position) for sentence in sentences[:1] for each in sentence.passage.lines)
        for sentence in sentences:
            mention = next((each for each in sentence.names if each.name == entry.name), None)
            if mention and _may_quote(sentence, mention):
                yield Introduction(sentence, mention, _worth(sentence, mention, entry.title))


def _is_story(line: Line) -> bool:
    return line.role in ("prose", "speech") and line.source.shape == "text" and not (line.implied or line.source.secret)


def _may_quote(sentence: Sentence, mention: NameAt) -> bool:
    has_secret = any("secret" in span.marks for span in sentence.text.spans)
    return not (has_secret or sentence.part(mention.start, mention.stop).has_spoiler)


def _is_a_label(sentence: Sentence, before: str) -> bool:
    return not sentence.offset and _OPENS_WITH_A_LABEL.match(before) is not None


def _worth(sentence: Sentence, mention: NameAt, title: str) -> int:
    shape, language = shape_of(sentence), sentence.language
    start, stop, _ = next(each for each in shape.names if each.start <= mention.start < each.stop)
    before, after = shape.words[:start], shape.words[stop:].lstrip()
    cues = [worth for pattern, worth in _BEFORE if _PATTERNS.compiled(pattern, language).search(before[-80:])]
    if not _PATTERNS.compiled(_SPEAKS_OF_ANOTHER, language).search(before) or after[:1] == "(":
        cues += [worth for pattern, worth in _AFTER if _PATTERNS.compiled(pattern, language).match(after)]
    claim = _NEXT_WORDS.match(shape.words, stop)
    doubt = sentence.doubt(mention.start, claim.end() if claim else stop)
    others = (
        (doubt in ("question", "struck", "lie") or (cues and doubt not in ("", "spoiler")), _NOT_TOLD_AS_TRUE),
        (not cues and not before, _ACTS),
        (any_of(language, "introductions", "table").search(shape.words), _TABLE_TALK),
        (sum(word[0].islower() for word in shape.words.split()) < FEWEST_WORDS and not cues, _FRAGMENT),
        (_is_a_label(sentence, before), _LABEL),
        (after.startswith(("'", "’")), _OWNER_ONLY),
        (len(sentence.plain) > LONG, _RAMBLES),
        (before.count('"') % 2 or before.count("“") > before.count("”"), _IN_QUOTES),
        (" " in title and sentence.plain[mention.start : mention.stop] == title, _FULL_NAME),
    )
    return max(cues, default=0) + sum(worth for holds, worth in others if holds)
