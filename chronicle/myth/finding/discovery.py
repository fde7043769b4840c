"""Makes entries of the names that nobody stated, and keeps the reason for each word that gets none."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chronicle.log.spelling import Neighbours, key
from chronicle.myth.finding.candidates import NameCandidate, weigh_together
from chronicle.myth.finding.group import NameGroup, title_of
from chronicle.myth.finding.merging import merge
from chronicle.myth.finding.misspellings import SURE_SLIP, is_same_pet_name, is_slip
from chronicle.myth.finding.respelling import is_of_a_place
from chronicle.myth.finding.results import Inferred, Naming, Weighed
from chronicle.myth.finding.survey import Survey
from chronicle.myth.names.autolink import Spelling
from chronicle.myth.names.index import LONGEST_NAME, Names

MOST_PHRASES = 10_000  # of the phrases with capitals that no entry has, only so many of the most used can get a page


class Discovery(NamedTuple):
    """The names with the new entries among them, and the words that were weighed for one in vain."""

    naming: Naming
    found: dict[str, Weighed]
    refused: dict[str, Weighed]


class _Slip(NamedTuple):
    typed: str
    entry: str
    is_sure: bool  # enough to link


def discover(naming: Naming, unknown: Sequence[NameCandidate], survey: Survey) -> Discovery:
    """Adds an entry for each name among the `unknown` candidates that matters to the story."""
    names, spellings, inferred, slips = naming.names.copy(), dict(naming.spellings), [], []
    hopeful, refused = _sifted(unknown, naming, survey)
    groups = merge(hopeful, survey.usage, {word for title in names.titles.values() for word in title.split()})
    stated = Neighbours([text for text in (*survey.declared, *spellings) if " " not in text and names.knows(text)])
    found: dict[str, Weighed] = {}
    titles: dict[NameGroup, str] = {}
    for group in groups:
        title = title_of(group, survey.company)
        weighed = _weighed(title, group, survey)
        if slip := _slip_for(group, stated, names, survey):
            slips += [] if weighed.refusal else [Inferred(slip.typed, (slip.entry,), weighed.first, weighed.uses)]
            if slip.is_sure or weighed.uses == 1:
                spellings |= {each.name: Spelling(each.name, (slip.entry,)) for each in group.members}
                names.inferred[slip.entry] += [each.name for each in group.members]
        elif weighed.refusal or not (weighed.verdict.is_name or any(each.verdict.is_name for each in group.members)):
            refused[title] = weighed
        elif not names.knows(title) and len(title) <= LONGEST_NAME:
            titles[group], found[title] = title, weighed
            names.add(title, title)
            for text in dict.fromkeys(text for member in group.members for text in (member.name, *member.forms)):
                if not names.stated_candidates(text):
                    names.answer_to(title, text, alias=True)
                spellings[text] = Spelling(text, (title,), survey.usage.may_open(text))
    for group in groups:
        if len(rivals := tuple(titles[rival] for rival in group.rivals if rival in titles)) > 1:
            uses = group.members[0].uses
            inferred.append(Inferred(group.name, rivals, survey.first(uses), len(uses)))
    return Discovery(Naming(names, spellings, [*naming.inferred, *inferred], [*naming.slips, *slips]), found, refused)


def with_strays(names: Names, survey: Survey) -> Names:
    """Lets the address of a name with a stray word, such as `Ferryman Harl`, lead to its entry."""
    more = names.copy()
    for phrase, rest in survey.strays.items():
        if name := names.find(rest):
            more.inferred[name].append(phrase)
    return more


def _sifted(
    unknown: Sequence[NameCandidate], naming: Naming, survey: Survey
) -> tuple[list[NameCandidate], dict[str, Weighed]]:
    """Parts the candidates that may be names from those that cannot."""
    roots = {*survey.declared, *naming.spellings, *(each.name for each in unknown if len(each.uses) > 1)}
    hopeful, refused = [], {}
    for candidate in unknown[:MOST_PHRASES]:
        # A struck name of several words first draws its short forms in, and is then left out with them.
        refusal = survey.refusal(candidate) if len(candidate.words) == 1 else ""
        if not survey.labels.isdisjoint((key(candidate.name), key(candidate.name).removesuffix("s"))):
            refusal = "it is a word of the game"
        elif is_of_a_place(candidate, roots):
            refusal = "it is made from another name"
        if refusal or not candidate.verdict.may_be_a_name:
            uses = candidate.uses
            refused[candidate.name] = Weighed(survey.first(uses), len(uses), candidate.verdict, refusal=refusal)
        else:
            hopeful.append(candidate)
    return hopeful, refused


def _weighed(title: str, group: NameGroup, survey: Survey) -> Weighed:
    counts = Counter({member.name: 0 for member in group.members})
    for member in group.members:
        counts.update({form: len(uses) for form, uses in member.forms.items()})
    aliases = [text for text, _ in counts.most_common() if key(text) != key(title)]
    refusal = survey.refusal(group.members[0])
    if not refusal and group.rivals:
        refusal = "it is part of several names"
    if not refusal and not group.matters(survey.usage):
        refusal = "the sessions use it too seldom"
    name = next((member.name for member in group.members if title in member.forms), title)
    verdict = weigh_together(name, group.members, survey.usage)
    return Weighed(survey.first(group.uses), group.count, verdict, aliases, refusal)


def _slip_for(group: NameGroup, stated: Neighbours, names: Names, survey: Survey) -> _Slip | None:
    """Finds the stated entry for which a name's most used spelling is a slip."""
    most = max(group.members, key=lambda member: len(member.uses))
    word, usage = most.name, survey.usage
    if " " in word or usage.in_dictionary(word) or survey.refusal(most):
        return None
    for meant in stated.of(word):
        entry = names.find(meant) or meant
        is_described = entry in names.notes or entry in survey.kinds  # a mere link may itself be the slip
        is_pet_name = is_described and is_same_pet_name(word, meant)
        if group.is_person and not is_pet_name:
            continue
        is_long = len(word) >= SURE_SLIP and word[0] == meant[0]
        if is_pet_name or (is_long and is_described) or is_slip(word, group.count, meant, usage.count(meant)):
            return _Slip(word, entry, is_sure=is_long or is_pet_name)
    return None
