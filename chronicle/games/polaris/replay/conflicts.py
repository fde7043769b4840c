"""Plays a scene's conflicts against its knight's sheet: the Themes that are exhausted, the roll, and the outcome."""

from collections.abc import Sequence

from chronicle.games.polaris.conflicts.bargaining import RULES
from chronicle.games.polaris.conflicts.conflict import Conflict, judge
from chronicle.games.polaris.conflicts.dice import read_roll
from chronicle.games.polaris.conflicts.exchanges import Exchange, Move
from chronicle.games.polaris.conflicts.exhausting import Spent, mechanics_in, tags_of, themes_spent
from chronicle.games.polaris.conflicts.roll import ConflictRoll, roll_for
from chronicle.games.polaris.conflicts.utterances import SpokenPassage, Step, Utterance, line_of
from chronicle.games.polaris.model.guides import HEART, MISTAKEN
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import THEMES, Themes
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.games.polaris.replay.events import exhaust, themes_of_event
from chronicle.games.shared.slips import misspelt
from chronicle.messages import _
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Annotation, Aside

_NAME_A_SPEAKER = "Put a speaker before one of the conflict's phrases, such as “Heart:”"
_WORDS_OF_A_ROLL = ("Ice", "Light", "won", "lost")
_NAME_THE_KNIGHT = "Name the knight in the scene's heading"


class Referee:
    """Plays a scene's conflicts.

    It hears each step in its turn, so that an event in the middle of a conflict takes effect where it stands.
    """

    def __init__(self, context: PolarisContext, name: str | None, exchanges: Sequence[Exchange]) -> None:
        self.context, self.name = context, name
        self.conflicts: list[Conflict] = []
        self._moves = {move.utterance: (each, move) for each in exchanges for move in each.moves}
        self._events = {line.position for each in exchanges for line in each.events}
        self._ending_at = {_identity(each.last): each for each in exchanges}
        self._spent: dict[Move, Sequence[Spent]] = {}
        self._tagged: set[SpokenPassage] = set()  # the speeches whose label has already named a Theme
        self._last_theme: str | None = None

    @property
    def knight(self) -> Knight | None:
        return self.context.knights.get(self.name or "")

    @property
    def themes(self) -> Themes:
        return self.knight.themes if self.knight else Themes()

    def hear(self, step: Step) -> None:
        if isinstance(step, Utterance):
            self.context.effects += [Aside(line, words) for line, words in mechanics_in(step, self.themes)]
            if step in self._moves:
                self._move(*self._moves[step])
        elif step.role == "event" and step.key == "roll":
            self.context.effects += read_roll(step).problems(step)
            self.context.effects += misspelt(
                step.at, [*step.tags, step.value.plain], _WORDS_OF_A_ROLL, self.context.known
            )
            if step.position not in self._events and read_roll(step).result == MISTAKEN:
                self._owe_a_check(step)
        elif step.position in self._events and (spent := themes_of_event(self.context, step, self.knight)):
            self._last_theme = spent[-1].theme
        if exchange := self._ending_at.get(_identity(step)):
            roll = self._roll(exchange, exchange.roll) if exchange.roll else None
            conflict, problems = judge(exchange, self.themes, roll, self._spent)
            self.context.effects += problems
            self.conflicts.append(conflict)

    def _move(self, exchange: Exchange, move: Move) -> None:
        if move is exchange.moves[0]:
            self._spent, self._last_theme = {}, None
        if move.phrase is None or not RULES[move.phrase].exhausts:
            return
        utterance, line = move.utterance, move.utterance.line
        spent = themes_spent(utterance, self.themes, first=utterance.passage not in self._tagged)
        self._tagged.add(utterance.passage)
        if not spent:
            self.context.effects += misspelt(line.at, tags_of(utterance), THEMES, self.context.known)
            return
        self._spent[move], self._last_theme = spent, spent[-1].theme
        if not exchange.sides_known:
            self.context.warn(line, "speaker-unknown", f"It is not clear which side exhausts this. {_NAME_A_SPEAKER}.")
        elif self.knight:
            exhaust(self.context, line, self.knight, move.side, spent)
        elif self.context.knights:
            self.context.warn(line, "knight-unknown", f"It is not clear whose Theme this is. {_NAME_THE_KNIGHT}.")

    def _roll(self, exchange: Exchange, line: Line) -> ConflictRoll:
        refuser = exchange.moves[-1].side if exchange.sides_known else None
        roll = roll_for(read_roll(line), self.knight.values if self.knight else None, self._last_theme, refuser)
        or_state_it = f"or state the result: “Roll: {roll.die}, won”."
        if roll.die and not roll.winner and refuser is None:
            message = f"The target depends on which side refused. {_NAME_A_SPEAKER}, {or_state_it}"
            self.context.warn(line, "speaker-unknown", message)
        elif roll.die and not roll.winner:
            message = f"The target depends on a knight's Values. {_NAME_THE_KNIGHT}, {or_state_it}"
            self.context.warn(line, "knight-unknown", message)
        elif roll.by_the_die not in (None, roll.winner):
            would = "win" if roll.by_the_die == HEART else "lose"
            message = f"The target is {roll.target}, so the Heart would {would} on a {roll.die}. "
            self.context.warn(line, "roll-disagrees", message + "Mend the die or the result. It counts as written.")
        if roll.winner:
            self.context.effects.append(Annotation(line, _result_in_words(roll)))
        if roll.winner == MISTAKEN:
            self._owe_a_check(line)
        return roll

    def _owe_a_check(self, step: Step) -> None:
        if self.knight and not self.knight.end:
            self.context.change(self.knight, owes_checks=(*self.knight.owes_checks, line_of(step).at))


def _result_in_words(roll: ConflictRoll) -> str:
    result = _("The Heart wins") if roll.winner == HEART else _("The Mistaken wins")
    if roll.target and roll.die:
        return _("{result}. Target: {sum}", result=result, sum=roll.target.words)
    return result


def _identity(step: Step) -> Utterance | int:
    return step if isinstance(step, Utterance) else step.position
