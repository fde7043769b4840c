"""One language's messages, plurals, numbers and dates. Babel is loaded only for a language other than English."""

import gettext
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "catalogues"

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def _english_form(count: int) -> int:
    return 0 if count == 1 else 1


@dataclass(frozen=True)
class Catalogue:
    language: str = "en"
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the forms of each, by its English singular
    plural_form: Callable[[int], int] = _english_form
    in_scripts: Sequence[str] = ()  # the messages that the browser's scripts use

    def translate(self, message: str) -> str:
        """A message that the catalogue lacks stays English."""
        return self.messages[message][0] if message in self.messages else message

    def translate_plural(self, one: str, many: str, count: int) -> str:
        if one in self.messages:
            return self.messages[one][self.plural_form(count)]
        return one if count == 1 else many

    def number(self, count: int) -> str:
        if self.language == "en":
            return f"{count:,}"
        from babel.numbers import format_decimal

        return format_decimal(count, locale=self.language)

    def decimal(self, number: float) -> str:
        """Writes a number that may have a fraction. Each of the other languages has a comma for the point."""
        return str(number) if self.language == "en" else str(number).replace(".", ",")

    def long_date(self, day: date) -> str:
        if self.language == "en":
            return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"
        from babel.dates import format_date

        return format_date(day, "long", locale=self.language)

    def script(self) -> str:
        """The module `catalogue.js`. A plural rule looks only at small counts and at the last two digits."""
        data = {
            "language": self.language.replace("_", "-"),
            "forms": "".join(str(self.plural_form(count)) for count in range(200)),
            "messages": {message: self.messages[message] for message in self.in_scripts},
        }
        return f"export default {json.dumps(data, ensure_ascii=False)};\n"


def languages() -> list[str]:
    """English, and each language that has a catalogue."""
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]


@cache
def catalogue_of(language: str) -> Catalogue:
    """`de-AT` is read as `de` unless it has a catalogue of its own. A language with none is English."""
    known = {name.lower(): name for name in languages()}
    wanted = language.strip().lower().replace("-", "_")
    name = known.get(wanted) or known.get(re.sub("_.*", "", wanted)) or "en"
    return Catalogue() if name == "en" else _read(name)


def _read(language: str) -> Catalogue:
    from babel.messages.pofile import read_po

    with (FOLDER / f"{language}.po").open("rb") as file:
        found = read_po(file, locale=language)
    messages: dict[str, Sequence[str]] = {}
    in_scripts = []
    for message in found:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if english and forms and all(forms) and not message.fuzzy:
            messages[english] = forms
            if any(path.endswith(".js") for path, _ in message.locations):
                in_scripts.append(english)
    return Catalogue(language, messages, gettext.c2py(found.plural_expr), in_scripts)
