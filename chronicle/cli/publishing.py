"""Publishes a site in two steps, with no terminal: `prepare` builds it and says what is new, and `send` sends it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from chronicle.cli.git import BRANCH, DOMAIN_FILE, PagesBranch, blob_name
from chronicle.cli.mkdocs import build_site, configure
from chronicle.cli.project import PUBLIC_SOURCES, Project, require_story
from chronicle.cli.refusal import RefusalError, refusing
from chronicle.cli.remote import Remote, find_remote
from chronicle.cli.site_changes import NOTHING, SiteChanges, compare, locked_site, open_site
from chronicle.log.folder import list_files
from chronicle.log.problems import Problem
from chronicle.myth.campaign import Campaign
from chronicle.myth.vault_rules import partial_opt_in
from chronicle_mkdocs.locking.passwords import EVERYONE, GAME_MASTER, find_passphrases
from chronicle_mkdocs.locking.sealing import LOCK_FILE

NOTHING_SENT = "Nothing was sent."

# What GitHub Pages takes.
MOST_FILE_BYTES = 100 * 2**20
MOST_SITE_BYTES = 10**9

_LARGEST_NAMED = 3  # files, of a site that is too large
_STILL_READABLE = (
    "The site online was open. GitHub keeps replaced commits, so the old site can still be read there by anyone who "
    "looks. To be rid of it, publish to a new repository, and delete the old one."
)

Step = Literal["looking", "building", "comparing", "sending"]
Progress = Callable[[Step, float | None], None]  # is told each step, and what share of it is done if that is known


class Publication(NamedTuple):
    """A site that is built and not yet sent. It can be pickled."""

    remote: Remote
    address: str  # on the web, if that is known
    is_first: bool
    is_locked: bool
    page_count: int
    secret_count: int
    news: SiteChanges  # of a locked site, what the reader with the fewest secrets gains
    doubts: list[Problem]  # what is held back, though it may be story
    cautions: dict[str, str]  # what to know before sending: plain words, by a short code
    site: Path
    branch: PagesBranch


def _silently(_step: Step, _share: float | None) -> None:
    """The progress of a caller who shows none."""


def prepare(
    project: Project,
    scratch: Path,
    *,
    remote: str | None = None,
    unlock: bool = False,
    may_ask: bool = False,
    progress: Progress = _silently,
) -> Publication:
    """Builds the site in the empty folder `scratch`, and compares it with the one online. Raises `RefusalError`.

    `unlock` allows an open site in place of a locked one. With `may_ask`, git may ask for a password on the terminal.
    """
    with refusing(NOTHING_SENT):
        target, site = find_remote(project.root, remote), scratch / "site"
        with configure(project, site_dir=str(site)) as (config, plugin):
            progress("looking", None)
            branch = PagesBranch(target.url, project.root, scratch, may_ask=may_ask)
            if LOCK_FILE in branch.files and not plugin.config.locked and not unlock:
                raise RefusalError(
                    "The site online is locked, and this one would be open to anyone. To keep it locked, put "
                    "`locked: true` in chronicle.yml. If you mean to open it, add --unlock.",
                    "would-unlock",
                )
            folder = plugin.campaign_folder(config)
            domain = _domain(folder, branch)
            config.site_url = config.site_url or _address_of(domain) or target.pages_url
            progress("building", None)
            build_site(config)
        campaign = plugin.campaign
        assert campaign is not None
        require_story(campaign, folder)
        _require_patterns_in_use(campaign)
        if domain:
            (site / DOMAIN_FILE).write_bytes(domain)
        cautions = dict(_size_cautions(site, folder, campaign, on_github=bool(target.pages_url)))
        if campaign.settings.locked and branch.files and LOCK_FILE not in branch.files:
            cautions["was-open"] = _STILL_READABLE
        if some_opt_in := partial_opt_in(log.document for log in campaign.logs.values()):
            cautions["opt-in"] = some_opt_in
        progress("comparing", None)
        return Publication(
            remote=target,
            address=config.site_url or "",
            is_first=not branch.files,
            is_locked=campaign.settings.locked,
            page_count=plugin.page_count,
            secret_count=len(campaign.secrets),
            news=_news(site, branch, campaign, _humblest_passphrase(project.root, folder, campaign)),
            doubts=[problem for problem in campaign.problems if problem.code == "maybe-secret"],
            cautions=cautions,
            site=site,
            branch=branch,
        )


def send(publication: Publication, progress: Progress = _silently) -> dict[str, str]:
    """Sends the very site that was prepared. Gives what the sender should know now: plain words, by a short code."""
    branch, notes = publication.branch, {}
    with refusing(NOTHING_SENT):
        progress("sending", None)
        if branch.is_foreign():
            saved = branch.save()
            notes["saved"] = f"The branch {BRANCH} had work that Chronicle did not make. It is saved in {saved}"
        branch.replace(publication.site, lambda share: progress("sending", share))
    if publication.remote.pages_url and publication.is_first:
        notes["first"] = f"The first time, open Settings > Pages on GitHub, and choose Deploy from a branch: {BRANCH}."
    if publication.remote.is_own:
        notes["public-sources"] = PUBLIC_SOURCES
    return notes


def _domain(folder: Path, branch: PagesBranch) -> bytes:
    """Reads the campaign's own file of the site's domain, or else the one that GitHub's settings wrote."""
    own = folder / DOMAIN_FILE
    return own.read_bytes() if own.is_file() else branch.fetch([DOMAIN_FILE]).get(DOMAIN_FILE, b"")


