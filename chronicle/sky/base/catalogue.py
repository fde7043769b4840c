"""The real stars, by name and by Hipparcos number. Each table is read when it is first needed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chronicle.log.titles import BYNAMES, TITLES, untitled
from chronicle.messages import later
from chronicle.sky.base.figures import RealStar

CREDIT = later("Star positions from the Hipparcos catalogue (ESA, 1997), by way of Olaf Frohn's d3-celestial.")
"""To be shown wherever real stars are."""

_HIP = re.compile(r"hip0*([0-9]{1,9})")
_DECIMAL = r"[0-9]{1,2}(?:\.[0-9]{1,12})?"
_POSITION = re.compile(rf"\( ?({_DECIMAL}) ?h ?[,;]? ?([-+]?{_DECIMAL}) ?°? ?\)", re.IGNORECASE)
_TOO_FAINT = 7.0
_TITLES = TITLES | BYNAMES
_EPITHET = re.compile(r",|\(|\s(?:of|the|[-–—])\s", re.IGNORECASE)
_LONGEST_NAME = 100


@cache
def stars() -> Mapping[int, RealStar]:
    """Every star by its Hipparcos number, brightest first."""
    names = {hip: name for name, hip, spelling in reversed(_name_rows()) if spelling == "catalogue"}
    return {
        int(hip): RealStar(int(hip), float(ra), float(dec), float(magnitude), float(bv) if bv else None, names.get(hip))
        for hip, ra, dec, magnitude, bv in _rows("stars.tsv")
    }


def find(name: str) -> RealStar | None:
    """The star called `Vega` or `HIP 91262`. Of several with one name, the brightest.

    One too faint for the catalogue is given by its right ascension and declination: `(2.53h, -12.5)`.
    """
    if found := _POSITION.fullmatch(name):
        hours, dec = float(found[1]), float(found[2])
        return RealStar(None, hours % 24 * 15, dec, _TOO_FAINT) if hours <= 24 and abs(dec) <= 90 else None
    return _find(name, "catalogue", "knights")


def is_star_name(name: str) -> bool:
    """Whether a star has this name, titles aside. Only the short table of names is read."""
    return any(_key(form) in _numbers(spelling) for form in _forms(name) for spelling in ("knights", "catalogue"))


def star_of_knight(name: str) -> RealStar | None:
    """The star that `Sir Rigel` or `Mira of Tallstar` is named for. Where spellings disagree, the knights' wins."""
    return next((star for form in _forms(name) if (star := _find(form, "knights", "catalogue"))), None)


def suggest(name: str) -> str | None:
    """The star's name that this is most likely a slip for."""
    best = process.extractOne(_key(name), _keys(), scorer=OSA.normalized_similarity, score_cutoff=0.66)
    return best[2] if best else None


def _find(name: str, *spellings: str) -> RealStar | None:
    key = _key(name)
    if number := _HIP.fullmatch(key):
        return stars().get(int(number[1]))
    return next((stars()[int(hip)] for spelling in spellings if (hip := _numbers(spelling).get(key))), None)


def _forms(name: str) -> Iterator[str]:
    """Gives the name as it is, then without its titles, then without what follows it."""
    yield name
    bare = untitled(name[:_LONGEST_NAME], _TITLES)[1]
    yield bare
    yield _EPITHET.split(bare, maxsplit=1)[0]


def _key(name: str) -> str:
    """Gives a star name's key. The names are transliterations, so accents, spaces and apostrophes do not count."""
    letters = unicodedata.normalize("NFKD", name[:_LONGEST_NAME]).casefold().strip().removeprefix("the ")
    return "".join(filter(str.isalnum, letters))


@cache
def _numbers(spelling: str) -> dict[str, str]:
    """Hipparcos numbers by name, the first row winning. A name that no star was matched to has an empty one."""
    return {_key(name): hip for name, hip, source in reversed(_name_rows()) if source == spelling}


@cache
def _keys() -> dict[str, str]:
    return {name: _key(name) for name, hip, _ in _name_rows() if hip}


@cache
def _name_rows() -> list[list[str]]:
    return _rows("names.tsv")


def _rows(table: str) -> list[list[str]]:
    text = (Path(__file__).parent.parent / "data" / table).read_text(encoding="utf-8")
    return [row.split("\t") for row in text.splitlines()[1:]]
