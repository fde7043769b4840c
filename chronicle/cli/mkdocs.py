"""Runs MkDocs for a command, on a project or on a bare folder."""

import io
import json
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError

from chronicle.cli.project import Project, site_name
from chronicle_mkdocs.plugin import ChroniclePlugin

_OWN_LOG = "mkdocs.plugins.chronicle"


class _Terminal(logging.Handler):
    """Our lines as they are, and of MkDocs' only the warnings."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == _OWN_LOG or record.levelno >= logging.WARNING:
            colour = {logging.WARNING: "yellow", logging.ERROR: "red"}.get(record.levelno)
            click.secho(record.getMessage(), err=record.levelno >= logging.WARNING, fg=colour)


_TERMINAL = _Terminal()


@contextmanager
def configure(project: Project, **overrides: Any) -> Iterator[tuple[MkDocsConfig, ChroniclePlugin]]:
    """MkDocs has logged the cause of any `Abort`, so that only the exit status is left to give."""
    logger = logging.getLogger("mkdocs")
    logger.setLevel(logging.INFO)
    logger.addHandler(_TERMINAL)
    with tempfile.TemporaryDirectory(prefix="chronicle-") as empty:
        try:
            config = _load(project, empty, overrides)
            plugin = next((found for found in config.plugins.values() if isinstance(found, ChroniclePlugin)), None)
            if plugin is None:
                plugin = ChroniclePlugin()
                plugin.load_config({})
                config.plugins["chronicle"] = plugin
            plugin.folder = None if project.config_file else project.root
            yield config, plugin
        except Abort as error:
            raise click.exceptions.Exit(1) from error


def build_site(config: MkDocsConfig) -> None:
    from mkdocs.commands.build import build

    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


def _load(project: Project, empty: str, overrides: dict[str, Any]) -> MkDocsConfig:
    if project.config_file is None:
        settings = {"site_name": site_name(project.root), "theme": "material", "plugins": ["chronicle"]}
        settings |= {"docs_dir": empty, "site_dir": str(project.root / "site")}
        return load_config(io.StringIO(json.dumps(settings, ensure_ascii=False)), config_file_path="", **overrides)
    try:
        return load_config(str(project.config_file), **overrides)
    except (ConfigurationError, ValueError, TypeError) as error:
        raise click.ClickException(f"{project.config_file.name} cannot be read. {error}") from error
