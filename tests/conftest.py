import pytest

from tests.support import ROOT, build


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The sample campaign, built once."""
    out = tmp_path_factory.mktemp("sample") / "site"
    done = build(ROOT, out, "--strict")
    assert done.returncode == 0, done.stderr
    return out
