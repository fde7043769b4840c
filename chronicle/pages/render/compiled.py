"""Keeps compiled templates in `__pycache__`, as Python keeps compiled modules. Jinja checks each against its source."""

from contextlib import suppress
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket

_COMPILER = Path(__file__).with_name("templating.py").read_text("utf-8")


class _Compiled(FileSystemBytecodeCache):
    def get_source_checksum(self, source: str) -> str:
        """An upgrade leaves these files behind, and may compile an unchanged template in another way."""
        return super().get_source_checksum(_COMPILER + source)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # where Chronicle is installed, only an administrator may be allowed to write
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


COMPILED = _Compiled(str(Path(__file__).with_name("__pycache__")), "template-%s.jinja")
