"""The PDFs, as poppler reads them."""

import re

import pytest

from chronicle.messages import speaking
from chronicle.pages.book import volumes
from chronicle.pages.book.compose import compose
from chronicle.pages.book.pdf import book_pdf, poster_pdf
from chronicle.pages.sky.pages import atlas_of
from chronicle.pages.threads import threads

FILLER = "The reeds went on, and the water between them was black and slow. " * 12
STORY = {
    "session 1.md": "# The Ford\nPlayers: Ada, Bo\n\n" + f"{FILLER}\n\n" * 6 + f"{FILLER * 4} Then [[Orm]] came.",
    "session 2.md": "# The Tower\n\n[[Orm]] climbed.\n\n## NPC: Mira\nA ferrywoman.",
}


def pages(poppler, pdf):
    """The lower-case text of each page, by its number."""
    texts = poppler("pdftotext", pdf, "-layout").split("\f")[:-1]
    return {number: " ".join(text.lower().split()) for number, text in enumerate(texts, 1)}


def test_the_contents_and_the_index_give_the_pages_where_things_are(site, poppler):
    found = pages(poppler, book_pdf(site(STORY)).content)

    def holding(words):
        return [number for number, text in found.items() if words in text]

    contents = found[holding("contents")[0]]
    tower, came, index = holding("orm climbed")[0], holding("orm came")[0], holding("index of names")[1]
    assert re.search(rf"the tower[ .]+{tower}\b", contents)
    assert re.search(rf"index of names[ .]+{index}\b", contents)
    assert came + 1 == tower
    assert f"orm {came}–{tower}" in found[index]
    assert found[tower].endswith(str(tower))


def test_the_heads_run_and_the_book_can_be_bound(site, poppler):
    pdf = book_pdf(site(STORY)).content
    found = pages(poppler, pdf)
    first = next(number for number, text in found.items() if "the reeds" in text)
    assert first % 2 == 1
    assert found[first + 1].replace(" ", "").startswith("thefen")
    assert found[first + 2].replace(" ", "").startswith("theford")
    assert len(found) % 2 == 0
    assert found[2] == found[len(found) - 1] == ""  # the insides of the covers
    assert "419.528 x 595.276" in poppler("pdfinfo", pdf)
    fonts = poppler("pdffonts", pdf).splitlines()[2:]
    assert {re.search(r"\+([A-Za-z]+)", font)[1] for font in fonts} == {"CrimsonPro", "CormorantGaramond"}
    assert all(font.split()[-5] == "yes" for font in fonts)


def test_bleed_lies_outside_the_trimmed_page(site, poppler):
    boxes = poppler("pdfinfo", book_pdf(site("A tale."), paper="6x9", bleed=True).content, "-box")
    assert re.search(r"MediaBox: +0.00 +0.00 +449.01 +665.01", boxes)
    assert re.search(r"TrimBox: +8.50 +8.50 +440.50 +656.50", boxes)


def test_the_groups_text_stays_text_and_gives_the_same_bytes(site, poppler, odd_campaign):
    name = '#panic("name") <b> & c'
    first, again = (book_pdf(site(odd_campaign, name)) for _ in range(2))
    assert first == again
    text = " ".join(poppler("pdftotext", first.content).split())
    for words in ("title", "text", "name", "sky"):
        assert f"#panic(“{words}”)" in text
    for words in ("] @label // no comment /* nor this */ = no heading", '#code("x") <b>', "Привет", "level 19"):
        assert words in text
    assert first.missing == ""
    assert len(poppler("pdfimages", first.content, "-list").splitlines()) >= 2 + 4


def test_a_character_that_no_font_has_is_reported(site):
    assert book_pdf(site("A sign \U000106a0 and a letter ж.")).missing == "\U000106a0"


def test_nothing_runs_off_the_page(site, poppler):
    word = "W" * 150
    pdf = book_pdf(site(f"# {word}\n\n{word}\n\n```\n{word}\n```", "Donaudampfschifffahrtsgesellschaft")).content
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', poppler("pdftotext", pdf, "-bbox")))) < 385


