"""Decides what each line of a file is: header, field, event, speech, fact or prose."""

from collections.abc import Iterable
from dataclasses import replace

from chronicle.log.document import SourceLine
from chronicle.log.labels import Label
from chronicle.log.problems import Location
from chronicle.log.spelling import label_key
from chronicle.log.text import Link, Span, Text
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.calendar import read_when, when_line
from chronicle.myth.reading.cards import find_cards
from chronicle.myth.reading.header import Top, items_under, read_players
from chronicle.myth.reading.logs import Card, Header, Line, Log, Role, Speaker, When
from chronicle.myth.reading.loose_labels import LooseLabels
from chronicle.myth.reading.pasted_chat import without_stamps
from chronicle.myth.reading.properties import LONGEST_FACT, SUMMARIES, Conventions, property_lines
from chronicle.myth.reading.sentences import is_one_name, is_remark, is_sentence, is_short, may_be_speech, names_players
from chronicle.myth.reading.vocabulary import WHEN, Lexicon, Term

_LISTS = ("list", "names", "speakers")


def read_log(top: Top, header: Header, lexicon: Lexicon, conventions: Conventions) -> Log:
    """Finds a file's cards, and gives each of its lines a role."""
    speakers = [
        top.get(name)
        for name, term in lexicon.header.items()
        if term.holds == "speakers" and not _role_speaks(top, name, lexicon)
    ]
    if guests := tuple(guest for stated in speakers if stated for guest in read_players(stated.values)):
        header = replace(header, table=header.table._replace(guests=guests))
    reader = _LineClassifier(top, header, lexicon, conventions)
    lines = reader.read()
    cards = [card._replace(lines=tuple(own)) for card, own in zip(reader.cards, reader.own, strict=True)]
    cards = [card._replace(player=_player(card, lines, header)) for card in cards]
    if any(source.label and source.label.key == "when" for source in reader.sources):
        header = replace(header, when=_when((line for line in lines if line.role == "header"), conventions))
        cards = [card._replace(when=_when((lines[own] for own in card.lines), conventions)) for card in cards]
    document = replace(top.document, lines=reader.sources[: reader.body]) if reader.is_rewritten else top.document
    return Log(document, header, lexicon, tuple(lines), tuple(cards))


