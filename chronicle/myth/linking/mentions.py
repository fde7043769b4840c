"""The names that a log's fields, events and phrases hold."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.lists import Described, Known, describe, split_names
from chronicle.log.spelling import key
from chronicle.log.text import Link, Text
from chronicle.myth.linking.deaths import dead_in_tags, dead_in_text
from chronicle.myth.linking.relationships import StatedTie, read_relationships
from chronicle.myth.names.index import LONGEST_NAME
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.game import Game, Mention

_NOBODY = re.compile(r"(?:none|nobody|no[ -]one|nothing)(?: yet| so far| today| tonight| this \w+)?|n/a|tbd|[-–—?….]*")


Statements = Mapping[int, list[StatedTie]]  # of each `Relationship:` line, by its position


class TypedLink(NamedTuple):
    position: int  # of its line
    link: Link
    embed: bool


@dataclass
class _KeptMentions:
    """A log's mentions, with each name that was asked about on the way, and whether it was known."""

    mentions: list[Mention] | None = None
    statements: Statements = field(default_factory=dict)
    answers: dict[str, bool] = field(default_factory=dict)


class Mentions:
    """Reads each log's links and mentions once, and again only if a name that they depend on has come or gone."""

    def __init__(self, games: Mapping[str | None, Game], keeper: Keeper) -> None:
        self._games, self._keeper = games, keeper
        self._kept: dict[str, tuple[list[TypedLink], _KeptMentions]] = {}

    def links(self, log: Log) -> list[TypedLink]:
        return self._of(log)[0]

    def names(self, log: Log, known: Known) -> list[Mention]:
        """Gives a log's mentions, as slices of its lines before they are linked."""
        reading = self._of(log)[1]
        if reading.mentions is None or any(known(typed) != answer for typed, answer in reading.answers.items()):
            answers: dict[str, bool] = {}

            def noting(typed: str) -> bool:
                if typed not in answers:
                    answers[typed] = known(typed)
                return answers[typed]

            statements = _statements(log, noting)
            mentions = _mentions(log, self._games.get(log.header.game), statements, noting)
            reading.mentions, reading.statements, reading.answers = mentions, statements, answers
        return reading.mentions

    def statements(self, log: Log) -> Statements:
        """Gives the ties as `names` last read them, with their names as slices of the lines of the now linked log."""

        def linked(name: Text) -> Text:
            return log.lines[name.line].text[name.start : name.start + len(name.plain)]

        return {
            position: [
                each._replace(source=None if each.source is None else linked(each.source), target=linked(each.target))
                for each in found
            ]
            for position, found in self._of(log)[1].statements.items()
        }

    def _of(self, log: Log) -> tuple[list[TypedLink], _KeptMentions]:
        if log.path not in self._kept:
            inputs = (log.lines, log.header, log.cards)
            self._kept[log.path] = self._keeper.keep(
                "mentions", log.path, inputs, lambda: (_links(log), _KeptMentions())
            )
        return self._kept[log.path]


def _links(log: Log) -> list[TypedLink]:
    return [
        TypedLink(position, span.link, span.kind == "embed")
        for position, line in enumerate(log.lines)
        for span in line.text.spans
        if span.link
    ]


def _mentions(log: Log, game: Game | None, statements: Statements, known: Known) -> list[Mention]:
    """Lists the names in a log's fields, events and phrases, in order."""
    found = list(game.rules.mentions(log, known)) if game else []
    for line in log.lines:
        if line.term:
            found += [Mention(name, line.term.kind) for name, _ in names_of(log, line, known)]
            for statement in statements.get(line.position, ()):
                found += [Mention(name) for name in (statement.source, statement.target) if name and statement.type]
    fit = [mention for mention in found if key(mention.text.plain) and len(mention.text.plain) <= LONGEST_NAME]
    return sorted(fit, key=lambda mention: (mention.text.line, mention.text.start))


def names_of(log: Log, line: Line, known: Known) -> list[Described]:
    if line.term is None or line.term.holds not in ("name", "names"):
        return []
    if line.key == "dies" and line.tags and (dead := dead_in_tags(log, line, known)):
        return dead
    if line.parts or line.term.holds == "name":
        found = [describe(item, known) for item in (log.items(line) if line.parts else [line.value])]
    else:
        found = split_names(line.value, known)
    found = [item for item in found if known(item.name.plain) or not _NOBODY.fullmatch(key(item.name.plain))]
    return list(dead_in_text(log, found, known)) if line.key == "dies" else found


def _statements(log: Log, known: Known) -> Statements:
    def is_someone(typed: str) -> bool:
        return known(typed) or bool(log.header.table.find(typed))

    found = {}
    for line in log.lines:
        if line.role == "event" and line.key == "relationship":
            on_card = line.card is not None and not log.cards[line.card].is_scene
            texts = log.items(line) if line.parts else [line.value]
            found[line.position] = [
                it for text in texts for it in read_relationships(text, is_someone, on_card=on_card)
            ]
    return found
