"""Says why the desk will not do something."""

import errno
from http import HTTPStatus

from chronicle.messages import _


class DenialError(Exception):
    """Its text is for the writer, in the group's language."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


def denial_for(error: OSError) -> DenialError:
    """Puts a failure of the disk in plain words."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        message = _("The disk is full, so nothing was changed. Make some room, and try again.")
        return DenialError(message, HTTPStatus.INSUFFICIENT_STORAGE)
    message = _("This computer would not read or write the file, so nothing was changed: {why}", why=error.strerror)
    return DenialError(message, HTTPStatus.INTERNAL_SERVER_ERROR)
