import pytest

from chronicle.pages.render.summaries import of_entry
from tests.support import campaign_of, pages_of


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (", his daughter", "Sabik's daughter"),
        (" (once his friend)", "Once Sabik's friend"),
        (" (who sold her ring)", "Who sold her ring"),
    ],
)
def test_a_preview_names_the_owner_of_a_pronoun(words, line):
    assert of_entry(campaign_of(f"## Knight: Sabik\nNew Moon: Adhara{words}").entries["Adhara"]).line == line


def test_one_who_is_only_on_their_card_has_no_story_yet():
    assert "The story so far" not in pages_of("## Person: Sabik\nHe counts.")["wiki/sabik/index.html"]
    assert "../../session%201/" in pages_of("## Person: Sabik")["wiki/sabik/index.html"]


def test_no_spoiler_is_quoted():
    log = "We met Harl, ||the Zzking,|| at the ferry.\n## Later\nIt was ||Harl who zzsank it||.\n## Last\nWe paid Harl."
    pages = pages_of(log)
    assert "We met <b>Harl</b>, … at the ferry." in pages["wiki/harl/index.html"]
    assert "zz" not in (pages["wiki/harl/index.html"] + pages["cast/index.html"]).lower()


def test_a_note_that_is_a_stub_previews_with_its_introduction():
    files = {"Harl.md": "Lorem ipsum", "Oru.md": "A witch.", "session 1.md": "We paid Harl and Oru at the ferry."}
    lines = [of_entry(entry).line for entry in campaign_of(files).entries.values()]
    assert lines == ["We paid Harl and Oru at the ferry.", "A witch."]


def test_a_found_thing_joins_the_groups_own_index():
    pages = pages_of({"Items/Oar.md": "", "session 1.md": "We took the Moon Key, and lost the Moon Key."})
    assert [address for address in pages if address.startswith("kinds/")] == ["kinds/items/index.html"]


def test_an_excerpt_runs_over_several_wrapped_lines():
    log = "Rain. That\nvery\nnight [[Harl]] said that the bell\nrings by itself, and it has only\never rung twice."
    page = pages_of(log)["wiki/harl/index.html"]
    assert ">That very night <b>Harl</b> said that the bell rings by itself, and it has only ever rung twice.<" in page


@pytest.mark.parametrize(
    ("note", "line"),
    [
        ("Halfling wizard\nKeeps the ferry at the old ford", "Halfling wizard · Keeps the ferry at the old ford"),
        ("Her house, floor by floor: [[one.png]] [[two.png]]", "Her house, floor by floor:"),
        ("**Description**\nA ferryman, and a bad one , they say.", "A ferryman, and a bad one, they say."),
        (
            "She has kept the ferry since the flood, with nobody to help her but old\nTam.",
            "She has kept the ferry since the flood, with nobody to help her but old Tam.",
        ),
    ],
)
def test_lines_of_a_note_do_not_run_together_in_its_preview(note, line):
    assert of_entry(campaign_of({"Oru.md": note}).entries["Oru"]).line == line


def test_an_excerpt_is_one_thought_and_a_templates_empty_bullets_are_gone():
    files = {
        "session 1.md": "Bought rope\nMet [[Oru]] at the inn\nSlept badly",
        "Oru.md": "## Looks\n- \n\n## Kin\n- Tam\n- ",
    }
    page = pages_of(files)["Oru/index.html"]
    assert ">Met <b>Oru</b> at the inn</a>" in page
    assert page.count("<ul>") == 1
    assert "<li></li>" not in page


def test_an_address_pasted_with_its_brackets_is_a_link():
    assert 'href="https://example.org/a"' in pages_of("[Sol]((https://example.org/a))")["session 1/index.html"]


def test_a_sheets_many_numbers_are_folded_under_the_other_facts():
    def infobox(count):
        numbers = "".join(f"stat{number}: {number}\n" for number in range(count))
        page = pages_of({"Oru.md": f"---\n{numbers}home: Eelgate\n---\nA smith."})["Oru/index.html"]
        assert page.count("<dt>") == count + 1
        return page.partition("</dl>")[0]

    assert infobox(8).count("<dt>") == 9
    assert (infobox(9).count("<dt>"), "Eelgate" in infobox(9)) == (1, True)


def test_a_vault_of_many_folders_opens_its_cast_with_the_main_ones():
    pages = pages_of({f"Shelf {number}/Thing {number}.md": "Here." for number in range(20)} | {"npcs/Oru.md": "Here."})
    assert pages["cast/index.html"].count('<ul class="tiles">') == 14
    assert all(f"kinds/shelf-{number}/" in pages["cast/index.html"] for number in range(20))
    assert "<h1>NPCs</h1>" in pages["kinds/npcs/index.html"]


def test_a_kind_with_one_member_comes_late_and_brackets_take_no_plural():
    notes = {"Ash.md": "Type: Dragon (red)", "boats/Eel.md": "Thin.", "boats/Pike.md": "Long."}
    pages = pages_of(notes | {"session 1.md": "We met [[Ash]]."})
    assert pages["cast/index.html"].index("kinds/boats/") < pages["cast/index.html"].index("kinds/dragon-red-s/")
    assert "<h1>Dragon (red)</h1>" in pages["kinds/dragon-red-s/index.html"]


def test_the_home_page_leaves_the_indexes_of_reference_pages_to_the_cast():
    pages = pages_of({"Oru.md": "Rows.", "Dice.md": "Six.", "session 1.md": "[[Oru]]"}, reference=("Dice.md",))
    assert ["kinds/notes-reference/" in pages[page] for page in ("index.html", "cast/index.html")] == [False, True]
    assert "kinds/notes/" in pages["index.html"]
