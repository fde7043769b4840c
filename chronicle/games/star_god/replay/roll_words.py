"""A roll in words: beside its line, in a fight's table, and in the story."""

from typing import NamedTuple

from chronicle.games.star_god.model.numbers import minus, signed
from chronicle.games.star_god.model.tables import DIFFICULTIES
from chronicle.games.star_god.replay.context import SceneRoll
from chronicle.messages import _, later


class Words(NamedTuple):
    verdict: str  # beside the line
    brief: str  # in a fight's table
    story: str  # a key of SENTENCES


WORDS = {  # by the event, and whether it succeeded
    ("roll", True): Words(later("success"), later("makes a roll"), "succeeded"),
    ("roll", False): Words(later("failure"), later("fails a roll"), "failed"),
    ("roll", None): Words("", later("rolls"), ""),
    ("attack", True): Words(later("hit"), later("hits"), "struck"),
    ("attack", False): Words(later("miss"), later("misses"), "missed"),
    ("attack", None): Words("", later("attacks"), "attacked"),
    ("defend", True): Words(later("defended"), later("defends"), "defended"),
    ("defend", False): Words(later("not defended"), later("fails to defend"), "was struck"),
    ("defend", None): Words("", later("defends"), ""),
    ("curtain call", True): Words(later("success"), later("makes the Curtain Call"), "made the call"),
    ("curtain call", False): Words(later("failure"), later("fails the Curtain Call"), "failed the call"),
    ("curtain call", None): Words("", "Curtain Call", ""),
}
AT_A_TARGET = {  # by whether the attack succeeded
    True: Words("", later("hits {other}"), "struck someone"),
    False: Words("", later("misses {other}"), "missed someone"),
    None: Words("", later("attacks {other}"), "attacked someone"),
}


def in_words(made: SceneRoll) -> str:
    """Shows the sum and its result: `9 + 1 (cover) = 10 against 10 (Challenging): defended`."""
    if made.total is None:
        return ""
    total = minus(made.total)
    if made.modifiers:
        base = minus(made.total - sum(modifier.amount for modifier in made.modifiers))
        terms = (f"{signed(amount)[0]} {abs(amount)} ({reason})" for reason, amount in made.modifiers)
        total = f"{base} {' '.join(terms)} = {total}"
    if made.ds is None:
        return total if made.modifiers else ""
    difficulty = minus(made.ds)
    if made.line.key == "roll" and made.ds in DIFFICULTIES:
        difficulty += f" ({_(DIFFICULTIES[made.ds])})"
    result = _(WORDS[made.line.key, made.success].verdict)
    return _("{total} against {difficulty}: {result}", total=total, difficulty=difficulty, result=result)
