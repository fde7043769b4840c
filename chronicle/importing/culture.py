"""A Stellarium sky culture, read from its folder."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chronicle.export.stellarium import Vertex
from chronicle.myth.constellations.asterisms import ASTERISM, GUIDE

MOST_BYTES = 20_000_000

_LAST_HIP = 120_416  # Stellarium takes a higher number for one of Gaia
_MOST_HOURS = 48  # of right ascension: a line may run past 24, or back past 0
_FURTHEST_ANCHOR = 100  # from its picture, in widths or heights of that picture


class NotACultureError(Exception):
    """The message names the cause and the cure."""


@dataclass(frozen=True)
class CultureName:
    english: str = ""
    native: str = ""
    pronounce: str = ""
    description: str = ""


@dataclass(frozen=True)
class Artwork:
    """A constellation's picture. Each anchor is a Hipparcos number, with its place across and down in percent."""

    file: str
    anchors: tuple[tuple[int, float, float], ...]


@dataclass(frozen=True)
class Pattern:
    """A constellation, or, if it has a `sort`, an asterism or a guide line."""

    identifier: str
    name: CultureName
    runs: tuple[tuple[Vertex, ...], ...]
    sort: str = ""
    skipped: tuple[str, ...] = ()  # the points that only Stellarium can look up: Gaia numbers and `DSO:` objects
    artwork: Artwork | None = None


@dataclass(frozen=True)
class Culture:
    folder: Path
    identifier: str
    region: str
    prefers_native_names: bool
    patterns: tuple[Pattern, ...]
    star_names: Mapping[str, tuple[CultureName, ...]]  # by `HIP 91262` or `NAME Venus`
    description: str


def read_culture(folder: Path) -> Culture:
    folder = folder.parent if folder.name == "index.json" and folder.is_file() else folder
    index = _index(folder)
    description = folder / "description.md"
    names = index.get("common_names")
    return Culture(
        folder,
        _words(index.get("id")) or folder.resolve().name,
        _words(index.get("region")),
        "en" in _list(index.get("langs_use_native_names")),
        tuple(_patterns(index)),
        {star: tuple(map(_name, _list(found))) for star, found in names.items()} if isinstance(names, dict) else {},
        _text(description) if description.is_file() else "",
    )


def _index(folder: Path) -> dict[str, Any]:
    path = folder / "index.json"
    if not path.is_file():
        is_old = (folder / "constellationship.fab").is_file()
        cure = "It is in Stellarium's older format: take the culture from a newer Stellarium." if is_old else ""
        raise NotACultureError(f"{folder} has no index.json. {cure or 'Name the folder of one sky culture.'}")
    try:
        index = json.loads(_text(path))
    except (ValueError, RecursionError) as error:
        raise NotACultureError(f"{path} is not valid JSON: {error}. Mend it, or fetch it again.") from error
    if not isinstance(index, dict) or not isinstance(index.get("constellations", index.get("asterisms")), list):
        raise NotACultureError(f"{path} has no list of constellations. Name the folder of a sky culture.")
    return index


def _text(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise NotACultureError(f"{path} is over {MOST_BYTES // 10**6} MB, which no sky culture is. Check the folder.")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise NotACultureError(f"{path} is not UTF-8. Save it as UTF-8.") from error


def _patterns(index: Mapping[str, Any]) -> Iterator[Pattern]:
    for group, sort in (("constellations", ""), ("asterisms", ASTERISM)):
        for number, item in enumerate(_list(index.get(group)), 1):
            if not isinstance(item, dict):
                raise NotACultureError(f"Item {number} of the {group} in index.json is no object. Mend or remove it.")
            identifier = _words(item.get("id")) or str(number)
            lines = [list(_points(line, identifier)) for line in _list(item.get("lines"))]
            yield Pattern(
                identifier,
                _name(item.get("common_name"), item.get("description")),
                tuple(run for line in lines for run in _runs(line)),
                GUIDE if item.get("is_ray_helper") else sort,
                tuple(dict.fromkeys(point for line in lines for point in line if isinstance(point, str))),
                _artwork(item.get("image")),
            )


def _points(line: object, identifier: str) -> Iterator[Vertex | str]:
    """Yields a line's points. One that has no place here comes as its text."""
    for point in line if isinstance(line, list) else [None]:
        match point:
            case "thin" | "bold":
                continue
            case _ if hip := _hip(point):
                yield hip
            case str() | int() | float():
                yield str(point)
            case [int() | float() as hours, int() | float() as dec] if abs(hours) <= _MOST_HOURS and abs(dec) <= 90:
                yield hours % 24, dec
            case _:
                raise NotACultureError(
                    f"A line of {identifier} in index.json has {json.dumps(point)[:40]}, which is neither a Hipparcos "
                    "number nor [right ascension in hours, declination]. Replace or remove it."
                )


def _hip(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
        value = int(value)
    if isinstance(value, int | float) and 0 < value <= _LAST_HIP and value % 1 == 0:
        return int(value)
    return None


def _runs(line: Sequence[Vertex | str]) -> Iterator[tuple[Vertex, ...]]:
    """Breaks a line at each skipped point, so that no line is made up between its neighbours."""
    run: list[Vertex] = []
    for point in (*line, ""):
        if not isinstance(point, str):
            run.append(point)
            continue
        if len(run) > 1 or (run and len(line) == 1):
            yield tuple(run)
        run = []


def _artwork(image: object) -> Artwork | None:
    match image:
        case {"file": str(file), "size": [int() | float() as width, int() | float() as height], "anchors": list(found)}:
            return Artwork(file, tuple(_anchors(found[:3], width, height)) if min(width, height) >= 1 else ())
        case {"file": str(file)}:
            return Artwork(file, ())
    return None


def _anchors(anchors: list[Any], width: float, height: float) -> Iterator[tuple[int, float, float]]:
    for anchor in anchors:
        match anchor:
            case {"hip": star, "pos": [int() | float() as x, int() | float() as y]} if hip := _hip(star):
                if abs(x) < _FURTHEST_ANCHOR * width and abs(y) < _FURTHEST_ANCHOR * height:
                    yield hip, 100 * x / width, 100 * y / height


def _name(found: object, description: object = None) -> CultureName:
    parts = found if isinstance(found, dict) else {"english": found}
    told = description or parts.get("description")
    english, native, pronounce = (_words(parts.get(part)) for part in ("english", "native", "pronounce"))
    return CultureName(english, native, pronounce, told if isinstance(told, str) else "")


def _words(value: object) -> str:
    return " ".join(value.split()) if isinstance(value, str) else ""


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
