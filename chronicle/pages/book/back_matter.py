"""The back of a book: the cast, and the index of names."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from chronicle.log.spelling import key, natural, unaccented
from chronicle.log.typography import typeset
from chronicle.messages import _, word
from chronicle.myth.passing.summaries import opening
from chronicle.myth.rules.kinds import traits_of
from chronicle.pages.book.model import CastGroup, CastMember, IndexEntry
from chronicle.pages.book.view import BookView
from chronicle.pages.kinds import FOUND, UNWRITTEN, indexes

_MOST_UNWRITTEN = 12  # in the cast; the others are in the index
_LINE = 360  # characters about one of the cast

# The words that a name is not sorted by, in each language.
_ARTICLES = {
    "en": ("the",),
    "de": ("der", "die", "das"),
    "fr": ("le", "la", "les"),
    "es": ("el", "la", "los", "las"),
    "it": ("il", "lo", "la", "i", "gli", "le"),
}


def cast_of(view: BookView, named: Collection[str]) -> Iterator[CastGroup]:
    """Lists by kind those who have been written about, and the best known of the rest.

    Constellations have their plates.
    """
    entries = view.campaign.entries
    written = (name for name in named if not entries[name].is_unwritten)
    left = {name for name in written if not traits_of(entries[name].kinds).only_a_figure}
    recurring = (name for name in named if entries[name].is_unwritten and len(entries[name].appears) > 1)
    left |= set(view.site.by_prominence(recurring)[:_MOST_UNWRITTEN])
    groups: dict[str, list[str]] = defaultdict(list)
    for index in (index for index in indexes(view.site) if not index.reference):
        groups[FOUND if index.title == UNWRITTEN else index.title] += [name for name in index.names if name in left]
        left -= set(index.names)
    for title, names in groups.items():
        names.sort(key=lambda name: (name not in view.site.played, _order(view, view.title(name))))
        if names:
            yield CastGroup(word(title), [_member(view, name) for name in names])


def index_of(view: BookView, named: Collection[str]) -> list[IndexEntry]:
    """Lists each name of the story, and each alias that would be looked for elsewhere."""
    found = {}
    for name in named:
        entry = view.campaign.entries[name]
        if entry.reference:
            continue
        title = _inverted(view, entry.title)
        found[title, name] = IndexEntry(_letter(title), typeset(title), view.keys[name])
        for alias in (_inverted(view, alias) for alias in entry.aliases):
            if _plain(alias)[:3] != _plain(title)[:3]:
                see = _("see {name}", name=typeset(title))
                found[alias, name] = IndexEntry(_letter(alias), typeset(alias), view.keys[name], see)
    return [found[each] for each in sorted(found, key=lambda each: (_order(view, each[0]), each))]


def _member(view: BookView, name: str) -> CastMember:
    entry = view.campaign.entries[name]
    line = opening(entry.own_lines(), _LINE) or view.site.digest(name).line
    about = _("Played by {player}", player=entry.player) if name in view.site.played else ""
    portrait = view.file_of(entry.image, small=True) if entry.image else ""
    return CastMember(typeset(entry.title), about, typeset(line), portrait)


def _inverted(view: BookView, title: str) -> str:
    """Gives `Moth Queen, The` for `The Moth Queen`."""
    first, _space, rest = title.partition(" ")
    articles = (*_ARTICLES["en"], *_ARTICLES.get(view.campaign.settings.language[:2].lower(), ()))
    return f"{rest[:1].upper()}{rest[1:]}, {first}" if rest and first.lower() in articles else title


def _plain(title: str) -> str:
    return unaccented(key(title)).lstrip("\"'“‘„«([¿¡")


def _letter(title: str) -> str:
    first = _plain(title)[:1]
    return first.upper() if first.upper() != first else ""


def _order(view: BookView, title: str) -> tuple[bool, object]:
    """Names that start with no letter, or in a script without capitals, come last."""
    inverted = _inverted(view, title)
    return not _letter(inverted), natural(_plain(inverted))
