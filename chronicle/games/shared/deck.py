"""Playing cards: how they are written, and what each asks of the Gazer and the Teller."""

import re
import unicodedata
from typing import NamedTuple

from chronicle.messages import _, later


class Rank(NamedTuple):
    letter: str
    name: str
    stars: range
    draws: str = ""  # for the aid, if it is not that many stars
    tells: str = ""  # likewise, if it is not the constellation


class Suit(NamedTuple):
    letter: str
    name: str
    sign: str
    is_red: bool
    theme: str


ANY_COUNT = range(2, 11)

_NUMBERS = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
TWO = Rank(
    "2",
    later("Two"),
    range(2, 3),
    later("two stars, or one more for a figure that began with two"),
    later("it, or its new form"),
)
JACK = Rank(
    "J",
    later("Jack"),
    ANY_COUNT,
    later("2 to 10 stars in gold, added to a constellation"),
    later("how the new belongs to the old"),
)
QUEEN = Rank(
    "Q",
    later("Queen"),
    ANY_COUNT,
    later("2 to 10 stars, far from another constellation"),
    later("why the two are apart"),
)
KING = Rank(
    "K",
    later("King"),
    ANY_COUNT,
    later("2 to 10 stars in gold, joining two constellations"),
    later("what connects them"),
)
ACE = Rank("A", later("Ace"), ANY_COUNT, later("2 to 10 stars, for a new Icon"), later("their tie to another Icon"))
RANKS = (
    TWO,
    *(Rank(str(n), name, range(n, n + 1)) for n, name in enumerate(_NUMBERS, 3)),
    *(JACK, QUEEN, KING, ACE),
)
SUITS = (
    Suit("H", later("Hearts"), "♥", True, later("love, jealousy, relationships")),
    Suit("D", later("Diamonds"), "♦", True, later("luck, trickery, guile")),
    Suit("S", later("Spades"), "♠", False, later("creation, discovery, invention")),
    Suit("C", later("Clubs"), "♣", False, later("bravery, adventure, war")),
)

_RANK_OF = {typed.lower(): rank for rank in RANKS for typed in (rank.letter, rank.name)} | {"deuce": TWO, "knave": JACK}
_OTHER_SIGNS = {"H": "♡❤", "D": "♢◆🔶💎", "S": "♤", "C": "♧"}
_SUIT_OF = {
    typed.lower(): suit
    for suit in SUITS
    for typed in (suit.letter, suit.name, suit.name[:-1], suit.sign, *_OTHER_SIGNS[suit.letter])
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
_SUIT_NAMES = "|".join(f"{suit.name}?" for suit in SUITS)
_SIGNS = "".join(suit.sign + _OTHER_SIGNS[suit.letter] for suit in SUITS)


class PlayingCard(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        return self.rank.letter + self.suit.letter

    @property
    def name(self) -> str:
        """As a page shows it: `5 of Diamonds`."""
        rank = self.rank.letter if self.rank.letter.isdigit() else _(self.rank.name)
        return _("{rank} of {suit}", rank=rank, suit=_(self.suit.name))


def read_card(text: str) -> tuple[PlayingCard | None, str]:
    """Reads the card that a text starts with, and gives the words after it too."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_UNSEEN).split()).lstrip("([")
    if text and (glyph := unicodedata.name(text[0], "")).startswith("PLAYING CARD "):
        text = glyph.removeprefix("PLAYING CARD ") + " " + text[1:]
    for pattern in _WRITTEN:
        if found := pattern.match(text):
            card = PlayingCard(_RANK_OF[found["rank"].lower()], _SUIT_OF[found["suit"].lower()])
            return card, text[found.end() :].strip(" ,;:.-–—→=>)]")
    return None, text


_IN_PROSE = re.compile(
    rf"(?<![\w'’])(?:(?i:(?:{_RANK})(?: of | \(| )(?:{_SUIT_NAMES})\b\)?)"
    rf"|(?:10|[2-9JQKA]) ?[{_SIGNS}]|[{_SIGNS}] ?(?:10|[2-9JQKA])\b|(?:10|[2-9JQKA])[HDSC]\b|(?:10|[2-9])[hdsc]\b)"
)


class CardAt(NamedTuple):
    """A playing card that a sentence names, with offsets into it."""

    start: int
    stop: int
    card: PlayingCard


def cards_in(sentence: str) -> list[CardAt]:
    """Finds the cards that a sentence names: `the six of spades`, `6♠`, `6S` or `an ace (clubs)`."""
    found = ((match, read_card(match[0].replace("(", ""))[0]) for match in _IN_PROSE.finditer(sentence))
    return [CardAt(*match.span(), card) for match, card in found if card]
