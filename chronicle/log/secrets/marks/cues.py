"""What speaks of privacy: which meanings of `words.py` do so together, in which places, and how plainly."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from functools import cached_property

from chronicle.log.secrets.policy import Readers


@dataclass(frozen=True)
class Mark:
    sure: bool  # otherwise it is held back with a warning, and can be made public
    readers: Readers = ()
    words: str = field(default="", compare=False)  # as typed


SURE = Mark(sure=True)
DOUBTFUL = Mark(sure=False)


class Place(Flag):
    """Where people put marks."""

    LABEL = auto()  # before a colon; also a property's key and a table's head
    TITLE = auto()  # of a section, a callout or a fold
    NAME = auto()  # of a file or a folder
    TAG = auto()  # also a class of HTML and a callout's type
    BRACKET = auto()
    LAST_BRACKET = auto()  # one that ends a sentence, where it cannot describe a name or a thing
    SCRAP = auto()  # a few words that stand alone, or end a line
    SENTENCE = auto()  # a few words between stops or commas

    BRACKETS = BRACKET | LAST_BRACKET
    HEADS = LABEL | TITLE | NAME | TAG
    SET_APART = HEADS | BRACKETS | SCRAP
    ANY = SET_APART | SENTENCE


@dataclass(frozen=True)
class Cue:
    """Meanings that speak of privacy when they stand together, in any order."""

    needs: str  # one meaning of each group, as in "GM NOTES|ONLY"; the rarest group comes first
    alone: Mark | None  # what they are by themselves
    among: Mark | None  # and beside other words
    places: Place = Place.SET_APART
    opening: str = ""  # if the phrase must begin with these meanings; any words may then follow
    unless: str = ""  # meanings of which any makes it story
    is_story_too: bool = False  # the story has its own uses for these words
    needs_a_name: bool = False  # they are a mark only beside one name, which may be a player's

    @cached_property
    def groups(self) -> list[frozenset[str]]:
        return [frozenset(group.split("|")) for group in self.needs.split()]

    def is_met(self, meanings: Collection[str]) -> bool:
        return not any(group.isdisjoint(meanings) for group in self.groups)


_OF_THE_STORY = (
    # secrecy
    ("SECRET|PRIVATE", SURE, None, Place.SET_APART),
    ("SECRET", None, DOUBTFUL, Place.LABEL | Place.TITLE | Place.NAME | Place.BRACKETS),
    ("SECRET|PRIVATE|HIDDEN NOTES", SURE, DOUBTFUL, Place.SET_APART),
    ("SECRET|PRIVATE|HIDDEN TRAIT|PLAN|PLOT|ASIDE|TWIST|PAPER", DOUBTFUL, DOUBTFUL, Place.SET_APART),
    ("HIDDEN", DOUBTFUL, None, Place.HEADS | Place.LAST_BRACKET),
    ("GUARDED", DOUBTFUL, None, Place.HEADS),
    ("GUARDED PLOT|NOTES", DOUBTFUL, None, Place.HEADS),
    ("EYES ONLY", DOUBTFUL, None, Place.HEADS),
    ("SECRETLY", DOUBTFUL, None, Place.LABEL),
    # what the players do not know
    ("TRUE TRAIT|PLAN|PLOT", DOUBTFUL, DOUBTFUL, Place.LABEL | Place.TITLE),
    ("TRUE TRAIT", DOUBTFUL, None, Place.NAME | Place.TAG),
    ("TWIST", DOUBTFUL, None, Place.LABEL | Place.TITLE | Place.TAG),
    ("TWIST PLOT|LATER|MAYBE", DOUBTFUL, None, Place.HEADS),
    ("REALLY", DOUBTFUL, None, Place.LABEL),
    ("REALLY ASK", DOUBTFUL, DOUBTFUL, Place.HEADS, "ASK", "WE"),
    ("UNTOLD", DOUBTFUL, None, Place.HEADS | Place.LAST_BRACKET),
    ("OFFSTAGE", DOUBTFUL, DOUBTFUL, Place.LABEL | Place.LAST_BRACKET, "OFFSTAGE"),
    ("OFFSTAGE", DOUBTFUL, DOUBTFUL, Place.SET_APART),
    # plans for later
    ("PREP", DOUBTFUL, None, Place.SET_APART),
    ("PREP", None, DOUBTFUL, Place.LABEL | Place.TITLE | Place.NAME),
    ("LATER PLAN|PLOT|REVEAL", DOUBTFUL, DOUBTFUL, Place.HEADS | Place.BRACKETS),
    ("LATER FOR", DOUBTFUL, None, Place.TAG | Place.NAME),
    ("LATER FOR", DOUBTFUL, None, Place.LABEL | Place.TITLE, "", "NEXT"),
    ("LATER ASIDE|NOTES", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("LATER", DOUBTFUL, None, Place.TAG),
    ("MAYBE PLOT", DOUBTFUL, None, Place.HEADS),
    ("PLAN PLOT", DOUBTFUL, None, Place.HEADS),
    ("PLAYERS IF", DOUBTFUL, DOUBTFUL, Place.TITLE, "IF PLAYERS"),
    ("PARTY IF", DOUBTFUL, DOUBTFUL, Place.TITLE, "IF PARTY", "WE"),
    ("PLAN|LATER", DOUBTFUL, None, Place.NAME),
    ("DRAFT", DOUBTFUL, None, Place.NAME | Place.TAG),
)
_OF_THE_TABLE = (
    # the game master's asides and notes to self
    ("GM NOTES|ONLY|SECRET|PRIVATE|HIDDEN", SURE, SURE, Place.SET_APART),
    ("GM ONLY", SURE, None, Place.SENTENCE),
    ("GM PAPER|EYES", SURE, DOUBTFUL, Place.SET_APART),
    ("GM ONLY KNOW", SURE, None, Place.ANY),
    ("GM KNOW", DOUBTFUL, None, Place.LABEL | Place.TITLE),
    ("GM FOR", SURE, None, Place.SET_APART),
    ("GM ASIDE|PLAN|PLOT|PREP|SPOILER|TRAIT|TWIST|SELF|SECRETLY|WHISPER", DOUBTFUL, DOUBTFUL, Place.SET_APART),
    ("GM", DOUBTFUL, DOUBTFUL, Place.TITLE | Place.NAME),
    ("GM", DOUBTFUL, None, Place.LAST_BRACKET),
    ("GM", SURE, None, Place.TAG),
    ("HOST NOTES|ONLY", SURE, None, Place.SET_APART),
    ("HOST SECRET|PRIVATE|ASIDE|FOR", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("ONLY SELF FOR", SURE, None, Place.SET_APART),
    ("ONLY SELF KNOW", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("ONLY SELF", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("ONLY SELF BELOW", DOUBTFUL, None, Place.SCRAP),
    ("SELF NOTES|ASIDE", DOUBTFUL, None, Place.SET_APART),
    ("SELF FOR", DOUBTFUL, None, Place.TITLE),
    ("BETWEEN GM|SELF", DOUBTFUL, DOUBTFUL, Place.HEADS | Place.BRACKETS, "BETWEEN"),
    # what the players do not know
    ("PLAYERS NOT KNOW|REVEAL", SURE, DOUBTFUL, Place.ANY),
    ("PLAYERS UNKNOWN|OFFSTAGE", SURE, DOUBTFUL, Place.ANY),
    ("PLAYERS KEEPOUT|HIDDEN|SECRET", SURE, None, Place.ANY),
    ("PLAYERS HIDDEN", None, DOUBTFUL, Place.HEADS | Place.BRACKETS),
    ("PLAYERS NOT", DOUBTFUL, DOUBTFUL, Place.TITLE | Place.LAST_BRACKET, "PLAYERS NOT"),
    ("PLAYERS NOT NOTES|PAPER", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("PLAYERS YOU KEEPOUT|REVEAL|SPOILER", DOUBTFUL, DOUBTFUL, Place.SCRAP, "IF YOU"),
    ("YOU KEEPOUT", DOUBTFUL, DOUBTFUL, Place.SCRAP, "IF YOU"),
    ("PARTY ASK NOT KNOW", DOUBTFUL, None, Place.SENTENCE),
    ("PARTY NOT KNOW|REVEAL", DOUBTFUL, DOUBTFUL, Place.HEADS | Place.BRACKETS),
    ("PARTY NOT REVEAL", DOUBTFUL, None, Place.SCRAP, "", "DONE"),
    ("UNKNOWN|OFFSTAGE PARTY", DOUBTFUL, DOUBTFUL, Place.HEADS | Place.BRACKETS),
    ("PARTY KEEPOUT|HIDDEN|SECRET", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("PARTY HIDDEN", DOUBTFUL, DOUBTFUL, Place.SCRAP, "HIDDEN PARTY"),
    ("PARTY NOT KNOW", DOUBTFUL, DOUBTFUL, Place.SCRAP, "NOT PARTY KNOW"),  # an order: "don't let them see this"
    ("NOBODY NOT KNOW|REVEAL", DOUBTFUL, None, Place.HEADS | Place.BRACKETS),
    ("PUBLISH NOT|KEEPOUT", SURE, None, Place.ANY),
    ("REVEAL|PUBLIC NOT|KEEPOUT", DOUBTFUL, None, Place.SET_APART),
    ("REVEAL NOT", DOUBTFUL, DOUBTFUL, Place.LAST_BRACKET, "NOT REVEAL", "WE DONE"),
    ("KEEPOUT LOG|REVEAL|PUBLISH", DOUBTFUL, DOUBTFUL, Place.HEADS | Place.BRACKETS),
    # spoilers
    ("SPOILER", DOUBTFUL, DOUBTFUL, Place.SET_APART),
)
_OF_ONE_PLAYER = (
    ("REVEAL|KNOW NOT", None, DOUBTFUL, Place.LABEL | Place.LAST_BRACKET, "", "DONE"),
    ("KNOW NOT ASK", None, DOUBTFUL, Place.TITLE),
    ("KEEPOUT", None, DOUBTFUL, Place.LABEL | Place.LAST_BRACKET),
    ("ONLY FOR", None, DOUBTFUL, Place.NAME),
    ("EYES FOR", None, DOUBTFUL, Place.HEADS | Place.BRACKETS),
)
CUES = (
    *(replace(Cue(*row), is_story_too=True) for row in _OF_THE_STORY),
    *(Cue(*row) for row in _OF_THE_TABLE),
    *(replace(Cue(*row), needs_a_name=True) for row in _OF_ONE_PLAYER),
)
_CUES_BY_MEANING = {
    meaning: [cue for cue in CUES if meaning in cue.groups[0]] for first in CUES for meaning in first.groups[0]
}
RAREST_MEANINGS = frozenset(_CUES_BY_MEANING)  # every cue has one of them


def cues_in(meanings: Collection[str]) -> list[Cue]:
    """Finds the cues that have all that they need among these meanings."""
    return [cue for meaning in meanings for cue in _CUES_BY_MEANING.get(meaning, ()) if cue.is_met(meanings)]


def strongest(marks: Iterable[Mark | None]) -> Mark | None:
    """Gives one mark that hides as much as all of these. Marks for different readers leave it to the game master."""
    found = list(dict.fromkeys(filter(None, marks)))
    if not found:
        return None
    sure = [mark for mark in found if mark.sure]
    rivals = sure or found
    if len(rivals) > 1:
        return Mark(bool(sure), words=rivals[0].words)
    return rivals[0]
