"""A star god's aspects and tenets."""

import re
from functools import lru_cache

from chronicle.games.star_god.model import tags
from chronicle.games.star_god.model.party import StarGod, TenetTurn
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.log.problems import quoted
from chronicle.log.spelling import key, slips
from chronicle.messages import _
from chronicle.myth.reading.logs import Line

_REPLACES = re.compile(r"[(\[](?:replaces|replacing)\b:?|[,;.–—-] ?replaces:", re.IGNORECASE)
_TAGGED_REPLACES = re.compile(r"\b(?:replaces|replacing)\b:?", re.IGNORECASE)
_QUOTES = " \"“”'‘’"


@lru_cache(maxsize=65536)
def same_words(text: str) -> str:
    """Gives a key that is equal for two tellings of a tenet or quest that differ only in punctuation."""
    return " ".join(re.findall(r"\w+", key(text).replace("'", ""))) or text


def aspects(context: StarGodContext, line: Line) -> None:
    """Sets a god's aspects from its card."""
    if (god := context.gods.get(context.owner(line) or "")) and (stated := _listed(context, line)):
        context.gods[god.name] = god._replace(aspects=stated)


def restate(context: StarGodContext, line: Line) -> None:
    """Replaces a god's tenets with the list on its card."""
    if (god := context.gods.get(context.owner(line) or "")) and (stated := _listed(context, line)):
        held, kept = set(map(same_words, god.tenets)), set(map(same_words, stated))
        context.history += [
            TenetTurn(god.name, line.at, None, old) for old in god.tenets if same_words(old) not in kept
        ]
        context.history += [TenetTurn(god.name, line.at, new) for new in stated if same_words(new) not in held]
        context.gods[god.name] = god._replace(tenets=stated)


def tenet(context: StarGodContext, line: Line) -> None:
    """Adds a tenet, or replaces one."""
    new, old = _new_and_old(line)
    god = _whose(context, line) if new or old else None
    if god is None:
        return
    held = _find(old, god.tenets) if old else None
    if old and god.tenets and held is None:
        found = f"{context.title(god.name)} has no tenet {quoted(old)}, so none is replaced"
        context.warn(line, "tenet-unknown", f"{found}. Copy its words, as in {quoted(god.tenets[0])}.")
    replaced = [new if tenet == held else tenet for tenet in god.tenets]
    tenets = replaced if held else [*god.tenets, new]
    after = _once_each(tenets)
    if after != god.tenets:
        context.gods[god.name] = god._replace(tenets=after)
        context.history.append(TenetTurn(god.name, line.at, new or None, held or old or None))
        context.annotation(line, _change_in_words(context.title(god.name), held, new), change=True)


def _change_in_words(name: str, old: str | None, new: str) -> str:
    if old and new:
        return _("{name} gives up “{old}” and takes up “{new}”", name=name, old=old, new=new)
    if old:
        return _("{name} gives up “{old}”", name=name, old=old)
    return _("{name} takes up “{new}”", name=name, new=new)


def _new_and_old(line: Line) -> tuple[str, str]:
    text, tagged = " ".join(line.value.plain.split()), ", ".join(line.tags)
    if found := _REPLACES.search(text):
        old = text[found.end() :].rstrip(". ")
        if found[0][0] in "([" and old[-1:] in ")]":
            old = old[:-1]
        return text[: found.start()].strip(), old.strip(_QUOTES)
    found = _TAGGED_REPLACES.search(tagged)
    return text, tagged[found.end() :].strip(_QUOTES) if found else ""


def _whose(context: StarGodContext, line: Line) -> StarGod | None:
    """Finds the god that is meant: the one tagged, else the one on whose card it stands, else the only one."""
    for name in map(context.name, tags.subjects(line, context.known)):
        god = context[name].star_god if name in context.chosen else name
        if god in context.cast.names.titles:
            return context.gods.setdefault(god, StarGod(god))
    if god_of_card := context.gods.get(context.owner(line) or ""):
        return god_of_card
    if len(context.gods) == 1:
        return next(iter(context.gods.values()))
    if context.gods:
        example = f"Tenet ({context.title(next(iter(context.gods)))}):"
        context.warn(line, "name-missing", f"There is more than one star god. Say whose tenet, like “{example}”.")
    return None


def _find(typed: str, tenets: tuple[str, ...]) -> str | None:
    """Finds a tenet by its words, a slip of them, or a part that fits just one."""
    wanted, held = same_words(typed), {same_words(tenet): tenet for tenet in tenets}
    if wanted in held:
        return held[wanted]
    fits = [words for words in held if f" {wanted} " in f" {words} "] or list(slips(wanted[:500], list(held)))
    return held[fits[0]] if len(fits) == 1 else None


def _listed(context: StarGodContext, line: Line) -> tuple[str, ...]:
    return _once_each([" ".join(item.plain.split()) for item in context.log.items(line)])


def _once_each(texts: list[str]) -> tuple[str, ...]:
    firsts: dict[str, str] = {}
    for text in filter(None, texts):
        firsts.setdefault(same_words(text), text)
    return tuple(firsts.values())
