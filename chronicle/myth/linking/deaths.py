"""The dead who are named before the colon: `Dies (Kess and Oro):` and `Dies (Kess): bravely`."""

import re

from chronicle.log.dictionary import dictionary
from chronicle.log.lists import Described, Known, split_names
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.sentences import is_sentence

_HOW = re.compile(r"(?:at|in|on|by|of|from|under|after|while|with|she|he|they) ", re.IGNORECASE)
_IN_A_WORD = re.compile(r"\w{4,}(?:ly|ed)\.?")
_WHO = re.compile(r"(?:the|an?|his|her|their|one|two|three|all|both) ")


def dead_in_tags(log: Log, line: Line, known: Known) -> list[Described]:
    """Gives each with the manner of death. It gives none if the text after the colon names the dead."""
    if line.parts or (line.value and not _is_a_manner(line.value, known)):
        return []
    tagged = (name for tag in line.tag_texts for name, _ in split_names(tag, known))
    return [Described(name, line.value.strip(".")) for name in tagged if _is_someone(name, log, line, known)]


def _is_a_manner(value: Text, known: Known) -> bool:
    """`bravely` and `She falls.` are. `the smith`, `Bandit King` and `Oro, who drowns` are not."""
    if not any(map(str.isalnum, value.plain)):  # a picture, a plugin's code, or a stop alone
        return True
    if _HOW.match(value.plain):
        return not known(value.plain)
    names = [name for name, _ in split_names(value, known)]
    if names and (known(names[0].plain) or _is_a_link(names[0])):
        return False
    if _IN_A_WORD.fullmatch(value.plain) and _is_ordinary(value.plain.rstrip(".")):
        return True
    return is_sentence(value.plain) or (value.plain[0].islower() and not _WHO.match(value.plain))


def _is_someone(tag: Text, log: Log, line: Line, known: Known) -> bool:
    """A role is no one. Nor is an ordinary word that may itself be the manner: `Dies (Hanged):`."""
    if key(tag.plain) in log.lexicon.roles:
        return False
    if known(tag.plain) or _is_a_link(tag) or log.header.table.find(tag.plain):
        return True
    return tag.plain[:1].isupper() and (bool(line.value) or not _is_ordinary(tag.plain))


def _is_ordinary(typed: str) -> bool:
    return all(dictionary("en").is_in_use(word) for word in key(typed).split())


def _is_a_link(text: Text) -> bool:
    return all(span.link for span in text.spans)
