"""`chronicle build`"""

from pathlib import Path

import click

from chronicle.cli.mkdocs import build_site, configure
from chronicle.cli.project_files import ProjectFiles, directory


@click.command("build", short_help="Write the site to a folder.")
@directory
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Where to write it.  [default: site]")
@click.option("--strict", is_flag=True, help="Fail on a warning, and leave the last site in place.")
@click.option("--secrets", is_flag=True, help="Make the game master's edition, by default in site-secrets.")
def command(directory: Path, out: Path | None, strict: bool, secrets: bool) -> None:
    """Write the site, as plain files that any host can serve.

    The last good site stays in place until the new one is whole. A folder with other files in it is never emptied.
    """
    project = ProjectFiles.at(directory)
    if secrets and not out:
        out = project.root / "site-secrets"
    site_dir = str(out.absolute()) if out else None
    with configure(project, site_dir=site_dir, strict=strict or None) as (config, plugin):
        plugin.reveal = secrets
        build_site(config)
        click.echo(f"The site is in {config.site_dir}")
