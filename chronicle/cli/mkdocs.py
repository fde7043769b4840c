"""Runs MkDocs for a command, on a project or on a bare folder."""

import io
import json
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError

from chronicle.cli.project_files import ProjectFiles, site_name
from chronicle_mkdocs.plugin import ChroniclePlugin
from chronicle_mkdocs.settings_file import apply_settings_files
from chronicle_mkdocs.theming import configure_theme
from chronicle_mkdocs.yaml_file import SettingsError

_OWN_LOG = "mkdocs.plugins.chronicle"


class _Terminal(logging.Handler):
    """Our lines as they are, and of MkDocs' only the warnings."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == _OWN_LOG or record.levelno >= logging.WARNING:
            colour = {logging.WARNING: "yellow", logging.ERROR: "red"}.get(record.levelno)
            click.secho(record.getMessage(), err=record.levelno >= logging.WARNING, fg=colour)


_TERMINAL = _Terminal()


@contextmanager
def configure(project: ProjectFiles, **overrides: Any) -> Iterator[tuple[MkDocsConfig, ChroniclePlugin]]:
    """Loads a project's configuration. MkDocs has logged the cause of any `Abort`, so only the exit status is left."""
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
            configure_theme(config)
            apply_settings_files(plugin.config, config, plugin.campaign_folder(config))
            yield config, plugin
        except SettingsError as error:
            click.secho(error.message, err=True, fg="red")
            raise click.exceptions.Exit(1) from error
        except Abort as error:
            raise click.exceptions.Exit(1) from error


def build_site(config: MkDocsConfig) -> None:
    """Runs MkDocs' build, between its plugins' hooks for starting and ending."""
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


def _load(project: ProjectFiles, empty: str, overrides: dict[str, Any]) -> MkDocsConfig:
    if project.config_file is None:
        settings = {"site_name": site_name(project.root), "theme": "material", "plugins": ["chronicle"]}
        settings |= {"docs_dir": empty, "site_dir": str(project.root / "site")}
        return load_config(io.StringIO(json.dumps(settings, ensure_ascii=False)), config_file_path="", **overrides)
    try:
        return load_config(str(project.config_file), **overrides)
    except (ConfigurationError, ValueError, TypeError) as error:
        raise click.ClickException(f"{project.config_file.name} cannot be read. {error}") from error
