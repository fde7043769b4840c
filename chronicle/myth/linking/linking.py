"""Gives each link of a log its target, and makes links of the names that stand without brackets."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.endings import without_ending
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.text import Link, Ref, Span, Text
from chronicle.myth.finding.prose.evidence import can_name
from chronicle.myth.linking.mentions import Mentions, TypedLink, names_of
from chronicle.myth.names.autolink import Finder, Found, capitalised_words, explicit_names, searchable
from chronicle.myth.names.targets import Target, Targets
from chronicle.myth.reading.logs import Line, Log, Named
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Effect, Kind

_SPEAKS_AS = re.compile(r"[(,] ?(?:as|als|como|come|en tant que) ", re.IGNORECASE)
_NAVIGATION = re.compile(r"[\W_]*\0+(?:\s*[|·•/←→⟵⟶«»<>]\W*\0+)+[\W_]*")  # links, with bars or arrows between


@dataclass(frozen=True)
class Linker:
    targets: Targets
    autolink: bool
    unlinked: Collection[str]  # the entries that say `Autolink: no`
    mentions: Mentions
    keeper: Keeper = KEEP_NOTHING

    def link(self, log: Log, cast: Cast) -> tuple[Log, list[Effect]]:
        """Gives the log with its links, and the problems and kinds that linking finds."""
        lines, effects = self._with_targets(log)
        stated: dict[int, list[Found]] = defaultdict(list)
        for text, kind, if_new in self.mentions.names(log, cast.names.knows):
            start, stop = text.start, text.start + len(text.plain)
            name = cast.find(lines[text.line].text[start:stop] if text.has_link else text)
            if name and not log.header.table.find(text.plain):
                stated[text.line].append((start, stop, name))
                if kind:
                    effects.append(Kind(name, kind, if_new, at=lines[text.line].at))
        for card in log.cards:
            if card.entry and card.level:
                start = lines[card.span.start].text.plain.rfind(card.name.plain)
                stated[card.span.start].append((start, start + len(card.name.plain), card.entry))
        log = replace(log, lines=self._with_names(log, lines, cast, dict(stated)))
        return _with_lists(log, cast), effects

    def _with_targets(self, log: Log) -> tuple[tuple[Line, ...], list[Effect]]:
        """Gives each link its target."""
        links = self.mentions.links(log)
        found = [self.targets.resolve(link, log.path, embed=embed) for _, link, embed in links]
        lines = self.keeper.keep("targets", log.path, (log.lines, found), lambda: _resolved(log.lines, links, found))
        problems: list[Effect] = []
        if log.header.sort != "plain":  # MkDocs checks the links of a plain page
            for (position, link, _), target in zip(links, found, strict=True):
                if target.state == "missing" or target.rivals:
                    problems.append(self._problem(log.lines[position].at, link, target))
        return lines, problems

    def _problem(self, at: Location, link: Link, target: Target) -> Problem:
        if target.state == "missing":
            message = f"There is no file {quoted(link.target)}. Put it in the campaign's folder, or mend the name."
            return Problem(at, "file-missing", message)
        other = without_ending(self.targets.names.notes.get(target.rivals[0], target.rivals[0]))
        message = f"{quoted(link.target)} fits more than one entry. Say which, as in [[{other}]]."
        return Problem(at, "link-ambiguous", message)

    def _with_names(
        self, log: Log, lines: tuple[Line, ...], cast: Cast, stated: dict[int, list[Found]]
    ) -> tuple[Line, ...]:
        """Makes links of the stated names, and of those that stand without brackets."""
        autolink = self.autolink and log.header.sort != "plain" and log.entry not in cast.names.reference
        finder = cast.finder if autolink else None
        spellings = None
        if finder and self.keeper is not KEEP_NOTHING:
            words = self.keeper.keep("words", log.path, log.lines, lambda: _capitalised_words(log))
            spellings = finder.spellings_for(words)
        sky = (cast.names.skies.get(log.path), cast.names.homes)
        inputs = (lines, log.entry, log.is_session, len(log.document.lines), stated, spellings, sky, self.unlinked)
        return self.keeper.keep("names", log.path, inputs, lambda: tuple(self._named(log, lines, finder, stated)))

    def _named(
        self, log: Log, lines: Sequence[Line], finder: Finder | None, stated: dict[int, list[Found]]
    ) -> Iterator[Line]:
        """Links a bare name once in a section, and never in a heading. Each open mention is an appearance."""
        linked = {log.entry}
        body = len(log.document.lines)
        for position, line in enumerate(lines):
            is_heading = line.source.shape == "heading"
            if (is_heading and not line.implied) or position == body:
                linked = {log.entry}
            text, found = line.text, stated.get(position, [])
            sure = explicit_names(text) + found
            bare = self._bare(line, finder, found) if finder and (not is_heading or _tells(log, line)) else []
            if not (sure or bare) or _is_navigation(log, line):
                yield line
                continue
            names: dict[str, tuple[int, int]] = {}
            fresh, optional = list(found), set(bare)
            for mention in sorted(sure + bare):
                start, stop, name = mention
                is_bare, is_covered = mention in optional, text.has_spoiler and text[start:stop].has_spoiler
                if is_bare and (line.implied or name not in linked) and not is_heading:
                    fresh.append(mention)
                if not is_covered:
                    names.setdefault(name, (start, stop))
                if not (is_covered or line.implied or (is_bare and is_heading)):
                    linked.add(name)
            yield line._replace(text=_with_links(text, sorted(fresh)), names=names)

    def _bare(self, line: Line, finder: Finder, stated: list[Found]) -> list[Found]:
        """Finds the names after the label, and the one whom a player speaks as."""
        if not can_name(line):
            return []
        found = finder.find(line.text, line.at.path)
        if line.source.shape == "heading":  # `The Moth at the Glass` is about any moth
            found = [each for each in found if not finder.is_everyday(line.text.plain[each[0] : each[1]])]
        if not found or not (line.starts or stated or self.unlinked):
            return found
        speaks_as = _SPEAKS_AS.search(line.text.plain, 0, line.starts) if line.speaker else None
        first = speaks_as.end() if speaks_as else line.starts
        taken = {offset for start, stop, _ in stated for offset in range(start, stop)}
        return [
            (start, stop, name)
            for start, stop, name in found
            if start >= first and name not in self.unlinked and start not in taken and stop - 1 not in taken
        ]


def _tells(log: Log, heading: Line) -> bool:
    """Whether a heading tells of the story, as a scene's does. That of a card or of a note only names its own."""
    return log.is_session and (heading.card is None or log.cards[heading.card].is_scene)


