"""The git remote that a site goes to, and the address that it has there."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from chronicle.cli.git import BRANCH, ask, without_password
from chronicle.cli.refusal import RefusalError

_URL = re.compile(
    r"(?:(?P<scheme>[a-z+]+)://)?(?:[^/]*@)?(?P<host>\w[\w.-]*)(?(scheme)(?::\d*)?/|:)"
    r"/*(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?/*",
    re.IGNORECASE,
)
_GITHUB = ("github.com", "www.github.com", "ssh.github.com")
_USUAL_ALIAS = re.compile(r"github(\.com)?([-_][\w-]+)?")  # such as github.com-work


class Remote(NamedTuple):
    url: str
    is_own: bool  # the campaign's sources go there too

    def __str__(self) -> str:
        return without_password(self.url)

    @property
    def pages_url(self) -> str | None:
        """The site's address on GitHub Pages, if the remote is on GitHub."""
        found = _URL.fullmatch(self.url)
        if found is None or not _is_github(found["host"].lower(), by_ssh="ssh" in (found["scheme"] or "ssh")):
            return None
        host = f"{found['owner'].lower()}.github.io"
        return f"https://{host}/" if found["name"].lower() == host else f"https://{host}/{found['name']}/"


def find_remote(folder: Path, wanted: str | None) -> Remote:
    """The remote that was asked for, by name or address, or else the folder's own."""
    if shutil.which("git") is None:
        raise RefusalError("Publishing needs git, which is not installed. Get it from git-scm.com.", "no-git")
    names = ask(folder, "remote").split("\n")
    top = Path(ask(folder, "rev-parse", "--show-toplevel") or folder)
    urls = {name: _located(ask(folder, "remote", "get-url", "--push", "--", name), top) for name in names if name}
    if wanted:
        url = urls.get(wanted) or _located(wanted, Path.cwd())
    elif "origin" in urls or len(urls) == 1:
        url = urls.get("origin") or next(iter(urls.values()))
    elif urls:
        message = f"This folder has several remotes ({', '.join(urls)}). Choose one with --remote."
        raise RefusalError(message, "no-remote")
    else:
        raise RefusalError(
            "This folder has no git remote, so there is nowhere to publish to. Make an empty repository, "
            "on GitHub for instance, and give its address:\n  chronicle publish --remote https://github.com/YOU/NAME.git",
            "no-remote",
        )
    if Path(url) in (top, top / ".git"):
        raise RefusalError("That is this folder's own repository. Name another one with --remote.", "no-remote")
    if url in urls.values() and ask(folder, "branch", "--show-current") == BRANCH:
        raise RefusalError(f"Your logs are on the branch {BRANCH}, which the site would replace. Move them to main.")
    return Remote(url, url in urls.values())


def _located(url: str, base: Path) -> str:
    """Makes the address of a remote that is a folder absolute."""
    return str((base / url).resolve()) if ":" not in url and (base / url).is_dir() else url


def _is_github(host: str, *, by_ssh: bool) -> bool:
    if host in _GITHUB or not by_ssh:
        return host in _GITHUB
    meant = _ssh_host(host)
    return meant in _GITHUB or bool(_USUAL_ALIAS.fullmatch(meant))


def _ssh_host(alias: str) -> str:
    """The host that an alias stands for. `ssh -G` prints its settings, and connects to nothing."""
    if shutil.which("ssh") is None:
        return alias
    said = subprocess.run(["ssh", "-G", alias], capture_output=True, encoding="utf-8", errors="replace", check=False)
    found = re.search(r"^hostname (\S+)", said.stdout, re.MULTILINE)
    return found[1].lower() if found else alias
