"""What Obsidian's plugins and other tools add to Markdown, as a page shows it."""

import pytest

from chronicle.log.typography import typeset
from chronicle.messages.catalogue import Catalogue
from tests.formats.drawn import story, words
from tests.support import campaign_of, codes, export, pages_of, text_of

TOWNS = (
    "## Ashby\n### Inn\nThe Goose.\n## Tarn {#north}\n### Inn\nThe Pike.\n\n- Rooms ^rooms\n  - The attic\n- Stables"
)


@pytest.mark.parametrize(
    ("log", "html"),
    [
        ("- [?] Ask", 'aria-label="to do" data-sign="?"></span><p>Ask'),
        ("#🐟/pike", ">#🐟/pike</a>"),
        ("#कहानी।", ">#कहानी</a>।"),
        ("https://example.org/Pike_(fish).", 'href="https://example.org/Pike_(fish)"'),
        ("(see https://example.org/a)", 'href="https://example.org/a"'),
        ("To [[Towns] and [[]].", '<a href="../Towns/">Towns</a> and ….'),
        ("[[one], [two]] [[one] two] [[1]", "[[one], [two]] [[one] two] [[1]"),
        ("[[rules.pdf#page=2]]", '<a href="../rules.pdf#page=2">rules.pdf</a>'),
        (
            '<iframe\n  src="https://www.example.org/a?b=1&amp;c"></iframe>',
            '<a href="https://www.example.org/a?b=1&amp;c">example.org</a>',
        ),
        (":FasCalendar: Soon :luc_star: :smile: 10:Ride:", "<p>Soon :smile: 10:Ride:</p>"),
        ("> [!infobox|right]\n> Tall", 'data-callout="infobox"><p>Tall'),
        ("> [!recite|no-t]\n> Hush", 'data-callout="recite"><p>Hush'),
        ("<aside>\nA knight.\n\n</aside>", "<aside>\nA knight.</aside>"),
        ("![[Towns#Tarn#Inn]]", "The Pike."),
        ("![[Towns#^rooms]]", "<ul><li><p>Rooms</p>\n<ul><li><p>The attic</p>\n</li></ul></li></ul></div>"),
        ("[x](Towns.md#north) [[Towns#Tarn#Inn|y]]", '<a href="../Towns/#tarn">x</a> <a href="../Towns/#inn-2">y</a>'),
        (
            "He met \\[\\[Towns\\]\\] and \\[[not]]",
            '<a href="../Towns/">Towns</a> and [[not]]',
        ),
        ("\\#\\# Dusk\nIt fell.", ">Dusk</h2>"),
        ('[x]({{< ref "/towns#tarn" >}})', '<a href="../Towns/#tarn">x</a>'),
        ('[x]({{% relref path="folk" %}}) [y](/towns/)', '<a href="../folk/">x</a> <a href="../Towns/">y</a>'),
        ('`{{< ref "x" >}}`', '<code>{{&lt; ref "x" &gt;}}</code>'),
        ("{{< youtube abc >}}", 'href="https://www.youtube.com/watch?v=abc"'),
        (f"[x](https://www.notion.so/Mira-{'2a' * 16}?pvs=21)", '<a href="../Mira/">x</a>'),
        ("## שלום\n- א\n- b\n\n> مرحبا", '<h2 id="שלום" dir="rtl">'),
        ("- א\n- b", '<ul dir="rtl"><li><p dir="rtl">א</p>\n</li><li dir="ltr">'),
        ("> «مرحبا»", '<blockquote dir="rtl">'),
        ("| a | א |\n|-|-|", '<th>a</th><th dir="rtl">א</th>'),
    ],
)
def test_markdown(log, html):
    files = {"Towns.md": TOWNS, "rules.pdf": b"x", "folk/_index.md": "Folk.", f"Mira {'2a' * 16}.md": "# Mira"}
    assert html in story(log, files)


def test_fields_are_read_and_shown_as_words():
    log = "We rested.\n\n**Mood**:: dark\n\n- [ ] Row [due:: dusk] with (crew:: [[Harl]]), by std::vector"
    document = campaign_of(log).logs["session 1.md"].document
    fields = [(field.name, field.value.plain) for field in document.fields]
    assert fields == [("Mood", "dark"), ("due", "dusk"), ("crew", "Harl")]
    assert words(log) == "We rested. Mood: dark Row due: dusk with Harl, by std::vector"


