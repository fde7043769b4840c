"""An entry's page."""

from html import escape
from itertools import filterfalse, groupby
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.log.typography import Typesetter, has_marks
from chronicle.messages import _, listed
from chronicle.myth.constellations.icons import CONSTELLATIONS
from chronicle.myth.maps.model import PIN_FIELDS
from chronicle.myth.passing.introductions import introduction
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.events import FACT, STATED
from chronicle.myth.rules.effects import Tie
from chronicle.pages.diaries import diaries
from chronicle.pages.maps.pictures import entry_maps
from chronicle.pages.neighbours import neighbours
from chronicle.pages.page import Page
from chronicle.pages.render import summaries
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.view import View
from chronicle.pages.sheets import histories, shown_fact
from chronicle.pages.sky.icons import constellations_of, icons_of
from chronicle.pages.threads import thread_of, threads

HUB = 12  # one who appears in more sessions gets one excerpt from each, and all but the latest are folded away
LATEST = 5
MOST_NUMBERS = 8
_STORY = ("prose", "speech")
_BETWEEN_NAMES = 3  # characters that a list spends on each name
_SAYS_SOMETHING = 12  # characters beside those, from which a line is more than a list
_FEWEST_IN_A_FOLDER = 3  # chapters on average, for folders to be volumes
_LONGEST_UNCUT = 30  # chapters
_VOLUME = 20  # chapters, where a longer run is cut


class EntryChapter(NamedTuple):
    """What one file says of an entry."""

    log: Log
    html: Markup


class TieRow(NamedTuple):
    tie: Tie
    since: Location | None  # if a session stated it
    until: Location | None


def entry_page(view: View, entry: Entry) -> Page:
    site = view.site
    maps = entry_maps(view, entry.name)  # first, so that a map's picture is not also the portrait
    prose = view.body(entry.note) if entry.note else Markup()
    tales = [
        EntryChapter(log, html)
        for log, card in entry.cards
        if log is not entry.note and (html := _tale(view, log, card))
    ]
    opening = introduction(entry) if entry.opening or not (prose or tales) else None
    first = opening.sentence.line if opening else None
    story = [EntryChapter(entry.logs[path], _excerpts(view, entry, path, first)) for path in entry.appears]
    if not any(chapter.html for chapter in story) and (tales or first or entry.exhibits or entry.sheets):
        story = []
    story = [row for chapter in story if (row := _never_empty(view, entry, chapter)).html]
    folded = len(story) - LATEST if len(story) > HUB else 0
    own_diaries = [
        EntryChapter(each.log, view.body(each.log, None, "own")) for each in diaries(site) if each.author == entry.name
    ]
    card = site.digest(entry.name)
    numbers, ties = _bookkeeping(entry), _ties(site, entry)
    html = view.render(
        "entry.html",
        facts=[shown_fact(entry, fact) for label, fact in entry.facts.items() if label not in numbers],
        numbers=[shown_fact(entry, entry.facts[label]) for label in numbers],
        histories=histories(entry),
        entry=entry,
        card=card,
        maps=maps,
        icons=icons_of(view, entry.name),
        constellations=constellations_of(view, entry.name),
        aliases=listed(_telling_aliases(entry)),
        portrait=entry.image if entry.image and entry.image.target not in view.pictures else None,
        introduction=Markup(_set_apart(*opening.parts)) if opening else "",
        introduced=opening.sentence.at if opening else None,
        prose=prose,
        tales=tales,
        earlier=_volumes(story[:folded]),
        story=story[folded:],
        session_count=sum(len(thread.played) for thread in threads(site)),
        campaigns={path: thread_of(site, entry.logs[path]).name for path in entry.appears},
        diaries=own_diaries,
        notes=[
            log
            for log in entry.logs.values()
            if not log.is_session and log is not entry.note and all(log is not each.log for each in own_diaries)
        ],
        ties=ties,
        present=[row for row in ties if not row.until],
        past=[row for row in ties if row.until],
        around=neighbours(site, entry.name),
    )
    image = view.attach(entry.image.target) if entry.image else view.first_picture()
    return view.page(entry.title, html, description=card.line, image=image, tab="cast")


def _bookkeeping(entry: Entry) -> list[str]:
    """The facts that are bare numbers, where there are so many that they would push the story off a phone."""
    numbers = [label for label, fact in entry.facts.items() if fact.value.plain.lstrip("+-").isdecimal()]
    return numbers if len(numbers) > MOST_NUMBERS else []


def _telling_aliases(entry: Entry) -> list[str]:
    """Lists the aliases that are worth showing.

    A found name's spellings are mostly parts of it, or slips. Only one with a new word says more.
    """
    if not entry.found:
        return [alias for alias in entry.aliases if alias != entry.title]
    said = entry.title.split()
    telling = []
    for alias in entry.aliases:
        if any(all(word[:2].lower() != other[:2].lower() for other in said) for word in alias.split()):
            telling.append(alias)
            said += alias.split()
    return telling


def _ties(site: SiteContext, entry: Entry) -> list[TieRow]:
    """Lists an entry's ties, without those that its infobox or a game's panel already shows."""
    rows, exhibited = [], {exhibit.lists_ties for exhibit in entry.exhibits}
    for bond in site.bonds.get(entry.name, []):
        tie = bond.tie
        is_exhibited = not bond.until and tie.target == entry.name and tie.sort in exhibited
        is_a_tale = "icon" in entry.sheets and (tie.sort, tie.source) == (CONSTELLATIONS, entry.name)
        if (tie.sort, tie.source) != (FACT, entry.name) and not (is_exhibited or is_a_tale):
            is_dated = tie.sort == STATED and tie.at.path in site.campaign.ordinals
            rows.append(TieRow(tie, tie.at if is_dated else None, bond.until))
    return rows


