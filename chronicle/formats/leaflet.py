"""A block of the Obsidian plugin Leaflet, if it is a picture, as a map with pins.

The settings and coordinates are those of https://github.com/javalent/obsidian-leaflet. A block is not always valid
YAML, since it repeats `marker:`, so it is read line by line.
"""

import io
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import ParseError

from chronicle.formats.format import UnsupportedError, Vault
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import key
from chronicle.log.text import Link, Piece
from chronicle.myth.maps.model import MOST_PINS, Corners, PictureMap, Pin
from chronicle.myth.maps.shapes import drawing_size
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Panel

Options = dict[str, list[tuple[Location, str]]]  # by name in lower case: each value, with its line
Marker = tuple[Location, Pin]  # its `x` and `y` are still a longitude and a latitude

_MAX_ZOOM = 10  # the plugin's default
_SETTING = re.compile(r"\s*([A-Za-z]+)\s*:(?!//)(.*)")
_NUMBER = re.compile(r"[-+]?(?:\d{1,20}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?")
_CELL = re.compile(r'(\s*"[^"]*"\s*|\s*\[\[[^\]]*\]\]\s*|[^,]*),')  # a comma in quotes or in a link does not end it
_WIKILINK = re.compile(r"\[\[+([^\[\]]+)\]\]")


def read(piece: Piece, vault: Vault) -> Panel | None:
    options, log = _options(piece), vault.log(piece)
    picture = _picture(options, piece, vault)
    if picture is None:
        return None
    corners = _corners(options, picture, vault)
    pins = []
    for at, pin in (*_markers(options, vault), *_markers_of_notes(options, log, vault)):
        x = (pin.x - corners.west) / (corners.east - corners.west)
        y = (corners.north - pin.y) / (corners.north - corners.south)
        if 0 <= x <= 1 and 0 <= y <= 1:
            pins.append(pin._replace(x=round(x, 5), y=round(y, 5)))
        else:
            message = f"The marker {quoted(pin.name)} lies outside its map's picture. Check its numbers, and “bounds”."
            vault.problems.append(Problem(at, "map-unclear", message))
    if len(pins) > MOST_PINS:
        vault.problems.append(
            Problem(piece.at, "map-unclear", f"A map shows {MOST_PINS:,} pins. Put the rest on another.")
        )
    owner = next((card.entry for card in reversed(log.cards) if card.entry and _holds(log, card.span, piece)), None)
    return Panel("formats/leaflet.html", PictureMap(piece.at, owner, picture, tuple(pins[:MOST_PINS]), corners))


def _holds(log: Log, span: range, piece: Piece) -> bool:
    """Whether a block stands among these lines of its log."""
    return any(part.piece == piece for line in log.lines[span.start : span.stop] for part in line.text.spans)


def _options(piece: Piece) -> Options:
    """An item of a list counts as one more value of the setting above it."""
    options: Options = defaultdict(list)
    name = ""
    for number, line in enumerate(piece.source.splitlines(), piece.at.line + 1):
        if setting := _SETTING.fullmatch(line):
            name, value = setting[1].lower(), setting[2]
        elif line.lstrip().startswith("- "):
            value = line.lstrip()[2:]
        else:
            continue
        if value := re.split(r"(?:^|\s)#+\s", value)[0].strip():
            options[name].append((Location(piece.at.path, number), value))
    return options


def _links(value: str) -> list[Link]:
    """The notes or files that a setting names."""
    if value.strip("\"'").startswith("obsidian://"):
        return [Link(path, wiki=True) for path in parse_qs(urlsplit(value.strip("\"'")).query).get("file", [])]
    typed = _WIKILINK.findall(value) or [value.strip("\"' ")]
    parts = (each.partition("|")[0].partition("#") for each in typed if each)
    return [Link(target.strip(), heading.strip(), wiki=True) for target, _, heading in parts]


def _picture(options: Options, piece: Piece, vault: Vault) -> str | None:
    """The path of the topmost picture, or None if there is no such file."""
    at, value = options["image"][0] if options["image"] else (piece.at, "")
    links = _links(value)
    if not links or "://" in links[0].target:
        raise UnsupportedError(
            "This leaflet map comes from another site, so it is left out. "
            "Put a picture in the campaign's folder, and name it in “image:”."
        )
    ref, state, _ = vault.campaign.targets.resolve(links[0], piece.at.path, embed=True)
    if ref and ref.sort == "file" and is_picture(ref.target):
        return ref.target
    if ref or state:
        message = f"There is no picture {quoted(links[0].target)}. Put it in the campaign's folder, or mend the name."
        vault.problems.append(Problem(at, "file-missing", message))
    return None


def _numbers(values: Iterable[str]) -> list[float]:
    return [number for value in values for number in map(float, _NUMBER.findall(value)) if math.isfinite(number)]


def _corners(options: Options, picture: str, vault: Vault) -> Corners:
    """Without `bounds`, the top left is 0, 0, and a unit is as many pixels as at one step from the closest zoom."""
    width, height = _size(picture, vault)
    if bounds := _numbers(value for _, value in options["bounds"]):
        latitudes, longitudes = bounds[0:4:2], bounds[1:4:2]
        if len(set(latitudes)) < 2 or len(set(longitudes)) < 2:
            raise UnsupportedError(
                "This map's “bounds” need two corners, as in [[0, 0], [300, 400]], so it is left out."
            )
        return Corners(max(latitudes), min(longitudes), min(latitudes), max(longitudes))
    zoom = next(iter(_numbers(value for _, value in options["maxzoom"])), _MAX_ZOOM)
    pixels = 2 ** (min(max(zoom, -30), 30) - 1)
    return Corners(0, 0, -height / pixels, width / pixels)


