"""Finds who said some words that prose reports, and where those words end: `"But only if he falls," said Ada.`"""

import re
from typing import NamedTuple

from chronicle.games.polaris.model.people import ANY_WORD, WORD

SAYS = (
    r"(?:sa(?:id|ys?)|answer(?:ed|s)?|repl(?:ied|ies)|counter(?:ed|s)?|add(?:ed|s)?|tr(?:ied|ies)|want(?:ed|s)|"
    r"offer(?:ed|s)|respond(?:ed|s)|shout(?:ed|s)|whisper(?:ed|s)|cried|sighed|snapped|declared|call(?:ed|s)|used|uses|"
    r"went(?: with| for)?|goes(?: with)?|(?:came|comes|shot|fired|hit|hits) back(?: with)?|hit \w+ with|"
    r"(?:closed|ended|accepted|finished|settled|answered|countered|replied|responded)(?: it)? with)"
)
_WHO = rf"(?P<who>\b(?:I|[Hh]e|[Ss]he|[Tt]hey|i|me)\b|(?<![\w'’-]){ANY_WORD})"
_ROLE = r"(?:,? \(?as (?:the |her |his |my )?(?:Heart|Mistaken)[,)]?| \([^()]{1,30}\)|, [a-z][^,.]{1,45},)?"
_LEADS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:,? (?:and|so|then) )?{_WHO}{_ROLE}(?: (?:then|just|finally|\w+ly))? {SAYS}(?: \w+ly| an?)?[,:]? \Z",
        rf"(?:^|(?<=[,.;!?] )|(?<=\n)){_WHO}{_ROLE}: \Z",
        rf"(?<=, ){_WHO} \Z",
    )
]
_SAID_AFTER = re.compile(rf",? ?(?:{SAYS} (?P<who>I\b|{WORD})|(?P<first>I|he|she|they|{WORD}) {SAYS}\b)")
_SAID_LAST = re.compile(rf", (?:{SAYS} (?P<who>I\b|{WORD})|(?P<first>I|he|she|they|{WORD}) {SAYS})[.!]?\s*\Z")
_QUOTED = re.compile(r'["“][^"“”]{1,1000}["”]')
_SENTENCE_END = re.compile(r"""(?<!\b[A-Z][a-z])[.!?…]+["”’)]*(?=\s|$)|\n(?=[A-Z])|$""")
_PRONOUNS = ("he", "she", "they")
_LOOK_BACK = 80


class Report(NamedTuple):
    """Offsets into a passage. What lies between `lead` and `start`, and between `stop` and `end`, says who spoke."""

    lead: int
    start: int
    stop: int
    end: int
    teller: str  # as typed; empty if the words do not say


def lead_before(plain: str, start: int) -> tuple[int, str]:
    """Finds where `Ada said` or `Ada:` starts before some words, and who it names."""
    found = (lead.search(plain, max(start - _LOOK_BACK, 0), start) for lead in _LEADS)
    match = next(filter(None, found), None)
    return (match.start(), _teller(match["who"])) if match else (start, "")


def report_at(plain: str, start: int, limit: int) -> Report:
    """Reads the words from `start` to the end of their quotation or sentence, and no further than `limit`."""
    lead, teller = lead_before(plain, start)
    if quoted := _QUOTED.match(plain, start, limit):
        stop = end = quoted.end()
        is_anothers = quoted[0][-2] == "." and lead < start
        if not is_anothers and (said := _SAID_AFTER.match(plain, stop, limit)) and not _leads_on(plain, said, limit):
            end, teller = sentence_end(plain, said.end(), limit), _teller(said["who"] or said["first"])
        return Report(lead, start, stop, end, teller)
    stop = end = sentence_end(plain, start, limit)
    if said := _SAID_LAST.search(plain, start, end):
        stop, teller = said.start(), _teller(said["who"] or said["first"])
    return Report(lead, start, stop, end, teller)


def last_report(plain: str, start: int, stop: int) -> Report | None:
    """Finds a quotation with its speaker that ends a stretch of prose."""
    quotes = list(_QUOTED.finditer(plain, start, stop)) if '"' in plain or "”" in plain else []
    report = report_at(plain, quotes[-1].start(), stop) if quotes else None
    is_last = report is not None and not plain[report.end : stop].strip()
    return report if report and is_last and (report.lead, report.end) != (report.start, report.stop) else None


def last_sentence(plain: str, start: int, stop: int) -> int:
    """Finds where the last sentence of a stretch starts, after any `Ada said`."""
    words = plain[:stop].rstrip()
    ends = (end.end() for end in _SENTENCE_END.finditer(words, start))
    start = max((end for end in ends if end < len(words)), default=start)
    said = re.compile(rf"(?:\b(?:I|i|{WORD}) sa(?:id|ys)(?: that)?,?|^\s?{ANY_WORD}:) ").search(words[start:])
    return start + said.end() if said else start


def sentence_end(plain: str, start: int, limit: int) -> int:
    end = _SENTENCE_END.search(plain, start, limit)
    return end.end() if end else limit


def _leads_on(plain: str, said: re.Match[str], limit: int) -> bool:
    """Whether `Ben said` belongs to the quotation after it, and not to the one before."""
    return plain[said.start() - 2] in ".!?" and plain[said.end() : limit + 2].lstrip(",: ").startswith(('"', "“"))


def _teller(who: str) -> str:
    return "" if who.lower() in _PRONOUNS else who
