"""The cues in how a name is spelled, and in how the whole campaign writes its words. See `weights.toml`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from chronicle.log.titles import BYNAMES, RANKS, untitled
from chronicle.myth.finding.prose.language import Language
from chronicle.myth.finding.prose.phrases import HONORIFICS
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.names.autolink import SHORTEST

_NUMBERED = re.compile(r"[A-Za-z]{1,3}\d+(?:-\d+)?")  # a foe in a fight, or a room on a map
_ENDINGS = ("", "s", "n", "en", "e", "er", "es", "ern")
_SHORTEST_PART = 4  # letters, of a compound
_LONGEST_COMPOUND = 40
_LONGEST_ABBREVIATION = 4
_LONG_RULE = 8  # letters; a shorter word of the rules is written out


class Spelled:
    """A name's words, in the campaign that uses them."""

    def __init__(self, name: str, usage: Usage) -> None:
        self.name, self.usage, self.language = name, usage, usage.language
        self.tokens = name.split()
        self.words = [word.removesuffix("'s") for word in self.tokens if not word.islower()] or self.tokens
        self.lower = [word.lower() for word in self.words]
        self.is_one_word = len(self.tokens) == 1

    @cached_property
    def proper(self) -> list[bool]:
        """For each word, whether it is more than an ordinary one with a capital."""
        return [word.lower() in self.language.given or not self.usage.is_ordinary(word) for word in self.words]


Shape = Callable[[Spelled], bool]
SHAPES: list[Shape] = []


def _shape(shape: Shape) -> Shape:
    SHAPES.append(shape)
    return shape


def shapes_of(name: str, usage: Usage) -> Iterator[str]:
    """Names the cues that a spelling shows."""
    spelled = Spelled(name, usage)
    yield from (shape.__name__ for shape in SHAPES if shape(spelled))
    if kind := noun_kind(spelled.tokens, usage.language):
        yield f"noun_of_a_{kind}"
    elif spelled.is_one_word and (kind := usage.language.kind_of(name)):
        yield f"word_for_a_{kind}"
    elif not usage.is_common(spelled.words[-1]) and (kind := usage.language.kind_of_compound(spelled.lower[-1])):
        yield f"ends_as_a_{kind}"


def noun_kind(words: Sequence[str], language: Language) -> str:
    """Gives the kind that a name of several words says itself: `Eelgate Inn`, `Lake Orn`, `Order of the Reed`."""
    if len(words) < 2 or words[1].lower() == "the":
        return ""
    if words[0].lower() in language.families and words[1][0].isupper():
        return "faction"
    joint = next((index for index, word in enumerate(words) if index and word.islower()), 0)
    head = words[joint - 1]
    kind = language.kind_of(head)
    if kind in ("person", "thing") and head.lower().removesuffix("s") != head.lower() and not head.endswith("ss"):
        return "faction" if kind == "person" else ""  # the Red Wizards; the Grey Lanterns may be anything
    if not kind and language.kind_of(words[0]) == "place":
        return "place"
    return "" if kind == "person" else kind


def could_be_a_full_name(name: str, language: Language) -> bool:
    """Whether it is built as `Harl Dunmore`, `Ilse van Oort` or `Oru the Salt Mother` is."""
    words = name.split()
    if len(words) < 2 or words[0].lower() in RANKS or "'s" in name:
        return False
    if words[1].lower() == "the":
        return True
    is_joined = any(word.islower() and word not in language.particles for word in words)
    return not is_joined and not any(word.lower() in language.of_games or _NUMBERED.fullmatch(word) for word in words)


@_shape
def coined(it: Spelled) -> bool:
    if not it.usage.knows_language or _is_made_of_nouns(it):
        return False
    return any(not it.usage.in_dictionary(word) and not it.usage.is_borrowed(word) for word in it.words)


@_shape
def rare(it: Spelled) -> bool:
    return any(it.proper) and not (coined(it) or first_name(it) or it.language.capitalises_nouns)


@_shape
def first_name(it: Spelled) -> bool:
    return it.lower[0] in it.language.given


@_shape
def everyday(it: Spelled) -> bool:
    return not any(it.proper) and not it.language.capitalises_nouns


@_shape
def very_common(it: Spelled) -> bool:
    return it.is_one_word and not first_name(it) and it.usage.is_very_common(it.name)


@_shape
def also_written_small(it: Spelled) -> bool:
    return it.is_one_word and it.usage.is_written_small(it.name)


@_shape
def mostly_written_small(it: Spelled) -> bool:
    return also_written_small(it) and it.usage.count(it.lower[0]) > it.usage.count(it.name)


@_shape
def noun_with_a_capital(it: Spelled) -> bool:
    return it.is_one_word and _is_made_of_nouns(it) and it.usage.in_dictionary(it.name)


@_shape
def joined_from_words(it: Spelled) -> bool:
    return _is_made_of_nouns(it) and not noun_with_a_capital(it)


@_shape
def freely_capitalised(it: Spelled) -> bool:
    is_a_habit = it.usage.capitalises_freely and not it.language.capitalises_nouns
    return is_a_habit and not coined(it) and not first_name(it)


