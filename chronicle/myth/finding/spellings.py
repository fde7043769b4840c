"""Chooses the spellings that link by themselves."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from chronicle.log.titles import ARTICLES, untitled
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.finding.results import Naming
from chronicle.myth.names.autolink import Finder, Spelling, stated_spellings


def finder_for(naming: Naming, found: Collection[str], usage: Usage) -> Finder:
    """Makes the finder of every spelling. What is stated comes before what is inferred, or only `found`."""

    def opens(bare: str, titles: Sequence[str]) -> bool:
        if titles[-1] in ARTICLES and " " not in bare:  # `Gloves, one pair` is not about The Gloves
            return not usage.is_ordinary(bare)
        return usage.may_open(bare)

    stated = [each for each in stated_spellings(naming.names, opens) if each.owners[0] not in found]
    every = [
        each._replace(is_everyday=_is_everyday(each.text, usage)) for each in (*stated, *naming.spellings.values())
    ]
    return Finder(naming.names, [*every, *_in_lower_case(every, usage), *_in_capitals(every, usage)], usage.language)


def _is_everyday(spelling: str, usage: Usage) -> bool:
    word = untitled(spelling, ARTICLES)[1]
    return " " not in word and word.lower() not in usage.language.given and usage.is_written_small(word)


def _in_lower_case(spellings: Iterable[Spelling], usage: Usage) -> Iterator[Spelling]:
    """Allows for a tired hand that drops capitals, where the name is no word."""
    for spelling in spellings:
        lower = spelling.text.lower()
        is_typed = usage.is_spelled(lower) or usage.is_spelled(f"{lower}'s")
        if not is_typed or " " in lower or lower in usage.language.given:
            continue
        if not (usage.is_a_word(lower) or usage.is_borrowed(lower)):
            yield Spelling(lower, spelling.owners)


def _in_capitals(spellings: Iterable[Spelling], usage: Usage) -> Iterator[Spelling]:
    """Allows for a name that is shouted, or heads its line as in a script, where it is no word."""
    for spelling in spellings:
        upper = spelling.text.upper()
        if usage.is_spelled(upper) and not usage.is_a_word(upper.lower()):
            yield Spelling(upper, spelling.owners)
