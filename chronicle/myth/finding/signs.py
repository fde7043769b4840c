"""The cues that one use of a name can show, by the words round it. `weights.toml` says what each counts for."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile

from chronicle.myth.finding.prose.language import Language

_TOKEN = re.compile(r"'s\b|\b(?i:[dlmns]|dell|all|nell|un|qu)'|\w+(?:-\w+|'(?!s\b)\w+)*|[^\w\s]")
_FIGURES = re.compile(r"\b\d*[dW]\d+\b|[+−]\d+ to hit|\b\d+ ?ft\b")
_LISTED = re.compile(r"(?:\b[A-Z]\w++(?:,? (?:and|und|et|y|e) |, ))++$")
_SUITS = frozenset(("spades", "hearts", "diamonds", "clubs", "card", "♠", "♥", "♦", "♣"))
_PADDING = ("",) * 8
_LONGEST_DESCRIPTION = 5  # words, as in `a tall, grim old ferryman`
_APPOSING = (",", "(", "-", "–", "—", ":")


class Around:
    """The words and marks on either side of a use, in lower case and the nearest first."""

    def __init__(self, before: str, after: str, language: Language) -> None:
        self.language = language
        self.text = f"{before} {after}"
        self.typed = [*_TOKEN.findall(after), *_PADDING]  # those after it, with their capitals
        self.after = [word.lower() for word in self.typed]
        self.before = [*reversed(_TOKEN.findall(before.lower())), *_PADDING]
        self.before_list = [*reversed(_TOKEN.findall(_LISTED.sub("", before).lower())), *_PADDING]  # that it is in
        has_article = self.before[0] in language.definite
        self.lead = self.before[1:] if has_article else self.before  # as `before`, without its own article
        is_adverb = self.after[0] in language.adverbs or self.after[0].endswith("ly")
        self.verb = self.typed[1] if is_adverb else self.typed[0]  # the word that stands where its verb would

    @property
    def article(self) -> str:
        """The word where its article would stand. Where nouns have capitals, an adjective may be between."""
        word = self.before[0]
        is_inflected = word not in self.language.small_words and word.endswith(("e", "en", "er", "es", "em"))
        return self.before[1] if self.language.capitalises_nouns and is_inflected else word

    @property
    def is_possessive(self) -> bool:
        return self.after[0] == "'s"


Sign = Callable[[Around, Language], bool]
SIGNS: list[Sign] = []


def _sign(sign: Sign) -> Sign:
    SIGNS.append(sign)
    return sign


@lru_cache(maxsize=65536)
def signs_between(before: str, after: str, language: Language) -> Sequence[str]:
    """Names the cues that a use shows, given the text on either side of it."""
    around = Around(before, after, language)
    found = [sign.__name__ for sign in SIGNS if sign(around, language)]
    if kind := _called(around, language) or _apposed(around, language) or _classed(around, language):
        found.append(f"called_a_{kind}")
    return found


@_sign
def definite(use: Around, words: Language) -> bool:
    return use.article in words.definite or use.article.endswith("l'")


@_sign
def indefinite(use: Around, words: Language) -> bool:
    return use.article in words.indefinite or use.article.isdigit()


@_sign
def owned(use: Around, words: Language) -> bool:
    return use.article == "'s" or (use.article in words.determiners and use.article != "that")


@_sign
def named(use: Around, words: Language) -> bool:
    lead = [word for word in use.lead if word not in "\"“„«'"] + list(_PADDING)
    return lead[0] in words.naming or f"{lead[1]}_{lead[0]}" in words.naming


@_sign
def gives_its_name(use: Around, words: Language) -> bool:
    """Whether the sentence says that this is someone's name: `Her name is Kyoko`."""
    return named(use, words) and use.before[0] in words.being and use.before[2] in ("'s", *words.determiners)


@_sign
def acts(use: Around, words: Language) -> bool:
    return use.verb in words.deeds or (use.after[0] == "," and use.after[1] in words.relative)


@_sign
def subject(use: Around, words: Language) -> bool:
    return use.verb not in words.deeds and words.is_verb(use.verb) and not (where(use, words) or near(use, words))


@_sign
def topic(use: Around, words: Language) -> bool:
    return use.verb in words.being or use.verb in words.having


@_sign
def many(use: Around, words: Language) -> bool:
    return use.verb in words.plural_verbs and use.lead[0] not in words.joining | words.of


@_sign
def speaks(use: Around, _words: Language) -> bool:
    return use.after[0] == ":" and use.after[1] in ('"', "“", "„", "«")


