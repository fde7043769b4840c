"""Sends a finished site to a remote, from a repository of its own, so that the user's is only ever read."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

import click

from chronicle.cli.refusal import RefusalError
from chronicle.log.folder import SITE_MARKER

BRANCH = "gh-pages"
DOMAIN_FILE = "CNAME"  # GitHub's settings commit it to the branch

_REF = f"refs/heads/{BRANCH}"
_MESSAGE = "Publish the site"
_COMMITS_SEEN = 20  # ours, and those by which the domain was changed since
_BORROWED = r"^(credential\.|http\.|url\.|user\.(name|email)$|core\.sshcommand$)"  # what a push needs of their settings
_OF_A_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
_OWN_SETTINGS = (("user.name", "Chronicle"), ("user.email", "chronicle@localhost"), ("core.autocrlf", "false"))
_SENT = re.compile(r"Writing objects: +(\d+)%")
_CHATTER = re.compile(r"(remote: )?(\w+ (objects|deltas):|Delta compression|Total \d)")

# What git says, the reason's code, and the same in plain words. The first that fits is taken.
_CAUSES = (
    (r"No space left|quota exceeded", "disk-full", "The disk is full. Make room, and try again."),
    (r"stale info", "changed", "Someone else has published since you looked. Publish again."),
    (
        r"Host key verification failed",
        "sign-in",
        "This computer does not know the host yet. Run `git ls-remote {url}` once in a terminal, and answer it.",
    ),
    (
        r"Authentication failed|could not read (Username|Password)|Permission denied \(|error: 401",
        "sign-in",
        "git could not sign in to {url}. Run `git ls-remote {url}` in a terminal to sign in. "
        "GitHub wants a token or a key there, and not your password.",
    ),
    (
        r"resolve host|Failed to connect|Couldn't connect|Connection (refused|timed out|reset)|is unreachable",
        "offline",
        "{url} cannot be reached. Check your connection, and the address.",
    ),
    (
        r"[Rr]epository.* not found|does not appear to be a git repository|error: 404",
        "not-found",
        "There is no repository at {url} that git may see. Check the address, and that you are signed in as its owner.",
    ),
    (
        r"exceeds .*(limit|maximum)|error: 413|HTTP 413",
        "too-large",
        "The host finds the site too large. Make its largest files smaller, or link to them elsewhere.",
    ),
    (
        r"rejected|declined|[Pp]ermission|error: 403",
        "refused",
        f"The push was refused. Check that you may write to {{url}}, and replace {BRANCH}.",
    ),
)


class PagesBranch:
    """The branch of a remote that holds the site, as it was when this was made.

    `folder` lends its git settings, such as how to sign in. Unless git `may_ask`, it fails where it would ask for a
    password on the terminal.
    """

    def __init__(self, url: str, folder: Path, scratch: Path, *, may_ask: bool = True) -> None:
        self._url, self._scratch, self._may_ask = url, scratch, may_ask
        self._environment = _environment(folder) | ({} if may_ask else {"GIT_TERMINAL_PROMPT": "0"})
        self._tip = ""
        self.files: dict[str, str] = {}  # git's name for each, by its path
        if _REF in self._git("ls-remote", "--", url, _REF).split():
            few = (f"--depth={_COMMITS_SEEN}", "--filter=blob:none", f"--branch={BRANCH}")
            self._git("clone", "--bare", "--template=", *few, "--", url, "tip")
            self._tip = self._read("rev-parse", _REF).strip()
            rows = (row.partition("\t") for row in self._read("ls-tree", "-r", "-z", _REF).split("\0"))
            self.files = {path: about.split()[2] for about, _, path in rows if " blob " in about}

    def fetch(self, paths: Collection[str]) -> dict[str, bytes]:
        """Downloads those of these files that the branch has, in one request."""
        wanted = {path: self.files[path] for path in paths if path in self.files}
        if not wanted:
            return {}
        listed = self._read("rev-list", "--objects", "--no-object-names", "--missing=print", f"{_REF}^{{tree}}")
        if absent := set(re.findall(r"\?(\w+)", listed)) & set(wanted.values()):
            only_these = ("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--no-tags", "--filter=blob:none")
            self._run("--git-dir=tip", *only_these, "--stdin", "origin", lines=absent)
        stream = io.BytesIO(self._run("--git-dir=tip", "cat-file", "--batch=%(objectsize)", lines=wanted.values()))
        return {path: stream.read(int(stream.readline()) + 1)[:-1] for path in wanted}

    def is_foreign(self) -> bool:
        """Whether the branch holds anything but the one commit that `replace` makes, and changes of its domain."""
        if not self._tip:
            return False
        first, *later = self._read("rev-list", "--reverse", "--topo-order", _REF).split()
        header, _, message = self._read("cat-file", "commit", first).partition("\n\n")
        if "\nparent " in header or message.strip() != _MESSAGE or SITE_MARKER not in self.files:
            return True
        changes = (self._read("diff-tree", "-r", "--name-only", first, commit).strip() for commit in later)
        return any(change not in ("", DOMAIN_FILE) for change in changes)

    def save(self) -> Path:
        """Copies the branch, with its history, to a new folder on this computer, outside any campaign."""
        saved = Path(click.get_app_dir("Chronicle"), "saved")
        saved.mkdir(parents=True, exist_ok=True)
        copy = tempfile.mkdtemp(prefix=f"{BRANCH}-{self._tip[:8]}-", dir=saved)
        self._git("clone", "--no-local", "--single-branch", f"--branch={BRANCH}", "--", self._url, copy)
        return Path(copy)

    def replace(self, site: Path, progress: Callable[[float], None]) -> None:
        """Pushes one commit with no parent, so that no earlier site is in the branch's history."""
        (site / ".nojekyll").touch()
        own = ("--git-dir=new", f"--work-tree={site}")
        self._git(*own, "init", "--quiet", "--template=")
        self._git(*own, "add", "--all", "--force")
        tree = self._git(*own, "write-tree").strip()
        commit = self._git(*own, "commit-tree", "--no-gpg-sign", "-m", _MESSAGE, tree).strip()
        lease = f"--force-with-lease={_REF}:{self._tip}"  # what was pushed meanwhile has been neither seen nor saved
        push = ("push", lease, "--progress", "--no-verify", "--", self._url, f"{commit}:{_REF}")
        self._run(*own, *push, progress=progress)

    def _read(self, *arguments: str) -> str:
        return self._git("--git-dir=tip", *arguments)

    def _git(self, *arguments: str) -> str:
        return self._run(*arguments).decode(errors="replace")

    def _run(
        self, *arguments: str, lines: Iterable[str] = (), progress: Callable[[float], None] = lambda _share: None
    ) -> bytes:
        """Runs git on some lines of input, and gives its output. `progress` is told what share of a push has gone."""
        said = []
        with tempfile.TemporaryFile(dir=self._scratch) as given, tempfile.TemporaryFile(dir=self._scratch) as output:
            given.writelines(f"{line}\n".encode() for line in lines)
            given.seek(0)
            with subprocess.Popen(
                ["git", *arguments],
                cwd=self._scratch,
                env=self._environment,
                stdin=given,
                stdout=output,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=not self._may_ask,  # which keeps ssh from the terminal
            ) as process:
                for line in process.stderr or ():
                    if sent := _SENT.match(line):
                        progress(int(sent[1]) / 100)
                    elif line.strip() and not _CHATTER.match(line):
                        said.append(line.rstrip())
            if process.returncode:
                raise explained("\n".join(said), self._url)
            output.seek(0)
            return output.read()


