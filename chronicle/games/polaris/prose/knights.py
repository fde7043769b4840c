"""Turns what the logs say of knights into the cards and events that their writer would have typed."""

import re
from collections.abc import Iterator, Sequence

from chronicle.games.polaris.conflicts.utterances import Utterance, read_steps
from chronicle.games.polaris.mentions import knights_brought_in
from chronicle.games.polaris.model.cosmos import REGIONS
from chronicle.games.polaris.model.people import ANY_NAME, FIRST_PERSON, NAME, narrator_in, person
from chronicle.games.polaris.model.values import read_values
from chronicle.games.polaris.prose.changes import ToldChange, cosmos_changes, value_changes
from chronicle.games.polaris.prose.cues import (
    DOUBTFUL,
    FOUND,
    Candidates,
    note_called,
    note_pairs,
    note_presences,
)
from chronicle.games.polaris.prose.pairs import pairs_in, player_called
from chronicle.games.polaris.prose.presence import presences
from chronicle.games.polaris.prose.seats import KnownSeats, weigh_seats
from chronicle.games.polaris.prose.sheets import LooseSheet, SheetField, is_free, is_only_values, loose_sheets
from chronicle.log.lists import describe, split_names
from chronicle.log.problems import Problem, quoted
from chronicle.log.text import Text
from chronicle.myth.reading.implied import Implied, literal
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.telling.sentences import Sentence, sentences_of

_LONGEST_VALUES = 80  # characters
_A_ROSTERS_LINE = 40  # characters
_OF_PLAYING = re.compile(r"play|[Kk]night|character|protagonist")
_NAME_LAST = re.compile(rf"(?P<note>[a-z][a-z' -]*?),? (?P<name>(?:the )?{NAME})")


def find_knights(logs: Sequence[Log]) -> Iterator[Implied | Problem]:
    """Gives a card for each knight that the prose introduces, and events for what it says of their sheets."""
    reading = _KnightsReading(logs)
    yield from reading.cards()
    yield from reading.events()


