"""Hints about names: what would link or get a page, if the group typed one more line."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import Neighbours
from chronicle.log.titles import untitled
from chronicle.myth.finding.naming import SURE_SLIP, Naming
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.finding.short import short_forms
from chronicle.myth.names.autolink import SHORTEST

_PET_ENDING = re.compile("(?<=...)(?:ie|y|i)$")
_MOST_NAMED = 4
_ENOUGH_TEXT = 3000  # characters, to be sure of a language


class _Hint(NamedTuple):
    gain: int  # how many uses it would mend
    at: Location
    code: str
    message: str


def name_hints(naming: Naming, places: Mapping[str, Location], unlinked: Collection[str]) -> list[Problem]:
    """Those that would mend most come first. `places` say where each stated entry is first stated."""
    hints = [
        *_ambiguous(naming),
        *_slips(naming),
        *_nicknames(naming),
        *_stated_twice(naming, places),
        *_too_short(naming, unlinked),
    ]
    hints.sort(key=lambda hint: -hint.gain)
    return [Problem(hint.at, hint.code, hint.message, "hint") for hint in hints]


def language_hints(usage: Usage, stated: str) -> list[Problem]:
    """For sessions in a language that has a catalogue, on a site that is still in English."""
    sessions = [file for file in usage.files if file.is_session and file.lines]
    code = usage.language.code
    if stated != "en" or code == "en" or not usage.knows_language or sum(len(f.text) for f in sessions) < _ENOUGH_TEXT:
        return []
    message = f"The logs are not in English. For the site to match, put “language: {code}” in chronicle.yml."
    return [Problem(Location(sessions[0].path, sessions[0].lines[0]), "other-language", message, "hint")]


def _ambiguous(naming: Naming) -> Iterator[_Hint]:
    for text, owners, at, count in naming.inferred:
        titles = sorted({naming.names.titles[name] for name in owners})
        candidate = naming.candidates.get(text)
        if len(titles) < 2 or (candidate and candidate.share("definite") > 0.5):  # "the Dunmore family" is not unclear
            continue
        message = (
            f"{quoted(text)} could be {' or '.join(titles[:_MOST_NAMED])}, so it does not link. "
            f"Write [[{titles[0]}|{text}]], or add “Aliases: {text}” to the one who is always meant."
        )
        yield _Hint(count, at, "name-ambiguous", message)


def _slips(naming: Naming) -> Iterator[_Hint]:
    for text, (meant,), at, count in naming.slips:
        title = naming.names.titles[meant]
        message = f"{quoted(text)} is read as {title}."
        if len(text) < SURE_SLIP:
            message = f"{quoted(text)} may be {title}. If so, mend it, or add “Aliases: {text}” to {title}."
        message += f" If it is another name, write [[{text}]] once."
        yield _Hint(count, at, "same-name", message)


def _nicknames(naming: Naming) -> Iterator[_Hint]:
    """A name that was found, and that starts another or is spelled almost like it: Alcy and Alcyone."""
    if not naming.found:
        return
    names = naming.names
    owners: dict[str, str] = {}
    for name, title in names.titles.items():
        words = untitled(title)[1].split()
        is_one = len(words) == 1 or (bool(words) and name in names.candidates(words[0]))
        if name not in names.reference and is_one:
            owners.setdefault(words[0], name)
    known, neighbours = sorted(owners), Neighbours(owners)
    for word, name in owners.items():
        if name not in naming.found or untitled(name)[1] != word:
            continue
        stem = _PET_ENDING.sub("", word)
        start = bisect_left(known, stem)
        longer = [other for other in known[start : start + 5] if other.startswith(stem) and len(other) > len(word) + 1]
        near = [other for other in neighbours.of(word) if len(word) > 3 and other[0] == word[0]]
        for other in map(owners.__getitem__, [*near, *longer]):
            if _may_be_one(naming, name, other):
                found = naming.found[name]
                yield _Hint(found.uses, found.at, "same-name", _alias_advice(naming, name, other))
                break


def _may_be_one(naming: Naming, name: str, other: str) -> bool:
    """Of two that were found, the rarer one gets the hint."""
    found, rival = naming.found[name], naming.found.get(other)
    kinds = {found.kind, rival.kind if rival else naming.kinds.get(other, "")} - {""}
    is_lesser = rival is None or len(other) > len(name) + 1 or (rival.uses, other) > (found.uses, name)
    return len(kinds) < 2 and is_lesser


def _stated_twice(naming: Naming, places: Mapping[str, Location]) -> Iterator[_Hint]:
    """Two people with a card or note each, one of whom has just the other's first name."""
    people = [name for name, kind in naming.kinds.items() if kind == "person"]
    fuller: dict[str, list[str]] = defaultdict(list)
    for name in people:
        for form in short_forms(naming.names.titles[name], "person", naming.usage.language):
            if form.of_person and naming.names.titles[name].startswith(f"{form.text} "):
                fuller[form.text].append(name)
    for name in people:
        if len(fuller.get(name, ())) == 1 and not naming.usage.is_ordinary(name):
            other = naming.names.titles[fuller[name][0]]
            message = f"{quoted(name)} may be {other}. If so, write the full name here, so that they are one entry."
            yield _Hint(naming.usage.count(name), places[name], "same-name", message)


def _alias_advice(naming: Naming, name: str, other: str) -> str:
    title = naming.names.titles[other]
    if other in naming.kinds or other in naming.names.notes:
        return f"{quoted(name)} may be {title}. If so, add “Aliases: {name}” to {title}."
    label = (naming.found[name].kind or "person").capitalize()
    return f"{quoted(name)} may be {title}. If so, write “## {label}: {title}” and under it “Aliases: {name}”."


def _too_short(naming: Naming, unlinked: Collection[str]) -> Iterator[_Hint]:
    names, usage = naming.names, naming.usage
    for name, title in names.titles.items():
        is_wanted = name not in unlinked and name not in names.reference and title.isalpha() and not title.islower()
        if len(title) >= SHORTEST or not is_wanted or title.lower() in usage.language.small_words:
            continue
        files = [file for file in usage.files if file.is_session and title in file.text]
        if not files:
            continue  # the pattern is slow to compile
        word = re.compile(rf"(?<![^\W\u2e80-\U0010ffff]){title}(?![^\W\u2e80-\U0010ffff])")
        uses = [(file, use) for file in files for use in word.finditer(file.text)]
        if uses:
            file, first = uses[0]
            message = f"{quoted(title)} is too short to link by itself. Write [[{title}]] where it should link."
            yield _Hint(len(uses), Location(file.path, file.line_at(first.start())), "name-too-short", message)