def _address_of(domain_file: bytes) -> str | None:
    domain = domain_file.decode("utf-8-sig", "replace").strip()
    return f"https://{domain}/" if re.fullmatch(r"[\w-]+(\.[\w-]+)+", domain) else None


def _require_patterns_in_use(campaign: Campaign) -> None:
    """Stops at a pattern that hides nothing. It is often misspelt, and then what it should hide is in the site."""
    if unused := [str(problem) for problem in campaign.problems if problem.code == "pattern-unused"]:
        message = "\n".join(["What a pattern should hide may be in the site. Mend it, or take it out:", *unused])
        raise RefusalError(message, "pattern-unused")


def _humblest_passphrase(root: Path, folder: Path, campaign: Campaign) -> str | None:
    """Gives the passphrase of a locked site that opens the fewest secrets."""
    if not campaign.settings.locked:
        return None
    passphrases = find_passphrases(root, folder)
    return passphrases[min(passphrases, key=lambda reader: (reader != EVERYONE, reader == GAME_MASTER))]


def _news(site: Path, branch: PagesBranch, campaign: Campaign, passphrase: str | None) -> SiteChanges:
    """Compares the new site with what its reader could read before. Of a site that is unlocked, all is new."""

    def at_hand(paths: Collection[str]) -> Mapping[str, bytes]:
        return {path: (site / path).read_bytes() for path in paths}

    if passphrase:
        new = locked_site(at_hand, passphrase)
    else:
        new = open_site({file.path: blob_name(site / file.path) for file in list_files(site)}, at_hand)
    if LOCK_FILE not in branch.files:
        return compare(open_site(branch.files, branch.fetch), new, campaign)
    try:
        online = locked_site(branch.fetch, passphrase) if passphrase else NOTHING
    except (KeyError, ValueError):  # it is damaged, and so shows nothing to anyone
        online = NOTHING
    return compare(online, new, campaign)


def _size_cautions(site: Path, folder: Path, campaign: Campaign, *, on_github: bool) -> Iterator[tuple[str, str]]:
    """Names what GitHub would refuse, and stops there at a file that it could not take. Another host may take it."""
    sizes = _sizes(site)
    total, is_any_large = sum(sizes.values()), max(sizes.values()) > MOST_FILE_BYTES
    if campaign.settings.locked:  # whose files have no telling names
        sizes = {path: (folder / path).stat().st_size for path in campaign.files} or sizes
    largest = sorted(sizes, key=sizes.__getitem__, reverse=True)
    if is_any_large:
        large = [path for path in largest if sizes[path] > MOST_FILE_BYTES] or largest[:1]
        said = f"GitHub takes no file over 100 MiB: {', '.join(large)}."
        if on_github:
            raise RefusalError(f"{said} Make it smaller, or link to it elsewhere.", "too-large")
        yield "large-file", f"{said} This host may refuse it too."
    if total > MOST_SITE_BYTES:
        said = f"This site has {total / MOST_SITE_BYTES:.2f} GB, and GitHub Pages serves none over 1 GB."
        yield "large-site", f"{said} Its largest files are {', '.join(largest[:_LARGEST_NAMED])}."


def _sizes(folder: Path) -> dict[str, int]:
    return {file.path: (folder / file.path).stat().st_size for file in list_files(folder)}
