import os
import subprocess
import zipfile

import pytest
import yaml

from chronicle.cli.project import Project
from chronicle_mkdocs.locking.passwords import find_passphrases, read_passphrases
from chronicle_mkdocs.yaml_file import SettingsError
from tests.support import contents, run, write


def test_lock_keeps_its_passphrases_from_git_and_adds_new_players(tmp_path):
    write(tmp_path, {"sessions/1.md": "Players: Ada, No, GM", ".gitignore": "site/"})
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    said = run("lock", tmp_path).stdout
    first = yaml.safe_load((tmp_path / "passwords.yml").read_text())
    assert (list(first), len(set(first.values()))) == (["everyone", "Ada", "No", "gm"], 4)
    assert not any(passphrase in said for passphrase in first.values())
    assert (tmp_path / "passwords.yml").stat().st_mode & 0o077 == 0
    assert b"passwords" not in subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path)
    write(tmp_path, {"sessions/2.md": "Players: Ada, Zoë"})
    assert run("lock", cwd=tmp_path / "sessions").returncode == 0
    second = yaml.safe_load((tmp_path / "passwords.yml").read_text("utf-8"))
    assert second == first | {"Zoë": second["Zoë"]}
    assert (tmp_path / ".gitignore").read_text() == "site/\npasswords.yml\n"
    assert (tmp_path / "chronicle.yml").read_text() == "locked: true\n"


@pytest.mark.parametrize(
    "before",
    [
        "site_name: Ours # a note",
        "Locked: no # a note\nsite_name: Ours",
        "{site_name: Ours} # a note",
        "locked: |\n  false\nsite_name: Ours # a note",
    ],
)
def test_lock_keeps_the_other_settings(before, tmp_path):
    assert run("lock", write(tmp_path, {"chronicle.yml": before})).returncode == 0
    assert (Project.at(tmp_path).settings()[1].locked, Project.at(tmp_path).name()) == (True, "Ours")
    assert "# a note" in (tmp_path / "chronicle.yml").read_text()


def test_a_workflow_whose_chronicle_cannot_lock_gets_one_that_can(tmp_path):
    wheel = ".github/chronicle/mkdocs_chronicle-0.0.1-py3-none-any.whl"
    files = {"mkdocs.yml": "site_name: A\nplugins: [chronicle]", "docs/a.md": "", ".github/workflows/pages.yml": ""}
    zipfile.ZipFile(write(tmp_path, files | {wheel: ""}) / wheel, "w").close()
    assert "CHRONICLE_PASSWORDS" in run("lock", tmp_path).stdout
    [renewed] = tmp_path.glob(".github/chronicle/*")
    assert "chronicle_mkdocs/locking/sealing.py" in zipfile.ZipFile(renewed).namelist()
    assert {"passwords.yml", "docs/chronicle.yml"} < contents(tmp_path).keys()


def test_the_variable_wins_unless_it_is_empty(tmp_path, monkeypatch):
    write(tmp_path, {"passwords.yml": "Everyone: From-The  file\nAda: 007"})
    monkeypatch.setitem(os.environ, "CHRONICLE_PASSWORDS", "")
    assert find_passphrases(tmp_path, tmp_path) == {"everyone": "from the file", "Ada": "007"}
    monkeypatch.setitem(os.environ, "CHRONICLE_PASSWORDS", "{gm: from the variable}")
    assert find_passphrases(tmp_path, tmp_path) == {"gm": "from the variable"}


@pytest.mark.parametrize(
    "text",
    [
        "gm: hush one\nAda: Hush-One",
        "Ada: hush\nada: hush two",
        "gm: hush\nAda:",
        "gm: hush\nAda: [hush]",
        "gm: hush\nAda: *hush",
    ],
)
def test_a_fault_is_named_by_its_line_and_shows_no_passphrase(text):
    with pytest.raises(SettingsError, match=r"^passwords\.yml:2: error") as raised:
        read_passphrases(text, "passwords.yml")
    assert "hush" not in raised.value.message.lower()
