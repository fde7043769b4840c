"""Celestial Stories: boards of dots, joined by the roll of a die in the night and told of in the day."""

from chronicle.games.celestial.vocabulary import VOCABULARY
from chronicle.messages import later
from chronicle.myth.rules.game import Game

GAME = Game(
    id="celestial-stories",
    title="Celestial Stories",
    credit=later("Celestial Stories is a game by Grace Kendall (Inkwell Games)."),
    vocabulary=VOCABULARY,
    package=__name__,
    phrases=("night phase", "day phase", "dot to dot", "dot to dots"),
    terms=("constellation", "constellations", "board", "boards", "dots", "timer"),
)
