"""The one error with which a job stops, on a terminal and at the desk alike."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

import click

from chronicle.cli import describe


class RefusalError(click.ClickException):
    """Says in plain words why a job stopped. `reason` is a short code, by which the desk says it in other languages."""

    def __init__(self, message: str, reason: str = "other") -> None:
        super().__init__(message)
        self.reason = reason


@contextmanager
def refusing(outcome: str = "") -> Iterator[None]:
    """Turns each way in which a job can stop into a `RefusalError`, whose message begins with `outcome`."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit, OSError) as error:
        message, reason = _cause(error)
        raise RefusalError(f"{outcome} {message}".strip(), reason) from error


def _cause(error: BaseException) -> tuple[str, str]:
    if isinstance(error, RefusalError):
        return error.message, error.reason
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return "The disk is full. Make room, and try again.", "disk-full"
        return describe(error), "other"
    return _first_fault(error), "build"


def _first_fault(error: BaseException | None) -> str:
    """Finds the words of the error that stopped a build, which MkDocs has wrapped in others."""
    words = ""
    while error is not None:
        if isinstance(error, click.ClickException):
            words = error.message
        error = error.__cause__ or error.__context__
    return words
