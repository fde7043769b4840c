"""A file once it has been read with its game's vocabulary: what each line is, and which card it stands in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from types import MappingProxyType
from typing import Literal, NamedTuple

from chronicle.log.document import Document, SourceLine
from chronicle.log.endings import file_of
from chronicle.log.lists import split_list
from chronicle.log.problems import Basis, Location
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.vocabulary import Lexicon, Term

# An `item` belongs to the list of the line above it. A `property` is front matter that is too long for a fact.
Role = Literal["prose", "speech", "field", "event", "fact", "item", "header", "title", "card", "property"]
Sort = Literal["session", "note", "index", "plain"]

_LONGEST_BOLD_HEADING = 40  # characters


class Player(NamedTuple):
    name: str
    plays: tuple[str, ...] = ()  # as typed: `Ada (Mira)`


class Seating(NamedTuple):
    """The people at the table. `players` sit clockwise; `guests` only speak."""

    players: tuple[Player, ...] = ()
    guests: tuple[Player, ...] = ()

    def find(self, typed: str) -> str | None:
        """Gives a player's or guest's name in full, for which a first name is enough."""
        if not (self.players or self.guests):
            return None
        wanted = key(typed)
        names = [player.name for player in (*self.players, *self.guests)]
        found = [name for name in names if key(name) == wanted]
        found = found or [name for name in names if key(name).partition(" ")[0] == wanted]
        return found[0] if len(set(found)) == 1 else None


class Speaker(NamedTuple):
    label: str  # as typed
    player: str | None
    role: str | None  # as the vocabulary spells it
    tags: tuple[str, ...]  # from both ends of the speech's first line


class Named(NamedTuple):
    """An item in a list of names. `entry` is None for a player with no one character."""

    entry: str | None
    text: Text
    note: Text


class Line(NamedTuple):
    at: Location
    text: Text  # all of it, the label too
    source: SourceLine
    role: Role = "prose"
    term: Term | None = None  # of a header line, field or event
    card: int | None = None  # the innermost, as an index into the log's cards
    scene: int | None = None  # likewise
    speaker: Speaker | None = None  # on every line of a speech
    starts: int = 0  # where the text after the label starts; 0 on prose, and on a speech's later lines
    parts: tuple[int, ...] = ()  # the indexes of its items
    named: tuple[Named, ...] = ()  # if its term holds names
    names: Mapping[str, tuple[int, int]] = MappingProxyType({})  # each entry that it names, and where it first does
    implied: bool = False  # the writer did not type it here, so no page shows it in its log
    basis: Basis = "stated"
    quote: str = ""  # the sentence that an implied line rests on

    @property
    def position(self) -> int:
        """Its index among the log's lines."""
        return self.text.line

    @property
    def span(self) -> range:
        """Its own index alone, where a range of lines is wanted."""
        return range(self.position, self.position + 1)

    @property
    def key(self) -> str:
        """The term's own label in lower case, whichever spelling was typed."""
        return self.term.key if self.term else ""

    @property
    def label(self) -> str:
        return self.source.label.name if self.source.label else ""

    @property
    def tags(self) -> tuple[str, ...]:
        """The tags before the colon."""
        return self.source.label.tags if self.source.label else ()

    @property
    def tag_texts(self) -> list[Text]:
        """The tags before the colon as slices of the line, so that a game can find names in them."""
        head = self.text.plain[: self.starts]
        if not (self.tags and head):
            return []
        return split_list(self.text[head.find("(") + 1 : head.rfind(")")])

    @property
    def tail(self) -> tuple[str, ...]:
        """The tags at the end, which are still part of `value`."""
        return self.source.label.tail if self.source.label else ()

    @property
    def value(self) -> Text:
        return self.text[self.starts :].strip() if self.starts else self.text

    @property
    def is_bold_heading(self) -> bool:
        """Whether it is a few words in bold that stand as a heading would: `**Relationships**`."""
        words = self.text.plain
        if len(words) > _LONGEST_BOLD_HEADING or not words[-1:].isalpha() or self.source.bullet:
            return False
        is_bold = all("strong" in span.marks or span.text.isspace() for span in self.text.spans)
        return is_bold and self.role == "prose" and self.source.shape == "text"


class When(NamedTuple):
    """A date of the fiction. One that cannot be placed has only its text."""

    text: str  # as it is shown
    year: int | None = None
    month: int | None = None  # from 1
    day: int | None = None

    @property
    def data(self) -> dict[str, int | None] | None:
        """What the export gives."""
        return None if self.year is None else {"year": self.year, "month": self.month, "day": self.day}


