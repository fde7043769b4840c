"""A chosen's sheet: their god, hit points, rank, Favor, frames and quest."""

import re
from itertools import zip_longest

from chronicle.games.star_god.model.numbers import NUMBER, START, Amount, minus, read_amount, signed, tidy
from chronicle.games.star_god.model.party import QuestTurn, StarGod, Tally
from chronicle.games.star_god.model.tables import RANK_FOR_FAVOR
from chronicle.games.star_god.model.tags import COMPLETED
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.games.star_god.replay.tenets import same_words
from chronicle.games.star_god.vocabulary import SHEET_NUMBER
from chronicle.log.problems import Location, quoted
from chronicle.log.spelling import key
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Tie, Untie

_PRESENT_OF_MOST = re.compile(rf"(-?{NUMBER}) ?(?:/|of|out of) ?({NUMBER})")
_ANOTHER_NUMBER = re.compile(rf"(?<=[ ,;|·]){SHEET_NUMBER}", re.IGNORECASE | re.ASCII)
_IN_A_REMARK = re.compile(r"\b(?:for|until|till|at|to|of|from|before|after|needs?) $", re.IGNORECASE)  # `until rank 4`
_SIGNED = re.compile(rf"{START}(?:\+ ?|-){NUMBER}")
# `completed`, `completed; Free the valley`, or with a remark that is no new quest: `completed, at last`
_COMPLETED_FIRST = re.compile(rf"(?i:{'|'.join(sorted(COMPLETED))})(?:[.!]*$|(?: \(|, [a-z]).*|(?:[.!:;,]| [-–—]+) )")
_CHOSEN_OF, _TIE_SORT = later("chosen of"), later("chosen")
_TOTALS = {
    "favor": later("{name} has {number} Favor"),
    "frames": later("{name} has {number} frames"),
    "rank": later("{name} has rank {number}"),
}
_NO_QUEST = frozenset({"none", "none yet", "tbd", "n/a", "?", "-", "–", "—"})


def statements_in(context: StarGodContext, line: Line) -> list[Line]:
    """Takes apart a line of a sheet that gives several numbers, such as `Rank: 4, HP: 20`."""
    if line.role != "field" or line.tags or line.key not in ("hp", *_TOTALS):
        return [line]
    fields = context.log.lexicon.fields("chosen")
    plain = line.text.plain
    found = _ANOTHER_NUMBER.finditer(plain, line.starts)
    later_ones = [match for match in found if not _IN_A_REMARK.search(plain, max(match.start() - 8, 0), match.start())]
    statements = [line._replace(text=line.text[: later_ones[0].start()])] if later_ones else [line]
    for match, following in zip_longest(later_ones, later_ones[1:]):
        label = re.split(r"[ :=]+(?=\d)", match[0])[0]
        text = line.text[match.start() : following.start() if following else None]
        statements.append(line._replace(text=text, term=fields[key(label)], starts=len(label) + 1))
    return statements


def serve(context: StarGodContext, line: Line) -> None:
    """Applies a chosen's `Star god:` field."""
    owner, god = context.owner(line), next((named.entry for named in line.named), None)
    if owner and god and god != owner:
        context.gods.setdefault(god, StarGod(god))
        choose(context, line.at, owner, god)


def choose(context: StarGodContext, at: Location, name: str, god: str) -> None:
    """Makes someone the chosen of a god, and of no earlier one."""
    character = context[name]
    if character.star_god not in (None, god):
        context.effects.append(Untie(Tie(at, name, _CHOSEN_OF, character.star_god or "", _TIE_SORT)))
    context.effects.append(Tie(at, name, _CHOSEN_OF, god, _TIE_SORT))
    context.keep(character._replace(star_god=god))


def state_hit_points(context: StarGodContext, line: Line) -> None:
    """Sets hit points. `HP: 20` is 20 of 20, and `HP: 12/20` is 12 of 20."""
    amount = context.amount(line, "HP: 20")
    both = _PRESENT_OF_MOST.match(tidy(line.value.plain))
    if amount is None:
        return
    stated = read_amount(both[2]) if both else amount
    for name in context.affected(line):
        most = stated.value if stated and stated.value > 0 else context[name].most_hp
        fell = line.at if amount.value <= 0 else None
        context.keep(context[name]._replace(hp=amount.value, most_hp=most and max(most, amount.value), fell=fell))


