"""Gathers the spellings of one name: Harl, Harl Dunmore and Count Harl."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from chronicle.myth.finding.candidates import NameCandidate
from chronicle.myth.finding.group import MOST_COMPARED, OUTWEIGHS, NameGroup
from chronicle.myth.finding.misspellings import is_variant, join_slips, letters_of
from chronicle.myth.finding.prose.phrases import HONORIFICS
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.finding.short import short_forms
from chronicle.myth.finding.spelling_cues import noun_kind

_FREQUENT = 10  # uses
_FAR_MORE = 4  # times as many uses
_CLEARLY_MORE = 3
_A_CROWD = 4  # full names that share a word
_FEWEST_INITIALS = 3


def merge(candidates: Iterable[NameCandidate], usage: Usage, stated_words: Iterable[str]) -> list[NameGroup]:
    """Sorts the candidates into groups of one name each. `stated_words` are those of the entries' names."""
    ordered = sorted(candidates, key=lambda candidate: (-len(candidate.uses), candidate.name))
    parts = {word.lower() for each in ordered if len(each.uses) > 1 for word in _nouns(each)}
    parts |= {word.lower() for word in stated_words if word.lower() in HONORIFICS or usage.language.kind_of(word)}
    groups = [
        NameGroup([candidate], candidate.is_full_name)
        for candidate in ordered
        if not _stands_for_another(candidate, parts, usage)
    ]
    groups = _join_nicknames(_join_titled(_join_short(_join_variants(groups), usage)))
    groups = join_slips(groups, usage)
    return _without_additions(groups, usage)


def _nouns(candidate: NameCandidate) -> list[str]:
    """Gives those of its words that could stand for it after an article."""
    words = candidate.words
    if len(words) == 1:
        return list(candidate.titles)
    return [*candidate.titles, words[0] if words[1].islower() else words[-1]]


def _stands_for_another(candidate: NameCandidate, parts: Container[str], usage: Usage) -> bool:
    """Whether a word is only a way to speak of a longer name: `the Baron` for Baron Orn."""
    word = candidate.name.lower()
    if word not in parts or candidate.verdict.kind == "faction":
        return False
    is_noun = candidate.takes_an_article and usage.in_dictionary(word) and not usage.language.capitalises_nouns
    return is_noun or word in HONORIFICS or bool(usage.language.kind_of(word))


def _join_variants(groups: Sequence[NameGroup]) -> list[NameGroup]:
    """Joins those that differ in accents, hyphens, capitals or number, or by a slip in one of several words."""
    surnames = {group.name.split()[-1] for group in groups if group.is_person}
    by_letters: dict[str, NameGroup] = {}
    by_word: dict[str, list[NameGroup]] = defaultdict(list)
    kept = []
    for group in groups:
        letters = letters_of(group.name)
        words = group.name.split()
        same = by_letters.get(letters)
        if not same and surnames.isdisjoint((group.name, group.name.removesuffix("s"))):  # else one is a family
            same = by_letters.get(letters.removesuffix("s")) or by_letters.get(f"{letters}s")
        if not same and len(words) > 1:
            near = (other for word in (words[0], words[-1]) for other in by_word[word][:MOST_COMPARED])
            same = next((other for other in near if is_variant(group.name, other.name)), None)
        if same:
            same.members += group.members
            continue
        kept.append(group)
        by_letters[letters] = group
        for word in {words[0], words[-1]}:
            by_word[word].append(group)
    return kept


def _join_short(groups: Sequence[NameGroup], usage: Usage) -> list[NameGroup]:
    """A first name, a surname or the like joins the one full name that it fits."""
    fits: dict[str, list[NameGroup]] = defaultdict(list)
    for group in groups:
        for text in (*_short_for(group, usage), *_initials(group)):
            fits[text].append(group)
    gone: dict[NameGroup, NameGroup] = {}
    for group in sorted(groups, key=lambda group: -len(group.name.split())):
        named = (other for member in group.members for other in fits.get(member.name, ()))
        fuller = [other for other in dict.fromkeys(gone.get(other, other) for other in named) if other is not group]
        fitting = _likeliest(group, [other for other in fuller if _agrees(group.members[0], other)])
        if len(fitting) == 1 and (fitting[0].is_person or not any(other.is_person for other in fuller)):
            fitting[0].members += group.members
            gone[group] = fitting[0]
        elif group.count > OUTWEIGHS * max((other.count for other in fuller), default=group.count) + _FREQUENT:
            gone |= {other: group for other in fuller if other.is_person and not other.members[0].is_introduced}
        elif fitting or group.members[0].verdict.leaning != "place":
            people = [other for other in fuller if other.is_person]
            people = [other for other in people if other.count > 1 or not other.name.startswith(group.name)]
            group.rivals = people if len(people) > 1 else []
    return [group for group in groups if group not in gone]


