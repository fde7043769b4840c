"""Quotation marks and dashes as a book sets them. Only what is shown changes: names and search read what was typed."""

import re

from chronicle.messages import current

_QUOTES = {"de": "„“‚‘", "fr": "«»“”", "es": "«»“”", "it": "«»“”"}  # opening and closing, outer and inner
_ENGLISH = "“”‘’"
_OPENERS = "([{-–—/“‘„‚«\"'"
_ELISION = re.compile(r"(?:\d\d(?:s|\b)(?!')|(?:tis|twas|twere|twill|til|em|cause|bout|n)\b)", re.IGNORECASE)
_MARK = re.compile(r"""["']|(?<![-<|])-{2,3}(?![->|])|(?<=[^\d\s] )-(?= \D)""")
_RIGHT_TO_LEFT = re.compile("[\\W\\d_]*+[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Typesetter:
    """Sets the parts of one line in turn, so that a quotation may run across emphasis and links."""

    def __init__(self) -> None:
        self.before = " "  # the last character so far
        self._in_single = False

    def set(self, text: str, after: str = "") -> str:
        """Sets a part. `after` is the character that follows it, if any."""
        whole = f"{self.before}{text}{after or ' '}"
        self.before = whole[-2]
        if not has_marks(text):
            return text
        parts, done = [], 1
        for match in _MARK.finditer(whole, 1):
            if match.end() < len(whole):
                parts += [whole[done : match.start()], self._mark(match)]
                done = match.end()
        return "".join([*parts, whole[done:-1]])

    def _mark(self, match: re.Match[str]) -> str:
        whole, mark = match.string, match[0]
        before, after = whole[match.start() - 1], whole[match.end()]
        if mark[0] == "-":
            return _dash(mark, before, after)
        outer_open, outer_close, inner_open, inner_close = list(_QUOTES.get(current().language[:2], _ENGLISH))
        opens = (before.isspace() or before in _OPENERS) and not after.isspace()
        if before in "-–—\"'" and not (after.isalnum() or after in "\"'"):
            opens = False  # speech that breaks off
        if mark == '"':
            return outer_open if opens else outer_close
        if opens and not _ELISION.match(whole, match.end()):
            self._in_single = True
            return inner_open
        if self._in_single and not after.isalnum():
            self._in_single = False
            return inner_close
        return "’"


def has_marks(text: str) -> bool:
    """Whether a text may have a quotation mark or a dash to set."""
    return "'" in text or '"' in text or "--" in text or " - " in text


def typeset(text: str) -> str:
    """Sets a whole text: `"Wait--it's late"` gives `“Wait—it’s late”`."""
    return Typesetter().set(text)


def runs_right_to_left(text: str) -> bool:
    """Whether the first letter is of a script such as Hebrew or Arabic."""
    return not text.isascii() and _RIGHT_TO_LEFT.match(text) is not None


def _dash(typed: str, before: str, after: str) -> str:
    if typed == "---":
        return "—"
    if before.isspace() and after.isalpha():
        return typed  # such as --strict
    if (before.isspace() and after.isspace()) or (before.isdigit() and after.isdigit()):
        return "–"
    return "—"
