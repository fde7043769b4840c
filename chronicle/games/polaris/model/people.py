"""How names look in an English write-up, before any of them is known."""

import re
from functools import lru_cache
from typing import NamedTuple

from chronicle.log.spelling import key
from chronicle.log.titles import BYNAMES, RANKS, TITLES, untitled
from chronicle.myth.reading.words import kind_of
from chronicle.sky.base.catalogue import is_star_name

# These have a capital at the start of a sentence, or as words of the game, and are part of nobody's name.
_NO_NAMES = """a an the and but or so then now next first last finally meanwhile later also again as at in on for of to
    with by from after before when while since if because only just even still yet once here there this that these those
    i me my mine we us our you your he him his she her it its they them their who what which how why where everyone
    everybody nobody someone all both each one two three four five no not yes ok okay well oh tonight today yesterday
    is was are were has had been be will would can could do did does never always
    polaris heart hearts mistaken moon moons full new cosmos ice light zeal weariness office offices fate fates blessing
    blessings ability abilities theme themes values experience xp advance refresh roll veteran novice knight knights
    protagonist protagonists player players character characters scene scenes session part round turn name npc npcs gm
    remnant setting date time note notes game system title host present absent snacks
    pc pcs heroes playing played im yours"""
NO_NAMES = frozenset(_NO_NAMES.split())

_LETTERS = r"[^\W\d_]*+(?:['’-](?!(?:s|m|ll|d|ve)\b)[^\W\d_]++)*+"
_IS_NO_NAME = rf"(?!(?i:{'|'.join(sorted(NO_NAMES))})\b(?!-))"
WORD = rf"(?<![\w'’-])(?=[A-ZÀ-ÖØ-Þ]){_IS_NO_NAME}.{_LETTERS}"
ANY_WORD = rf"(?=[^\W\d_]){_IS_NO_NAME}{_LETTERS}"
_KNIGHTLY = ("sir", "ser", "dame")
NAME = (
    rf"(?<![\w'’-])(?>(?:The (?=L(?:ord|ady) ))?(?:(?i:{'|'.join(_KNIGHTLY)}) {ANY_WORD}|{WORD})"
    rf"(?: (?:(?:al|el|the|of|of the) )?(?!Sir |Dame ){WORD}){{0,3}})"
)
OWNS = r"['’]s?"

ANY_NAME = re.compile(NAME)
_NARRATOR = re.compile(
    rf"\b(?:I|[Mm]e|[Mm]yself)(?: \(({ANY_WORD})\)|, ({WORD})(?=[,.)]))|({WORD}) \((?:me|that['’]s me|myself)\)"
)
_TITLES = TITLES | BYNAMES
_RELATIONS = """wife husband son daughter child baby twin lover friend rival enemy mentor fiance fiancee mum dad horse
    sword niece nephew teacher servant nurse betrothed bride widow heir"""
_KIN = frozenset(_RELATIONS.split())
_NICKNAMES = frozenset({"old", "young", "little", "big"})
_INITIALS = 2  # letters, as in `JB`
_is_star = lru_cache(maxsize=4096)(is_star_name)
FIRST_PERSON = ("i", "me", "my", "mine", "myself", "yours truly")


class Person(NamedTuple):
    """A name as it was typed, with a capital for each word of one that had none."""

    name: str
    titles: tuple[str, ...]
    id: str  # its first word after any title, by which `Sir Kaus Australis` and `kaus` are one

    @property
    def is_dubbed(self) -> bool:
        return any(title in _KNIGHTLY for title in self.titles)

    @property
    def is_star(self) -> bool:
        return _is_star(self.name)

    @property
    def looks_knightly(self) -> bool:
        """Whether it has a knight's title, or is a star's, as the names of the people are."""
        return self.is_dubbed or self.is_star or self.titles[-1:] in (("lord",), ("lady",))

    @property
    def has_a_rank(self) -> bool:
        """Whether it has a title such as Senator, which a player's knight seldom has."""
        return any(title in RANKS and title not in (*_KNIGHTLY, "lord", "lady") for title in self.titles)

    @property
    def may_be_a_player(self) -> bool:
        is_a_word = is_a_relation(self.id) or kind_of(self.id) is not None
        return set(self.titles) <= _NICKNAMES and not is_a_word and self.name.count(" ") < 2


@lru_cache(maxsize=4096)
def person(typed: str) -> Person:
    typed = typed.title() if typed.isupper() and len(typed) > _INITIALS else typed
    titles, rest = untitled(typed, _TITLES)
    words = typed.split()
    words[: len(titles) + 1] = [word[:1].upper() + word[1:] for word in words[: len(titles) + 1]]
    return Person(" ".join(words), titles, key(rest).partition(" ")[0])


def is_a_relation(word: str) -> bool:
    """Whether a word in lower case says what someone is to another, as `squire` and `wife` do."""
    return word in _KIN or word in RANKS or (word in BYNAMES and word not in ("knight", *_NICKNAMES))


def narrator_in(words: str) -> str | None:
    """Finds the writer's own name in `me (Gareth)` or `I, Ruth,`. In `me (Sir Vega)` it is their knight's."""
    found = (person(match[1] or match[2] or match[3]) for match in _NARRATOR.finditer(words))
    return next((each.name for each in found if not each.looks_knightly), None)
