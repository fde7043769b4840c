"""The labels of Told by Starlight."""

from dataclasses import replace

from chronicle.myth.reading.skies import SKY_TERMS
from chronicle.myth.reading.vocabulary import ICON, CardKind, Term, Vocabulary

TELLER = "Teller"
ROLES = ("Gazer", "First Listener", TELLER)

VOCABULARY = Vocabulary(
    header=SKY_TERMS,
    cards=(
        replace(ICON, names_game=True),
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
