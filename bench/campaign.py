"""Writes a made-up campaign of any size: prose, notes, and logs of all four games."""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path

SESSIONS, NOTES = 30, 150  # at scale 1
SYLLABLES = [start + vowel + end for start in "bdfghklmnprstvz" for vowel in "aeiou" for end in ("", "", "l", "n", "r")]


class Teller:
    def __init__(self, scale: int) -> None:
        self.rng = random.Random(7)
        words = list(dict.fromkeys(self._word(1 + (number > 300)) for number in range(8000)))
        self.words, self.weights = words, list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
        names = dict.fromkeys(self._word(4).title() for _ in range(2 * NOTES * scale))
        self.names = list(names)[: NOTES * scale]
        self.fame = list(accumulate(1 / rank for rank in range(1, len(self.names) + 1)))

    def _word(self, syllables: int) -> str:
        return "".join(self.rng.choices(SYLLABLES, k=syllables))

    def name(self) -> str:
        return self.rng.choices(self.names, cum_weights=self.fame)[0]

    def sentence(self) -> str:
        words = self.rng.choices(self.words, cum_weights=self.weights, k=self.rng.randint(7, 21))
        extras = ["", self.name(), f"[[{self.name()}]]", f"*{words[0]}*"]
        words.insert(self.rng.randrange(1, len(words)), self.rng.choices(extras, [4, 4, 2, 1])[0])
        return " ".join(filter(None, [words[0].title(), *words[1:]])) + "."

    def prose(self, paragraphs: int) -> str:
        return "\n\n".join(" ".join(self.sentence() for _ in range(5)) for _ in range(paragraphs))

    def session(self, number: int, *, games: bool) -> str:
        """Writes an evening. With `games`, one of every ten is of each game, and six are prose."""
        of_games = {1: self._polaris, 3: self._starlight, 5: self._celestial, 7: self._star_god} if games else {}
        parts = of_games.get(number % 10, self._plain)(number)
        day = date(2020, 1, 4) + timedelta(weeks=number)
        head = f"# {self._word(3).title()}\nDate: {day}\nPlayers: Ada, Ben, Cleo, Dev"
        one, other = self.rng.sample(self.names, 2)
        return "\n\n".join([head, *parts, f"Relationship: {one} is the rival of {other}\n"])

    def _plain(self, _number: int) -> Iterator[str]:
        yield "Game: Our own"
        for _ in range(6):
            yield f"## {self._word(3).title()}\n\n{self.prose(7)}"

    def _polaris(self, number: int) -> Iterator[str]:
        cosmos = f"Mistaken: {self.name()}\nNew Moon: {self.name()}"
        yield f"Game: Polaris\n\n## Knight: Knight {number}\nHeart: Ada\n{cosmos}"
        for _ in range(6):
            yield f"## Knight {number} at {self._word(2)}\n\n{self.prose(6)}"
            yield f"Ada: {self.sentence()}\nCleo: But only if {self.sentence()}\nAda: It shall not come to pass."
            yield f"Roll: {self.rng.randint(1, 6)}\nExperience: {self.rng.randint(1, 6)}, Ice"

    def _starlight(self, _number: int) -> Iterator[str]:
        yield "Game: Told by Starlight"
        for _ in range(5):
            card = f"Card: {self.rng.randint(3, 10)}H\nGazer: Ada\nIcons: {self.name()}"
            yield f"## Constellation: The {self._word(4).title()}\n{card}\n\n{self.prose(8)}"

    def _celestial(self, _number: int) -> Iterator[str]:
        yield "Game: Celestial Stories\n\nRound: 1"
        for _ in range(4):
            yield f"## Constellation: The {self._word(4).title()}\nPlayer: Ben\n\n{self.prose(10)}"

    def _star_god(self, number: int) -> Iterator[str]:
        yield f"Game: Star god\n\n## Chosen: Chosen {number}\nHP: 90"
        for kind in ("Chase", "Stealth", "Fight") * 2:
            yield f"## {kind}: {self._word(2)}\n\n{self.prose(7)}"
            yield "\n".join(f"Roll (Chosen {number}): {self.rng.randint(5, 14)} vs 9" for _ in range(3))


def write_campaign(folder: Path, scale: int, *, games: bool = True) -> None:
    teller = Teller(scale)
    files = {
        f"sessions/session-{number}.md": teller.session(number, games=games)
        for number in range(1, SESSIONS * scale + 1)
    }
    files |= {f"people/{name}.md": f"---\ntype: person\n---\n{teller.prose(3)}\n" for name in teller.names}
    for path, text in (files | {"index.md": teller.prose(1)}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def add_session(folder: Path) -> Path:
    """Adds the next evening, in prose, and returns its file."""
    number = len(list(folder.glob("sessions/*.md"))) + 1
    teller = Teller(1)
    teller.rng.seed(number)
    path = folder / f"sessions/session-{number}.md"
    path.write_text(teller.session(number, games=False), "utf-8")
    return path
