"""Polaris, as Chronicle plugs it in."""

from collections.abc import Iterable

from chronicle.games.polaris.vocabulary import VOCABULARY
from chronicle.myth.cast import Cast
from chronicle.myth.effects import AtStar, Effect
from chronicle.myth.game import Game
from chronicle.myth.logs import Log


class Polaris(Game[frozenset[str]]):
    id = "polaris"
    title = "Polaris"
    credit = "Polaris: Chivalric Tragedy at Utmost North is a game by Ben Lehman."
    vocabulary = VOCABULARY

    def start(self) -> frozenset[str]:
        return frozenset()

    def replay(self, state: frozenset[str], log: Log, cast: Cast) -> tuple[frozenset[str], Iterable[Effect]]:
        made = {card.entry: card.at for card in log.cards if card.kind == "knight" and card.entry}
        return state | set(made), [AtStar(at, name, name) for name, at in made.items() if name not in state]

    def conclude(self, state: frozenset[str], cast: Cast) -> Iterable[Effect]:
        return ()
