import subprocess

import pytest

from chronicle.cli.git import Remote
from tests.support import run, write


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def myth(tmp_path):
    folder = write(tmp_path / "myth", {"session 1.md": "Open. Zzlater %% Zzalways %%", ".gitignore": "*.html"})
    git(tmp_path, "init", "--bare", "remote.git")
    git(folder, "init", "-b", "main")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Begin")
    return folder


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
        ("https://example.org/ada/myth", None),
    ],
)
def test_the_address_of_a_remote(url, address):
    assert Remote(url, True).pages_url == address
    assert "token" not in str(Remote(url, True))