@_sign
def labels(use: Around, words: Language) -> bool:
    return not use.before[0] and use.after[0] == ":" and not speaks(use, words)


@_sign
def has_a_number(use: Around, _words: Language) -> bool:
    return use.after[0].isdigit()


@_sign
def is_met(use: Around, words: Language) -> bool:
    is_talked_to = use.lead[1] in words.talking and use.lead[0] in words.to | words.company
    return use.lead[0] in words.meeting or is_talked_to


@_sign
def in_company(use: Around, words: Language) -> bool:
    return use.before[0] in words.company


@_sign
def owns(use: Around, words: Language) -> bool:
    return use.is_possessive and not starts_a_name(use, words)


@_sign
def starts_a_name(use: Around, words: Language) -> bool:
    """Whether it is the owner at the start of a longer name: `Kelvin's Cairn`."""
    return use.is_possessive and _is_a_name(use.typed[1], words)


@_sign
def has_a_body(use: Around, words: Language) -> bool:
    """Whether it has what only a being has: `Harl's voice`, `the sister of Harl`."""
    if use.is_possessive:
        return use.typed[1] in words.belongings or use.after[1] in words.kin
    return use.before[0] in words.of and (use.before[1] in words.belongings or use.before[1] in words.kin)


@_sign
def is_kin(use: Around, words: Language) -> bool:
    """Whether it is said to be kin, or to have some.

    `his wife, Marta`, `wife is Maia`, `their sons Tam and Oru`, `Marta, his wife`, and `Harl's wife`.
    """
    is_owner = use.is_possessive and use.after[1] in words.kin and any(map(str.istitle, use.typed[2:4]))
    is_described = _description(use, words) in words.kin and (use.after[1] in words.determiners or use.after[2] == "'s")
    return is_owner or is_described or _follows_kin(use, words)


@_sign
def is_an_animal(use: Around, words: Language) -> bool:
    """Whether it is somebody's beast, which may well be called Senator or Waffles: `her mule, Senator`."""
    return not words.beasts.isdisjoint(use.before[:2]) and _follows_kin(use, words)


@_sign
def dies(use: Around, words: Language) -> bool:
    is_dead = use.verb in words.being and not words.dead.isdisjoint(use.after[1:3])
    return use.verb in words.dying or is_dead or use.before[0] in words.killing


@_sign
def he_or_she(use: Around, words: Language) -> bool:
    """Whether the next who is spoken of, before any other name, is a he or a she."""
    onward = takewhile(lambda word: word != "\0" and not _is_a_name(word, words), use.typed)
    is_object = use.lead[0] in words.where | words.near | words.to | words.of
    return not is_object and any(word.lower() in words.he_or_she for word in onward)


@_sign
def where(use: Around, words: Language) -> bool:
    lead = use.lead
    is_a_goal = lead[0] in words.to and lead[1] in words.travel
    is_a_whole = lead[0] in words.of and lead[1] in words.parts_of_places
    return (lead[0] in words.where or is_a_goal or is_a_whole) and not (use.is_possessive or modifies(use, words))


@_sign
def near(use: Around, words: Language) -> bool:
    is_near = use.lead[0] in words.near or use.before[0] in words.near
    return is_near and not (use.is_possessive or modifies(use, words) or where(use, words))


@_sign
def has_members(use: Around, words: Language) -> bool:
    whole = use.lead[1] if use.lead[0] in words.of else use.lead[0]
    return (whole in words.belonging and definite(use, words)) or use.after[0] in words.belonging - words.deeds


@_sign
def is_handled(use: Around, words: Language) -> bool:
    return use.lead[0] in words.handling or (use.lead[1] in words.handling and use.lead[0] in words.small_words)


@_sign
def modifies(use: Around, words: Language) -> bool:
    """Whether it says what sort of thing the next word is: `Eelgate guards`."""
    return use.typed[0].islower() and bool(words.kind_of(use.after[0])) and not words.is_verb(use.after[0])


@_sign
def used_as_a_rule(use: Around, words: Language) -> bool:
    is_a_potion = use.before[0] in words.of and use.before[1] in words.rule_starts
    return use.before[0] in words.using or (use.after[0] in words.used and not acts(use, words)) or is_a_potion


@_sign
def among_figures(use: Around, words: Language) -> bool:
    """Whether it stands by dice, or after a label of a stat block."""
    label = use.before[use.before.index(":") + 1] if ":" in use.before else ""
    return label in words.stats or _FIGURES.search(use.text) is not None


