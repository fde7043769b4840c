"""The web as of a session is the web of a campaign that ends there."""

import json
import random

import pytest

from tests.support import site_of

NAMES = ["Oru", "Vael", "Tam", "Envy", "Harl", "Pell", "Sedge", "Wren", "Quill", "Brindle"]
KINDS = ["Person", "Demon", "Place", "Thing"]
TIES = ["mother of", "rival of", "friend of"]


def random_campaign(seed, sessions=6):
    rng = random.Random(seed)

    def prose():
        return "Then " + ", and ".join(f"[[{name}]] spoke" for name in rng.sample(NAMES, rng.randint(1, 6))) + "."

    def part():
        one, other = rng.sample(NAMES, 2)
        return rng.choice(
            [
                f"## A scene\n{prose()}\n\n{prose()}",
                f"## Another\n{prose()}",
                f"## {rng.choice(KINDS)}: {one}\nHome: [[{other}]]\n\n{prose()}",
                f"## Constellation: Figure {rng.randint(1, 3)}\nIcons: {one} (who is {rng.random():.3f})",
                f"## Ties\nRelationship: [[{one}]] is the {rng.choice(TIES)} [[{other}]]",
                f"## Ties\nRelationship: [[Oru]] is {rng.choice(['', 'no longer '])}the rival of [[Vael]]",
                f"## Person: {one}\nAliases: Mask of {one} {rng.randint(1, 99)}",
                f"## Gossip\nWe met [[{one}]], a smith from the hills. [[Dunlin]] and her brother [[Knot]] came too.",
                f"## An end\nDies: {one}",
            ]
        )

    notes = {f"{name}.md": prose() for name in rng.sample(NAMES, 3)}
    logs = {f"session {n}.md": "\n\n".join(part() for _ in range(5)) for n in range(1, sessions + 1)}
    return notes, logs


def web_as_of(files, session):
    """What the script is given, cut down to what stands as of a session, and with titles for numbers."""
    site = site_of(files, find_names=False)
    web, index = (json.loads(site.files[f"assets/chronicle/web/{name}.json"]) for name in ("names", "meetings"))
    cards = [([card for card in node["cards"] if card[0] <= session] or node["cards"])[-1] for node in web["nodes"]]
    titles = [card[1] for card in cards]

    def stands(since, until):
        return since <= session and (until is None or session < until)

    return {
        "names": {
            card[1]: (node["met"] is not None and node["met"] <= session, card[2:])
            for node, card in zip(web["nodes"], cards, strict=True)
            if node["since"] <= session
        },
        "ties": sorted(
            (titles[tie["ends"][0]], tie["words"], titles[tie["ends"][1]])
            for tie in web["ties"]
            if stands(tie["since"], tie["until"])
        ),
        "company": sorted((titles[one], titles[other]) for one, other, *span in web["company"] if stands(*span)),
        "meetings": [
            [[titles[node] for node in row[1::2]] for row in rows] for at, _, rows in index["meetings"] if at <= session
        ],
    }


@pytest.mark.parametrize("seed", range(8))
def test_each_session_shows_what_a_build_up_to_it_shows(seed):
    notes, logs = random_campaign(seed)
    all_names = {"index.md": " ".join(f"[[{name}]]" for name in [*NAMES, "Dunlin", "Knot"])}
    for session in (1, 2 + seed % 4):
        first = dict(list(logs.items())[:session])
        assert web_as_of(all_names | notes | logs, session) == web_as_of(all_names | notes | first, session)


def test_a_knight_is_no_demon_before_the_fall():
    logs = {
        "session 1.md": "Game: Polaris\n\n## Knight: Izar\nNew Moon: Mira\n\nHe looks at the dawn too often.",
        "session 2.md": "Game: Polaris\n\n## Demon: Izar\n\n---\nDies: Mira",
    }
    abouts = [{name: card[2] for name, (_, card) in web_as_of(logs, n)["names"].items()} for n in (1, 2)]
    assert abouts == [{"Izar": "Knight", "Mira": ""}, {"Izar": "Knight · Demon", "Mira": "Dead"}]


def test_a_later_tie_does_not_take_away_an_earlier_dotted_line():
    logs = {"session 1.md": "[[Oru]] met [[Vael]].", "session 2.md": "Relationship: Oru is the rival of Vael"}
    assert web_as_of(logs, 1)["company"] == [("Oru", "Vael")]
