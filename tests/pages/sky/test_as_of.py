"""The sky as of session N shows just what a build of the first N sessions shows."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.listings import counts, figure_listings, namesake_listings
from tests.support import ROOT, campaign_of, pages_of

NAMES = ("Ox", "Ladle", "Eel", "Kite", "Wren", "Gate", "Oar")
ICONS = ("Oru", "Vael", "Tam", "Eel")
REAL = ("Vega", "Altair", "Deneb", "Sadr", "Eltanin", "Rasalhague")
SESSIONS = 6
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M2 2h5v5z"/></svg>'


def starlight_card(dice, others):
    rank = dice.choice("222345JJQK")
    yield f"Card: {rank}H"
    if rank in "JQK":
        label = {"J": "Extends", "Q": "Distant from", "K": "Connects"}[rank]
        yield f"{label}: {', '.join(dice.sample(others, 2 if rank == 'K' else 1))}"


def card(dice, game):
    name = dice.choice(NAMES)
    others = [other for other in NAMES if other != name]
    cells = ["ABCDEFGHJKLMNP"[dice.randrange(14)] + str(dice.randint(1, 14)) for _ in range(4)]
    yield f"## Constellation: {name}"
    if game == "Told by Starlight" and dice.random() < 0.7:
        yield from starlight_card(dice, others)
    if game == "Celestial Stories" and dice.random() < 0.7:
        yield f"Connects: {dice.choice(others)}"
    yield dice.choice(
        ["", "", "", "Stars: 4", "Lines: " + "-".join(cells[:3]), "Lines: " + "-".join(dice.sample(REAL, 3))]
    )
    if dice.random() < 0.1:
        yield f"Field stars: {cells[3]}"
    if dice.random() < 0.5:
        yield f"Icons: {', '.join(dice.sample(ICONS, dice.randint(1, 2)))}"
    if dice.random() < 0.25:
        yield f"Drawing: {dice.choice('ab')}.svg"
    yield dice.choice([" ", " \nAda: It was said.", f" \nIt was told for the {dice.random()}th time."])


def session(dice):
    game = dice.choice(["Told by Starlight", "Told by Starlight", "Celestial Stories", "Polaris"])
    cards = ["\n".join(filter(None, card(dice, game))) for _ in range(dice.randint(0, 3))]
    if game == "Polaris":
        cards.append(f"## Knight: {dice.choice(['Alcor', 'Izar'])}\n" + dice.choice(["", f"Star: {dice.choice(REAL)}"]))
    elif dice.random() < 0.5:
        cards.insert(0, f"## Icon: {dice.choice(ICONS)}\nConstellation: {dice.choice(NAMES)}")
    return "\n\n".join([f"Game: {game}\nPlayers: Ada, Ben", *cards])


def sky_as_of(atlas, number):
    """All that the sky page shows. A real figure is given by its stars, since its map is centred on the whole sky."""

    def stands(when):
        return when.since <= number and (when.until is None or number < when.until)

    plates = {key: atlas.plate(key, with_past=True) for key in atlas.maps}
    marks = [mark.subject for plate in plates.values() for mark in plate.marks if stands(mark.subject.when)]
    listings = [each for each in (*figure_listings(atlas), *namesake_listings(atlas)) if stands(each.when)]
    chart = plates.get("chart")
    return {
        "marks": {(each.name, each.is_namesake): (each.figure, each.illustration) for each in marks},
        "count": len(marks),
        "heading": [words for words, when in counts(atlas) if stands(when)],
        "titles": [each.title for each in listings],
        "list": [(each.name, each.came, each.tale, dict(each.icons), each.map == "chart") for each in listings],
        "threads": sorted(thread[:3] for thread in chart.threads if stands(thread.when)) if chart else [],
        "dots": sorted(star.point for star in atlas.campaign.sky.field_stars if star.since <= number),
    }


def check(sessions, files, folder):
    def atlas(count):
        return Atlas(campaign_of(files | dict(list(sessions.items())[:count])), folder)

    whole = atlas(len(sessions))
    for number in range(1, len(sessions) + 1):
        assert sky_as_of(whole, number) == sky_as_of(atlas(number), 10**6), number
        folded = whole.campaign.as_of(number).constellations
        assert [state(each) for each in folded.values()] == [
            state(whole.campaign.constellations[name].as_of(number)) for name in folded
        ]
    return whole


def state(constellation):
    return [getattr(constellation, part) for part in ("figure", "icons", "opening", "threads", "illustration")]


@pytest.mark.parametrize("seed", range(25))
def test_random_campaigns(seed, tmp_path):
    dice = Random(seed)
    files = dict.fromkeys(("a.svg", "b.svg"), b"not a picture")
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    check({f"session {number + 1}.md": session(dice) for number in range(SESSIONS)}, files, tmp_path)


@pytest.mark.parametrize("seed", range(4))
def test_the_page_draws_and_names_each_form_of_a_figure_in_its_own_sessions(seed):
    dice = Random(seed)
    sessions = {f"session {number + 1}.md": session(dice) for number in range(SESSIONS)}
    html = pages_of(sessions | dict.fromkeys(("a.svg", "b.svg"), SQUARE))["sky/index.html"]
    maps = [json.loads(data) for data in re.findall('<script type="application/json">(.*?)</script>', html)]
    rows = re.findall(r'<li data-key="(.*?)".*? data-since="(\d+)"(?: data-until="(\d+)")?', html)
    for number in range(1, SESSIONS + 1):
        listed = {key for key, since, until in rows if int(since) <= number < int(until or 99)}
        for part in ("dots", "labels"):
            marks = (mark[4:7] for data in maps for mark in data[part])
            assert {key for key, since, until in marks if since <= number < (until or 99)} == listed


def test_the_sample_lists_no_figure_early_for_borrowing_a_star():
    paths = sorted((ROOT / "content/sessions").glob("0[789]*.md"))
    sessions = {f"sessions/{p.name}": re.sub("(?m)^Drawing: .*\n", "", p.read_text("utf-8")) for p in paths}
    whole = check(sessions, {}, Path())
    assert {"The Horn", "The Bridge of Breath"} & {name for name, *_ in sky_as_of(whole, 1)["list"]} == set()
    assert len(sky_as_of(whole, 1)["list"]) == 7


def test_a_figure_that_is_redrawn_later_stays_in_the_earlier_sky_with_its_icon():
    logs = {
        "session 1.md": "## Constellation: Ox\nIcons: Oru\nLines: A1-C3",
        "session 2.md": "## Constellation: Ox\nIcons: Vael\nLines: Vega-Altair-Deneb",
    }
    whole = check(logs, {}, Path())
    assert [sky_as_of(whole, number)["list"] for number in (1, 2)] == [
        [("Ox", 1, "", {"Oru": "Oru"}, True)],
        [("Ox", 1, "", {"Vael": "Vael"}, False)],
    ]
    assert whole.maps == {"real": True, "chart": False}


def test_an_icon_keeps_the_name_that_they_had_then():
    logs = {
        "session 1.md": "Game: Told by Starlight\n\n## Icon: The Stranger\n## Constellation: Ox\nIcons: The Stranger",
        "session 2.md": "## Icon: Oru\nAliases: The Stranger",
    }
    atlas = Atlas(campaign_of(logs), Path())
    assert [sky_as_of(atlas, number)["list"][0][3] for number in (1, 2)] == [{"Oru": "The Stranger"}, {"Oru": "Oru"}]
