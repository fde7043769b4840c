"""Gives the stated entries the other spellings that the prose has for them: short, fuller or mistyped."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from chronicle.log.spelling import evened, key
from chronicle.log.titles import untitled
from chronicle.myth.finding.candidates import NameCandidate
from chronicle.myth.finding.group import MOST_COMPARED, is_meant_in_full
from chronicle.myth.finding.misspellings import is_variant, letters_of
from chronicle.myth.finding.prose.usage import PhraseUse
from chronicle.myth.finding.results import Inferred, Naming
from chronicle.myth.finding.short import short_forms, short_spellings
from chronicle.myth.finding.survey import Survey
from chronicle.myth.names.autolink import Spelling
from chronicle.myth.names.index import Names
from chronicle.myth.names.targets import Targets


def may_be_short(spellings: Iterable[str], survey: Survey) -> set[str]:
    """Gives the keys of the short forms that these names could have."""
    language = survey.usage.language
    return {key(form.text) for name in spellings for form in short_forms(name, survey.kinds.get(name, ""), language)}


def shorten(names: Names, survey: Survey) -> Naming:
    """Lets entries answer to their short forms."""
    titles = {name: title for name, title in names.titles.items() if name not in names.reference}
    places = {word for title in titles.values() for word in title.split()[-2:]}

    def is_taken(text: str) -> bool:
        if text in survey.candidates and is_of_a_place(survey.candidates[text], places):
            return True
        return key(text) in survey.refused or bool(names.stated_candidates(text))

    shorts = short_spellings(titles, survey.kinds, is_taken, survey.usage, survey.candidates)
    shortened = names.copy()
    shortened.set_short({spelling.text: spelling.owners for spelling in shorts})
    return Naming(shortened, {spelling.text: spelling for spelling in shorts})


def respell(
    naming: Naming, survey: Survey, targets: Targets, unwritten: Collection[str]
) -> tuple[Naming, list[NameCandidate]]:
    """Gives each candidate that is an entry's name to that entry, and returns the others too.

    The `unwritten` entries have no card or note, so the prose may give them a fuller title.
    """
    respeller = _Respeller(naming, survey, unwritten)
    nicknames = _nicknames(survey, targets)
    unknown = []
    for candidate in survey.candidates.values():
        if short := naming.spellings.get(candidate.name):
            respeller.note(short.text, short.owners, candidate.forms.get(short.text) or candidate.uses)
        elif survey.refusal(candidate) or not respeller.take(candidate, nicknames.get(candidate.name, ())):
            unknown.append(candidate)
    inferred = [*naming.inferred, *respeller.inferred]
    return Naming(respeller.names, respeller.spellings, inferred, naming.slips), unknown


def is_of_a_place(candidate: NameCandidate, names: Collection[str]) -> bool:
    """Whether a word is made from one of these names, as Eelgatian and Ornish are."""
    word = candidate.name
    stems = [word.removesuffix(ending) for ending in candidate.usage.language.peoples if word.endswith(ending)]
    is_derived = any(f"{stem}{vowel}" in names for stem in stems for vowel in ("", "a", "e", "i", "ia", "y"))
    return is_derived and " " not in word and not candidate.is_someone


def _nicknames(survey: Survey, targets: Targets) -> dict[str, Sequence[str]]:
    """Finds the words that links show for just one entry, as in `[[Harl Dunmore|Grumpy]]`, if they mostly stand so."""
    meant: dict[str, list[str]] = defaultdict(list)
    for file in survey.usage.files:
        for _, link, label in file.links:
            bare = untitled(evened(label).removesuffix("'s"))[1]
            if label != link.target and bare in survey.candidates:
                ref = targets.resolve(link, file.path).ref
                meant[bare].append(ref.target if ref and ref.sort == "entry" and not ref.fragment else "")

    def is_its_name(label: str, name: str, links: int) -> bool:
        is_part = key(label) in key(name).replace("-", " ").replace("_", " ").split()
        is_a_habit = survey.kinds.get(name) == "person" and links >= max(2, len(survey.candidates[label].uses))
        return is_a_habit or (is_part and survey.candidates[label].verdict.leaning == "person")

    return {
        label: names[:1]
        for label, names in meant.items()
        if len(set(names)) == 1 and is_its_name(label, names[0], len(names))
    }


class _Respeller:
    """Fills a copy of the names and spellings, one candidate after another."""

    def __init__(self, naming: Naming, survey: Survey, unwritten: Collection[str]) -> None:
        self.names, self.spellings = naming.names.copy(), dict(naming.spellings)
        self.inferred: list[Inferred] = []
        self._survey, self._usage, self._unwritten = survey, survey.usage, unwritten
        self._given_full_names: set[str] = set()

    def take(self, candidate: NameCandidate, nicknamed: Sequence[str]) -> bool:
        """Gives a candidate to the entry that it names, and says whether there is one."""
        owners = self._owners(candidate) or nicknamed
        if not owners and candidate.verdict.may_be_a_name:
            owners = self._mistyped(candidate) or self._fuller(candidate)
        if not owners or not candidate.verdict.may_be_a_name:
            self._shield(candidate)
        elif len(owners) == 1 and owners[0] not in self.names.reference:
            self.spellings[candidate.name] = Spelling(
                candidate.name, tuple(owners), self._usage.may_open(candidate.name)
            )
            if not self.names.stated_candidates(candidate.name):
                self.note(candidate.name, tuple(owners), candidate.uses)
        return bool(owners)

    def note(self, text: str, owners: tuple[str, ...], uses: Sequence[PhraseUse]) -> None:
        """Records what a spelling was taken for."""
        if len(owners) == 1:
            self.names.inferred[owners[0]].append(text)
        self.inferred.append(Inferred(text, owners, self._survey.first(uses), len(uses)))

    def _owners(self, candidate: NameCandidate) -> Sequence[str]:
        """Finds the entry that answers to it with other capitals, or a group that does in the other number."""
        name = candidate.name
        for form in (name, *candidate.forms, *candidate.short_for):
            if owners := self.names.candidates(form):
                return owners
        owners = self.names.exactly(name.removesuffix("s")) or self.names.stated_candidates(f"{name}s")
        return [owner for owner in owners if self._survey.kinds.get(owner) != "person"]

    def _mistyped(self, candidate: NameCandidate) -> Sequence[str]:
        """Finds the entry that has the same letters, or several words of which it has one misspelled."""
        if same := self._by_letters.get(letters_of(candidate.name)):
            return [same]
        ends = (candidate.words[0], candidate.words[-1]) if len(candidate.words) > 1 else ()
        near = (name for word in ends for name in self._by_word.get(word, ())[:MOST_COMPARED])
        return [name for name in near if is_variant(candidate.name, untitled(self.names.titles[name])[1])][:1]

    def _fuller(self, candidate: NameCandidate) -> Sequence[str]:
        """Finds the entry whose stated name is a short form of it."""
        is_person = candidate.is_full_name
        kinds = ("", "person") if is_person else ("", "place", "faction")
        for form in short_forms(candidate.name, "person" if is_person else "", self._usage.language):
            owners = self.names.stated_candidates(form.text)
            if len(owners) != 1 or (form.sort == "person") != is_person or owners[0] in self._given_full_names:
                continue
            [owner] = owners
            holds_another = any(self.names.knows(word) for word in candidate.words if word not in form.text.split())
            is_surname = is_person and not candidate.name.startswith(form.text)
            is_titled = bool(untitled(self.names.titles[owner])[0])
            if holds_another or self._survey.kinds.get(owner, "") not in kinds or (is_surname and not is_titled):
                continue
            self._given_full_names.add(owner)
            short = self._survey.candidates.get(form.text, candidate)
            is_in_full = is_meant_in_full(candidate, short, self._survey.company[form.text])
            if is_person and not is_surname and is_in_full and owner in self._unwritten:
                self.names.titles[owner] = candidate.name
            return owners
        return ()

    def _shield(self, candidate: NameCandidate) -> None:
        """Keeps a short form from linking inside another name: Orla is not Orla Vane in `Orla Finch`."""
        shorts = [word for word in candidate.words if word in self.spellings and not self.names.stated_candidates(word)]
        if not shorts or len(candidate.words) < 2 or "'s" in candidate.name:
            return
        is_ordinary = any(map(self._usage.is_ordinary, shorts)) and not self._usage.language.capitalises_nouns
        is_two = all(map(self.names.knows, candidate.words))
        if not is_two and (is_ordinary or candidate.is_full_name):
            self.spellings[candidate.name] = Spelling(candidate.name, ())

    @cached_property
    def _by_letters(self) -> Mapping[str, str]:
        return {letters_of(title): name for name, title in self.names.titles.items()}

    @cached_property
    def _by_word(self) -> Mapping[str, list[str]]:
        entries = defaultdict(list)
        for name, title in self.names.titles.items():
            for word in title.split():
                entries[word].append(name)
        return entries
