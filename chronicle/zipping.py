"""Dates and marks every file of a zip alike, so that the same files give the same bytes."""

from zipfile import ZipInfo

_EPOCH = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE = 3, 0o100644


def member(name: str) -> ZipInfo:
    info = ZipInfo(name, _EPOCH)
    info.create_system, info.external_attr = _UNIX, _READABLE << 16
    return info
