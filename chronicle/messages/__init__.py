"""Chronicle's own words, in the group's language.

A message is written in English, with named arguments in braces, and is looked up in the catalogue of the language that
is being spoken. Warnings and the terminal stay English.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache

from markupsafe import Markup, escape

from chronicle.messages.catalogue import Catalogue, catalogue_of

_spoken: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Gives the messages inside the block in a language such as `de` or `pt-BR`. A new thread starts in English."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def current() -> Catalogue:
    """The catalogue of the language that is being spoken."""
    return catalogue_of(_spoken.get())


def _(message: str, /, **arguments: object) -> str:
    """Translates a message, and fills in its arguments."""
    return current().translate(message).format(**_with_decimals(arguments))


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> str:
    """Translates a message that depends on a count, which is its argument `n`."""
    catalogue = current()
    return catalogue.translate_plural(one, many, count).format(n=catalogue.number(count), **_with_decimals(arguments))


def _with_decimals(arguments: dict[str, object]) -> dict[str, object]:
    return {name: current().decimal(value) if isinstance(value, float) else value for name, value in arguments.items()}


def later(message: str) -> str:
    """Marks a constant as a message, to be given to `_` when it is shown."""
    return message


def word(text: str) -> str:
    """Translates a word that may be ours or the group's own, such as a kind. Braces in it stay as they are."""
    return current().translate(text)


def listed(words: Iterable[object]) -> str:
    """Joins words as in a sentence: A, B and C."""
    *first, last = [str(each) for each in words] or [""]
    if not first:
        return last
    return _("{first} and {last}", first=", ".join(first), last=last)


def long_date(day: date) -> str:
    """Writes a date out, as in 3 May 2026."""
    return current().long_date(day)


def html_message(message: str, /, **arguments: object) -> Markup:
    """As `_`, for HTML: the message and its arguments are escaped, apart from those that are Markup."""
    translated = current().translate(message)
    return _filled(translated, arguments) if arguments else _as_html(translated)


def html_plural(one: str, many: str, count: int, /, **arguments: object) -> Markup:
    """As `ngettext`, for HTML."""
    catalogue = current()
    return _filled(catalogue.translate_plural(one, many, count), arguments | {"n": catalogue.number(count)})


def _filled(message: str, arguments: dict[str, object]) -> Markup:
    """Markup's own `format` gives the same, several times more slowly."""
    escaped = {name: escape(value) for name, value in _with_decimals(arguments).items()}
    return Markup(str.format(_as_html(message), **escaped))


@lru_cache(maxsize=4096)
def _as_html(message: str) -> Markup:
    return escape(message)


TEMPLATE_GLOBALS: dict[str, Callable[..., str]] = {"_": html_message, "ngettext": html_plural, "word": word}
