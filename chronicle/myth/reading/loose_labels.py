"""Mends a game's lines that lack their colon or brackets, such as `Damage Kess: 5` and `HP 20`."""

import re
from collections.abc import Sequence
from functools import cached_property

from chronicle.log.dictionary import dictionary
from chronicle.log.document import SourceLine
from chronicle.log.labels import read_label
from chronicle.log.spelling import key
from chronicle.log.text import Span, Text
from chronicle.myth.reading.logs import Card, Seating
from chronicle.myth.reading.vocabulary import Lexicon

_LONGEST_LINE = 200
_JOINING_WORDS = ("and", "of", "the")
_NUMBER = r"[+−-]?\d"
# What follows an event's label: `Kess: 5`, `to Kess (chop): 5`, `Kess 5` or `(Kess) 5`.
_REST = re.compile(
    r" +(?:(?:to|for) )?(?P<names>[^\W\d][^:()\d]{0,60}?)? ?(?:\((?P<tags>[^()]{1,80})\))?"
    rf"(?: ?: *|(?(names) +| *)(?={_NUMBER}+(?:[.!]?$|[,+]| (?:vs?|base|damage|hp)\b)))(?P<value>\S.*)"
)


class LooseLabels:
    """Gives the lines of one file as they would have been typed in full."""

    def __init__(self, lines: Sequence[SourceLine], cards: Sequence[Card], lexicon: Lexicon, table: Seating) -> None:
        self._lines, self._cards, self._lexicon, self._table = lines, cards, lexicon, table
        self._events = tuple(f"{label} " for label in lexicon.naming_events)

    def mended(self, line: SourceLine, card: int | None) -> SourceLine:
        """Gives the line with its label in full, or else as it is. It stands on this card."""
        if not self._events or line.shape != "text" or len(line.text.plain) > _LONGEST_LINE:
            return line
        kind = "" if card is None else self._cards[card].kind
        if line.label and (line.label.key in self._lexicon.events or line.label.key in self._lexicon.fields(kind)):
            return line
        spans = self._as_field(line.text, kind) or self._as_event(line.text)
        if not spans:
            return line
        text = Text(spans, line.text.line)
        return line._replace(text=text, label=read_label(text))

    def _as_field(self, text: Text, kind: str) -> list[Span]:
        for term, pattern in self._lexicon.bare_fields.get(kind, ()):
            if match := pattern.fullmatch(text.plain):
                value = text[max(match.end("label"), 0) :].strip(" =")
                return [Span(f"{match['label'] or term.label}: "), *value.spans]
        return []

    def _as_event(self, text: Text) -> list[Span]:
        start = text.plain[:20].lower()
        if not start.startswith(self._events):
            return []
        label = max((event for event in self._events if start.startswith(event)), key=len).rstrip()
        match = _REST.fullmatch(text.plain, len(label))
        if match is None or not (match["names"] or match["tags"]):
            return []
        if match["names"] and not self._are_names(match):
            return []
        tags = Text.joined((text[slice(*match.span(part))] for part in ("names", "tags") if match[part]), ", ")
        return [Span(f"{text.plain[: len(label)]} ("), *tags.spans, Span("): "), *text[match.start("value") :].spans]

    def _are_names(self, match: re.Match[str]) -> bool:
        """Whether the words after the label name someone, as in `Damage Kess:` and not `Damage Taken:`."""
        words = [word for word in re.findall(r"[\w'’-]+", match["names"]) if word not in _JOINING_WORDS]
        if not words:
            return False
        if self._table.find(words[0]) or key(words[0]) in self._words_of_cards:
            return True
        if not (words[0][0].isupper() and re.match(_NUMBER, match["value"])):
            return False
        return key(words[0]) in self._words_of_lists or not dictionary("en").is_in_use(key(words[0]))

    @cached_property
    def _words_of_cards(self) -> set[str]:
        return {word for card in self._cards if not card.is_scene for word in key(card.name.plain).split()}

    @cached_property
    def _words_of_lists(self) -> set[str]:
        """The words with a capital in the tags and values of the file's labelled lines."""
        parts = (
            f"{' '.join(line.label.tags)} {line.text.plain[line.label.end :]}" for line in self._lines if line.label
        )
        return {key(word) for part in parts for word in re.findall(r"[\w'’-]+", part) if word[0].isupper()}
