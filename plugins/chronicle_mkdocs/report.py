"""What a build says: its problems, what it held back, and how far it has got."""

import logging
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from chronicle.log.problems import Problem, counted
from chronicle.log.summing_up import summed_up
from chronicle.myth.campaign import Campaign
from chronicle.pages.book import NO_TYPST, has_typst

T = TypeVar("T")

log = logging.getLogger("mkdocs.plugins.chronicle")  # `--strict` counts only loggers under `mkdocs`


def report(campaign: Campaign, problems: Sequence[Problem]) -> None:
    """Prints the problems, and what the site holds. The rarest come last, so that hundreds do not bury one."""
    by_sort: dict[tuple[bool, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        by_sort[problem.level == "error", problem.code].append(problem)
    for (is_error, _), found in sorted(by_sort.items(), key=lambda pair: (pair[0][0], -len(pair[1]))):
        level = logging.ERROR if is_error else logging.WARNING
        for line in summed_up(found, "chronicle check"):
            log.log(level, "%s", line)
    if "pdf" in campaign.settings.downloads and not has_typst():
        log.warning("The setting `downloads` asks for a PDF, which is left out. %s", NO_TYPST)
    secrets = counted(len(campaign.secrets), "secret")
    held = f"The game master's edition shows {secrets}." if campaign.settings.reveal else f"{secrets} held back."
    log.info(
        "%s and %s. %s",
        counted(len(campaign.sessions), "session"),
        counted(len(campaign.entries), "entry", "entries"),
        held,
    )


def progress(title: str, items: Sequence[T]) -> Iterable[T]:
    """Goes through items, with a bar on a terminal once that has taken a moment."""
    if not sys.stderr.isatty():
        return items
    return tqdm(items, title, delay=0.7, leave=False, bar_format="{desc:<8}{percentage:3.0f}% {bar:30} {n}/{total}")