ICON = '<svg xmlns="http://www.w3.org/2000/svg" width="9" class="svg-icon link"><path d="M1 1h7"></path></svg>'


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (f'<div class="embed"><a href="/tarn/#a1">{ICON}</a><div>\n\nThe Pike.\n\n</div></div>', "The Pike."),
        (f"{ICON} The Pike. {ICON}", "The Pike."),
        (f"`{ICON}`", ICON),
        ("The Pike.\n{ #a1b2}\n\n> The Goose.\n> { #c3}", "The Pike. The Goose."),
        ("| Inn |\n| --- |\n| Pike |\n\n{ .block-language-dataview}", "Inn Pike"),
        ("We were { #1} in town.", "We were { #1} in town."),
        ('<div class="map"\n     data-zoom="2">\nThe Pike.\n</div>', "The Pike."),
        ('The <span title="an inn"\nlang="en">Pike</span>.', "The Pike."),
        ("If 3 <div\n\n4 > 2", "If 3 <div 4 > 2"),
    ],
)
def test_a_published_sites_own_markup_is_not_shown(typed, shown):
    assert words(typed).replace(" ", "") == shown.replace(" ", "")
    assert codes(export(typed)) == []


def test_a_digital_gardens_block_can_be_embedded():
    assert "The Pike." in words("![[Tarn#^a1b2]]", {"Tarn.md": "Wet.\n\nThe Pike.\n{ #a1b2}\n\nCold."})
    assert "Cold." not in words("![[Tarn#^a1b2]]", {"Tarn.md": "Wet.\n\nThe Pike.\n{ #a1b2}\n\nCold."})


def test_a_hugo_link_in_a_property():
    pages = pages_of({"Harl.md": """---\nhome: '[Tarn]({{< ref "/tarn" >}})'\n---\nHe rows.""", "tarn.md": "Wet."})
    assert "Home Tarn" in text_of(pages["Harl/index.html"]).title()
    assert "{{" not in pages["Harl/index.html"]


def test_a_hugo_link_to_a_missing_page_warns():
    assert codes(export('[x]({{< ref "/nobody" >}})')) == ["file-missing"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('"Wait--it\'s late," she said.', "“Wait—it’s late,” she said."),
        ("\"He said 'no.'\"", "“He said ‘no.’”"),
        ("\"'No,' he said--\" and left", "“‘No,’ he said—” and left"),
        ("'Tis the '90s, the knights' hour", "’Tis the ’90s, the knights’ hour"),
        ("one - two -- three --- 10--20", "one – two – three — 10–20"),
        ("8 - 3, a --> b, a <-- b, --strict, half-elf", "8 - 3, a --> b, a <-- b, --strict, half-elf"),
    ],
)
def test_quotes_and_dashes(typed, shown):
    assert typeset(typed) == shown


def test_quotes_follow_the_language(monkeypatch):
    monkeypatch.setattr("chronicle.log.typography.current", lambda: Catalogue("de"))
    assert typeset("\"Geht's 'gut'?\"") == "„Geht’s ‚gut‘?“"


def test_quotes_run_across_marks_and_names_still_match():
    files = {"Harl's Ferry.md": "A boat."}
    log = '"*To* Harl\'s Ferry" `"a"` https://example.org/a--b\'s'
    assert words(log, files) == '“To Harl’s Ferry” "a" https://example.org/a--b\'s'
    assert export({"session 1.md": log, **files})["entries"]["Harl's Ferry"]["appears"] == ["session 1.md"]


def test_each_folder_has_an_index_and_each_note_a_trail():
    pages = pages_of({"World/Towns/Tarn.md": "Wet", "World/Seas/_index.md": "Salt.", "World/Seas/Deep/Maw.md": "Dark."})
    assert "Seas 2 pages Towns 1 page" in text_of(pages["folders/World/index.html"])
    assert "Tarn" not in pages["folders/World/index.html"]
    assert "Tarn" in pages["folders/World/Towns/index.html"]
    assert "Deep 1 page" in text_of(pages["World/Seas/index.html"])
    assert "folders/World/Seas/index.html" not in pages
    assert text_of(pages["World/Seas/Deep/Maw/index.html"]).startswith("Folders World Seas Deep")
    assert '<a href="../../../../World/Seas/">Seas</a>' in pages["World/Seas/Deep/Maw/index.html"]


def test_no_tree_without_notes_in_folders():
    files = {"sessions/1.md": "We met.", "Harl.md": "He rows.", "Plots/End.md": "---\ndraft: true\n---\n"}
    assert not [address for address in pages_of(files) if address.startswith("folders")]
