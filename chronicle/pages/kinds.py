"""An index for each kind, the page that leads to them all, and a page for each tag."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.spelling import key, label_key, natural, slug, unaccented
from chronicle.log.typography import typeset
from chronicle.messages import _, later, ngettext, word
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import COMMON, CardKind
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.entries import Entry
from chronicle.pages.page import Page
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.summaries import kind_label
from chronicle.pages.render.view import View
from chronicle.pages.sky.icons import index_card
from chronicle.pages.tags import tagged

UNWRITTEN = later("Only mentioned")
FOUND = later("Other names")  # found in prose, and of no clear kind
NOTES = later("Notes")
_EVENTS = (later("Event"), later("Events"))  # a kind with no card of its own, but with a translation
MAIN_INDEXES = 14  # that the home page and the cast open with; a vault may have dozens
_ABBREVIATIONS = {"npcs": "NPCs", "npc": "NPC", "pcs": "PCs", "pc": "PC"}
_SHOWN = 6  # of each kind, on the page of the cast


class Index(NamedTuple):
    key: str
    title: str  # in English, unless it is the group's own word
    names: list[str]
    reference: bool


@once_per_site
def indexes(site: SiteContext) -> list[Index]:
    """Lists the indexes: the players' characters' and the games' first, then those whose members appear most."""
    kinds = [*(kind for game in site.campaign.games.values() for kind in game.vocabulary.cards), *COMMON.cards]
    common = {kind.key for kind in COMMON.cards}
    known = {kind.key: kind for kind in kinds if kind.key not in common} | {kind.key: kind for kind in COMMON.cards}
    of_games = {_title(kind) for name, kind in known.items() if name not in common}
    by_address = {(slug(title), False): (title, list[str]()) for title in map(_title, known.values())}
    for name, entry in site.campaign.entries.items():
        titles = _titles(entry, known)
        if entry.found and entry.kinds and not entry.traits.mortal:  # these come last, and join the group's own Items
            own = (title for (_address, reference), (title, names) in by_address.items() if names and not reference)
            titles = [next((title for title in own if kind_of(title) == entry.kinds[0]), titles[0])]
        for title in titles:
            by_address.setdefault((slug(title), entry.reference), (title, []))[1].append(name)
    own_words = {} if site.campaign.settings.language.startswith("en") else _own_kinds(site, known)
    found = []
    for (address, reference), (title, names) in by_address.items():
        is_taken = reference and bool(by_address.get((address, False), ("", []))[1])
        page = f"kinds/{address or 'other'}{'-reference' if is_taken else ''}"
        if names:
            # A kind such as `Dragon (red)` has no plural, though its address has the s.
            shown = title.removesuffix("s") if title.endswith(")s") else own_words.get(title, title)
            shown = kind_label(shown.lstrip("_")) or shown  # as Jekyll's `_characters`
            found.append(Index(page, shown, list(dict.fromkeys(names)), reference))

    heroes = site.played | site.campaign.findings.heroes

    def rank(index: Index) -> tuple[bool, bool, bool, bool, bool, float]:
        appearances = sum(len(site.campaign.entries[name].appears) for name in index.names)
        weight = math.inf if index.title in of_games else appearances / (len(index.names) + 1)
        has_one = len(index.names) == 1 and index.title not in of_games
        has_no_hero = heroes.isdisjoint(index.names) or index.title in (UNWRITTEN, FOUND)
        return index.reference, has_no_hero, index.title == UNWRITTEN, index.title == FOUND, has_one, -weight

    return sorted(found, key=rank)


def kind_routes(site: SiteContext) -> Iterator[PageRoute]:
    others = [
        log
        for log in site.campaign.logs.values()
        if log.header.sort in ("index", "plain") and site.log_urls[log.path] not in ("", "index.html")
    ]
    if indexes(site) or others:
        yield PageRoute("cast", partial(_cast_page, others))
    for index in indexes(site):
        yield PageRoute(index.key, partial(_kind_page, index))