class Stretch(NamedTuple):
    """Part of a line: its position, and two offsets into its plain text."""

    position: int
    start: int
    stop: int


class Card(NamedTuple):
    """A card or a scene. A note is itself a card, of level 0, whose kind is its type."""

    kind: str
    name: Text
    note: Text  # what stood in brackets after the name
    at: Location
    span: range  # the indexes of its lines, from its heading on, with those of any deeper card
    level: int
    is_scene: bool
    anchor: str = ""
    lines: tuple[int, ...] = ()  # its own, without the heading
    player: str | None = None
    entry: str | None = None
    when: When | None = None
    implied: bool = False  # its lines are, so that it holds none of the writer's own
    basis: Basis = "stated"
    told: tuple[Stretch, ...] = ()  # the writer's words that are an implied card's text


@dataclass(frozen=True)
class Header:
    sort: Sort
    title: str
    game: str | None = None  # a game's id, or another game's name as typed
    number: float | None = None
    day: date | None = None
    date: str | None = None  # ISO, else as typed
    table: Seating = field(default_factory=Seating)
    rules: tuple[str, ...] = ()  # in lower case
    kinds: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # of a session or an index
    reason: str = ""  # why it was taken for this sort, in words that can follow "because"
    arc: str = ""  # the part of the campaign that a session belongs to
    when: When | None = None
    campaign: str = ""  # of a session, in a world that has several
    by: str = ""  # of a diary: the character who writes it, as typed
    after: str = ""  # of a diary: the path of the session that it follows, if that is known


@dataclass(frozen=True)
class Log:
    """A file that has been read. Front matter comes last in `lines`, so that the document's blocks point into them."""

    document: Document
    header: Header
    lexicon: Lexicon
    lines: tuple[Line, ...]
    cards: tuple[Card, ...]

    @property
    def path(self) -> str:
        return self.document.path

    @property
    def file(self) -> str:
        """The path of its file. A session in a long file has a path such as `log.md#session-1`."""
        return file_of(self.path)

    @property
    def is_session(self) -> bool:
        return self.header.sort == "session"

    @property
    def entry(self) -> str | None:
        """The entry whose note this is."""
        return self.cards[0].entry if self.header.sort == "note" else None

    @property
    def tags(self) -> list[str]:
        """The file's tags as typed: those of its header, and then those in its text."""
        inline = [span.text for line in self.lines for span in line.text.spans if span.kind == "tag"]
        return [*self.header.tags, *inline]

    def in_order(self) -> Sequence[Line]:
        """Gives the lines as the file has them, with the front matter first."""
        body = len(self.document.lines)
        return (*self.lines[body:], *self.lines[:body])

    def runs_on(self, position: int) -> bool:
        """Whether a line goes on from the one above. A new speaker or label does not."""
        if not 0 < position < len(self.lines):
            return False
        line = self.lines[position]
        return not line.source.opens and not line.starts and line.role == self.lines[position - 1].role != "item"

    def own_lines(self, card: Card) -> Iterator[Line]:
        return (self.lines[index] for index in card.lines)

    def told(self, card: Card) -> list[Text]:
        """Gives the text of an implied card as slices of the writer's lines, with their links once there are any."""
        texts = [self.lines[position].text[start:stop] for position, start, stop in card.told]
        return [text if not text.start and self.runs_on(text.line) else _with_capital(text) for text in texts]

    def field(self, card: Card, name: str) -> Line | None:
        """The last statement of a field on a card."""
        own = (self.lines[index] for index in reversed(card.lines))
        return next((line for line in own if line.role == "field" and line.key == name), None)

    def header_line(self, name: str) -> Line | None:
        return next((line for line in self.in_order() if line.role == "header" and line.key == name), None)

    def with_parts(self, line: Line) -> list[Line]:
        """Gives a line and the items under it."""
        return [line, *(self.lines[part] for part in line.parts)]

    def items(self, line: Line) -> list[Text]:
        """Gives the items of a list, whether it stands on the line or under it."""
        return [self.lines[index].text for index in line.parts] or split_list(line.value)

    def value(self, line: Line) -> Text:
        return Text.joined(self.items(line), "; ") if line.parts else line.value


def _with_capital(text: Text) -> Text:
    """Makes a sentence of words that followed a lead-in."""
    first = text.spans[0].text if text.spans else ""
    if not first[:1].islower() or len(first[0].upper()) > 1:
        return text
    return Text([text.spans[0].reading(first[0].upper() + first[1:]), *text.spans[1:]], text.line, text.start)
