"""Finds the ties that one sentence tells, by a table of patterns."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from chronicle.myth.passing.patterns import CARD, COUPLE, Cue, End, Patterns, Shape, shape_of
from chronicle.myth.telling.roles import RoleWord, role_words
from chronicle.myth.telling.sentences import Sentence
from chronicle.myth.telling.wording import any_of, phrases, section

_PATTERNS = Patterns(
    "deeds",
    {
        "one": "(?P<one><names>)",
        "subject": r"(?P<one><names>) <aside>|(?P<he><he>|<she>|(?<=,\sand)(?= <be>))",
        "pair": "<someone>(?: <and> <name>)?",
        "other": "(?P<other><pair>)(?! <s>)",
        "whom": "<other>|(?P<his><him>|<her_object>|<his>)<closed>",
        "owner": r"(?P<other><pair>)<s>|(?P<his><his>|<her>|<either>|<their>|(?<=\bthe\s)\w++(?=<s>))<s>?",
        "adjectives": "(?:<adjective> (?:<and> <adjective> )?){0,3}?",
        "what": r"(?P<what><adjectives>(?:\w+-)?(?P<role><role>)(?! <role>)(?: <kept>)?)",
        "is": "(?:, )?(?:<who> )?<adverbs>(?P<verb><be>) <adverbs>",
        "described": "(?:(?:<article> )?(?:(?:<adjective>|<role>|<name><s>) ){1,4}(?:,? <and>|,) )??",
        "deed": "(?P<deed><kin>|<love>|<friend>|<foe>|<service>|<maybe>)",
    },
)


class TiePattern(NamedTuple):
    pattern: str
    takes_for_granted: bool = False  # "did not see his sister Irina" still says whose sister she is


_GRANTED = partial(TiePattern, takes_for_granted=True)
# In each, `one` is the role of `other`. A role is read by the first pattern that fits it.
_TABLE = (
    _GRANTED("<owner> <what> (?:,? <named> )?(?!<article>)<one>"),  # his sister Irina
    _GRANTED(
        "<one> <pause> <adverbs><described>(?:<adjective> of )?<owner> <what><closed>(?! <of>| <named>)"
    ),  # Irina, his sister,
    _GRANTED("<owner> <what> <pause>? <one>(?:<closed>|<s>)"),  # his sister, Irina,
    _GRANTED("^<owner> <what> <pause> <one>"),
    TiePattern("<owner> <what>(?:<s> name)? <is><one>(?! <s>)"),  # his sister is Irina
    TiePattern("<subject> <is><described>(?:<article> )?<owner> <what>(?! <s>)"),  # Irina is his sister
    TiePattern("<subject> <is><described>(?:<article> )?<what> <of> <whom><closed>"),  # Irina is the sister of Ismar
    _GRANTED("<one> <pause> <described>(?:<article> )?<what> <of> <whom><closed>"),  # Irina, sister of Ismar
    _GRANTED("<what> <of> <whom> (?:<pause>|<named>) <one><closed>"),  # a sister of Ismar, Irina,
    TiePattern("<what> <of> <other> <is><one>(?! <s>)"),  # the sister of Ismar is Irina
    TiePattern("<one> <owner> <what> <be>"),  # dass Irina seine Schwester ist
    TiePattern("<one> <article> <what> <of> <other> <be>"),  # dass Irina die Schwester von Ismar ist
    _GRANTED("<other>,? <whose> <what>,? <one>"),  # Ismar, whose sister Irina
    TiePattern(  # Ismar has a sister, Irina
        "(?:<other>|(?P<his><he>|<she>|<they>))(?:, <who>)? <adverbs><have> <number> <what> <pause>? <named>? <one>"
    ),
    TiePattern(  # Ismar took Irina as his squire
        "(?:<other>|(?P<his><he>|<she>)) <have>? <adverbs><makes> <one> <as>? (?:<his>|<her>|<either>|<article>) <what>"
        "<closed>(?! <of>)"
    ),
    TiePattern("<subject> <is><article>? <what> <in> <owner> <household>"),  # Irina is a maid in Ismar's house
    TiePattern("<subject> <is><article>? <what> <in> <article> <household> <of> <other>"),
    TiePattern(
        "<one> (?:[\\w\\s]{1,40} <and> )??<is><article>? (?P<mutual><what>|<together>)(?! <s>| <of>| <name>)<closed>"
    ),  # are rivals
    TiePattern("<one> <is>(?P<mutual>(?P<role><role>) <and> (?P<counterpart><role>))<closed>(?! <of>)"),  # man and wife
    TiePattern("<one> (?:,? <who> )?<have>? <adverbs>(?P<mutual><deed> <each_other>|<pairing>)"),  # hate each other
    _GRANTED("(?:^|<article>) (?P<mutual><role>),? <one>"),  # the sisters Irina and Vael
    TiePattern(  # Irina works for Ismar
        "<subject> (?:<be> <article> (?:<adjective> ){1,3}(?=<who>))?(?:,? <who> )?<adverbs>"
        "(?P<verb>(?:<be> (?:<article> (?:<role>|<adjective>))?|<have>)?) <adverbs><deed> <whom><closed>"
    ),
    TiePattern("<other>, whom <subject> <have>? <adverbs><deed><closed>"),  # Ismar, whom she loves
    TiePattern("^<article>? <what> <of> <other>"),  # on her card: Sister of Ismar.
    TiePattern("^<have> <number> <what> <pause>? <named>? <one>"),  # has a sister, Irina
    TiePattern("^<adverbs><deed> <other><closed>"),  # works for Ismar
    TiePattern(r"^(?=<name>)<owner> <what> \.?$"),  # Ismar's sister.
    TiePattern("(?P<he><he>|<she>) <and> <other> <is><article>? <what><closed>(?! <of>)"),  # she and Ismar are rivals
)
_IN_A_FIELD = TiePattern("<one> <pause> <what>(?= (?:[,;.)]|$))")  # on his card: Irina (sister)
_NEEDS_ROLE, _NEEDS_DEED = re.compile("<what>|<role>"), re.compile("<deed>|<together>")
_SMALL_WORDS = {  # what a sentence must have for a slot, which is quicker to look for than the whole pattern
    "<owner>": "<s>|<his>|<her>|<either>|<their>",
    "<is>": "<be>",
    **{slot: slot for slot in ("<be>", "<of>", "<pause>", "<have>", "<makes>", "<whose>", "<household>", "<number>")},
}
_LEAVE_IT_GRANTED = ("denial", "condition", "hearsay", "wish", "fear")
_MUTUAL = ("kin", "love", "friend", "foe")
_FAMILIES = (*_MUTUAL, "service", "maybe")


class Told(NamedTuple):
    """A tie as a sentence has it."""

    source: End
    type: str
    target: End
    family: str
    is_sure: bool
    mutual: bool = False
    ends: bool = False


def ties_in(sentence: Sentence) -> Iterator[Told]:
    """Reads a sentence by each pattern in turn. Nothing comes from words that are not told as true."""
    language = sentence.language
    has_role, has_deed = _roles(language).is_in(sentence), _deeds(language).is_in(sentence)
    if not (has_role or has_deed) or not (
        sentence.names or _PATTERNS.compiled("<he>|<she>", language).search(sentence.plain)
    ):
        return
    shape, read = shape_of(sentence), set()
    has = cache(lambda words: _PATTERNS.compiled(words, language).search(shape.words))
    for row in _TABLE if sentence.is_prose else (*_TABLE, _IN_A_FIELD):
        is_worth_a_try = (has_role and _NEEDS_ROLE.search(row.pattern)) or (
            has_deed and _NEEDS_DEED.search(row.pattern)
        )
        if not (is_worth_a_try and all(map(has, _needs(row.pattern)))):
            continue
        for match in _matches(_PATTERNS.compiled(row.pattern, language), shape.words):
            place = _place(match)
            if place not in read and not _is_anothers(shape, match) and (told := list(_read(shape, match))):
                read.add(place)
                yield from _as_true(told, sentence, match, row)


@cache
def _needs(pattern: str) -> list[str]:
    """Lists the small words of the slots that stand outside all of a pattern's brackets, and are not optional."""
    while (bare := re.sub(r"\([^()]*\)", "", pattern)) != pattern:
        pattern = bare
    return [_SMALL_WORDS[slot] for slot in re.findall(r"<\w+>(?!\?)", pattern) if slot in _SMALL_WORDS]


