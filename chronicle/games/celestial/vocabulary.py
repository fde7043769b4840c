"""The labels of Celestial Stories. `Start:` and `Moves:` are common to every game."""

from chronicle.myth.reading.skies import SKY_TERMS
from chronicle.myth.reading.vocabulary import ICON, CardKind, Term, Vocabulary

VOCABULARY = Vocabulary(
    header=(Term("Board", ("Board size", "Boards")), *SKY_TERMS),
    cards=(
        ICON,
        CardKind("Constellation", (Term("Beside", ("Next to",), "name"), Term("Connects", ("Connects to",), "names"))),
    ),
    events=(Term("Round"),),
)
