"""Takes a file's secrets out: raw text in, the audience's text out. Later steps learn only where secrets were."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from chronicle.log.document import stem_of
from chronicle.log.front_matter import Property, front_matter_extent
from chronicle.log.problems import Problem
from chronicle.log.raw import SECRET_MARK, Raw, margin
from chronicle.log.secrets.comment_marks import secrets_marked_by_comments
from chronicle.log.secrets.comments import uncomment
from chronicle.log.secrets.elements import Element, find_elements, without_elements
from chronicle.log.secrets.findings import Findings
from chronicle.log.secrets.footnotes import without_secret_footnotes
from chronicle.log.secrets.marks.cues import DOUBTFUL, Mark, strongest
from chronicle.log.secrets.marks.flags import Flag
from chronicle.log.secrets.marks.lines import is_made_public, undressed
from chronicle.log.secrets.marks.phrases import without_public
from chronicle.log.secrets.policy import Policy, Readers
from chronicle.log.secrets.properties import read_front_matter, without_secret_values
from chronicle.log.secrets.scan import Secret, find_secrets
from chronicle.log.secrets.tables import cells_of, without_columns
from chronicle.log.spelling import slug

HEADER_LINES = 50

_MAY_SAY_PUBLIC = re.compile(r"(?:blic|bliq|ffentlich).{0,40}[:：=]")


class Admitted(NamedTuple):
    properties: list[Property]
    lines: list[Raw]
    mark: Mark | None  # of the whole file
    secrets: list[int]  # the lines on which they start
    addressed: list[tuple[int, Readers]]  # the line and the readers of each secret that is for players
    problems: list[Problem]
    doubted: bool  # it is held back only because its name or folder may be private


def admit(path: str, text: str, policy: Policy, *, public: bool = False, doubtful: bool = False) -> Admitted:
    """The secrets that the audience may read stay, and are marked.

    `public` says that the setting of that name fits the file, and `doubtful` that its name or folder may be private.
    """
    sources = text.replace(SECRET_MARK, "").split("\n")
    extent = front_matter_extent(sources)
    findings = Findings(path, policy, public)
    properties = read_front_matter(sources, extent, findings)
    lines = []
    if policy.audience.game_master or not findings.all_is_comment:
        findings.public |= _header_says_public(sources[extent.stop :], policy)
        lines = _body(sources[extent.stop :], extent.stop + 1, findings, has_properties=bool(properties))
    properties = without_secret_values(properties, findings)
    mark = _file_mark(findings, doubtful=doubtful)
    doubted = doubtful and mark == DOUBTFUL
    return Admitted(properties, lines, mark, sorted(findings.secrets), findings.addressed, findings.problems, doubted)


def _header_says_public(sources: Sequence[str], policy: Policy) -> bool:
    """A line `Public: true` must be known before anything is taken out."""
    if not _MAY_SAY_PUBLIC.search("\n".join(sources[:HEADER_LINES]).lower()):
        return False
    lines = uncomment(sources[:HEADER_LINES], 1).lines
    flags = find_secrets(lines, policy.headings).flags
    return any(flag.sort == "public" for flag in flags.values())


def _file_mark(findings: Findings, *, doubtful: bool) -> Mark | None:
    """A file that is held back whole needs no warning about a part of it."""
    marks = {number: mark for number, mark in findings.file_marks.items() if mark.sure or not findings.public}
    by_name = DOUBTFUL if doubtful and not findings.public else None
    mark = strongest([*marks.values(), by_name])
    findings.addressed += [(number, found.readers) for number, found in marks.items() if found.readers]
    if mark and not mark.readers:
        unneeded = ("maybe-secret", "secret-unclosed")
        findings.problems = [problem for problem in findings.problems if problem.code not in unneeded]
        if not mark.sure and not by_name:
            findings.doubtful_file(min(marks))
    return mark


def _body(sources: Sequence[str], first: int, findings: Findings, *, has_properties: bool) -> list[Raw]:
    """The lines below the front matter."""
    policy, source = findings.policy, "\n".join(sources)
    lines, comments, unclosed = uncomment(sources, first, scenes=not findings.public)
    for comment in comments:
        findings.secrets.append(comment.number)
        if comment.in_scene:
            findings.mark_between_tildes(comment.number)
    if unclosed:
        findings.unclosed_comment(comments[-1].number)
    lines = _without_elements(lines, findings, reveal=False)
    secrets, flags = find_secrets(lines, policy.headings)
    for index, flag in flags.items():
        findings.flag(lines[index].number, flag, undressed(lines[index].text))
    secrets = _not_made_public([*secrets, *secrets_marked_by_comments(lines, comments)], lines, findings)
    findings.file_marks |= {lines[found.at].number: found.mark for found in secrets if found.reach == "file"}
    secrets = [found for found in secrets if found.reach != "file"]
    _note(secrets, lines, findings)
    if title := _secret_title(secrets, lines, findings.path, has_properties=has_properties):
        findings.file_marks[lines[title.at].number] = title.mark
    switches = {lines[index].number for index, flag in flags.items() if _is_only_a_switch(flag)}
    if policy.audience.game_master:
        whole = _whole_text(sources, first, findings)
        secrets, lines = _in_whole_text(secrets, lines, whole), whole
    lines = _without_word_public(lines, findings.lifted)
    lines = _applied(secrets, switches, lines, policy)
    if "[^" not in source:
        return lines
    return without_secret_footnotes(lines, [Raw(number, text) for number, text in enumerate(sources, first)])


def _not_made_public(secrets: Sequence[Secret], lines: Sequence[Raw], findings: Findings) -> list[Secret]:
    """Drops what `(public)` or a public file shows, and notes the lines on which the word did that."""
    kept = []
    for secret in secrets:
        raw = lines[secret.at]
        if is_made_public(_words_of(secret, raw), secret.mark):
            findings.lifted.add(raw.number)
        elif secret.mark.sure or not findings.public:
            kept.append(secret)
    return kept


def _words_of(secret: Secret, raw: Raw) -> str:
    """In a table's head, `(public)` speaks only for its own column."""
    return raw.text[len(margin(raw.text)) :] if secret.column is None else cells_of(raw.text)[secret.column]


