"""A book's covers as SVG: the night, with the title above the group's sky, or above a dial of its sessions."""

from collections.abc import Iterator
from functools import cache
from math import cos, sin, tau
from textwrap import shorten
from typing import NamedTuple

from markupsafe import Markup
from PIL import ImageFont

from chronicle.pages.book.model import Book, runs_in
from chronicle.pages.book.pictures import FONTS
from chronicle.pages.render.templating import environment
from chronicle.pages.sky.art.pen import NIGHT
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.standalone import as_xml, sky_svg
from chronicle.sky.base.seeds import seeded

WIDTH = 1000  # of the trimmed page, in the drawing's units

_ROOM = 740  # for a line of words
_MOST_ON_THE_DIAL = 36
_LINE_HEIGHT = 1.08  # as in `book/cover.svg`
_SMALLEST_TO_KEEP_WORDS = 40  # letters shrink to this size before a long word is cut


class CoverText(NamedTuple):
    lines: list[str]
    size: float


class CoverStar(NamedTuple):
    x: float
    y: float
    size: float


def cover(book: Book, atlas: Atlas | None, shape: float, bleed: float = 0, *, back: bool = False) -> str:
    """Draws a cover as SVG.

    `shape` is the page's height over its width, and `bleed` how far the night runs past it, as part of the width.
    """
    height, dice = WIDTH * shape, seeded("cover", book.title, back)
    stars = [
        CoverStar(dice.uniform(-30, WIDTH + 30), dice.uniform(-30, height + 30), 0.5 + 2 * dice.random() ** 6)
        for _ in range(520)
    ]
    art = ""
    if atlas and not back:
        art = sky_svg(atlas)
    template = environment().get_template("book/cover.svg")
    svg = template.render(
        inks=NIGHT,
        height=height,
        bleed=bleed * WIDTH,
        back=back,
        stars=stars,
        sky=Markup(art),
        sky_box=art.partition('viewBox="')[2].partition('"')[0],
        dial=list(_dial(book)),
        title=_fitted(shorten(book.title, 120, placeholder="…").removeprefix("…") or book.title[:120], 104, 230),
        tellers=_fitted(book.tellers[:400], 33, 84),
        dates=_fitted(book.dates, 25, 30),
    )
    return as_xml(svg)


def _dial(book: Book) -> Iterator[CoverStar]:
    """A star for each chapter, round a circle of radius 1. A longer chapter's is brighter."""
    lengths = [sum(len(run.text) for run in runs_in(chapter.blocks)) + 1 for chapter in book.chapters]
    lengths = sorted(lengths, reverse=True)[:_MOST_ON_THE_DIAL] + [1] * (7 - len(lengths))
    dice, longest = seeded("dial", book.title), max(lengths)
    dice.shuffle(lengths)
    for number, length in enumerate(lengths):
        angle, radius = tau * (number + dice.uniform(-0.25, 0.25)) / len(lengths), dice.uniform(0.52, 0.8)
        yield CoverStar(radius * sin(angle), -radius * cos(angle), 0.4 + 0.6 * length / longest)


def _fitted(text: str, size: float, height: float) -> CoverText:
    """Gives the largest letters, up to `size`, at which the text fits this height, in lines of even length."""
    while len(lines := _wrapped(text, _ROOM / size)) * size * _LINE_HEIGHT > height:
        size *= 0.95
    room = _ROOM / size
    while len(lines) > 1 and len(narrower := _wrapped(text, room := room * 0.95)) == len(lines):
        if " ".join(narrower) != " ".join(lines):
            break  # a word would be cut
        lines = narrower
    if any(" " not in line and line not in text.split() for line in lines) and size > _SMALLEST_TO_KEEP_WORDS:
        return _fitted(text, size * 0.9, height)
    return CoverText(lines, round(size, 1))


def _wrapped(text: str, room: float) -> list[str]:
    """Breaks text at its spaces, or anywhere in a word that is too long. `room` is in ems."""
    lines, line = [], ""
    for letter in " ".join(text.split()):
        line += letter
        if sum(_width(each) for each in line.rstrip()) > room and len(line) > 1:
            full, _space, rest = line.rpartition(" ")
            lines.append(full or line[:-1])
            line = rest if full else letter
    return [*lines, line] if line else lines


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / "CormorantGaramond-SemiBold.ttf", 100)


@cache
def _width(letter: str) -> float:
    """Measures a letter in ems. One that another font must give is taken to be wide."""
    if letter < "\u0370" or "\u2000" <= letter <= "\u206f":  # Latin, and punctuation
        return _font().getlength(letter) / 100
    return 1 if letter >= "\u2e80" else 0.62  # the scripts of East Asia are square
