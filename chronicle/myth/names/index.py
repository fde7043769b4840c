"""One name, one page: the index from any spelling to its entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import TypeVar

from chronicle.log.spelling import evened, key
from chronicle.log.titles import ARTICLES, untitled

LONGEST_NAME = 200

T = TypeVar("T")


def nearest(paths: Sequence[str], origin: str) -> list[str]:
    """Gives the paths that the fewest steps through folders lead to."""
    home = origin.split("/")[:-1]

    def steps(path: str) -> tuple[int, int]:
        folders = path.split("/")[:-1]
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(home, folders, strict=False))))
        return -shared, len(folders)

    best = min(map(steps, paths), default=None)
    return [path for path in paths if steps(path) == best]


class Names:
    """The entries, by every spelling that they answer to. An entry's name is its key in the export.

    A step that adds names fills a `copy`, and returns that.
    """

    def __init__(self) -> None:
        self.titles: dict[str, str] = {}
        self.notes: dict[str, str] = {}  # entry: its note's path
        self.spellings: dict[str, list[str]] = defaultdict(list)  # entry: what links by itself
        self.inferred: dict[str, list[str]] = defaultdict(list)  # entry: the other spellings that were used for it
        self.reference: set[str] = set()  # the entries that link only in brackets
        self.skies: Mapping[str, str] = {}  # a session's path: the title of the sky that it is drawn on
        self.homes: dict[str, str] = {}  # a constellation or Icon: the title of its sky
        self._short: Mapping[str, Sequence[str]] = {}
        self._own: dict[str, list[str]] = defaultdict(list)
        self._answers: dict[str, Sequence[str]] = {}
        self._aliases: dict[str, list[str]] = defaultdict(list)
        self._bare: dict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)

    def copy(self) -> "Names":
        """Gives an index with the same answers, which shares no list with this one."""
        other = Names()
        other.titles, other.notes, other.reference = dict(self.titles), dict(self.notes), set(self.reference)
        other.spellings, other.inferred = _copied(self.spellings), _copied(self.inferred)
        other._own, other._aliases, other._bare = _copied(self._own), _copied(self._aliases), _copied(self._bare)
        other.skies, other.homes, other._short = self.skies, dict(self.homes), self._short
        return other

    def add(self, name: str, title: str) -> str:
        self.titles[name] = title
        self.answer_to(name, title)
        return name

    def answer_to(self, name: str, spelling: str, *, alias: bool = False, links: bool = True) -> None:
        known = (self._aliases if alias else self._own)[key(spelling)]
        if name not in known:
            known.append(name)
            self._answers.clear()
            titles, bare = untitled(key(spelling))
            self._bare[bare].append((frozenset(titles), name))
        if links and spelling not in self.spellings[name]:
            self.spellings[name].append(spelling)

    def exactly(self, spelling: str) -> Sequence[str]:
        wanted = key(spelling[: LONGEST_NAME + 50])
        found = self._own.get(wanted) or self._aliases.get(wanted) or ()
        if len(found) > 1:
            return [name for name in found if name not in self.reference] or found
        return found

    def set_short(self, owners: Mapping[str, Sequence[str]]) -> None:
        """Lets entries answer to short forms. One that several share is left out, unless they have the same title."""
        self._short = {text: names for text, names in owners.items() if len({self.titles[name] for name in names}) == 1}

    def candidates(self, spelling: str) -> Sequence[str]:
        """Finds the entries that a name, an alias or a short form fits. A short form must have its capitals."""
        found = self.stated_candidates(spelling)
        if found or not self._short or len(spelling) > LONGEST_NAME:
            return found
        return self._short.get(untitled(evened(spelling))[1], ())

    def stated_candidates(self, spelling: str) -> Sequence[str]:
        """Finds the entries that a name or alias fits. A title may be left off or added, if just one fits then."""
        if spelling not in self._answers:
            self._answers[spelling] = self.exactly(spelling) or self._with_other_titles(spelling)
        return self._answers[spelling]

    def _with_other_titles(self, spelling: str) -> Sequence[str]:
        titles, bare = untitled(key(spelling[: LONGEST_NAME + 50]))
        fits = {name for other, name in self._bare.get(bare, ()) if other <= set(titles) or other >= set(titles)}
        return list(fits) if len(fits) == 1 else ()

    def knows(self, spelling: str) -> bool:
        return bool(self.candidates(spelling))

    def find(self, spelling: str, origin: str = "") -> str | None:
        found = self.candidates(spelling)
        return self.closest(found, origin)[0] if found else None

    def is_of_other_skies(self, spelling: str, origin: str) -> bool:
        """Whether a spelling fits only the constellations or Icons of skies that this session is not drawn on."""
        found = self.candidates(spelling) if origin in self.skies else ()
        return bool(found) and all(self.homes.get(name, self.skies[origin]) != self.skies[origin] for name in found)

    def closest(self, names: Sequence[str], origin: str) -> Sequence[str]:
        """Chooses among entries that share a name: by the sky of the file that uses it, or by the nearest note."""
        if len(names) > 1 and all(name in self.homes for name in names):
            own = [name for name in names if self.homes[name] == self.skies.get(origin)]
            if own or len({self.titles[name] for name in names}) == 1:
                return own or names[:1]
        if len(names) < 2 or not all(name in self.notes for name in names):
            return names
        by_path = {self.notes[name]: name for name in names}
        return [by_path[path] for path in nearest(list(by_path), origin)]


def _copied(lists: Mapping[str, list[T]]) -> dict[str, list[T]]:
    return defaultdict(list, {name: list(items) for name, items in lists.items()})


def contested(spellings: Iterable[str]) -> set[str]:
    """Finds the bare names that go with two titles, as Orn does with King and Queen."""
    titles: dict[str, set[frozenset[str]]] = defaultdict(set)
    for spelling in spellings:
        found, bare = untitled(key(spelling))
        if ranks := frozenset(found) - ARTICLES:
            titles[bare].add(ranks)
    return {bare for bare, found in titles.items() if len(found) > 1}
