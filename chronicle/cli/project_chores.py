"""Does for the desk what the commands do on a terminal."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple, TypeVar

from chronicle.cli import publishing
from chronicle.cli.exporting import export_file
from chronicle.cli.lock_command import lock_site
from chronicle.cli.project import Project
from chronicle.cli.refusal import RefusalError
from chronicle.cli.remote import find_remote
from chronicle.cli.session_command import start_session
from chronicle_mkdocs.desk.chores import ChoreError, NewPassages, Notes, Progress, ReadySite

Result = TypeVar("Result")


class ProjectChores:
    def __init__(self, project: Project) -> None:
        self._project = project

    def new_session(self, campaign: str) -> tuple[str, Notes]:
        with _as_chore():
            started = start_session(self._project, campaign)
        return started.path, started.notes

    def lock(self) -> Notes:
        with _as_chore():
            return lock_site(self._project).notes

    def remote(self) -> str:
        try:
            return str(find_remote(self._project.root, None))
        except RefusalError:
            return ""

    def prepare(self, scratch: Path, remote: str | None, progress: Progress) -> ReadySite:
        ready = _in_own_process(partial(_prepare, self._project, scratch, remote), progress)
        return ReadySite(
            remote=str(ready.remote),
            address=ready.address,
            is_locked=ready.is_locked,
            secret_count=ready.secret_count,
            pages=[NewPassages(change.title, change.source, change.passages) for change in ready.news.changes],
            files=ready.news.files,
            gone=ready.news.gone,
            doubts=ready.doubts,
            cautions=ready.cautions,
            send=partial(_send, ready),
        )

    def export(self, kind: str, out: Path, campaign: str) -> Sequence[Path]:
        return _in_own_process(partial(_export, kind, self._project, out, campaign), lambda _step, _share: None)


class _StepReached(NamedTuple):
    step: str
    share: float | None


def _prepare(project: Project, scratch: Path, remote: str | None, progress: Progress) -> publishing.Publication:
    return publishing.prepare(project, scratch, remote=remote, progress=progress)


def _export(kind: str, project: Project, out: Path, campaign: str, _progress: Progress) -> list[Path]:
    if campaign and kind in ("pdf", "epub"):
        return export_file(kind, project, out, campaign=campaign).files
    return export_file(kind, project, out).files


def _send(publication: publishing.Publication, progress: Progress) -> Notes:
    with _as_chore():
        return publishing.send(publication, progress)


@contextmanager
def _as_chore() -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        raise ChoreError(error.message, error.reason) from error


def _in_own_process(job: Callable[[Progress], Result], progress: Progress) -> Result:
    """Runs a job in a fresh interpreter. A build forks, which is not safe among the threads of a server."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(job, theirs))
    process.start()
    theirs.close()
    try:
        while isinstance(answer := ours.recv(), _StepReached):
            progress(*answer)
    except EOFError as error:
        raise ChoreError("It stopped before it was done. The terminal may say why.", "other") from error
    finally:
        ours.close()
        process.join()
    if isinstance(answer, ChoreError):
        raise answer
    result: Result = answer
    return result


def _work(job: Callable[[Progress], object], pipe: Connection) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the preview has been stopped
        try:
            with _as_chore():
                pipe.send(job(lambda step, share: pipe.send(_StepReached(step, share))))
        except ChoreError as error:
            pipe.send(error)
