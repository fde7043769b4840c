"""A `Constellation` card as a turn: its playing card, its roles and what was said."""

from dataclasses import dataclass

from chronicle.games.shared.deck import PlayingCard, read_card
from chronicle.games.starlight.listening import Speech, speeches
from chronicle.games.starlight.muse import Muse, read_muse
from chronicle.games.starlight.roles import Roles, in_turn
from chronicle.games.starlight.vocabulary import ROLES
from chronicle.log.problems import Location
from chronicle.log.spelling import label_key
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Json

_ROLE_KEYS = tuple(map(label_key, ROLES))


@dataclass(frozen=True)
class Turn:
    at: Location
    card: PlayingCard | None
    roles: Roles
    lines: tuple[Line, ...]  # the fields that say all this
    muses: tuple[Muse, ...]

    @property
    def exported(self) -> Json:
        return {"card": self.card.code if self.card else None, **self.roles._asdict()}


def read_turn(log: Log, card: Card, before: Roles) -> Turn | None:
    """Reads a constellation's card as a turn. It is one only if it has a playing card or a role."""
    fields = [line for line in log.own_lines(card) if line.role == "field" and line.value]
    telling = (line for line in log.own_lines(card) if line.role in ("prose", "speech") and line.source.shape == "text")
    told = next((line.position for line in telling), len(log.lines))
    lines = {line.key: line for line in fields if line.key == "card" or _names_a_role(log, line, told)}
    in_heading = card_in_heading(log, card)
    if not lines and in_heading is None:
        return None
    written = Roles(*(_player(log, lines[role]) if role in lines else None for role in _ROLE_KEYS))
    roles = in_turn(written, before, [player.name for player in log.header.table.players])
    drawn = read_card(lines["card"].value.plain)[0] if "card" in lines else in_heading
    muses = tuple(read_muse(line) for line in log.own_lines(card) if line.role == "event" and line.key == "muse")
    return Turn(card.at, drawn, roles, tuple(lines.values()), muses)


def card_in_heading(log: Log, card: Card) -> PlayingCard | None:
    """Finds the playing card of `The Heron (7 of hearts)` or `The Heron (Ada, 7♥)`."""
    for tag in card.note.plain.split(","):
        drawn, rest = read_card(tag)
        if drawn and not rest and not log.header.table.find(tag.strip()):
            return drawn
    return None


def heard_in(log: Log, card: Card, turn: Turn | None) -> list[Speech]:
    return speeches(list(log.own_lines(card)), turn.roles if turn else Roles())


def _names_a_role(log: Log, line: Line, told: int) -> bool:
    """Whether a field says who has a role. Once the telling has begun, `Teller: Nobody knows` does not."""
    return line.key in _ROLE_KEYS and (line.position < told or bool(log.header.table.find(_typed(line))))


def _player(log: Log, line: Line) -> str:
    return log.header.table.find(_typed(line)) or _typed(line)


def _typed(line: Line) -> str:
    return line.value.plain.partition("(")[0].strip(" .") or line.value.plain
