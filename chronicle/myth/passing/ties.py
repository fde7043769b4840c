"""Finds the ties that one sentence tells, by a table of patterns."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from chronicle.myth.passing.patterns import Patterns, Shape, role_pattern, shape_of
from chronicle.myth.telling.roles import RoleWord
from chronicle.myth.telling.sentences import Sentence
from chronicle.myth.telling.wording import alternatives, any_of, phrases, section

_PATTERNS = Patterns(
    "deeds",
    {
        "one": "(?P<one><names>)",
        "subject": "(?P<one><names>) <aside>|(?P<he><he>|<she>)",
        "other": "(?P<other><name>(?: <and> <name>)?)(?! <s>)",
        "owner": "(?P<other><name>(?: <and> <name>)?)<s>|(?P<his><his>|<her>|<either>|<their>)",
        "what": "(?P<what>(?:<adjective> ){0,2}?(?:\\w+-)?(?P<role><role>)(?! <role>)(?: <kept>)?)",
        "is": "(?:, )?(?:<who> )?<adverbs>(?P<verb><be>) <adverbs>",
        "described": r"(?:(?:<article> )?(?:(?:<adjective>|<role>|<name><s>) ){1,4}(?:<and>|,) )??",
        "deed": "<kin>|<love>|<friend>|<foe>|<service>|<maybe>",
    },
)


class TiePattern(NamedTuple):
    pattern: str
    takes_for_granted: bool = False  # "did not see his sister Irina" still says whose sister she is
    is_sure: bool = True


# In each, `one` is the role of `other`. A role is read by the first pattern that fits it.
_TABLE = (
    TiePattern("<owner> <what> (?:,? <named> )?<one>", takes_for_granted=True),  # his sister Irina
    TiePattern(
        "<one> <pause> <described><owner> <what><closed>(?! <of>)", takes_for_granted=True
    ),  # Irina, his sister,
    TiePattern("<owner> <what> <pause> <one>(?:<closed>|<s>)", takes_for_granted=True),  # his sister, Irina,
    TiePattern("^<owner> <what> <pause> <one>", takes_for_granted=True),
    TiePattern("<owner> <what> <is><one>(?! <s>)"),  # his sister is Irina
    TiePattern("<subject> <is><described>(?:<article> )?<owner> <what>(?! <s>)"),  # Irina is his sister
    TiePattern("<subject> <is><described>(?:<article> )?<what> <of> <other>"),  # Irina is the sister of Ismar
    TiePattern("<one> <pause> <described>(?:<article> )?<what> <of> <other>", takes_for_granted=True),
    TiePattern("<what> <of> <other> (?:<pause>|<named>) <one><closed>", takes_for_granted=True),
    TiePattern("<what> <of> <other> <is><one>(?! <s>)"),  # the sister of Ismar is Irina
    TiePattern("<one> <owner> <what> <be>"),  # dass Irina seine Schwester ist
    TiePattern("<one> <article> <what> <of> <other> <be>"),
    TiePattern("<other>,? <whose> <what>,? <one>", takes_for_granted=True),
    TiePattern(
        "(?:<other>|(?P<his><he>|<she>))(?:, <who>)? <adverbs><have> <number> <what> (?:<pause> )?(?:<named> )?<one>"
    ),
    TiePattern("<one> <is>(?:<article> )?(?P<mutual><what>|<together>)(?! <s>| <of>| <name>)<closed>"),  # are rivals
    TiePattern("<article> (?P<mutual><what>),? <one>", takes_for_granted=True, is_sure=False),  # the sisters A and B
    TiePattern("<subject> (?:,? <who> )?<adverbs>(?:<be>|<have>)? <adverbs>(?P<verb>(?P<deed><deed>)) <other><closed>"),
    TiePattern("<owner> <what>, <one>", takes_for_granted=True, is_sure=False),  # "met his father, Tam laughed"
)
_MUTUAL = ("kin", "love", "friend", "foe")


class Told(NamedTuple):
    """A tie as a sentence has it. An end is a name, or the offsets of a pronoun."""

    source: str | tuple[int, int]
    type: str
    target: str | tuple[int, int]
    family: str
    is_sure: bool
    mutual: bool = False
    ends: bool = False


def ties_in(sentence: Sentence) -> Iterator[Told]:
    """Reads a sentence by each pattern in turn. Nothing comes from words that are not told as true."""
    if not _cue(sentence.language).search(sentence.plain) or not sentence.names:
        return
    shape, read = shape_of(sentence), set()
    for row in _TABLE:
        for match in _matches(_PATTERNS.compiled(row.pattern, sentence.language), shape.words):
            place = next(match.start(group) for group in ("role", "deed", "mutual") if _has(match, group))
            if place not in read and not _is_anothers(shape, match) and (told := list(_read(shape, match, row))):
                read.add(place)
                yield from _as_true(told, sentence, match, row)


def _matches(pattern: re.Pattern[str], words: str) -> Iterator[re.Match[str]]:
    """Lets matches share a name, as in "his brother Tam's daughter Pell"."""
    start = 0
    while match := pattern.search(words, start):
        yield match
        start = next(match.end(group) for group in ("role", "deed", "mutual") if _has(match, group))


def _read(shape: Shape, match: re.Match[str], row: TiePattern) -> Iterator[Told]:
    language = shape.sentence.language
    role = shape.roles[match.start("role")] if _has(match, "role") else None
    ones = shape.names_in(match, "one") if _has(match, "one") else []
    if _has(match, "mutual"):
        words = shape.sentence.plain[slice(*match.span("mutual"))]
        if role is None or (role.is_plural and role.family in _MUTUAL and _is_shared(role, language)):
            family = role.family if role else "love"
            yield from (
                Told(a, _cased(words, language), b, family, row.is_sure, True) for a, b in combinations(ones, 2)
            )
        return
    if not (role and role.is_plural):  # only the name that stands nearest
        ones = ones[:1] if role and ones and match.start("one") > match.start("role") else ones[-1:]
    sources: list[str | tuple[int, int]] = [*ones] or [match.span("he")]
    kind, family = (_being(shape, match, role), role.family) if role else _doing(match["deed"], language)
    for source in sources:
        for target in _targets(shape, match):
            yield Told(source, kind, target, family, row.is_sure and family != "maybe")


def _targets(shape: Shape, match: re.Match[str]) -> list[str | tuple[int, int]]:
    """Gives the owners. A pronoun right after "Ismar and" is Ismar's, and `their` needs two names before it."""
    if _has(match, "other"):
        return [*shape.names_in(match, "other")]
    language, start = shape.sentence.language, match.start("his")
    before = _PATTERNS.compiled("(?P<other><names>) <aside>,? <and> $", language).search(shape.words, 0, start)
    if not any_of(language, "ties", "their").fullmatch(match["his"]):
        return [shape.names_in(before, "other")[-1]] if before else [match.span("his")]
    couple = shape.names_in(before, "other") if before else []
    return [*couple] if len(couple) == 2 else []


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
    if not doubt or (row.takes_for_granted and doubt in ("denial", "condition", "hearsay")):
        return told
    is_possible = doubt == "hearsay" or (row.takes_for_granted and doubt in ("wish", "fear"))
    return [each._replace(is_sure=False) for each in told] if is_possible else []


