"""What the prose adds to a name that a link, an event or a loose note states: its right spelling, and its kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from chronicle.log.spelling import Neighbours, label_key
from chronicle.log.titles import untitled
from chronicle.myth.finding.candidates import tally
from chronicle.myth.finding.group import FEWEST_USES
from chronicle.myth.finding.misspellings import is_slip
from chronicle.myth.finding.prose.phrases import HONORIFICS
from chronicle.myth.finding.prose.usage import PhraseUse
from chronicle.myth.finding.results import Naming, Weighed
from chronicle.myth.finding.survey import Survey
from chronicle.myth.finding.weighing import weigh
from chronicle.myth.names.targets import new_name

_SLUG = re.compile(r"[^\W_]+(?:[-_][^\W_]+)*")
_NUMBERED = re.compile(r"\d|\b[IVX]+$| \w$")  # Guard 2 is no slip for Guard 1


def slips_of_the_hand(typed: Counter[str], survey: Survey) -> dict[str, str]:
    """Finds the names that are typed just once, and are one slip from a name that the prose uses more."""
    usual = {name: each for name, each in survey.candidates.items() if len(each.uses) > 1 and each.verdict.is_name}
    neighbours = Neighbours(usual)
    slips = {}
    for spelling, count in typed.items():
        in_prose = len(survey.candidates[spelling].uses) if spelling in survey.candidates else 0
        if max(count, in_prose) > 1 or _NUMBERED.search(spelling) or survey.usage.in_dictionary(spelling):
            continue
        for meant in neighbours.of(spelling):
            if is_slip(spelling, 1, meant, len(usual[meant].uses)):
                slips[spelling] = meant
    return slips


def spelled_out(typed: Collection[str], survey: Survey) -> dict[str, str]:
    """Gives capitals to the names that are typed as addresses are, if the prose or a link's label shows them."""
    slugs = {spelling for spelling in typed if spelling.islower() and _SLUG.fullmatch(spelling)}
    if not slugs:
        return {}
    in_prose = {label_key(name): name for name, each in reversed([*survey.candidates.items()]) if each.verdict.is_name}
    shown = {word for file in survey.usage.files for use in file.links for word in use.label.split()}
    names = {}
    for slug in slugs:
        words = re.split("[-_]", slug)
        if label_key(slug) in in_prose:
            names[slug] = in_prose[label_key(slug)]
        elif any(word.capitalize() in shown for word in words):
            small = survey.usage.language.small_words | survey.usage.language.particles
            names[slug] = " ".join(word if at and word in small else word.capitalize() for at, word in enumerate(words))
    return names


def weigh_stated(entries: Collection[str], naming: Naming, survey: Survey) -> dict[str, Weighed]:
    """Weighs the words round each of these entries, in links and out of them, if it could have been found."""
    forms: dict[str, dict[str, list[PhraseUse]]] = defaultdict(lambda: defaultdict(list))
    for owners, form, uses in _uses(naming, survey) if entries else ():
        if len(owners) == 1 and owners[0] in entries:
            forms[owners[0]][form] += uses
    weighed = {}
    for name, found in forms.items():
        signs = sum((tally(uses, form, survey.usage.language) for form, uses in found.items()), Counter[str]())
        title, uses = naming.names.titles[name], [use for uses in found.values() for use in uses]
        verdict = weigh(untitled(title, HONORIFICS)[1], signs, survey.usage)
        if len(uses) >= FEWEST_USES or signs["titled"] or signs["is_kin"]:
            aliases = [*naming.names.inferred.get(name, ()), *([name] if name != title else [])]
            weighed[name] = Weighed(survey.first(uses), len(uses), verdict, aliases)
    return weighed


def _uses(naming: Naming, survey: Survey) -> Iterator[tuple[Sequence[str], str, Sequence[PhraseUse]]]:
    """Gives the uses of names, each lot with its entries and its spelling."""
    names = naming.names
    for candidate in survey.candidates.values():
        spelling = naming.spellings.get(candidate.name)
        owners = spelling.owners if spelling else names.candidates(candidate.name)
        yield from ((owners, form, uses) for form, uses in candidate.forms.items())
    for file in survey.usage.files:
        for offset, link, label in file.links:
            if link.wiki and label[:1].isupper():
                yield names.candidates(new_name(link)), label, [PhraseUse(file, offset, offset + 1, opens=False)]
        for run, starts in (*file.opening.items(), *file.inside.items()):
            if (name := run.removesuffix("'s")) in survey.declared:
                yield names.candidates(name), name, [PhraseUse(file, at, at + len(name), opens=False) for at in starts]
