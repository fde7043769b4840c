"""Finds each word of a tie or a death in a sentence, however it is put, and what the words beside it give away."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from chronicle.myth.passing.patterns import Cue, End, Patterns, Shape, shape_of
from chronicle.myth.telling.roles import role_words
from chronicle.myth.telling.sentences import Sentence
from chronicle.myth.telling.wording import any_of, phrases, section

DEATH = "death"  # the family of a lead that is no tie
_REACH = 50  # characters before a word, in which its owner and its verb are looked for
_SHARED = ("kin", "love", "friend", "foe")
_ROLES = (*_SHARED, "service", "office")
_DEEDS = (*_SHARED, "service")
# The first list that has a word says how it is read.
_DEATHS = ("grieves", "dies", "dead", "remains", "signs", "body", "kills")

_PATTERNS = Patterns(
    "deaths",
    {
        "noun": r"(?:<adjective> ){0,2}?(?P<noun>\w++|<role>)",
        "owner": (
            r"(?P<name><name>)<s>|(?P<pronoun><his>|<her>|<either>)|(?P<noun>\w++|<role>)<s>"
            "|(?P<many><their>|<our>|<whose>)"
        ),
        "object": "<epithet>?(?P<name><name>)(?! <s>)|(?P<pronoun><him>|<her_object>)<closed>",
    },
)
_BEFORE = "(?P<be><be> <adverbs>)?(?P<article><article> )?(?:<owner> |(?P<mine><my>) )?(?:<adjective> ){0,2}$"
_AFTER = " (?:<object><closed>|(?!<number>)(?:<article>|<his>|<her>) <noun><closed>)"
_OF = " <of>"
_WITH_A_STRANGER = r" <preposition> (?:<article>|<his>|<her>) <adjective>"
_NAMED_NEXT = r" (?:<pause>? <named>?|(?:\w++,? ){1,3}<named>) (?!<article>)(?P<name><name>)(?! <s>)"
_NAMED_BEFORE = "(?P<name><name>) (?:<pause> <article> (?:<adjective>|<name>) )?<pause> $"
_IN_A_ROW = "<be> (?:<article> (?:<adjective> ){1,3}(?:,? <and>|,) ){1,2}$"  # is a thief, a liar and…
_STRANGER = "<article> (?:<name> )?(?:<adjective> ){1,3}(?:<in> <adjective>)?(?:,? <who> )?<have>? <adverbs>$"
_SUBJECT = (  # or else it stands further back, as in "Tam, alone, died"
    "(?:(?P<pronoun><he>|<she>)|<article> <noun>|<name>|^|,|<opener>)(?:,? <who>)? (?:<have>|<be>)? <get>? <adverbs>$"
)

Part = Literal["subject", "object", ""]


class Lead(NamedTuple):
    """A word that may tell of a tie or a death."""

    start: int
    stop: int
    family: str
    type: str = ""  # of the tie
    whose: End | None = None  # "his wife", "the grave of Tam": a name, or the offsets of a pronoun or a noun
    part: Part = ""  # which part of its clause the wife or the dead would have, if the word says
    mutual: bool = False
    role: str = ""  # the noun, which may have a gender
    named: str = ""  # who stands right beside the noun: "the baker's wife Tam"
    is_faint: bool = False  # the word is as often used of the living, as "body" is


def leads_in(sentence: Sentence) -> Iterator[Lead]:
    """Gives the leads that are told as true."""
    ties, deaths = (cue.is_in(sentence) for cue in _cues(sentence.language))
    if not (ties or deaths):
        return
    line = sentence.line
    if line.role not in ("prose", "speech") or line.implied or line.source.shape == "heading":
        return
    shape = shape_of(sentence)
    found = [*_roles(shape), *_deeds(shape), *_bonds(shape)] if ties else []
    found += _deaths(shape) if deaths else []
    yield from (lead for lead in found if sentence.asserts(lead.start, lead.stop) and not sentence.is_foreign)


def _roles(shape: Shape) -> Iterator[Lead]:
    """Reads "his wife" and "a friend of Tam". With no owner, only a word of kin or love says enough."""
    plain, language = shape.sentence.plain, shape.sentence.language
    for start, role in shape.roles.items():
        stop = shape.role_stop(start)
        if role.family not in _ROLES or (plain[start].isupper() and start > 0 and language != "de"):  # a title
            continue
        before = _before(shape, start)
        if any_of(language, "ties", "unreal").search(before[0]):
            continue
        whose, is_anothers = _owner(shape, before, stop)
        beside = _match(_NAMED_NEXT, shape, stop) or _search(_NAMED_BEFORE, shape, before.start())
        is_a_predicate = _is_a_predicate(shape, before, stop)
        if is_anothers and not (
            beside and _match("<their>", shape, before.start("many"))
        ):  # "their daughter Tam" has a parent near
            continue
        if is_a_predicate and not beside and not _may_be_named(shape, before.start()):
            continue
        if is_a_predicate and role.is_plural and not (whose or before["mine"] or before["article"]):
            if role.family in _SHARED and not any_of(language, "ties", "one_sided").fullmatch(role.singular):
                yield Lead(start, stop, role.family, plain[start:stop], mutual=True)  # "they had been friends"
            continue
        is_telling = whose or before["mine"] or role.family in ("kin", "love")
        if is_telling and (is_a_predicate or not role.is_plural):
            named = shape.names_in(beside, "name")[0] if beside and (whose or is_a_predicate or is_anothers) else ""
            lead = Lead(start, stop, role.family, f"{role.singular} {role.of}", whose, role=role.singular, named=named)
            yield lead._replace(part="subject") if is_a_predicate and not named else lead


def _is_a_predicate(shape: Shape, before: re.Match[str], stop: int) -> bool:
    """Whether a noun says what someone is: it follows "was", or is all that its sentence or cell has."""
    if before["be"]:
        is_a_clause = _PATTERNS.compiled("<opener>", shape.sentence.language).match(before["be"])  # "as his men fled"
        return not (_match("<s>", shape, stop) or (is_a_clause and not _match(" (?:<of>|[.,;!]|$)", shape, stop)))
    if _search(_IN_A_ROW, shape, before.start()):
        return _match("<closed>", shape, stop) is not None
    return before.start() == 0 and not shape.words[stop:].strip(" .")


def _deeds(shape: Shape) -> Iterator[Lead]:
    """Reads "… had served Tam", whose subject may stand anywhere before it."""
    for family in _DEEDS:
        for word in _words(shape, "deeds", family):
            after = _match(_AFTER, shape, word.end())
            if after and not after["noun"] and _may_be_named(shape, word.start()):
                yield Lead(*word.span(), family, word[0].lower(), _end(shape, after), "subject")


def _bonds(shape: Shape) -> Iterator[Lead]:
    """Reads words such as "marriage" and "feud", which two have a share in."""
    language = shape.sentence.language
    for heading in section(language, "bonds"):
        family, _, kind = heading.partition(": ")
        for word in _words(shape, "bonds", heading):
            before = _before(shape, word.start())
            is_anothers = _match(_WITH_A_STRANGER, shape, word.end()) or before["noun"] or _is_indefinite(shape, before)
            if not (is_anothers or _is_planned(shape, word.start())):
                owner = _end(shape, before) if before["name"] else None
                yield Lead(*word.span(), family, kind, owner, mutual=True)


def _deaths(shape: Shape) -> Iterator[Lead]:
    read: set[int] = set()
    for listed in _DEATHS:
        for word in _words(shape, "deaths", listed):
            if read.isdisjoint(range(*word.span())) and (lead := _death(shape, *word.span(), listed)):
                yield lead
            read.update(range(*word.span()))


def _death(shape: Shape, start: int, stop: int, listed: str) -> Lead | None:
    """Reads one word of death. There is no lead if it is planned, is a figure of speech, or befalls a crowd."""
    before = _before(shape, start)
    if listed in ("remains", "signs", "body"):
        return _remains(shape, before, stop)
    if _is_planned(shape, start) or _match(" <figurative>", shape, stop):
        return None
    if listed == "grieves" and not _match(" <preposition>? (?:<article>|<his>|<her>|<name>)", shape, stop):
        return Lead(start, stop, DEATH)
    if listed in ("kills", "grieves") or not (listed == "dies" or before["be"] or _search("<get> $", shape, start)):
        after = _match(_AFTER, shape, stop) if start else None  # "Kill the hag" is an order
        return Lead(start, stop, DEATH, whose=_end(shape, after), part="object") if after else None
    subject = _search(_SUBJECT, shape, start)
    if not subject or _match(" (?:<him>|<her_object>|<name>)", shape, stop):  # "the noise drowned her"
        return None
    return Lead(start, stop, DEATH, whose=_end(shape, subject), part="subject")


def _remains(shape: Shape, before: re.Match[str], stop: int) -> Lead | None:
    """Reads "his grave", "the funeral" and "lay lifeless". "A grave" and "the coffin maker" are of nobody here."""
    start, language = before.end(), shape.sentence.language
    word = shape.sentence.plain[start:stop]
    whose, is_anothers = _owner(shape, before, stop)
    is_faint = any_of(language, "deaths", "faint").fullmatch(word) and not _match(" <of> <name>", shape, stop)
    lead = Lead(start, stop, DEATH, whose=whose, is_faint=bool(is_faint))
    if whose or is_anothers:
        return lead if whose else None
    if any_of(language, "deaths", "stricken").fullmatch(word):
        return lead._replace(part="subject")
    is_known = before["article"] and not _is_indefinite(shape, before)
    is_whole = _match(r"<closed>| (?:<be>|<have>|\w+ed\b)", shape, stop)
    return lead if is_known and is_whole and not any_of(language, "deaths", "vague").fullmatch(word) else None


def _is_indefinite(shape: Shape, before: re.Match[str]) -> bool:
    article = (before["article"] or "").strip()
    return any_of(shape.sentence.language, "introductions", "indefinite").fullmatch(article) is not None


def _owner(shape: Shape, before: re.Match[str], stop: int) -> tuple[End | None, bool]:
    """Gives whose a noun is, and whether it is said to be someone's who cannot be named."""
    if whose := _end(shape, before):
        return whose, False
    of = _match(_OF, shape, stop)
    after = _match(_AFTER, shape, of.end()) if of else None
    return (_end(shape, after), False) if after else (None, bool(of or before["many"]))