def tag_routes(site: SiteContext) -> Iterator[PageRoute]:
    tags = tagged(site.campaign)
    if tags:
        yield PageRoute("tags", lambda view: view.page(_("Tags"), view.render("tags.html", tags=tags), tab="tags"))
    for page_key, (tag, paths) in tags.items():
        yield PageRoute(page_key, partial(_tag_page, tag, paths))


def tile(view: View, name: str) -> Markup:
    """Shows an entry as a card in an index."""
    entry, digest = view.campaign.entries[name], view.site.digest(name)
    kicker = [part for part in (digest.kind, digest.status) if part]
    if entry.appears and digest.line and (entry.found or not kicker):
        kicker.append(ngettext("{n} session", "{n} sessions", len(entry.appears)))
    return view.render(
        "tile.html",
        entry=entry,
        index_card=index_card(view, name) if "icon" in entry.sheets else "",
        kicker=" · ".join(kicker),
        line=typeset(digest.line),
        is_constellation=name in view.campaign.constellations,
    )


def _cast_page(others: list[Log], view: View) -> Page:
    found = indexes(view.site)
    story = [index._replace(names=view.site.by_prominence(index.names)) for index in found if not index.reference]
    reference = [index for index in found if index.reference]
    html = view.render(
        "cast.html",
        indexes=story[:MAIN_INDEXES],
        further=story[MAIN_INDEXES:],
        reference=reference,
        others=others,
        shown=_SHOWN,
    )
    return view.page(_("Cast"), html, tab="cast", wide=True)


def _kind_page(index: Index, view: View) -> Page:
    names = sorted(index.names, key=lambda name: natural(unaccented(key(view.title(name))).removeprefix("the ")))
    html = view.render("kind.html", title=word(index.title), names=names, reference=index.reference)
    return view.page(word(index.title), html, tab="cast", wide=True)


def _tag_page(tag: str, paths: list[str], view: View) -> Page:
    logs = [view.campaign.logs[path] for path in paths]
    return view.page(f"#{tag}", view.render("tag.html", tag=tag, logs=logs), tab="tags", wide=True)


def _titles(entry: Entry, known: dict[str, CardKind]) -> list[str]:
    """Gives the titles of the indexes that list an entry: one for each of its kinds, or else its note's folder."""
    if entry.kinds:
        return [_title(known.get(label_key(kind)) or CardKind(kind_label(kind))) for kind in entry.kinds]
    if entry.note is None:
        return [FOUND if entry.found else UNWRITTEN]
    folders = entry.note.document.folder.split("/")
    if key(folders[-1]) == key(entry.title):  # a folder's own note belongs with its neighbours
        folders.pop()
    folder = (folders[-1] if folders else "") or NOTES
    return [_ABBREVIATIONS.get(folder) or folder[:1].upper() + folder[1:]]


def _own_kinds(site: SiteContext, known: dict[str, CardKind]) -> dict[str, str]:
    """Gives the group's own kinds by their English plurals, which would be wrong in another language: not "Gotts"."""
    kinds = {kind for entry in site.campaign.entries.values() for kind in entry.kinds if label_key(kind) not in known}
    labels = {_title(CardKind(kind_label(kind))): kind_label(kind) for kind in sorted(kinds)}
    ours = {*_EVENTS, *map(_title, known.values()), "NPCs", "PCs"}
    return {title: label for title, label in labels.items() if title not in ours}


def _title(kind: CardKind) -> str:
    """Gives a kind's label in the English plural."""
    label = kind.label
    if kind.index_title or label.endswith("s") or not label[-1:].isascii():
        return kind.index_title or label
    if label.endswith("y") and label[-2:-1] not in "aeiou":
        return f"{label[:-1]}ies"
    return f"{label}es" if label.endswith(("ch", "sh", "x")) else f"{label}s"
