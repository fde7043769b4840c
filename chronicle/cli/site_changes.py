"""Compares two built sites by what a reader finds in them, to show what publishing would make public."""

import re
from collections.abc import Callable, Collection, Mapping
from html.parser import HTMLParser
from textwrap import shorten
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from chronicle.log.endings import file_of
from chronicle.log.spelling import key
from chronicle.myth.campaign import Campaign
from chronicle.pages.page import ASSETS
from chronicle_mkdocs.locking.sealing import open_index

Fetch = Callable[[Collection[str]], Mapping[str, bytes]]  # gives a site's files of some paths

_SHOWN = 100  # characters of a page's first new words
_LEAD = 3  # old words that are shown before them
_INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "code", "del", "em", "i", "input", "ins", "label", "mark", "s", "small", "span"}
    | {"strong", "sub", "sup", "time", "u", "wbr"}
)
_UNREAD = ("script", "style", "svg", "nav", "button", "footer")  # machinery, and what other pages say too
_ARTICLE = re.compile(rb"<article\b.*</article>", re.DOTALL)  # which a redirect lacks
_STORY = "story"  # the class round a group's own writing


class Readable(NamedTuple):
    """What a reader can get from a site."""

    pages: Mapping[str, bytes]  # by address
    addresses: Mapping[str, str]  # of all its files, each with git's name for its content, unless the site is locked


NOTHING = Readable({}, {})


class PageChange(NamedTuple):
    """A page that is new, or whose words have changed."""

    address: str
    title: str
    source: str  # the group's file, or nothing for a page that Chronicle makes of others
    is_new: bool
    passages: list[str]  # those that the page online lacks, the group's own writing first
    first_words: str  # of these, from where they differ; nothing if words were only taken away


class SiteChanges(NamedTuple):
    changes: list[PageChange]  # sessions from the latest back, then notes, then the pages that are made of them
    files: list[str]  # the group's pictures and other files that are new, or have been replaced
    gone: int  # pages


def open_site(paths: Mapping[str, str], fetch: Fetch) -> Readable:
    """Reads a site that is not locked."""
    return Readable(fetch([path for path in paths if path.endswith(".html")]), paths)


def locked_site(fetch: Fetch, passphrase: str) -> Readable:
    """Reads the edition of a locked site that a passphrase opens."""
    index = open_index(fetch, passphrase)
    pages = {address: file for address, file in index.items() if address.endswith(".html")}
    found = fetch([file.path for file in pages.values()])
    opened = {address: file.opened(found[file.path]) for address, file in pages.items()}
    return Readable(opened, dict.fromkeys(index, ""))


def compare(online: Readable, new: Readable, campaign: Campaign) -> SiteChanges:
    """Finds what the new site of a campaign tells a reader that the one online does not."""
    notes = [path for path, log in campaign.logs.items() if not log.is_session]
    paths = [*(log.path for log in reversed(campaign.sessions)), *notes]
    sources = {campaign.log_addresses[path]: file_of(path) for path in paths if path in campaign.log_addresses}
    changes = []
    for address in dict.fromkeys([*sources, *sorted(new.pages)]):
        before, after = online.pages.get(address), new.pages.get(address)
        if after and after != before and (change := _change(address, sources.get(address, ""), before, after)):
            changes.append(change)
    names = {_name(path) for path in campaign.files}
    files = [path for path in sorted(new.addresses) if _is_new(path, online, new) and _is_one_of(path, names)]
    gone = [page for address, page in online.pages.items() if address not in new.pages and _ARTICLE.search(page)]
    return SiteChanges(changes, files, len(gone))


def _is_new(address: str, online: Readable, new: Readable) -> bool:
    """Whether a file is not online, or is known to be another than the one there of its name."""
    before, after = online.addresses.get(address), new.addresses[address]
    return before is None or (len(before) == len(after) and before != after)


def _name(path: str) -> str:
    return key(path.rpartition("/")[2])


def _is_one_of(address: str, names: Collection[str]) -> bool:
    """Whether an address is that of one of the group's files, to which an ending may have been added."""
    name = _name(address)
    return not address.startswith(f"{ASSETS}/") and (name in names or name.rpartition(".")[0] in names)


def _change(address: str, source: str, before: bytes | None, after: bytes) -> PageChange | None:
    old, new = _PageText(before or b""), _PageText(after)
    if old.passages == new.passages:
        return None
    known = set(old.passages)
    fresh = [passage for passage in dict.fromkeys([*new.story, *new.passages]) if passage not in known]
    first_words = _from_difference(fresh[0], old.passages) if fresh else ""
    return PageChange(address, new.title or address, source, before is None, fresh, first_words)


def _from_difference(passage: str, old: Collection[str]) -> str:
    """Shortens a passage, and skips most of its start if an old one began so too."""
    words = passage.split()
    same = max((Prefix.similarity(words, each.split()) for each in old), default=0)
    start = max(same - _LEAD, 0)
    rest = " ".join(words[start:])
    shown = shorten(rest, _SHOWN, placeholder="…").removeprefix("…") or f"{rest[:_SHOWN]}…"
    return f"…{shown}" if start else shown


class _PageText(HTMLParser):
    """The title and passages of a page's article. `story` has those of them that the group wrote."""

    def __init__(self, html: bytes) -> None:
        super().__init__()
        self.title = ""
        self.passages: list[str] = []
        self.story: list[str] = []
        self._words: list[str] = []
        self._unread = 0  # how many such elements are open
        self._in_story = 0  # how many `div`s are open, from the story's own on
        if article := _ARTICLE.search(html):
            self.feed(article[0].decode(errors="replace"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _INLINE:
            self._end_passage()
        self._unread += tag in _UNREAD
        if tag == "div" and (self._in_story or _STORY in (dict(attrs).get("class") or "").split()):
            self._in_story += 1

    def handle_endtag(self, tag: str) -> None:
        if tag == "h1" and not self.title:
            self.title = self._text()
        if tag not in _INLINE:
            self._end_passage()
        self._unread -= tag in _UNREAD
        if tag == "div" and self._in_story:
            self._in_story -= 1

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self._words.append(data)

    def _text(self) -> str:
        """The words so far, with nothing that a terminal would obey."""
        return "".join(filter(str.isprintable, " ".join("".join(self._words).split())))

    def _end_passage(self) -> None:
        if self._words and (text := self._text()):
            self.passages.append(text)
            if self._in_story:
                self.story.append(text)
        self._words.clear()
