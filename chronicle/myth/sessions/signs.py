"""What gives a game away in a write-up with no `Game:` line: its name at the top, and its phrases and terms."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from chronicle.myth.reading.header import Top
from chronicle.myth.reading.words import word_set
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import words as tables

ENOUGH = 5  # the weight at which a file plays a game
NAMED = 9  # "Polaris one-shot", "we tried Told by Starlight"
NAMED_ALONE = 5  # "Sunday's Polaris", "Session 4: Polaris": the story's if another game is being played
NAMED_IN_PASSING = 2  # "we steered by Polaris", which may be the story's
PHRASE = 2
MOST_FOR_TERMS = 3  # everyday words count 1 each, and are never enough by themselves
READ = 20_000  # characters at the start of a file
LONG_NAME = 15  # letters of a name that no story uses by chance
OPENING_WORDS = 60  # the first paragraph, or the first few if they are short

_OF_PLAYING = tables.SESSION | word_set(
    """one, shot, oneshot, game, night, evening, playing, playtest, play, first, our, a, of, campaign, ap, actual,
    report, notes, log, week, wk, part, recap, writeup, second, third, two, three, again, more, at, the, table""",
    "runde, abend, spiel",
    "partie, soirée, de",
    "partida, noche",
    "partita, serata, di",
)
_BEFORE_A_GAME = word_set(
    "play, played, plays, playing, try, tried, trying, ran, run, running, more, our, game, session, lehman",
    "spielen, spielten",
    "joué, jouer",
    "jugamos, jugar",
    "giocato, giocare",
)
_AFTER_A_GAME = tables.SESSION | word_set("game, campaign, group, rpg, chivalric, tonight, story", "gespielt, runde")
_BEFORE_A_PLACE = word_set(
    "to, toward, towards, by, from, in, at, on, under, beneath, past, near, of, for, the, star, ship, called, named",
    "nach, zum, zur, der, die, unter, vers, sous, hacia, bajo, verso, sotto, de, di",
)
_AFTER_A_TITLE = word_set("again, by, with, last, on, at, in, for, story, tale, chat, channel, thread")
_IN_A_TITLE = 2  # words after the name, as in "Polaris debrief"; more make a sentence
_NEAR = 3  # words between a verb of play and the game's name, and the verb itself: "played a bit of Polaris"
_WEIGHED: WeakKeyDictionary[Top, dict[str, int]] = WeakKeyDictionary()  # a file is weighed once while it is unchanged


def weights(top: Top, games: Sequence[Game]) -> dict[str, int]:
    """Weighs how much a file speaks for each game, by the game's id."""
    kept = _WEIGHED.setdefault(top, {})
    for game in games:
        if game.id not in kept:
            kept[game.id] = name_weight(top, game) + sign_weight(top, game)
    return {game.id: kept[game.id] for game in games}


def name_weight(top: Top, game: Game) -> int:
    """Weighs a game's name in a file's name, its title or its first paragraph."""
    name = _words(game.id)
    return max((_naming(piece, name, is_first) for piece, is_first in _opening(top) if name in piece), default=0)


@lru_cache(maxsize=8)
def spoken_words(top: Top) -> str:
    """Gives the start of a file's text in lower case, with one space before and after each word."""
    lines = (line.text.plain for line in top.document.lines if line.shape != "code")
    return _words(" ".join(lines)[:READ])


def sign_weight(top: Top, game: Game, *others: Top) -> int:
    """Weighs a game's phrases and terms in a file, or in a few together."""
    tops = (top, *others)
    in_phrases = sum(any(_has(each, phrase) for each in tops) for phrase in game.phrases) * PHRASE
    return in_phrases + min(sum(any(_has(each, term) for each in tops) for term in game.terms), MOST_FOR_TERMS)


def _has(top: Top, phrase: str) -> bool:
    return _vocabulary(top).issuperset(phrase.split()) and f" {phrase} " in spoken_words(top)


@lru_cache(maxsize=8)
def _vocabulary(top: Top) -> frozenset[str]:
    return frozenset(spoken_words(top).split())


def _naming(piece: str, name: str, is_first: bool) -> int:
    """Tells the game in `Polaris one-shot` or `we tried Polaris` from the star in `The road to Polaris`."""
    before, after = (side.split() for side in piece.split(name, 1))
    is_unmistakable = len(name) >= LONG_NAME
    stands_alone = set(before + after) <= _OF_PLAYING and bool(before or after or is_first)
    is_played = bool(_BEFORE_A_GAME.intersection(before[-_NEAR - 1 :]) or _AFTER_A_GAME.intersection(after[:1]))
    if is_unmistakable or stands_alone or is_played:
        return NAMED
    opens_a_sentence = len(after) > _IN_A_TITLE and after[0] not in _AFTER_A_TITLE
    is_the_storys = before[-1] in _BEFORE_A_PLACE if before else opens_a_sentence
    return NAMED_IN_PASSING if is_the_storys else NAMED_ALONE


@lru_cache(maxsize=8)
def _opening(top: Top) -> list[tuple[str, bool]]:
    """Cuts the top of a file at its punctuation. Each piece says whether it is the first of its line."""
    pieces = []
    for line in _opening_lines(top):
        for place, piece in enumerate(re.split(r"[:;,.!?()\[\]|·–—]| - ", line[:1000])):
            pieces.append((_words(piece), place == 0))
    return pieces


def _opening_lines(top: Top) -> Iterator[str]:
    yield top.document.stem
    if title := top.get("title"):
        yield title.text
    words = 0
    for line in top.document.lines:
        if words >= OPENING_WORDS:
            return
        yield line.text.plain
        words += len(line.text.plain.split())


def _words(text: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+", text.lower()))
    return f" {words} "