class _LineClassifier:
    def __init__(self, top: Top, header: Header, lexicon: Lexicon, conventions: Conventions) -> None:
        self.top, self.header, self.lexicon = top, header, lexicon
        self.body = len(top.document.lines)
        body, self.chat = without_stamps(top.document.lines, header.table, lexicon.events)
        self.sources = (*body, *property_lines(top.document, lexicon, conventions, is_note=header.sort == "note"))
        self.cards = find_cards(top, header, lexicon)
        self.own: list[list[int]] = [[] for _ in self.cards]
        self.card_at: list[int | None] = [0 if header.sort == "note" else None] * len(self.sources)
        self.scene_at: list[int | None] = [None] * len(self.sources)
        for number, card in enumerate(self.cards):
            self.card_at[card.span.start : card.span.stop] = [number] * len(card.span)
            if card.is_scene:
                self.scene_at[card.span.start : card.span.stop] = [number] * len(card.span)
        loose = LooseLabels(body, self.cards, lexicon, header.table)
        if header.sort != "plain":
            body = [line if at in self.chat else loose.mended(line, self.card_at[at]) for at, line in enumerate(body)]
        self.is_rewritten = any(new is not old for new, old in zip(body, top.document.lines, strict=True))
        self.sources = (*body, *self.sources[self.body :])
        self.told: set[int | None] = set()  # the cards whose prose has begun
        self.spoken: set[int | None] = set()  # those on which someone has spoken
        self.stated: set[str] = set()  # the header's keys so far

    def read(self) -> list[Line]:
        lines: dict[int, Line] = {}
        for index in (*range(self.body, len(self.sources)), *range(self.body)):
            if index not in lines:
                lines[index] = self._line(index, lines.get(index - 1))
                for part in lines[index].parts:
                    lines[part] = self._as(part, "item")._replace(text=self.sources[part].text.literal())
            line = lines[index]
            if line.card is not None and line.role != "card":
                self.own[line.card].append(index)
            if (
                line.role in ("prose", "speech")
                and line.source.shape != "code"
                and line.card not in self.told
                and _has_words(line.text)
            ):
                self.told.add(line.card)
            if line.speaker:
                self.spoken.add(line.card)
        return [lines[index] for index in range(len(self.sources))]

    def _as(self, index: int, role: Role) -> Line:
        source = self.sources[index]
        at = Location(self.top.document.path, source.number)
        return Line(at, source.text, source, role, None, self.card_at[index], self.scene_at[index])

    def _line(self, index: int, above: Line | None) -> Line:
        source, card = self.sources[index], self.card_at[index]
        if source.shape == "heading":
            heads = card is not None and self.cards[card].level and self.cards[card].span.start == index
            if not heads:
                return self._as(index, "title" if index == self.top.title_line else "prose")
            line = self._as(index, "card")
            return line._replace(text=source.text.literal()) if source.label else line
        if source.label and self.header.sort != "plain" and (labelled := self._labelled(index, source.label)):
            return labelled
        runs_on = not source.opens and not (
            source.label and is_short(source.label) and not source.text.plain[0].islower()
        )
        if runs_on and above and above.speaker:
            return self._as(index, "speech")._replace(speaker=above.speaker)
        return self._as(index, "property" if source.shape == "property" else "prose")

    def _labelled(self, index: int, label: Label) -> Line | None:
        source, card = self.sources[index], self.card_at[index]
        if index in self.chat:
            stranger = Speaker(label.name, None, None, (*label.tags, *label.tail))
            return self._as(index, "speech")._replace(speaker=self._speaker(label) or stranger, starts=label.end)
        value = source.text[label.end :].literal()
        term = None if self._is_spoken(index, label, value) else self._field(index, label)
        if term and (fitted := self._fitted(term, label, value)) is not None:
            return self._stating(index, "field", term, fitted)
        if term := self._header_term(index, label):
            fitted = self._fitted(term, label, value) if term.holds == "picture" else value
            if fitted is not None:
                return self._stating(index, "header", term, fitted)
        on_entry = card is not None and not self.cards[card].is_scene and card not in self.told
        if (term := self.lexicon.events.get(label.key)) and not (term.tagged and on_entry and not label.tags):
            return self._stating(index, "event", term, value)
        if source.shape == "property":
            is_fact = len(value.plain) <= LONGEST_FACT and label.key not in SUMMARIES
            return self._stating(index, "fact" if is_fact else "property", None, value)
        if speaker := self._speaker(label):
            return self._as(index, "speech")._replace(speaker=speaker, starts=label.end)
        if on_entry and is_short(label) and not any(span.link and span.text for span in source.text[: label.end].spans):
            fact = self._stating(index, "fact", None, value)
            items = [self.sources[part] for part in fact.parts]
            if all(item.bullet and len(item.text.plain) <= LONGEST_FACT // 2 for item in items):
                return fact
        return None

    def _stating(self, index: int, role: Role, term: Term | None, value: Text) -> Line:
        source = self.sources[index]
        starts = source.label.end if source.label else 0
        label = [span for span in source.text[:starts].spans if span.text]
        line = self._as(index, role)._replace(text=Text([*label, *value.spans], index), term=term, starts=starts)
        if value:
            return line
        if source.shape == "property":
            stop = next(
                (i for i in range(index + 1, len(self.sources)) if not self.sources[i].bullet), len(self.sources)
            )
            return line._replace(parts=tuple(range(index + 1, stop)))
        if term and term.holds not in _LISTS:
            return line

        def ends(other: SourceLine) -> bool:
            if other.label is None or (role != "field" and other.bullet and other.level > source.level):
                return False
            is_event = other.label.key in self.lexicon.events and other.level <= source.level
            if term and other.label.key in term.item_labels:
                is_event = False
            return role != "field" or is_event or self._field(index, other.label) is not None

        return line._replace(parts=tuple(items_under(self.sources, index, ends)))

    def _field(self, index: int, label: Label) -> Term | None:
        card = self.card_at[index]
        if card is None:
            return None
        if label.key == "when" and self.cards[card].is_scene and card not in self.told and index >= self.top.end:
            return WHEN
        return self.lexicon.fields(self.cards[card].kind).get(label.key)

    def _is_spoken(self, index: int, label: Label, value: Text) -> bool:
        """Whether a field's label is a speaker's here, as in `Mistaken: It cracks.` when play goes on under a card."""
        card, plain = self.card_at[index], value.plain.strip()
        if label.key not in self.lexicon.roles or self.header.table.find(plain[:100].rstrip(".")):
            return False
        if card in self.spoken:
            return may_be_speech(plain)
        return is_sentence(plain) and (card in self.told or self.sources[index].opens) and not self._is_first(index)

    def _is_first(self, index: int) -> bool:
        """Whether a line is a card's first, or a bullet among its fields. These open a paragraph without a break."""
        source = self.sources[index]
        return self.card_at[index] not in self.told and (source.bullet or self.sources[index - 1].shape == "heading")

    def _fitted(self, term: Term, label: Label, value: Text) -> Text | None:
        """The value of a field, or None if the label was meant otherwise: `Also: bring snacks.`"""
        plain = value.plain.strip()
        if term.holds == "picture" and not any(span.kind == "embed" for span in value.spans):
            link = next((span.link for span in value.spans if span.link), Link(plain, wiki=True))
            is_file = is_picture(link.target) or "://" in link.target
            return Text([Span("", (), "embed", link, source=plain)]) if is_file else None
        if term.holds == "player" and label.key in self.lexicon.roles and not self.header.table.find(plain.rstrip(".")):
            return value if is_one_name(plain) else None
        return None if label.key == "also" and is_remark(plain) else value

    def _header_term(self, index: int, label: Label) -> Term | None:
        term = self.lexicon.header.get(label.key)
        if term is None or self.top.end <= index < self.body or term.key in self.stated:
            return None
        if _role_speaks(self.top, label.key, self.lexicon):
            return None
        of_a_note = term.key in ("type", "tags") or (term.key in ("title", "published") and index >= self.body)
        if (
            self.header.sort == "note"
            and not of_a_note
            and term.key in ("title", "date", "played", "published", "session", "session date", "when", "cover")
        ):
            return None
        self.stated.add(term.key)
        return term

    def _speaker(self, label: Label) -> Speaker | None:
        roles, table = self.lexicon.roles, self.header.table
        words = (label.name, *label.tags, *label.tail)
        role = next((roles[found] for word in words if (found := label_key(word)) in roles), None)
        player = table.find(label.name)
        if not player and not (role and is_short(label)):
            return None
        player = player or next(filter(None, map(table.find, label.tags)), None)
        return Speaker(label.name, player, role, (*label.tags, *label.tail))


def _role_speaks(top: Top, label: str, lexicon: Lexicon) -> bool:
    """Whether a header key that is also a role, such as `GM`, starts speech here."""
    stated = top.get(label) if label in lexicon.roles and label not in top.properties else None
    return stated is not None and not names_players(stated.text)


def _player(card: Card, lines: list[Line], header: Header) -> str | None:
    """Finds who plays a card, from `Player: Ada`, `Heart (Ada): Mira`, or Ada in brackets after the name."""
    for line in (lines[index] for index in reversed(card.lines)):
        if line.term and line.term.plays:
            typed = line.value.plain.partition("(")[0].strip(" .")
            seated = (header.table.find(word) for word in (*line.tags, typed))
            if player := next(filter(None, seated), None) or (line.tags[0] if line.tags else typed):
                return player
    return next(filter(None, map(header.table.find, card.note.plain.split(","))), None)


def _when(lines: Iterable[Line], conventions: Conventions) -> When | None:
    line = when_line(lines)
    return read_when(line.value.plain, conventions.months) if line and line.value else None


def _has_words(text: Text) -> bool:
    return any(span.text.strip() for span in text.spans if span.kind != "tag")
