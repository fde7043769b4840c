"""Finds the deaths that one sentence tells, by a table of patterns."""

import re
from collections.abc import Iterator
from functools import cache

from chronicle.myth.passing.patterns import End, Patterns, shape_of
from chronicle.myth.telling.doubts import doubt_in
from chronicle.myth.telling.sentences import Sentence
from chronicle.myth.telling.wording import alternatives, any_of, phrases

_PATTERNS = Patterns(
    "deaths",
    {
        "victim": "(?P<dead><names>)(?! <s>)",
        "subject": "<victim> <aside>(?:,[^,.;]{1,60},|,? <who>)?|(?:^|[,;]|<opener>) (?P<he><he>|<she>)",
        "owner": "(?P<dead><name>)<s>",
        "owned": "(?:(?:<his>|<her>|<their>|<either>|<name><s>) <adjective>? <role>,? )?",
        "object": "(?:<name> (?=<name>)|<owned>)<victim>(?! <article>)|(?P<he><him>|<her_object>|<it>)<closed>",
        "truly": "(?! <figurative><closed>| <figurative> (?:<name>|<him>|<her>|me|us))",
    },
)
_TABLE = (
    "<subject> <adverbs><dies><truly>",  # Vance died
    "<subject> <adverbs>(?:<be>|<get>) <adverbs><get>? (?:<adjective> <and> )?<dead><truly>",  # Vance is dead
    r"<victim> <pause>? <dead>(?: <be>|(?= [,.;)]| $| by\b))",  # found Vance dead
    r"^<victim> [\w\s,]{1,60} <and> <adverbs>(?:<dies>|<be> <dead>)<truly>",  # Vance went in and died
    "<dies_first> <victim>",  # murió Vance
    "(?:<be>|<get>) <victim> <adverbs><dead><truly>",  # war Vance tot
    "<kills> <object>",  # killed Vance
    "<strikes> <object> <down>",  # cut Vance down
    "<victim> <kills_last>",  # hat Vance getötet
    "<owner> <adjective>? <remains><closed>",  # Vance's funeral
    "<remains> <of> <owned><victim>",  # the death of Vance
    r"<finding> (?:\w+ ){0,3}<owner> <adjective>? <body>",  # found Vance's body
    "<finding> <article> <adjective>? <body> <of> <victim>",
    "<late> (?:<role>,? )?(?!<article>)<victim>",  # the late Vance
)


def deaths_in(sentence: Sentence) -> Iterator[End]:
    """Gives each who is told to have died, as a name or as the offsets of a pronoun."""
    language = sentence.language
    if not _cue(language).search(sentence.plain):
        return
    shape = shape_of(sentence)
    for pattern in _TABLE:
        for match in _PATTERNS.compiled(pattern, language).finditer(shape.words):
            if _is_told(sentence, shape.words, match):
                is_named = match["dead"] is not None
                yield from shape.names_in(match, "dead") if is_named else [match.span("he")]


def killers_in(sentence: Sentence, dead: End) -> list[str]:
    """Gives the name that `him` cannot be, since it stands last before it: "Oru killed him"."""
    if isinstance(dead, str) or _PATTERNS.compiled("<he>|<she>", sentence.language).fullmatch(sentence.plain, *dead):
        return []
    return [each.name for each in sentence.names if each.stop <= dead[0]][-1:]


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
    if doubt == "denial" and any_of(language, "deaths", "dies").search(match[0]):  # "did not survive"
        return not doubt_in(words, language, match.start(), match.start() + 1)
    is_a_price = doubt == "condition" and any_of(language, "deaths", "price").search(words, 0, match.end()) is not None
    return is_a_price or doubt in ("", "hearsay")


@cache
def _cue(language: str) -> re.Pattern[str]:
    """Compiles a pattern for any word that a death needs."""
    lists = ("dies", "dead", "kills", "kills_last", "remains", "body", "late", "down")
    words = [phrase.split("*")[-1].strip() or phrase for name in lists for phrase in phrases(language, "deaths", name)]
    return re.compile(rf"(?<!\w){alternatives(word.removeprefix('ed ') for word in words)}", re.IGNORECASE)