def _size(picture: str, vault: Vault) -> tuple[float, float]:
    from PIL import Image  # slow to load

    try:
        content = vault.read_file(picture)
        if picture.lower().endswith(".svg"):
            return drawing_size(content)
        with Image.open(io.BytesIO(content)) as image:
            return image.size
    except (OSError, ValueError, LookupError, ParseError, Image.DecompressionBombError) as error:
        message = f"The picture {quoted(picture)} cannot be read, so its map is left out. Save it again as PNG or JPEG."
        raise UnsupportedError(message) from error


def _markers(options: Options, vault: Vault) -> Iterator[Marker]:
    """`marker: type, latitude, longitude, link, description`. One that leads to a secret note is held back."""
    for at, value in options["marker"]:
        if value.startswith("[") and value.endswith("]") and value.count("[") % 2:
            value = value[1:-1]  # written as a list
        cells = [cell.strip(' "') for cell in _CELL.findall(f"{value},,,,,")]
        _, latitude, longitude, link, words = cells[:5]
        if not (_NUMBER.fullmatch(latitude) and _NUMBER.fullmatch(longitude)):
            message = "This marker needs two numbers, as in “marker: default, 150, 100, [[Eelgate]]”."
            vault.problems.append(Problem(at, "map-unclear", message))
        elif pin := _linked(Pin(words, float(longitude), float(latitude), is_entry=False), link, at, vault):
            yield at, pin


def _linked(pin: Pin, typed: str, at: Location, vault: Vault) -> Pin | None:
    """Names a pin after what it links to. One for a heading is named after the heading, as on a plan of rooms."""
    links = _links(typed)
    if not links or "://" in typed:
        return pin
    target, heading = links[0].target, links[0].fragment.rpartition("#")[2]
    ref, state, _ = vault.campaign.targets.resolve(links[0], at.path)
    if ref is None:
        return pin._replace(name=target.rpartition("/")[2]) if state else None
    log = vault.log_at(links[0], at.path)
    headings = {key(line.text.plain) for line in log.lines if line.source.shape == "heading"} if log else set()
    if key(heading) in headings:  # and so it is no secret one
        return pin._replace(name=heading, link=ref)
    if ref.sort == "entry":
        return pin._replace(name=ref.target, is_entry=True)
    return pin._replace(name=target.rpartition("/")[2], link=ref if log else None)


def _markers_of_notes(options: Options, own: Log, vault: Vault) -> Iterator[Marker]:
    """`location` and `mapmarkers` in the front matter of the notes that the block chooses."""
    for log in _chosen_notes(options, own, vault):
        for found in log.document.properties:
            at = Location(log.path, found.number)
            if log.entry and found.name.lower() == "location":
                places = [numbers] if len(numbers := _numbers(found.values)) == 2 else []
            elif log.entry and found.name.lower() == "mapmarkers":
                places = _listed_places(found.data)
            else:
                continue
            yield from ((at, Pin(log.entry, longitude, latitude)) for latitude, longitude in places)


def _listed_places(rows: object) -> list[list[float]]:
    """Each row is `[type, [latitude, longitude], ...]`."""
    if not isinstance(rows, list):
        return []
    places = [_numbers([str(row[1])]) for row in rows if isinstance(row, list) and len(row) > 1]
    return [place for place in places if len(place) == 2]


def _chosen_notes(options: Options, own: Log, vault: Vault) -> list[Log]:
    def linked(name: str) -> list[Log]:
        logs = (vault.log_at(link, own.path) for _, value in options[name] for link in _links(value))
        return [log for log in logs if log]

    files = {log.path for log in linked("markerfile")}
    sources = {name for log in linked("linksfrom") for line in log.lines for name in line.names}
    targets = {log.entry for log in linked("linksto")}
    folders = [value.strip("\"'") for _, value in options["markerfolder"]]
    tags, required = (_tag_sets(options[name]) for name in ("markertag", "filtertag"))
    return [
        log
        for log, own_tags in vault.once(_located)
        if (
            log.path in files
            or log.entry in sources
            or (targets and any(name in targets for line in log.lines for name in line.names))
            or any(_is_in(log, folder) for folder in folders)
            or any(wanted <= own_tags for wanted in tags)
        )
        and (not required or any(wanted <= own_tags for wanted in required))
    ]


def _tag_sets(values: list[tuple[Location, str]]) -> list[set[str]]:
    """A note fits if it has all the tags of any one set."""
    return [{key(tag) for tag in re.findall(r"[^\s\[\],#\"']+", value)} for _, value in values if value.strip("[] ")]


def _is_in(log: Log, folder: str) -> bool:
    """Slashes after a folder's name limit how deep its notes may lie. The vault's top may be above the campaign's."""
    name, depth = key(folder.strip("/")), len(folder) - len(folder.rstrip("/"))
    _, found, rest = f"/{key(log.path)}".partition(f"/{name}/" if name else "/")
    return bool(found) and (not depth or not name or rest.count("/") < depth)


def _located(vault: Vault) -> list[tuple[Log, set[str]]]:
    """The notes that say where they lie, each with its tags and their parents."""
    found = []
    for log in vault.campaign.logs.values():
        if any(each.name.lower() in ("location", "mapmarkers") for each in log.document.properties):
            paths = [key(tag).lstrip("#").split("/") for tag in log.tags]
            found.append((log, {"/".join(path[: end + 1]) for path in paths for end in range(len(path))}))
    return found
