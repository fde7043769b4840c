import pytest

from chronicle.myth.rules.kinds import traits_of


@pytest.mark.parametrize(
    ("kinds", "drawn", "only_a_figure"),
    [
        (["constellation"], True, True),
        (["constellation", "knight"], True, False),
        (["map"], True, False),
        (["place"], False, False),
        ([], False, False),
    ],
)
def test_one_who_is_set_among_the_stars_is_still_somebody(kinds, drawn, only_a_figure):
    traits = traits_of(kinds)
    assert (traits.drawn, traits.only_a_figure) == (drawn, only_a_figure)