class _KnightsReading:
    """What all the logs of the game say of who the knights are."""

    def __init__(self, logs: Sequence[Log]) -> None:
        self.logs = logs
        self.sheets = {log.path: loose_sheets(log) for log in logs}
        self.sentences = {log.path: _free_sentences(log, self.sheets[log.path]) for log in logs}
        words = "\n".join(sentence.plain for own in self.sentences.values() for sentence in own)
        self.narrator = narrator_in(words) or ""
        self.stated: dict[str, str] = {}  # the names of the knights that a card or the ritual phrase brings in, by id
        self.carded: set[str] = set()  # the ids of all who have a card of the group's own
        self.taken: set[str] = set()  # those of the players of such knights
        self.players = {person(self.narrator).id} if self.narrator else set()
        for log in logs:
            self._read_stated(log)
        self.seating = KnownSeats(set(self.stated), self.carded, self.players, self.taken)
        self.candidates = Candidates()
        for log in logs:
            self._note(log)
        for candidate in self.candidates.values():
            candidate.player = self.narrator if candidate.player == "" else candidate.player
        self._set_players_apart()
        if not self.seating.is_on_cards:
            self._note_story()
        weigh_seats(self.candidates, self.seating, words)
        found = {name: each.who.name for name, each in self.candidates.items() if each.weight >= FOUND}
        self.knights = self.stated | {name: spelt for name, spelt in found.items() if name not in self.carded}
        self.hearts = {
            person(each.player).id if each.player else "": name
            for name, each in self.candidates.items()
            if name in self.knights and each.player is not None
        }

    def cards(self) -> Iterator[Implied]:
        """Gives each knight's card where they are introduced, and one for each loose sheet."""
        for name, candidate in self.candidates.items():
            is_new = name not in self.stated or (candidate.player and candidate.weight >= DOUBTFUL)
            if name in self.carded or not is_new or candidate.weight < DOUBTFUL:
                continue
            line, quote = candidate.places[0]
            heart = [f"Heart: {literal(candidate.player)}"] if candidate.player else []
            markdown = "\n".join([f"## Knight: {literal(self.knights.get(name, candidate.who.name))}", *heart])
            yield Implied(
                line, markdown, "found" if name in self.knights else "doubtful", quote, cues=candidate.counted
            )
        for sheet in self._sheets_of_knights(self.logs):
            if sheet.values or sheet.fields:
                lines = [f"## Knight: {literal(self.knights[sheet.knight.id])}", *_values(sheet.values, "Values")]
                lines += [line for each in sheet.fields for line in self._field(each)]
                yield Implied(sheet.line, "\n".join(lines), quote=sheet.line.text.plain)

    def events(self) -> Iterator[Implied | Problem]:
        """Gives the Values and Cosmos that prose tells. A group that keeps its numbers on lines is left to do so."""
        keeps_numbers = any(line.key in ("experience", "values") for log in self.logs for line in log.lines)
        for log in self.logs if self.knights else ():
            read = {position for sheet in self._sheets_of_knights([log]) for position in sheet.positions}
            for line in log.lines if log.is_session else ():
                if line.role == "prose" and line.position not in read and (found := _line_of_values(log, line)):
                    read.add(line.position)
                    yield found
            for sentence in self.sentences[log.path]:
                if sentence.is_prose and sentence.line.position not in read:
                    changes = list(cosmos_changes(sentence, self._knight_of))
                    changes += [] if keeps_numbers else value_changes(sentence, self._knight_of)
                    for markdown in (line for change in changes for line in self._event(change)):
                        yield Implied(sentence.line, markdown, quote=sentence.plain)

    def _sheets_of_knights(self, logs: Sequence[Log]) -> Iterator[LooseSheet]:
        """Gives the loose sheets of the knights who have no card of the group's own."""
        sheets = (sheet for log in logs for sheet in self.sheets[log.path])
        return (sheet for sheet in sheets if sheet.knight.id in self.knights and sheet.knight.id not in self.carded)

    def _read_stated(self, log: Log) -> None:
        table = log.header.table
        self.players |= {person(player.name).id for player in (*table.players, *table.guests)}
        for card in log.cards:
            if card.kind and not card.is_scene and card.name.plain.strip():
                self.carded.add(person(card.name.plain).id)
                if card.kind == "knight":
                    self.stated[person(card.name.plain).id] = card.name.plain
                    self.taken |= {person(card.player).id} if card.player else set()
        speakers = []
        for step in read_steps(log):
            if isinstance(step, Utterance):
                for name in knights_brought_in(step, lambda _: False):
                    self.stated.setdefault(person(name.plain).id, name.plain)
                speaker = step.speaker
                if speaker and not speaker.role and (step.found or not step.teller) and player_called(speaker.label):
                    speakers.append(person(speaker.label))
        self.players |= {who.id for who in speakers if who.may_be_a_player and not who.is_star}

    def _note(self, log: Log) -> None:
        sheets, sentences = self.sheets[log.path], self.sentences[log.path]
        for sheet in sheets:
            candidate = self.candidates.note(sheet.knight, "has a sheet", sheet.line, sheet.line.text.plain)
            if sheet.player and candidate.player is None:
                candidate.player = player_called(sheet.player)
        if self.seating.is_on_cards:
            sentences = [
                each for each in sentences if len(each.plain) <= _A_ROSTERS_LINE or _OF_PLAYING.search(each.plain)
            ]
        pairs = [pair for sentence in sentences for pair in pairs_in(sentence, self.players)]
        note_pairs(self.candidates, log, pairs, self.players)
        note_called(self.candidates, log, sentences)

    def _note_story(self) -> None:
        """Notes how the sessions use each name."""
        sessions = [log for log in self.logs if log.is_session]
        told = [(log, [each for each in self.sentences[log.path] if each.is_open]) for log in sessions]
        knights = {*self.stated, *(name for name, each in self.candidates.items() if each.is_introduced)}
        note_presences(self.candidates, presences(told, self.candidates, knights, self.players), self.players)
        self._set_players_apart()
        for name in self._in_a_cosmos():
            if name in self.candidates and not self.candidates[name].is_introduced:
                self.candidates[name].cues.add("is met as someone else's")

    def _set_players_apart(self) -> None:
        sure = (each for each in self.candidates.values() if each.player and each.weight >= FOUND)
        self.players |= {person(each.player).id for each in sure if each.player}
        for name in (self.players - self.stated.keys()) & self.candidates.keys():
            del self.candidates[name]

    def _in_a_cosmos(self) -> Iterator[str]:
        for log in self.logs:
            texts = [log.value(line).plain for line in log.lines if line.term and line.term.label in REGIONS]
            fields = (each for sheet in self.sheets[log.path] for each in sheet.fields if each.label in REGIONS)
            texts += [item for each in fields for item in each.items]
            yield from (person(name).id for text in texts for name in ANY_NAME.findall(text))

    def _knight_of(self, word: str) -> str | None:
        narrator = person(self.narrator).id if self.narrator else ""
        name = narrator if word.lower() in FIRST_PERSON else person(word).id
        return self.knights.get(self.hearts.get(name, name))

    def _field(self, field: SheetField) -> Iterator[str]:
        """Writes a field of a loose sheet as a card has it. A player in a region of the Cosmos is its guide."""
        if field.label not in REGIONS:
            yield from [f"{field.label}: {literal('; '.join(field.items))}"] if field.items else []
            return
        members = [member for item in field.items for member in _members(item, is_one=len(field.items) > 1)]
        guide = player_called(field.tag) if field.tag else ""
        guide = guide or next((name for name, _ in members if person(name).id in self.players), "")
        members = [(name, note) for name, note in members if person(name).id not in self.players]
        listed = "; ".join(f"{name} ({note})" if note else name for name, note in members)
        if guide or listed:
            yield f"{field.label}{f' ({literal(guide)})' if guide else ''}: {literal(listed)}"

    def _event(self, change: ToldChange) -> Iterator[str]:
        tag = f" ({literal(change.knight)})" if change.knight else ""
        yield from _values(change.values, f"Values{tag}")
        others = self.players | {person(change.knight or "I").id}
        if names := [name for name in change.names if person(name).id not in others]:
            yield f"Cosmos{tag}: " + "; ".join(f"{literal(name)} to {change.region}" for name in names)


