"""The sky as a sky culture for the planetarium program Stellarium: `index.json` and `description.md`."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from chronicle.export.stellarium_art import Dome, artwork
from chronicle.log.folder import SITE_MARKER
from chronicle.log.spelling import key
from chronicle.myth.campaign import Campaign
from chronicle.myth.constellations.asterisms import GUIDE, sort_of
from chronicle.myth.constellations.constellations import Constellation
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.entries import Entry
from chronicle.myth.rules.effects import Json
from chronicle.sky.base.catalogue import CREDIT
from chronicle.sky.base.figures import Figure, RealFigure

SIGNATURE = "Written by Chronicle."

NAME_FACTS = {"english": "English", "native": "Native name", "pronounce": "Pronounced"}
"""The facts of a card that are parts of Stellarium's `common_name`."""

ILLUSTRATIONS = "illustrations"

_LISTED = re.compile(rf"^(\w+)  ((?:{ILLUSTRATIONS}/)?\w+\.\w+)$", re.MULTILINE)  # a hash, and its file
_REGION = "Europe"  # Stellarium wants one, though an invented sky has none
_NO_TITLES = ("", "home", "index", "readme", "welcome")

Vertex = int | tuple[float, float]
"""A Hipparcos number, or right ascension in hours and declination."""


class _Told(NamedTuple):
    title: str
    paragraphs: list[str]


def write_culture(files: Mapping[str, str | bytes], out: Path) -> None:
    """Writes what `to_stellarium` gave into `out`. Of an earlier export, only the untouched files are taken away."""
    contents = {name: _encoded(content) for name, content in files.items()}
    stale = _untouched(out) - contents.keys()
    listed = "".join(f"{sha256(content).hexdigest()}  {name}\n" for name, content in contents.items())
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".sky.chronicle-", dir=out) as scratch:
        drafts = {}
        for number, (name, content) in enumerate((contents | {SITE_MARKER: listed.encode()}).items()):
            drafts[name] = Path(scratch, str(number))
            drafts[name].write_bytes(content)
        if (out / ILLUSTRATIONS).is_symlink():  # so that nothing is written through a link
            (out / ILLUSTRATIONS).unlink()
        for name, draft in drafts.items():
            (out / name).parent.mkdir(exist_ok=True)
            draft.replace(out / name)
    for name in stale:
        (out / name).unlink(missing_ok=True)


def endangered(files: Mapping[str, str | bytes], out: Path) -> list[str]:
    """Names the files in `out` that these would replace, and that someone else has made or changed."""
    ours = _untouched(out)
    taken = (name for name in files if name not in ours and (out / name).exists())
    return [name for name in taken if (out / name).read_bytes() != _encoded(files[name])]


def _untouched(out: Path) -> set[str]:
    """Names the files of an earlier export that still have the hash which its marker lists.

    The marker also keeps an export inside the campaign's folder from being read as a part of it.
    """
    listed = (out / SITE_MARKER).read_text("utf-8", "replace") if is_ours(out) else ""
    return {
        name
        for digest, name in _LISTED.findall(listed)
        if (out / name).is_file() and sha256((out / name).read_bytes()).hexdigest() == digest
    }