def _matches(pattern: re.Pattern[str], words: str) -> Iterator[re.Match[str]]:
    """Lets matches share a name, as in "his brother Tam's daughter Pell"."""
    start = 0
    while match := pattern.search(words, start):
        yield match
        start = _place(match) + 1


def _place(match: re.Match[str]) -> int:
    """Gives the offset of the word that tells the tie."""
    return next(match.start(group) for group in ("role", "deed", "mutual") if _has(match, group))


def _read(shape: Shape, match: re.Match[str]) -> Iterator[Told]:
    language = shape.sentence.language
    role = shape.roles.get(_place(match))
    ones = shape.names_in(match, "one") if _has(match, "one") else []
    if _has(match, "mutual"):
        words = shape.sentence.plain[slice(*match.span("mutual"))]
        is_shared = role and (_has(match, "counterpart") or (role.is_plural and _is_shared(role, language)))
        if role is None or (is_shared and role.family in _MUTUAL):
            family = role.family if role else _doing(match["deed"] if _has(match, "deed") else words, language)[1]
            yield from (
                Told(a, _cased(words, language), b, family, family != "maybe", True) for a, b in combinations(ones, 2)
            )
        return
    if not (role and role.is_plural):  # only the name that stands nearest
        ones = ones[:1] if role and ones and match.start("one") > match.start("role") else ones[-1:]
    sources: list[End] = [*ones] or [match.span("he") if _has(match, "he") else CARD]
    kind, family = (_being(shape, match, role), role.family) if role else _doing(match["deed"], language)
    for source in sources:
        for target in _targets(shape, match):
            has_a_name = isinstance(source, str) or isinstance(target, str)
            yield Told(source, kind, target, family, has_a_name and family != "maybe")