def _free_sentences(log: Log, sheets: Sequence[LooseSheet]) -> list[Sentence]:
    """Gives the sentences outside the group's cards and the fields of loose sheets."""
    fields = {position for sheet in sheets for position in sheet.positions} - {sheet.line.position for sheet in sheets}
    return [each for each in sentences_of(log) if each.line.position not in fields and is_free(log, each.line)]


def _line_of_values(log: Log, line: Line) -> Implied | Problem | None:
    """Reads a line in a scene that is only Values, such as `Zeal (Vega): 3`. A step up or down is not guessed at."""
    if len(line.text.plain) > _LONGEST_VALUES or line.source.shape != "text" or not is_free(log, line):
        return None
    words = f"{line.label} {line.text.plain[line.source.label.end :]}" if line.source.label else line.text.plain
    if not is_only_values(words.replace("+", "")):
        return None
    if re.search(r"[+−-]\d", words):
        message = f"{quoted(words)} changes nothing. Write the new number, like “Values: Zeal 3”."
        return Problem(line.at, "number-unclear", message)
    tag = f" ({literal(line.tags[0])})" if line.tags else ""
    return Implied(line, _values(read_values(words), f"Values{tag}")[0], quote=line.text.plain)


def _values(values: dict[str, int], label: str) -> list[str]:
    stated = ", ".join(f"{value.title()} {number}" for value, number in values.items())
    return [f"{label}: {stated}"] if values else []


def _members(item: str, *, is_one: bool) -> Iterator[tuple[str, str]]:
    """Reads the names in a region of a Cosmos, each with its note. In `his daughter Wren`, the note comes first."""
    text = Text.of(item)
    for name, note in [describe(text, lambda _: False)] if is_one else split_names(text, lambda _: False):
        if ANY_NAME.match(re.sub(r"^[Tt]he ", "", name.plain)):
            yield name.plain, note.plain
        elif match := _NAME_LAST.fullmatch(name.plain):
            yield match["name"], match["note"]
