"""The star-god game, as it plugs in: each line goes to its rule, in the order of the log."""

from collections.abc import Callable, Iterable

from chronicle.games.star_god import scenes
from chronicle.games.star_god.model.party import Party, StarGod
from chronicle.games.star_god.model.tags import names_in_tags
from chronicle.games.star_god.panels.conclusion import conclude
from chronicle.games.star_god.replay import fights, rolls, sheets, slips, tenets, wounds
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.log.lists import Known
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Effect
from chronicle.myth.rules.game import Mention, Rules

_RULES: dict[str, Callable[[StarGodContext, Line], None]] = {
    "aspects": tenets.aspects,
    "tenets": tenets.restate,
    "tenet": tenets.tenet,
    "star god": sheets.serve,
    "hp": wounds.hit_points,
    "rank": sheets.tally,
    "favor": sheets.tally,
    "frames": sheets.tally,
    "quest": sheets.quest,
    "ds": scenes.set_difficulty,
    "roll": rolls.roll,
    "attack": rolls.roll,
    "defend": rolls.roll,
    "curtain call": rolls.roll,
    "round": fights.start_round,
    "action": fights.act,
    "position": fights.take_position,
    "damage": wounds.damage,
    "heal": wounds.heal,
    "revive": wounds.revive,
    "dies": wounds.die,
}


class StarGodGame(Rules[Party]):
    def mentions(self, log: Log, known: Known) -> Iterable[Mention]:
        return names_in_tags(log, known)

    def start(self) -> Party:
        return Party()

    def replay(self, state: Party, log: Log, cast: Cast) -> tuple[Party, Iterable[Effect]]:
        context = StarGodContext(state, log, cast)
        _find_party(context)
        endings: dict[int, list[int]] = {}
        for index, card in enumerate(log.cards):
            if card.is_scene:
                endings.setdefault(card.span[-1], []).append(index)
        for line in log.in_order():
            _play(context, line)
            for index in reversed(endings.get(line.position, ())):
                scenes.close_scene(context, index)
        _serve_the_only_god(context)
        return context.party(), context.effects

    def conclude(self, state: Party, cast: Cast) -> Iterable[Effect]:
        return conclude(state, cast)


def _find_party(context: StarGodContext) -> None:
    """Notes the log's gods and chosen first, so that they are known wherever their cards stand."""
    for card in context.log.cards:
        if card.entry and card.kind == "star god":
            context.gods.setdefault(card.entry, StarGod(card.entry))
        elif card.entry and card.kind == "chosen":
            context.chosen.setdefault(card.entry, card.at)


def _play(context: StarGodContext, line: Line) -> None:
    """Sends a line to its rule."""
    if line.role in ("field", "event"):
        has_slips = slips.name_slips(context, line)
        if has_slips and line.key == "position" and not fights.positions_in(line):
            return  # it would clear the positions that they have
        for statement in sheets.statements_in(context, line):
            if rule := _RULES.get(statement.key):
                rule(context, statement)
    elif line.role == "card" and line.card is not None and line.card == line.scene:
        scenes.open_scene(context, line)
        if context.log.cards[line.card].kind == "end of session":
            sheets.end_session(context, line)
    elif line.role in ("prose", "fact"):
        fights.round_in_words(context, line)
        slips.name_unread_line(context, line)
    elif line.role == "speech":
        slips.name_unread_line(context, line)


def _serve_the_only_god(context: StarGodContext) -> None:
    """Gives the campaign's only god to each chosen whose card names none."""
    if len(context.gods) == 1:
        [god] = context.gods
        for name, at in context.chosen.items():
            if context[name].star_god is None and name != god:
                sheets.choose(context, at, name, god)


RULES = StarGodGame()