def _being(shape: Shape, match: re.Match[str], role: RoleWord) -> str:
    """Makes "twin sister of" from "pretty twin sisters". Only the words that change a tie are kept."""
    plain, language = shape.sentence.plain, shape.sentence.language
    before, after = plain[match.start("what") : match.start("role")], plain[match.end("role") : match.end("what")]
    prefix = before.rpartition(" ")[2].lower()  # of "half-brother"
    kept = any_of(language, "ties", "kept").findall(before.lower().removesuffix(prefix))
    return " ".join([*kept, prefix + role.singular, *after.split(), role.of])


def _doing(deed: str, language: str) -> tuple[str, str]:
    family = next(name for name in section(language, "deeds") if any_of(language, "deeds", name).fullmatch(deed))
    return deed.lower(), family


def _is_shared(role: RoleWord, language: str) -> bool:
    """Whether two can be this to each other. Those who "are parents" are somebody else's."""
    return not any_of(language, "ties", "one_sided").fullmatch(role.singular)


def _cased(words: str, language: str) -> str:
    return words if language == "de" else words.lower()


def _has(match: re.Match[str], group: str) -> bool:
    return group in match.re.groupindex and match[group] is not None


@cache
def _cue(language: str) -> re.Pattern[str]:
    """Compiles a pattern for any word that a tie needs."""
    deeds = [deed for family in section(language, "deeds") for deed in phrases(language, "deeds", family)]
    return re.compile(rf"{role_pattern(language).pattern}|(?<!\w){alternatives(deeds)}", re.IGNORECASE)
