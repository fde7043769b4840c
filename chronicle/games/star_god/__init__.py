"""The star-god game: a party of chosen, the god that they serve, and a game master."""

from chronicle.games.star_god.vocabulary import VOCABULARY
from chronicle.messages import later
from chronicle.myth.rules.game import Game

GAME = Game(
    id="star-god",
    title=later("The star-god game"),
    credit=later("The star-god game belongs to its authors. Chronicle knows it only from its reference screen."),
    vocabulary=VOCABULARY,
    package=__name__,
    phrases=("star god", "curtain call", "tenet mentioned"),
    terms=("chosen", "tenet", "tenets", "favor", "favour", "frames", "ds"),
)