def _tale(view: View, log: Log, card: Card) -> Markup:
    if not card.implied:
        return view.body(log, card.span[1:], "own")
    paragraphs: list[list[Text]] = []
    for text in log.told(card):
        if not paragraphs or (text.line != paragraphs[-1][-1].line and not log.runs_on(text.line)):
            paragraphs.append([])
        paragraphs[-1].append(text)
    return Markup().join(Markup('<p dir="auto">{}</p>').format(view.text(Text.joined(texts))) for texts in paragraphs)


def _excerpts(view: View, entry: Entry, path: str, shown: Line | None) -> Markup:
    log, html = entry.logs[path], ""
    for line in _lines_to_quote(entry, path, shown):
        words = _sentence(log, line, entry.name)
        if line.role not in _STORY and line.card is not None and (owner := log.cards[line.card].entry):
            words = f"{escape(view.title(owner))} · {words}"
        classes = "excerpt secret" if line.source.secret else "excerpt"
        html += f'<a class="{classes}" href="{view.place_url(line.at)}">{words}</a>'
    return Markup(html)


def _never_empty(view: View, entry: Entry, chapter: EntryChapter) -> EntryChapter:
    """Quotes the entry's own card, or its opening sentence again, for a session that says nothing else of it."""
    log = chapter.log
    if chapter.html:
        return chapter
    lines = [line for line in entry.mentions[log.path] if summaries.is_quotable(line, entry.name)]
    if not lines:
        return chapter
    line = next((line for line in lines if line.role in _STORY), lines[0])
    link = Markup('<a class="excerpt{}" href="{}">{}</a>')
    words = Markup(_sentence(log, line, entry.name))
    return EntryChapter(log, link.format(" secret" if line.source.secret else "", view.place_url(line.at), words))


def _lines_to_quote(entry: Entry, path: str, shown: Line | None) -> list[Line]:
    """The first mention in each scene; a field or event only if the story has none. Its own cards are shown whole."""
    name, cards = entry.name, entry.logs[path].cards
    in_tales = _in_tales(entry.logs[path]) if "icon" in entry.sheets else set()
    lines = [
        line
        for line in entry.mentions[path]
        if (line.card is None or cards[line.card].entry != name)
        and line.position not in in_tales
        and (not line.text.has_spoiler or summaries.is_quotable(line, name))
    ]
    if shown and (len(lines) > 1 or len(entry.appears) == 1):
        lines = [line for line in lines if line is not shown]
    story = [line for line in lines if line.role in _STORY or line.key == "dies"]
    if not story:
        return [line for line in lines if line.role != "header" and line.key not in PIN_FIELDS][:1]
    if len(story) == 1:
        return story
    if len(entry.appears) > HUB:
        return [next(filterfalse(_is_roll_call, story), story[0])]
    firsts: dict[int | None, Line] = {}
    for line in sorted(story, key=_is_roll_call):
        firsts.setdefault(line.card, line)
    return sorted(list(firsts.values())[:3], key=lambda line: line.at)


def _in_tales(log: Log) -> set[int]:
    """Gives the positions of the constellations' tales, which an Icon's page tells whole."""
    cards = [card for card in log.cards if card.kind == "constellation"]
    return {position for card in cards for position in (*card.span, *(told.position for told in card.told))}


def _is_roll_call(line: Line) -> bool:
    """Whether a line has little in it but names, and so says the least."""
    in_names = sum(stop - start + _BETWEEN_NAMES for start, stop in line.names.values())
    return len(line.text.plain) < in_names + _SAYS_SOMETHING


def _sentence(log: Log, line: Line, name: str) -> str:
    """Writes the sentence round a name."""
    return _set_apart(*summaries.excerpt(log, line, name))


def _set_apart(before: str, words: str, after: str) -> str:
    """Writes a sentence with a name in bold."""
    whole = before + words + after
    if has_marks(whole):
        setter = Typesetter()
        before, words, after = setter.set(before, words[:1]), setter.set(words, after[:1]), setter.set(after)
    return f"{escape(before)}<b>{escape(words)}</b>{escape(after)}"


def _volumes(chapters: list[EntryChapter]) -> list[tuple[str, list[EntryChapter]]]:
    """Groups an entry's chapters by the folders of their sessions, and cuts a long group into runs."""
    runs = [(folder, list(run)) for folder, run in groupby(chapters, lambda chapter: chapter.log.document.folder)]
    by_folder = 1 < len(runs) <= len(chapters) // _FEWEST_IN_A_FOLDER
    volumes = []
    for folder, run in runs if by_folder else [("", chapters)]:
        size = len(run) if len(run) <= _LONGEST_UNCUT else _VOLUME
        for start in range(0, len(run), size or 1):
            part = run[start : start + size]
            first, last = part[0].log.header, part[-1].log.header
            span = _("From {title}", title=first.title)
            if first.number is not None and last.number is not None:
                span = _("Sessions {first} to {last}", first=first.number, last=last.number)
            volumes.append((folder.rpartition("/")[2] if folder and size == len(run) else span, part))
    return volumes
