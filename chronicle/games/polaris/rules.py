"""Polaris, as Chronicle plugs it in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from chronicle.games.polaris.export import knight_json
from chronicle.games.polaris.mentions import find_mentions
from chronicle.games.polaris.panels.aid import aid
from chronicle.games.polaris.panels.loose_ends import loose_ends
from chronicle.games.polaris.panels.portrait import exhibits
from chronicle.games.polaris.panels.sheet import sheets_of
from chronicle.games.polaris.prose.knights import find_knights
from chronicle.games.polaris.replay.session import replay
from chronicle.games.polaris.replay.state import State, is_impatient
from chronicle.log.lists import Known
from chronicle.log.problems import Problem
from chronicle.myth.reading.implied import Implied
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import AtStar, Effect, Sheet
from chronicle.myth.rules.game import Mention, Rules


class Polaris(Rules[State]):
    def find(self, logs: Sequence[Log]) -> Iterable[Implied | Problem]:
        return find_knights(logs)

    def mentions(self, log: Log, known: Known) -> Iterable[Mention]:
        return find_mentions(log, known)

    def start(self) -> State:
        return State()

    def replay(self, state: State, log: Log, cast: Cast) -> tuple[State, Iterable[Effect]]:
        return replay(state, log, cast)

    def conclude(self, state: State, cast: Cast) -> Iterator[Effect]:
        """Gives the sheets, panels, loose ends and aid.

        A knight may also have died in a later session of another game.
        """
        knights = {
            name: replace(knight, end="dead") if name in cast.deaths else knight
            for name, knight in state.knights.items()
        }
        story = replace(state, knights=knights)
        for name, knight in knights.items():
            status = knight.status if knight.end or story.has_numbers(knight) else ""
            yield Sheet(name, "knight", knight_json(knight), status)
            yield AtStar(knight.made, name, cast.title(name))
            yield from (AtStar(at, name, star, stated=True) for star, at in knight.stars)
        sheets = sheets_of(story, cast)
        yield from exhibits(story, sheets, cast)
        yield from loose_ends(story)
        yield aid(sheets, impatient=any(is_impatient(header) for _, header in story.sessions[-1:]))


RULES = Polaris()
