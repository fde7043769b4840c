"""What a replay returns. Names are those of entries, and all text is plain."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from chronicle.log.problems import Basis, Location, Problem
from chronicle.log.text import Text
from chronicle.messages import word
from chronicle.myth.reading.logs import Line
from chronicle.sky.base.requests import Request

Json = Mapping[str, object]


@dataclass(frozen=True)
class Panel:
    """A template, such as `polaris/sheet.html` for the file in `games/polaris/templates/`. It gets `data` as `it`."""

    template: str
    data: object


@dataclass(frozen=True)
class Kind:
    """Gives an entry a kind; with `if_new`, only one that has no note and gets no kind in another way."""

    name: str
    kind: str
    if_new: bool = False
    at: Location | None = None  # the replay fills in the top of the log, if the rule gives no line
    basis: Basis = "stated"


@dataclass(frozen=True)
class Tie:
    """An edge of the web, shown on both pages. It reads "source type target": Tarazed, in the New Moon of, Mira.

    `sort` is the heading under which the web filters it. The sort `stated` is for `Relationship:` lines.
    """

    at: Location
    source: str
    type: str
    target: str
    sort: str
    mutual: bool = False
    note: str = ""
    shown: str = ""  # the type in the group's language, if it has an argument
    basis: Basis = "stated"
    quote: str = ""  # the sentence that it rests on, if it was found

    @property
    def words(self) -> str:
        """The type as a page shows it. One that the group typed stays as it is."""
        return self.shown or (self.type if self.sort in ("stated", "facts") else word(self.type))


@dataclass(frozen=True)
class Untie:
    """Ends a tie. It stays in the history."""

    tie: Tie


@dataclass(frozen=True)
class Death:
    at: Location
    name: str
    basis: Basis = "stated"


@dataclass(frozen=True)
class Annotation:
    """What a line did, shown beside it and by `check --explain`. A `change` is also listed under "what changed"."""

    line: Line
    text: str
    change: bool = False


@dataclass(frozen=True)
class Phrase:
    """Ritual words to set apart: a slice of a line's text."""

    line: Line
    words: Text


@dataclass(frozen=True)
class Aside:
    """Mechanics inside a line of the story, such as "I exhaust Fate.": a slice of the line's text."""

    line: Line
    words: Text


@dataclass(frozen=True)
class Scene:
    """Adds keys to the export of the scene that starts at this place, or makes a scene where no heading does."""

    at: Location
    title: str
    kind: str = "scene"
    data: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet:
    """An entry's sheet as exported under `key`, with a few words for its card in an index: "Veteran"."""

    name: str
    key: str
    data: Json
    status: str = ""


@dataclass(frozen=True)
class Exhibit:
    """A panel on an entry's page: under its title, above its prose, below it, or as its card's body in an index."""

    name: str
    panel: Panel
    slot: Literal["crest", "lead", "after", "tile"] = "lead"
    lists_ties: str = ""  # the sort of the entry's own present ties that it shows, so that its Ties do not repeat them


@dataclass(frozen=True)
class Inset:
    """A panel in a log's page, in place of the lines at these positions; or, if `replaces` is false, after them.

    Insets may nest, and may not otherwise overlap.
    """

    path: str
    lines: range
    panel: Panel
    replaces: bool = True
    is_story: bool = True  # it tells something even when the mechanics are hidden


@dataclass(frozen=True)
class LooseEnd:
    """Something that is still open.

    Shown as "name: text" under its heading, with a link to the place where it came loose.
    """

    heading: str
    text: str
    name: str | None = None
    at: Location | None = None


@dataclass(frozen=True)
class Aid:
    """A part of the page "At the table"."""

    title: str
    panel: Panel


@dataclass(frozen=True)
class AtStar:
    """Puts an entry on the real sky, at the star of this name. A star that was `stated` warns if it is unknown."""

    at: Location
    name: str
    star: str
    stated: bool = False


@dataclass(frozen=True)
class Draw:
    """What a game says of a constellation, at its card or at a line that names one that has no card.

    The request has no drawing, since the card's stars are read for every game alike. For a constellation that is in
    the sky already it counts only if it `grows`, or is `anew`. A game sees only its own logs, so it hands over the
    problems that depend on the rest of the sky.
    """

    at: Location
    request: Request
    data: Json = field(default_factory=dict)  # keys for its sheet
    anew: bool = False
    threads: tuple[str, ...] = ()  # the constellations that its story is tied to, without sharing a star
    unless_earlier: Mapping[str, Problem] = field(default_factory=dict)  # by the constellation that must be there
    unless_two: Problem | None = None  # if it grows, and did not begin with two stars


Effect = (
    Problem
    | Kind
    | Tie
    | Untie
    | Death
    | Annotation
    | Phrase
    | Aside
    | Scene
    | Sheet
    | Exhibit
    | Inset
    | LooseEnd
    | Aid
    | AtStar
    | Draw
)
