"""The events of every game: relationships and deaths. Also the ties and deaths that notes and cards state."""

import re
from collections.abc import Iterator

from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key, label_key
from chronicle.messages import _, later
from chronicle.myth.linking.mentions import Statements
from chronicle.myth.linking.relationships import StatedTie
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.relation_words import DEAD, STATUS
from chronicle.myth.replay.relations import CONNECTED, Relation, relations_in
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Annotation, Death, Effect, Tie, Untie
from chronicle.myth.rules.kinds import traits_of

STATED = "stated"
FACT = later("facts")


def common_events(log: Log, cast: Cast, statements: Statements) -> Iterator[Effect]:
    """What a log's lines do whatever the game. A fact that gives a relation makes no second tie as a fact."""
    relations = [relation for relation in relations_in(log, cast) if relation.name != relation.owner]
    related = {(relation.owner, relation.name) for relation in relations}
    for line in log.in_order():
        if line.role not in ("event", "fact"):
            continue
        owner = None if line.card is None else log.cards[line.card].entry
        if line.role == "event" and line.key == "relationship":
            yield from _relationships(line, statements[line.position], owner, cast)
        elif line.role == "event" and line.key == "dies":
            yield from _deaths(line, cast)
        elif line.role == "fact" and owner:
            parts = [part for part in log.with_parts(line) if not part.text.has_spoiler]
            named = (name for part in parts for name in part.names if name != owner and (owner, name) not in related)
            yield from (Tie(line.at, owner, f"{line.label}:", name, FACT) for name in named)
    yield from map(_tie, relations)
    if log.is_session:
        yield from stated_deaths(log)


def stated_deaths(log: Log) -> Iterator[Death]:
    """Gives a death for each card or note that says `status: dead`, `dead: yes` or `alive: no`."""
    for card in log.cards:
        if card.entry and traits_of([card.kind]).mortal:
            facts = (line for line in log.own_lines(card) if line.role == "fact")
            yield from (Death(line.at, card.entry) for line in facts if _says_dead(log, line))


def _says_dead(log: Log, line: Line) -> bool:
    label = label_key(line.label)
    if label not in STATUS and label not in DEAD and label != "alive":
        return False
    value = key(log.value(line).quotable)
    if label in STATUS:
        first_word = re.match(r"\W*(\w+)(?:$|[.,;]| \(| by | in | at | [–—-])", value)
        return first_word is not None and first_word[1] in DEAD
    return value in (("false", "no") if label == "alive" else ("true", "yes"))


def _tie(relation: Relation) -> Tie:
    source, target = relation.name, relation.owner
    if relation.outgoing or relation.type == CONNECTED:
        source, target = target, source
    return Tie(relation.line.at, source, relation.type, target, STATED, relation.type == CONNECTED, relation.note)


def _relationships(line: Line, statements: list[StatedTie], owner: str | None, cast: Cast) -> Iterator[Effect]:
    found = unclear = False
    for statement in statements:
        source = owner if statement.source is None else cast.find(statement.source)
        target = cast.find(statement.target)
        if not statement.type:
            unclear = True
        elif source and target and source != target:
            tie, found = Tie(line.at, source, statement.type, target, STATED, statement.mutual, basis=line.basis), True
            yield Untie(tie) if statement.ends else tie
    if unclear:
        message = "This says more than how two names are tied, so it makes no tie. Write it like “Oru loves Vael”."
        yield Problem(line.at, "relationship-unclear", message)
    elif not found and (line.value or line.parts):
        message = "Two names cannot be found here. Write it like “Oru is the rival of Vael”, or put [[ ]] round each."
        yield Problem(line.at, "relationship-unclear", message)


def _deaths(line: Line, cast: Cast) -> Iterator[Effect]:
    for name, typed, note in line.named:
        if name:
            yield Death(line.at, name, line.basis)
            yield Annotation(line, _("{name} dies", name=cast.title(name)), change=True)
        elif note and not typed:
            message = f"{quoted(note.plain)} leaves in doubt who dies. Write it like “Dies: Kess (killed by Oro)”."
            yield Problem(line.at, "death-unclear", message)
        elif (line.value or line.parts) and cast.table.find(typed.plain):  # a bare tag is left to the game
            message = f"{quoted(typed.plain)} is a player, and does not play just one character. Name the character."
            yield Problem(line.at, "unknown-name", message)
