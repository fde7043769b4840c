"""Secrets in front matter: flags that hide the file, and properties that are secret themselves."""

import re
from collections.abc import Sequence

from chronicle.log.front_matter import BadFrontMatterError, Property, read_properties
from chronicle.log.raw import SECRET_MARK
from chronicle.log.secrets.comments import uncomment
from chronicle.log.secrets.findings import Findings
from chronicle.log.secrets.marks.cues import DOUBTFUL, SURE, Mark, strongest
from chronicle.log.secrets.marks.flags import is_no, read_flag
from chronicle.log.secrets.marks.lexicon import flag_sort, lines_with_marking_words, read_phrase
from chronicle.log.secrets.marks.lines import line_mark
from chronicle.log.secrets.marks.phrases import judge_name, judge_title

_NOT_FACTS = frozenset({"title", "alias", "aliases", "tag", "tags", "type", "kind", "game", "date", "players"})


def read_front_matter(sources: Sequence[str], extent: range, findings: Findings) -> list[Property]:
    """The properties other than flags, which are noted in `findings`. Secret ones are still among them."""
    if not extent:
        return []
    inside = sources[extent.start + 1 : extent.stop - 1]
    lines, comments, unclosed = uncomment(inside, extent.start + 2)
    findings.secrets += [comment.number for comment in comments]
    if unclosed:
        findings.unclosed_comment(comments[-1].number)
        findings.all_is_comment = True
        if _sounds_hidden(inside):
            findings.file_marks[extent.start + 1] = SURE
        return []
    try:
        properties = read_properties("\n".join(raw.text for raw in lines), [raw.number for raw in lines])
    except BadFrontMatterError as error:
        outcome = "It is ignored"
        if _sounds_hidden(inside):
            outcome = "It may say that the file is private, so the file is held back"
            findings.file_marks[error.number] = SURE
        findings.warn(error.number, "bad-front-matter", f"The front matter {error}. {outcome}.")
        return []
    kept = [found for found in properties if not (found.values and _is_only_a_flag(found, findings))]
    if findings.policy.audience.game_master:
        kept += [Property(c.number, "Secret", "secret", (c.text.strip(),), False) for c in comments if c.text.strip()]
    return kept


def without_secret_values(properties: Sequence[Property], findings: Findings) -> list[Property]:
    """A value that the audience may read stays, and is marked."""
    kept = []
    texts = [" ".join(f"{found.name} {found.data or found.values}".replace("\\n", " ").split()) for found in properties]
    suspects = set(lines_with_marking_words(texts))
    for index, typed in enumerate(properties):
        found = typed
        if index in suspects:
            data = _shown_data(typed.name, typed.data, findings) if typed.data else None
            found = typed._replace(values=tuple(_shown_values(typed, findings)), data=data)
        if found.values:
            kept.append(found)
        elif found.data:
            kept.append(found._replace(listed=True))
    return kept


def _shown_data(name: str, data: object, findings: Findings) -> object:
    """Nested values without the secret ones. None stands for nothing left."""
    marks = [_value_mark(name, " ".join(data.split()) if isinstance(data, str) else "")]
    if isinstance(data, dict):
        for key, value in data.items():
            if isinstance(value, str):
                flag = read_flag(key, [value], in_front_matter=True)
                marks += [flag.mark if flag else None, judge_title(value) if key in ("name", "title") else None]
    mark = strongest(marks)
    if mark and (mark.sure or not findings.public) and not findings.policy.shows(mark.readers):
        return None
    if isinstance(data, list):
        return [shown for item in data if (shown := _shown_data("", item, findings)) is not None]
    if isinstance(data, dict):
        return {key: shown for key, item in data.items() if (shown := _shown_data(key, item, findings)) is not None}
    return data


def _shown_values(found: Property, findings: Findings) -> list[str]:
    shown = []
    for value in found.values:
        mark = _value_mark(found.name, value)
        if mark is None or (findings.public and not mark.sure):
            shown.append(value)
        elif not is_no(value):
            findings.note(found.number, mark)
            if findings.policy.shows(mark.readers):
                shown.append(value if found.key in _NOT_FACTS else f"{SECRET_MARK}{value}{SECRET_MARK}")
    return shown


def _value_mark(name: str, value: str) -> Mark | None:
    return strongest([line_mark(f"{name.replace('_', ' ')}: x"), line_mark(value)])


def _is_only_a_flag(found: Property, findings: Findings) -> bool:
    """Notes what a property says of the whole file. True if readers need not see it."""
    if found.key == "title" and (mark := judge_name(found.values[0], is_folder=False)):
        is_one_word = read_phrase(found.values[0]).meaning == "SECRET"  # it may be only a session's title
        findings.file_marks[found.number] = DOUBTFUL if is_one_word else mark
    flag = read_flag(found.name, found.values, in_front_matter=True)
    if flag is None:
        return False
    findings.flag(found.number, flag, f"{found.name}: {found.values[0]}")
    return flag.sort != "hides" or flag_sort(found.name)[0] not in ("tags", "readers", "audience", "state")


def _sounds_hidden(sources: Sequence[str]) -> bool:
    """For front matter that cannot be read: whether any line of it could be a flag."""
    if re.search("draft|secret|publish|private|password", "\n".join(sources), re.IGNORECASE):
        return True
    for source in sources:
        key, _, value = source.partition(":")
        flag = read_flag(key, [value], in_front_matter=True) if value.strip() else None
        is_listed = key.lstrip().startswith("-") and re.match("GM|KEEPOUT", read_phrase(key).meaning)
        if is_listed or (flag and flag.mark) or flag_sort(key)[0] == "readers":
            return True
    return False
