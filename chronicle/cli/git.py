"""Sends a finished site to a remote, from a repository of its own, so that the user's is only ever read."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import click

BRANCH = "gh-pages"

_BORROWED = r"^(credential\.|http\.|url\.|user\.(name|email)$|core\.sshcommand$)"  # what a push needs of their settings
_GITHUB = re.compile(r"(?:^|[/@])github\.com[:/]+([\w-]+)/([\w.-]+?)(?:\.git)?/?$", re.IGNORECASE)
_OF_A_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")


class Remote(NamedTuple):
    url: str
    is_own: bool  # the campaign's sources go there too

    def __str__(self) -> str:
        return _without_password(self.url)

    @property
    def pages_url(self) -> str | None:
        if (found := _GITHUB.search(self.url)) is None:
            return None
        host = f"{found[1].lower()}.github.io"
        return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"


def find_remote(folder: Path, wanted: str | None) -> Remote:
    if shutil.which("git") is None:
        raise click.ClickException("Publishing needs git, which is not installed. Get it from git-scm.com.")
    names = _ask(folder, "remote").split("\n")
    top = Path(_ask(folder, "rev-parse", "--show-toplevel") or folder)
    urls = {name: _located(_ask(folder, "remote", "get-url", "--push", "--", name), top) for name in names if name}
    if wanted:
        url = urls.get(wanted) or _located(wanted, Path.cwd())
    elif "origin" in urls or len(urls) == 1:
        url = urls.get("origin") or next(iter(urls.values()))
    elif urls:
        raise click.ClickException(f"This folder has several remotes ({', '.join(urls)}). Choose one with --remote.")
    else:
        raise click.ClickException(
            "This folder has no git remote, so there is nowhere to publish to. Make an empty repository, "
            "on GitHub for instance, and give its address:\n  chronicle publish --remote https://github.com/YOU/NAME.git"
        )
    if Path(url) in (top, top / ".git"):
        raise click.ClickException("That is this folder's own repository. Name another one with --remote.")
    if url in urls.values() and _ask(folder, "branch", "--show-current") == BRANCH:
        raise click.ClickException(
            f"Your logs are on the branch {BRANCH}, which the site would replace. Move them to main."
        )
    return Remote(url, url in urls.values())


def push_site(site: Path, remote: Remote, folder: Path, scratch: Path) -> None:
    """One commit with no parent replaces the branch, so no earlier site, and no secret in one, stays in its history."""
    borrowed = _ask(folder, "config", "--null", "--get-regexp", _BORROWED).split("\0")
    settings = [("user.name", "Chronicle"), ("user.email", "chronicle@localhost"), ("core.autocrlf", "false")]
    settings += [entry.partition("\n")[::2] for entry in borrowed if entry]
    environment = {name: value for name, value in os.environ.items() if name not in _OF_A_REPOSITORY}
    environment |= {"GIT_DIR": str(scratch), "GIT_WORK_TREE": str(site), "GIT_CONFIG_COUNT": str(len(settings))}
    for number, (name, value) in enumerate(settings):
        environment |= {f"GIT_CONFIG_KEY_{number}": name, f"GIT_CONFIG_VALUE_{number}": value}

    def git(*arguments: str, cure: str = "") -> str:
        done = _run(site, arguments, environment)
        if done.returncode:
            raise click.ClickException(f"Nothing was published. git said:\n{_without_password(done.stderr)}{cure}")
        return done.stdout.strip()

    (site / ".nojekyll").touch()
    git("init", "--quiet", "--template=")
    git("add", "--all", "--force")
    commit = git("commit-tree", "--no-gpg-sign", "-m", "Publish the site", git("write-tree"))
    cure = f"The push was refused. Check that {remote} exists, and that you may write to and replace its {BRANCH}."
    git("push", "--force", "--quiet", "--no-verify", "--", remote.url, f"{commit}:refs/heads/{BRANCH}", cure=cure)


def _located(url: str, base: Path) -> str:
    """A remote that is a folder may be named by a relative path."""
    return str((base / url).resolve()) if ":" not in url and (base / url).is_dir() else url


def _ask(folder: Path, *arguments: str) -> str:
    done = _run(folder, arguments, None)
    return "" if done.returncode else done.stdout.strip()


def _run(
    folder: Path, arguments: tuple[str, ...], environment: dict[str, str] | None
) -> subprocess.CompletedProcess[str]:
    command = ["git", *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", errors="replace", check=False
    )


def _without_password(text: str) -> str:
    return re.sub(r"(https?://)[^/@\s]+@", r"\1", text)
