"""The games that Chronicle knows. Each is one folder, and one line here."""

from chronicle.games.polaris.game import Polaris
from chronicle.myth.game import AnyGame

GAMES: tuple[AnyGame, ...] = (Polaris(),)
