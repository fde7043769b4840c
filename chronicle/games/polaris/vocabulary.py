"""The labels of Polaris."""

from chronicle.messages import later
from chronicle.myth.reading.vocabulary import CardKind, Term, Vocabulary

# `Ice 2, Light 3, Zeal 2` or `2 Ice / 3 Light`. One Value must be spelt rightly, so that a slip in another is named.
_PAIR = r"(?:[a-z]{2,10}[ :=–-]{0,3}\d{1,2}|\d{1,2} ?[a-z]{2,10})"
_BARE_VALUES = (
    r"(?=.*\b(?:ice|light|zeal|weariness)(?![a-z]))(?:(?P<label>values) )?"
    rf"{_PAIR}(?:[ ,;./|·&–-]{{1,3}}(?:and )?{_PAIR}){{0,3}}\.?"
)
_VALUES = Term("Values", takes_name=True, bare=_BARE_VALUES)

VOCABULARY = Vocabulary(
    header=(Term("Shared fate", ("Common fate",)), Term("Guests", ("Guest",), "speakers")),
    cards=(
        CardKind(
            later("Knight"),
            (
                Term("Heart", holds="player", plays=True),
                Term("Star"),
                _VALUES,
                Term("Ice"),
                Term("Light"),
                Term("Zeal"),
                Term("Weariness"),
                Term("Offices", ("Office",), "list"),
                Term("Fate", ("Fates",), "list", item_labels=("relationship",)),
                Term("Blessings", ("Blessing",), "list"),
                Term("Ability", ("Abilities",), "list"),
                Term("Mistaken", holds="names"),
                Term("Full Moon", holds="names"),
                Term("New Moon", holds="names"),
                Term("Moon", holds="names"),
            ),
            names_game=True,
            index_title=later("Knights"),
        ),
        CardKind("Scene", (Term("Knight", holds="name", kind="knight"),), entry=False),
    ),
    events=(
        _VALUES,
        Term("Roll", ("Rolled",)),
        Term("Experience", ("XP", "Exp", "Experience roll", "Experience check"), takes_name=True),
        Term("Gains", holds="list", takes_name=True),
        Term("Loses", holds="list", takes_name=True),
        Term("Exhausts", holds="list"),
        Term("Cosmos", holds="list"),
        Term("World ends", ("The world ends",), is_story=True),
    ),
    roles=("Heart", "Mistaken", "Full Moon", "New Moon", "Moon"),
)
