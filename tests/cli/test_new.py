"""What `chronicle new` leaves for later: the game, the pinned versions, and the file for a double click."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path, PureWindowsPath

import pytest
import yaml

from chronicle.cli.launcher import launcher
from tests.cli.stand_in import git
from tests.support import run, write


@pytest.mark.parametrize("notes", [{}, {"Harl.md": "A ferryman."}], ids=["project", "vault"])
@pytest.mark.parametrize(("typed", "game"), [("Polaris", "polaris"), ("Dread: {x}", "Dread: {x}")])
def test_the_game_outlives_the_starters_text(notes, typed, game, tmp_path):
    assert run("new", write(tmp_path, notes), "--game", typed).returncode == 0
    write(tmp_path / ("" if notes else "content"), {"sessions/session-1.md": "We met."})
    assert [session["game"] for session in json.loads(run("export", "json", tmp_path).stdout)["sessions"]] == [game]


def test_the_workflow_pins_every_library_and_keeps_the_cache(tmp_path):
    run("new", tmp_path)
    steps = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text())["jobs"]["publish"]["steps"]
    install = next(step["run"].split() for step in steps if "pip" in step.get("run", ""))
    pins = dict(
        line.split("==") for line in (tmp_path / install[install.index("--constraint") + 1]).read_text().split()
    )
    assert {"mkdocs", "markupsafe", "pagefind-bin"} <= pins.keys()
    assert "pytest" not in pins
    assert pins == {name: version(name) for name in pins}
    given = {name: value for step in steps for name, value in step.get("with", {}).items() if name != "path"}
    assert given["python-version"] == "{}.{}".format(*sys.version_info)
    assert given["key"].startswith(given["restore-keys"])
    kept = next(step["with"]["path"] for step in steps if "actions/cache" in step.get("uses", ""))
    where = [sys.executable, "-c", "from chronicle.cache import cache_folder; print(cache_folder())"]
    assert subprocess.check_output(where, env={"HOME": "/runner"}, text=True).startswith(kept.replace("~", "/runner"))


@pytest.mark.parametrize("files", [{}, {"Harl.md": ""}, {"Harl.md": "", ".gitignore": "mine", "chronicle.yml": ""}])
@pytest.mark.parametrize("has_git", [True, False])
def test_git_does_not_see_the_file_for_a_double_click(files, has_git, tmp_path):
    write(tmp_path, files)
    if has_git:
        git(tmp_path, "init")
    assert run("new", tmp_path).returncode == 0
    git(tmp_path, "init")
    [file] = tmp_path.glob("Open Chronicle.*")
    assert (file.stat().st_mode & 0o100, "Open Chronicle" in git(tmp_path, "status", "--porcelain")) == (0o100, False)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_double_click_serves_its_own_folder_from_anywhere(platform, tmp_path):
    programs = write(tmp_path / "Ada's $bin", {"chronicle": '#!/bin/sh\necho "$PWD" "$@"'})
    name, content = launcher(platform, programs)
    file = write(tmp_path / "our myth", {name: content}) / name
    for each in (file, programs / "chronicle"):
        each.chmod(0o755)
    assert subprocess.check_output([file], cwd=Path("/"), text=True) == f"{file.parent} serve --open\n"


def test_windows_gets_a_batch_file():
    name, content = launcher("win32", PureWindowsPath("C:/100% Zoë/Scripts"))
    assert name.endswith(".bat")
    assert 'set "PATH=C:\\100%% Zoë\\Scripts;%PATH%"\r\nchronicle serve --open' in content.decode()
