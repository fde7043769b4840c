"""Hints about names: what would link, get a page or get a kind, if the group said yes."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import Neighbours
from chronicle.log.titles import untitled
from chronicle.myth.finding.misspellings import without_pet_ending
from chronicle.myth.finding.prose.usage import PhraseUse, Usage
from chronicle.myth.finding.results import NameFindings, Naming
from chronicle.myth.finding.short import short_forms
from chronicle.myth.finding.survey import Survey
from chronicle.myth.names.autolink import SHORTEST
from chronicle.myth.reading.implied import alias_card, literal

_MOST_NAMED = 4
_MOST_LONGER = 5  # names that a nickname is compared with
_WORTH_ASKING = 3  # uses of a name whose kind is in doubt
_ENOUGH_TEXT = 3000  # characters, to be sure of a language


class _Gain(NamedTuple):
    uses: int  # that the hint would mend
    hint: Problem


def language_hints(usage: Usage, stated: str) -> list[Problem]:
    """Gives a hint for sessions in a language that has a catalogue, on a site that is still in English."""
    sessions = [file for file in usage.files if file.is_session and file.lines]
    code = usage.language.code
    if stated != "en" or code == "en" or not usage.knows_language or sum(len(f.text) for f in sessions) < _ENOUGH_TEXT:
        return []
    message = f"The logs are not in English. For the site to match, put “language: {code}” in chronicle.yml."
    return [Problem(Location(sessions[0].path, sessions[0].lines[0]), "other-language", message, "hint")]


class NameHints:
    """Finds the hints about a campaign's names, once all are settled."""

    def __init__(self, naming: Naming, findings: NameFindings, survey: Survey) -> None:
        self._naming, self._findings, self._survey = naming, findings, survey
        self._names, self._usage = naming.names, survey.usage
        self._kinds = {**findings.kinds, **survey.kinds}

    def all(self, places: Mapping[str, Location], unlinked: Collection[str]) -> list[Problem]:
        """Lists them, with those that would mend most first. `places` say where each stated entry is first stated."""
        gains = [
            *self._ambiguous(),
            *self._slips(),
            *self._nicknames(),
            *self._stated_twice(places),
            *self._too_short(unlinked),
            *self._doubtful_kinds(),
        ]
        return [gain.hint for gain in sorted(gains, key=lambda gain: -gain.uses)]

    def _ambiguous(self) -> Iterator[_Gain]:
        for text, owners, first, uses in self._naming.inferred:
            titles = sorted({self._names.titles[name] for name in owners})
            candidate = self._survey.candidates.get(text)
            if len(titles) < 2 or (candidate and candidate.takes_an_article):  # "the Dunmore family" is not unclear
                continue
            message = (
                f"{quoted(text)} could be {' or '.join(titles[:_MOST_NAMED])}, so it does not link. "
                f"Write [[{titles[0]}|{text}]], or add “Aliases: {text}” to the one who is always meant."
            )
            yield _Gain(uses, _hint(first, "name-ambiguous", message, (text, *sorted(owners))))

    def _slips(self) -> Iterator[_Gain]:
        for text, (meant,), first, uses in self._naming.slips:
            title = self._names.titles[meant]
            if self._names.knows(text):  # it stands in a link or an event
                message = f"{quoted(text)} is read as {title}. If it is another name, give it a card."
            elif text in self._naming.spellings:
                message = f"{quoted(text)} is read as {title}. If it is another name, write [[{text}]] once."
            else:
                message = (
                    f"{quoted(text)} may be {title}. If so, mend it, or add “Aliases: {text}” to {title}. "
                    f"If it is another name, write [[{text}]] once."
                )
            yield _Gain(uses, _hint(first, "same-name", message, (text, meant), alias_card(text, title)))

    def _nicknames(self) -> Iterator[_Gain]:
        """Finds the names that start another, or are spelled almost like it: Alcy and Alcyone."""
        names, weighed = self._names, {**self._findings.stated, **self._findings.found}
        owners: dict[str, str] = {}
        for name, title in names.titles.items() if weighed else ():
            words = untitled(title)[1].split()
            is_one = len(words) == 1 or (bool(words) and name in names.candidates(words[0]))
            if name not in names.reference and is_one:
                owners.setdefault(words[0], name)
        known, neighbours = sorted(owners), Neighbours(owners)
        for word, name in owners.items():
            if name not in weighed or name in names.notes or untitled(name)[1] != word:
                continue
            stem = without_pet_ending(word)
            start = bisect_left(known, stem)
            longer = [
                each for each in known[start : start + _MOST_LONGER] if each.startswith(stem) and each[len(word) + 1 :]
            ]
            near = [other for other in neighbours.of(word) if len(word) > SHORTEST and other[0] == word[0]]
            other = next((owners[each] for each in (*near, *longer) if self._may_be_one(name, owners[each])), None)
            if other:
                answer = alias_card(name, names.titles[other])
                hint = _hint(weighed[name].first, "same-name", self._alias_advice(name, other), (name, other), answer)
                yield _Gain(weighed[name].uses, hint)

    def _may_be_one(self, name: str, other: str) -> bool:
        """Whether a name may be another. Of two that the prose has, the rarer one gets the hint."""
        findings = self._findings
        own, rival = findings.found.get(name) or findings.stated[name], findings.found.get(other)
        if name not in findings.found and rival is None:  # both are stated, and `unknown-name` warns of slips there
            return False
        rival = rival or (None if other in self._names.notes else findings.stated.get(other))
        kinds = {self._kinds.get(name), self._kinds.get(other)} - {None}
        is_lesser = rival is None or len(other) > len(name) + 1 or (rival.uses, other) > (own.uses, name)
        return len(kinds) < 2 and is_lesser

    def _stated_twice(self, places: Mapping[str, Location]) -> Iterator[_Gain]:
        """Finds two people with a card or note each, one of whom has just the other's first name."""
        titles = self._names.titles
        people = [name for name, kind in self._survey.kinds.items() if kind == "person"]
        fuller: dict[str, list[str]] = defaultdict(list)
        for name in people:
            for form in short_forms(titles[name], "person", self._usage.language):
                if form.sort == "person" and titles[name].startswith(f"{form.text} "):
                    fuller[form.text].append(name)
        for name in people:
            if len(fuller.get(name, ())) == 1 and not self._usage.is_ordinary(name):
                [other] = fuller[name]
                advice = "If so, write the full name here, so that they are one entry."
                answer = "" if name in self._names.notes else alias_card(name, titles[other])
                message = f"{quoted(name)} may be {titles[other]}. {advice}"
                hint = Problem(places[name], "same-name", message, "hint", (name, other), name, answer)
                yield _Gain(self._usage.count(name), hint)

    def _too_short(self, unlinked: Collection[str]) -> Iterator[_Gain]:
        names, usage = self._names, self._usage
        for name, title in names.titles.items():
            is_wanted = name not in unlinked and name not in names.reference and title.isalpha() and not title.islower()
            if len(title) >= SHORTEST or not is_wanted or title.lower() in usage.language.small_words:
                continue
            word = re.compile(rf"(?<![^\W\u2e80-\U0010ffff]){title}(?![^\W\u2e80-\U0010ffff])")
            sessions = (file for file in usage.files if file.is_session)
            if uses := [
                PhraseUse(file, *use.span(), opens=False) for file in sessions for use in word.finditer(file.text)
            ]:
                message = f"{quoted(title)} is too short to link by itself. Write [[{title}]] where it should link."
                yield _Gain(len(uses), _hint(uses[0], "name-too-short", message, (name,)))

    def _doubtful_kinds(self) -> Iterator[_Gain]:
        """Finds the entries whose kind is only likely, and the words that are only likely to be names."""
        findings = self._findings
        doubtful = {name: each for name, each in findings.refused.items() if each.verdict.may_be_a_name}
        for name, each in {**findings.found, **doubtful}.items():
            kind = each.verdict.leaning
            if each.refusal or each.uses < _WORTH_ASKING or not kind or (each.kind and name in findings.found):
                continue
            outcome = "If so" if name in findings.found else "To give it a page"
            message = f"{quoted(name)} may be a {kind}. {outcome}, write “## {kind.capitalize()}: {name}”."
            yield _Gain(
                each.uses, _hint(each.first, "maybe-kind", message, (name,), f"## {kind.capitalize()}: {literal(name)}")
            )

    def _alias_advice(self, name: str, other: str) -> str:
        title = self._names.titles[other]
        if other in self._survey.kinds or other in self._names.notes:
            return f"{quoted(name)} may be {title}. If so, add “Aliases: {name}” to {title}."
        label = (self._kinds.get(other) or self._kinds.get(name) or "person").capitalize()
        return f"{quoted(name)} may be {title}. If so, write “## {label}: {title}” and under it “Aliases: {name}”."


def _hint(use: PhraseUse, code: str, message: str, names: Sequence[str], answer: str = "") -> Problem:
    return Problem(use.at, code, message, "hint", tuple(names), use.quote, answer)
