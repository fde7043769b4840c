"""Adds up the cues for a name: whether it is one, and what kind of thing it names."""

import math
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.finding.spelling_cues import shapes_of

KINDS = ("person", "place", "faction", "thing")
USES = "uses"  # in a tally of signs, the number of uses that were looked at

FOUND = 3.0  # the score of a name that gets a page
DOUBTFUL = 1.5  # below it, a word is no name and gets no hint either
CLEAR_LEAD = 2.5  # over the next kind, and over having none, for a kind to be given
DOUBTFUL_LEAD = 0.5  # for it to be hinted

_STRONGEST = 2.0  # times its weight, that a cue counts for however often it is seen
_MOST_TOLD = 4  # cues in an explanation


@dataclass(frozen=True)
class NameVerdict:
    """How strongly each cue shows for a name, and what that adds up to."""

    cues: Mapping[str, float]

    def score(self, question: str) -> float:
        """Adds up the cues for `name`, or for one of the kinds."""
        column = _column(question)
        return sum([column[cue] * strength for cue, strength in self.cues.items()])

    @cached_property
    def is_name(self) -> bool:
        return self.score("name") >= FOUND

    @cached_property
    def may_be_a_name(self) -> bool:
        return self.score("name") >= DOUBTFUL

    @property
    def kind(self) -> str:
        """What it clearly names, or nothing."""
        return self._best[0] if self._best[1] >= CLEAR_LEAD else ""

    @property
    def leaning(self) -> str:
        """What it more likely names than not, or nothing."""
        return self._best[0] if self._best[1] >= DOUBTFUL_LEAD else ""

    def reasons(self, question: str, *, against: bool = False) -> str:
        """Says which cues counted most, and how much: `it is given a title (+2.0), …`."""
        sign = -1 if against else 1
        counted = {cue: _column(question)[cue] * strength for cue, strength in self.cues.items()}
        most = sorted(counted, key=lambda cue: -sign * counted[cue])[:_MOST_TOLD]
        return ", ".join(f"{weights()[cue]['says']} ({counted[cue]:+.1f})" for cue in most if sign * counted[cue] > 0)

    @cached_property
    def _best(self) -> tuple[str, float]:
        """The kind with the highest score, and its lead."""
        (most, kind), (second, _), *_ = sorted(((self.score(kind), kind) for kind in KINDS), reverse=True)
        return kind, most - max(second, 0)


def weigh(name: str, signs: Counter[str], usage: Usage) -> NameVerdict:
    """Weighs a spelling, with a tally of the signs that its uses show.

    A sign's count is divided by the root of the number of uses: once in two uses says much, and once in fifty little.
    """
    shapes = list(shapes_of(name, usage))
    root = math.sqrt(signs[USES] or 1)
    cues = {sign: min(count / root, _STRONGEST) for sign, count in signs.items() if count and sign != USES}
    return NameVerdict(cues | dict.fromkeys([*shapes, *_habits(signs, usage, is_plural="plural" in shapes)], 1.0))


def _habits(signs: Counter[str], usage: Usage, *, is_plural: bool) -> Iterator[str]:
    """Names the cues that only all uses together can show."""
    articles = signs["definite"] + signs["indefinite"] + signs["owned"]
    if not signs["inside"]:
        yield "only_opens"
    if 2 * (signs["where"] + signs["near"]) > signs[USES] and signs["where"]:
        yield "mostly_a_where"
    if signs["acts"] and signs["acts"] + signs["subject"] > 1 and not (articles or is_plural):
        yield "acts_bare"
    if 2 * articles >= signs[USES]:
        yield "takes_an_article"
        if usage.language.capitalises_nouns:
            yield "takes_an_article_as_nouns_do"
    elif not signs["where"]:
        yield "stands_bare"


@cache
def weights() -> dict[str, dict[str, Any]]:
    """Reads the table of cues."""
    return tomllib.loads((files("chronicle.myth.finding") / "weights.toml").read_text("utf-8"))


@cache
def _column(question: str) -> dict[str, float]:
    return {cue: row.get(question, 0) for cue, row in weights().items()}
