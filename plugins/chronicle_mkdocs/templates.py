"""Material's template environment, without the costs that every build and rebuild would pay."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.theme import Theme


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs lists the theme to find its assets, and would walk Material's 14,000 icons only to drop them."""
        tops = [(Path(folder), top) for folder in self.searchpath for top in Path(folder).glob("[!.]*")]
        paths = (path.relative_to(folder) for folder, top in tops for path in (top, *top.rglob("*")) if path.is_file())
        return sorted({path.as_posix() for path in paths})


def quicken(theme: Theme) -> None:
    """Has a theme make its environments with our loader, and keep what they compile."""

    def get_env() -> Environment:
        environment = Theme.get_env(theme)
        environment.loader = _Loader(theme.dirs)
        return environment

    theme.get_env = get_env  # type: ignore[method-assign]