@_sign
def plays(use: Around, words: Language) -> bool:
    """Whether it acts as a player does.

    `Ada plays Wren`, `Ada is playing Wren`, `Ada's knight`, `played by Ada`, `Ada drew the 6 of Clubs`.
    """
    first, second, third, *_ = use.typed
    is_playing = (first in words.playing and second.istitle()) or (
        f"{first}_{second}" in words.playing and third.istitle()
    )
    has_a_part = is_playing or (use.is_possessive and second in words.parts)
    draws = use.verb in words.drawing and not _SUITS.isdisjoint(use.after[: _LONGEST_DESCRIPTION + 1])
    return has_a_part or draws or use.before[:2] == ["by", "played"]


@_sign
def is_played(use: Around, words: Language) -> bool:
    return use.before[0] in words.playing or f"{use.before[1]}_{use.before[0]}" in words.playing


def _follows_kin(use: Around, words: Language) -> bool:
    between, *before = use.before_list
    if between in words.being:
        return before[0] in words.kin and before[1] not in words.definite | words.indefinite
    if between == "," and use.after[0].isalnum() and use.after[0] not in words.joining:  # unlike his friends, Harl ran
        return False
    if between in words.naming and before[1] in words.indefinite and before[2] == ",":  # his page, a boy called Pim
        before = before[3:]
    if between not in _APPOSING and between not in words.naming:
        before = [between, *before]
    is_someones = not {"'s", *words.determiners, *words.having}.isdisjoint(before[1:5])
    return before[0] in words.kin and (is_someones or (words.bare_genitive and before[1].endswith("s")))


def _is_a_name(word: str, words: Language) -> bool:
    return word[:1].isupper() and word.lower() not in words.small_words and not words.capitalises_nouns


def _called(use: Around, words: Language) -> str:
    """Gives the kind of a noun before it: `a ferryman called Harl`, `the town of Eelgate`, `the smith Orla`."""
    if named(use, words):
        nouns = takewhile(
            lambda word: word not in ".!?" and (word in words.naming or not words.is_verb(word)), use.before
        )
        return next(filter(None, (_kind_of(noun, words) for noun in nouns)), "")
    if use.lead[0] in words.of:
        return "place" if use.lead[1] in words.settlement else ""
    is_apposed = (use.before[0] == "," or use.before[0] in words.being) and use.after[0] in (",", ".", "")
    noun = use.before[1] if is_apposed else use.before[0]
    if noun in words.kin and not use.is_possessive and not words.is_verb(noun):
        return "person"
    is_new_clause = words.is_verb(use.verb) and words.kind_of(noun) != "person"  # at the inn Harl said
    return "" if is_new_clause or words.is_verb(noun) or use.is_possessive else words.kind_of(noun)


def _apposed(use: Around, words: Language) -> str:
    """Gives the kind of a noun that describes it: `Harl, an old ferryman`, `Eelgate is a port`."""
    return _kind_of(_description(use, words), words)


def _classed(use: Around, words: Language) -> str:
    """Gives the kind of a noun that it could be written with: `the Heron clan`, `Eelgate village`."""
    noun = use.typed[0]
    if noun in words.faction:
        return "faction"
    return "place" if noun in words.settlement else ""


def _description(use: Around, words: Language) -> str:
    """Finds the noun in the words after it that say what it is."""
    rest = use.after[1:] if use.after[0] in _APPOSING or use.after[0] in words.being else use.after
    is_bare = rest is use.after
    if rest[1] == "'s" and not is_bare:  # Biscuit, Philippa's dog
        rest = rest[1:]
    elif rest[0] not in (words.definite if is_bare else words.definite | words.indefinite | words.determiners):
        return ""
    if is_bare and words.capitalises_nouns:  # `dann sieht Harl den Wirt`
        return ""
    phrase = list(takewhile(lambda word: word.lstrip("'")[:1].isalnum() and word not in words.small_words, rest[1:]))
    if not 0 < len(phrase) <= _LONGEST_DESCRIPTION:
        return ""
    if not is_bare and rest[0] in words.definite and _is_a_name(use.typed[use.after.index(phrase[-1])], words):
        return ""  # the next in a list: Kochab, the Thaw Party
    nouns = [word for word in phrase if _kind_of(word, words)] if words.adjectives_follow else phrase[-1:]
    return nouns[0] if nouns else ""


def _kind_of(noun: str, words: Language) -> str:
    """Gives the kind of thing that a noun names, or nothing. A trade is known by its ending."""
    return words.kind_of(noun) or ("person" if noun.endswith(tuple(words.person_endings)) else "")
