"""Reads a `Relationship:` line: two names, and the words between them."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from chronicle.log.lists import Known, outside_brackets
from chronicle.log.text import Text

MOST_WORDS = 300

_WORD = re.compile(r"\(X*\)|[,;，；]|[^\s,;，；(]+")
_BE = frozenset({"is", "was", "are", "were"})
_DROPPED = _BE | {"the", "a", "an", "now"}
_PREPOSITIONS = frozenset({"of", "to", "with", "by"})
_AND = frozenset({"and", "&", ",", "，"})
_LONGEST_NAME = 8
_OWNS = ("'s", "’s")
# Verbs that report something, and verbs that go on after a name: "Pell thinks Tam is a spy" ties nobody.
_REPORTS = re.compile(
    r"\b(?:that|if|whether|(?:think|believe|say|hear|claim|suspect|fear|know|hope|want)s?|said|thought)$"
)
_AUXILIARIES = _BE | {"has", "had", "have", "will", "would", "can", "may", "might", "did", "does"}
# What may follow a tie and leave it true: "Oru betrayed Vael at the gate".
_CIRCUMSTANCES = frozenset(
    """about above after again against and as at because before behind but by despite during for forever from in more
    now of on over since still though through too under until when where who whom with without
    , ; ， ； - – —""".split()  # noqa: SIM905
)


class StatedTie(NamedTuple):
    source: Text | None  # None for the entry whose card it stands on
    type: str  # empty for a clause that says more than a tie, and so is not read
    target: Text
    mutual: bool = False
    ends: bool = False


def read_relationships(text: Text, known: Known, *, on_card: bool) -> list[StatedTie]:
    """The statements of one line. `on_card` lets a clause go without a subject."""
    found = _Sentence(text.strip(" .!"), known, on_card).statements()
    return [each._replace(type="") if _names_an_owner(each, known) else each for each in found]


def _names_an_owner(statement: StatedTie, known: Known) -> bool:
    """Whether a side of a tie is only someone's possessive.

    In "Oru is the mother of Tam's wife", the wife has no name.
    """
    names = (name.plain for name in (statement.source, statement.target) if name)
    return any(name.endswith(_OWNS) and not known(name) for name in names)


class _Sentence:
    """Positions count words. A link is one word, and so is a comma; brackets are passed over."""

    def __init__(self, text: Text, known: Known, on_card: bool) -> None:
        self.text, self.known, self.on_card = text, known, on_card
        self.masked = outside_brackets(text)
        found = [match.span() for match in _WORD.finditer(self.masked)][:MOST_WORDS]
        self.spans = [(start, stop) for start, stop in found if self.masked[start] != "("]
        self.words = [self.masked[start:stop] for start, stop in self.spans]
        self.linked = text.masked(lambda span: span.link and span.link.wiki) != text.plain

    def statements(self) -> Iterator[StatedTie]:
        start = 0
        subjects: list[Text | None] = [None] if self.on_card else []
        while start < len(self.words):
            found, end = self._clause(start, subjects)
            yield from found
            if found and not self.on_card and not found[0].mutual:  # "Oru loves Vael, hates Tam"
                subjects = [found[0].source]
            start = end if found and self.words[end : end + 1] in (["and"], ["but"]) else self._clause_end(end) + 1
            if self.words[start : start + 1] in (["and"], ["but"]):
                start += 1

    def _clause(self, start: int, implied: list[Text | None]) -> tuple[list[StatedTie], int]:
        if owned := self._owned_first(start):
            return owned
        subjects, after = self._names(start)
        verb = next((at for at in range(start + 1, self._clause_end(after)) if self.words[at] in _BE), None)
        if verb and verb > after and self._is_capital(start):
            subjects, after = self._names(start, verb)
        if subjects:
            found, end = self._predicate(after, list(subjects))
            if found:
                return found, end
            end = self._clause_end(after)
            if len(subjects) > 1 and end > after:
                kind, ends = self._type(after, end)
                kind = kind.removesuffix(" each other").removesuffix(" one another")
                return [StatedTie(a, kind, b, True, ends) for a, b in combinations(subjects[:12], 2) if kind], end
            if implied == [None] and end == after and (kind := self._brackets(after - 1)):
                return [StatedTie(None, kind, subjects[0])], end
        return self._predicate(start, implied) if implied else ([], start)

    def _owned_first(self, start: int) -> tuple[list[StatedTie], int] | None:
        """Reads "Oru's brother is Vael" as Vael, brother of Oru."""
        end = self._clause_end(start)
        verb = next((at for at in range(start, end - 1) if self.words[at] in _BE), start)
        owns = next((at for at in range(start, verb - 1) if self.words[at].endswith(_OWNS)), None)
        if owns is None or (self._known_to(start) or 0) > owns:
            return None
        owner = self._text(start, owns + 1)[:-2]
        first = verb + 1
        ends = self.words[first : first + 2] == ["no", "longer"]
        if ends:
            first += 2
        if first >= end or not (self._is_capital(first) or self._known_to(first)):
            return [StatedTie(owner, "", owner)], end
        names, stop = self._names(first, end)
        kind = self._type(owns + 1, verb)[0]
        return [StatedTie(name, f"{kind} of", owner, False, ends) for name in names], stop

    def _goes_on(self, kind: str, stop: int, end: int) -> bool:
        """Whether the name that stops here is the subject of a further clause."""
        if stop >= end or self.words[stop].lower() in _CIRCUMSTANCES or self.words[stop].endswith("ly"):
            return False
        has_name = any(self._known_to(at) for at in range(stop, end))
        return has_name or self.words[stop] in _AUXILIARIES or _REPORTS.search(kind) is not None

    def _predicate(self, start: int, subjects: list[Text | None]) -> tuple[list[StatedTie], int]:
        end = self._clause_end(start)
        first = next((at for at in range(start, end) if self.words[at].lower() not in _DROPPED), end)
        if owner := self._owner(first, end):  # "is Vael's mother"
            kind, ends = self._type(owner[1], end)
            return [StatedTie(subject, f"{kind} of", owner[0], False, ends) for subject in subjects], end
        free = subjects == [None] or self._has_be(start, first)
        at = self._object(first + 1, end, free=free)
        if at is None:
            return [], start
        targets, stop = self._names(at, end if self._known_to(at) is None else None)
        if (
            free
            and self.words[stop : stop + 1] == ["and"]
            and stop + 1 < end
            and all(map(self._is_capital, range(stop + 1, end)))
        ):
            targets, stop = [*targets, self._text(stop + 1, end)], end  # "of Vael and Sela", where Sela is new
        kind, ends = self._type(start, at)
        if targets and self._goes_on(kind, stop, end):
            return [StatedTie(None, "", targets[0])], end
        # "Mira → Vega" does not make the card's entry the Mira of Vega.
        if subjects == [None] and kind[:1].isupper() and self.known(kind):
            return [], start
        kind = kind[:1].lower() + kind[1:] if subjects == [None] and kind[1:].islower() else kind
        return [StatedTie(a, kind, b, False, ends) for a in subjects for b in targets if kind], stop

    def _has_be(self, start: int, stop: int) -> bool:
        return any(word.lower() in _BE for word in self.words[start:stop])

    def _object(self, start: int, end: int, *, free: bool) -> int | None:
        """The first known name. With `free`, else what follows "of", "to", "with" or "by"."""
        after = [at for at in range(start, end) if free and self.words[at - 1].lower() in _PREPOSITIONS]
        capital = [at for at in after if self._is_capital(at)]
        for at in range(start, end):
            stop = self._known_to(at)
            if capital and capital[0] < at and self.words[at - 1] in _AND:  # "of the Red Queen and Oru"
                break
            part_of_another = at - 1 in capital and self.words[at - 1][0].isupper()
            if stop and not part_of_another and (self._is_capital(at) or stop >= end or self.words[stop] in _AND):
                return at
        if found := capital or [at for at in range(start, end) if self._known_to(at)]:
            return found[0]
        return after[-1] if after and self._has_be(max(start - 4, 0), start) else None

    def _names(self, start: int, limit: int | None = None) -> tuple[list[Text], int]:
        """Reads names that are joined by "and" or commas. Unknown ones count only up to `limit`."""
        names: list[Text] = []
        at = end = start
        while at < len(self.words):
            stop = self._known_to(at)
            if limit and at < limit and (not names or self._is_capital(at) or stop):
                run = next((i for i in range(at + 1, limit) if self.words[i] in _AND), limit)
                stop = stop if stop and stop >= run else self._unknown_to(at, run)
            if stop is None or (names and not limit and self._opens_clause(stop, start)):
                break
            names.append(self._text(at, stop))
            at = end = stop
            while at < len(self.words) and self.words[at] in _AND:
                at += 1
            if at == end:
                break
        return names, end

    def _opens_clause(self, stop: int, start: int) -> bool:
        """Whether a name starts the next clause. In "Oru loves Vael, Tam hates Sela", Tam is not loved."""
        is_object = start > 0 and self.words[start - 1] not in (",", ";", "，", "；", "and", "but")
        return is_object and stop < len(self.words) and self.words[stop] not in (*_AND, ";", "；")

    def _unknown_to(self, start: int, limit: int) -> int:
        """Finds where an unknown name ends, which is at its last capital: "Sela since the war" is Sela."""
        capitals = [at for at in range(start, limit) if not self.words[at][0].islower()]
        return capitals[-1] + 1 if capitals else limit

    def _known_to(self, start: int) -> int | None:
        for stop in range(min(start + _LONGEST_NAME, len(self.words)), start, -1):
            if self.words[stop - 1] not in _AND and self.known(self._plain(start, stop)):
                return stop
        is_link = self.linked and any(span.link and span.link.wiki for span in self._text(start, start + 1).spans)
        return start + 1 if is_link else None

    def _owner(self, start: int, end: int) -> tuple[Text, int] | None:
        for stop in range(start + 1, min(start + _LONGEST_NAME, end)):
            if self.words[stop - 1].endswith(_OWNS):
                name = self._text(start, stop)[:-2]
                return (name, stop) if self.known(name.plain) or name.has_link else None
        return None

    def _type(self, start: int, stop: int) -> tuple[str, bool]:
        typed = " ".join(self._plain(at, at + 1) for at in range(start, stop))
        words = re.sub(r"(?i)\bno longer\b", "", typed).split()
        ends = len(words) < len(typed.split())
        while words and words[0].lower() in _DROPPED:
            words.pop(0)
        return " ".join(words).strip(" :-–—>→"), ends

    def _brackets(self, word: int) -> str:
        match = re.compile(r" ?\((X+)\)").match(self.masked, self.spans[word][1])
        return self.text.plain[match.start(1) : match.end(1)] if match else ""

    def _clause_end(self, start: int) -> int:
        return next((at for at in range(start, len(self.words)) if self.words[at] in ",;，；"), len(self.words))

    def _is_capital(self, at: int) -> bool:
        if self.words[at] == "the" and at + 1 < len(self.words):
            at += 1
        return not self.words[at][0].islower()

    def _plain(self, start: int, stop: int) -> str:
        return self.text.plain[self.spans[start][0] : self.spans[stop - 1][1]]

    def _text(self, start: int, stop: int) -> Text:
        return self.text[self.spans[start][0] : self.spans[stop - 1][1]]
