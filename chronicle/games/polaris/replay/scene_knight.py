"""Which knight a scene is about, and which role each of its speakers has."""

from collections.abc import Iterator
from itertools import pairwise

from chronicle.games.polaris.conflicts.bargaining import RULES
from chronicle.games.polaris.conflicts.exchanges import RoleOf
from chronicle.games.polaris.conflicts.reported import last_sentence
from chronicle.games.polaris.conflicts.utterances import Utterance, line_of
from chronicle.games.polaris.model.guides import HEART, SIDES, role_of
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.people import ANY_NAME, FIRST_PERSON, person
from chronicle.games.polaris.replay.cards import knight_card
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.games.polaris.replay.scenes import Section
from chronicle.log.dictionary import dictionary
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line, Speaker


def knight_of(context: PolarisContext, section: Section) -> str | None:
    """Finds the knight that a section is about."""
    return next((name for name in _clues(context, section) if name in context.knights), None)


def knight_at(context: PolarisContext, section: Section, line: Line, name: str | None) -> Knight | None:
    """Finds the knight that a line is about.

    On a Knight card it is that knight, unless a scene has opened there since.
    """
    card = knight_card(context.log, line)
    on_card = card and (section.card or not section.is_scene)
    return context.knights.get((card.entry if card and on_card else name) or "")


def roles_in(knight: Knight | None, section: Section, narrator: str | None) -> RoleOf:
    """Makes a function that gives a speaker's role.

    It goes by a tag, else by the knight's guides, else by a tag that the speaker has elsewhere in the scene.
    """
    guides = knight.guides.by_role() if knight else {}
    tagged = {key(_who(speaker)): speaker.role for speaker in reversed(list(_speakers(section))) if speaker.role}

    def role(utterance: Utterance) -> str | None:
        if utterance.teller:
            is_writer = utterance.teller.lower() in FIRST_PERSON
            told = role_of((narrator or "") if is_writer else utterance.teller, guides)
            return told if told in SIDES else None
        if speaker := utterance.speaker:
            return speaker.role or role_of(_who(speaker), guides) or tagged.get(key(_who(speaker)))
        return None

    return role


def _clues(context: PolarisContext, section: Section) -> Iterator[str | None]:
    """Yields who the section may be about, the surest first."""
    log = context.log
    if section.card and (field := log.field(section.card, "knight")):
        yield from (named.entry or context.knight_called(named.text.plain) for named in field.named)
    card = knight_card(log, line_of(section.steps[0]))
    card = None if card and card.implied else card
    if card and not section.is_scene:
        yield card.entry
    if not section.is_scene:
        yield from _named_before_a_report(context, section)
    if section.title.isupper() and (opening := ANY_NAME.match(section.title)):
        yield context.knight_called(opening[0])
    named = (name for text in section.texts() for name in context.knights_in(text))
    stranger = _stranger_in_title(context, section)
    if stranger and section.is_headed:
        yield from context.knights_in(next(section.texts()))
        yield from (name for name in named if any(each.name == stranger for each in context.knights[name].cosmos))
        yield from (context.played_by(_who(speaker)) for speaker in _speakers(section) if speaker.role == HEART)
        return
    if section.is_scene or any(isinstance(step, Utterance) and step.phrase in RULES for step in section.steps):
        yield from named  # its heading comes first
    elif len(only := set(named)) == 1:
        yield only.pop()
    yield from (context.played_by(_who(speaker)) for speaker in _speakers(section) if speaker.role == HEART)
    yield card.entry if card else None
    yield None if stranger else _only_knight(context, section)


def _named_before_a_report(context: PolarisContext, section: Section) -> Iterator[str]:
    """Finds the knights in the sentence that a reported bargain answers."""
    for before, step in pairwise(section.steps):
        if isinstance(before, Utterance) and isinstance(step, Utterance) and step.is_told and step.phrase in RULES:
            passage = before.passage
            yield from context.knights_in(
                passage.text[last_sentence(passage.plain, before.start, before.stop) : before.stop]
            )
            return


def _stranger_in_title(context: PolarisContext, section: Section) -> str | None:
    """Finds someone who is no known knight, and whose name opens a scene's title. The scene may be theirs."""
    match = ANY_NAME.match(section.title)
    if match is None or context.knight_called(match[0]) or context.knights_in(Text.of(match[0])):
        return None
    name, who = context.cast.find(match[0]), person(match[0])
    is_somebody = bool(who.titles) or who.is_star or not dictionary("en").is_in_use(who.id)
    return (name or match[0]) if (name or is_somebody) and name not in context.things else None


def _only_knight(context: PolarisContext, section: Section) -> str | None:
    """Finds the only knight in play, among those who have been brought in so far if any has."""
    knights = list(context.knights.values())
    end = line_of(section.steps[-1]).at
    knights = [knight for knight in knights if knight.made.path != end.path or knight.made <= end] or knights
    knights = [knight for knight in knights if not knight.end] or knights
    return knights[0].name if len(knights) == 1 else None


def _speakers(section: Section) -> Iterator[Speaker]:
    return (step.speaker for step in section.steps if isinstance(step, Utterance) and step.speaker)


def _who(speaker: Speaker) -> str:
    """Gives the player of `Ada (Heart):` or `Heart (Ada):`, whether or not the header lists her."""
    is_role = speaker.role is not None and key(speaker.label) == key(speaker.role)
    return speaker.player or (speaker.tags[0] if is_role and speaker.tags else speaker.label)
