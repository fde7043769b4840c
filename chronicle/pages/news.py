"""What a session changed: new faces and constellations, ties, deaths and sheets. Also the recap of it for a chat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.messages import _, listed
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.events import STATED
from chronicle.myth.replay.sheets.facts import change_in_words
from chronicle.myth.replay.statements import Fact
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.view import View

LONGEST_RECAP = 1500  # characters, which leaves room for the link in the 2,000 that Discord takes
MOST_IN_A_RECAP = 6  # names in a line, and lines of changes


class SheetChange(NamedTuple):
    line: int
    html: Markup


class SessionNews(NamedTuple):
    faces: list[str]
    figures: list[str]
    changes: list[Markup]  # in the order of the lines

    def __bool__(self) -> bool:
        return bool(self.faces or self.figures or self.changes)


def news_of(view: View, log: Log, newcomers: Sequence[str]) -> SessionNews:
    """Gives a session's news. `newcomers` are those who first appear in it."""
    site, campaign = view.site, view.campaign
    annotations = (each for found in site.outlines[log.path].annotations.values() for each in found if each.change)
    changes = [SheetChange(annotation.line.at.line, Markup.escape(annotation.text)) for annotation in annotations]
    for old, new in _changed_facts(site).get(log.path, ()):
        changes.append(SheetChange(new.at.line, Markup.escape(change_in_words(view.title(new.name), old, new))))
    for bond, at, ends in site.bonds_in.get(log.path, ()):
        if bond.tie.sort == STATED:
            changes.append(SheetChange(at.line, view.render("tie.html", tie=bond.tie, ends=ends)))
    figures = [name for name, each in campaign.constellations.items() if each.occurrences[0].log.path == log.path]
    faces = [name for name in newcomers if not campaign.entries[name].traits.only_a_figure]
    return SessionNews(faces, figures, [change.html for change in sorted(changes, key=lambda change: change.line)])


def recap_for_chat(view: View, title: str, summary: str, news: SessionNews, next_time: Sequence[Text]) -> str:
    """Writes a few plain lines. An edition with secrets gives only the title, since the whole group reads the chat."""
    settings = view.campaign.settings
    if settings.reveal or (settings.player and view.campaign.confidants):
        return title
    lines: list[str] = []
    for line in (title, summary, *_news_lines(view, news), *_next_time_lines(next_time)):
        if line and sum(map(len, lines)) + len(lines) + len(line) <= LONGEST_RECAP:
            lines.append(line)
    return "\n".join(lines)


def _news_lines(view: View, news: SessionNews) -> Iterator[str]:
    if news.faces:
        yield _("New: {names}", names=listed([view.title(name) for name in news.faces[:MOST_IN_A_RECAP]]))
    if news.figures:
        yield _("New in the sky: {names}", names=listed([view.title(name) for name in news.figures[:MOST_IN_A_RECAP]]))
    yield from (f"• {change.striptags()}" for change in news.changes[-MOST_IN_A_RECAP:])


def _next_time_lines(next_time: Sequence[Text]) -> Iterator[str]:
    told = (text.without_spoilers().plain.strip() for text in next_time)
    yield from (_("Next time: {words}", words=words) for words in told if words)


@once_per_site
def _changed_facts(site: SiteContext) -> dict[str, list[tuple[Fact | None, Fact]]]:
    """Gives, by path, each fact that a session left otherwise than it found it, as it was and as it is."""
    found: dict[str, list[tuple[Fact | None, Fact]]] = defaultdict(list)
    for entry in site.campaign.entries.values():
        latest: dict[str, Fact] = {}
        steps: dict[tuple[str, str], tuple[Fact | None, Fact]] = {}
        for fact in entry.history:
            label = key(fact.label)
            if label in latest or fact.line.role == "event":
                before = steps[fact.at.path, label][0] if (fact.at.path, label) in steps else latest.get(label)
                steps[fact.at.path, label] = before, fact
            latest[label] = fact
        for old, new in steps.values():
            if not new.value.has_spoiler and (old is None or old.value.plain != new.value.plain):
                found[new.at.path].append((old, new))
    return found
