"""Icons, the heroes and gods of constellations: their archetypes, and which constellations they belong to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from chronicle.log.problems import Basis, Location, Problem, quoted
from chronicle.log.spelling import key, slips
from chronicle.messages import later
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Effect, Sheet, Tie, Untie

CONSTELLATIONS = later("constellations")
"""The sort of every tie to a constellation."""

ARCHETYPES = (
    *("Hero", "Scorned", "Betrayer", "Lover", "Outsider", "Oracle"),
    *("Trickster", "Artist", "Protector", "Fool", "Healer", "Destroyer"),
)
_BY_KEY = {key(archetype): archetype for archetype in ARCHETYPES}

_Belonging = tuple[str, str]  # an Icon, and a constellation


class Icons:
    """Reads the logs' cards in order, and is only looked at afterwards."""

    def __init__(self, logs: Sequence[Log]) -> None:
        self.archetypes: dict[str, str | None] = {}
        self.constellations_of: dict[str, list[str]] = defaultdict(list)
        self._effects: list[Effect] = []
        self._stated: dict[tuple[str, str], list[_Belonging]] = {}  # by an entry and its field
        self._ever: dict[_Belonging, None] = {}
        self._candidates: dict[str, list[str]] = defaultdict(list)  # by a constellation: all who were ever its Icons
        self._acts: dict[str, dict[str, Location]] = defaultdict(dict)  # by a constellation: the Icons in its tale
        self._drawn: set[str] = set()
        self._touched: set[str] = set()  # the constellations whose Icons this log may have changed
        self.history: dict[str, dict[int, tuple[str, ...]]] = defaultdict(dict)
        """By a constellation, and by each session that may have changed them: its Icons."""
        session = 0
        for log in logs:
            session += log.is_session
            for card in log.cards:
                if card.entry and card.kind in ("icon", "constellation"):
                    self._read(log, card, card.entry)
            for card in log.cards:
                if card.entry and card.kind == "constellation" and (card.entry, "icons") not in self._stated:
                    self._read_tale(log, card, card.entry)
            for name in self._touched & self._candidates.keys():
                self.history[name][session] = tuple(i for i in self._candidates[name] if self._stands(i, name))
            self._touched.clear()
        for icon, constellation in self._ever:
            if self._stands(icon, constellation):
                self.constellations_of[icon].append(constellation)

    def effects(self) -> Iterator[Effect]:
        yield from self._effects
        for name, archetype in self.archetypes.items():
            data = {"archetype": archetype, "constellations": self.constellations_of[name]}
            yield Sheet(name, "icon", data, with_article(archetype))

    def _stands(self, icon: str, constellation: str) -> bool:
        """Whether the two belong together as the cards now stand. An Icon that is drawn is its own."""
        is_own = icon == constellation and icon in self._drawn and icon in self.archetypes
        return is_own or self._is_stated(icon, constellation) or icon in self._acts[constellation]

    def _is_stated(self, icon: str, constellation: str) -> bool:
        fields = ((icon, "constellation"), (constellation, "icons"))
        return any((icon, constellation) in self._stated.get(field, ()) for field in fields)

    def _note(self, icon: str, constellation: str) -> None:
        if (icon, constellation) not in self._ever:
            self._ever[icon, constellation] = None
            self._candidates[constellation].append(icon)
        self._touched.add(constellation)

    def _read(self, log: Log, card: Card, name: str) -> None:
        fields = [line for line in log.own_lines(card) if line.role == "field"]
        if card.kind == "constellation":
            self._drawn.add(name)
            self._note(name, name)
            lines = [line for line in fields if line.key == "icons"]
            for line in lines:
                for icon, _, note in line.named:
                    if icon:
                        self._tagged(log, icon, note.plain, line.at)
            self._restate(name, "icons", lines)
            return
        self._tagged(log, name, card.note.plain, None)
        for line in fields:
            if line.key == "archetype" and line.value:
                self._name_archetype(name, line.value.plain, line.at)
        self._restate(name, "constellation", [line for line in fields if line.key == "constellation"])

    def _read_tale(self, log: Log, card: Card, name: str) -> None:
        """Finds the Icons in a tale whose card lists none. One whom a listener only asks about is not in it."""
        for line in log.own_lines(card):
            if line.role == "prose" or (line.role == "speech" and "?" not in line.value.plain):
                for icon, (start, stop) in line.names.items():
                    is_new = icon in self.archetypes and icon != name and not self._stands(icon, name)
                    if is_new and not line.text[start:stop].has_spoiler:
                        self._acts[name][icon] = line.at
                        self._note(icon, name)
                        self._effects.append(_tie((icon, name), line.at, "found"))

    def _tagged(self, log: Log, icon: str, note: str, at: Location | None) -> None:
        """Reads an Icon's archetype from the brackets after its name.

        Words in brackets that are no archetype only describe an Icon, unless it is new, and named at a place.
        """
        tags = [tag.strip() for tag in note.split(",") if tag.strip() and not log.header.table.find(tag.strip())]
        if known := next(filter(None, map(_archetype, tags)), None):
            self.archetypes[icon] = known
        elif tags and at and icon not in self.archetypes:
            self._name_archetype(icon, tags[0], at)
        self.archetypes.setdefault(icon, None)
        self._touched.add(icon)

    def _name_archetype(self, icon: str, typed: str, at: Location) -> None:
        self.archetypes[icon] = _archetype(typed) or typed.strip()
        if not _archetype(typed):
            meant = next(slips(_bare(typed), list(_BY_KEY)), None)
            cure = f"Did you mean {_BY_KEY[meant]}?" if meant else f"They are {', '.join(ARCHETYPES)}."
            message = f"{quoted(typed)} is not one of the twelve archetypes, and is kept as typed. {cure}"
            self._effects.append(Problem(at, "archetype-unknown", message))

    def _restate(self, owner: str, field: str, lines: list[Line]) -> None:
        """A field replaces what an earlier card said in it."""
        if not lines:
            return
        named = [(name, line.at) for line in lines for name, _, _ in line.named if name]
        pairs = {((name, owner) if field == "icons" else (owner, name)): at for name, at in named}
        dropped = [pair for pair in self._stated.get((owner, field), ()) if pair not in pairs]
        if field == "icons":
            dropped += [(icon, owner) for icon in self._acts.pop(owner, ()) if (icon, owner) not in pairs]
        self._stated[owner, field] = list(pairs)
        for pair in (*pairs, *dropped):
            self._note(*pair)
        self._effects += [_tie(pair, at, lines[0].basis) for pair, at in pairs.items() if pair[0] != pair[1]]
        for icon, constellation in dropped:
            if icon != constellation and not self._stands(icon, constellation):
                self._effects.append(Untie(_tie((icon, constellation), lines[0].at)))


def with_article(archetype: str | None) -> str:
    return f"The {archetype}" if archetype in ARCHETYPES else archetype or ""


def _tie(pair: _Belonging, at: Location, basis: Basis = "stated") -> Tie:
    return Tie(at, pair[0], later("in the stars of"), pair[1], CONSTELLATIONS, basis=basis)


def _archetype(typed: str) -> str | None:
    return _BY_KEY.get(_bare(typed))


def _bare(typed: str) -> str:
    words = key(typed[:100]).partition("(")[0].strip(' .!"“”').split()
    return " ".join(words[1:] if words[:1] in (["the"], ["a"], ["an"]) else words)
