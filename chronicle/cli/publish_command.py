"""`chronicle publish`"""

import tempfile
from pathlib import Path

import click

from chronicle.cli.git import BRANCH, PagesBranch
from chronicle.cli.project import PUBLIC_SOURCES, Project, require_story
from chronicle.cli.project_files import directory
from chronicle.cli.remote import find_remote
from chronicle.log.folder import list_files
from chronicle.log.problems import counted
from chronicle.myth.campaign import Campaign

MOST_BYTES = 100 * 2**20  # of one file on GitHub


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
    pages_url = remote.pages_url
    with tempfile.TemporaryDirectory(prefix="chronicle-") as scratch:
        site = Path(scratch, "site")
        with configure(project, site_dir=str(site)) as (config, plugin):
            config.site_url = config.site_url or pages_url
            build_site(config)
        campaign, folder = plugin.campaign, plugin.campaign_folder(config)
        assert campaign is not None
        require_story(campaign, folder)
        _check_sizes(site, campaign, folder, on_github=bool(pages_url))
        branch = PagesBranch(remote.url, project.root, Path(scratch))
        if branch.is_foreign():
            click.echo(f"The branch {BRANCH} has work that Chronicle did not make. It is saved in {branch.save()}")
        click.echo(_summary(campaign, plugin.page_count))
        branch.replace(site)
    click.echo(f"Published to the branch {BRANCH} of {remote}")
    click.echo(f"The site's address is {config.site_url}" if config.site_url else "Have your host serve that branch.")
    if pages_url:
        click.echo(f"The first time, open Settings > Pages on GitHub, and choose Deploy from a branch: {BRANCH}.")
    if remote.is_own:
        click.echo(PUBLIC_SOURCES)


def _summary(campaign: Campaign, page_count: int) -> str:
    pages, secrets = counted(page_count, "page"), counted(len(campaign.secrets), "secret")
    if campaign.settings.locked:
        return f"Sending {pages}, locked, with {secrets} held back from all but their own readers."
    return f"Sending {pages}, open to anyone, with {secrets} held back."


def _check_sizes(site: Path, campaign: Campaign, folder: Path, *, on_github: bool) -> None:
    """Names the files that GitHub would refuse. Another host may take them."""
    large = _large_files(site)
    if large and campaign.settings.locked:  # whose files have no telling names
        large = _large_files(folder) or large
    if not large:
        return
    said = f"GitHub takes no file over 100 MiB: {', '.join(large)}."
    if on_github:
        raise click.ClickException(f"Nothing was published. {said} Make it smaller, or link to it elsewhere.")
    click.echo(f"Take care: {said} This host may refuse it too.", err=True)


def _large_files(folder: Path) -> list[str]:
    paths = [file.path for file in list_files(folder)]
    return [path for path in paths if (folder / path).stat().st_size > MOST_BYTES]
