"""`chronicle publish`"""

import tempfile
from pathlib import Path

import click

from chronicle.cli.git import BRANCH, find_remote, push_site
from chronicle.cli.project import PUBLIC_SOURCES, Project, directory


@click.command("publish", short_help="Put the site online.")
@directory
@click.option(
    "--remote", "wanted", metavar="URL", help="Send the site alone to this repository, and not to the folder's own."
)
def command(directory: Path, wanted: str | None) -> None:
    """Build the site without its secrets, and push it to the gh-pages branch of the folder's git remote.

    That branch is replaced each time. Your own files and branches are not touched.
    """
    from chronicle.cli.mkdocs import build_site, configure

    project = Project.at(directory)
    remote = find_remote(project.root, wanted)
    with tempfile.TemporaryDirectory(prefix="chronicle-") as scratch:
        site = Path(scratch, "site")
        with configure(project, site_dir=str(site)) as (config, _):
            config.site_url = config.site_url or remote.pages_url
            build_site(config)
        push_site(site, remote, project.root, Path(scratch, "git"))
    click.echo(f"Published to the branch {BRANCH} of {remote}")
    click.echo(f"The site's address is {config.site_url}" if config.site_url else "Have your host serve that branch.")
    if remote.pages_url:
        click.echo(f"The first time, open Settings > Pages on GitHub, and choose Deploy from a branch: {BRANCH}.")
    if remote.is_own:
        click.echo(PUBLIC_SOURCES)
