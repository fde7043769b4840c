import html
import re

import pytest

from tests.support import export, pages_of, text_of

WORLD = {
    "Sessions/2025-03-02.md": "Campaign: The Fen\nPlayers: Ada\n\nWe met Harl at dusk, and paid Harl.",
    "Sessions/2025-03-05.md": "---\ncampaign: '[[The Watch]]'\n---\nPlayers: Ben\n\nWe held Harl.\nNext time: the raid",
    "Sessions/2025-03-09.md": "Kampagne: the fen\n\nWe came back.\n\nNext time: the bell",
    "Sessions/2025-03-16.md": "Campaign: The Fen\n",
}


def folders(first, second, number=1):
    return {
        "Fen/Session 1.md": f"Players: {first}\n\nWe waded.",
        "Fen/Session 2.md": "We waded on.",
        f"Watch/Session {number}.md": f"Players: {second}\n\nWe watched.",
    }


def test_players_carry_over_within_a_campaign():
    assert [each["players"] for each in export(WORLD)["sessions"]] == [["Ada"], ["Ben"], ["Ada"], ["Ada"]]


@pytest.mark.parametrize(
    ("files", "campaigns"),
    [
        (folders("Gil, Ada", "Gil, Ben"), ["Fen", "Fen", "Watch"]),
        (folders("Gil, Ada, Cy", "Gil, Ada, Ben"), [None] * 3),
        (folders("Ada", "Ben", number=3), [None] * 3),
        (
            {"Campaign Fen/Session 1.md": "Mud.", "Campaign Watch/Session 1.md": "Dust."},
            ["Campaign Fen", "Campaign Watch"],
        ),
        ({"current/the-fen/Session 1.md": "Mud.", "previous/sand/Session 1.md": "Dust."}, ["Sand", "The fen"]),
    ],
)
def test_sister_folders_are_campaigns_if_each_counts_from_one_with_its_own_players(files, campaigns):
    assert [each["campaign"] for each in export(files)["sessions"]] == campaigns


def test_each_campaign_has_its_own_order_myth_and_loose_ends():
    pages = pages_of(WORLD)
    home = text_of(pages["index.html"]).partition("Previously")[2]
    assert home.index("We came back") < home.index("the bell") < home.index("The Watch") < home.index("the raid")
    assert re.search('rel="next" href="[^"]*2025-03-09', pages["Sessions/2025-03-02/index.html"])
    assert ("We held" in pages["myth/index.html"], "We held" in pages["myth/2-the-watch/index.html"]) == (False, True)
    assert "the raid" not in pages["loose-ends/index.html"]
    assert "the raid" in pages["loose-ends/2-the-watch/index.html"]
    assert re.findall('chapter-of">([^<]*)', pages["wiki/harl/index.html"]) == ["The Fen", "The Watch"]


def test_next_weeks_empty_file_is_no_evening():
    pages = pages_of(WORLD)
    assert "3 evenings" in pages["timeline/index.html"]
    assert pages["myth/index.html"].count("myth-chapter") == 2


def test_the_campaign_with_dates_comes_before_one_without():
    files = {
        "current/log.md": "Campaign: The Fen\n\n## Session 1 (2025-03-02)\nDusk.\n\n## Session 2 (2025-03-09)\nA bell.",
        "previous/log.md": "Campaign: The Sand\n\n## Session 1\nA camel.\n\n## Session 2\nNo camel.",
    }
    assert "A bell" in text_of(pages_of(files)["index.html"]).partition("Previously")[2].partition("Also in")[0]


NEWS = {
    "Session 1.md": "Players: Ada, Ben\n\n## PC: Arlyn\nCoin: 2\n",
    "Session 2.md": """
        We robbed the [[Silver Bank]]. ||The clerk is a ghost.||

        Coin (Arlyn): +5
        Coin (Arlyn): -1
        Next time: the escape ||by boat||

        Secret (Ada): We were betrayed by [[Bazo]].
        """,
}


def recap(**settings):
    return html.unescape(re.search('data-recap="([^"]*)"', pages_of(NEWS, **settings)["Session 2/index.html"])[1])


def test_the_recap_has_the_news_and_no_spoiler():
    assert recap().splitlines() == [
        "Session 2",
        "We robbed the Silver Bank. …",
        "New: Silver Bank",
        "• Arlyn: Coin 2 → 6",
        "Next time: the escape …",
    ]


@pytest.mark.parametrize("edition", [{"player": "Ada"}, {"reveal": True}])
def test_an_edition_with_secrets_puts_none_in_the_chat(edition):
    assert recap(**edition) == "Session 2"
