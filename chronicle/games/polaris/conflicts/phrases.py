"""The key phrases, and where in a passage they count."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from chronicle.games.polaris.conflicts.reported import SAYS
from chronicle.log.text import Text

_GAP = r"[\W_]{1,8}"
_WAS = "(?:was|s|is)"


class KeyPhrase(Enum):
    """A key phrase, with its words and the ways in which people type them. In a pattern, a space is any punctuation."""

    words: str
    pattern: str

    def __init__(self, words: str, pattern: str) -> None:
        self.words, self.pattern = words, pattern.replace(" ", _GAP)

    LONG_AGO = (
        "Long ago, the people were dying at the end of the world",
        "long ago (?:the )?people were dying at the end of (?:the |this )?world",
    )
    HOPE = (
        "But hope was not yet lost, for … still heard the song of the stars",
        r"hope (?:was not|wasn t) (?:yet )?lost for (?P<name>[^!?]{1,200}?) (?:still )?hear[ds] "
        "(?:the |this )?songs? of (?:the )?stars",
    )
    SO_IT_WAS = ("And so it was", "and so it was")
    NONE_REMEMBER = (
        "But that all happened long ago, and now there are none who remember it",
        "(?:that all|all (?:of )?that|that|all this|this all) happened long ago (?:and )?(?:now )?there (?:are|is) "
        "(?:now )?(?:none|no one) (?:left )?(?:who|that) remembers?(?: it)?",
    )
    ONLY_IF = ("But only if", "but only if")
    FURTHERMORE = ("And furthermore", "and further(?: )?more")
    TOO_MUCH = ("You ask far too much", "you ask (?:for )?far too? much")
    NOT_PASS = ("It shall not come to pass", "it (?:shall not|shan t) come to pass")
    NOT_MEANT = ("It was not meant to be", "it (?:was not|wasn t) meant to be")
    HAPPENED = ("And that was how it happened", f"(?:that {_WAS}|thats) how it happened")
    NO_MATTER = ("But it was no matter", "it was (?:of )?no matter")
    SHALL_SEE = ("We shall see what comes of it", "we (?:shall|ll|will) see what comes of (?:it|that|this)")


_MAY_BE_LED = (KeyPhrase.HOPE, KeyPhrase.NONE_REMEMBER, KeyPhrase.HAPPENED, KeyPhrase.NO_MATTER)
FRAME = (KeyPhrase.LONG_AGO, KeyPhrase.HOPE, KeyPhrase.NONE_REMEMBER)  # no one says these in passing
_PHRASES = re.compile(
    r"(?<![^\W_])(?:{})(?![^\W_])".format("|".join(f"(?P<{each.name}>{each.pattern})" for each in KeyPhrase)),
    re.IGNORECASE,
)
_LEAD = re.compile(r"\b(?:and|but)[\s,.…]{1,6}\Z", re.IGNORECASE)
FILLER = (
    "(?:o?k(?:ay)?|fine|yes|yeah?|yep|yup|aye|no(?:pe)?|nah|no way|well|very well|sure|all ?right|right|agreed|good|"
    "great|cool|nice|fair(?: enough)?|h+m+|u+[mh]+|o+h+|a+h+|er|ha(?:ha)*|lol|wow|ouch|wait|sorry|so|then|and|but)"
)
_OPENERS = r"""[\s"'“”‘’«»()\[\]*_•>…–—-]"""
_SENTENCE_START = re.compile(rf"(?:[\0.!?…:;–—)\]\"“]|\s-){_OPENERS}*(?:{FILLER}\b[\s,\"“-]*)*\Z", re.IGNORECASE)
_PROSE_SENTENCE_START = re.compile(rf"[.!?…]{_OPENERS}+\Z")
_LINE_START = re.compile(rf"[\0\n](?:{_OPENERS}|\.)*\Z")
_REPORTED = re.compile(rf"""(?:(?:^|[\s\0(,:])["“‘']|(?:\b{SAYS}(?: \w+ly| an?)?,?|\w\)?:) )\Z""")
_AFTER_A_STOP = re.compile(rf"[\0.!?…]{_OPENERS}*\Z")
_CLOSES = re.compile(r"[.!]|\s*\Z")
_RITUAL = (*FRAME, KeyPhrase.SO_IT_WAS)
_ONLY_IN_PLAY = (KeyPhrase.TOO_MUCH, KeyPhrase.NOT_PASS)  # no story says these by chance
_EVERYDAY = (KeyPhrase.NO_MATTER, KeyPhrase.SHALL_SEE, KeyPhrase.FURTHERMORE)  # these need a speaker or an answer
_NO_COMPANY = (*_RITUAL, KeyPhrase.NO_MATTER, KeyPhrase.SHALL_SEE)  # these show no other phrase to be meant
_LOOK_BACK = 60


class FoundPhrase(NamedTuple):
    phrase: KeyPhrase
    start: int
    stop: int
    emphatic: bool  # in capitals or bold
    name: slice | None  # of the knight who still hears the song
    is_told: bool = False  # it stands in running prose, which may leave out some of the bargain


def has_phrase(words: str, *, bargain: bool = False) -> bool:
    """Whether some words hold a key phrase, or one of those for bargaining, wherever it stands."""
    return any(not bargain or KeyPhrase[match.lastgroup or ""] not in _RITUAL for match in _PHRASES.finditer(words))


def find_phrases(text: Text, plain: str, *, spoken: bool) -> Iterator[FoundPhrase]:
    """Finds the key phrases that count in a passage. `plain` is its text with line breaks, and with code masked."""
    ritual_until = -1  # the end of the last line that began with a phrase
    matches = list(_PHRASES.finditer(plain))
    moves = [match.start() for match in matches if KeyPhrase[match.lastgroup or ""] not in _NO_COMPANY]
    for match in matches:
        phrase, (start, stop) = KeyPhrase[match.lastgroup or ""], match.span()
        name = slice(*match.span("name")) if match["name"] else None
        emphatic = _is_emphatic(text[start : name.start if name else stop])
        if phrase in _MAY_BE_LED and (lead := _LEAD.search(plain, max(start - 10, 0), start)):
            start = lead.start()
        before = plain[start - _LOOK_BACK : start] if start > _LOOK_BACK else "\0" + plain[:start]
        capital = plain[start].isupper()
        opens_line = capital and _LINE_START.search(before) is not None
        if spoken:
            counts = _SENTENCE_START.search(before) is not None
        else:
            in_ritual = phrase in FRAME or start < ritual_until
            counts = capital and in_ritual and _PROSE_SENTENCE_START.search(before) is not None
        if emphatic or opens_line or counts:
            if opens_line:
                ritual_until = end if (end := plain.find("\n", stop)) >= 0 else len(plain)
            yield FoundPhrase(phrase, start, stop, emphatic, name)
        elif not spoken and _is_told(
            phrase, before, plain[stop : stop + 2], len(moves) > 1, stop <= max(moves, default=0)
        ):
            yield FoundPhrase(phrase, start, stop, emphatic, name, is_told=True)


def _is_told(phrase: KeyPhrase, before: str, after: str, has_company: bool, is_answered: bool) -> bool:
    """Whether a phrase counts in running prose: someone says it, or it stands with other phrases."""
    opens_sentence = _AFTER_A_STOP.search(before) is not None
    if phrase in _RITUAL:
        return phrase is KeyPhrase.SO_IT_WAS and opens_sentence and _CLOSES.match(after) is not None
    if phrase in _ONLY_IN_PLAY or _REPORTED.search(before):
        return True
    if phrase in _EVERYDAY:
        return opens_sentence and is_answered
    return (
        (opens_sentence and has_company)
        or (phrase is KeyPhrase.ONLY_IF and is_answered)
        or phrase is KeyPhrase.HAPPENED
    )


def _is_emphatic(words: Text) -> bool:
    lettered = (span for span in words.spans if any(map(str.isalpha, span.text)))
    return words.plain.isupper() or all("strong" in span.marks for span in lettered)
