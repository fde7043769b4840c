"""The labels of Told by Starlight."""

from chronicle.myth.vocabulary import CardKind, Term, Vocabulary

GAZER, FIRST_LISTENER, TELLER = ROLES = ("Gazer", "First Listener", "Teller")

VOCABULARY = Vocabulary(
    cards=(
        CardKind(
            "Icon",
            (Term("Archetype"), Term("Constellation", ("Constellations",), "names", "constellation")),
            names_game=True,
            index_title="Cast of Characters",
        ),
        CardKind(
            "Constellation",
            (
                Term("Card"),
                *(Term(role, holds="player") for role in ROLES),
                Term("Extends", holds="name"),
                Term("Distant from", holds="name"),
                Term("Connects", holds="names"),
            ),
        ),
    ),
    events=(Term("Muse"),),
    roles=(*ROLES, "Listener"),
)
