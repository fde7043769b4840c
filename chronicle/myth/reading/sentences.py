"""Tells a name or a label from a sentence, where one label may stand before either."""

import re

from chronicle.log.labels import Label
from chronicle.myth.reading.header import read_players

_SENTENCE_START = re.compile(r"(?:he|she|it|they|we|i|you|there|this|that|then)\b")
_NAME_ALONE = re.compile(r"(?:[^\s.!?,;:]++\.? ?){0,3}(?:\([^()]*\))?")
_IN_NAMES = frozenset({"the", "of", "and", "a", "an", "in", "de", "von", "van", "al"})
_STOPS = (".", "!", "?", "…", '"', "”")
_LONGEST_LABEL = 4  # words
_LONGEST_NAME = 3  # words
_LONGEST_WITHOUT_STOP = 5  # words. More, with a verb among them, are a sentence however they end.


def is_short(label: Label) -> bool:
    """Whether the words before a colon are a label, and not the first half of a sentence."""
    if label.key.count(" ") >= _LONGEST_LABEL:
        return False
    return not _SENTENCE_START.match(label.key) and not re.search(r"[,!?]|\. ", label.name)


def is_one_name(text: str) -> bool:
    """Whether a text is one name: `Teller: Ada` names the Teller, and `Teller: The fish did.` is what they say."""
    return _NAME_ALONE.fullmatch(text[:100]) is not None and not text.endswith(".")


def is_sentence(text: str) -> bool:
    """Whether a text is surely no list of names. A long one needs no stop, since it may be wrapped."""
    words = _first_words(text)
    return _has_verb(text) and (text.endswith(_STOPS) or len(words) > _LONGEST_WITHOUT_STOP)


def may_be_speech(text: str) -> bool:
    """Whether a text could be speech, which is enough where play is already going on."""
    return _has_verb(text) or text.isupper() or text[:1].islower() or any(stop in text for stop in _STOPS)


def is_remark(text: str) -> bool:
    """Whether a text is a remark, as in `Also: bring snacks`, and so no alias."""
    return text.endswith((".", "!", "?")) or (text.islower() and " " in text and not text.startswith("the "))


def names_players(text: str) -> bool:
    """Whether a text lists players: `GM: Ada` says who has the role, and `GM: The door opens` is speech."""
    text = text[:200]
    names = [player.name.split() for player in read_players((text,))]
    too_long = any(len(words) > _LONGEST_NAME or (len(words) > 1 and words[-1].islower()) for words in names)
    return not (too_long or re.search(r'(?:\w\w\.|[!?…"”])$', text))


def _first_words(text: str) -> list[str]:
    return re.split(r"[,;(–—]| - ", text[:200])[0].split()


def _has_verb(text: str) -> bool:
    words = _first_words(text)
    return any(word.islower() and word not in _IN_NAMES for word in words[1:]) or (
        len(words) > _LONGEST_NAME and text.isupper()
    )
