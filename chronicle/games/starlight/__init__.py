"""Told by Starlight: constellations drawn by the turn of a card, and the tales told of them."""

from chronicle.games.starlight.vocabulary import VOCABULARY
from chronicle.messages import later
from chronicle.myth.constellations.icons import ARCHETYPES
from chronicle.myth.rules.game import Game

GAME = Game(
    id="told-by-starlight",
    title="Told by Starlight",
    credit=later("Told by Starlight is a game by Ryan Khan."),
    vocabulary=VOCABULARY,
    package=__name__,
    phrases=("gazer", "first listener", "the teller", "new icon", "an icon"),
    terms=(
        *("icon", "icons", "archetype", "constellation", "constellations", "teller", "muse"),
        *("of spades", "of clubs", "of hearts", "of diamonds"),
    ),
    labels=ARCHETYPES,
)