@pytest.mark.parametrize(("language", "broken"), [("de", True), ("zz-nonsense!", False)])
def test_words_are_broken_by_the_groups_language(site, poppler, language, broken):
    log = "Die Straßenverkehrsordnung veröffentlichte unverständliche Geschwindigkeitsbegrenzungen. " * 8
    with speaking(language):
        text = poppler("pdftotext", book_pdf(site(log, language=language)).content, "-layout")
    assert bool(re.search("[-\xad]\n", text)) == broken


def test_a_poster_is_a_page_of_the_paper_for_each_map(site, poppler):
    atlas = atlas_of(site("## Constellation: The Ladle\nIt stirs the night."))
    night, ink = (poster_pdf(atlas, "The Fen", paper="a2", ink=each).content for each in (False, True))
    assert night != ink
    assert re.search(r"Pages: +1\n.*\(A2\)", poppler("pdfinfo", ink), re.DOTALL)
    assert "It stirs the night." in poppler("pdftotext", ink)


@pytest.mark.parametrize("lead", [1, 14], ids=["after short paragraphs", "after a long one"])
def test_a_closing_line_never_stands_alone_on_a_page(lead, site, poppler):
    line, close = (
        "The reeds went on, and the water between them was black and slow again.",
        "But that all happened long ago, and now there are none who remember it.",
    )
    chapters = {
        f"session {count}.md": "Game: Polaris\n\n" + f"{line}\n\n" * count + f"{line} " * lead + f"\n\n{close}"
        for count in range(1, 27)
    }
    found = [text.replace(" ", "") for text in pages(poppler, book_pdf(site(chapters)).content).values()]
    closing = [text for text in found if "rememberit" in text]
    assert len(closing) == len(chapters)
    assert all("again." in text for text in closing)
    assert sum("again." in text for text in found) > len(chapters)


def test_the_book_ends_on_the_groups_words(site):
    scene = "Game: Star god\n\n## Chosen: Teal\nHP: 9\n\n## Investigation: The boat\nDS: 9\n"
    scene += "Roll (Teal): 12\nRoll (Teal): 10\nRoll (Teal): 3\n\nIt hums."
    first, last = compose(site({"session 1.md": scene, "session 2.md": scene}))[0].chapters
    assert (first.blocks[-1].kind, last.blocks[-1].runs[0].text) == ("remark", "It hums.")


def test_a_long_campaign_is_set_in_volumes_that_share_out_its_chapters_and_plates(site, poppler, monkeypatch):
    monkeypatch.setattr(volumes, "VOLUME", 40)
    ladle = "## Constellation: The Ladle\nIt stirs the night, and [[{}]] holds it."
    made = site(
        {"session 1.md": ladle.format("Orm"), "session 2.md": ladle.format("Mira"), "Sky.md": "## Constellation: Cup"}
    )
    bindings = list(volumes.in_volumes(threads(made)))
    first, second = (compose(made, binding)[0] for binding in bindings)
    assert [[block.kind for block in book.chapters[0].blocks].count("plate") for book in (first, second)] == [1, 0]
    assert (first.sky, len(second.sky.maps), second.sky.blocks[0].runs[0].text) == (([], []), 1, "Cup")
    text = poppler("pdftotext", book_pdf(made, bindings[1]).content)
    assert ("Volume 2" in text, "Mira" in text, "Orm" in text) == (True, True, False)


@pytest.mark.parametrize("paper", ["a4", "a3"])
def test_the_key_of_fifty_figures_can_be_read(paper, site, poppler):
    log = "".join(f"## Constellation: Figure {number}\n{FILLER}\n\n" for number in range(50))
    boxes = poppler("pdftotext", poster_pdf(atlas_of(site(log)), "The Fen", paper=paper).content, "-bbox")
    heights = [
        float(low) - float(high) for high, low in re.findall(r'yMin="(.+?)".*yMax="(.+?)">(?:Figure|reeds)<', boxes)
    ]
    assert len(heights) >= 50
    assert min(heights) > 7  # a line of Crimson Pro is 1.11 times as high as its size
