"""A fight as a table of its rounds, in the order of initiative."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from chronicle.games.star_god.model.tags import turns
from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.panels.charts import HitPointChart, chart_of
from chronicle.messages import _


class FighterRound(NamedTuple):
    """What one fighter did in one round, and how they stood at its end."""

    who: str
    deeds: list[str]
    hp: int | None


class Round(NamedTuple):
    number: int | None
    turns: list[FighterRound]


class Fight(NamedTuple):
    order: dict[str, int | None]  # with the initiative of each
    rounds: list[Round]
    chart: HitPointChart | None


def fight_of(scene: PlayedScene) -> Fight:
    """Lays a fight out by its rounds."""
    order, state = _order(scene), scene.state
    places = {name: place for place, name in enumerate(order)}

    def by_initiative(names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda name: places.get(name, len(places)))

    deeds: dict[int | None, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for deed in state.deeds:
        deeds[deed.round][deed.who or _("Someone")].append(deed.brief)
    at_the_end = {(change.round, change.who): change.after for change in state.hp_changes}
    hp = {change.who: change.before for change in reversed(state.hp_changes)}
    rounds = []
    for number, done in deeds.items():
        hp |= {name: at_the_end.get((number, name), hp.get(name, scene.context[name].hp)) for name in done}
        rounds.append(Round(number, [FighterRound(name, done[name], hp[name]) for name in by_initiative(done)]))
    return Fight(order, rounds, chart_of(state, [scene.context[name] for name in by_initiative(hp)]))


def _order(scene: PlayedScene) -> dict[str, int | None]:
    """Sorts the fighters by initiative. Those who tie, or have no number, keep their written order."""
    context = scene.context
    found = (turn for line in scene.fields["initiative"] for turn in turns(context.log, line, context.known))
    scores = {context.name(name): score for name, score in found}
    return dict(sorted(scores.items(), key=lambda pair: (pair[1] is None, -(pair[1] or 0))))
