"""The sky page and its files, and the plates on other pages."""

import io
import re

import pytest
from PIL import Image

from tests.support import pages_of, site_of, text_of

CREDIT = "Hipparcos catalogue"
SKY = "sky/index.html"


def photo():
    file = io.BytesIO()
    Image.new("RGB", (40, 30)).save(file, "PNG")
    return file.getvalue()


def test_without_a_sky_there_is_no_sky_page_and_no_tracer():
    assert not {SKY, "tracer/index.html"} & set(pages_of("Mira walks home."))


def test_a_star_game_has_the_tracer_before_its_first_constellation():
    assert {SKY, "tracer/index.html"} & set(pages_of("Game: Told by Starlight\n\nWe began.")) == {"tracer/index.html"}


def test_the_sky_is_a_picture_with_links_and_a_list():
    pages = pages_of(
        "## Constellation: The Ladle\nIcons: Oru\n\nOru stole the sea, one spoonful each night. Nobody saw."
    )
    picture, listed = pages[SKY].split('class="sky-list sky-figures"')
    assert '<a href="../wiki/the-ladle/" data-item="the-ladle"' in picture
    assert "The Ladle Oru stole the sea, one spoonful each night. Oru" in text_of(listed)
    assert '<a href="./wiki/the-ladle/" data-item="the-ladle"' in pages["index.html"]
    assert "sky/#at=the-ladle" in pages["wiki/the-ladle/index.html"]
    assert "sky/#icon=oru" in pages["wiki/oru/index.html"]
    assert not any(CREDIT in html for html in pages.values())


def test_a_groups_own_sky_note_keeps_its_address():
    pages = pages_of({"sky.md": "It is high.", "session 1.md": "## Constellation: The Ladle"})
    assert "It is high." in pages[SKY]
    assert "sky-2/#at=the-ladle" in pages["wiki/the-ladle/index.html"]


@pytest.mark.parametrize(("stars", "leads"), [("", "<img"), ("Lines: A1-C3", "sky-plate")])
def test_the_photo_leads_only_where_the_figure_is_an_impression(stars, leads):
    log = f"## Constellation: The Ladle\nImage: sheet.png\n{stars}\n\nA tale."
    html = pages_of({"session 1.md": log, "sheet.png": photo()})["wiki/the-ladle/index.html"]
    assert min(("<img", "sky-plate"), key=html.index) == leads
    assert ("An impression" in html) == (not stars)


def test_every_page_that_shows_real_stars_credits_them():
    pages = pages_of("## Knight: Mira\n\n## Constellation: The Tent\nIcons: Oru\nLines: Vega-Altair-Deneb")
    showing = {address for address, html in pages.items() if re.search("sky-(plate|small|map)", html)}
    assert showing > {SKY, "index.html", "session 1/index.html", "wiki/mira/index.html", "wiki/oru/index.html"}
    assert showing == {address for address, html in pages.items() if CREDIT in html}


def test_a_knight_who_is_also_a_constellation_is_on_both_maps():
    html = pages_of({"session 1.md": "## Knight: Mira", "session 2.md": "## Constellation: Mira"})[SKY]
    assert re.findall(r'<li data-key="(.*?)" data-map="(.*?)" .*? data-since="(.)"', html) == [
        ("mira", "chart", "2"),
        ("mira-star", "real", "1"),
    ]


def test_the_tour_and_the_list_give_no_spoiler_away():
    site = site_of("## Constellation: Eel\n\nIt was ||Zzking|| all along, as everyone knows.\n\n||Zzall||\n\nThe end.")
    assert site.files["sky/tales.json"] == '{"eel":[[1,"","It was … all along, as everyone knows."],[1,"","The end."]]}'
    assert "Zzking" not in site.files["sky/poster-chart.svg"] + next(p.html for p in site.pages if p.address == SKY)


def test_a_card_shows_its_figure_as_it_was_in_that_session():
    card = "Game: Told by Starlight\n\n## Constellation: The Twins\nCard: 2H"
    pages = pages_of({"session 1.md": card, "session 2.md": card})
    smalls = [re.search('<svg class="sky-small.*?</svg>', pages[f"session {n}/index.html"], re.S)[0] for n in (1, 2)]
    assert [small.count("<circle") for small in smalls] == [2, 3]


def test_a_board_lists_its_night():
    log = "Game: Celestial Stories\n\n## Constellation: Heron\nStart: D6\nMoves: 3 NE, 2 E, back 4 S\nLines: D6-I3"
    night = re.search("<ol>(.*?)</ol>", pages_of(log)["wiki/heron/index.html"].split("move by move")[-1], re.S)[1]
    assert re.findall("<li>(.*?)</li>", night) == [
        "The first star, at D6",
        "3 north-east, to G3",
        "2 east, to I3",
        "4 south from the back end, to D10",
        "A free line: D6 to I3",
    ]


def test_names_stay_text_and_have_keys_of_their_own():
    pages = pages_of('## Constellation: <b>A & "B"\x08\n\n## Constellation: ???\n\n## Constellation: !!!')
    assert not any("<b>A" in html for html in pages.values())
    assert len(set(re.findall('<li data-key="(.*?)"', pages[SKY]))) == 3


@pytest.mark.parametrize(
    "card",
    [
        "Stars: 1",
        "Stars: A1",
        "Lines: A1-A9",
        "Lines: (-9999, -9999)-(9999, 9999)",
        "Lines: (1, 1)-(1.001, 1)",
        "Lines: A1-B2\nField stars: (900, 900)",
        "Start: A1",
        "Start: A1\nMoves: 3 NW, 900 E",
        "Stars: Polaris",
        "Lines: (0h, 90)-(0h, -90)",
        "Lines: (0h, 0)-(12h, 0)\nSort: asterism",
    ],
)
def test_any_figure_can_be_drawn(card):
    site = site_of(f"## Constellation: It\nIcons: Oru\n{card}")
    drawn = [page.html for page in site.pages if page.address in (SKY, "wiki/it/index.html", "wiki/oru/index.html")]
    for html in (re.sub('base64,[^"]*', "", html) for html in drawn):
        assert ("map-discs" in html, bool(re.search(r"\b(nan|inf)\b", html)), len(html) < 10**5) == (True, False, True)
