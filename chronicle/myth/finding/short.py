"""The first names, surnames and nicknames that stand for an entry."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from chronicle.log.spelling import evened
from chronicle.log.titles import ARTICLES, TITLES, untitled
from chronicle.myth.finding.candidates import NameCandidate
from chronicle.myth.finding.prose.language import Language
from chronicle.myth.finding.prose.phrases import HONORIFICS
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.finding.spelling_cues import noun_kind
from chronicle.myth.names.autolink import SHORTEST, Spelling
from chronicle.myth.reading.words import kind_of

_BRACKETS = re.compile(r" \([^()]*\)$")
_DASH = re.compile(" [-–—|] ")
_NICKNAME = re.compile(r""" ['"“„«]([^'"“”«»]+)['"”“»](?= |$)""")
_EPITHET = re.compile(r",? (?:the|der|die|le|la|el|il) |, | of ", re.IGNORECASE)
_NUMERAL = re.compile(r"[IVX]+|[JS]r\.?|\d+")
_ANY_TITLE = TITLES | HONORIFICS
_MOST_WORDS = 4  # of a person's name


class Short(NamedTuple):
    """A part of a name that may stand for it."""

    text: str
    sort: Literal["whole", "person", "other"]  # all but a remark in brackets or after a dash; else whose part it is


@lru_cache(maxsize=16384)
def short_forms(name: str, kind: str, language: Language) -> Sequence[Short]:
    """Gives the short forms of a name. `kind` is `person`, another kind, or empty if none is known."""
    whole = _without_remarks(evened(name))
    titles, bare = untitled(whole, _ANY_TITLE)
    forms = [Short(whole, "whole"), Short(untitled(whole)[1], "whole")] if whole != evened(name) else []
    words = bare.split()
    kind = kind or noun_kind(words, language)
    if kind == "place" and len(words) > 1 and words[0].lower() in language.settlement:
        proper = [word for word in words[1:] if not word.islower()]
        forms += [Short(word, "other") for word in proper if len(proper) == 1]
    elif kind == "place" and noun_kind(words[:-1], language) and words[-1].lower() in language.settlement:
        forms.append(Short(" ".join(words[:-1]), "other"))  # Lonely Shore City
    elif kind == "faction" and len(words) == 2:
        forms += [Short(one, "other") for one, other in (words, words[::-1]) if other.lower() in language.families]
    elif kind in ("", "person") and not (titles and titles[-1] in ARTICLES):
        forms += [Short(form, "person") for form in _of_person(bare, language)]
    return [form for form in dict.fromkeys(forms) if len(form.text) >= SHORTEST and form.text != name]


def _without_remarks(name: str) -> str:
    """Gives the name in `Oru (Ada's character)`, `Exa - Pierre` or `NPC - Harl`."""
    parts = _DASH.split(_BRACKETS.sub("", name))
    return next((part for part in parts if not kind_of(part) and not part.isdigit()), parts[0])


def _of_person(name: str, language: Language) -> Iterator[str]:
    if nickname := _NICKNAME.search(name):
        yield from (nickname[1], untitled(nickname[1])[1])
        name = name.replace(nickname[0], "")
    if epithet := _EPITHET.search(name):
        if "the" in epithet[0].lower() and name[epithet.end() :][:1].isupper():
            yield name[epithet.end() :]
        name = name[: epithet.start()]
    words = [word for word in name.split() if not _NUMERAL.fullmatch(word)]
    is_plain = all(word[0].isupper() or word in language.particles or word.startswith("d'") for word in words)
    if any(word.lower() in language.never for word in words[1:]):  # Harl Notes
        return
    if not is_plain or not 0 < len(words) <= _MOST_WORDS or "'s " in name or name.split()[-1].isdigit():
        return
    yield from (name, words[0], words[0].partition("-")[0], words[-1])
    if len(words) > 2:
        yield f"{words[0]} {words[-1]}"
        if words[-2].lower() in language.particles:
            yield from (f"{words[-2].capitalize()} {words[-1]}", f"{words[-2].lower()} {words[-1]}")
        elif words[1].lower() not in language.particles:
            yield f"{words[0]} {words[1]}"


def short_spellings(
    titles: Mapping[str, str],
    kinds: Mapping[str, str],
    is_taken: Callable[[str], bool],
    usage: Usage,
    candidates: Mapping[str, NameCandidate],
) -> list[Spelling]:
    """Gives the short forms of these entries. One that fits several entries has them all."""
    fits: dict[str, list[tuple[str, Short]]] = defaultdict(list)
    whole_titles = set(titles.values())
    for name, title in titles.items():
        if _DASH.search(title) and _without_remarks(title) in whole_titles:  # Harl Reed - Gear is not Harl
            continue
        for form in short_forms(title, kinds.get(name, ""), usage.language):
            fits[form.text].append((name, form))
    spellings = []
    for text, claims in fits.items():
        if is_taken(text):
            continue
        candidate = candidates.get(text)
        fitting = [(name, form) for name, form in claims if _fits(form, kinds.get(name, ""), candidate, usage)]
        whole = [name for name, form in fitting if form.sort == "whole"]
        owners = list(dict.fromkeys(whole or [name for name, _ in fitting]))
        likely = [name for name in owners if kinds.get(name) or not _has_a_word(titles[name], text, usage)]
        if any(kinds.get(name) for name in likely):
            owners = likely
        is_a_heading = len(owners) > 1 and all(_DASH.search(titles[name]) for name in owners)  # Eelgate - Docks
        if owners and not is_a_heading:
            spellings.append(Spelling(text, tuple(owners), opens=usage.may_open(text)))
    return spellings


def _fits(form: Short, kind: str, candidate: NameCandidate | None, usage: Usage) -> bool:
    """Whether the campaign uses the word as the name of an entry of this kind might be used."""
    word, language = form.text.lower(), usage.language
    if word in HONORIFICS or word in language.never or word in language.small_words:
        return False
    if " " in word:
        return True
    if word in language.of_games or language.kind_of(word):
        return False
    if candidate is None:
        return kind == "person" or not usage.is_ordinary(form.text)
    if form.sort == "other":
        return not candidate.is_someone and candidate.verdict.may_be_a_name
    if form.sort == "person" and candidate.verdict.kind == "place":
        return False
    if not usage.is_ordinary(form.text):
        return kind == "person" or form.sort == "whole" or not candidate.takes_an_article
    return not candidate.takes_an_article and (kind == "person" or candidate.verdict.is_name)


def _has_a_word(title: str, short: str, usage: Usage) -> bool:
    """Whether a title has a plain word too. A note such as Harl Statue is less likely to be meant than a person is."""
    return any(usage.in_dictionary(word) for word in title.split() if word != short)
