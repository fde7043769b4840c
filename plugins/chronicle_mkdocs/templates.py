"""Material's template environment, without two costs that every build and rebuild would pay."""

from pathlib import Path

from jinja2 import BytecodeCache, Environment, FileSystemLoader
from jinja2.bccache import Bucket
from mkdocs.theme import Theme


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs lists the theme to find its assets, and would walk Material's 14,000 icons only to drop them."""
        tops = [(Path(folder), top) for folder in self.searchpath for top in Path(folder).glob("[!.]*")]
        paths = (path.relative_to(folder) for folder, top in tops for path in (top, *top.rglob("*")) if path.is_file())
        return sorted({path.as_posix() for path in paths})


class _Compiled(BytecodeCache):
    """In memory, for the rebuilds of `serve`. Jinja checks each against its source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def quicken(theme: Theme) -> None:
    def get_env() -> Environment:
        environment = Theme.get_env(theme)
        environment.loader, environment.bytecode_cache = _Loader(theme.dirs), _COMPILED
        return environment

    theme.get_env = get_env  # type: ignore[method-assign]
