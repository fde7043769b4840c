"""Labels and names that are one slip away from one that is known."""

import re
from collections.abc import Iterator, Mapping, Sequence

from chronicle.log.dictionary import label_slip
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import Neighbours, key
from chronicle.log.titles import untitled
from chronicle.myth.names.index import LONGEST_NAME, Names
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.game import Game
from chronicle.sky.base.catalogue import is_star_name

_SECRET_LABELS = {"secret": "Secret", "secrets": "Secrets"}
_UNCLOSED = re.compile(r"\[\[[^\W\d](?:[^\[\]]|\](?!\]))*+(?!\]\])")


def label_slips(log: Log, games: Sequence[Game], names: Names) -> Iterator[Problem]:
    """Warns of each label that means nothing, but is one slip away from one that does."""
    if log.header.sort == "plain":
        return
    in_header = True
    for line in log.lines:
        label = line.source.label
        if line.source.shape == "heading" and line.role != "title":
            in_header = False
        is_plain_scene = line.role == "card" and label is not None and label.key not in log.lexicon.cards
        if label is None or not (is_plain_scene or line.role in ("prose", "fact", "title")):
            continue
        known = _labels(log, line, games, in_header and line.source.shape == "text")
        if (
            label.key not in known
            and (meant := label_slip(label.key, list(known)))
            and not names.candidates(label.name)
        ):
            yield Problem(
                line.at, "unknown-label", f"{quoted(label.name)} means nothing here. Did you mean {known[meant]}?"
            )


def unclosed_links(log: Log, source: str) -> Iterator[Problem]:
    """Warns of each `[[` before a word with no `]]` after it. One that is escaped is not in the `source` as such."""
    if log.header.sort == "plain" or "[[" not in source:
        return
    for line in log.lines:
        if "[[" not in line.text.plain or line.source.shape == "code":
            continue
        opened = _UNCLOSED.search(line.text.masked())
        if opened and opened[0][:3] in source:
            typed = quoted(line.text.plain[opened.start() :][:30])
            message = f"{typed} has no closing brackets, so it is no link. End the name with ]]."
            yield Problem(line.at, "link-unclosed", message)


def too_long(log: Log) -> Iterator[Problem]:
    """Warns of each name that gets no page because of its length."""
    for line in log.lines:
        if len(line.text.plain) <= LONGEST_NAME and not line.parts:
            continue
        typed = [span.link.target for span in line.text.spans if span.link and not span.ref and span.link.wiki]
        if label := line.source.label:
            kind = log.lexicon.cards.get(label.key) if line.source.shape == "heading" else None
            typed += [line.text.plain[label.end :].partition("(")[0]] if kind and kind.entry else []
            typed += [named.text.plain for named in line.named]
        if typed and any(len(name.strip()) > LONGEST_NAME for name in typed):
            yield Problem(
                line.at,
                "too-large",
                f"A name has at most {LONGEST_NAME} characters, so this one gets no page. Shorten it.",
            )


def name_slips(names: Names, mentioned: Mapping[str, Location]) -> Iterator[Problem]:
    """Warns of each name with neither card nor note that is one slip away from one that has."""
    declared = {
        form: name
        for name, spellings in reversed(names.spellings.items())
        if name not in mentioned
        for spelling in spellings
        for form in _forms(spelling)
    }
    known = Neighbours(declared)
    for name, at in mentioned.items():
        near = (other for form in _forms(name) for other in known.of(form) if not _differ_by_number(form, other))
        if (meant := next(near, None)) and not _is_a_star(name):
            title = names.titles[declared[meant]]
            message = f"{quoted(name)} has no card or note. Did you mean {title}? If not, give it a card."
            yield Problem(at, "unknown-name", message)


def _labels(log: Log, line: Line, games: Sequence[Game], in_header: bool) -> dict[str, str]:
    if line.source.shape == "heading":
        lexicons = [log.lexicon, *(game.lexicon for game in games if log.header.game is None)]
        return {name: kind.label for lexicon in lexicons for name, kind in lexicon.cards.items()}
    fields = {} if line.card is None else log.lexicon.fields(log.cards[line.card].kind)
    terms = {**(log.lexicon.header if in_header else {}), **log.lexicon.events, **fields}
    return {name: term.label for name, term in terms.items()} | log.lexicon.roles | _SECRET_LABELS


def _forms(name: str) -> list[str]:
    return [form for form in dict.fromkeys([key(name), untitled(key(name))[1]]) if len(form) > 2]


def _differ_by_number(one: str, other: str) -> bool:
    def unnumbered(name: str) -> str:
        return re.sub(r"\d+|(?<= )(?:[ivx]+|\w)$", "", name).strip()

    return unnumbered(one) == unnumbered(other)


def _is_a_star(name: str) -> bool:
    """Whether a name is a star's. Mira and Mirak both are, and knights are named for stars."""
    return is_star_name(untitled(name)[1])
