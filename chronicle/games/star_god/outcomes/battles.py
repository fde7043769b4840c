"""Who wins a battle, and what threat the party faces."""

import re
from collections.abc import Iterator

from chronicle.games.star_god.model.numbers import START, SUM, added_up, has_digits, read_amount, tidy, without_dice
from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.outcomes.verdict import Side, Verdict


def judge_battle(scene: PlayedScene, verdict: Verdict) -> None:
    """Finds the winner among the sides, and the threat that the party faces."""
    verdict.sides = sides = list({side.name: side for side in _sides(scene)}.values())
    enemies, allies = _threat(scene, "enemies"), _threat(scene, "allies")
    verdict.face = None if enemies is None else max(enemies - (allies or 0), 0)
    if len(sides) < 2 or verdict.outcome == "stalemate":
        return
    leaders = [side for side in sides if side.overwhelms]
    if len(leaders) != 1:
        if any(side.total is None for side in sides):
            return
        highest = max(side.total or 0 for side in sides)
        leaders = [side for side in sides if side.total == highest]
    if len(leaders) == 1:
        verdict.winner = leaders[0].name
    else:
        verdict.outcome = verdict.outcome or "stalemate"


def _sides(scene: PlayedScene) -> Iterator[Side]:
    for line in scene.fields["side"]:
        text = without_dice(tidy(line.value.plain))
        numbers = [next(_labelled(text, label), None) for label in ("threat", "roll(?:ed|s)?|die", "strongest")]
        if numbers[0] is None and has_digits(text):
            scene.context.unclear(line, "threat 7, rolled 4")
        if line.tag_texts:
            yield Side(scene.context.name(line.tag_texts[0]), *numbers)
        else:
            scene.context.warn(line, "name-missing", "This side has no name. Begin it like “Side (Bandits):”.")


def _threat(scene: PlayedScene, name: str) -> int | None:
    """Adds up the threat of the enemies or the allies."""
    threats: list[int] = []
    for line in scene.fields[name]:
        text = tidy(scene.context.log.value(line).plain)
        alone = read_amount(text)
        threats += [alone.value] if alone and alone.alone else _labelled(text, "threat")
    return sum(threats) if threats else None


def _labelled(text: str, label: str) -> Iterator[int]:
    """Finds the numbers of `threat 7` or `7 threat`. The threat of the strongest is not the side's."""
    after = re.findall(rf"(?<!strongest )\b(?:{label})(?: threat)?(?: of| an?)? ?[:=]? ?({SUM})", text)
    return map(added_up, after or re.findall(rf"{START}({SUM}) (?:{label})\b", text))
