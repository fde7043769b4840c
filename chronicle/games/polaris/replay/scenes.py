"""Where scenes start and end: at their headings, and at AND SO IT WAS."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from chronicle.games.polaris.conflicts.phrases import FRAME, KeyPhrase, has_phrase
from chronicle.games.polaris.conflicts.titles import is_of_the_table, is_title
from chronicle.games.polaris.conflicts.utterances import Step, Utterance, has_words, line_of
from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Card, Line, Log

KnightsIn = Callable[[Text], list[str]]

_LONGEST_TITLE = 60
_TAGS = re.compile(r"\([^()]{0,200}\)")
_LEADS_ON = re.compile(r"[\W_]{0,12}(?:that\b[\W_]{0,4})?", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])[.!?…;](?:\W|$)")


@dataclass
class Section:
    """A scene, or what lies between two. The lines after a scene's closing words are still about its knight."""

    at: Location
    title: str = ""  # empty between scenes
    card: Card | None = None
    steps: list[Step] = field(default_factory=list)
    title_line: Line | None = None  # a plain or bold line that stands as a heading would
    closed_after: int | None = None  # so many steps

    @property
    def is_scene(self) -> bool:
        return bool(self.card or self.title)

    @property
    def is_headed(self) -> bool:
        return bool(self.card or (self.title_line and self.title))

    @property
    def is_open(self) -> bool:
        return self.is_scene and self.closed_after is None

    @property
    def parts(self) -> tuple[list[Step], list[Step]]:
        """The steps up to its closing words, and those after."""
        cut = len(self.steps) if self.closed_after is None else self.closed_after
        return self.steps[:cut], self.steps[cut:]

    def texts(self) -> Iterator[Text]:
        """Its own words, in order."""
        for step in self.parts[0]:
            if isinstance(step, Line):
                yield from () if step.implied else (step.text,)
            else:
                if not step.start:
                    yield step.passage.lines[0].text[: step.passage.lines[0].starts]
                yield step.passage.text[step.start : step.stop]


def find_sections(log: Log, steps: Sequence[Step], knights_in: KnightsIn) -> list[Section]:
    """Divides a log's steps into scenes, and what lies between them."""
    sections: list[Section] = []
    heading: int | None = None
    for index, step in enumerate(steps):
        line = line_of(step)
        if not sections or line.scene != heading or (not sections[-1].card and _is_a_break(log, step)):
            card = None if line.scene in (None, heading) else log.cards[line.scene or 0]
            sections.append(Section(card.at, card.name.plain, card) if card else Section(line.at))
            heading = line.scene
        if isinstance(step, Line) and is_title(log, step):
            title = "" if is_of_the_table(step.text.plain) else step.text.plain.strip(" .:")
            sections.append(Section(line.at, title, title_line=step))
        elif not sections[-1].is_scene and _opens_a_told_scene(step, knights_in):
            sections.append(Section(line.at))
        section, closes = sections[-1], False
        phrase = step.phrase if isinstance(step, Utterance) else None
        if isinstance(step, Utterance) and phrase is KeyPhrase.SO_IT_WAS:
            following = (steps[later] for later in range(index + 1, len(steps)))
            closes = not _has_words_after(step) or (section.is_open and _is_last(step, following, section, knights_in))
            if not closes and not (section.is_headed and section.is_open):
                sections.append(Section(line.at, title_of(step)))
        elif phrase is KeyPhrase.HOPE and not section.is_open:
            sections.append(Section(line.at))
        sections[-1].steps.append(step)
        if (closes or phrase is KeyPhrase.NONE_REMEMBER) and section.closed_after is None:
            section.closed_after = len(section.steps)
    return [section for section in sections if section.steps]


def title_of(utterance: Utterance) -> str:
    """Makes a title of the first sentence after AND SO IT WAS, or of its start."""
    start = utterance.stop - len(utterance.after)
    words = " ".join(utterance.passage.text.plain[start : min(start + _LONGEST_TITLE * 3, utterance.stop)].split())
    words = _SENTENCE_END.split(_LEADS_ON.sub("", words, count=1), maxsplit=1)[0]
    if len(words) > _LONGEST_TITLE:
        words = words[:_LONGEST_TITLE].rsplit(" ", 1)[0].rstrip(",:") + "…"
    return words[:1].upper() + words[1:] or "Scene"


def _opens_a_told_scene(step: Step, knights_in: KnightsIn) -> bool:
    """Whether a paragraph names a knight and then tells of a bargain, as in a report that has no titles."""
    if not isinstance(step, Utterance) or step.start or step.found or step.speaker:
        return False
    passage = step.passage
    return has_phrase(passage.plain, bargain=True) and bool(knights_in(passage.text[: step.stop]))


def _is_a_break(log: Log, step: Step) -> bool:
    """Whether a step ends a scene that has no heading, as a rule, a heading or a knight's card does."""
    if isinstance(step, Utterance) or step.implied or step.source.shape not in ("heading", "rule"):
        return False
    return step.role != "card" or log.cards[step.card or 0].kind == "knight"


def _has_words_after(utterance: Utterance) -> bool:
    rest_of_line, _, below = _TAGS.sub("", utterance.after).partition("\n")
    return has_words(rest_of_line) or (has_words(below) and rest_of_line.strip(' "”') not in (".", "!"))


def _is_last(utterance: Utterance, following: Iterable[Step], section: Section, knights_in: KnightsIn) -> bool:
    """Whether it sums up an open scene, with no more speech or prose to come in it."""
    for step in following:
        if isinstance(step, Line):
            if step.source.shape in ("heading", "rule") or step.role == "prose":
                break
        elif step.phrase is KeyPhrase.SO_IT_WAS and _has_words_after(step):
            # A row of scenes of one sentence each, or a summing-up and then the next scene.
            if section.is_headed or len(section.steps) < 2:
                return False
            named = knights_in(utterance.passage.text[utterance.start : utterance.stop])
            about = next((found[0] for text in section.texts() if (found := knights_in(text))), None) if named else None
            return not named or about in named
        else:
            return step.phrase in FRAME and not (section.is_headed and _is_first(section))
    return not (section.is_headed and _is_first(section))


def _is_first(section: Section) -> bool:
    return not any(isinstance(step, Utterance) and step.phrase not in FRAME for step in section.steps)
