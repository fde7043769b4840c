"""Playing cards: how they are written, and what each asks of the Gazer and the Teller."""

import re
import unicodedata
from typing import NamedTuple


class Rank(NamedTuple):
    letter: str
    name: str
    stars: range
    draws: str
    tells: str


class Suit(NamedTuple):
    letter: str
    name: str
    sign: str
    is_red: bool
    theme: str


ANY_COUNT = range(2, 11)

_NUMBERS = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
TWO = Rank("2", "Two", range(2, 3), "two stars, or one more for a figure that began with two", "it, or its new form")
JACK = Rank("J", "Jack", ANY_COUNT, "2 to 10 stars in gold, added to a constellation", "how the new belongs to the old")
QUEEN = Rank("Q", "Queen", ANY_COUNT, "2 to 10 stars, far from another constellation", "why the two are apart")
KING = Rank("K", "King", ANY_COUNT, "2 to 10 stars in gold, joining two constellations", "what connects them")
ACE = Rank("A", "Ace", ANY_COUNT, "2 to 10 stars, for a new Icon", "their tie to another Icon")
RANKS = (
    TWO,
    *(Rank(str(n), name, range(n, n + 1), f"{n} stars", "the constellation") for n, name in enumerate(_NUMBERS, 3)),
    *(JACK, QUEEN, KING, ACE),
)
SUITS = (
    Suit("H", "Hearts", "♥", True, "love, jealousy, relationships"),
    Suit("D", "Diamonds", "♦", True, "luck, trickery, guile"),
    Suit("S", "Spades", "♠", False, "creation, discovery, invention"),
    Suit("C", "Clubs", "♣", False, "bravery, adventure, war"),
)

_RANK_OF = {word.lower(): rank for rank in RANKS for word in (rank.letter, rank.name)} | {"deuce": TWO, "knave": JACK}
_OTHER_SIGNS = {"H": "♡❤", "D": "♢◆🔶💎", "S": "♤", "C": "♧"}
_SUIT_OF = {
    word.lower(): suit
    for suit in SUITS
    for word in (suit.letter, suit.name, suit.name[:-1], suit.sign, *_OTHER_SIGNS[suit.letter])
}
_RANK, _SUIT = ("|".join(sorted(words, key=len, reverse=True)) for words in (_RANK_OF, _SUIT_OF))
_WRITTEN = tuple(
    re.compile(rf"(?:the |an? )?{order}(?![^\W_])", re.IGNORECASE | re.ASCII)
    for order in (
        rf"(?P<rank>{_RANK})(?: of |[ ,/-]{{0,3}})(?P<suit>{_SUIT})",
        rf"(?P<suit>{_SUIT})[ ,/-]{{0,3}}(?P<rank>{_RANK})",
    )
)
_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200d"))


class PlayingCard(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        return self.rank.letter + self.suit.letter

    @property
    def name(self) -> str:
        return f"{self.rank.letter if self.rank.letter.isdigit() else self.rank.name} of {self.suit.name}"


def read_card(text: str) -> tuple[PlayingCard | None, str]:
    """The card that a text starts with, and the words after it."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_UNSEEN).split()).lstrip("([")
    if text and (glyph := unicodedata.name(text[0], "")).startswith("PLAYING CARD "):
        text = glyph.removeprefix("PLAYING CARD ") + " " + text[1:]
    for pattern in _WRITTEN:
        if found := pattern.match(text):
            card = PlayingCard(_RANK_OF[found["rank"].lower()], _SUIT_OF[found["suit"].lower()])
            return card, text[found.end() :].strip(" ,;:.-–—→=>)]")
    return None, text
