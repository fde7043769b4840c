"""Builds readers' editions of a locked site, in turn. The plugin runs it as a process, with their orders as JSON."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from chronicle.cli import prepare_process
from chronicle.cli.mkdocs import build_site, configure
from chronicle.cli.project_files import ProjectFiles
from chronicle.keeping import Memory


def build_edition(order: dict[str, Any], memory: Memory) -> None:
    overrides = {name: order[name] for name in ("site_dir", "site_url", "use_directory_urls")}
    project = ProjectFiles(Path(order["folder"]), None)
    if order["config_file"]:
        project = ProjectFiles(Path(order["config_file"]).parent, Path(order["config_file"]))
        overrides["docs_dir"] = order["folder"]
    with configure(project, strict=False, **overrides) as (config, plugin):
        plugin.player, plugin.reveal = order["player"], order["reveal"]
        plugin.players, plugin.has_all_cores = order["players"], False
        plugin.memory = memory
        build_site(config)


if __name__ == "__main__":
    prepare_process()
    shared = Memory()
    for each in json.load(sys.stdin):
        with suppress(click.exceptions.Exit):  # even with a file that cannot be read, there is a site
            build_edition(each, shared)
        if not Path(each["site_dir"]).is_dir():
            sys.exit(1)