def tally(context: StarGodContext, line: Line) -> None:
    """Applies Favor, frames or rank. A number with a sign changes it, and a number alone sets it."""
    amount = context.amount(line, f"{line.label} (Kess): +1")
    if amount is None:
        return
    on_own_card = line.role == "field" and not line.tags
    if not (amount.signed or amount.alone or on_own_card or line.key == "rank"):
        change = _SIGNED.search(tidy(line.value.plain))
        if change is None or (amount := read_amount(change[0])) is None:
            _sign_missing(context, line)
            return
    for name in context.affected(line):
        why = "" if amount.alone or on_own_card else _reason(line.value.plain)
        _change(context, line, name, line.key, amount, why, quietly=on_own_card)


def end_session(context: StarGodContext, heading: Line) -> None:
    """Gives 1 Favor to each living chosen of a high enough rank."""
    for character in context.living():
        if character.rank is not None and character.rank >= RANK_FOR_FAVOR:
            _change(context, heading, character.name, "favor", Amount(1, True, True), _("at the end of the session"))


def quest(context: StarGodContext, line: Line) -> None:
    """Ends a chosen's quest, begins one, or both."""
    text, completed = _read_quest(line)
    if not (text or completed):
        return
    for name in context.affected(line):
        old = context[name].quest
        is_old = old is not None and same_words(old) == same_words(text)
        if is_old and not completed:
            continue
        new = None if is_old or not text or text.casefold() in _NO_QUEST else text
        context.keep(context[name]._replace(quest=new))
        title = context.title(name)
        if old:
            context.history.append(QuestTurn(name, line.at, old, "completed" if completed else "set aside"))
            if completed:
                context.annotation(line, _("{name} completes a quest: {quest}", name=title, quest=old), change=True)
            else:
                context.annotation(line, _("{name} sets aside a quest: {quest}", name=title, quest=old), change=True)
        if new:
            context.history.append(QuestTurn(name, line.at, new, "begun"))
            if old or line.role == "event":
                context.annotation(line, _("{name} takes up a quest: {quest}", name=title, quest=new), change=True)


def _read_quest(line: Line) -> tuple[str, bool]:
    """Gives the new quest, which may be empty, and whether the old one was completed."""
    text = " ".join(line.value.plain.split())
    if COMPLETED & {tag.casefold() for tag in line.tail}:
        return text[: text.rfind("(")].strip(), True
    if first := _COMPLETED_FIRST.match(text):
        return text[first.end() :], True
    return text, bool(COMPLETED & {tag.casefold() for tag in line.tags})


def _change(
    context: StarGodContext, line: Line, name: str, what: str, amount: Amount, why: str, *, quietly: bool = False
) -> None:
    character = context[name]
    before = {"favor": character.favor, "frames": character.frames, "rank": character.rank}[what]
    if before is None and amount.signed:
        return  # a rank that was never given
    after = (before or 0) + amount.value if amount.signed else amount.value
    if what == "rank":
        context.keep(character._replace(rank=after))
    elif what == "favor":
        context.keep(character._replace(favor=after))
    else:
        context.keep(character._replace(frames=after))
    if after != before:
        context.history.append(Tally(name, line.at, what, before, after, why))
    if not quietly:
        now = _(_TOTALS[what], name=context.title(name), number=minus(after))
        if amount.signed:
            now += f" ({signed(amount.value)})"
        context.annotation(line, now, change=after != before)


def _sign_missing(context: StarGodContext, line: Line) -> None:
    found = f"{quoted(line.value.plain)} has words but no sign, so nothing changes"
    cure = "Put + before a gain or - before a loss, or write the new total alone."
    context.warn(line, "sign-missing", f"{found}. {cure}")


def _reason(typed: str) -> str:
    """Gives the words after the number, as in `-15 for the ferry`."""
    words = re.sub(r"^[\s\d+−–,.=>→-]+", "", typed)
    return words[1:-1] if re.fullmatch(r"\([^()]*\)", words) else words
