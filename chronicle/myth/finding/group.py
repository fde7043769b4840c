"""The spellings of one name, whether they are used enough for a page, and which of them titles it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from chronicle.myth.finding.candidates import NameCandidate
from chronicle.myth.finding.prose.usage import PhraseUse, Usage

FEWEST_USES = 2
MOST_COMPARED = 30  # of the names that share a word or a sound
OUTWEIGHS = 8  # times as many uses make the rarer spelling negligible

_MUCH_COMPANY = 6  # a name that stands beside so many words with capitals does so by chance
_ENOUGH_ONCE = ("is_played", "is_kin", "dies", "gives_its_name")  # signs of someone who matters, though named only once


@dataclass(eq=False)
class NameGroup:
    """The candidates that are one name. The first is its fullest spelling."""

    members: list[NameCandidate]
    is_person: bool = False  # its first member is a person's full name
    rivals: list["NameGroup"] = field(default_factory=list)  # those that it may be short for, if there are several

    @property
    def name(self) -> str:
        return self.members[0].name

    @property
    def count(self) -> int:
        return sum(len(member.uses) for member in self.members)

    @property
    def uses(self) -> list[PhraseUse]:
        return [use for member in self.members for use in member.uses]

    def matters(self, usage: Usage) -> bool:
        """Whether the story uses it enough for a page. Notes list and repeat things, so there it takes more."""
        in_sessions = sum(use.file.is_session for use in self.uses)
        if not in_sessions:
            return False
        if any(member.signs[sign] for member in self.members for sign in _ENOUGH_ONCE):
            return True
        in_sessions += sum(usage.count_elsewhere(member.name) for member in self.members)
        return in_sessions >= FEWEST_USES or len({use.file for use in self.uses}) > FEWEST_USES


def title_of(group: NameGroup, company: Mapping[str, int]) -> str:
    """Chooses the spelling that is used most, with a title if it mostly has one, or else a person's full name.

    `company` counts the different phrases that each word stands in.
    """
    most = max(group.members, key=lambda member: (not member.name.isupper(), len(member.uses)))
    if group.is_person:
        fuller = [member for member in group.members if len(member.words) > 1 and set(most.words) <= set(member.words)]
        full = max(fuller, key=lambda member: len(member.uses), default=most)
        if len(full.words) > 1 and is_meant_in_full(full, most, company.get(most.name, 0)):
            return full.name
    elif group.name.startswith(most.name) and 2 * len(group.members[0].uses) >= len(most.uses):
        most = group.members[0]
    form = max(most.forms, key=lambda form: len(most.forms[form]))
    is_genitive = form.endswith("s") and not most.name.endswith("s")
    return most.name if is_genitive else form


def is_meant_in_full(full: NameCandidate, short: NameCandidate, company: int) -> bool:
    """Whether a longer phrase is someone's full name, and not their name beside a stray word: `Rat Aryn`."""
    if full is short or full.is_introduced:
        return True
    first, usage = full.words[0], full.usage
    is_negligible = OUTWEIGHS * len(full.uses) < len(short.uses)
    if full.name.startswith(short.name):
        is_a_word = len(full.uses) == 1 and (usage.is_ordinary(full.words[-1]) or usage.language.capitalises_nouns)
        return not (is_negligible and (company >= _MUCH_COMPANY or is_a_word))
    if full.words[-2] in usage.language.particles:
        return True
    if usage.may_be_a_first_name(first):
        return not is_negligible or (company < _MUCH_COMPANY and full.signs["inside"] > 0)
    return len(full.uses) > len(short.uses)
