"""The language that a campaign is written in, and what is known of its words."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from chronicle.log.dictionary import dictionary
from chronicle.myth.telling.roles import role_words
from chronicle.myth.telling.wording import LANGUAGES

Words = frozenset[str]

_SHORTEST_START = 3  # letters, of a compound before its last part
_FIRST_SHARED = "given"  # this list and those after it have the English words too


@dataclass(frozen=True, eq=False)
class Language:
    """One file of `words/`. All words are in lower case, and a list that a file leaves out is empty."""

    code: str
    definite: Words  # articles
    indefinite: Words
    determiners: Words
    grammar: Words  # pronouns, prepositions and the like
    particles: Words  # within a person's name: van, de
    of: Words
    joining: Words  # the items of a list: and
    relative: Words  # after someone and a comma: who
    he_or_she: Words
    adverbs: Words  # between a subject and its verb: also
    being: Words  # is
    having: Words
    plural_verbs: Words  # are
    verbs: Words  # others that their endings do not give away
    verb_endings: Words
    naming: Words  # before a name that is being given: called, or `known_as` for two words
    deeds: Words  # after someone: says
    playing: Words  # between a player and their character
    parts: Words  # what a player has: character
    drawing: Words  # between a player and a playing card
    meeting: Words  # before someone: asked
    talking: Words  # before a preposition and someone: spoke
    company: Words  # before someone, more often than not: with
    belongings: Words  # what someone has, and a place has not: voice
    dying: Words  # after someone: died
    dead: Words  # after someone and `being`: slain
    killing: Words
    where: Words  # before a place: reached
    near: Words  # before a place, more often than not: at
    travel: Words  # before one of `to` and a place: rode
    to: Words
    parts_of_places: Words  # before `of` and a place: outskirts
    belonging: Words  # before a faction, with or without `of`: members
    handling: Words  # before a thing: wields
    using: Words  # before a word of the rules: casts
    used: Words  # after one: check
    noun_endings: Words  # that a listed noun may take, besides an s
    peoples: Words  # endings that make a place's people of its name
    person_endings: Words  # of the nouns for people that are not listed: glassmonger
    place_endings: Words  # of the names of places: Eelford
    given: Words  # first names that a dictionary lists among its everyday words
    never: Words  # days, months and talk of the table
    rules: Words  # abilities, skills and conditions that many games share
    sorts: Words  # their classes, kindreds and spells
    rule_starts: Words  # the first words of longer ones
    stats: Words  # the labels of a stat block
    person: Words  # nouns for each kind
    settlement: Words  # places whose noun is often left off: the Town of Eelgate is Eelgate
    place: Words
    families: Words  # before a surname: House Dunmore
    faction: Words
    thing: Words
    capitalises_nouns: bool = False
    bare_genitive: bool = False  # with no apostrophe
    adjectives_follow: bool = False  # their noun
    verb_form: str = ""  # an ending that only verbs take, by which they are told from nouns in the plural

    @cached_property
    def small_words(self) -> Words:
        """The words that are never part of a name for having a capital."""
        return self.definite | self.indefinite | self.determiners | self.grammar

    @cached_property
    def kin(self) -> Words:
        """The nouns for what one being is to another: sister, rival, dog."""
        return frozenset(word for word, role in role_words(self.code).items() if role.family != "group")

    @cached_property
    def beasts(self) -> Words:
        return frozenset(word for word, role in role_words(self.code).items() if role.family == "beast")

    @cached_property
    def of_games(self) -> Words:
        return self.rules | self.sorts

    @cached_property
    def _kinds(self) -> dict[str, str]:
        nouns = (
            ("person", self.person),
            ("thing", self.thing),
            ("place", self.place | self.settlement),
            ("faction", self.faction),
        )
        return {noun: kind for kind, words in nouns for noun in words}

    def kind_of(self, noun: str) -> str:
        """Gives the kind that a listed noun stands for: `Taverns` gives `place`. It is empty for any other word."""
        noun = noun.lower()
        stems = (noun, noun.removesuffix("s"), *map(noun.removesuffix, sorted(self.noun_endings)))
        return next((self._kinds[stem] for stem in stems if stem in self._kinds), "")

    def kind_of_compound(self, word: str) -> str:
        """Gives the kind that a word's last part stands for: Eelford and Schilfturm are places."""
        for cut in range(_SHORTEST_START, len(word) - 1):
            if word[cut:] in self.place_endings:
                return "place"
            if self.capitalises_nouns and word[cut:] in self._kinds:
                return self._kinds[word[cut:]]
        return ""

    def is_verb(self, word: str) -> bool:
        """Whether a word, as it is typed, looks like a verb that has someone or something for its subject."""
        if word in self.deeds or word in self.verbs:
            return True
        if not word.islower() or word in self.small_words or not word.endswith(tuple(self.verb_endings)):
            return False
        if not self.verb_form or not word.endswith("s"):
            return True
        stem = word.removesuffix("s")
        stems = (stem, stem.removesuffix("e"), stem + stem[-1:], stem.removesuffix("ie") + "y")
        return not self.kind_of(word) and any(dictionary(self.code).is_in_use(each + self.verb_form) for each in stems)


@cache
def language(code: str) -> Language:
    """Reads a language's file."""
    table, english = _table(code), _table("en")
    lists = [field.name for field in fields(Language) if field.type == Words]
    shared = lists[lists.index(_FIRST_SHARED) :]
    words = {name: frozenset(table.get(name, "").split()) for name in lists}
    words |= {name: words[name].union(english[name].split()) for name in shared}
    values: dict[str, Any] = table | words
    return Language(code, **values)


def rank_languages(count: Callable[[str], int], stated: str) -> list[tuple[Language, int]]:
    """Ranks the languages by how often their small words are used. `stated` settles a draw."""
    uses = [(language(code), sum(map(count, language(code).small_words))) for code in LANGUAGES]
    return sorted(uses, key=lambda pair: (-pair[1], pair[0].code != stated[:2]))


@cache
def _table(code: str) -> dict[str, Any]:
    return tomllib.loads((files("chronicle.myth.finding.prose") / "words" / f"{code}.toml").read_text("utf-8"))
