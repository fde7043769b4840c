"""Names the slips that would leave a number wrong in silence: `7 damge`, `covr`, `Kess damage: 5`."""

import re

from chronicle.games.shared.slips import misspelt
from chronicle.games.star_god.model.tables import ANY_OUTCOME, DEGREES, DIFFICULTIES, MANEUVERS, POSITIONS, PURPOSES
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.log.dictionary import label_slip
from chronicle.log.problems import quoted
from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Line

_DIFFICULTIES = tuple(word for name in DIFFICULTIES.values() for word in name.split() if len(word) > 4)
_OF_A_ROLL = (
    *("damage", "base", "Midnight", "Snake", "Eyes", "SnakeEyes", "advantage", "disadvantage", "ranged", "intimidate"),
    *("success", "failure", *DEGREES, *POSITIONS, *PURPOSES, *_DIFFICULTIES),
    *(word for name in MANEUVERS for word in name.split()),
)
_WORDS = {  # that count, by the field or event
    **dict.fromkeys(("roll", "attack", "defend", "curtain call"), _OF_A_ROLL),
    "position": (*POSITIONS, "standing"),
    "ds": _DIFFICULTIES,
    "terrain": ("barren",),
    "attitude": ("helpful",),
    "outcome": tuple(ANY_OUTCOME),
    "side": ("threat", "rolled", "strongest"),
}
_TAGS = {"demand": ("big", "small"), "quest": ("completed",)}  # their text is the group's own
_HIT_POINTS = re.compile(
    r"(?:\b(?:takes?|took|los(?:es?|t)|suffer(?:s|ed)?|heal(?:s|ed)?|(?:re)?gain(?:s|ed)?|recover(?:s|ed)?) "
    r"|(?<=: )|(?<= )[+−-])"
    r"(\d{1,9}) ?(?:[a-z]+ ){0,3}?(?:damage|dmg|hp|hit points?)\b",
    re.IGNORECASE,
)
_OF_A_CARD = {"ds": "Scene", "successes": "Chase", "days": "Travel"}
_HEALS = re.compile(r"heal|gain|recover|\+\d", re.IGNORECASE)
_NEAR = 3  # lines
_CHANGES_A_NUMBER = re.compile(r"\b(damage|heal|revive|attack|defend|position|favou?r|frames|rank)\b")


def name_slips(context: StarGodContext, line: Line) -> bool:
    """Warns of the misspelt words of a field or event, and says whether there were any."""
    words = _WORDS.get(line.key) or _TAGS.get(line.key)
    if words is None:
        return False
    texts = [tag for tag in line.tags if not context.known(tag)]
    if line.key in _WORDS:
        texts.append(line.value.masked())
    problems = list(misspelt(line.at, texts, words, context.known))
    context.effects += problems
    return bool(problems)


def name_unread_line(context: StarGodContext, line: Line) -> None:
    """Warns of a line that was not read as an event, though it seems to change a number of one of the chosen."""
    if line.role != "speech" and (example := _meant_label(context, line)):
        message = f"{quoted(line.label)} means nothing here, so nothing changes. Begin it like “{example}”."
        context.warn(line, "unknown-label", message)
    elif line.role == "prose" and (kind := _OF_A_CARD.get(key(line.label))) and re.search(r":\W*\d", line.text.plain):
        message = f"{quoted(line.label)} changes nothing here. It belongs under a heading such as “## {kind}: …”."
        context.warn(line, "unknown-label", message)
    elif (found := _HIT_POINTS.search(line.text.masked(lambda span: span.kind == "code"))) and not _is_recorded(
        context, line, found
    ):
        named = (name for name in context.cast.named_in(line.text) if name in context.chosen)
        if name := next((name for name in named if context[name].hp is not None), None):
            label = "Heal" if _HEALS.search(line.text.plain, 0, found.end()) else "Damage"
            example = f"{label} ({context.title(name)}): {found[1]}"
            message = f"{quoted(found[0])} changes nothing here. If it should, add a line like “{example}”."
            context.warn(line, "number-unclear", message)


def _meant_label(context: StarGodContext, line: Line) -> str:
    """Gives the label that was meant by `Kess damage: 5`, or by an unknown one such as `Wound (Kess): 3`."""
    label = line.source.label
    if label is None:
        return ""
    if event := _CHANGES_A_NUMBER.search(label.key):
        rest = re.sub(r"^(?:to|for) |'s$", "", label.key.replace(event[0], "").strip())
        if (name := context.cast.find(rest)) in context.chosen:
            return f"{event[0].capitalize()} ({context.title(name)}):"
    name = context.cast.find(label.tags[0]) if label.tags else None
    value = line.text.plain[label.end :]
    is_a_slip = label_slip(label.key, list(context.log.lexicon.events)) is not None  # which has its own warning
    if name not in context.chosen or not re.match(r"[+−-]?\d", value) or is_a_slip:
        return ""
    return f"{'Roll' if ' vs' in value else 'Damage'} ({context.title(name)}):"


def _is_recorded(context: StarGodContext, line: Line, found: re.Match[str]) -> bool:
    """Whether an event near a line of the story has its number."""
    near = context.log.lines[max(line.position - _NEAR, 0) : line.position + _NEAR + 1]
    return any(other.role == "event" and found[1] in re.findall(r"\d+", other.text.plain) for other in near)