@_shape
def borrowed(it: Spelled) -> bool:
    return all(it.usage.is_borrowed(word) and not it.usage.is_common(word) for word in it.words)


@_shape
def misspelled_noun(it: Spelled) -> bool:
    return it.language.capitalises_nouns and it.is_one_word and coined(it) and it.usage.is_misspelled(it.name)


@_shape
def several_words(it: Spelled) -> bool:
    return not it.is_one_word


@_shape
def two_proper_words(it: Spelled) -> bool:
    return could_be_a_full_name(it.name, it.language) and it.proper[0] and it.proper[-1]


@_shape
def has_an_epithet(it: Spelled) -> bool:
    return it.tokens[1:2] == ["the"]


@_shape
def has_a_calling(it: Spelled) -> bool:
    """Whether a name is built on a title or a trade: `Moth King`, `Widow of Noon`."""
    head = it.lower[0] if it.tokens[1:2] and it.tokens[1] in it.language.of else it.lower[-1]
    is_a_calling = head in HONORIFICS or _is_a_calling(head, it.language)
    return not it.is_one_word and is_a_calling and not plural(it)


@_shape
def plural(it: Spelled) -> bool:
    last = it.lower[-1]
    if not last.endswith("s") or last.endswith(("ss", "us", "is")):
        return False
    return it.usage.is_spelled(it.words[-1][:-1]) or it.usage.is_common(last[:-1])


@_shape
def only_a_title(it: Spelled) -> bool:
    return all(word in BYNAMES or (word in RANKS and it.usage.is_common(word)) for word in it.lower)


@_shape
def word_of_games(it: Spelled) -> bool:
    """A day, a month, talk of the table, or a word of the rules; also `Potion of Speed`."""
    starts_as_one = not it.is_one_word and it.lower[0] in it.language.rule_starts
    return starts_as_one or all(_is_listed(word, it.language) for word in it.lower)


@_shape
def abbreviation(it: Spelled) -> bool:
    """Whether the last word is a word of the rules, cut short: Perc, for Perception."""
    last = it.lower[-1]
    is_cut_short = SHORTEST <= len(last) <= _LONGEST_ABBREVIATION and it.proper[-1] and not first_name(it)
    return is_cut_short and any(rule.startswith(last) and len(rule) >= _LONG_RULE for rule in it.language.rules)


@_shape
def ends_in_a_word_of_games(it: Spelled) -> bool:
    """Whether the last word belongs to rules or to note-taking: `Sneak Attack`, `Harl Notes`."""
    is_unjoined = not it.is_one_word and len(it.words) == len(it.tokens)
    return is_unjoined and (it.lower[-1] in it.language.used or _is_listed(it.lower[-1], it.language))


@_shape
def numbered(it: Spelled) -> bool:
    return _NUMBERED.fullmatch(it.name) is not None


@_shape
def too_short(it: Spelled) -> bool:
    return len(untitled(it.name)[1]) < SHORTEST


@_shape
def all_capitals(it: Spelled) -> bool:
    return all(word.isupper() and word.isalpha() for word in it.words)


@_shape
def adjective(it: Spelled) -> bool:
    """Whether a lone word only describes: `Eelgate-born`, or one that ends as adverbs and participles do."""
    if not it.is_one_word:
        return False
    last = it.name.rpartition("-")[2]
    if last != it.name:
        return last.islower() and it.usage.in_dictionary(last)
    endings = ("ly", "ed", it.language.verb_form) if it.language.verb_form and not first_name(it) else ()
    stems = [last.removesuffix(ending) for ending in endings if last.endswith(ending)]
    return any(it.usage.is_common(stem) or it.usage.is_common(f"{stem}e") for stem in stems)


def _is_a_calling(word: str, language: Language) -> bool:
    return language.kind_of(word) == "person" or word.endswith(tuple(language.person_endings))


def _is_listed(word: str, language: Language) -> bool:
    return any(form in language.never or form in language.of_games for form in (word, word.removesuffix("s")))


def _is_made_of_nouns(it: Spelled) -> bool:
    """Whether it may owe its capitals to a language that gives every noun one."""
    is_possible = it.language.capitalises_nouns and not first_name(it)
    return is_possible and all(_is_made_of_words(word, it.usage) for word in it.lower)


def _is_made_of_words(word: str, usage: Usage) -> bool:
    """Whether the dictionary has it, or the two words that it is joined from."""

    def is_word(part: str) -> bool:
        stems = (part.removesuffix(ending) for ending in _ENDINGS)
        return any(len(stem) >= _SHORTEST_PART and usage.in_dictionary(stem) for stem in stems)

    if usage.in_dictionary(word) or is_word(word.rpartition("-")[2]):
        return True
    cuts = range(_SHORTEST_PART, min(len(word), _LONGEST_COMPOUND) - _SHORTEST_PART + 1)
    return any(is_word(word[cut:]) and is_word(word[:cut]) for cut in cuts)
