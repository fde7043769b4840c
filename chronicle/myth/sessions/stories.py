"""Finds the files that tell of an evening's play, though neither their names nor their headers say so."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from chronicle.log.spelling import key
from chronicle.myth.reading.words import plain_key, word_set
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import signs
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.series import Group

A_STORY = 3  # the weight at which a file is a session, where no other is
SURELY_A_STORY = 6  # and where a few others are
FEWEST_WORDS = 30  # less is a remark, unless it plays one of the games
SEVERAL = 3  # different words of one sort

_OF_THE_TABLE = word_set(
    """played, plays, playing, player, players, session, gm, dm, rolled, roll, rolls, dice, die, scene, scenes, tonight,
    table, snacks, pizza, npc, xp, game, drew, round, turn""",
    "gespielt, spielt, spieler, spielleiter, sl, würfel, würfelte, szene, runde",
    "joué, joue, joueurs, mj, dés, scène, partie",
    "jugamos, juega, jugadores, dados, escena, partida, tirada",
    "giocato, gioca, giocatori, dadi, scena, partita, tiro",
)
_WE = word_set("we, us, i", "wir, uns, ich", "nous, je", "nos, nosotros, fuimos", "noi, abbiamo, siamo")
_OF_TELLING = word_set(
    """then, next, later, meanwhile, finally, afterwards, eventually, suddenly, morning, said, says, told, tells, asked,
    asks, went, goes, came, found, finds, met, took, arrived""",
    "dann, danach, später, schließlich, plötzlich, morgen, sagte, fragte, ging, gingen, kam, kamen, fanden, trafen",
    "puis, ensuite, alors, enfin, soudain, matin, lendemain, dit, demande, demandé, trouvé, rencontré, arrivés",
    "luego, entonces, después, finalmente, mañana, dijo, preguntó, llegamos, encontramos",
    "poi, allora, dopo, infine, mattina, disse, detto, chiese, chiesto, trovato, incontrato, arrivati",
)
_IS = word_set("is, was, are, were", "ist, war, sind", "est, était, sont", "es, era, son", "è, sono")


class Telling(NamedTuple):
    """A file, with what its cues need."""

    file: File
    words: list[str]
    plays_a_game: bool
    is_linked: bool

    def has_several(self, table: frozenset[str]) -> bool:
        return len(table.intersection(self.words)) >= SEVERAL


def _describes_its_title(telling: Telling) -> bool:
    """Whether it opens as a note does: `Eelgate is a town`."""
    name = key(telling.file.stem).split()
    opening = telling.words[:FEWEST_WORDS]
    return any(word in _IS and name and opening[at - 1] == name[-1] for at, word in enumerate(opening) if at)


_CUES: tuple[tuple[int, Callable[[Telling], bool]], ...] = (
    (4, lambda it: it.plays_a_game),
    (2, lambda it: it.has_several(_OF_THE_TABLE)),
    (2, lambda it: it.has_several(_OF_TELLING)),
    (1, lambda it: sum(word in _WE for word in it.words) >= SEVERAL),
    (1, lambda it: it.file.is_in_a_series or it.file.has_date),
    (-1, lambda it: len(it.words) < FEWEST_WORDS),
    (-2, lambda it: it.is_linked),
    (-3, _describes_its_title),
)


def stories(files: Sequence[File], games: Sequence[Game], least: int) -> Iterator[Group]:
    """Finds the files whose cues weigh `least` or more. In a folder of such files, a weaker one counts too."""
    files = [file for file in files if not (_is_named_as_a_topic(file) or file.top.kinds)]
    links = (span.link for file in files for line in file.top.document.lines for span in line.text.spans if span.link)
    linked = {key(link.target.rpartition("/")[2].removesuffix(".md")) for link in links}
    weights = {file.path: _weight(file, games, key(file.stem) in linked) for file in files}
    sizes = Counter(file.folder for file in files)
    told = Counter(file.folder for file in files if weights[file.path] >= least)
    for file in files:
        is_among_stories = told[file.folder] * 2 >= sizes[file.folder]
        if weights[file.path] >= least - is_among_stories:
            yield Group([file], "it tells of play, and few other files do")


def _is_named_as_a_topic(file: File) -> bool:
    return file.name.is_topic and tables.UNTITLED.isdisjoint(file.name.words)


def _weight(file: File, games: Sequence[Game], is_linked: bool) -> int:
    plays_a_game = max(signs.weights(file.top, games).values(), default=0) >= signs.ENOUGH
    words = [plain_key(word) for word in signs.spoken_words(file.top).split()]
    telling = Telling(file, words, plays_a_game, is_linked)
    return sum(weight for weight, holds in _CUES if holds(telling))
