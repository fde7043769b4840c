import pytest

from tests.fuzz import WAYS, try_seed
from tests.support import pages_of


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("way", WAYS)
def test_no_crash_no_lost_line_and_no_leak(way, seed):
    try_seed(way, seed)


@pytest.mark.parametrize("sign", ["[", "[[", "(", "*", "*a ", ":", "%%", "<", "`a", "=", "|"])
def test_a_very_long_line_builds(sign):
    assert "The end." in pages_of(f"Word {sign * (20_000 // len(sign))}\n\nThe end.")["session 1/index.html"]
