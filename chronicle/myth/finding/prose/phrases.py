"""Cuts the runs of capitals into the phrases that may each be a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.log.titles import BYNAMES, RANKS
from chronicle.myth.finding.prose.usage import PhraseUse, Usage

HONORIFICS = RANKS | BYNAMES

_SELDOM = 2  # uses
_MANY = 30  # uses, among which one beside an unknown word is chance
_FAR_MORE = 4  # times as many uses alone as together
_OFTEN = 100  # uses, that a stated name is taken to have
_RIVALS = 3  # times as many uses as the whole, that the name in `Kinder des Nebels` may have alone
_RIVAL_NOUNS = 10  # and its noun
_TOKEN = re.compile(r"(?:[^ ']|'(?!s(?: |$)))+|'s")
_SHOUTED = re.compile("(?![IVX]+$)[A-Z]{2,}")
_CONTRACTION = re.compile(r"'(?:s|d|ll|ve|re|m)$")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'])(?!(?:of|the|and|in|to|a|at|with|for|on)\b)[a-zß-ÿ]")


class Phrases(NamedTuple):
    """What the runs were cut into."""

    uses: Mapping[str, Sequence[PhraseUse]]
    strays: Mapping[str, str]  # a name with a stray word before it, and the name


def find_phrases(usage: Usage, stated: Container[str]) -> Phrases:
    """Finds each phrase with its uses, in the order of the files. A run that is just a `stated` name is passed over."""
    inside = set[str]().union(*(file.inside for file in usage.files))
    opening = set[str]().union(*(file.opening for file in usage.files))
    wanted = {run for run in inside if not _is_stated(run, stated)}
    wanted |= {run for run in opening - inside if not _is_stated(run, stated) and _may_open(run, usage)}
    runs: dict[str, list[PhraseUse]] = defaultdict(list)
    for file in usage.files:
        for places, opens in ((file.inside, False), (file.opening, True)):
            for run in sorted(wanted & places.keys()):
                for start, stop in _without_small_words(
                    run, usage, drops_first=opens and run not in inside, inside=inside
                ):
                    if run[start:stop] not in stated:
                        found = (PhraseUse(file, at + start, at + stop, opens and not start) for at in places[run])
                        runs[run[start:stop]] += map(_in_a_title, found)
    cutter = _Cutter(usage, runs, stated)
    phrases: dict[str, list[PhraseUse]] = defaultdict(list)
    for run, uses in runs.items():
        for start, stop in cutter.cut(run, uses):
            if run[start:stop] not in stated:
                phrases[run[start:stop]] += [
                    PhraseUse(use.file, use.start + start, use.start + stop, use.opens) for use in uses
                ]
    return Phrases(phrases, cutter.strays)


def _is_stated(run: str, stated: Container[str]) -> bool:
    """Whether a run is one stated name, or two in a row."""
    if run in stated:
        return True
    return any(run[: gap.start()] in stated and run[gap.end() :] in stated for gap in re.finditer(" ", run))


def _may_open(run: str, usage: Usage) -> bool:
    """Whether a run that only ever opens sentences is worth weighing. A word that is mostly written small is not."""
    is_never_small = usage.is_spelled(run) and not usage.is_spelled(run.lower())
    return " " in run or is_never_small or usage.count(run.lower()) < usage.count(run)


def _in_a_title(use: PhraseUse) -> PhraseUse:
    """Counts a use as an opening one if it is in a short line where every word has a capital."""
    near = use.before + use.after
    is_title = not _LOWER_CASE_WORD.search(near) and not near.rstrip().endswith((".", "!", "?"))
    return use._replace(opens=True) if is_title else use


def _without_small_words(
    run: str, usage: Usage, *, drops_first: bool, inside: Container[str]
) -> Iterator[tuple[int, int]]:
    """Finds the stretches between words such as Then and I, without an ordinary word that only opens the sentence."""
    stretch: list[re.Match[str]] = []
    tokens = list(_TOKEN.finditer(run))
    for index, token in enumerate(tokens):
        word = token[0]
        is_small = word[0].isupper() and word.lower() in usage.language.small_words
        if is_small and stretch and (word == "The" or word.lower() in usage.language.particles):
            is_small = False
        is_first = drops_first and index == 0 and len(tokens) > 1
        only_opens = is_first and _only_opens(word, run[tokens[1].start() :], inside, usage)
        is_shouted = _SHOUTED.fullmatch(word) and not run.isupper() and len(tokens) > 1 and usage.in_dictionary(word)
        if is_small or only_opens or is_shouted:
            yield from _trimmed(run, stretch)
            stretch = []
        else:
            stretch.append(token)
    yield from _trimmed(run, stretch)


def _only_opens(word: str, rest: str, inside: Container[str], usage: Usage) -> bool:
    """Whether the first word of a sentence is no part of the name that follows it."""
    lower, language = word.lower(), usage.language
    if lower.rstrip(".") in HONORIFICS or language.kind_of(word) == "place" or rest.startswith("'s"):
        return False
    if lower in language.given and not usage.is_spelled(lower):
        return False
    if lower in language.never or usage.is_written_small(word) or usage.is_common(word):
        return True
    return rest in inside and word not in inside and usage.in_dictionary(word)


def _trimmed(run: str, tokens: Sequence[re.Match[str]]) -> Iterator[tuple[int, int]]:
    words = [token for token in tokens if token[0][0].isupper() or token[0].startswith("d'")]
    if words:
        start = words[0].start() + (2 if words[0][0].startswith("d'") else 0)
        ending = _CONTRACTION.search(run, start, words[-1].end())
        yield start, ending.start() if ending else words[-1].start() + len(words[-1][0].rstrip("'"))


class _Cutter:
    """Tells `Tower of Reeds`, which is one name, from `Mira of Eelgate`, which is two."""

    def __init__(self, usage: Usage, runs: Mapping[str, Sequence[PhraseUse]], stated: Container[str]) -> None:
        counts = Counter({run: len(uses) for run, uses in runs.items()})
        self._runs = runs
        self.strays: dict[str, str] = {}
        self.usage, self.language, self.counts, self.stated = usage, usage.language, counts, stated
        self._endings = Counter[str]()  # of longer runs: `Gilde der Sieder` in `Mitglied der Gilde der Sieder`
        for run, count in counts.items():
            self._endings.update({run[start:]: count for start, _ in self._groups(run)[1:-1]})

    def cut(self, run: str, uses: Sequence[PhraseUse]) -> Iterator[tuple[int, int]]:
        groups = self._groups(run)
        first = 0
        while first < len(groups):
            last = len(groups) - 1
            while last > first and not self._is_one(run, groups[first], groups[first + 1], groups[last], uses):
                last -= 1
            yield from self._parted(run, groups[first][0], groups[last][1], uses)
            first = last + 1

    def _parted(self, run: str, start: int, stop: int, uses: Sequence[PhraseUse]) -> Iterator[tuple[int, int]]:
        """Takes a first word off, if it only happens to stand before the others."""
        word, _, rest = run[start:stop].partition(" ")
        if not rest[:1].isupper() or run[start:stop] in self.stated or word.lower().rstrip(".") in HONORIFICS:
            yield start, stop
        elif word.endswith("s'") and self.language.kind_of(rest) not in ("place", "faction"):  # no Thieves' Guild
            yield start, start + len(word) - 1
            yield stop - len(rest), stop
        elif self._is_stray(word, rest):
            self.strays[run[start:stop]] = rest
            yield stop - len(rest), stop
        elif self._are_two(word, rest, uses) or self._stands_by_a_noun(word, rest):
            yield start, start + len(word)
            yield from self._parted(run, stop - len(rest), stop, uses)
        else:
            yield start, stop

    def _are_two(self, word: str, rest: str, uses: Sequence[PhraseUse]) -> bool:
        """Whether two names only happen to stand side by side, as in `we showed Mira Harl's boat`."""
        fewest = (
            0 if self.language.kind_of(word) or self.language.kind_of(rest) else min(map(self._alone, (word, rest)))
        )
        only_owns = len(uses) == 1 and uses[0].after.startswith("'s")
        return fewest > (0 if only_owns else _FAR_MORE * len(uses))

    def _stands_by_a_noun(self, word: str, rest: str) -> bool:
        """Whether a name is followed by what it owns or does something with: `Harls Boot`, `dann holt Harl Brot`."""
        if not self.language.capitalises_nouns:
            return False
        count = self.counts[f"{word} {rest}"]
        is_genitive = word.endswith("s") and self._alone(word[:-1]) >= count
        is_a_noun = self.usage.in_dictionary(rest.split()[0]) or self._alone(rest) > count
        return is_genitive or (count == 1 and self._alone(word) > (0 if is_a_noun else _MANY))

    def _is_stray(self, word: str, rest: str) -> bool:
        """Whether a first word is no part of the name after it: `Ferryman Harl`, `Rat Aryn`, `Y. Eelgate`."""
        usage, lower, whole = self.usage, word.lower().rstrip("."), f"{word} {rest}"
        if lower in self.language.given:
            return False
        kind, is_stated = self.language.kind_of(lower), rest in self.stated
        if self.language.capitalises_nouns and len(lower) > 1:
            is_a_calling = "person" in (kind, self.language.kind_of_compound(lower))
            return is_a_calling or (is_stated and not kind and not self._alone(word))
        if not is_stated and usage.is_ordinary(rest.split()[0]):
            return False
        if kind:
            return kind == "person" and lower not in self.language.of_games
        is_a_word = len(lower) == 1 or usage.is_ordinary(word)
        return is_a_word and self.counts[whole] <= min(_SELDOM, self._alone(rest)) and not self._alone(word)

    def _groups(self, run: str) -> list[tuple[int, int]]:
        """Finds the stretches between joining words. A particle such as `van` joins for good."""
        groups: list[tuple[int, int]] = []
        joined = False
        for token in _TOKEN.finditer(run):
            word = token[0]
            if word in self.language.particles:
                continue
            if word.islower() or word == "The":
                joined = False
            elif joined:
                groups[-1] = (groups[-1][0], token.end())
            else:
                groups.append(token.span())
                joined = True
        return groups

    def _is_one(
        self,
        run: str,
        first: tuple[int, int],
        second: tuple[int, int],
        last: tuple[int, int],
        uses: Sequence[PhraseUse],
    ) -> bool:
        whole, head, tail = run[first[0] : last[1]], run[slice(*first)], run[second[0] : last[1]]
        joint = run[first[1] : second[0]].strip().lower()
        if whole in self.stated:
            return True
        count = self.counts[whole] + self._endings[whole] + self.usage.count_elsewhere(whole)
        if self.language.capitalises_nouns:
            recurs = count > _SELDOM or (count > 1 and self.language.kind_of(head) == "faction")
            return recurs and self._alone(tail) <= _RIVALS * count and self._alone(head) <= _RIVAL_NOUNS * count
        if joint == "the":
            noun = tail.split()[-1].lower()
            is_epithet = count > 1 or not self._alone(tail) or noun in HONORIFICS or noun in self.language.person
            return is_epithet and not self.usage.is_ordinary(head.split()[-1]) and tail not in self.stated
        if joint == "'s":
            kinds = {self.language.kind_of(word) for word in (tail.split()[0], tail.split()[-1])}
            if not kinds.isdisjoint(("place", "faction")):
                only_owns = head not in self.stated and all(
                    use.after.startswith("'s") for use in self._runs.get(head, ())
                )
                return count > 1 or only_owns or self._alone(head) <= count
            return count > max(_SELDOM, self._alone(tail)) or (count > 1 and not self._alone(head))
        if count < 2:
            is_named = any(use.before.lower().rstrip().endswith(tuple(self.language.naming)) for use in uses)
            is_a_place_or_group = self.language.kind_of(head) in ("place", "faction") and not self._alone(tail)
            return (is_named or is_a_place_or_group) and whole == run
        if head.lower() in HONORIFICS:
            return count >= self._alone(tail)
        return count >= self._alone(head) or self.usage.is_ordinary(head.split()[-1])

    def _alone(self, phrase: str) -> int:
        """Counts how often it stands by itself."""
        return _OFTEN if phrase in self.stated else self.counts[phrase]
