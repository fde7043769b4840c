"""What the sky page says of each figure under its map, session by session."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from chronicle.log.text import Ref
from chronicle.messages import _, listed, ngettext
from chronicle.myth.reading.card_picture import first_picture
from chronicle.myth.reading.skies import skies_of
from chronicle.pages.sky.atlas import Atlas, lasting
from chronicle.pages.sky.plate import Sessions, Subject
from chronicle.sky.base.figures import RealStar


class SkyListing(NamedTuple):
    """A constellation, or an entry at its star, for as long as all this was true of it."""

    name: str
    key: str
    when: Sessions
    came: int  # the session in which it was first told
    sky: str  # the key of its sheet's chart, also for a real figure; a knight's star has none
    title: str
    tale: str
    icons: tuple[tuple[str, str], ...]  # each one's name and title
    map: str


def figure_listings(atlas: Atlas) -> Iterator[SkyListing]:
    """Lists the constellations in the order of telling."""
    entries = atlas.campaign.entries
    for name, each in atlas.campaign.constellations.items():
        named = {name, *(icon for icons in each.belongings.values() for icon in icons)}
        changes = {*each.changes, *(session for other in named for session in entries[other].changes)}
        for state, when in lasting(partial(_listed, atlas, name), changes, each.session):
            yield SkyListing(name, atlas.figures[name][0].key, when, each.session, atlas.chart_keys[each.sky], *state)


def _listed(atlas: Atlas, name: str, session: int) -> tuple[str, str, tuple[tuple[str, str], ...], str]:
    then, subject = atlas.campaign.constellations[name].as_of(session), form_as_of(atlas.figures[name], session)
    icons = tuple((icon, atlas.title_as_of(icon, session)) for icon in then.icons)
    return subject.title, then.opening, icons, atlas.map_of(subject)


def form_as_of(forms: Sequence[Subject], session: int) -> Subject:
    """Gives the form that a figure had after a session, or its first."""
    return next((subject for subject in reversed(forms) if subject.when.since <= session), forms[0])


def namesake_listings(atlas: Atlas) -> Iterator[SkyListing]:
    for name, forms in atlas.namesakes.items():
        for each in forms:
            came = forms[0].when.since
            yield SkyListing(name, each.key, each.when, came, "", each.title, star_line(each), (), atlas.map_of(each))


def counts(atlas: Atlas) -> list[tuple[str, Sessions]]:
    """Says how much is in the sky, for each run of sessions."""
    firsts = [forms[0] for forms in (*atlas.figures.values(), *atlas.namesakes.values())]

    def so_far(session: int) -> str:
        return counted_marks(subject for subject in firsts if subject.when.since <= session)

    return lasting(so_far, {subject.when.since for subject in firsts}, 0)


class SheetPhoto(NamedTuple):
    """The group's photo of a real sheet, until a later session has another."""

    map: str
    picture: Ref
    when: Sessions


def sheet_photos(atlas: Atlas) -> Iterator[SheetPhoto]:
    """Finds the picture of each `Sheet:` line."""
    sessions = atlas.campaign.sessions
    skies = skies_of(sessions)
    taken: dict[str, dict[int, Ref]] = defaultdict(dict)
    for number, log in enumerate(sessions, 1):
        line = log.header_line("sheet")
        if line and skies[log.path] in atlas.chart_keys and (picture := first_picture([line])):
            taken[atlas.chart_keys[skies[log.path]]][number] = picture
    for key, pictures in taken.items():
        yield from (SheetPhoto(key, picture, when) for picture, when in lasting(pictures.__getitem__, pictures, 0))


def star_of(namesake: Subject) -> RealStar:
    [star] = [star for star in namesake.figure.stars if isinstance(star, RealStar)]
    return star


def star_name(star: RealStar) -> str:
    return star.name or (f"HIP {star.hip}" if star.hip else f"({star.ra / 15:g}h, {star.dec:g})")


def star_line(namesake: Subject) -> str:
    return _("At the star {star}.", star=star_name(star_of(namesake)))


def counted_marks(subjects: Iterable[Subject]) -> str:
    """Counts subjects in words: "15 constellations and 4 knights’ stars"."""
    kinds = [is_namesake for _key, is_namesake in {(subject.key, subject.is_namesake) for subject in subjects}]
    parts = []
    if figures := kinds.count(False):
        parts.append(ngettext("{n} constellation", "{n} constellations", figures))
    if namesakes := kinds.count(True):
        parts.append(ngettext("{n} knight’s star", "{n} knights’ stars", namesakes))
    return listed(parts)
