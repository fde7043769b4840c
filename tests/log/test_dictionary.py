import pytest

from chronicle.log.dictionary import Dictionary


@pytest.mark.parametrize(
    ("language", "common", "rare"),
    [
        ("en", "the", "lantern"),
        ("de", "und", "laterne"),
        ("fr", "de", "lanterne"),
        ("es", "de", "linterna"),
        ("it", "di", "lanterna"),
    ],
)
def test_a_language_has_its_common_words_and_its_rare_ones(language, common, rare):
    words = Dictionary(language)
    assert words.frequency(common) > 0.005 > 0.0001 > words.frequency(rare) > 0
    assert words.is_in_use(common)
    assert "xqzzvk" not in words


def test_a_word_that_is_only_in_a_list_is_not_in_use():
    words = Dictionary("en")
    assert "aardwolf" in words
    assert not words.is_in_use("aardwolf")


@pytest.mark.parametrize("typed", ["", '"', '": 5', "}", "\U0010ffff", "\ud800", "two words"])
def test_odd_text_is_no_word(typed):
    assert typed not in Dictionary("en")


@pytest.mark.parametrize(
    ("typed", "is_near"), [("brücke", True), ("brcüke", True), ("brüke", True), ("brcke", True), ("xqzzvk", False)]
)
def test_a_word_is_found_from_one_slip_away(typed, is_near):
    assert Dictionary("de").has_near(typed) is is_near
