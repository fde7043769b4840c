"""The labels and headings by which a card or note states a tie or a death, in all languages at once."""

from chronicle.log.spelling import label_key
from chronicle.myth.telling.roles import role_words
from chronicle.myth.telling.wording import LANGUAGES, phrases

_IN_PROSE_ONLY = ("office", "beast")  # families of roles


def _labels(name: str) -> dict[str, str]:
    """Gives one list of every language, with the language of each word. English keeps a word that two have."""
    return {label_key(word): code for code in reversed(LANGUAGES) for word in phrases(code, "labels", name)}


def _keys(words: str) -> frozenset[str]:
    return frozenset(label_key(word) for word in words.split())


NOUNS = {
    label_key(spelling): role
    for code in reversed(LANGUAGES)
    for spelling, role in role_words(code).items()
    if role.family not in _IN_PROSE_ONLY
}
BELONGS = {label: phrases(code, "labels", "member")[0] for label, code in _labels("belongs").items()}
SECTIONS = frozenset(_labels("sections"))
DETERMINERS = frozenset(_labels("determiners"))
STATUS = frozenset(_labels("status"))
DEAD = frozenset(_labels("dead"))

# Labels that name a relation, but that vaults use for something else: a town's region, a note's sort.
NOT_AS_LABELS = _keys("parent child children master kind owner creator")
# "Works for Tam". Other verbs count if they end in -ed.
VERBS = _keys("works serves loves hates fears owes knows trusts follows leads protects answers reports met fought")
