"""A campaign to a book."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from chronicle.load import load
from chronicle.log.dates import find_date
from chronicle.log.typography import typeset
from chronicle.messages import _
from chronicle.myth.reading.logs import Log
from chronicle.pages.book.back_matter import cast_of, index_of
from chronicle.pages.book.from_html import blocks_of
from chronicle.pages.book.model import VERDICT, Block, Book, BookChapter, runs_in
from chronicle.pages.book.pictures import Pictures
from chronicle.pages.book.plates import Plates
from chronicle.pages.book.view import BookView
from chronicle.pages.book.volumes import Binding, in_one
from chronicle.pages.render.context import SiteContext
from chronicle.pages.sessions import Session
from chronicle.pages.sky.pages import atlas_of
from chronicle.pages.sky.poster import dates_of, tellers_of
from chronicle.pages.threads import thread_of, threads
from chronicle.sky.base.catalogue import CREDIT

_LONGEST_PREFACE = 4000  # characters; a longer home page is a wiki's front door, and no introduction
_LONGEST_DATE = 40
_OF_A_PREFACE = ("paragraph", "verse", "ritual", "quote", "aside", "picture")


def public(site: SiteContext) -> SiteContext:
    """Gives the site as everyone may read it. A book is passed on, so it has no secret, whoever asks for it."""
    settings = site.campaign.settings
    if not settings.reveal and settings.player is None:
        return site
    campaign = load(site.attachments.folder, replace(settings, reveal=False, player=None))
    return SiteContext(campaign, site.options, site.attachments)


def compose(site: SiteContext, binding: Binding | None = None, *, spoilers: bool = False) -> tuple[Book, Pictures]:
    """Gives all that a book holds, in the language that is being spoken. By default it has every session."""
    campaign, view, atlas = site.campaign, BookView(site, spoilers=spoilers), atlas_of(site)
    binding = binding or in_one(threads(site))
    sessions, plates = binding.sessions, Plates(view, atlas, binding)
    chapters = _ending_on_the_story(list(_chapters(view, plates, sessions)))
    sky = plates.sky()
    keys = {run.name for blocks in (*(chapter.blocks for chapter in chapters), sky.blocks) for run in runs_in(blocks)}
    named = [name for name, key in view.keys.items() if key in keys]
    credits = [_(game.credit) for game in campaign.games.values() if game.credit]
    if atlas and not all(map(atlas.is_chart, atlas.maps)):
        credits.append(_(CREDIT))
    credits.append(_("Made with Chronicle, and set in Crimson Pro and Cormorant Garamond."))
    players = (player.name for log in sessions for player in log.header.table.players)
    part = _("Volume {number}", number=binding.volume) if binding.volume else ""
    book = Book(
        title=typeset(binding.campaign or site.options.name).strip() or _("The Myth"),
        language=_language_tag(campaign.settings.language),
        authors=list(dict.fromkeys(players)),
        tellers=tellers_of(sessions),
        dates=" · ".join(filter(None, [part, dates_of(sessions)])),
        last_day=max((log.header.day.isoformat() for log in sessions if log.header.day), default=""),
        words={"contents": _("Contents"), "sky": _("The sky"), "cast": _("The cast"), "index": _("Index of names")},
        credits=credits,
        preface=_preface(view) if binding.volume <= 1 else [],
        chapters=chapters,
        sky=sky,
        cast=list(cast_of(view, named)),
        names=index_of(view, named),
    )
    return book, view.files


def _chapters(view: BookView, plates: Plates, sessions: Sequence[Log]) -> Iterator[BookChapter]:
    """Makes a chapter of each session that has some story in it."""
    has_arcs = len({log.header.arc for log in view.campaign.sessions}) > 1
    has_campaigns = len({thread_of(view.site, log).name for log in sessions}) > 1
    arc = ""
    for log in sessions:
        view.embeds = 0  # a chapter has as many as a page
        blocks = list(plates.placed(blocks_of(view.body(log, None, "story"))))
        if not blocks:
            continue
        session = Session(view.site, log)
        number = "" if log.header.number is None else f"{log.header.number:g}"
        kicker, title = session.number_unless_said, session.title
        if number and (
            own := re.fullmatch(rf"0*{re.escape(number)}(?:[.:_–—-]*\s[\s.:_–—-]*|[.:_–—-]+(?=\D))(.+)", title)
        ):
            kicker, title = session.number, own[1]
        day = None if session.when else log.header.day
        blocks = [block for block in blocks if not _repeats(block, title, day)] or blocks
        parts = [thread_of(view.site, log).name if has_campaigns else "", log.header.arc if has_arcs else ""]
        before, arc = arc, " · ".join(dict.fromkeys(filter(None, parts)))
        begins = "" if arc == before else arc
        yield BookChapter(number, kicker, title, session.when or session.date, typeset(begins), blocks)


def _ending_on_the_story(chapters: list[BookChapter]) -> list[BookChapter]:
    """Takes the rules' verdicts off the end of the last chapter, so that the group has the last word."""
    if not chapters:
        return chapters
    blocks = list(chapters[-1].blocks)
    while len(blocks) > 1 and blocks[-1].value == VERDICT and blocks[-2].kind != "heading":
        blocks.pop()
    return [*chapters[:-1], chapters[-1]._replace(blocks=blocks)]


def _repeats(block: Block, title: str, day: date | None) -> bool:
    """Whether a block says only what the chapter's opening says: its title, or its date."""
    text = "".join(run.text for run in block.runs)
    if block.kind == "heading":
        return text == title and not any(run.name for run in block.runs)
    if block.kind != "paragraph" or len(text) > _LONGEST_DATE:
        return False
    found = find_date(text)
    return found.typed == text and day in found.readings


def _preface(view: BookView) -> list[Block]:
    """What the home page says, if it is only a few paragraphs."""
    campaign = view.campaign
    home = campaign.home
    if home is None or home.header.sort != "index" or len(home.document.source) > _LONGEST_PREFACE:
        return []
    blocks = blocks_of(view.body(home, None, "story"))
    return blocks if all(block.kind in _OF_A_PREFACE for block in blocks) else []


def _language_tag(language: str) -> str:
    found = re.match(r"([a-zA-Z]{2,3})(?![a-zA-Z])(?:[-_]([a-zA-Z]{2})\b)?", language.strip())
    if found is None:
        return "en"
    return f"{found[1].lower()}-{found[2].upper()}" if found[2] else found[1].lower()
