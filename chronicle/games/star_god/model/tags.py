"""The names that stand in tags and in an order of initiative."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chronicle.games.star_god.model.notation import is_game_word
from chronicle.games.star_god.model.numbers import SUM, added_up, tidy
from chronicle.log.lists import Known, describe, split_names
from chronicle.log.spelling import label_key
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.game import Mention

EVERYONE = frozenset({"all", "everyone", "everybody", "each", "party", "the party", "all of us", "both"})
COMPLETED = frozenset({"completed", "complete", "done", "fulfilled", "finished"})

_GAME_MASTER = frozenset({"gm", "game master"})
_NO_NAMES = EVERYONE | COMPLETED | _GAME_MASTER | {"new", "changed"}
_SCORE_LAST = re.compile(rf"(?<=\S)(?:[\s:=(]| - ){{1,4}}(?:rolled )?({SUM})\)?(?: ?\([^()]*\))?\.?$")
_SCORE_FIRST = re.compile(r"(\d{1,4})[\s:.)-]{1,4}")
_THEN = re.compile(r"(?<=\d) ?(?:and |then |->|[>→/|])|^(?:and|then) ")


class Initiative(NamedTuple):
    name: Text
    score: int | None


def names_in_tags(log: Log, known: Known) -> Iterator[Mention]:
    """Finds the names in tags and in an order of initiative."""
    for line in log.lines:
        if line.key == "initiative":
            yield from (Mention(turn.name) for turn in turns(log, line, known))
        elif line.key == "side":
            yield from (Mention(tag) for tag in line.tag_texts[:1])
        elif line.key == "tenet":
            tags = [tag for tag in subjects(line, known) if known(tag.plain) or _is_proper(tag)]
            yield from (Mention(tag, "star god", if_new=True) for tag in tags)
        elif line.term and line.term.tagged:
            tags = [*subjects(line, known), *filter(None, [other(line, known)])]
            yield from (Mention(tag, "person", if_new=True) for tag in tags)


def subjects(line: Line, known: Known) -> list[Text]:
    """Finds who an event is about, in its first tag.

    `Kess and Oro` are two, and on a card `Quest (main)` names no one.
    """
    tags = line.tag_texts[:1]
    if not tags or not _may_be_a_name(tags[0], known):
        return []
    found = [name for name, _ in split_names(tags[0], known) if _may_be_a_name(name, known)]
    on_a_sheet = line.role == "field" and line.key != "initiative"
    return [name for name in found if not on_a_sheet or known(name.plain) or _is_proper(name)]


def other(line: Line, known: Known) -> Text | None:
    """Finds the second name. A bare word in lower case that names no entry, such as `rifle`, is none."""
    tags = [describe(tag, known).name for tag in line.tag_texts[1:]]
    if line.key == "attack":
        tags = [tag for tag in tags if _may_be_a_name(tag, known)]
        new = [tag for tag in tags[:1] if _is_proper(tag) or tag.plain.startswith("the ")]
    else:
        tags, new = [tag for tag in tags if not is_game_word(tag.plain)], []
    found = [tag for tag in tags if known(tag.plain) or tag.has_link]
    return next(iter(found or new), None)


def turns(log: Log, line: Line, known: Known) -> list[Initiative]:
    """Reads an order of initiative: `Kess 14, Bandits 9`, or `Initiative (Kess): 14`."""
    if re.fullmatch(SUM, score := tidy(line.value.plain).rstrip(".")):
        return [Initiative(name, added_up(score)) for name in subjects(line, known)]
    found = (_turn(part.strip(), known) for item in log.items(line) for part in _parts(item))
    return [turn for turn in found if re.search(r"[^\W\d]", turn.name.plain) and not is_party(turn.name.plain)]


def is_party(tag: str) -> bool:
    return label_key(tag[:100]) in EVERYONE


def is_game_master(tag: str) -> bool:
    return label_key(tag[:100]) in _GAME_MASTER


def _parts(item: Text) -> Iterator[Text]:
    start = 0
    for cut in _THEN.finditer(item.masked()):
        yield item[start : cut.start()]
        start = cut.end()
    yield item[start:]


def _turn(item: Text, known: Known) -> Initiative:
    masked = item.masked()[:300].replace("−", "-")
    if known(item.plain):
        return Initiative(item, None)
    if last := _SCORE_LAST.search(masked):
        return Initiative(describe(item[: last.start()], known).name, added_up(last[1]))
    if first := _SCORE_FIRST.match(masked):
        return Initiative(describe(item[first.end() :], known).name, int(first[1]))
    return Initiative(describe(item, known).name, None)


def _may_be_a_name(tag: Text, known: Known) -> bool:
    word = label_key(tag.plain[:100])
    if is_game_word(word) or word in _NO_NAMES:
        return known(tag.plain) and _is_proper(tag)
    return not word.startswith(("replaces", "replacing")) and re.search(r"[^\W\d]", word) is not None


def _is_proper(tag: Text) -> bool:
    return not tag.plain.islower()
