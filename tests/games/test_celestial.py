import pytest

from tests.support import campaign_of, codes, export

GAME = "Game: Celestial Stories\n"


def sheet(exported, name):
    return exported["entries"][name]["constellation"]


def tiles(log):
    return {figure.name: figure.bounds for figure in campaign_of(f"{GAME}Board: 9x9\n{log}").sky.figures}


def test_a_board_with_its_moves_and_a_free_line():
    figure = sheet(export(GAME + "## Constellation: Heron\nStart: D6\nMoves:\n- 3 NE\n- back 4 S\nLines: 2-3"), "Heron")
    assert [star["cell"] for star in figure["figure"]["stars"]] == ["D6", "G3", "D10"]
    assert (figure["figure"]["drawn"], figure["figure"]["lines"]) == ("board", [[0, 1], [0, 2], [1, 2]])


@pytest.mark.parametrize(
    ("stars", "drawn"), [("Lines: A1-C3", "table"), ("```stars\n* . .\n. . .\n. . *\n```", "sketch")]
)
def test_cells_and_sketches_are_on_boards_of_their_own(stars, drawn):
    exported = export(f"{GAME}## Constellation: A\n{stars}\n## Constellation: B\n{stars}")
    one, other = (sheet(exported, name)["figure"] for name in "AB")
    assert (one["drawn"], [star["cell"] for star in other["stars"]]) == (drawn, ["A1", "C3"])
    assert one["stars"] != other["stars"]


@pytest.mark.parametrize(
    "second", ["Round: 2", "**Round:** two", "Round: 2nd (after tea)", "## Round II", "# Round: 2"]
)
def test_later_constellations_of_the_session_belong_to_a_round(second):
    first = (
        f"{GAME}## Constellation: A\n\nRound: 1\n\n## Constellation: B\nPlayer: Ada\n\n{second}\n\n## Constellation: C"
    )
    exported = export(
        {"session 1.md": first, "session 2.md": "## Constellation: D\n## Constellation: E\nRound: 3\nStars: 4"}
    )
    assert [sheet(exported, name).get("round") for name in "ABCDE"] == [None, 1, 2, None, 3]


@pytest.mark.parametrize("beside", ["Beside (west): A", "Beside: A (to the left)", "beside (W): [[A]]"])
def test_a_board_lies_on_the_side_tagged(beside):
    laid = tiles(f"## Constellation: A\n## Constellation: B\n## Constellation: C\n{beside}\nConnects: B")
    assert (0 < laid["A"].left - laid["C"].right < 6, laid["C"].top) == (True, laid["A"].top)


def test_otherwise_it_lies_by_the_first_that_it_connects_to():
    row = "".join(f"## Constellation: {name}\nBeside (east): {other}\n" for name, other in ("BA", "CB", "DC"))
    laid = tiles(f"## Constellation: A\n{row}## Constellation: E\nConnects: A, D")
    assert abs(laid["E"].left - laid["A"].left) < 14


def test_connects_ties_stories_and_not_stars():
    campaign = campaign_of(GAME + "## Constellation: A\nConnects: B\nIcons: Tam (the Fool)\n## Constellation: B")
    a, b = campaign.constellations.values()
    assert (a.threads, a.icons, a.figure.colour, campaign.problems) == (("B",), ("Tam",), "silver", [])
    assert not set(a.figure.points) & set(b.figure.points)
    assert ("A", "connects to", "B") in [(bond.tie.source, bond.tie.type, bond.tie.target) for bond in campaign.bonds]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("board: 5x5\n## Constellation: A\nStart: C3\nMoves: 3 E", ["off-board"]),
        ("board: 5x5\n## Constellation: A\nLines: A1-F2", ["off-board"]),
        ("## Constellation: A\nStart: C3\nMoves: 6 E, 6 S", []),
        ("## Constellation: A\nLines: A1-C3-C1-A3", ["lines-cross"]),
        ("## Constellation: A\nStars: 14", []),
        ("## Constellation: A\nBeside: Nowhere", ["card-rule"]),
        ("Board: large", ["board-unreadable"]),
    ],
)
def test_warnings(log, expected):
    assert codes(export(GAME + log)) == expected
