"""How a game plugs in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from chronicle.log.lists import Known
from chronicle.log.problems import Problem
from chronicle.log.text import Text
from chronicle.myth.reading.implied import AtTheTable, Implied
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import Lexicon, Vocabulary
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Effect

State = TypeVar("State")


class Mention(NamedTuple):
    """A slice of a line that is a name. It makes an entry if need be, and becomes a link."""

    text: Text
    kind: str = ""
    if_new: bool = False  # the kind is only for a name that is nothing else


class Rules(ABC, Generic[State]):
    """A replay from one frozen state to the next. It does not print, raise or render.

    It sees the sessions and notes of its own game, in the order of play.
    """

    def find(self, logs: Sequence[Log]) -> Iterable[Implied | AtTheTable | Problem]:
        """Reads the prose of all the game's logs, before any name is known, for the cards and events that it means."""
        return ()

    def mentions(self, log: Log, known: Known) -> Iterable[Mention]:
        """Finds the names in phrases and tags. Those of a term that holds names are found without this."""
        return ()

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def replay(self, state: State, log: Log, cast: Cast) -> tuple[State, Iterable[Effect]]: ...

    @abstractmethod
    def conclude(self, state: State, cast: Cast) -> Iterable[Effect]:
        """Sheets, panels, loose ends and the aid, as of the last session. Called only for a game that was played."""


@dataclass(frozen=True)
class Game:
    """What is known of a game before any of it is played. The rest is in its package:

    `rules.py` has `RULES`. In `templates`, `style.css` joins the site's style sheet, and `first-session.md` is what
    `chronicle new` gives to write over.
    """

    id: str
    title: str
    credit: str  # one sentence, for the foot of its pages
    vocabulary: Vocabulary
    package: str
    phrases: tuple[str, ...] = ()  # words that give the game away in a write-up that does not name it
    terms: tuple[str, ...] = ()  # everyday words that it uses in a sense of its own
    labels: tuple[str, ...] = ()  # other words of its rules, which name nobody and do not give it away

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.vocabulary)

    @cached_property
    def rules(self) -> Rules[Any]:
        """The game's rules, which are loaded only for a campaign that plays it."""
        found: Rules[Any] = import_module(f"{self.package}.rules").RULES
        return found

    @property
    def templates(self) -> Path:
        return Path(import_module(self.package).__path__[0], "templates")
