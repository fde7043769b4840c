"""What the fields of a Knight card do to the sheet."""

from collections.abc import Sequence

from chronicle.games.polaris.model.cosmos import REGION_BY_KEY, ties_changed
from chronicle.games.polaris.model.guides import Guides
from chronicle.games.polaris.model.knight import Knight, Member
from chronicle.games.polaris.model.themes import SPELLINGS
from chronicle.games.polaris.model.values import HIGHEST, LOWEST, Values, read_values
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.games.shared.slips import misspelt
from chronicle.log.spelling import label_key
from chronicle.myth.reading.logs import Card, Line, Log


def states_values(line: Line) -> bool:
    """Whether a line gives Values of the card's own knight. With a tag it is an event, and may be about another."""
    return line.role == "field" and (line.key in HIGHEST or (line.key == "values" and not line.tags))


def knight_card(log: Log, line: Line) -> Card | None:
    """Finds the Knight card that a line stands in."""
    card = None if line.card is None else log.cards[line.card]
    return card if card and card.kind == "knight" and card.entry else None


def guides_on(log: Log, card: Card, guides: Guides) -> Guides:
    """Applies the Heart and the guides that a card names."""
    guides = guides.handed_to(card.player) if card.player else guides
    for line in log.own_lines(card):
        if line.role == "field" and line.key in REGION_BY_KEY and (player := _guide_named(log, line)):
            guides = guides.choosing(REGION_BY_KEY[line.key], player)
    return guides


def open_card(context: PolarisContext, card: Card, knight: Knight) -> None:
    """Starts a Knight card. The first is no restatement, so its Values have nothing to disagree with."""
    guides = guides_on(context.log, card, knight.guides)
    has_sheet = knight.has_sheet or not card.implied or any(line.key != "heart" for line in context.log.own_lines(card))
    context.change(
        knight, guides=guides, has_card=True, has_sheet=has_sheet, checked=knight.checked and knight.has_card
    )


def apply_field(context: PolarisContext, line: Line, knight: Knight, earlier: set[str]) -> None:
    """Applies a field, which replaces what earlier cards said.

    `earlier` are the fields of this card so far: one that is stated twice holds both lists.
    """
    log = context.log
    if line.key == "star" and line.value:
        context.change(knight, stars=(*knight.stars, (line.value.plain.strip(" ."), line.at)))
    elif line.key in SPELLINGS:
        texts = [text for item in log.items(line) if (text := item.strip(" .,;")) and not _is_blank(text.plain)]
        context.change(knight, themes=knight.themes.restated(SPELLINGS[line.key], texts, adds=line.key in earlier))
    elif line.key in REGION_BY_KEY and not _is_only_a_guide(log, line):
        _restate_region(context, line, knight, earlier)
    else:
        return
    earlier.add(line.key)


def state_values(context: PolarisContext, lines: Sequence[Line], knight: Knight) -> None:
    """Sets the Values as they are written. Lines that stand together are one statement."""
    stated: dict[str, int] = {}
    where: dict[str, Line] = {}
    for line in lines:
        value = context.log.value(line).plain
        found = read_values(f"{line.key} {value}" if line.key in HIGHEST else value)
        context.effects += misspelt(line.at, [value], [name.title() for name in HIGHEST], context.known)
        stated |= found
        where |= dict.fromkeys(found, line)
    if not stated:
        return
    before, after = knight.values, knight.values.restated(stated)
    _check_ranges(context, stated, where, after)
    if knight.checked and after != before:
        first = next((where[value] for value in stated if stated[value] != before.of(value)), lines[0])
        message = (
            f"By the Experience so far, {context.title(knight)} has {before}. "
            "Mend these Values, or add the Experience line that is missing. They count as written."
        )
        context.warn(first, "values-disagree", message)
    context.change(knight, values=after, checked=False)
    if after != before:
        context.remember(lines[0].at, knight, "stated", str(after))
        if knight.made.path != context.log.path or lines[0].role == "event":
            context.annotation(lines[-1], knight, ", ".join(before.changes_to(after)))


def _check_ranges(context: PolarisContext, stated: dict[str, int], where: dict[str, Line], after: Values) -> None:
    for value, number in stated.items():
        if not LOWEST[value] <= number <= HIGHEST[value]:
            message = f"{value.title()} runs from {LOWEST[value]} to {HIGHEST[value]}, and is {number} here. Mend it."
            context.warn(where[value], "value-range", message)
    line = where.get("weariness") or where.get("zeal")
    if line and (min(after.zeal, after.weariness) > 0 or after.zeal == after.weariness == 0):
        message = "A knight has either Zeal or Weariness. Set one of them above 0, and the other to 0."
        context.warn(line, "value-range", message)


def _restate_region(context: PolarisContext, line: Line, knight: Knight, earlier: set[str]) -> None:
    """Replaces a region of the Cosmos. One who is listed here is no longer where an earlier card had them."""
    region = REGION_BY_KEY[line.key]
    notes = {member.name: member.note for member in knight.cosmos if member.region == region}
    listed = {
        name: Member(name, region, note or notes.get(name, note), line.at) for name, _, note in line.named if name
    }
    kept = [
        member
        for member in knight.cosmos
        if (member.name not in listed and (member.region != region or line.key in earlier))
        or (member.region != region and label_key(member.region) in earlier)
    ]
    cosmos = (*kept, *listed.values())
    context.effects += ties_changed(knight.name, knight.cosmos, cosmos, line)
    context.change(knight, cosmos=cosmos)


def _guide_named(log: Log, line: Line) -> str | None:
    """Finds the player in `Mistaken (Cleo): Envy` or `Mistaken: Cleo`.

    With no list of players, a name in the tag is taken for one.
    """
    table = log.header.table
    typed = [*line.tags, *([line.named[0].text.plain] if len(line.named) == 1 else []), *line.tail]
    unlisted = (tag for tag in line.tags if not table.players and tag.istitle() and tag.count(" ") < 2)
    return next(filter(None, map(table.find, typed)), None) or next(unlisted, None)


def _is_only_a_guide(log: Log, line: Line) -> bool:
    if len(line.named) == 1:
        return log.header.table.find(line.named[0].text.plain) is not None
    return bool(line.tags) and not line.value and not line.parts


def _is_blank(typed: str) -> bool:
    return typed.casefold().strip("-–—?… ") in ("", "none", "none yet", "n/a", "tbd")