def _end(shape: Shape, match: re.Match[str]) -> End | None:
    groups = match.groupdict()
    if groups.get("name"):
        return shape.names_in(match, "name")[0]
    return next((match.span(group) for group in ("pronoun", "noun") if groups.get(group)), None)


def _is_planned(shape: Shape, start: int) -> bool:
    before = " ".join(shape.words[:start].split()[-1:])
    return any_of(shape.sentence.language, "deaths", "not_yet").fullmatch(before) is not None


def _may_be_named(shape: Shape, verb: int) -> bool:
    """Whether a verb tells of someone who may have a name: it is no plan, and does not follow "the guard, who"."""
    return not (_is_planned(shape, verb) or _search(_STRANGER, shape, verb))


def _before(shape: Shape, start: int) -> re.Match[str]:
    """Reads the words that lead up to a noun. There may be none, so the pattern always fits."""
    pattern = _PATTERNS.compiled(_BEFORE, shape.sentence.language)
    return next(pattern.finditer(shape.words, max(start - _REACH, 0), start))


def _words(shape: Shape, table: str, name: str) -> Iterable[re.Match[str]]:
    """Finds the phrases of one list, outside names."""
    sentence = shape.sentence
    is_there = _cue(sentence.language, table, name).is_in(sentence)
    return any_of(sentence.language, table, name).finditer(sentence.nameless) if is_there else ()


def _search(pattern: str, shape: Shape, stop: int) -> re.Match[str] | None:
    return _PATTERNS.compiled(pattern, shape.sentence.language).search(shape.words, max(stop - _REACH, 0), stop)


def _match(pattern: str, shape: Shape, start: int) -> re.Match[str] | None:
    return _PATTERNS.compiled(pattern, shape.sentence.language).match(shape.words, start)


@cache
def _cue(language: str, table: str, name: str) -> Cue:
    return Cue(phrases(language, table, name))


@cache
def _cues(language: str) -> tuple[Cue, Cue]:
    """Gives the quick tests for a word of a tie and for one of a death."""
    roles = [word for word, role in role_words(language).items() if role.family in _ROLES]
    deeds = [word for family in _DEEDS for word in phrases(language, "deeds", family)]
    bonds = [word for heading in section(language, "bonds") for word in phrases(language, "bonds", heading)]
    return Cue([*roles, *deeds, *bonds]), Cue(word for name in _DEATHS for word in phrases(language, "deaths", name))
