"""When two spellings of a name differ only by a slip of the hand or the ear."""

import re
from collections import defaultdict
from collections.abc import Sequence

from chronicle.log.spelling import Neighbours, slips_between, unaccented
from chronicle.myth.finding.candidates import NameCandidate
from chronicle.myth.finding.group import MOST_COMPARED, OUTWEIGHS, NameGroup
from chronicle.myth.finding.prose.usage import PhraseUse, Usage

SURE_SLIP = 7  # letters; two names so long are seldom just one letter apart

_PET_ENDING = re.compile("(?<=...)(?:ie|ey|y|i)$")
_ALIKE = str.maketrans("czß", "kss")
_SHORT_WORD = 4  # letters; a shorter word with one changed is another word
_MIDDLING_WORD = 6  # letters; a longer word is seldom so near another by chance
_MOST_SLIPS = 3  # between two spellings that sound alike
_RARER = 4  # times as many uses as a short word's slip has
_LONG_WORD = 9  # letters; so long a word may be a slip though the dictionary has it


def letters_of(name: str) -> str:
    """Reduces a name to what stays when accents, capitals, spaces, hyphens and an inner `'s` are dropped."""
    return "".join(filter(str.isalnum, unaccented(name.lower().replace(" the ", " ").replace("'s ", ""))))


def is_variant(one: str, other: str) -> bool:
    """Whether two names of several words differ only in the spelling of one of them."""
    ones, others = one.lower().split(), other.lower().split()
    if len(ones) != len(others):
        return False
    differing = [pair for pair in zip(ones, others, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return not differing
    shortest = min(map(len, differing[0]))
    if shortest < _SHORT_WORD:
        return set(differing[0]) == {"van", "von"}
    first, second = differing[0]
    start_alike = first[:_MIDDLING_WORD] == second[:_MIDDLING_WORD]
    return start_alike or slips_between(first, second) <= (2 if shortest > _MIDDLING_WORD else 1)


def join_slips(groups: Sequence[NameGroup], usage: Usage) -> list[NameGroup]:
    """Joins words that are one letter apart or sound alike, unless they are used side by side."""
    singles = {each.name: (each, group) for group in groups for each in group.members if len(each.words) == 1}
    neighbours = Neighbours(singles)
    by_sound: dict[str, list[str]] = defaultdict(list)
    for word in singles:
        by_sound[_sound(word)].append(word)
    gone: dict[NameGroup, NameGroup] = {}

    def home(group: NameGroup) -> NameGroup:
        while group in gone:
            group = gone[group]
        return group

    for word, (candidate, own) in reversed(singles.items()):
        for other in dict.fromkeys([*neighbours.of(word), *by_sound[_sound(word)][:MOST_COMPARED]]):
            one, two = home(own), home(singles[other][1])
            if one is two or (one.is_person and two.is_person) or one.rivals or two.rivals:
                continue
            is_lesser = len(candidate.uses) <= len(singles[other][0].uses)
            if is_lesser and _is_misspelling(candidate, singles[other][0], two.count, usage):
                kept, lost = sorted((two, one), key=lambda group: (not group.is_person, -group.count))
                kept.members += lost.members
                gone[lost] = kept
                break
    return [group for group in groups if group not in gone]


def _is_misspelling(typed: NameCandidate, meant: NameCandidate, meant_count: int, usage: Usage) -> bool:
    if is_same_pet_name(typed.name, meant.name):
        return not _share_a_line(typed, meant)
    if usage.in_dictionary(typed.name) and len(typed.name) < _LONG_WORD:
        return False
    distance, sounds_alike = slips_between(typed.name, meant.name), _sound(typed.name) == _sound(meant.name)
    shortest = min(len(typed.name), len(meant.name))
    if distance > 1:
        files = {use.file for use in typed.uses}
        return (
            distance <= _MOST_SLIPS and shortest >= _MIDDLING_WORD and files.isdisjoint(use.file for use in meant.uses)
        )
    is_likely = is_slip(typed.name, len(typed.uses), meant.name, meant_count) or (
        sounds_alike and shortest > _SHORT_WORD
    )
    return is_likely and (meant_count >= OUTWEIGHS * len(typed.uses) or not _share_a_line(typed, meant))


def _sound(word: str) -> str:
    """Reduces a word to its first letter, its consonants, and a last `a`, which often makes it a woman's name."""
    plain = unaccented(word.lower()).translate(_ALIKE)
    consonants = re.sub(r"(.)\1+", r"\1", plain[0] + re.sub("[aeiouyh'-]", "", plain[1:]))
    return f"{consonants}a" if plain.endswith("a") else consonants


def without_pet_ending(name: str) -> str:
    """Gives what Billy and Billie share."""
    return _PET_ENDING.sub("", name)


def is_same_pet_name(one: str, other: str) -> bool:
    """Whether two names differ only in how the ending of a pet name is spelled."""
    return one != without_pet_ending(one) == without_pet_ending(other) != other


def is_slip(typed: str, count: int, meant: str, meant_count: int) -> bool:
    """Whether a word is a slip for one that is a letter away. The shorter they are, the likelier that they are two."""
    length = max(len(typed), len(meant))
    times = 1 if length > _MIDDLING_WORD else _RARER
    return typed[0] == meant[0] and length >= _SHORT_WORD and meant_count >= times * count


def _share_a_line(rare: NameCandidate, other: NameCandidate) -> bool:
    def line_of(use: PhraseUse) -> tuple[str, int]:
        return use.file.path, use.file.text.rfind("\n", 0, use.start)

    return not set(map(line_of, rare.uses)).isdisjoint(map(line_of, other.uses))
