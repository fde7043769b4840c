"""Chronicle reads pyspellchecker's files itself, and must find in them what pyspellchecker does."""

import random

import pytest
from spellchecker import SpellChecker

from chronicle.log.dictionary import Dictionary


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "it"])
def test_words_and_their_shares_are_those_of_the_library(language):
    theirs, ours = SpellChecker(language), Dictionary(language)
    counts = theirs.word_frequency.dictionary
    words = sorted(counts)
    least = min(counts.values())
    some = [words[0], words[-1], *random.Random(1).sample(words, 2000)]
    for word in [*some, *(word[:-1] for word in some), *(f"{word}q" for word in some)]:
        assert (word in ours) == (word in counts), word
        assert ours.frequency(word) == pytest.approx(theirs.word_usage_frequency(word), rel=1e-9, abs=0), word
        assert ours.is_in_use(word) == (counts[word] > least), word


@pytest.mark.parametrize("typed", ["", '"', '": 5', "}", "\U0010ffff", "\ud800", "two words"])
def test_odd_text_is_no_word(typed):
    assert typed not in Dictionary("en")


@pytest.mark.parametrize(
    ("typed", "is_near"), [("brücke", True), ("brcüke", True), ("brüke", True), ("brcke", True), ("xqzzvk", False)]
)
def test_a_word_is_found_from_one_slip_away(typed, is_near):
    assert Dictionary("de").has_near(typed) is is_near
