"""Polaris on the page "At the table"."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chronicle.games.polaris.conflicts.bargaining import RULES, BargainingRule, Start, answers_to
from chronicle.games.polaris.conflicts.phrases import KeyPhrase
from chronicle.games.polaris.model.guides import ROLES
from chronicle.games.polaris.panels.sheet import ShownSheet
from chronicle.messages import _, later
from chronicle.myth.rules.effects import Aid, Panel

_FRAME = {
    KeyPhrase.LONG_AGO: later("opens the evening"),
    KeyPhrase.HOPE: later("brings in a knight"),
    KeyPhrase.SO_IT_WAS: later("opens or closes a scene"),
    KeyPhrase.NONE_REMEMBER: later("closes the evening"),
}
_STARTS = {Start.OPENING: later("An opening statement"), Start.MOON: later("A Moon's statement")}


class Row(NamedTuple):
    words: str
    rule: BargainingRule | None  # None for a statement that starts a conflict
    answers: Sequence[KeyPhrase]


class TableAid(NamedTuple):
    frame: Mapping[KeyPhrase, str]
    rows: Sequence[Row]
    roles: Sequence[str]
    sheets: Sequence[ShownSheet]  # of the knights in play
    impatient: bool


def aid(sheets: Sequence[ShownSheet], *, impatient: bool) -> Aid:
    """Gathers the key phrases, the guides and the sheets of the knights in play."""
    rows = [Row(_(words), None, answers_to(start)) for start, words in _STARTS.items()]
    rows += [Row(phrase.words, rule, answers_to(phrase)) for phrase, rule in RULES.items()]
    in_play = [sheet for sheet in sheets if not sheet.knight.end]
    roles = [role for role in ROLES if any(role in sheet.guides for sheet in in_play)]
    return Aid("Polaris", Panel("polaris/aid.html", TableAid(_FRAME, rows, roles, in_play, impatient)))
