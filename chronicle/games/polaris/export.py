"""Polaris in the JSON export."""

from collections.abc import Sequence

from chronicle.games.polaris.conflicts.conflict import Conflict
from chronicle.games.polaris.conflicts.roll import ConflictRoll
from chronicle.games.polaris.model.cosmos import REGIONS
from chronicle.games.polaris.model.guides import ROLES, SIDES
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import THEMES
from chronicle.myth.rules.effects import Json


def knight_json(knight: Knight) -> Json:
    """Gives the `knight` key of an entry."""
    guides = knight.guides.by_role()
    return {
        **knight.values._asdict(),
        "standing": knight.standing,
        "guides": {_key(role): guides.get(role) for role in ROLES},
        "themes": {_key(theme): [aspect.name for aspect in knight.themes.of(theme)] for theme in THEMES},
        "exhausted": {
            _key(side): [_key(theme) for theme in THEMES if (side, theme) in knight.exhausted] for side in SIDES
        },
        "cosmos": {
            _key(region): [member.name for member in knight.cosmos if member.region == region] for region in REGIONS
        },
    }


def scene_json(knight: str | None, conflicts: Sequence[Conflict]) -> Json:
    """Gives the keys that Polaris adds to a scene."""
    return {"knight": knight, "conflicts": [_conflict(conflict) for conflict in conflicts]}


def _conflict(conflict: Conflict) -> Json:
    return {
        "ending": conflict.ending,
        "stands": [statement.text.plain for statement in conflict.stands],
        "struck": [statement.text.plain for statement in conflict.struck],
        "roll": _roll(conflict.roll) if conflict.roll else None,
    }


def _roll(roll: ConflictRoll) -> Json | None:
    if roll.winner is None:
        return None
    target = roll.target.number if roll.target else None
    return {"value": roll.value, "target": target, "die": roll.die, "winner": _key(roll.winner)}


def _key(name: str) -> str:
    return name.lower().replace(" ", "_")