def _encoded(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode(errors="replace")


def to_stellarium(campaign: Campaign, identifier: str, title: str, folder: Path) -> dict[str, str | bytes]:
    """Returns the files by name. `identifier` names their folder, and `title` serves if the home page has none."""
    front = campaign.home
    pictures: dict[str, bytes] = {}
    index = json.dumps(_index(campaign, identifier, front, folder, pictures), ensure_ascii=False, indent=2)
    index = re.sub(r"\[\n[-\d\s.,e]+\]", lambda numbers: json.dumps(json.loads(numbers[0])), index)  # a path a line
    title = front.header.title if front and key(front.header.title) not in _NO_TITLES else title
    return {"index.json": index + "\n", "description.md": _description(campaign, title, front), **pictures}


def is_ours(folder: Path) -> bool:
    """Whether an earlier export wrote to a folder."""
    return (folder / SITE_MARKER).is_file() and (folder / "index.json").is_file()


def paths(lines: Iterable[tuple[int, int]], stars: int) -> list[list[int]]:
    """Gives lines as runs of stars. A star that is on no line is a run from itself to itself."""
    runs: list[list[int]] = []
    for a, b in lines:
        if runs and runs[-1][-1] == a:
            runs[-1].append(b)
        else:
            runs.append([a, b])
    joined = {star for run in runs for star in run}
    return [*runs, *([star, star] for star in range(stars) if star not in joined)]


def _index(campaign: Campaign, identifier: str, front: Log | None, folder: Path, pictures: dict[str, bytes]) -> Json:
    """Makes the contents of `index.json`. The illustrations' files are added to `pictures`."""
    constellations: list[Json] = []
    asterisms: list[Json] = []
    dome = Dome(campaign.sky)
    word = "_".join(identifier.split()) or "sky"  # Stellarium drops a figure whose id is not three words
    for number, (name, constellation) in enumerate(_of_one_sky(campaign).items(), 1):
        entry, figure = campaign.entries[name], constellation.figure
        vertices = _real_vertices(figure) if isinstance(figure, RealFigure) else _chart_vertices(figure, dome)
        lines = [[vertices[star] for star in run] for run in paths(figure.lines, len(vertices))]
        sort = sort_of(entry) if isinstance(vertices[0], int) else ""  # only a constellation may go by coordinates
        named = {"is_ray_helper": True} if sort == GUIDE else {"common_name": _common_name(entry)}
        if sort:
            asterisms.append({"id": f"AST {word} {number:03}", "lines": lines, **named})
            continue
        item = {"id": f"CON {word} {number:03}", "lines": lines, **named}
        if constellation.illustration and (art := artwork(figure, constellation.illustration, dome, folder)):
            file = f"{ILLUSTRATIONS}/{number:03}.png"
            pictures[file] = art.png
            item["image"] = {"file": file, "size": art.size, "anchors": art.anchors}
        constellations.append(item)
    knights: dict[str, list[Json]] = {}
    for name, star, _ in campaign.namesakes:
        if star.hip:
            knights.setdefault(f"HIP {star.hip}", []).append({"english": campaign.entries[name].title})
    stated = {found.key: found.values[0] for found in front.document.properties if found.values} if front else {}
    return {
        "comment": SIGNATURE,
        "id": identifier,
        "region": stated.get("region", _REGION),
        "classification": ["personal"],
        "fallback_to_international_names": True,
        "constellations": constellations,
        **({"asterisms": asterisms} if asterisms else {}),
        **({"common_names": knights} if knights else {}),
    }


def _of_one_sky(campaign: Campaign) -> dict[str, Constellation]:
    """Gives the constellations of the sky that was last played on, since a culture has only one."""
    return {name: each for name, each in campaign.constellations.items() if each.sky == campaign.sky.title}


def _real_vertices(figure: RealFigure) -> Sequence[Vertex]:
    """Numbers and places cannot be mixed in a figure."""
    numbers = [star.hip for star in figure.stars if star.hip]
    return numbers if len(numbers) == len(figure.stars) else [(round(s.ra / 15, 9), s.dec) for s in figure.stars]


def _chart_vertices(figure: Figure, dome: Dome) -> Sequence[Vertex]:
    return [(round(ra / 15, 5) % 24, round(dec, 4)) for ra, dec in map(dome.place, figure.points)]


def _fact(entry: Entry, label: str) -> str:
    return entry.facts[key(label)].value.plain if key(label) in entry.facts else ""


def _common_name(entry: Entry) -> dict[str, str]:
    stated = {part: fact for part, label in NAME_FACTS.items() if (fact := _fact(entry, label))}
    return {"english": entry.title} | stated


def _description(campaign: Campaign, title: str, front: Log | None) -> str:
    """Writes `description.md`.

    Stellarium keeps headings of the first two levels for itself, so the home page's go under its own.
    """
    told = list(_sections(front)) if front else []
    own = {key(part.title): part.paragraphs for part in told}
    introduction = [*own.get("", ()), *own.get("introduction", ())] or [f"The constellations of {escaped(title)}."]
    description = [*own.get("description", ())]
    for part in told:
        if key(part.title) not in ("", "introduction", "description", "references", "authors", "license", "licence"):
            description += [f"### {escaped(part.title)}", *part.paragraphs]
    if campaign.sky.figures:
        description.append("The invented figures are drawn round the north pole, as lines without stars.")
    players = dict.fromkeys(player.name for log in campaign.sessions for player in log.header.table.players)
    authors = own.get("authors") or [escaped(", ".join(players) or f"The players of {title}") + "."]
    sections = {
        "Introduction": introduction,
        "Description": description or introduction,
        "Constellations": list(_tales(campaign)),
        "References": own.get("references", []),
        "Authors": [*authors, CREDIT] if campaign.sky.real_figures else authors,
        "License": own.get("license") or own.get("licence") or ["No licence has been granted. Ask the authors."],
    }
    parts = (part for heading, body in sections.items() if body for part in (f"## {heading}", *body))
    return "\n\n".join((f"# {escaped(title)}", *parts)) + "\n"


def _sections(log: Log) -> Iterator[_Told]:
    """What stands under each heading of the first two levels, and above them all."""
    title = ""
    lines: list[Line] = []
    for line in log.lines[: len(log.document.lines)]:
        if line.source.shape == "heading" and line.source.level <= 2:
            yield _Told(title, _paragraphs(lines))
            title, lines = "" if line.role == "title" else line.text.plain, []
        elif line.role != "header":
            lines.append(line)
    yield _Told(title, _paragraphs(lines))


def _tales(campaign: Campaign) -> Iterator[str]:
    for name in _of_one_sky(campaign):
        entry = campaign.entries[name]
        lines = [line for line in entry.own_lines() if line.role in ("prose", "speech")]
        if tale := _paragraphs(lines):
            yield from (f"##### {escaped(_common_name(entry)['english'])}", *tale)


def _paragraphs(lines: Iterable[Line]) -> list[str]:
    """The words and their links to the web. A table's rows become paragraphs, and sketches are left out."""
    found: list[str] = []
    worded = (line for line in lines if line.source.shape in ("text", "heading", "cell") and line.text.plain.strip())
    for _, group in groupby(worded, lambda line: line.at):
        first, *cells = group
        words = " · ".join(map(_markdown, (first, *cells)))
        if first.source.shape == "heading":
            found.append(f"**{words}**")
        elif found and first.source.shape == "text" and not first.source.opens:
            found[-1] += f"  \n{words}"
        else:
            found.append(f" - {words}" if first.source.bullet else words)
    return found


def _markdown(line: Line) -> str:
    parts = []
    for span in line.text.spans:
        url = span.ref.target if span.ref and span.ref.sort == "web" and span.kind == "text" else ""
        safe = re.sub(r"[\s()<>]", lambda sign: f"%{ord(sign[0]):02X}", url)
        parts.append(f"[{escaped(span.text)}]({safe})" if url else escaped(span.text))
    return re.sub(r"\\\[\\#([0-9]+)\\\]", r"[#\1]", "".join(parts)).strip()  # Stellarium's mark for a reference


def escaped(text: str) -> str:
    """Escapes a text, so that Markdown shows it as it is."""
    marked = re.sub(r"[\\`*_\[\]#]", r"\\\g<0>", text)
    return marked.replace("&", "&amp;").replace("<", "&lt;")
