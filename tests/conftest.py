import pytest

from tests.support import ROOT, build


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """A cache of the tests' own, which the commands that they start inherit."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHRONICLE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The sample campaign, built once."""
    out = tmp_path_factory.mktemp("sample") / "site"
    done = build(ROOT, out, "--strict")
    assert done.returncode == 0, done.stderr
    return out
