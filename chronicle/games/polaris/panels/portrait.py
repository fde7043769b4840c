"""The panels of a knight's page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from chronicle.games.polaris.conflicts.conflict import Statement
from chronicle.games.polaris.model.cosmos import TIE_SORT
from chronicle.games.polaris.panels.arc import Arc, arc_of
from chronicle.games.polaris.panels.cosmos_diagram import Centre, RegionNode, centre, diagram
from chronicle.games.polaris.panels.sheet import ShownSheet
from chronicle.games.polaris.replay.state import Bargain, KnightsScene, Moment, State
from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Exhibit, Panel

Record = TypeVar("Record", Moment, Bargain, KnightsScene)


class Epitaph(NamedTuple):
    name: str
    ends: Sequence[Moment]  # one who has fallen may later be slain
    last_bargain: Sequence[Statement]  # of the scene in which it came


class History(NamedTuple):
    sheet: ShownSheet
    centre: Centre
    diagram: Sequence[RegionNode]
    arc: Arc | None
    road: Sequence[Moment]
    bargains: Sequence[Bargain]
    aspects: Sequence[Moment]
    scenes: Sequence[KnightsScene]


def exhibits(story: State, sheets: Iterable[ShownSheet], cast: Cast) -> Iterator[Exhibit]:
    """Gives each knight's page its sheet, its history and any epitaph."""
    moments, bargains, scenes = _by_knight(story.moments), _by_knight(story.bargains), _by_knight(story.scenes)
    for sheet in sheets:
        name, made, own = sheet.knight.name, sheet.knight.made, moments[sheet.knight.name]
        if sheet.knight.end:
            ends = [moment for moment in own if moment.sort in ("fallen", "dead")]
            if name in cast.deaths and all(moment.sort != "dead" for moment in ends):
                ends.append(Moment(name, "dead", cast.deaths[name], "", sheet.knight.values, "", Text()))
            last = _last_bargain(bargains[name], ends[0].at, ends[0].scene)
            epitaph = Epitaph(name, ends, last)
            yield Exhibit(name, Panel("polaris/epitaph.html", epitaph), "crest")
        if story.has_numbers(sheet.knight):
            yield Exhibit(name, Panel("polaris/sheet.html", sheet))
        history = History(
            sheet,
            centre(cast.title(name)),
            diagram(sheet.regions, cast),
            arc_of(own, story.sessions, made.path),
            [moment for moment in own if moment.sort not in ("gains", "loses") and not _is_first_sheet(moment, made)],
            bargains[name],
            [moment for moment in own if moment.sort in ("gains", "loses")],
            scenes[name],
        )
        yield Exhibit(name, Panel("polaris/history.html", history), "after", lists_ties=TIE_SORT)


def _by_knight(records: Iterable[Record]) -> dict[str | None, list[Record]]:
    found: dict[str | None, list[Record]] = defaultdict(list)
    for record in records:
        found[record.knight].append(record)
    return found


def _is_first_sheet(moment: Moment, made: Location) -> bool:
    return moment.sort == "stated" and moment.at.path == made.path and not moment.scene


def _last_bargain(bargains: Sequence[Bargain], end: Location, scene: str) -> list[Statement]:
    """Gives what stands of the last bargain in the scene of a knight's end."""
    for _, title, conflict in reversed(bargains):
        if title == scene and conflict.at.path == end.path and conflict.at < end:
            return conflict.stands
    return []
