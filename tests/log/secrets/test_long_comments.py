import pytest

from tests.support import pages_of


@pytest.mark.parametrize("signs", ["{# … #}", "{{/* {{ .Title }} … */}}", "{>> … <<}", "{% # … %}"])
def test_a_comment_is_hidden_however_long_it_is(signs):
    page = pages_of(f"Rain.\n\n{signs.replace('…', 'Zzking lives. ' * 500)}\n\nSnow.")["session 1/index.html"]
    assert ("Zzking" in page, "Snow" in page) == (False, True)
