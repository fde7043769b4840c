"""Tells who dies from how they die, in `Dies (Kess): bravely` and in `Dies: Kess drowns at the well`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from chronicle.log.dictionary import dictionary
from chronicle.log.lists import Described, Known, outside_brackets, split_names
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.names.index import LONGEST_NAME
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.sentences import is_sentence

_WHERE = r"(?:at|in|on|by|from|under|after|before|during|while|when|with|(?-i:am|im|durch|dans|par|por|nella|nel)) "
_DYING = (
    r"(?:(?:is|are|was|were|gets?|got) )?(?:\w+ly )?"
    r"(?:die[sd]?|dead|falls?|fell|drown(?:s|ed)?|perish(?:es|ed)?|starve[sd]?|burn(?:s|ed|t)?|freezes?|froze|bleeds?|bled"
    r"|killed|slain|hanged|shot|stabbed|eaten|murdered|poisoned|executed|beheaded|crushed|sacrificed"
    r"|\w+ (?:her|him|them)sel(?:f|ves))"
)
_OF_DYING = re.compile(rf" {_DYING}(?=$|[.,!]| {_WHERE}| (?:\w+ly|\w+ing|to|into|off|out|for|of|and|too)\b)")
_AFTER_A_NAME = re.compile(rf" {_WHERE}|[.:!] | [^\w\s]+$| #[^\W\d]")
_NO_NAME = re.compile(r"she|he|they|(?:.* )?(?:the|an?|of|who|that|which|living|walking)", re.IGNORECASE)
_DEED = re.compile(r" [a-z]{3,}(?:s|ed) \w| (?:is|was|has|had) \w")
_HOW = re.compile(rf"{_WHERE}|(?:of|she|he|they) ", re.IGNORECASE)
_IN_A_WORD = re.compile(r"\w{4,}(?:ly|ed)\.?")
_WHO = re.compile(r"(?:the|an?|his|her|their|one|two|three|all|both) ")


def dead_in_tags(log: Log, line: Line, known: Known) -> list[Described]:
    """Gives each with the manner of death. It gives none if the text after the colon names the dead."""
    if line.parts or (line.value and not _is_a_manner(line.value, known)):
        return []
    tagged = (name for tag in line.tag_texts for name, _ in split_names(tag, known))
    return [Described(name, line.value.strip(".")) for name in tagged if _is_someone(name, log, line, known)]


def dead_in_text(log: Log, items: Sequence[Described], known: Known) -> Iterator[Described]:
    """Cuts how they die off each name. An item that leaves in doubt who dies becomes a note with an empty name."""
    is_named = partial(_is_named, log, known)
    how = Text()
    for item in items:
        name = item.name
        if name.line == how.line and name.start < how.start + len(how.plain):
            if any(is_named(name[: gap.start()]) for gap in re.finditer(" |$", name.plain[:LONGEST_NAME])):
                yield Described(Text(), name)  # `Kess is killed by Oro and Tam`
        elif is_named(name):
            yield item
        elif end := _end_of_name(name, is_named):
            rest = log.lines[name.line].text[name.start + end :]
            how = rest[: len(outside_brackets(rest).partition(";")[0])].strip(" .:!")
            yield Described(name[:end], how)
            if is_named(how):  # `Kess. Oro.`
                yield Described(Text(), how)
        else:
            yield Described(Text(), name) if _is_in_doubt(name, is_named) else item


def _end_of_name(text: Text, is_named: Callable[[Text], bool]) -> int:
    """Finds where the name of the dead ends: 0 if the words may all be a name, as in `Man in black`."""
    masked = outside_brackets(text)[:LONGEST_NAME]
    ends = [match.start() for match in _OF_DYING.finditer(masked)]
    ends = [end for end in ends[:1] if not _NO_NAME.fullmatch(masked[:end])]
    for match in _AFTER_A_NAME.finditer(masked):
        name, rest = text[: match.start()], masked[match.start() :]
        is_surely_how = rest == rest.lower() if rest[0] == " " else is_sentence(rest[2:])
        if is_named(name) or (is_surely_how and _is_a_new_name(name.plain)):
            ends.append(match.start())
    end = min(ends, default=0)
    return 0 if _is_in_doubt(text[:end], is_named) else end


def _is_in_doubt(text: Text, is_named: Callable[[Text], bool]) -> bool:
    """Whether words may not name who died. `at dawn` and `Oro kills Kess` are in doubt; `Kess's horse` is not."""
    typed = text.plain[:LONGEST_NAME]
    if is_named(text):
        return False
    if _HOW.match(typed) and (typed[0].islower() or typed.split()[-1].islower()):
        return True
    if typed.islower() and _is_how_in_a_word(typed):
        return True
    doers = (text[: deed.start()] for deed in _DEED.finditer(typed))
    has_linked_name = any(span.text and span.link and span.link.wiki for span in text.spans)
    return has_linked_name or any(is_named(doer) or _is_a_new_name(doer.plain) for doer in doers)


def _is_a_new_name(typed: str) -> bool:
    return typed.istitle() and not _is_ordinary(typed)


def _is_how_in_a_word(typed: str) -> bool:
    return _IN_A_WORD.fullmatch(typed) is not None and _is_ordinary(typed.rstrip("."))


def _is_a_manner(value: Text, known: Known) -> bool:
    """Whether words say how someone died, and not who.

    `bravely` and `She falls.` are. `the smith`, `Bandit King` and `Oro, who drowns` are not.
    """
    if not any(map(str.isalnum, value.plain)):  # a picture, a plugin's code, or a stop alone
        return True
    if _HOW.match(value.plain):
        return not known(value.plain)
    names = [name for name, _ in split_names(value, known)]
    if names and (known(names[0].plain) or _is_a_link(names[0])):
        return False
    if _is_how_in_a_word(value.plain):
        return True
    return is_sentence(value.plain) or (value.plain[0].islower() and not _WHO.match(value.plain))


def _is_someone(tag: Text, log: Log, line: Line, known: Known) -> bool:
    """Whether words can name the one who dies.

    A role is no one. Nor is an ordinary word that may itself be the manner: `Dies (Hanged):`.
    """
    if key(tag.plain) in log.lexicon.roles:
        return False
    if _is_named(log, known, tag):
        return True
    return tag.plain[:1].isupper() and (bool(line.value) or not _is_ordinary(tag.plain))


def _is_named(log: Log, known: Known, text: Text) -> bool:
    """Whether a text is the name of an entry or a player, or is a link."""
    return bool(text) and (known(text.plain) or _is_a_link(text) or bool(log.header.table.find(text.plain)))


def _is_ordinary(typed: str) -> bool:
    return all(dictionary("en").is_in_use(word) for word in key(typed).split())


def _is_a_link(text: Text) -> bool:
    return all(span.link for span in text.spans)
