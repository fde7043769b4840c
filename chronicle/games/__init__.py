"""The games that Chronicle knows. Each is one folder, and one line here."""

from chronicle.games.celestial.game import CelestialStories
from chronicle.games.polaris.game import Polaris
from chronicle.games.star_god.game import StarGodGame
from chronicle.games.starlight.game import ToldByStarlight
from chronicle.myth.game import AnyGame

GAMES: tuple[AnyGame, ...] = (
    Polaris(),
    ToldByStarlight(),
    CelestialStories(),
    StarGodGame(),
)
