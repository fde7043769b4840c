"""Finds the deaths that one sentence tells, by a table of patterns."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from chronicle.myth.passing.patterns import Cue, End, Patterns, shape_of
from chronicle.myth.passing.pronouns import is_subject
from chronicle.myth.telling.doubts import doubt_in
from chronicle.myth.telling.sentences import Sentence
from chronicle.myth.telling.wording import any_of, phrases

_PATTERNS = Patterns(
    "deaths",
    {
        "victim": "(?P<dead><names>)(?! <s>(?! <dead><closed>))",
        "subject": "<victim> <aside>(?:,[^,.;]{1,60},|,? <who>)?|(?:^|[,;]|<opener>) (?P<he><he>|<she>)",
        "owner": "(?P<dead><name>)<s>",
        "owned": "(?:(?:<his>|<her>|<their>|<either>|<name><s>) <adjective>? <role>,? )?",
        "object": "(?:<name> (?=<name>)|<owned>)<victim>(?! <article>)|(?P<he><him>|<her_object>|<it>)<closed>",
        "alone": r"(?! (?:\d|<name>|<article>|<number>|<his>|<her>|<their>))",  # "he's killed two" is no death of his
        "truly": "(?! <figurative><closed>| <figurative> (?:<name>|<him>|<her>|me|us))",
    },
)
# Each row of the table has one of these lists.
_ALL = ("dies", "dies_first", "dead", "kills", "kills_last", "remains", "body", "late", "down", "life")
_TABLE = (
    "<subject> <have>? <adverbs>(?P<dies><dies>)<truly>",  # Vance died
    "<subject> <adverbs>(?:<be>|<get>) <adverbs><get>? (?:<adjective> <and> )?<dead><truly><alone>",  # Vance is dead
    r"<victim> <pause>? <dead>(?: <be>|(?= [,.;)]| $| by\b))",  # found Vance dead
    r"(?:^|<be> )<victim> [\w\s,]{1,60} <and> <adverbs>(?:<dies>|<be> <dead>)<truly>",  # Vance went in and died
    r"<subject> <be> [\w\s]{1,40} <and> <dead><closed>",  # Vance is shot and killed
    "<dies_first> <victim>",  # murió Vance
    "(?:<be>|<get>) <victim> <adverbs><dead><truly>",  # war Vance tot
    "<kills> <object>",  # killed Vance
    "<strikes> <object> <down>",  # cut Vance down
    "<takes> <owner> <life>",  # cut Vance's throat
    r"<subject> <be> found [^.;]{0,60} <dead><closed>",
    "<victim> <kills_last>",  # hat Vance getötet
    "<owner> <adjective>? <remains><closed>(?! of)",  # Vance's funeral
    "<remains> (?:<of>|(?<=funeral\\s)for) <owned><victim>",  # the death of Vance
    r"<finding> (?:\w+ ){0,3}<owner> <adjective>? <body>",  # found Vance's body
    "<finding> <article> <adjective>? <body> <of> <victim>",
    "<late> (?:<role>,? )?(?!<article>)<victim>",  # the late Vance
)


def deaths_in(sentence: Sentence) -> Iterator[End]:
    """Gives each who is told to have died, as a name or as the offsets of a pronoun."""
    language = sentence.language
    if not _cue(language, _ALL).is_in(sentence):
        return
    shape = shape_of(sentence)
    for pattern in (each for each in _TABLE if _cue(language, _lists_in(each)).is_in(sentence)):
        for match in _PATTERNS.compiled(pattern, language).finditer(shape.words):
            if _is_told(sentence, shape.words, match):
                is_named = match["dead"] is not None
                yield from shape.names_in(match, "dead") if is_named else [match.span("he")]


def killers_in(sentence: Sentence, dead: End) -> list[str]:
    """Gives the doers, whom a pronoun for the dead does not mean: "Oru killed him", "Oru stabs Tam and he dies"."""
    if isinstance(dead, str):
        return []
    before = [each for each in sentence.names if each.stop <= dead[0]]
    doers = [each.name for each in before if is_subject(sentence, each)]
    is_object = not _PATTERNS.compiled("<he>|<she>", sentence.language).fullmatch(sentence.plain, *dead)
    if is_object:
        return doers[-1:] or [each.name for each in before[-1:]]
    return doers[-1:] if before and before[-1].name not in doers else []


def struck_before(told: Sequence[Sentence], index: int) -> list[str]:
    """Gives who has just done something to another, and so is not the `he` of "Oru stabbed Tam. He died."."""
    if not index or told[index].names or told[index - 1].passage is not told[index].passage:
        return []
    shape = shape_of(told[index - 1])
    deed = _PATTERNS.compiled(r"^(?P<doer><name>) <adverbs>\w++ <name>(?! <s>)", told[index].language).match(
        shape.words
    )
    return shape.names_in(deed, "doer") if deed else []


def _is_told(sentence: Sentence, words: str, match: re.Match[str]) -> bool:
    """Whether it is told as true, and not as a plan: "to kill Vance". Hearsay is enough for a hint."""
    language = sentence.language
    before = " ".join(words[: match.start()].split()[-1:])
    if any_of(language, "deaths", "not_yet").fullmatch(before) and match.start("dead") != match.start():
        return False
    is_anothers = _PATTERNS.compiled("<of> $", language).search(words, 0, match.start())
    if is_anothers and match.start("dead") == match.start():
        return False
    doubt = sentence.doubt(*match.span())
    if doubt == "denial" and match.groupdict().get("dies"):  # "did not survive"
        return not doubt_in(words, language, match.start(), match.start("dies"))
    if doubt == "hearsay":
        return not any_of(language, "grammar", "turns").search(words, match.end())  # "…, but he had only fainted"
    is_a_price = doubt == "condition" and any_of(language, "deaths", "price").search(words, 0, match.end()) is not None
    return is_a_price or not doubt


@cache
def _lists_in(pattern: str) -> tuple[str, ...]:
    return tuple(name for name in _ALL if f"<{name}>" in pattern.replace("?P<", ""))


@cache
def _cue(language: str, lists: tuple[str, ...]) -> Cue:
    return Cue(phrase for name in lists for phrase in phrases(language, "deaths", name))