def _is_only_a_switch(flag: Flag) -> bool:
    """Whether a header's line says nothing to a reader who is shown the file, unlike `Visible to: Ada`."""
    return flag.mark is None or (flag.mark.sure and not flag.mark.readers)


def _whole_text(sources: Sequence[str], first: int, findings: Findings) -> list[Raw]:
    """The lines with their comments and secret elements left in, and marked."""
    lines = uncomment(sources, first, reveal=True, scenes=not findings.public).lines
    return _without_elements(lines, Findings(findings.path, findings.policy, findings.public), reveal=True)


def _in_whole_text(secrets: Sequence[Secret], lines: Sequence[Raw], whole: Sequence[Raw]) -> list[Secret]:
    """Every edition reads marks from the same lines, so the game master sees marked just what is held back."""
    index_of = {raw.number: index for index, raw in enumerate(whole)}
    moved = []
    for secret in secrets:
        if secret.lines:
            start, last = (index_of[lines[index].number] for index in (secret.lines[0], secret.lines[-1]))
            moved.append(secret._replace(lines=range(start, last + 1)))
    return moved


def _without_word_public(lines: list[Raw], numbers: Collection[int]) -> list[Raw]:
    if not numbers:
        return lines
    return [raw._replace(text=without_public(raw.text)) if raw.number in numbers else raw for raw in lines]


def _without_elements(lines: list[Raw], findings: Findings, *, reveal: bool) -> list[Raw]:
    elements: list[Element] = []
    for element in find_elements(lines):
        if element.mark.sure or not (findings.public or element.says_public):
            if not elements or element.start >= elements[-1].stop:
                findings.note(element.number, replace(element.mark, readers=()))
            if not element.closed:
                findings.unclosed_element(element.number)
            elements.append(element)
        elif element.says_public:
            findings.lifted.add(element.number)
    return without_elements(lines, elements, reveal=reveal) if elements else lines


def _note(secrets: Sequence[Secret], lines: Sequence[Raw], findings: Findings) -> None:
    """A secret inside another is not counted, and gives no warning."""
    covered = 0
    for secret in sorted(secrets, key=lambda secret: (secret.lines.start, -secret.lines.stop, not secret.mark.sure)):
        raw = lines[secret.at]
        if secret.lines.stop > covered:
            if raw.holds == "scene":
                findings.mark_between_tildes(raw.number)
                findings.note(raw.number, replace(secret.mark, sure=True))
            elif secret.reach == "stray flag":
                findings.stray_flag(raw.number, secret.mark)
            else:
                findings.note(raw.number, secret.mark)
        elif secret.mark.readers:
            findings.addressed.append((raw.number, secret.mark.readers))
        if secret.column is None:
            covered = max(covered, secret.lines.stop)


def _secret_title(secrets: Sequence[Secret], lines: Sequence[Raw], path: str, *, has_properties: bool) -> Secret | None:
    """A secret title over the whole file, which would leave only the file's name to be published."""
    first = next((index for index, raw in enumerate(lines) if raw.text.strip()), None)
    for secret in secrets:
        if secret.at == first and secret.lines.stop == len(lines) and lines[secret.at].text.startswith("# "):
            stem = stem_of(path)
            if not has_properties or slug(stem) in slug(lines[secret.at].text):
                return secret
    return None


def _applied(secrets: Sequence[Secret], switches: Collection[int], lines: Sequence[Raw], policy: Policy) -> list[Raw]:
    """A line stays only if the audience may read every secret that it is part of."""
    if not (secrets or switches or policy.audience.game_master):
        return list(lines)
    dropped: dict[int, set[int | None]] = defaultdict(set)
    marked: dict[int, set[int | None]] = defaultdict(set)
    for secret in secrets:
        into = marked if policy.shows(secret.mark.readers) else dropped
        for index in secret.lines:
            into[index].add(secret.column)
    kept: list[Raw] = []
    opener = None  # the place in `kept` of the present fence's first line
    for index, raw in enumerate(lines):
        gone, shown = dropped.get(index, set()), marked.get(index, set())
        is_code = raw.fence == "inside" and not raw.holds  # it stays or goes with its fence's first line
        if raw.fence == "opens":
            opener = None if None in gone else len(kept)
        if (raw.fence and opener is None) or (None in gone and not is_code) or raw.number in switches:
            continue
        if (gone | shown) - {None} and not is_code:
            raw = without_columns(raw, gone, shown)
        kept.append(raw._replace(secret=True) if None in shown else raw)
        if raw.holds and kept[-1].secret and opener is not None and "ad-" not in kept[opener].text:
            kept[opener] = kept[opener]._replace(secret=True)
    return kept
