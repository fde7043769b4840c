"""What the pages of Icons and of constellations say of each other."""

from typing import NamedTuple

from markupsafe import Markup

from chronicle.myth.replay.events import STATED
from chronicle.pages.render.view import View

_TIES_ON_A_CARD = 2


class CardTie(NamedTuple):
    words: str
    other: str
    is_mutual: bool


def icons_of(view: View, name: str) -> Markup:
    """Links to a constellation's Icons."""
    constellation = view.campaign.constellations.get(name)
    names = [icon for icon in constellation.icons if icon != name] if constellation else []
    return view.render("sky/icons_of.html", names=names) if names else Markup()


def constellations_of(view: View, name: str) -> Markup:
    """Lists an Icon's constellations, each with the opening of its tale."""
    constellations = view.campaign.constellations
    names = [each for each in _constellations(view, name) if each != name]
    tales = [(each, constellations[each].opening if each in constellations else "") for each in names]
    return view.render("sky/constellations_of.html", tales=tales) if tales else Markup()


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
