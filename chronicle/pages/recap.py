"""What a session is about, in a few words of its own."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from chronicle.log.document import Bullets, walk
from chronicle.log.shortening import shortened
from chronicle.myth.passing.summaries import opening
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.words import plain_key, word_set
from chronicle.myth.telling.sentences import Sentence, sentences_at, wraps
from chronicle.myth.telling.wording import any_of
from chronicle.pages.render import summaries
from chronicle.pages.render.context import SiteContext, once_per_site

LENGTH = 260  # characters
MOST_SENTENCES = 60  # that are looked at
FEWEST_WORDS = 3  # that are no names, in a sentence
REPEATS = 3  # a line that stands in this many sessions comes from their template
LINES_AT_EACH_END = 30  # of a session, where a template's lines are looked for

_CAPITAL = re.compile(r"\b[^\W\da-z_]\w+")
_QUOTED = re.compile(r'["“][^"”]*["”]?')
_ENDS = '.!?…。"”’»)'
_SUMMARY = word_set(
    "summary, session summary, synopsis, tl;dr, tldr, in short",
    "zusammenfassung",
    "résumé",
    "resumen",
    "riassunto",
)


@once_per_site
def recap(site: SiteContext, path: str) -> str:
    """Gives the start of its section `Summary`, or else the first few sentences in which something happens."""
    log = site.campaign.logs[path]
    template = _template_lines(site)
    passing = {*site.outlines[path].phrases, *_tasks(log)}
    passing |= {position for inset in site.outlines[path].insets if not inset.is_story for position in inset.lines}
    titles = {(scene.at, scene.title) for scene in site.campaign.scenes[path]}
    passing |= {line.position for line in log.lines if (line.at, line.text.plain) in titles}
    passing |= {line.position for line in log.lines if line.text.plain in template}
    is_stated = any(line.role == "property" and line.label.lower() in ("summary", "description") for line in log.lines)
    section = _summary_section(site, log)
    if section and not is_stated:
        lines = (log.lines[position] for position in section if position not in passing)
        if found := opening(lines, LENGTH):
            return found
    tells_myths = log.header.game in site.campaign.games  # "we" are then the players, and not a party of heroes
    happenings = "" if is_stated else _happenings(log, passing, tells_myths=tells_myths)
    return happenings or summaries.of_log(log, LENGTH, passing)


def _happenings(log: Log, passing: Collection[int], *, tells_myths: bool) -> str:
    """Joins whole sentences of the story, as many as fit. Table talk, a template's lines and tasks are passed over."""
    lines = (line for line in log.lines if line.position not in passing and _is_in_the_story(log, line))
    sentences = (each for line in lines if not wraps(log, line.position) for each in sentences_at(log, line.position))
    told: list[Sentence] = []
    for sentence in islice(sentences, MOST_SENTENCES):
        if not _happens(log, sentence) or (tells_myths and _has(sentence, "writer")):
            continue
        goes_on = bool(told) and told[-1].passage is sentence.passage
        if goes_on or sentence.names or (_has(sentence, "party") and not tells_myths):
            if told and sum(len(each.plain) for each in (*told, sentence)) > LENGTH:
                break
            told.append(sentence)
    return shortened(" ".join(each.plain + "." * (each.plain[-1] not in _ENDS) for each in told), 2 * LENGTH)


def _is_in_the_story(log: Log, line: Line) -> bool:
    is_text = line.role == "speech" or (line.role == "prose" and not line.source.label and not line.is_bold_heading)
    is_typed = line.source.shape == "text" and not line.implied
    return is_text and is_typed and (line.card is None or log.cards[line.card].is_scene)


def _happens(log: Log, sentence: Sentence) -> bool:
    """Whether a sentence tells of the story, and is no question, fragment or talk of the players and their game."""
    words = sentence.plain
    if not sentence.is_open or any(span.kind in ("piece", "tag") for span in sentence.text.spans):
        return False
    if words.endswith(("?", ":")) or sum(word[0].islower() for word in words.split()) < FEWEST_WORDS:
        return False
    players = {card.player for card in log.cards}
    names_a_player = any(word in players or log.header.table.find(word) for word in _CAPITAL.findall(sentence.nameless))
    return not (names_a_player or _has(sentence, "table"))


def _has(sentence: Sentence, words: str) -> bool:
    """Whether a sentence has a word of this list, outside its names and its quotations."""
    return any_of(sentence.language, "introductions", words).search(_QUOTED.sub("", sentence.nameless)) is not None


def is_written(site: SiteContext, log: Log) -> bool:
    """Whether a session has more than its header and its template."""
    template = _template_lines(site)
    return any(_tells(line) and line.text.plain not in template for line in log.lines)


def _tells(line: Line) -> bool:
    if line.role in ("prose", "speech"):
        return line.source.shape == "text" and any(map(str.isalpha, line.text.plain))
    return line.role in ("event", "field") and bool(line.value or line.parts)


@once_per_site
def _template_lines(site: SiteContext) -> frozenset[str]:
    """Finds the lines that many sessions share. Where all are alike, none is taken for a template's."""
    counts: Counter[str] = Counter()
    for log in site.campaign.sessions:
        ends = (*log.lines[:LINES_AT_EACH_END], *log.lines[-LINES_AT_EACH_END:])
        counts.update({line.text.plain for line in ends if line.role == "prose" and _tells(line)})
    repeated = frozenset(text for text, count in counts.items() if count >= REPEATS)
    return repeated if len(repeated) < len(counts) else frozenset()


def _summary_section(site: SiteContext, log: Log) -> range | None:
    outline = site.outlines[log.path]
    for heading in outline.headings:
        if heading.role != "title" and plain_key(heading.text.plain.strip(" :")) in _SUMMARY:
            return outline.extent(heading.position)
    return None


def _tasks(log: Log) -> Iterator[int]:
    """Gives the positions of the lines that have a box to tick."""
    for block in walk(log.document.blocks):
        if isinstance(block, Bullets):
            for item in block.items:
                if item.done is not None:
                    yield from (position for inner in item.blocks for position in inner.lines)
