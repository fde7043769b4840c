"""Flags: a key and a value that hide a whole file or card, such as `draft: true` or `visibility: gm`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from chronicle.log.secrets.marks.cues import DOUBTFUL, SURE, Mark, Place, strongest
from chronicle.log.secrets.marks.lexicon import flag_sort, flag_values, plain_words, read_phrase
from chronicle.log.secrets.marks.phrases import judge, judge_tag
from chronicle.log.secrets.marks.readers import split_readers
from chronicle.log.spelling import swaps

MOST_TAGS_BESIDE_A_MARK = 3  # among more tags, "secrets" says only what the file is about
LONGEST_ANSWER = len("verdadero")

_LINE = re.compile(r"""[^\w(\[]{0,8}(\w[\w -]{1,24}?)["'?]?\s*(?:[:：]+|=)(.*)""")
_FIELD = re.compile(r"[\[(](\w[\w -]{1,24})::([^\])]{1,80})")  # Dataview's [draft:: true]
_LATER_PAIR = re.compile(r"[|·•] *(\w[\w -]{1,24}):([^|·•]{1,80})")  # as in "Date: 1 May | Draft: yes"
_EVERYONE = frozenset({"all", "everyone", "everybody", "public", "players", "all players", "party", "alle", "tous"})


class Flag(NamedTuple):
    sort: Literal["hides", "public", "password", "off"]  # "off" is `private: false`, which does nothing
    mark: Mark | None = None


def is_yes(value: str) -> bool:
    return _answer("yes").fullmatch(value[:40]) is not None


def is_no(value: str) -> bool:
    return _answer("no").fullmatch(value[:40]) is not None


def read_flag(key: str, values: Sequence[str], *, in_front_matter: bool) -> Flag | None:
    sort, misspelt = flag_sort(key)
    if in_front_matter and not sort and values and len(values[0]) <= LONGEST_ANSWER:  # in a log, "GM: Yes." is speech
        sort, misspelt = _sort_by_meaning(key), False
    if sort == "password":
        return Flag("password", SURE) if any(value.strip() for value in values) else None
    if sort == "readers":
        return _hiding(_readers_mark(", ".join(values)))
    if sort == "tags":
        return _hiding(tags_mark(re.findall(r"[^\s,#\[\]]+", ", ".join(values)), values))
    if sort in ("audience", "state"):
        return _hiding(strongest(_state_mark(sort, value, in_front_matter=in_front_matter) for value in values))
    if not sort or not values:
        return None
    return _switch(key, sort, values[0], misspelt=misspelt, in_front_matter=in_front_matter)


def flag_of_line(plain: str) -> Flag | None:
    """A line of the text that is a flag, such as `Draft: yes`."""
    if (line := _LINE.match(plain[:300])) and (flag := read_flag(line[1], [line[2]], in_front_matter=False)):
        return flag
    pairs = [*_FIELD.findall(plain), *_LATER_PAIR.findall(plain[:300])]
    flags = (read_flag(key, [value.strip()], in_front_matter=False) for key, value in pairs)
    return next((flag for flag in flags if flag and flag.sort == "hides"), None)


def flag_of_row(cells: Sequence[str]) -> Flag | None:
    """A header may be a table of two columns."""
    is_switch = len(cells) == 2 and flag_sort(cells[0])[0].startswith("hides if") and len(cells[1]) <= len("false")
    flag = read_flag(cells[0], cells[1:], in_front_matter=False) if is_switch else None
    return flag if flag and flag.mark else None


def tags_mark(tags: Sequence[str], phrases: Sequence[str] = ()) -> Mark | None:
    """The tags of a whole file or section. `phrases` are the same as typed, in which "secret society" is one tag."""
    spaced = [item.strip(" []") for phrase in phrases if "#" not in phrase for item in phrase.split(",")]
    marks = []
    for tag in spaced or tags:
        if plain_words(tag) != ["secrets"]:
            marks.append(judge_tag(tag))
        elif len(tags) <= MOST_TAGS_BESIDE_A_MARK:
            marks.append(DOUBTFUL)
    return strongest(marks)


def _sort_by_meaning(key: str) -> str:
    """Says what a property does that the tables do not list, such as `hiddenFromPlayers` or `party_knows`."""
    if mark := judge(key, Place.TAG):
        return "hides if yes" if mark.sure else "doubtful if yes"
    meanings = set(read_phrase(key).meaning.split()) - {"FOR"}
    if meanings & {"PLAYERS", "PARTY"} and meanings & {"KNOW", "REVEAL", "PUBLIC", "PUBLISH"}:
        return "doubtful if no"
    return ""


def _hiding(mark: Mark | None) -> Flag | None:
    return Flag("hides", mark) if mark else None


def _switch(key: str, sort: str, value: str, *, misspelt: bool, in_front_matter: bool) -> Flag | None:
    """A key that takes yes or no."""
    effect, _, hiding_answer = sort.partition(" if ")
    meaning = read_phrase(key).meaning
    is_plain = in_front_matter or meaning in ("SECRET", "PRIVATE", "DRAFT") or key.lower().startswith("publish")
    if not is_plain and value.strip().isdigit():  # "Share: 0" is loot
        return None
    if said := _answer(hiding_answer).match(value[:200]):
        rest = value[said.end() :]
        if not rest or (said[0][-1] in ",.;:!(#—–" and not rest[0].isdigit()) or re.search(r"\W ", said[0][-2:]):
            may_be_speech = meaning in ("PRIVATE", "HIDDEN") and not in_front_matter  # "Private: Yes, sir!"
            is_clear = not rest or (is_plain and not may_be_speech)
            return Flag("hides", Mark(effect == "hides" and not misspelt and is_clear))
    if value.strip().lower() in swaps("true" if hiding_answer == "yes" else "false"):
        return Flag("hides", DOUBTFUL)
    if hiding_answer == "yes":
        return Flag("off") if is_no(value) and (effect == "hides" or in_front_matter) else None
    if is_yes(value) and meaning.endswith("PUBLIC") and not misspelt:
        return Flag("public")
    return Flag("off") if is_yes(value) and key.lower().startswith("publish") and not in_front_matter else None


def _readers_mark(value: str) -> Mark | None:
    if " ".join(plain_words(value)).removeprefix("the ") in _EVERYONE:
        return None
    readers = split_readers(value)
    is_prose = any(" " in reader and reader[0].islower() for reader in readers)  # "those with darkvision"
    return DOUBTFUL if is_prose else Mark(True, readers)


def _state_mark(sort: str, value: str, *, in_front_matter: bool) -> Mark | None:
    """Judges whom a file is for, which is clear, or its status or type, which may be story, as a cult's is."""
    meaning = read_phrase(value).meaning
    mark = judge(value, Place.SCRAP)
    if meaning == "GM" or (mark and mark.sure and "GM" in meaning):
        return SURE
    if sort == "audience" and (mark or meaning in ("HIDDEN", "HOST", "DRAFT", "SELF")):
        return mark or SURE
    is_unready = meaning in ("DRAFT", "unlisted") or (in_front_matter and judge(value, Place.NAME))
    return DOUBTFUL if mark or is_unready else None


@cache
def _answer(sort: str) -> re.Pattern[str]:
    """Yes or no, with the punctuation round it."""
    words = "|".join(sorted(map(re.escape, flag_values(sort)), key=len, reverse=True))
    return re.compile(rf"""[\s"'“”‘’\[]*(?:{words})(?!\w)\W*""", re.IGNORECASE)
