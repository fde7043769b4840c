"""Opening, saving and merging, and what the tools add to a log."""

import random
import re

import pytest

from chronicle.games import GAMES
from chronicle.log.parse import MOST_BYTES
from chronicle_mkdocs.desk.snippets import EXAMPLES, snippets_for
from chronicle_mkdocs.desk.text_merging import merged
from tests.plugin.desk.test_saving import random_file
from tests.support import codes, contents, export, write


def opened(client, path):
    return client.get("/file", query_string={"file": path})


def test_opening_and_saving_through_the_server_changes_no_byte(client_of, folder):
    rng = random.Random(4)
    files = {f"note {number}.{rng.choice(['md', 'markdown', 'mdx'])}": random_file(rng) for number in range(60)}
    client = client_of(files)
    for path in files:
        found = opened(client, path).json
        saved = client.post("/file", json={"file": path, "text": found["text"], "hash": found["hash"]})
        assert saved.json == {"hash": found["hash"]}
    assert contents(folder) == files


def test_a_save_over_a_changed_or_deleted_file_is_refused(client_of, folder):
    client = client_of("Old")
    mine = {"file": "session 1.md", "text": "Mine", "hash": opened(client, "session 1.md").json["hash"]}
    write(folder, "Theirs")
    assert (client.post("/file", json=mine).status_code, contents(folder)) == (409, {"session 1.md": b"Theirs"})
    (folder / "session 1.md").unlink()
    assert (client.post("/file", json=mine).status_code, contents(folder)) == (409, {})
    assert client.post("/file", json=mine | {"hash": ""}).status_code == 200
    assert contents(folder) == {"session 1.md": b"Mine"}


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"Caf\xe9", "not UTF-8"), ("Hi".encode("utf-16-le"), "not UTF-8"), (b"a" * (MOST_BYTES + 1), "over 5 MB")],
    ids=["latin", "wide", "large"],
)
def test_a_file_that_could_not_be_saved_whole_is_not_opened(content, said, client_of):
    assert said in opened(client_of({"a.md": content}), "a.md").json["refusal"]


def test_a_merge_loses_no_new_line_and_keeps_each_sides_order():
    rng = random.Random(5)
    base = [f"old {number}" for number in range(10)]
    for _ in range(500):
        sides = [
            [line for old in base for line in rng.choice([[old]] * 4 + [[], [f"{side} {old}"], [old, f"{side} {old}"]])]
            for side in ("mine", "theirs")
        ]
        lines = merged("\n".join(base), *("\n".join(side) for side in sides)).split("\n")
        for side in sides:
            new = [line for line in side if line not in base]
            assert [line for line in lines if line in new] == new
        assert set(sides[0]) & set(sides[1]) <= set(lines)


def test_each_example_of_a_line_is_offered_for_some_game():
    offered = [line.text for game in GAMES for lines in snippets_for(game).lines.values() for line in lines]
    assert [text for text in EXAMPLES.values() if text.format(name="Name", other="Another") not in offered] == []


@pytest.mark.parametrize(
    ("game", "lead", "titles"),
    [
        ("polaris", "## Knight: Name\nNew Moon: Another", "Values Experience Gains Relationship"),
        ("polaris", "## Knight: Mira\nNew Moon: Name", "Cosmos"),
        ("told-by-starlight", "## Constellation: Oar", "Card"),
        ("celestial-stories", "## Constellation: Oar", "Start Moves Round"),
        ("star-god", "## Chosen: Name\nHP: 20\n## Fight: Well\nEnemies: Another", "Roll Attack Defend Damage Heal"),
    ],
)
def test_the_examples_are_read_without_a_problem(game, lead, titles):
    found = snippets_for(next(each for each in GAMES if each.id == game))
    texts = {line.title: re.sub("[«»]", "", line.text) for lines in found.lines.values() for line in lines}
    assert codes(export("\n".join([f"Game: {game}\n", lead, *map(texts.get, titles.split())]))) == []


def test_cards_go_to_the_end_of_their_session_in_a_file_of_many_and_can_be_taken_back(client_of, folder):
    log = "# Our log\r\n\r\n## Session 1\r\nWe met.\r\n## Session 2\r\nWe left."
    client = client_of({"log.md": log.encode()})
    added = client.post("/offers", data={"log": "log.md#session-1", "text": "## Constellation: Oar\r\nLines: A1-B2"})
    expected = log.replace("met.\r\n", "met.\r\n\r\n### Constellation: Oar\r\nLines: A1-B2\r\n\r\n")
    assert contents(folder) == {"log.md": expected.encode()}
    write(folder, {"log.md": f"{expected} For good.".encode()})
    assert client.post("/undo", data=dict(added.json["undo"]["fields"])).status_code == 200
    assert contents(folder) == {"log.md": f"{log} For good.".encode()}


def test_an_undo_does_not_touch_lines_that_were_edited_since(client_of, folder):
    client = client_of("We met.\n")
    added = client.post("/offers", data={"log": "session 1.md", "text": "## Place: Eelgate"})
    write(folder, "We met.\n\n## Place: Eelgate by the sea\n")
    assert "no longer" in client.post("/undo", data=dict(added.json["undo"]["fields"])).json["refusal"]
    assert b"by the sea" in contents(folder)["session 1.md"]


def test_in_a_world_of_several_campaigns_a_new_session_goes_to_the_one_chosen(client_of, folder):
    client = client_of({f"{name}/session 1.md": f"Campaign: {name}\n\nWe met." for name in ("North", "South")})
    assert re.findall('name="campaign" value="(.*?)"', client.get("/views/write").text) == ["South", "North"]
    assert "North%2Fsession+2.md" in client.post("/sessions", data={"campaign": "North"}).json["go"]
    assert (folder / "North/session 2.md").exists()
