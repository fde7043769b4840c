"""The Muse: a card drawn for a prompt."""

from collections.abc import Iterator
from typing import NamedTuple

from chronicle.games.shared.deck import PlayingCard, read_card
from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Annotation, Effect, Inset, Panel


class Prompts(NamedTuple):
    relationship: str
    trait: str
    theme: str


PROMPTS = {
    "2": Prompts(later("Siblings"), later("Stubborn, Calm"), later("Comfort, Community, Indulgence, Reflection")),
    "3": Prompts(
        later("Parent and child"), later("Placid, Vigilant"), later("Revolution, Collection, Judgement, Illusion")
    ),
    "4": Prompts(
        later("Distant family"),
        later("Short-tempered, Smug"),
        later("Perseverance, Protection, Transformation, Surrender"),
    ),
    "5": Prompts(
        later("Leader and subordinate"), later("Brave, Soft-spoken"), later("Triumph, Moderation, Justice, Balance")
    ),
    "6": Prompts(later("Rivals"), later("Optimistic, Weary"), later("Ambition, Perfection, Potential, Regret")),
    "7": Prompts(later("Friends"), later("Foolhardy, Pessimistic"), later("Growth, Extravagance, Isolation, Failure")),
    "8": Prompts(
        later("Compatriots"), later("Eccentric, Charismatic"), later("Novelty, Devotion, Negligence, Destruction")
    ),
    "9": Prompts(
        later("Collaborators"), later("Aloof, Boisterous"), later("Opportunity, Solitude, Humiliation, Doubt")
    ),
    "10": Prompts(later("Master and student"), later("Crafty, Wise"), later("Passion, Power, Sacrifice, Loss")),
    "J": Prompts(later("Lovers"), later("Easygoing, Self-indulgent"), later("Beauty, Secrets, Temptation, Decay")),
    "Q": Prompts(
        later("Debtor and benefactor"),
        later("Wrathful, Inquisitive"),
        later("Intuition, Promises, Desperation, Stagnation"),
    ),
    "K": Prompts(
        later("Taboo friendship"), later("Introspective, Bored"), later("Authority, Tradition, Futility, Defeat")
    ),
    "A": Prompts(later("Bound by fate"), later("Sly, Confident"), later("Rules, Departure, Hypocrisy, Persecution")),
}
_EVERY_PROMPT = {key(each) for prompts in PROMPTS.values() for words in prompts for each in words.split(",")}
_HEADINGS = {
    "": later("Muse"),
    "relationship": later("Muse · relationship"),
    "trait": later("Muse · trait"),
    "theme": later("Muse · theme"),
}


class Muse(NamedTuple):
    line: Line
    asked: str  # a field of `Prompts`, or empty if the log does not say
    card: PlayingCard | None
    result: str  # as the table read it, or as it was looked up
    tone: str = ""  # of a relationship that was looked up
    candidates: tuple[str, ...] = ()

    @property
    def lines(self) -> range:
        return self.line.span

    @property
    def heading(self) -> str:
        return _(_HEADINGS[self.asked])

    @property
    def answer(self) -> str:
        if self.candidates:
            return _("{first} or {last}", first=", ".join(self.candidates[:-1]), last=self.candidates[-1])
        return f"{self.result} ({self.tone})" if self.tone else self.result


def read_muse(line: Line) -> Muse:
    """Reads a `Muse:` line, and looks up the prompt if only the card is given."""
    tags = (key(tag).removesuffix("s") for tag in (*line.tags, *line.tail))
    asked = next((tag for tag in tags if tag in Prompts._fields), "")
    text = line.value.plain
    if [key(tag).removesuffix("s") for tag in line.tail] == [asked]:
        text = text.rpartition("(")[0]
    card, result = read_card(text)
    result = result[1:] if result.startswith("(") and ")" not in result else result
    if result or not (card and asked):
        return Muse(line, asked, card, result)
    prompts = PROMPTS[card.rank.letter]
    if asked == "relationship":
        return Muse(line, asked, card, _(prompts.relationship), _("warm") if card.suit.is_red else _("fraught"))
    return Muse(line, asked, card, "", candidates=tuple(_(getattr(prompts, asked)).split(", ")))


def muse_effects(muse: Muse) -> Iterator[Effect]:
    """Shows a Muse's card and prompt. A known prompt without its card is only an abridged log, and no problem."""
    line = muse.line
    if muse.card:
        yield Inset(line.at.path, muse.lines, Panel("starlight/muse.html", muse))
        if muse.tone or muse.candidates:
            yield Annotation(line, muse.answer)
    elif muse.result and key(muse.result.rstrip(".")) not in _EVERY_PROMPT:
        yield unreadable(line)


def unreadable(line: Line) -> Problem:
    message = (
        f"{quoted(line.value.plain)} is not a playing card. Write its rank and suit, like “5 of Diamonds” or “QS”."
    )
    return Problem(line.at, "card-unreadable", message)
