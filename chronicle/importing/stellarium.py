"""A Stellarium sky culture as the files of a campaign."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from chronicle.export.stellarium import NAME_FACTS, Vertex, escaped
from chronicle.importing.culture import Culture, CultureName, Pattern
from chronicle.importing.description import Description, read_description, take_picture, tidied
from chronicle.log.spelling import key
from chronicle.log.titles import untitled
from chronicle.myth.constellations.asterisms import ASTERISM, GUIDE, SORT_FACT
from chronicle.sky.base import catalogue

_STAR_NAMES = "Names of the stars"
_SESSIONS = {"": "Constellations", ASTERISM: "Asterisms", GUIDE: "Guide lines"}
_LONGEST_NAME = 120
_BRACKET = r"[()\[\]{}（）]"


def campaign_files(culture: Culture) -> dict[str, str | Path]:
    """Makes the files of a campaign, by their paths in it. A `Path` is a picture to copy."""
    names = {key(name) for pattern in culture.patterns for name in (pattern.name.english, pattern.name.native)}
    description = read_description(culture.description, culture.folder, names - {""})
    titles = _titles(culture)
    spellings = Counter(bare for p, title in zip(culture.patterns, titles, strict=True) for bare in _bares(p, title))
    evenings: dict[str, list[str]] = {title: [] for title in _SESSIONS.values()}
    for pattern, title in zip(culture.patterns, titles, strict=True):
        aliases = [name for name in _spellings(pattern) if key(name) != key(title) and spellings[_bare(name)] == 1]
        fields = [*_card(pattern, title, aliases), *_drawing(pattern, culture, description)]
        card = "\n".join(fields) + "\n\n" + _tale(pattern, culture, description)
        evenings[_SESSIONS[pattern.sort]].append(card.strip())
    files: dict[str, str | Path] = {"index.md": _home(culture, description)}
    for number, (title, cards) in enumerate((evening for evening in evenings.items() if evening[1]), 1):
        files[f"sessions/{number}-{title.lower().replace(' ', '-')}.md"] = "\n\n".join([f"# {title}", *cards]) + "\n"
    if any(culture.star_names.values()):
        files[f"{_STAR_NAMES}.md"] = "\n".join(_star_names(culture)) + "\n"
    return files | description.pictures


def is_figure(pattern: Pattern) -> bool:
    """Whether any of its stars has a place here."""
    return any(isinstance(vertex, tuple) or vertex in catalogue.stars() for run in pattern.runs for vertex in run)


def unknown_stars(culture: Culture) -> list[int]:
    """The Hipparcos numbers that the catalogue lacks."""
    vertices = {vertex for pattern in culture.patterns for run in pattern.runs for vertex in run}
    return sorted(vertex for vertex in vertices if isinstance(vertex, int) and vertex not in catalogue.stars())


def _home(culture: Culture, description: Description) -> str:
    header = {"title": description.title or culture.identifier.title(), "region": culture.region}
    matter = (f"{label}: {json.dumps(value, ensure_ascii=False)}" for label, value in header.items() if value)
    return "\n".join(["---", *matter, "---", "", description.text, ""])


def _titles(culture: Culture) -> list[str]:
    """Gives each figure a title of its own.

    One name is one page, and brackets are never part of a name. So `Pestle (In Rooftop)` may keep its words.
    """
    wishes = []
    for pattern in culture.patterns:
        name = pattern.name
        chosen = (culture.prefers_native_names and name.native) or name.english or name.pronounce or name.native
        fallback = f"{pattern.sort or 'constellation'} {pattern.identifier.split()[-1]}"
        wishes.append(
            chosen[:_LONGEST_NAME] if _unbracketed(chosen) else fallback[0].upper() + fallback[1:_LONGEST_NAME]
        )
    shared = Counter(_bare(_unbracketed(wish)) for wish in wishes)
    titles, taken = [], Counter([_bare(_STAR_NAMES)])
    for wish in wishes:
        stem = _unbracketed(wish) if shared[_bare(_unbracketed(wish))] == 1 else _run_on(wish)
        title = stem
        while taken[_bare(title)]:
            taken[_bare(stem)] += 1
            title = f"{stem} {taken[_bare(stem)]}"
        taken[_bare(title)] = 1
        titles.append(title)
    return titles


def _unbracketed(name: str) -> str:
    return _run_on(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", name))


def _run_on(name: str) -> str:
    name = re.sub(r"\((In|Vassal|Of)\b", lambda word: word[1].lower(), name)
    return " ".join(re.sub(_BRACKET, " ", name).split())


def _bare(name: str) -> str:
    """Names that differ only in a "The" or a title would be taken for one."""
    return untitled(key(name))[1]


def _spellings(pattern: Pattern) -> list[str]:
    name = pattern.name
    whole = [part for part in (name.english, name.native, name.pronounce) if not re.search(f"[,;]|{_BRACKET}", part)]
    return [part for part in dict.fromkeys(whole) if 0 < len(part) <= _LONGEST_NAME]


def _bares(pattern: Pattern, title: str) -> set[str]:
    return {_bare(name) for name in (title, *_spellings(pattern))}


def _card(pattern: Pattern, title: str, aliases: Sequence[str]) -> Iterator[str]:
    """Writes a figure's card.

    A constellation card without stars would have a figure invented for it, so one with no lines is a Thing.
    """
    yield f"## {'Constellation' if is_figure(pattern) else 'Thing'}: {_text(title)}"
    if aliases:
        yield f"Aliases: {'; '.join(map(_text, aliases))}"
    for part, label in NAME_FACTS.items():
        if (name := getattr(pattern.name, part)) and (name != title or part != "english"):
            yield f"{label}: {_text(name)}"
    if not is_figure(pattern):
        yield f"{SORT_FACT}: a constellation whose stars are not recorded"
        return
    if pattern.sort:
        yield f"{SORT_FACT}: {pattern.sort}"
    if lines := ["-".join(map(_star, run)) for run in pattern.runs if len(set(run)) > 1]:
        yield f"Lines: {', '.join(lines)}"
    if lone := [_star(run[0]) for run in pattern.runs if len(set(run)) == 1]:
        yield f"Stars: {', '.join(lone)}"


def _drawing(pattern: Pattern, culture: Culture, description: Description) -> Iterator[str]:
    if not (pattern.artwork and is_figure(pattern)):
        return
    if path := take_picture(pattern.artwork.file, culture.folder, description.pictures):
        yield f"Drawing: ![[{path}]]"
        known = [anchor for anchor in pattern.artwork.anchors if anchor[0] in catalogue.stars()]
        if len(known) > 1:
            yield "Anchors: " + ", ".join(f"HIP {hip} at ({x:.2f}%, {y:.2f}%)" for hip, x, y in known)


def _tale(pattern: Pattern, culture: Culture, description: Description) -> str:
    name = pattern.name
    told = description.tales.get(key(name.english)) or description.tales.get(key(name.native), "")
    tale = "\n\n".join(filter(None, (tidied(name.description, culture.folder, description.pictures).strip(), told)))
    return re.sub(r"(?m)^#{1,2}(?= )", "###", tale)  # or the heading would end the card


def _star(vertex: Vertex) -> str:
    if isinstance(vertex, int):
        return f"HIP {vertex}"
    hours, dec = (f"{angle:.9f}".rstrip("0").rstrip(".") for angle in vertex)
    return f"({hours}h, {dec})"


def _star_names(culture: Culture) -> Iterator[str]:
    yield from ("| Star | Its names here |", "| --- | --- |")
    for star, names in culture.star_names.items():
        known = catalogue.find(star) if star.startswith("HIP ") else None
        label = f"{known.name} ({star})" if known and known.name else star.removeprefix("NAME ")
        if names:
            yield f"| {_text(label)} | {_text('; '.join(map(_in_full, names)))} |"


def _in_full(name: CultureName) -> str:
    return ", ".join(filter(None, (name.english, name.native, name.pronounce, name.description)))


def _text(words: str) -> str:
    """Escapes words for Markdown, and for the marks that Obsidian adds to it."""
    # Chronicle reads marks that other programs have escaped with a backslash, so these go by their numbers.
    return re.sub(
        r"(?<=%)%|[=~|^$]|\\[\[\]]", lambda sign: f"&#x{ord(sign[0][-1]):x};", escaped(" ".join(words.split()))
    )
