import pytest

from tests.support import ROOT, build

# What `--quick` leaves out: these folders and files, and any other test that asks for the built sample.
SLOW = ("browser", "cli", "pages/book", "plugin", "released", "test_docs.py", "test_fuzz.py", "test_score.py")
SLOW += ("games/polaris/test_properties.py", "pages/render/test_pictures.py", "pages/sky/test_as_of.py")
assert all((ROOT / "tests" / each).exists() for each in SLOW)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, books and whole builds")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("--quick") and collection_path in [ROOT / "tests" / each for each in SLOW]) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [item for item in items if "sample_site" not in item.fixturenames]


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
