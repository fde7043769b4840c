"""For an editor: which parts of a file's raw text are held back, and the edit that answers a `maybe-secret`."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from chronicle.log.audience import GAME_MASTER
from chronicle.log.front_matter import front_matter_extent
from chronicle.log.problems import Problem
from chronicle.log.raw import SECRET_MARK, Raw
from chronicle.log.secrets.policy import Policy
from chronicle.log.secrets.strip import admit
from chronicle.myth.listing import sort_files
from chronicle.myth.settings import Settings

LONGEST_COMPARED = 2000  # characters; a longer line with a secret in it counts as held back whole

_LINE_END = re.compile(r"(\r\n|\r|\n)")


class HeldSpan(NamedTuple):
    line: int  # from 1
    start: int  # characters, from 0
    stop: int


def held_spans(folder: Path, path: str, text: str, settings: Settings) -> list[HeldSpan]:
    """Finds what an open site would lack of this text, if it were saved at `path`. A hidden file gives every line."""
    sources = _LINE_END.split(text)[::2]
    standing = sort_files(folder, settings).standing(path)
    policy = Policy(headings=tuple(settings.secret_headings))
    source, is_public = "\n".join(sources).replace("\ufeff", " "), standing == "public"
    public = admit(path, source, policy, public=is_public, doubtful=standing == "doubtful")
    if public.mark or standing == "secret":
        return [HeldSpan(number, 0, len(line)) for number, line in enumerate(sources, 1) if line]
    whole = admit(path, source, policy._replace(audience=GAME_MASTER), public=is_public)
    left = {raw.number: raw.text for raw in public.lines}
    touched = {raw.number for raw in whole.lines if raw.secret or SECRET_MARK in raw.text}
    touched.update(_secret_properties(sources, public.secrets))
    return [span for number in sorted(touched) for span in _missing(number, sources[number - 1], left.get(number, ""))]


def answered(text: str, problem: Problem, *, secret: bool) -> str:
    """Gives a file's text with `(secret)` or `(public)` added, so that this `maybe-secret` is settled.

    A doubt about the whole file is settled in its header. One about a folder needs the setting `public`.
    """
    word, index = "secret" if secret else "public", problem.at.line - 1
    parts = _LINE_END.split(text)
    sources = [source.lstrip("\ufeff") for source in parts[::2]]
    before = admit(problem.at.path, "\n".join(sources), Policy())
    if not before.mark and problem in before.problems:
        for line in _with_word(parts[2 * index], f" ({word})"):
            after = admit(problem.at.path, "\n".join([*sources[:index], line, *sources[index + 1 :]]), Policy())
            is_settled = not any(found.at == problem.at for found in after.problems)
            if is_settled and (not secret or _numbers(after.lines) <= _numbers(before.lines)):
                return "".join([*parts[: 2 * index], line, *parts[2 * index + 1 :]])
        return text
    end = parts[1] if len(parts) > 1 else "\n"
    if extent := front_matter_extent(sources):
        parts.insert(2 * (extent.stop - 1), f"{word}: true{end}")
        return "".join(parts)
    body = text.removeprefix("\ufeff")
    return text.removesuffix(body) + end.join(["---", f"{word}: true", "---", body])


def _numbers(lines: Sequence[Raw]) -> set[int]:
    return {raw.number for raw in lines}


def _with_word(line: str, word: str) -> Iterator[str]:
    """Yields the line with the word at its end, or in a label, a cell or a tag, the likeliest place first."""
    end = len(line.rstrip())
    inner = [found.start() for found in re.finditer(r"</summary| ?\||[:：]", line)]
    is_prose = not line.rstrip("*_ ").endswith(("|", ">", ":", "："))
    for at in [end, *inner] if is_prose else [*inner, end]:
        yield line[:at] + word + line[at:]


def _secret_properties(sources: Sequence[str], starts: Sequence[int]) -> Iterator[int]:
    """Yields the numbers of the lines of each property in the front matter that has a secret in it."""
    extent = front_matter_extent(sources)
    is_secret = False
    for number in extent[1:]:
        is_secret = number in starts or (is_secret and sources[number - 1].startswith((" ", "-")))
        if is_secret:
            yield number


def _missing(number: int, source: str, left: str) -> Iterator[HeldSpan]:
    if not left or len(source) > LONGEST_COMPARED:
        yield from [HeldSpan(number, 0, len(source))] if source else []
        return
    for change, start, stop, _, _ in SequenceMatcher(None, source, left, autojunk=False).get_opcodes():
        if change in ("delete", "replace"):
            yield HeldSpan(number, start, stop)
