"""How long a journey takes, what harm it does, and whether the party arrives."""

import re

from chronicle.games.star_god.model.numbers import has_digits, tidy
from chronicle.games.star_god.model.tables import (
    HARM_A_DAY,
    PURPOSES,
)
from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.outcomes.verdict import Verdict

_DAYS = re.compile(
    r"(?:about |some |an? (?=day|week))?(\d{1,6}(?:\.\d{1,2})?|(?=day|week))(?![\d]|[.,]\d| ?[-/] ?\d) ?(\w*)"
)


def judge_journey(scene: PlayedScene, verdict: Verdict) -> None:
    """Works out the days, the harm and the outcome from the rolls that failed."""
    verdict.start, verdict.goal = _place(scene, "from"), _place(scene, "to")
    missed = {word for roll in scene.decided if not roll.success for word in roll.words}
    verdict.failed = [purpose for purpose in PURPOSES if purpose in missed]
    verdict.harm_a_day = sum(HARM_A_DAY.get(purpose, 0) for purpose in verdict.failed)
    if (days := _days(scene)) is not None:
        verdict.days = _whole(days * (2 if "pace" in missed else 1))
        verdict.harm = _whole(verdict.days * verdict.harm_a_day)
    if scene.decided:
        verdict.outcome = verdict.outcome or ("lost" if "way" in missed else "arrived")


def _place(scene: PlayedScene, field: str) -> str | None:
    line = scene.last(field)
    return line.named[0].entry if line and line.named else None


def _days(scene: PlayedScene) -> float | None:
    line = scene.last("days")
    if line is None:
        return None
    found = _DAYS.match(tidy(line.value.plain))
    if found and not found[2].startswith(("hour", "month", "year", "mile", "d6", "to", "or")):
        return float(found[1] or 1) * (7 if found[2].startswith("week") else 1)
    if has_digits(line.value.plain):
        scene.context.unclear(line, "Days: 3")
    return None


def _whole(number: float) -> float:
    return int(number) if number == int(number) else round(number, 2)
