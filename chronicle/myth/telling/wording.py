"""The words by which prose is read, from one file a language in `words/`."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

LANGUAGES = ("en", "de", "fr", "es", "it")
_SHARED_LETTERS = 2


@cache
def phrases(language: str, table: str, name: str) -> Sequence[str]:
    """Gives one list of a language's file, such as `fear` in `[doubts]`. One that the file lacks is empty."""
    return [" ".join(phrase.split()) for phrase in section(language, table).get(name, "").split(",") if phrase.strip()]


def section(language: str, table: str) -> dict[str, str]:
    """Gives the lists of one table by their names, as they are typed."""
    return dict(_file(language)[table])


@cache
def any_of(language: str, table: str, name: str) -> re.Pattern[str]:
    """Compiles a pattern that finds any phrase of a list as whole words, whatever their capitals."""
    return re.compile(rf"(?<!\w){alternatives(phrases(language, table, name))}", re.IGNORECASE)


def alternatives(listed: Iterable[str]) -> str:
    """Writes phrases as one group of a pattern, the longest first. A `*` stands for any letters."""
    return rf"{_branches(sorted(listed, key=len, reverse=True), _SHARED_LETTERS)}(?:(?<=['’])|(?!\w))"


def _branches(longest_first: Iterable[str], letters: int) -> str:
    """Writes the first letters that phrases share only once, since `re` would try every phrase at every word."""
    rests: dict[str, list[str]] = {}
    whole = []
    for phrase in longest_first:
        if letters and phrase[:1].isalpha():
            rests.setdefault(phrase[0], []).append(phrase[1:])
        else:
            whole.append(re.escape(phrase).replace(r"\*", r"\w*").replace("'", "['’]"))
    shared = [first + _branches(rest, letters - 1) for first, rest in rests.items()]
    return f"(?:{'|'.join([*shared, *whole]) if shared or whole else '(?!)'})"


@lru_cache(maxsize=1024)
def language_of(text: str) -> str:
    """Tells a text's language by its commonest words. English settles a draw."""
    uses = Counter(text.lower().split())
    return max(LANGUAGES, key=lambda code: sum([uses.get(word, 0) for word in phrases(code, "grammar", "common")]))


@cache
def _file(language: str) -> dict[str, Any]:
    return tomllib.loads((files("chronicle.myth.telling") / "words" / f"{language}.toml").read_text("utf-8"))