def _is_navigation(log: Log, line: Line) -> bool:
    """Whether a line is a row of links that leads round the site, as the first or last of a file does."""
    if line.role != "prose" or "\0" not in (words := searchable(line.text)) or not _NAVIGATION.fullmatch(words):
        return False
    leads_to_a_page = any(span.ref and span.ref.sort == "page" for span in line.text.spans)
    own = [
        each for each in log.lines[: len(log.document.lines)] if each.role in ("prose", "speech") and not each.implied
    ]
    return leads_to_a_page or line.position in (own[0].position, own[-1].position)


def _with_lists(log: Log, cast: Cast) -> Log:
    """Gives each field or event that holds names its entries."""
    lists = [line for line in log.lines if line.term and line.term.holds in ("name", "names")]
    if not lists:
        return log
    lines = list(log.lines)
    for line in lists:
        found = names_of(log, line, cast.names.knows)
        lines[line.position] = line._replace(named=tuple(Named(cast.find(name), name, note) for name, note in found))
    return replace(log, lines=tuple(lines))


def _capitalised_words(log: Log) -> frozenset[str]:
    return capitalised_words("\n".join([searchable(line.text) for line in log.lines]))


def _resolved(lines: Sequence[Line], links: Sequence[TypedLink], targets: Sequence[Target]) -> tuple[Line, ...]:
    refs = iter([target.ref for target in targets])
    resolved = list(lines)
    for position in dict.fromkeys(link.position for link in links):
        line = lines[position]
        spans = [_leading_to(span, next(refs)) if span.link else span for span in line.text.spans]
        resolved[position] = line._replace(text=Text(spans, position, plain=line.text.plain))
    return tuple(resolved)


@lru_cache(maxsize=16384)
def _leading_to(span: Span, ref: Ref | None) -> Span:
    """Gives a span its target. A campaign types the same few links again and again, so they share one."""
    return span._replace(ref=ref)


def _with_links(text: Text, links: list[Found]) -> Text:
    """Cuts the spans of plain text so that each of these stretches is a link."""
    if not links:
        return text
    spans: list[Span] = []
    end = at = 0
    for span in text.spans:
        words = span.text
        begin, end, done = end, end + len(words), 0
        while at < len(links) and links[at][0] < end:
            start, stop, name = links[at]
            left, right = max(start - begin, done), min(stop - begin, len(words))
            if left < right and span.link is None and span.kind == "text":
                if done < left:
                    spans.append(Span(words[done:left], span.marks))
                spans.append(_name_span(words[left:right], span.marks, name))
                done = right
            if stop > end:
                break
            at += 1
        if not done:
            spans.append(span)
        elif done < len(words):
            spans.append(Span(words[done:], span.marks))
    return Text(spans, text.line, plain=text.plain)


@lru_cache(maxsize=16384)
def _name_span(words: str, marks: tuple[str, ...], name: str) -> Span:
    return Span(words, marks, ref=Ref("entry", name))
