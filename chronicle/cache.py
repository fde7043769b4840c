"""Keeps the results of costly functions between builds, in the user's cache folder, by the hash of their arguments.

The folder may be deleted, damaged, full or read-only at any time: a result that cannot be had from it is made again.
"""

import dataclasses
import hashlib
import json
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from platformdirs import user_cache_path

P = ParamSpec("P")
T = TypeVar("T")

FOLDER_VARIABLE = "CHRONICLE_CACHE"
MOST_BYTES = 2**30

_SHELVES = 16  # subfolders, by a key's first digit. Each has its share of the limit, so a write looks through only one.
_LEAST_BYTES = 2**16  # that a file counts for, which limits the number of files too
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Makes a function keep its results on disk. It must read nothing but its arguments, not even the language.

    An argument is what JSON can hold, bytes, a set, a dataclass, or a `Path`, which counts by its name and its file's
    contents. A result must be fit to pickle. An exception is not kept.
    """

    @wraps(function)
    def keeping(*arguments: P.args, **named: P.kwargs) -> T:
        call = [function.__module__, function.__qualname__, arguments, named]
        file = _file_for(call)
        result: T
        if kept := _read(file):
            result = pickle.loads(kept)
        else:
            result = function(*arguments, **named)
            if _file_for(call) == file:  # or else a file was saved while the function was reading it
                _write(file, pickle.dumps(result))
        return result

    return keeping


def cache_folder() -> Path:
    """Returns the folder in which results are kept."""
    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("chronicle", appauthor=False), "results")


def _file_for(call: object) -> Path:
    key = hashlib.sha256(_program() + json.dumps(call, default=_as_json).encode()).hexdigest()
    return cache_folder() / key[0] / key


def _as_json(value: object) -> object:
    """Describes an argument that JSON cannot hold."""
    if isinstance(value, bytes):
        return {"bytes": hashlib.sha256(value).hexdigest()}
    if isinstance(value, Path):
        try:
            with value.open("rb") as file:
                return {"file": value.name, "bytes": hashlib.file_digest(file, "sha256").hexdigest()}
        except OSError as error:  # the function will meet it too, and knows what to say
            return {"file": value.name, "error": error.errno}
    if isinstance(value, set | frozenset):
        return {"set": sorted(json.dumps(member, default=_as_json) for member in value)}
    if dataclasses.is_dataclass(value):
        return {type(value).__name__: [getattr(value, field.name) for field in dataclasses.fields(value)]}
    raise TypeError(f"A cached function cannot take a {type(value).__name__}")


@cache
def _program() -> bytes:
    """Hashes Chronicle's files and the versions of Python and its packages, since an upgrade may change a result."""
    packages = sorted({package.name for folder in sys.path for package in Path(folder).glob("*.dist-info")})
    digest = hashlib.sha256(json.dumps([sys.version, packages]).encode())
    for file in sorted(Path(__file__).parent.rglob("*.*")):
        if file.parent.name != "__pycache__" and file.is_file():
            digest.update(file.read_bytes())
    return digest.digest()


def _read(file: Path) -> bytes | None:
    """Returns what a file holds, unless it is missing or damaged, and marks it as just used."""
    try:
        stored = file.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(file)
    content = stored[_CHECKSUM_BYTES:]
    return content if stored[:_CHECKSUM_BYTES] == _checksum(file, content) else None


def _write(file: Path, content: bytes) -> None:
    """Writes a file under another name first, so that a second build never reads half of it."""
    with suppress(OSError):
        file.parent.parent.mkdir(0o700, parents=True, exist_ok=True)  # a result may be of the game master's edition
        file.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as partial:
            partial.write(_checksum(file, content) + content)
        Path(partial.name).replace(file)
        if len(content) > _LEAST_BYTES or file.name.endswith("0"):  # small files are many: one in 16 trims for them all
            _trim(file.parent)


def _checksum(file: Path, content: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + content).digest()


def _trim(shelf: Path) -> None:
    """Deletes the files that were used longest ago, until a shelf is within its share of the limit."""
    room = MOST_BYTES // _SHELVES
    for entry in sorted(os.scandir(shelf), key=lambda entry: entry.stat().st_mtime_ns, reverse=True):
        room -= max(entry.stat().st_size, _LEAST_BYTES)
        if room < 0:
            Path(entry.path).unlink(missing_ok=True)
