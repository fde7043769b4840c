import pytest

from tests.support import campaign_of, codes, export


def paths(files, **settings):
    return [session["path"] for session in export(files, **settings)["sessions"]]


@pytest.mark.parametrize(
    ("path", "text", "is_session"),
    [
        ("a.md", "Game: Dread", True),
        ("a.md", "---\nsession: 3\ntype: npc\n---", False),
        ("a.md", "---\ntags: [x, '#Session']\n---", True),
        ("a.md", "---\ntype: Session\n---", True),
        ("a.md", "## Later\nGame: Dread", False),
        ("Session_07 the gate.md", "", True),
        ("Session ideas.md", "", False),
        ("Our Sessions/arc/a.txt", "", True),
        ("possessions/a.md", "", False),
        ("sessions/README.md", "", False),
        ("Sessions/sessions.md", "", False),
        ("notes/a.txt", "", False),
    ],
)
def test_what_is_a_session(path, text, is_session):
    assert paths({path: text}) == [path] * is_session


def test_the_setting_replaces_the_rules():
    assert paths({"logs/a.md": "", "logs/b.txt": "", "session 1.md": ""}, sessions=["logs/*"]) == [
        "logs/a.md",
        "logs/b.txt",
    ]


@pytest.mark.parametrize(
    "typed",
    ["2026-01-25", "25 January 2026", "Jan 25, 2026", "25/01/2026", "1/25/26", "25.01.2026", "Sunday, 25th of jan 2026",
     "2026-01-25T19:30", "[[2026-01-25]]", "2026/1/25", "25-Jan-26"],
)  # fmt: skip
def test_dates_as_people_spell_them(typed):
    found = export(f"Played: {typed}")
    assert (found["sessions"][0]["date"], found["problems"]) == ("2026-01-25", [])


@pytest.mark.parametrize(
    ("typed", "problems"),
    [
        ("03/04/2026", ["date-ambiguous"]),
        ("12 March 1491", []),
        ("Deepwinter", []),
        ("31/31/2026", ["date-impossible"]),
    ],
)
def test_dates_that_are_shown_as_typed(typed, problems):
    found = export(f"Date: {typed}")
    assert (found["sessions"][0]["date"], codes(found)) == (typed, problems)


@pytest.mark.parametrize(
    ("name", "number"),
    [("07 gate", 7), ("the session #0.5", 0.5), ("2026-01-10", None), ("2026-01-10 session 4", 4), ("gate 2", None)],
)
def test_the_number_in_a_file_name(name, number):
    assert export({f"sessions/{name}.md": ""})["sessions"][0]["number"] == number


def test_folders_are_merged_by_date_and_keep_their_own_order():
    files = {
        "a/session 1.md": "Date: 2026-01-01",
        "a/session 2.md": "Date: 2026-03-01",
        "a/session 3.md": "Date: 2026-01-02",
        "b/session 1.md": "Date: 2026-02-01",
        "b/session 2.md": "",
    }
    assert paths(files) == ["a/session 1.md", "b/session 1.md", "b/session 2.md", "a/session 2.md", "a/session 3.md"]


def test_without_numbers_or_dates_the_order_is_natural():
    files = {f"sessions/arc {arc}/night {night}.md": "" for arc in (10, 2) for night in (10, 2)}
    assert paths(files) == list(files)[::-1]


def test_game_players_and_rules_carry_over_within_a_folder():
    files = {
        "a/session 1.md": "Game: told by STARLIGHT\nRules: Impatient\nPlayers:\n- Ada Okafor (Mira)\n- Ben",
        "a/session 2.md": "Players: Ben and Ada",
        "b/session 1.md": "",
    }
    found = [(session["game"], session["players"]) for session in export(files)["sessions"]]
    assert found == [
        ("told-by-starlight", ["Ada Okafor", "Ben"]),
        ("told-by-starlight", ["Ben", "Ada Okafor"]),
        (None, []),
    ]
    assert campaign_of(files).sessions[1].header.rules == ("impatient",)


def test_a_card_names_the_game_unless_the_carried_one_has_it():
    files = {
        "session 1.md": "Game: Celestial Stories",
        "session 2.md": "## Icon: Oru",
        "session 3.md": "## Knight: Mira",
    }
    assert [session["game"] for session in export(files)["sessions"]] == ["celestial-stories"] * 2 + ["polaris"]


def test_titles():
    files = {
        "session 1.md": "Game: Dread\n# Gate",
        "session 2.md": "# Person: Oru",
        "session 3.md": "Prose.\n# Late\ntext",
    }
    assert [session["title"] for session in export(files)["sessions"]] == ["Gate", "session 2", "session 3"]


def test_where_scenes_start_and_end():
    log = """
        # Title
        Prose.
        ## Part one
        ### The gate
        We wait.
        #### Person: Oru
        #### Still the gate
        Text.
        ## Person: Vael
        ### Her past
        Age: 31
        ---
        ### The road
        Text.
        ## Scene: Empty
    """
    scenes = export(log)["sessions"][0]["scenes"]
    assert [(scene["title"], scene["line"]) for scene in scenes] == [("The gate", 4), ("The road", 13), ("Empty", 15)]


def test_what_each_line_is():
    log = """
        Game: Polaris
        Players: Ada, Ben
        ## Person: Oru
        Also: The Thief
        Age: 31
        Dies: Oru
        She had one rule: never.
        Home: too late for a fact
        Also: bring snacks.
        Ada: Hello,
        she says.
        Sadr (New Moon): Hm.
    """
    roles = [line.role for line in campaign_of(log).sessions[0].lines]
    assert roles == ["header"] * 2 + ["card", "field", "fact", "event"] + ["prose"] * 3 + ["speech"] * 3


@pytest.mark.parametrize("line", ["## Knigth: Mira", "## Persn: Oru", "Relationshp: a", "Dise: Oru", "Plyers: Ada"])
def test_a_slip_warns(line):
    assert codes(export(f"Game: Polaris\n{line}\n")) == ["unknown-label"]


@pytest.mark.parametrize(
    "word", ["Night", "Note", "Rule", "Prayer", "Fiction", "Palace", "Think", "Hearth", "Died", "Role", "Scent"]
)
def test_an_ordinary_word_does_not(word):
    assert codes(export(f"Game: Polaris\n{word}: a\n## Knight: Mira\n{word}: a\n## {word}: a\ntext")) == []


def test_a_doubtful_date_in_a_file_name():
    found = export({"Session 2 (03-04-2026).md": ""})
    assert (found["sessions"][0]["date"], codes(found)) == ("03-04-2026", ["date-ambiguous"])
