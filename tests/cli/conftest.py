import pytest

from tests.cli.stand_in import git
from tests.support import write


@pytest.fixture
def myth(tmp_path, monkeypatch):
    """A campaign in a repository, beside the bare repository `remote.git`. git may reach nothing but files."""
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    folder = write(tmp_path / "myth", {"session 1.md": "Open. Zzlater %% Zzalways %%", ".gitignore": "*.html"})
    git(tmp_path, "init", "--bare", "remote.git")
    git(folder, "init", "-b", "main")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Begin")
    return folder
