"""An entry: all that the notes, cards, rules and prose say of one name, folded in the order of play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from chronicle.log.problems import Basis, Location
from chronicle.log.spelling import key
from chronicle.log.text import Ref
from chronicle.log.titles import untitled
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.statements import (
    Dated,
    Fact,
    HasAliases,
    HasCard,
    HasPicture,
    IsNamed,
    IsPlayed,
    OpensWith,
    Statement,
)
from chronicle.myth.rules.effects import Death, Exhibit, Kind, Sheet
from chronicle.myth.rules.kinds import Traits, traits_of

S = TypeVar("S")


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    spellings: Sequence[str] = ()  # all that it has ever answered to
    reference: bool = False  # a page of rules or housekeeping, which is no part of the story
    found: bool = False  # it was found in prose, and nothing else states it
    statements: Sequence[Dated] = ()  # all below is folded from these
    note: Log | None = None
    cards: list[tuple[Log, Card]] = field(default_factory=list)  # without the note's own
    kinds: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    facts: dict[str, Fact] = field(default_factory=dict)
    history: list[Fact] = field(default_factory=list)  # each value that a fact has had
    player: str | None = None
    image: Ref | None = None
    opening: OpensWith | None = None
    died: Location | None = None
    mentions: dict[str, list[Line]] = field(default_factory=dict)  # by path, in order of play
    logs: dict[str, Log] = field(default_factory=dict)  # those that mention it, by path
    appears: list[str] = field(default_factory=list)  # the paths of sessions
    sheets: dict[str, Sheet] = field(default_factory=dict)
    exhibits: list[Exhibit] = field(default_factory=list)

    @property
    def is_unwritten(self) -> bool:
        return not (self.note or self.cards or self.sheets)

    @property
    def traits(self) -> Traits:
        """Gives the traits of its kinds, or else of the nearest of its note's folders that is named for a kind."""
        folders = self.note.document.folder.split("/") if self.note and not self.kinds else []
        return traits_of(self.kinds or [folder for folder in folders if kind_of(folder)][-1:])

    @property
    def changes(self) -> list[int]:
        """Gives the sessions in which more is said of it than its name."""
        return sorted({session for session, statement in self.statements if not isinstance(statement, IsNamed)})

    def own_lines(self) -> Iterator[Line]:
        """Yields the lines of its note's own card, and then those of its other cards."""
        if self.note:
            yield from self.note.own_lines(self.note.cards[0])
        for log, card in self.cards:
            yield from log.own_lines(card)

    def as_of(self, session: int) -> "Entry":
        """Gives it as it was known after a session, without a game's sheets. `Campaign.as_of` has those too."""
        known = [dated for dated in self.statements if dated.session <= session]
        return fold_entry(self, [dated for dated in known if not isinstance(dated.statement, Sheet | Exhibit)])


def fold_entry(whole: Entry, dated: Sequence[Dated]) -> Entry:
    """Makes an entry of these statements. `whole` is the entry with all of them, or just its name and title."""
    said: dict[type, list[Statement]] = {}
    for _, statement in dated:
        said.setdefault(type(statement), []).append(statement)
    carded, named, facts = _all(said, HasCard), _all(said, IsNamed), _all(said, Fact)
    note = next((each.log for each in carded if not each.card.level), None)
    cards = [(each.log, each.card) for each in carded if each.card.level]
    title = whole.title if note else _title_so_far(whole, cards, named)
    facts = [fact for fact in facts if (key(fact.label), fact.value.plain) != ("name", title)]
    return replace(
        whole,
        title=title,
        statements=dated,
        note=note,
        cards=cards,
        kinds=_kinds(_all(said, Kind), has_note=note is not None),
        aliases=_aliases(_all(said, HasAliases), title),
        facts={key(fact.label): fact for fact in facts},
        history=facts,
        player=next((each.player for each in reversed(_all(said, IsPlayed))), None),
        image=_picture(_all(said, HasPicture)),
        opening=next(reversed(_all(said, OpensWith)), None),
        died=next((death.at for death in _all(said, Death)), None),
        mentions={each.log.path: each.lines for each in named},
        logs={each.log.path: each.log for each in named},
        appears=[each.log.path for each in named if each.log.is_session],
        sheets={sheet.key: sheet for sheet in _all(said, Sheet)},
        exhibits=_all(said, Exhibit),
    )


def _all(said: Mapping[type, Iterable[Statement]], sort: type[S]) -> list[S]:
    return [statement for statement in said.get(sort, ()) if isinstance(statement, sort)]


def _title_so_far(whole: Entry, cards: Sequence[tuple[Log, Card]], named: Sequence[IsNamed]) -> str:
    """Chooses the title that an entry has at this point of the story.

    A stranger who turns out to be Kochab is the stranger until Kochab's card.
    """

    def has_title(among: Sequence[tuple[Log, Card]]) -> bool:
        return any(untitled(key(card.name.plain))[1] == untitled(key(whole.title))[1] for _, card in among)

    if not has_title(whole.cards) or has_title(cards):
        return whole.title
    if cards:
        return cards[-1][1].name.plain
    lines = (line for each in named for line in each.lines if whole.name in line.names)
    typed = [line.text.plain[slice(*line.names[whole.name])] for line in lines]
    only_aliases = typed and set(map(key, typed)) <= set(map(key, whole.aliases))
    return typed[0] if only_aliases else whole.title


def _kinds(kinds: Sequence[Kind], *, has_note: bool) -> list[str]:
    """Gives the sure kinds, or else the first that a rule offers for a new name, or else the one that prose shows."""
    sure = [kind.kind for kind in kinds if not kind.if_new]
    offered = [kind.kind for kind in kinds if kind.if_new and kind.basis == "stated" and not has_note]
    shown = [kind.kind for kind in kinds if kind.if_new and kind.basis == "found"]
    return list(dict.fromkeys(sure)) or [*offered, *shown][:1]


def _aliases(said: Sequence[HasAliases], title: str) -> list[str]:
    def lists(basis: Basis, *, replaces: bool) -> list[list[str]]:
        wanted = (each for each in said if (each.basis, each.replaces) == (basis, replaces))
        return [own for each in wanted if (own := [alias for alias in each.aliases if key(alias) != key(title)])]

    first = lists("stated", replaces=True)[-1:] or lists("found", replaces=False)
    return list(dict.fromkeys(alias for own in (*first, *lists("stated", replaces=False)) for alias in own))


def _picture(pictures: Sequence[HasPicture]) -> Ref | None:
    chosen = [each.picture for each in reversed(pictures) if each.is_chosen]
    return next(iter([*chosen, *(each.picture for each in pictures)]), None)
