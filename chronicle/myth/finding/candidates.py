"""A phrase that may be a name, with the cues that its uses show."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from chronicle.log.titles import RANKS, untitled
from chronicle.myth.finding.prose.language import Language
from chronicle.myth.finding.prose.phrases import HONORIFICS
from chronicle.myth.finding.prose.usage import PhraseUse, Usage
from chronicle.myth.finding.signs import signs_between
from chronicle.myth.finding.spelling_cues import could_be_a_full_name
from chronicle.myth.finding.weighing import USES, NameVerdict, weigh

MOST_USES = 60  # of each form, that are looked at; more would say the same

_ARTICLE_SIGNS = ("definite", "indefinite", "owned")
_GENITIVES = 3  # times as many uses with an s as without, at the most, for Harls to be Harl's
_WOMEN = frozenset("mrs ms miss lady dame queen princess duchess baroness countess empress frau madame señora".split())  # noqa: SIM905
_MEN = frozenset("mr lord sir king prince duke baron count emperor herr monsieur señor".split())  # noqa: SIM905
_CAPITALISED = r"(?:[A-ZÀ-Þ][\w'-]*+ ){0,3}[A-ZÀ-Þ][\w'-]*+"
_THIS = "Xx"  # stands for the use itself in a list


@dataclass(frozen=True, eq=False)
class NameCandidate:
    """A phrase that may be a name. `Harl` and `Count Harl` are two forms of one candidate, whose `name` is Harl."""

    name: str
    usage: Usage
    forms: Mapping[str, Sequence[PhraseUse]]
    known: Counter[str] = field(default_factory=Counter)  # signs that the words round its uses cannot show

    @cached_property
    def words(self) -> list[str]:
        return self.name.split()

    @cached_property
    def uses(self) -> list[PhraseUse]:
        return [use for uses in self.forms.values() for use in uses]

    @cached_property
    def titles(self) -> set[str]:
        return {title for form in self.forms for title in untitled(form, HONORIFICS)[0]}

    @cached_property
    def signs(self) -> Counter[str]:
        """How many of its uses show each sign."""
        signs = self.known.copy()
        for form, uses in self.forms.items():
            signs.update(tally(uses, form, self.usage.language))
        return signs

    @cached_property
    def verdict(self) -> NameVerdict:
        return weigh(self.name, self.signs, self.usage)

    @cached_property
    def is_full_name(self) -> bool:
        """Whether it is a person's name of several words. `Eelgate Inn` and `the Eelgate Rangers` are not."""
        is_built_so = could_be_a_full_name(self.name, self.usage.language) and not self.takes_an_article
        return is_built_so and self.verdict.leaning == "person"

    @cached_property
    def short_for(self) -> list[str]:
        """The longer names that start with it, and that it is given for: `Vindemiatrix, whom we called Vin`."""
        language, longer = self.usage.language, rf"\b{re.escape(self.name)}\w+"
        naming = (use for use in self.uses[:MOST_USES] if "named" in signs_between(use.before, use.after, language))
        return [word for use in naming for word in re.findall(longer, use.before)] if self.signs["named"] else []

    @property
    def takes_an_article(self) -> bool:
        return "takes_an_article" in self.verdict.cues

    @property
    def is_someone(self) -> bool:
        """Whether it is a person by what it does or is called, and not just for want of other signs."""
        return self.verdict.kind == "person" and any(
            self.signs[sign] for sign in ("acts", "titled", "is_met", "is_kin")
        )

    @property
    def is_introduced(self) -> bool:
        """Whether some use gives it as somebody's name."""
        return any(self.signs[sign] for sign in ("named", "titled", "called_a_person", "is_played"))


def tally(uses: Sequence[PhraseUse], form: str, language: Language) -> Counter[str]:
    """Counts the signs that the uses of one spelling show."""
    titles = untitled(form, HONORIFICS)[0]
    has_rank = not RANKS.isdisjoint(titles) and "'s " not in form  # St Orn's Church is no saint
    signs: list[str] = []
    for use in uses[:MOST_USES]:
        signs += [USES, *signs_between(use.before, use.after, language)]
        signs += ["inside"] if titles or not use.opens else []
        signs += ["titled"] if has_rank else []
        signs += [f"called_a_{kind}"] if (kind := use.file.items.get(use.start)) else []
    # In `her brother Harl` the article is the brother's.
    return Counter(sign for sign in signs if not (has_rank and sign in _ARTICLE_SIGNS))


def gather_candidates(phrases: Mapping[str, Sequence[PhraseUse]], usage: Usage) -> dict[str, NameCandidate]:
    """Groups phrases by their names without titles, except where those tell two people apart: Mr. Orn and Mrs. Orn."""
    language = usage.language
    bare = {phrase: untitled(phrase, HONORIFICS) for phrase in phrases}
    women = {name for titles, name in bare.values() if _WOMEN.intersection(titles)}
    couples = {name for titles, name in bare.values() if _MEN.intersection(titles) and name in women}
    forms: dict[str, dict[str, Sequence[PhraseUse]]] = {}
    for phrase, (titles, name) in bare.items():
        has_an_s = language.bare_genitive and name.endswith("s")
        if titles and (name in couples or language.kind_of(name) or usage.is_very_common(name)):
            forms.setdefault(phrase.replace(".", ""), {})[phrase] = phrases[phrase]
        elif has_an_s and _GENITIVES * len(phrases.get(name[:-1], ())) >= len(phrases[phrase]):
            forms.setdefault(name[:-1], {})[phrase] = phrases[phrase]
        else:
            forms.setdefault(name, {})[phrase] = phrases[phrase]
    return {name: NameCandidate(name, usage, found) for name, found in forms.items()}


def with_company(candidate: NameCandidate, kind_of: Callable[[str], str]) -> NameCandidate:
    """Lets a name of no clear kind take after those that it is listed with: `Mira, Harl and Oru`."""
    if candidate.verdict.kind or candidate.verdict.score("name") < 0:
        return candidate
    company = Counter[str]()
    for use in candidate.uses[:MOST_USES]:
        kinds = set(map(kind_of, _listed_with(use, candidate.usage.language)))
        company.update(f"listed_with_a_{kind}" for kind in ("person", "place") if kinds - {""} == {kind})
    return replace(candidate, known=candidate.known + company) if company else candidate


def weigh_together(name: str, candidates: Sequence[NameCandidate], usage: Usage) -> NameVerdict:
    """Weighs a name by the uses of all its spellings."""
    if [candidate.name for candidate in candidates] == [name]:
        return candidates[0].verdict
    return weigh(name, sum((candidate.signs for candidate in candidates), Counter[str]()), usage)


def _listed_with(use: PhraseUse, language: Language) -> Iterator[str]:
    for found in _lists(language).finditer(f"{use.before}{_THIS}{use.after}"):
        if _THIS in (items := re.findall(_CAPITALISED, found[0])):
            yield from (item for item in items if item != _THIS)


@cache
def _lists(language: Language) -> re.Pattern[str]:
    joining = "|".join(map(re.escape, sorted(language.joining)))
    return re.compile(rf"\b(?:{_CAPITALISED}, ){{0,6}}{_CAPITALISED},? (?:{joining}) {_CAPITALISED}")