def _targets(shape: Shape, match: re.Match[str]) -> list[End]:
    """Gives the owners. A pronoun right after "Ismar and" is Ismar's."""
    if _has(match, "other"):
        return [*shape.names_in(match, "other")]
    if not _has(match, "his"):
        return [CARD]
    language, start = shape.sentence.language, match.start("his")
    before = _PATTERNS.compiled("(?P<other><names>) <aside>,? <and> $", language).search(shape.words, 0, start)
    names = shape.names_in(before, "other") if before else []
    if _PATTERNS.compiled("<their>|<they>", language).fullmatch(match["his"]):
        return [*names] if len(names) == 2 else [COUPLE]
    return [*names[-1:]] or [match.span("his")]


def _is_anothers(shape: Shape, match: re.Match[str]) -> bool:
    """Whether the first name is not what is spoken of, as Oru is not in "the father of Oru is a friend of Tam"."""
    if not _has(match, "one") or match.start("one") != match.start():
        return False
    before = "(?:<preposition>|<s>) $" if _has(match, "verb") and "," not in match[0] else "<role> <of> $"
    return _PATTERNS.compiled(before, shape.sentence.language).search(shape.words, 0, match.start()) is not None


def _as_true(told: list[Told], sentence: Sentence, match: re.Match[str], row: TiePattern) -> list[Told]:
    language, doubt = sentence.language, sentence.doubt(*match.span())
    if _has(match, "what") and any_of(language, "ties", "unreal").search(match["what"]):
        return []
    if doubt == "denial" and any_of(language, "ties", "ended").search(match[0]):
        return [each._replace(ends=True) for each in told]
    if not doubt or (row.takes_for_granted and doubt in _LEAVE_IT_GRANTED):
        return told
    return [each._replace(is_sure=False) for each in told] if doubt == "hearsay" else []


def _being(shape: Shape, match: re.Match[str], role: RoleWord) -> str:
    """Makes "twin sister of" from "pretty twin sisters". Only the words that change a tie are kept."""
    plain, language = shape.sentence.plain, shape.sentence.language
    before, after = plain[match.start("what") : match.start("role")], plain[match.end("role") : match.end("what")]
    prefix = before.rpartition(" ")[2].lower()  # of "half-brother"
    kept = any_of(language, "ties", "kept").findall(before.lower().removesuffix(prefix))
    return " ".join([*kept, prefix + role.singular, *after.split(), role.of])


def _doing(deed: str, language: str) -> tuple[str, str]:
    """Gives a deed's words with their family. Two who "are engaged" or "fell in love" are of the family `love`."""
    families = (name for name in _FAMILIES if any_of(language, "deeds", name).fullmatch(deed))
    return deed.lower(), next(families, "love")


def _is_shared(role: RoleWord, language: str) -> bool:
    """Whether two can be this to each other. Those who "are parents" are somebody else's."""
    return not any_of(language, "ties", "one_sided").fullmatch(role.singular)


def _cased(words: str, language: str) -> str:
    return words if language == "de" else words.lower()


def _has(match: re.Match[str], group: str) -> bool:
    return group in match.re.groupindex and match[group] is not None


@cache
def _roles(language: str) -> Cue:
    return Cue(role_words(language))


@cache
def _deeds(language: str) -> Cue:
    return Cue(deed for family in section(language, "deeds") for deed in phrases(language, "deeds", family))
