"""What goes into a book."""

import io

from PIL import Image

from chronicle.pages.book.compose import compose
from chronicle.pages.book.model import runs_in


def text(blocks):
    return " ".join("".join(run.text for run in runs_in([block])) for block in blocks)


def test_a_session_is_a_chapter_whose_opening_is_not_said_twice(site):
    book, _ = compose(
        site(
            {
                "sessions/01 The Ford.md": "Date: 2026-03-04\n\n**4 March 2026**\n\nWe swam.\n## The Ford\nBrr.",
                "sessions/02 1066.md": "They fought.",
                "sessions/03 Nothing.md": "Players: Ada",
            }
        )
    )
    assert [(each.kicker, each.title, each.date, text(each.blocks)) for each in book.chapters] == [
        ("Session 1", "The Ford", "4 March 2026", "We swam. Brr."),
        ("Session 2", "1066", "", "They fought."),
    ]


def test_the_story_has_no_fields_but_has_book_quotes(site):
    book, _ = compose(site('## NPC: Mira\nAliases: Eel\n\nShe said "no".'))
    assert text(book.chapters[0].blocks).endswith("Mira She said “no”.")


def test_spoilers_are_left_out_unless_they_are_asked_for(site):
    made = site("The killer was ||[[Orm]]||.\n\n> [!spoiler]\n> He had a twin.")
    hidden, shown = compose(made)[0], compose(made, spoilers=True)[0]
    assert "Orm" not in repr(hidden)
    assert "twin" not in repr(hidden)
    assert text(shown.chapters[0].blocks) == "The killer was Orm. SpoilerHe had a twin."
    assert [entry.title for entry in shown.names] == ["Orm"]


def test_every_line_that_has_a_name_is_marked_for_the_index(site):
    book, _ = compose(site("## NPC: Mira\nA ferrywoman.\n\n## Scene: Ford\nMira rowed.\n\nThen *Mira* slept."))
    assert [run.text for run in runs_in(book.chapters[0].blocks) if run.name] == ["Mira"] * 3


def test_the_index_passes_over_articles_and_accents_and_has_aliases(site):
    book, _ = compose(site("[[Zed]], [[The Moth]], [[Émile]] and [[9 Lives]].\n\n## NPC: Zed\nAliases: Ash, Zeddy"))
    assert [(entry.letter, entry.title, entry.see) for entry in book.names] == [
        ("A", "Ash", "see Zed"),
        ("E", "Émile", ""),
        ("M", "Moth, The", ""),
        ("Z", "Zed", ""),
        ("", "9 Lives", ""),
    ]


def test_the_cast_are_those_of_the_story_who_are_written_about_or_come_again(site):
    book, _ = compose(
        site(
            {
                "session 1.md": "[[Mira]] met [[Orm]] and [[Tam]].",
                "session 2.md": "[[Orm]] came back.",
                "People/Mira.md": "A ferrywoman.",
                "People/Unmet.md": "Nobody has met her.",
            }
        )
    )
    assert [each.title for group in book.cast for each in group.members] == ["Mira", "Orm"]
    assert book.cast[0].members[0].line == "A ferrywoman."


def test_each_constellation_has_one_plate_under_its_heading(site):
    book, pictures = compose(
        site(
            {
                "session 1.md": "## Constellation: Ladle\nIt stirs.",
                "session 2.md": "## Constellation: Ladle\nIt stirs again.",
                "Net.md": "---\ntype: constellation\n---\nIt catches.",
            }
        )
    )
    parts = [*(chapter.blocks for chapter in book.chapters), book.sky.blocks]
    assert [[block.kind for block in blocks] for blocks in parts] == [
        ["heading", "plate", "paragraph"],
        ["heading", "paragraph"],
        ["heading", "plate", "paragraph"],
    ]
    assert len(pictures.files) == 3  # with the whole chart


def test_a_short_home_page_is_the_preface_and_a_list_of_links_is_not(site):
    story = {"session 1.md": "They crossed."}
    assert text(compose(site(story | {"index.md": "# Fen\n\nLong ago."}))[0].preface) == "Long ago."
    assert compose(site(story | {"index.md": "# Fen\n\n- [[session 1]]"}))[0].preface == []


def test_a_drawing_cannot_bring_another_file_into_the_book(site, tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "secret.png")
    image = f'<image href="{tmp_path / "secret.png"}" width="9" height="9"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{image}</svg>'
    [content] = compose(site({"session 1.md": "![[a.svg]]", "a.svg": svg}))[1].files.values()
    assert [colour for _, colour in Image.open(io.BytesIO(content)).getcolors()] == [(255, 255, 255)]


def test_a_style_or_a_files_name_is_no_caption(site, odd_campaign):
    log = "![The fen](map.png) ![[map.png|banner]] ![map.png](map.png) ![[map.png|300]]"
    book, pictures = compose(site({"session 1.md": log, "map.png": odd_campaign["map.png"]}))
    assert [text([block]) for block in book.chapters[0].blocks] == ["The fen", "", "", ""]
    assert len(pictures.files) == 1


def test_a_constellation_told_in_prose_has_its_plate_after_its_tale(site):
    told = "Ada drew the 6 of Clubs, Ben named it the Broken Oar, and Cleo told it. Oru beat back the sea."
    for after in ("", "\n\n## Snacks\n\nBen brought cake."):
        book = compose(site(f"Game: Told by Starlight\n\n{told}{after}"))[0]
        assert ([block.kind for block in book.chapters[0].blocks][:2], book.sky.blocks) == (["paragraph", "plate"], [])
