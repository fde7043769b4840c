"""What counts as appearing in a session."""

import pytest

from tests.support import export, pages_of


def appearing(notes, log):
    files = {f"{name}.md": text for name, text in notes.items()}
    return sorted(name for name, entry in export({**files, "session 1.md": log})["entries"].items() if entry["appears"])


@pytest.mark.parametrize(
    ("log", "names"),
    [
        ("Rain.\n## Alcor at the door\nShe knocked.", ["Alcor"]),
        ("Rain.\n## Place: The Tomb of Alcor\nIt is empty.", ["The Tomb of Alcor"]),
        ("Rain.\n## Constellation: The Cart\nLines: Mizar-Alcor", ["The Cart"]),
        ("It was ||Alcor|| all along, and ||[[Alcor]]|| knew.", []),
        ("It was ||Alcor||, said Alcor.", ["Alcor"]),
        ("> [!spoiler]\n> It was Alcor.", []),
        ("We sat in the shadow of the wall.", []),
        ("Then the shadow spoke.", ["Alcor"]),
        ("Rain.\n\n---\n[[Alcor]] | [[Loot]]", []),
        ("[[Alcor]] · [[Loot]]\n\nRain.", []),
        ("Rain.\n\n[[Alcor]], [[Loot]]", ["Alcor", "Loot"]),
        ("Who came:\n\n[[Alcor]] | [[Loot]]\n\nRain.", ["Alcor", "Loot"]),
        ("No loot.\n## The Loot at the Gate\nRain.", []),
        ("then alcor left", ["Alcor"]),
    ],
)
def test_what_is_an_appearance(log, names):
    assert appearing({"Alcor": "Aliases: the shadow", "Loot": "A ring."}, log) == names


def test_a_name_in_a_heading_or_a_spoiler_still_links_in_the_text_after_it():
    files = {"Alcor.md": "", "session 1.md": "Rain.\n## Alcor at the door\nIt was ||Alcor||.\n\nThen Alcor knocked."}
    story = pages_of(files)["session 1/index.html"].partition("<footer")[0]
    assert 'href="../Alcor/"' in story.partition("Then")[2].partition("knocked")[0]
    assert 'href="../Alcor/"' not in story.partition("<h2")[2].partition("</h2>")[0]


@pytest.mark.parametrize(
    ("line", "names"),
    [("Match specializes in fire.", ["Match Tolley"]), ("Match timber is rare.", [])],
)
def test_an_everyday_word_is_the_name_where_it_acts(line, names):
    files = {"People/Match Tolley.md": "", "session 1.md": f"We lit a match.\n\n{line}"}
    assert [name for name, entry in export(files)["entries"].items() if entry["appears"]] == names


def test_a_hero_may_have_her_players_first_name():
    files = {
        "session 1.md": "Players: Ada (Ada Thornwick), Ben\n\nToday Ada Thornwick joined us, and so did Ben.",
        "session 2.md": "At dusk Ada poisoned her knife, and Ben laughed.",
    }
    assert {name: len(entry["appears"]) for name, entry in export(files)["entries"].items()} == {"Ada Thornwick": 2}


def test_a_card_that_the_prose_implies_leaves_the_first_link_to_the_writers_words():
    story = pages_of("Game: Polaris\n\nBen plays Sir Mirfak.")["session 1/index.html"].partition("Ben plays")[2]
    assert story.lstrip().startswith("<a ")
