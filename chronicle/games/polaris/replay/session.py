"""Replays one log: brings its knights in, and plays its scenes in order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from chronicle.games.polaris.conflicts.conflict import Conflict
from chronicle.games.polaris.conflicts.exchanges import ExchangeFinder
from chronicle.games.polaris.conflicts.ladder import ladders
from chronicle.games.polaris.conflicts.titles import is_of_the_table
from chronicle.games.polaris.conflicts.utterances import Utterance, line_of, read_steps
from chronicle.games.polaris.export import scene_json
from chronicle.games.polaris.model.fates import fate_ties
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.prose.sheets import loose_sheets
from chronicle.games.polaris.replay.cards import apply_field, knight_card, open_card, state_values, states_values
from chronicle.games.polaris.replay.conflicts import Referee
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.games.polaris.replay.events import apply_event
from chronicle.games.polaris.replay.new_knights import bring_in_knights
from chronicle.games.polaris.replay.scene_knight import knight_at, knight_of, roles_in
from chronicle.games.polaris.replay.scenes import Section, find_sections
from chronicle.games.polaris.replay.state import Bargain, KnightsScene, State
from chronicle.log.problems import Location, Problem
from chronicle.messages import _
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Effect, Inset, Panel, Phrase, Scene, Untie

_FEWEST_WORDS = 40  # of a session that has been played
_GREAT_DEMONS = re.compile(r"\b(?:(?:frost|ice)[\s-]+maiden|solaris[\s-]+knight)", re.IGNORECASE)


def replay(story: State, log: Log, cast: Cast) -> tuple[State, list[Effect]]:
    """Plays one log, and gives the next state with what came of it."""
    context, steps = PolarisContext(story, log, cast), list(read_steps(log))
    stated = log.header_line("shared fate")
    shared_fate = log.value(stated).strip(" .") if stated else story.shared_fate
    bring_in_knights(context, steps, shared_fate, bool(story.sessions))
    conflicts: list[Conflict] = []
    scenes: dict[Location, tuple[str, str | None, list[Conflict]]] = {}
    sheets = {card.at for card in log.cards if card.implied and card.lines}
    for section in find_sections(log, steps, context.knights_in):
        name = scenes[section.at][1] if section.at in scenes else knight_of(context, section)
        title = section.title or _title_for(context, name, section)
        found = _play(context, section, name, title)
        conflicts += found
        if section.title_line:
            context.effects.append(_as_heading(log, section.title_line))
        if section.is_scene or found:
            is_played = bool(found) or not (is_of_the_table(title) or section.at in sheets)
            scenes.setdefault(section.at, (title or log.header.title, name if is_played else None, []))[2].extend(found)
    context.effects += [Scene(at, title, data=scene_json(name, own)) for at, (title, name, own) in scenes.items()]
    context.effects += ladders(log, conflicts)
    context.effects += list(_loose_sheets(context)) if sheets else ()
    context.effects += _hint_at_speakers(conflicts)
    context.effects += _hint_at_knights(context)
    after = replace(
        story,
        knights=context.knights,
        sessions=(*story.sessions, (log.path, log.header)) if log.is_session else story.sessions,
        shared_fate=shared_fate,
        things=context.things,
        narrator=context.narrator,
        scenes=(*story.scenes, *(KnightsScene(name, at, title) for at, (title, name, _own) in scenes.items() if name)),
        moments=(*story.moments, *context.moments),
        bargains=(*story.bargains, *context.bargains),
    )
    return _with_fate_ties(after, context), context.effects


def _title_for(context: PolarisContext, name: str | None, section: Section) -> str:
    """Makes a title for a bargain that prose reports outside any scene."""
    if name and any(isinstance(step, Utterance) and step.is_told and step.found for step in section.steps):
        return _("{name}'s scene", name=context.cast.title(name))
    return ""


def _loose_sheets(context: PolarisContext) -> Iterator[Inset]:
    """Sets the knights' loose sheets apart as mechanics, as a card's fields are. One that shares its lines stays."""
    log = context.log
    taken = {position for effect in context.effects if isinstance(effect, Inset) for position in effect.lines}
    for sheet in loose_sheets(log):
        if sheet.positions and context.knight_called(sheet.knight.name):
            first = min(sheet.positions)
            start = sheet.line.position if sheet.line.source.opens and not log.lines[first].source.opens else first
            lines = range(start, max(sheet.positions) + 1)
            if taken.isdisjoint(lines) and all(log.lines[position].source.shape == "text" for position in lines):
                taken.update(lines)
                yield Inset(log.path, lines, Panel("polaris/loose_sheet.html", lines), is_story=False)


def _as_heading(log: Log, line: Line) -> Inset:
    return Inset(log.path, line.span, Panel("polaris/title.html", line.text))


def _hint_at_knights(context: PolarisContext) -> Iterator[Problem]:
    """Says how to introduce a knight, to a session that tells a story when there is none."""
    log = context.log
    words = sum(len(line.text.plain.split()) for line in log.lines if line.role in ("prose", "speech"))
    if log.is_session and not context.knights and words >= _FEWEST_WORDS:
        message = "This session plays Polaris, but no knight was found. Say who plays whom: “Ada plays Sir Rigel.”"
        yield Problem(Location(log.path, log.lines[0].at.line), "no-figures", message, "hint")


def _hint_at_speakers(conflicts: Sequence[Conflict]) -> Iterator[Problem]:
    """Says once in a log how a bargain with no speakers would get its sides."""
    for conflict in conflicts:
        moves = conflict.exchange.moves
        is_anonymous = not (conflict.exchange.sides_known or any(move.utterance.speaker for move in moves))
        if len(moves) > 1 and is_anonymous and not conflict.exchange.is_told:
            example = f"Mistaken: {moves[0].phrase.words}…" if moves[0].phrase else "Mistaken:"
            message = (
                "This bargain has no speakers, so its page cannot show who asked for what. "
                f"Put “Heart:” or “Mistaken:” before one of its phrases, like “{example}”."
            )
            yield Problem(conflict.at, "bargain-no-speakers", message, "hint")
            return


def _with_fate_ties(story: State, context: PolarisContext) -> State:
    """Brings the ties between knights who share a Fate up to date."""
    top = Location(context.log.path, 1)
    changed = {card.entry: card.at for card in context.log.cards if card.entry}
    changed |= {moment.knight: moment.at for moment in context.moments if moment.sort in ("gains", "loses")}
    old, new = story.fate_ties, fate_ties(story.knights.values(), changed, top)
    for pair, tie in old.items():
        if pair not in new:
            context.effects.append(Untie(replace(tie, at=max(changed.get(name, top) for name in pair[1:]))))
    context.effects += [tie for pair, tie in new.items() if pair not in old]
    return replace(story, fate_ties={pair: old.get(pair, tie) for pair, tie in new.items()})


def _play(context: PolarisContext, section: Section, name: str | None, title: str) -> list[Conflict]:
    """Plays one section for its knight, and gives its conflicts."""
    context.scene = title
    finder = ExchangeFinder(roles_in(context.knights.get(name or ""), section, context.narrator))
    for part in section.parts:
        finder.read(part)
    referee = Referee(context, name, finder.exchanges)
    owed_meeting = context.knights[name].owes_meeting if name else None
    earlier: set[str] = set()  # the fields of the present card so far
    for _is_field, run in groupby(section.steps, lambda step: line_of(step).role in ("field", "item")):
        steps = list(run)
        values = [step for step in steps if isinstance(step, Line) and states_values(step)]
        for step in steps:
            referee.hear(step)
            if isinstance(step, Utterance):
                if step not in finder.prose:
                    context.effects += _phrases(step)
            else:
                _read(context, step, knight_at(context, section, step, name), earlier, values)
    if name and owed_meeting and any(_GREAT_DEMONS.search(text.plain) for text in section.texts()):
        context.change(context.knights[name], owes_meeting=None)
    context.bargains += [Bargain(name, title, conflict) for conflict in referee.conflicts if conflict.is_known]
    return referee.conflicts


def _read(
    context: PolarisContext, line: Line, knight: Knight | None, earlier: set[str], values: Sequence[Line]
) -> None:
    """Applies an event, or a line of a Knight card."""
    card = knight_card(context.log, line)
    if line.role == "event" or (line.key == "values" and line.tags):
        apply_event(context, line, knight)
    elif card and card.entry:
        knight = context.knights[card.entry]
        if line.role == "card":
            earlier.clear()
            open_card(context, card, knight)
        elif values and line is values[-1]:
            state_values(context, values, knight)
        elif line.role == "field":
            apply_field(context, line, knight, earlier)


def _phrases(utterance: Utterance) -> Iterator[Phrase]:
    """Marks an utterance's key phrase, with the stops that follow it."""
    if found := utterance.found:
        marks = re.match(r"[.!…]{0,3}", utterance.after)
        stop = found.stop + (marks.end() if marks else 0)
        yield from (Phrase(line, words) for line, words in utterance.passage.pieces(found.start, stop))
