"""What the answers come to for one audience: cards and events for the logs, refusals, and opening sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from typing import NamedTuple

from chronicle.log.folder import ANSWERS_FILE
from chronicle.log.parse import parse
from chronicle.log.problems import Location, Problem
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.answers.cards import claim_of
from chronicle.myth.answers.file import Answer
from chronicle.myth.answers.passages import Passages, bare_words
from chronicle.myth.linking.declare import aliases_of
from chronicle.myth.reading.implied import Implied, read_implied
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.replay import Chapter
from chronicle.myth.replay.statements import OpensWith
from chronicle.myth.rules.cast import Cast

_WAS = re.compile(r"^Was:", re.IGNORECASE | re.MULTILINE)
_STRUCK = re.compile(r"(?:name: *)?([^:]+)", re.IGNORECASE)


class Opening(NamedTuple):
    name: str  # as typed
    at: Location
    quote: str


class Refusal(NamedTuple):
    claim: str  # as typed, such as `Dies: Harl`
    path: str | None  # of the one log in which it holds


class Verdicts(NamedTuple):
    implied: Sequence[Implied] = ()
    refusals: Sequence[Refusal] = ()
    openings: Sequence[Opening] = ()
    problems: Sequence[Problem] = ()

    @property
    def struck(self) -> list[str]:
        """Gives the words that are said to be no names."""
        return [found[1].strip() for each in self.refusals if (found := _STRUCK.fullmatch(each.claim))]

    def untied(self, cast: Cast) -> list[frozenset[str]]:
        """Gives the pairs between whom no tie is to be found."""
        claims = (refusal.claim.partition(":") for refusal in self.refusals)
        return [
            frozenset(cast.named_in(Text.of(_unlinked(words))))
            for label, _, words in claims
            if key(label) == "relationship"
        ]

    def refuses(self, claim: str, path: str) -> bool:
        wanted = bare_words(unescape(claim))
        return any(each.path in (None, path) and bare_words(each.claim) == wanted for each in self.refusals)

    def unanswered(self, hints: Iterable[Problem]) -> list[Problem]:
        """Gives the hints that have had neither a yes nor a no."""
        agreed = {bare_words(implied.markdown) for implied in self.implied}
        return [
            hint
            for hint in hints
            if not self.refuses(claim_of(hint), hint.at.path) and bare_words(hint.answer) not in agreed
        ]


def verdicts_of(answers: Sequence[Answer], logs: Sequence[Log]) -> Verdicts:
    """Keeps the answers whose passage and names are in these logs. What is said of another names nothing of it."""
    passages = Passages(logs)
    implied: list[Implied] = []
    refusals: list[Refusal] = []
    openings: list[Opening] = []
    problems: list[Problem] = []
    for answer in answers:
        found = passages.find(answer.passage) if answer.passage else None
        if unclear := _unclear(answer):
            problems.append(Problem(answer.at, "answer-unclear", unclear))
        elif answer.refusal:
            if found or not answer.passage:
                refusals.append(Refusal(unescape(answer.refusal), found[0].path if found else None))
        elif answer.passage and found is None:
            problems.append(_idle(answer))
        elif answer.opening and answer.passage and found:
            openings.append(Opening(unescape(answer.opening), found[1].at, answer.passage.quote))
        elif isinstance(result := _implied(answer, found, passages, logs), Problem):
            problems.append(result)
        else:
            implied.append(result)
    return Verdicts(implied, refusals, openings, problems)


def with_openings(chapters: Iterable[Chapter], verdicts: Verdicts) -> Iterator[Chapter]:
    """Adds the opening sentences that were chosen to the logs that have them."""
    for chapter in chapters:
        own = ((chapter.cast.find(each.name), each) for each in verdicts.openings if each.at.path == chapter.log.path)
        chosen = [OpensWith(each.at, name, "stated", each.quote) for name, each in own if name]
        yield chapter._replace(statements=[*chapter.statements, *chosen])


def _unlinked(words: str) -> str:
    return words.replace("[[", "").replace("]]", "")


def _unclear(answer: Answer) -> str:
    example = "“From: Session 3, “a few of its words””"
    if answer.passage and not answer.passage.quote:
        return f"This answer's From: line quotes nothing. Write it like {example}."
    if not (answer.passage or answer.refusal or answer.markdown.startswith("#")):
        return f"This answer does not say which passage it is about. Add a line like {example}."
    return ""


def _idle(answer: Answer) -> Problem:
    message = "This answer does nothing, since what it is about is secret or has been rewritten."
    return Problem(answer.at, "answer-idle", message, "hint")


def _implied(
    answer: Answer, passage: tuple[Log, Line] | None, passages: Passages, logs: Sequence[Log]
) -> Implied | Problem:
    """Places an answer at its passage, or else where the last of its names is first met. A new name need not be."""
    markdown = parse(ANSWERS_FILE, _WAS.sub("Aliases:", answer.markdown).encode()).source.strip()
    readers = [passage[0]] if passage else list({log.header.game: log for log in logs if log.lines}.values())
    reads = (read_implied(log, Implied(log.lines[0], markdown)) for log in readers)
    read = next((each for each in reads if _states(each)), None)
    if read is None:
        message = "This is no card or event of the campaign's game. Write it like “## Person: Harl” or “Dies: Harl”."
        return Problem(answer.at, "answer-unclear", message)
    names = [alias for card in read.cards for alias in aliases_of(read, card)]
    if not _WAS.search(answer.markdown):
        names += [card.name.plain for card in read.cards if not passage or aliases_of(read, card)]
    places = [place for name in names if (place := passages.first_naming(name))]
    if len(places) < len(names) or not (passage or places):
        return _idle(answer)
    ranks = {log.path: rank for rank, log in enumerate(logs)}
    log, line = passage or max(places, key=lambda place: (ranks[place[0].path], place[1].at.line))
    for card in read.cards:
        passages.give(card.name.plain, (log, line))
    return Implied(line, markdown, "stated", answer.passage.quote if answer.passage else "")


def _states(read: Log) -> bool:
    if read.cards:
        return not read.cards[0].is_scene
    return any(line.role == "event" for line in read.lines)
