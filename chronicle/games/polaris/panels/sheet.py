"""A knight's sheet, laid out for their page and for the table."""

from typing import NamedTuple

from chronicle.games.polaris.model.cosmos import REGIONS
from chronicle.games.polaris.model.fates import shared_fates
from chronicle.games.polaris.model.guides import FULL_MOON, MISTAKEN, MOON, NEW_MOON, SIDES
from chronicle.games.polaris.model.knight import Knight, Member
from chronicle.games.polaris.model.themes import FATE, ROLLS_WITH, THEMES, Aspect, bare_name
from chronicle.games.polaris.model.values import HIGHEST, ICE, LIGHT
from chronicle.games.polaris.replay.state import State
from chronicle.log.text import Text
from chronicle.myth.rules.cast import Cast

MOST_COMPANIONS = 6


class ValueGauge(NamedTuple):
    value: str
    number: int
    highest: int


class ShownAspect(NamedTuple):
    sort: str  # Event, Skill…
    text: Text
    entry: str | None  # that it names
    shared_with: list[str]
    shared_with_more: int


class ShownTheme(NamedTuple):
    name: str
    value: str
    aspects: list[ShownAspect]
    exhausted_by: list[str]


class CosmosRegion(NamedTuple):
    name: str
    guide: str | None
    members: list[Member]


class ShownSheet(NamedTuple):
    knight: Knight
    gauges: list[ValueGauge]
    themes: list[ShownTheme]
    guides: dict[str, str]
    regions: list[CosmosRegion]


def sheets_of(story: State, cast: Cast) -> list[ShownSheet]:
    """Lays out every knight's sheet."""
    holders = {aspect.key: names for aspect, names in shared_fates(story.knights.values())}
    return [_sheet(knight, holders, cast) for knight in story.knights.values()]


def _sheet(knight: Knight, holders: dict[str, list[str]], cast: Cast) -> ShownSheet:
    def shown(aspect: Aspect) -> ShownAspect:
        bare = bare_name(aspect.name) or aspect.name
        start = max(aspect.name.rfind(bare), 0)
        names = holders.get(aspect.key, []) if aspect.theme == FATE else []
        others = [name for name in names[: MOST_COMPANIONS + 1] if name != knight.name][:MOST_COMPANIONS]
        more = max(len(names) - 1 - len(others), 0)
        return ShownAspect(aspect.name[:start].strip(" :："), aspect.text[start:], cast.names.find(bare), others, more)

    values, guides = knight.values, knight.guides.by_role()
    gauges = [
        ValueGauge(value, values.of(value), HIGHEST[value])
        for value in (ICE, LIGHT, "weariness" if values.is_veteran else "zeal")
    ]
    themes = [
        ShownTheme(
            theme,
            ROLLS_WITH[theme],
            [shown(aspect) for aspect in knight.themes.of(theme)],
            [side for side in SIDES if (side, theme) in knight.exhausted and not knight.end],
        )
        for theme in THEMES
    ]
    return ShownSheet(knight, gauges, themes, guides, _regions(knight, guides))


def _regions(knight: Knight, guides: dict[str, str]) -> list[CosmosRegion]:
    """Gives the regions to show. With three players there is one Moon, who also guides any other that the card has."""
    filled = {member.region for member in knight.cosmos}
    one_moon = MOON in filled | set(guides) and not filled & {FULL_MOON, NEW_MOON}
    usual = {MISTAKEN, MOON} if one_moon else {MISTAKEN, FULL_MOON, NEW_MOON}
    return [
        CosmosRegion(
            region,
            guides.get(region) or (guides.get(MOON) if region != MISTAKEN else None),
            [member for member in knight.cosmos if member.region == region],
        )
        for region in REGIONS
        if region in usual | filled
    ]
