"""Polaris, Ben Lehman's tragedy of the Knights Stellar."""

from chronicle.games.polaris.vocabulary import VOCABULARY
from chronicle.messages import later
from chronicle.myth.rules.game import Game

GAME = Game(
    id="polaris",
    title="Polaris",
    credit=later("Polaris: Chivalric Tragedy at Utmost North is a game by Ben Lehman."),
    vocabulary=VOCABULARY,
    package=__name__,
    phrases=(
        "still heard the song",
        "people were dying at the end of the world",
        "none who remember it",
        "ask far too much",
        "asked far too much",
        "shall not come to pass",
        "that was how it happened",
        "see what comes of it",
        "knights stellar",
        "starlight sword",
        "but only if",
        "solaris knight",
        "mistaken moon",
        "ice light",
    ),
    terms=(
        "mistaken",
        "heart",
        "zeal",
        "weariness",
        "full moon",
        "new moon",
        "moons",
        "and furthermore",
        "and so it was",
        "not meant to be",
        "remnant",
        "cosmos",
        "hope was not yet lost",
        "the mistake",
    ),
)