def _likeliest(short: NameGroup, fitting: list[NameGroup]) -> list[NameGroup]:
    """Families share a surname. But of several with one first name, the one who is named far more often is meant."""
    if len(fitting) < 2:
        return fitting
    best, second = sorted(fitting, key=lambda other: -other.count)[:2]
    if not all(other.name.startswith(short.name) for other in fitting if other.count > 1):
        return fitting
    if len(fitting) >= _A_CROWD and short.count > OUTWEIGHS * best.count:
        return fitting
    is_clear = best.count >= _CLEARLY_MORE * second.count or (second.count == 1 and best.count + short.count > 2)
    return [best] if is_clear and best.name.startswith(short.name) else fitting


def _short_for(group: NameGroup, usage: Usage) -> list[str]:
    if group.is_person:
        forms = [form.text for form in short_forms(group.name, "person", usage.language)]
        titles = sorted({title.capitalize() for member in group.members for title in member.titles})
        return [*forms, *(f"{title} {group.name.split()[-1]}" for title in titles)]
    words = group.name.split()
    kind = noun_kind(words, usage.language)
    forms = [form.text for form in short_forms(group.name, kind or "thing", usage.language)]
    if kind and usage.language.kind_of(words[-1]) and not noun_kind(words[:-1], usage.language):
        forms.append(" ".join(words[:-1]).removesuffix("'s"))
    if kind == "place" and words[0].endswith("'s"):
        forms.append(words[0].removesuffix("'s"))
    if len(words) == 1 and "-" in group.name:
        forms.append(group.name.partition("-")[0])
    if words[1:2] == ["of"] and not kind:
        forms.append(words[0])
    return forms


def _initials(group: NameGroup) -> list[str]:
    letters = "".join(word[0] for word in group.name.split() if not word.islower())
    return [letters] if len(letters) >= _FEWEST_INITIALS and group.count > 1 else []


def _agrees(short: NameCandidate, full: NameGroup) -> bool:
    """Whether the short one is used as the full one is."""
    if short.name in _initials(full):
        return True
    leaning = short.verdict.leaning
    if full.is_person:
        return short.verdict.kind in ("", "person") and not (len(short.uses) > 2 and short.takes_an_article)
    if full.name.startswith((f"{short.name}-", f"{short.name} of ")):
        return leaning == "person" and not short.signs["definite"]
    if full.name.startswith(f"{short.name}'s "):  # at Barthen's
        return short.signs["owns"] + short.signs["starts_a_name"] == len(short.uses) and not short.signs["has_a_body"]
    if short.is_someone:
        return False
    language, words = short.usage.language, full.name.lower().split()
    if not language.families.isdisjoint((words[0], words[-1])) and full.members[0].verdict.leaning == "faction":
        return leaning != "place"
    if not full.name.startswith(short.name) or words[-1] in language.settlement - {"castle"}:
        return True
    return (short.takes_an_article or len(short.words) > 1) and 2 * full.count >= len(short.uses)


def _without_additions(groups: Sequence[NameGroup], usage: Usage) -> list[NameGroup]:
    """Drops each group that is only a much used name with a plain word at its side: `Eelgate Overview`."""
    counts = {member.name: group.count for group in groups for member in group.members}

    def is_addition(group: NameGroup) -> bool:
        words = group.name.split()
        if group.is_person or len(words) < 2 or noun_kind(words, usage.language) or group.members[0].signs["definite"]:
            return False
        rests = (" ".join(words[1:]), " ".join(words[:-1]))
        return any(counts.get(rest, 0) >= _FAR_MORE * group.count for rest in rests)

    return [group for group in groups if not is_addition(group)]


def _join_nicknames(groups: Sequence[NameGroup]) -> list[NameGroup]:
    """Joins a nickname to the name that the prose says it is short for."""
    by_name = {member.name: group for group in groups for member in group.members}
    gone = set()
    for group in sorted(groups, key=lambda group: len(group.name)):
        fuller = next((by_name[word] for word in group.members[0].short_for if word in by_name), group)
        if fuller is not group:
            fuller.members += group.members
            gone.add(group)
    return [group for group in groups if group not in gone]


def _join_titled(groups: Sequence[NameGroup]) -> list[NameGroup]:
    """Settles whom a title and a shared surname mean.

    Of a surname that several share, `Lady Dunmore` is the one who is called Lady, or else one more of them.
    """
    added = []
    for group in groups:
        for member in group.members if group.rivals else ():
            for form in [form for form in member.forms if len(form.split()) > len(member.words)]:
                titled = NameCandidate(form, member.usage, {form: member.forms[form]})
                holders = [rival for rival in group.rivals if any(titled.titles & one.titles for one in rival.members)]
                if len(holders) == 1:
                    holders[0].members.append(titled)
                elif not holders:
                    added.append(NameGroup([titled]))
    return [*groups, *added]
