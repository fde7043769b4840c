import os
import re
from pathlib import Path

import pytest

from chronicle.cli.remote import Remote
from tests.cli.stand_in import git
from tests.support import run, write


def test_publish_leaves_no_old_secret_and_touches_nothing_of_the_users(myth):
    remote = myth.parent / "remote.git"
    git(myth, "remote", "add", "origin", "../remote.git")
    assert "public repository" in run("publish", myth).stdout
    assert "Zzlater" in git(remote, "show", "gh-pages:session 1/index.html")
    write(myth, {"session 1.md": "Open. %% Zzlater %%"})
    before = {path: path.read_bytes() for path in myth.rglob("*") if path.is_file()}
    assert run("publish", myth).returncode == 0
    assert {path: path.read_bytes() for path in myth.rglob("*") if path.is_file()} == before
    assert git(remote, "rev-list", "--all", "--count") == "1\n"
    assert ".nojekyll" in git(remote, "ls-tree", "gh-pages")
    assert "Open." in git(remote, "show", "gh-pages:session 1/index.html")
    assert "Zz" not in git(remote, "show", "gh-pages:session 1/index.html")


def test_the_site_alone_goes_to_another_repository_and_never_the_game_masters(myth):
    run("build", myth, "--secrets", "--out", myth / "site")
    assert "Zzalways" in (myth / "site/session 1/index.html").read_text()
    assert run("publish", myth, "--secrets").returncode == 2
    assert run("publish", myth, "--remote", "remote.git", cwd=myth.parent).returncode == 0
    assert "Zzalways" not in git(myth.parent / "remote.git", "show", "gh-pages:session 1/index.html")


def test_a_missing_remote_and_a_refused_push_are_explained(myth):
    done = run("publish", myth)
    assert (done.returncode, "no git remote" in done.stderr) == (1, True)
    hook = write(myth.parent, {"remote.git/hooks/pre-receive": "#!/bin/sh\necho closed for winter\nexit 1"})
    (hook / "remote.git/hooks/pre-receive").chmod(0o755)
    done = run("publish", myth, "--remote", myth.parent / "remote.git")
    assert (done.returncode, "closed for winter" in done.stderr, "was refused" in done.stderr) == (1, True, True)


def test_logs_on_the_pages_branch_are_not_replaced(myth):
    git(myth, "remote", "add", "origin", "../remote.git")
    git(myth, "checkout", "-b", "gh-pages")
    assert "would replace" in run("publish", myth).stderr


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:Ada/our.myth.git", "https://ada.github.io/our.myth/"),
        ("https://ada:token@github.com/ada/Ada.github.io/", "https://ada.github.io/"),
        ("ssh://git@github.com:22/ada/myth.git", "https://ada.github.io/myth/"),
        ("ssh://git@ssh.github.com:443/ada/myth", "https://ada.github.io/myth/"),
        ("https://www.github.com/ada/myth", "https://ada.github.io/myth/"),
        ("https://example.org/github.com/ada/myth", None),
        ("https://example.org/ada/myth", None),
    ],
)
def test_the_address_of_a_remote(url, address):
    assert Remote(url, True).pages_url == address
    assert "token" not in str(Remote(url, True))


def test_an_ssh_alias_is_looked_up(tmp_path, monkeypatch):
    write(tmp_path, {"ssh": '#!/bin/sh\n[ "$2" = hub ] && echo hostname github.com || echo hostname "$2"'})
    (tmp_path / "ssh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    urls = ("hub:ada/myth.git", "git@github.com-work:ada/myth", "git@github.example.org:ada/myth")
    assert [Remote(url, True).pages_url for url in urls] == ["https://ada.github.io/myth/"] * 2 + [None]


def test_from_an_inner_folder_the_settings_hold_and_the_numbers_are_said(myth):
    write(myth, {"chronicle.yml": "exclude_docs: Plan.md", "notes/Plan.md": "Zzplan"})
    git(myth, "remote", "add", "origin", "../remote.git")
    done = run("publish", cwd=myth / "notes")
    assert re.search(r"Sending \d+ pages, open to anyone, with \d secrets? held back", done.stdout)
    published = git(myth.parent / "remote.git", "ls-tree", "-r", "--name-only", "gh-pages")
    assert ("session 1/index.html" in published, "Plan" in published) == (True, False)


def test_an_empty_folder_replaces_no_site(myth):
    empty = write(myth.parent / "empty", {"Plan.md": "Draft: yes"})
    done = run("publish", empty, "--remote", myth.parent / "remote.git")
    assert (done.returncode, "nothing to publish" in done.stderr) == (1, True)
    assert git(myth.parent / "remote.git", "branch") == ""


def test_a_branch_that_is_not_ours_is_first_saved_on_this_computer(myth):
    remote = myth.parent / "remote.git"
    git(myth, "push", remote, "main:gh-pages")
    said = run("publish", myth, "--remote", remote).stdout
    saved = Path(re.search("It is saved in (.*)", said)[1])
    assert saved.is_relative_to(myth.parent / "home")
    assert git(saved, "rev-parse", "HEAD") == git(myth, "rev-parse", "HEAD")
    assert (saved / "session 1.md").exists()
    assert git(remote, "log", "--all", "--format=%s") == "Publish the site\n"
    assert "saved" not in run("publish", myth, "--remote", remote).stdout


def test_a_file_that_github_would_refuse_is_named_before_the_push(myth):
    write(myth, {"session 1.md": "[Our song](song.mp3)", "song.mp3": b""})
    os.truncate(myth / "song.mp3", 100 * 2**20 + 1)
    git(myth, "config", f"url.{myth.parent}/.insteadOf", "https://github.com/ada/")
    done = run("publish", myth, "--remote", "https://github.com/ada/remote.git")
    assert (done.returncode, "100 MiB: song.mp3" in done.stderr) == (1, True)
    assert git(myth.parent / "remote.git", "branch") == ""
