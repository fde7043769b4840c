"""A spoiler stays on its own page, covered, and is quoted nowhere."""

import re

import pytest

from tests.formats.drawn import story, words
from tests.support import campaign_of, export, site_of

SPOILERS = [
    "Harl is ||Zzking||, they say.",
    "Harl is || *Zzking* ||, they say.",
    "Harl is ||the\nZzking||, they say.",
    "||Harl is Zzking.||",
    "True name: Harl ||Zzking||",
    "---\ndescription: Harl is ||Zzking||, they say.\nrank: '||Zzking||'\n---\nAnd ||Zzking||.",
    "Rank:: ||Zzking||\n\n```dataview\nTABLE rank\n```\n`= this.rank`",
    "# The end: ||Zzking||\nHarl rows.",
    "## Harl, ||Zzking||\nMore.",
    "| a | b |\n|-|-|\n| Harl | ||Zzking|| |",
    "| a |\n|-|\n| <details><summary>Harl</summary>Zzking</details> |",
    "> [!spoiler]\n> Harl is Zzking.",
    "> [!SPOILER]+ Later\n> Rank: Zzking\n>\n> - Harl is Zzking.",
    "<details><summary>Later</summary>Harl is Zzking.</details>",
    "Before <DETAILS title='open'>Harl is Zzking.</DETAILS> after.",
    "<details>\n  <summary>\n  Later\n  </summary>\n\nOne.\n\n- Harl is Zzking.\n</details>",
    "<details>\n\nOne.\n\nHarl is Zzking.",
    "<details>\n\nRank: Zzking\n\n## Zzking\nHarl is Zzking.\n\n```\nZzking\n```\n</details>",
    "<details><details open>One.</details>Harl is Zzking.</details>",
    "- <details><summary>Later</summary>\n\nHarl is Zzking.\n\n</details>",
    "> [!note] Title\n> <details><summary>Later</summary>\n>\n> One.\n>\n> Harl is Zzking.\n>\n> </details>",
    "{{< spoiler >}}\nHarl is Zzking.\n{{< /spoiler >}}",
    '{{< spoiler label="Later" >}}\nHarl is Zzking.\n{{< /spoiler >}}',
]


def uncovered(html):
    """What is left when all that must be tapped is taken out."""
    html = re.sub(r'(?s)<label class="spoiler">.*?</label>| id="[^"]*"', "", html)
    shown, closed = [], []
    for part in re.split(r"(</?details[^>]*>)", html):
        if part.startswith("<details"):
            closed.append(not part.endswith(" open>"))
        elif part == "</details>":
            closed.pop()
        elif not any(closed):
            shown.append(part)
    return "".join(shown)


@pytest.mark.parametrize("path", ["session 1.md", "Oru.md"])
@pytest.mark.parametrize("log", SPOILERS)
def test_a_spoiler_is_covered_and_quoted_nowhere(log, path):
    files = {"session 1.md": b"Oru rows.", "Harl.md": "A ferryman.", path: log.encode()}
    site = site_of(files, url="https://example.org/")
    assert "Zzking" in next(page.html for page in site.pages if page.source == path)
    for page in site.pages:
        assert "zzking" not in f"{uncovered(page.html)} {page.title} {page.description}".lower(), page.address
        assert page.source == path or page.address.startswith("myth/") or "Zzking" not in page.html, page.address
    assert not [address for address, content in site.files.items() if "Zzking" in str(content)]


def test_many_details_that_are_never_closed_lose_nothing():
    assert words("<details><summary>a</summary>b\n\n" * 60) == " ".join(["a b"] * 60)


def test_what_follows_a_spoiler_is_open():
    log = (
        "a ||b|| c || d\n\n<details><summary>e</summary>f</details>g\n\n<details open>h</details>\n\n> [!note]- i\n> j"
    )
    lines = campaign_of(log).logs["session 1.md"].lines
    assert [line.text.quotable for line in lines if line.text] == ["a … c || d", "e", "", "g", "h", "i", "j"]


def test_bars_in_code_and_empty_cells_are_no_spoiler():
    assert "spoiler" not in story("`a || b || c`\n\n|a|b|c|d|e|\n|-|-|-|-|-|\n|1||3||5|")


def test_details_after_a_callouts_title_fold_all_their_paragraphs():
    html = story("> [!note] Title\n> <details><summary>More</summary>\n> One.\n>\n> Two.\n> </details>\n> Three.")
    assert "<details data-covers><summary>More</summary>\n<p>One.</p>\n<p>Two.</p>\n</details><p>Three.</p>" in html


def test_a_covered_death_is_not_told():
    assert export("## Person: Sadr\n\n## Dusk\nDies: ||Sadr||")["entries"]["Sadr"]["dead"] is False
    assert words("Dies: ||Sadr||") == "Dies: Sadr"


def test_cards_inside_details_still_count():
    assert list(export("<details>\n\n## Person: Sadr\nA captain.\n\n</details>")["entries"]) == ["Sadr"]