def explained(said: str, url: str) -> RefusalError:
    """Puts an error of git's in plain words, with its own below them."""
    own_words = f"git said:\n{without_password(said)}"
    for pattern, reason, words in _CAUSES:
        if re.search(pattern, said):
            return RefusalError(f"{words.format(url=without_password(url))}\n{own_words}", reason)
    return RefusalError(own_words, "git")


def ask(folder: Path, *arguments: str) -> str:
    """What git says of the user's repository, or nothing if it fails."""
    command = ["git", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    return "" if done.returncode else done.stdout.strip()


def is_tracked(path: Path) -> bool:
    return bool(shutil.which("git") and ask(path.parent, "ls-files", "--", path.name))


def without_password(text: str) -> str:
    return re.sub(r"(https?://)[^/@\s]+@", r"\1", text)


def _environment(folder: Path) -> dict[str, str]:
    borrowed = ask(folder, "config", "--null", "--get-regexp", _BORROWED).split("\0")
    settings = list(_OWN_SETTINGS)
    for entry in filter(None, borrowed):
        name, _, value = entry.partition("\n")
        settings.append((name, value))
    environment = {name: value for name, value in os.environ.items() if name not in _OF_A_REPOSITORY}
    environment |= {"GIT_CONFIG_COUNT": str(len(settings)), "LANGUAGE": "en"}  # `_CAUSES` knows git's English
    for number, (name, value) in enumerate(settings):
        environment |= {f"GIT_CONFIG_KEY_{number}": name, f"GIT_CONFIG_VALUE_{number}": value}
    return environment


def blob_name(file: Path) -> str:
    """Gives git's name for a file's content, by which it is compared with one online that need not be fetched."""
    with file.open("rb") as content:
        start = f"blob {file.stat().st_size}\0".encode()
        return hashlib.file_digest(content, lambda: hashlib.sha1(start, usedforsecurity=False)).hexdigest()
