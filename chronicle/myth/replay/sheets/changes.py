"""Reads a line such as `Stress (Arlyn): +3`, and works out the fact's next value."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from chronicle.log.lists import split_list
from chronicle.log.problems import quoted
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.words import plain_key, word_set
from chronicle.myth.replay.sheets.values import (
    MINUS,
    NUMBER,
    NumberValue,
    as_list,
    items_of,
    read_amount,
    read_number,
    with_item,
    without_item,
)
from chronicle.myth.replay.statements import Fact

GAINS = word_set("gains, gain, gained, gets", "erhält, bekommt", "gagne, obtient", "gana, obtiene", "ottiene")
LOSES = word_set("loses, lose, lost, spends", "verliert", "perd", "pierde", "perde")
BELONGINGS = word_set(
    "inventory, items, gear, equipment, loot, possessions, belongings, carries, carrying, pack, stuff",
    "inventar, ausrüstung, gegenstände",
    "inventaire, équipement, objets",
    "inventario, equipo, objetos",
    "equipaggiamento, oggetti",
)
SIGNS = f"+={MINUS}"
_STEP = re.compile(rf"(?P<sign>[+{MINUS}]) ?[$£€]?(?P<number>{NUMBER})(?P<rest>.*)")
_REASON = re.compile(r"$|[(,;.!:—–-](?!\d)|(?:for|from|to|after|because|when|by|in|on|at|für|pour|por|per) ")


class CannotChangeError(Exception):
    """Says why a change cannot be made, and what to write."""


class NewValue(NamedTuple):
    label: str
    value: Text


def changed(facts: Mapping[str, Fact], label: str, typed: Text, who: str, *, fills: bool) -> NewValue:
    """Gives the fact that a line changes, and its new value. A track that `fills`, like a clock, stops when full."""
    if key(label) not in facts and plain_key(label) in GAINS | LOSES:
        return _gained(facts, "+" if plain_key(label) in GAINS else "-", typed, who, fills=fills)
    fact = facts.get(key(label))
    if typed.plain.startswith("="):
        return NewValue(fact.label if fact else label, _set(fact, typed[1:].strip()))
    if fact is None:
        raise CannotChangeError(
            f"{who} has no {quoted(label)} yet. Give it a first value on a card, or with “{label} ({who}): = …”."
        )
    if typed.plain[0] not in SIGNS:
        return NewValue(fact.label, _restated(fact, typed, who))
    if amount := _amount(fact):
        return NewValue(fact.label, Text.of(_stepped(amount, fact.label, typed.plain, who, fills=fills)))
    step = _STEP.fullmatch(typed.plain)
    if step and _REASON.match(step["rest"].strip()):
        raise CannotChangeError(
            f"{quoted(fact.value.plain)} is not one number. Set it with “{fact.label} ({who}): = …”."
        )
    return NewValue(fact.label, _listed(fact, typed.plain[0], typed, who))


def _gained(facts: Mapping[str, Fact], sign: str, typed: Text, who: str, *, fills: bool) -> NewValue:
    """Finds the fact that `Gains:` or `Loses:` means: a number that it names, or else a list."""
    step = _STEP.fullmatch(sign + typed.plain.lstrip(SIGNS + " "))
    named = key(step["rest"].partition("(")[0]).strip(" .") if step else ""
    for label, fact in facts.items():
        amount = _amount(fact)
        if step and named and amount and named in (label, f"{label}s", key(amount.unit)):
            return NewValue(fact.label, Text.of(_stepped(amount, fact.label, sign + step["number"], who, fills=fills)))
    lists = [fact for fact in facts.values() if plain_key(fact.label) in BELONGINGS]
    if sign == "-":
        lists = [fact for fact in facts.values() if _holds(fact, split_list(typed)[0])] or lists
    if len(lists) != 1:
        label = lists[0].label if lists else "Inventory"
        line = f"{label} ({who}): {sign if lists else '='} …"
        raise CannotChangeError(f"It is not clear which of {who}'s lists this changes. Name it, as in “{line}”.")
    return NewValue(lists[0].label, _listed(lists[0], sign, typed, who))


def _amount(fact: Fact) -> NumberValue | None:
    """Gives a fact's number. `Inventory: 2 torches` is a list of one item."""
    amount = read_amount(fact.value.plain)
    return None if amount and amount.unit and plain_key(fact.label) in BELONGINGS else amount


def _holds(fact: Fact, item: Text) -> bool:
    return without_item(items_of(fact.value), item) is not None


def _set(fact: Fact | None, value: Text) -> Text:
    """Gives a fact's value after it is set. A bare number keeps the length of its track, and its unit."""
    old, new = read_amount(fact.value.plain) if fact else None, read_amount(value.plain)
    if not value:
        raise CannotChangeError("Nothing follows the “=”. Write the new value after it.")
    if old and new and new.most is None and not new.unit:
        return Text.of(old.showing(new.number))
    return value


def _restated(fact: Fact, value: Text, who: str) -> Text:
    """Gives a value that has no sign. For a list, or a bare number, that could mean either more or instead."""
    new = read_amount(value.plain)
    is_list = plain_key(fact.label) in BELONGINGS or len(items_of(fact.value)) > 1
    if new and new.most:
        return value
    if is_list or read_amount(fact.value.plain):
        start = f"{fact.label} ({who}):"
        raise CannotChangeError(f"This may add to the fact or replace it. Write “{start} + …” or “{start} = …”.")
    return value


def _stepped(amount: NumberValue, label: str, typed: str, who: str, *, fills: bool) -> str:
    step = _STEP.fullmatch(typed)
    rest = step["rest"].strip() if step else ""
    for word in filter(None, (amount.unit, label, "ticks", "tick", "segments", "segment")):
        rest = re.sub(rf"(?i)^{re.escape(word)}s?\b ?", "", rest)
    if step is None or not _REASON.match(rest):
        raise CannotChangeError(
            f"{quoted(typed)} is not a number to add. Write the result, as in “{label} ({who}): +3”."
        )
    by = read_number(step["number"])
    number = amount.number + by if step["sign"] == "+" else amount.number - by
    if amount.most is None or 0 <= number <= amount.most:
        return amount.showing(number)
    nearest = Decimal(0 if number < 0 else amount.most)
    if fills:
        return amount.showing(nearest)
    raise CannotChangeError(
        f"This takes {label} from {amount.showing(amount.number)} to {number}, off its track. "
        f"Write where it ends, as in “{label} ({who}): = {nearest}”."
    )


def _listed(fact: Fact, sign: str, typed: Text, who: str) -> Text:
    """Adds and takes out items. A sign holds until the next: `+ Key, Rope, - Cloak`."""
    items = items_of(fact.value)
    for part in split_list(typed):
        sign = part.plain[0] if part.plain[:1] in SIGNS else sign
        item = part[len(part.plain) - len(part.plain.lstrip(SIGNS)) :].strip(" .")
        left = with_item(items, item) if sign == "+" else without_item(items, item)
        if left is None or not item:
            raise CannotChangeError(f"{who}'s {fact.label} has no {quoted(item.plain)}: {quoted(fact.value.plain)}.")
        items = left
    return as_list(items)
