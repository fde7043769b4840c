"""What the pages of Icons and of constellations say of each other."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.text import Text
from chronicle.myth.constellations.constellations import Constellation
from chronicle.myth.constellations.occurrences import is_a_question
from chronicle.myth.replay.events import STATED
from chronicle.pages.render.view import View

_TIES_ON_A_CARD = 2
_LONGEST_MYTH = 12_000  # characters, shared among an Icon's tales


class CardTie(NamedTuple):
    words: str
    other: str
    is_mutual: bool


class Retold(NamedTuple):
    """A constellation's tale, as an Icon's page has it."""

    name: str
    paragraphs: Sequence[Text | str]
    goes_on: bool


def icons_of(view: View, name: str) -> Markup:
    """Links to a constellation's Icons."""
    constellation = view.campaign.constellations.get(name)
    names = [icon for icon in constellation.icons if icon != name] if constellation else []
    return view.render("sky/icons_of.html", names=names) if names else Markup()


def constellations_of(view: View, name: str) -> Markup:
    """Tells an Icon's myth: their constellations with the tales, in the order of telling."""
    theirs = set(_constellations(view, name)) - {name}
    told = [each for other, each in view.campaign.constellations.items() if other in theirs] if theirs else []
    room = _LONGEST_MYTH // max(len(told), 1)
    tales = [_retold(each, room) for each in sorted(told, key=lambda each: _first_told(view, each))]
    return view.render("sky/constellations_of.html", tales=tales) if tales else Markup()


def _first_told(view: View, constellation: Constellation) -> tuple[int, int]:
    """Places a constellation by its tale, which may come long after it was drawn on an Icon's card."""
    at = next((part.line.at for part in constellation.tale), constellation.at)
    return view.campaign.ordinals.get(at.path, 0), at.line


def _retold(constellation: Constellation, room: int) -> Retold:
    """Gives as many whole paragraphs as fit, or else the opening. The listeners' questions stay on its own page."""
    parts = constellation.tale
    story = [part for part in parts if not part.speaker] or [part for part in parts if not is_a_question(part)]
    lengths = accumulate(len(part.words) for part in story)
    shown: list[Text | str] = [part.text for part, length in zip(story, lengths, strict=True) if length <= room]
    if story and not shown:
        return Retold(constellation.name, [constellation.opening], goes_on=True)
    return Retold(constellation.name, shown, goes_on=len(shown) < len(story))


def index_card(view: View, name: str) -> Markup:
    """The lines of an Icon's card in the Cast: their constellations, a tie or two, and who made them."""
    stated = [bond.tie for bond in view.site.bonds.get(name, []) if not bond.until and bond.tie.sort == STATED]
    ties = [CardTie(tie.type, tie.target, tie.mutual) for tie in stated if tie.source == name]
    ties += [CardTie(tie.type, tie.source, True) for tie in stated if tie.source != name and tie.mutual]
    return view.render(
        "sky/index_card.html",
        names=_constellations(view, name),
        ties=ties[:_TIES_ON_A_CARD],
        player=view.campaign.entries[name].player,
    )


def _constellations(view: View, name: str) -> list[str]:
    sheet = view.campaign.entries[name].sheets.get("icon")
    names = sheet.data["constellations"] if sheet else None
    return names if isinstance(names, list) else []
