"""Works out the outcome of a scene, by the rule for its kind."""

import re
from collections.abc import Callable

from chronicle.games.star_god.model.numbers import tidy
from chronicle.games.star_god.model.tables import (
    ANY_OUTCOME,
    DRAMAS,
    OWED,
    ROLLS_IN_A_SCENE,
    SUCCESSES_TO_GET_OUT,
)
from chronicle.games.star_god.outcomes.battles import judge_battle
from chronicle.games.star_god.outcomes.journeys import judge_journey
from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.outcomes.verdict import Verdict
from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Line

_OUTCOME = re.compile(r"(?:an? )?(\w+)(?: favou?r)?(?:$|[.,;:!(—]| [-(—])")
_AT_A_COST = re.compile(r"(?:success,? )?(?:but )?(?:at|with) an? cost\b")


def judge(scene: PlayedScene) -> Verdict:
    """Works out how a scene came out."""
    verdict = Verdict(scene.card.kind, scene.fields["cost"], _stated_outcome(scene))
    if scene.card.kind in DRAMAS:
        _count(scene, verdict)
    if rule := _RULES.get(scene.card.kind):
        rule(scene, verdict)
    return verdict


def _stated_outcome(scene: PlayedScene) -> str | None:
    """Reads `Outcome:`. Words that are none of the game's, such as `lost the horse`, only tell the story."""
    line = scene.last("outcome")
    text = tidy(line.value.plain) if line else ""
    if _AT_A_COST.match(text):
        return "cost"
    found = _OUTCOME.match(text)
    return found[1] if found and found[1] in ANY_OUTCOME else None


def _count(scene: PlayedScene, verdict: Verdict) -> None:
    """Counts a dramatic scene's successes, and looks up its outcome."""
    line = scene.last("successes")
    stated = scene.context.amount(line, "Successes: 2") if line else None
    if stated:
        successes = stated.value
    elif line and key(line.value.plain).rstrip(".!") == "none":
        successes = 0
    elif len(scene.decided) >= ROLLS_IN_A_SCENE:
        successes = sum(bool(roll.success) for roll in scene.decided)
    else:
        return
    verdict.successes = max(min(successes, ROLLS_IN_A_SCENE), 0)
    verdict.outcome = verdict.outcome or DRAMAS[verdict.kind].outcome(verdict.successes)


def _negotiation(scene: PlayedScene, verdict: Verdict) -> None:
    """Works out what is owed. Of several demands, the biggest counts."""
    sized = {_size(line): line for line in scene.context.log.own_lines(scene.card) if line.key == "demand"}
    size = next((size for size in ("big", "small") if size in sized), None)
    verdict.demand = sized.get(size)
    verdict.owed = OWED.get(verdict.outcome or "", {}).get(size)


def _size(demand: Line) -> str | None:
    words = (*demand.tags, *demand.tail, re.split(r"[.,:;(]| [-–—]", demand.value.plain[:20])[0])
    return next((size for word in words if (size := key(word).removesuffix(" cost")) in ("big", "small")), None)


def _favor(scene: PlayedScene, verdict: Verdict) -> None:
    """Works out what is owed: nothing to the helpful, and otherwise a favor of the same size."""
    if verdict.outcome in DRAMAS["favor"].outcomes:
        verdict.owed = "none" if verdict.outcome == "refused" or scene.says("attitude", "helpful") else verdict.outcome


def _heist(scene: PlayedScene, verdict: Verdict) -> None:
    """Judges a burglary for each who rolls, once each has three rolls."""
    results: dict[str, list[bool]] = {roll.who: [] for roll in scene.state.rolls if roll.who}
    for roll in scene.decided:
        if roll.who:
            results[roll.who].append(bool(roll.success))
    if results and all(len(rolled) >= ROLLS_IN_A_SCENE for rolled in results.values()):
        verdict.burglars = {name: min(sum(rolled), ROLLS_IN_A_SCENE) for name, rolled in results.items()}
        verdict.left_behind = [name for name, count in verdict.burglars.items() if count < SUCCESSES_TO_GET_OUT]
        verdict.outcome = verdict.outcome or ("success" if 2 * len(verdict.left_behind) <= len(results) else "failure")


_RULES: dict[str, Callable[[PlayedScene, Verdict], None]] = {
    "negotiation": _negotiation,
    "favor": _favor,
    "heist": _heist,
    "battle": judge_battle,
    "travel": judge_journey,
}
