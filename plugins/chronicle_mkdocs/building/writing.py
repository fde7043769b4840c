"""The two ways in which a whole edition is written: straight to a folder, or through MkDocs' loop over the pages."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from chronicle.pages.page import Attachment, DataFile, Page
from chronicle.pages.search.pagefind import index_parts
from chronicle.pages.site import gather
from chronicle_mkdocs.building.edition import Edition
from chronicle_mkdocs.building.files import published_files
from chronicle_mkdocs.building.jobs import run_jobs

ROUTES_IN_A_JOB = 25  # enough that handing a job to a process costs little beside it


def write_edition(edition: Edition, folder: Path, *, fork: bool = False) -> None:
    """Writes a whole site. With `fork`, the work is shared among the computer's cores."""
    addresses = list(edition.plan.routes)[::-1]  # the slow ones, such as books and the web, are listed last
    batches = [addresses[start : start + ROUTES_IN_A_JOB] for start in range(0, len(addresses), ROUTES_IN_A_JOB)]
    jobs = [partial(_write_files, folder, part) for part in index_parts(edition.campaign)]
    jobs.append(partial(_write_files, folder, edition.other_files))
    jobs += [partial(_write_routes, edition, folder, batch) for batch in batches]
    used = dict.fromkeys(chain(edition.plan.attachments, *run_jobs("Writing", jobs, fork=fork)))
    attachments = edition.plan.context.attachments
    for attachment in used:
        _write(folder / attachments.address(attachment), attachments.content(attachment))


def hand_to_mkdocs(edition: Edition, found: Files, config: MkDocsConfig) -> Files:
    """Writes the search index and renders every article. MkDocs then shows each to the other plugins, and frames it."""
    indexing = [partial(_write_files, Path(config.site_dir), part) for part in index_parts(edition.campaign)]
    jobs: list[Callable[[], object]] = [*indexing, *edition.plan.routes.values()]
    rendered = [result for result in run_jobs("Linking", jobs, fork=False) if isinstance(result, Page | DataFile)]
    return published_files(gather(edition.plan, rendered), edition.campaign, found, config)


def _write_routes(edition: Edition, folder: Path, addresses: Sequence[str]) -> list[Attachment]:
    """Writes pages and generated files, and returns the group's files that they use."""
    used: list[Attachment] = []
    for address in addresses:
        content, attachments = edition.render(address)
        _write(folder / address, content)
        used += attachments
    return used


def _write_files(folder: Path, files: Callable[[], Mapping[str, bytes | Path]]) -> list[Attachment]:
    """Writes files that use none of the group's own."""
    for address, content in files().items():
        _write(folder / address, content)
    return []


def _write(path: Path, content: bytes | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    else:
        path.write_bytes(content)
