import pytest

from chronicle.export.json import to_json
from tests.support import campaign_of, codes, export, pages_of, site_of, text_of

HIDDEN = [
    "Before %% Zz %% after",
    "%%\nZz\n\n## Person: Zz\n%%",
    "<!-- Zz `code --> after",
    "A ` alone %% Zz %%",
    "\\` %% Zz %% `",
    "```\nnever closed %% Zz %%",
    "> ```\n> quoted\n\n%% Zz %%\n\n> ```",
    "> [!secret] Zz\n> Zz\nZz runs on",
    "- > [!GM]- Zz\n  > Zz",
    "> [!note]\n> > [!dm]\n> > Zz",
    "Secret: Zz\nZz",
    "Secret: no one knows Zz\nZz",
    "secrets：Zz",
    "Secret\u00a0: Zz",
    "**DM's notes**: Zz",
    "_GM notes:_\n\n- Zz\n\n- Zz\n\n  Zz",
    "GM notes:\n```\nZz\n\nZz\n```",
    "- GM notes:\n- Zz",
    "- [ ] Secret: Zz\n\t- Zz",
    "> Secret: Zz\n> Zz",
    "Ada (Heart, SECRET): Zz",
    "Zz is her father. *(secret)*",
    "Allies: Zz (secret), Oru",
    "| a | b |\n|-|-|\n| Zz (secret) | Zz |",
    "[^1]: Secret: Zz",
    "## 🔒 G.M. Notes!\nZz\n### Deeper\nZz",
    "## Secrets and lies\nZz\n---\nZz",
    "## Secrets\n```\n## Zz\n```\nZz",
    "## Secrets\n> ## Zz\n\nZz",
    "##Secrets\nZz",
    "Secrets\n-------\nZz",
    "## Person: Zz (secret)\nAge: Zz",
    "### Zz (DM only)\nZz",
    "## Secret: Zz\nZz",
]
SHOWN = [
    "`%% Kept %%`",
    "```\n%% Kept\nSecret: Kept\n```",
    "~~~html\n<!-- Kept\n~~~",
    "%% ` %% Kept `",
    "The secret was Kept.",
    "## The secret door\nKept",
    "## Secretary\nKept",
    "Secret door: Kept",
    "Secret: gone\n\nKept",
    "Secret: gone\n## Kept\ntext",
    "- Secret: gone\n- Kept",
    "- one\n%% gone %%\n- Kept",
    "> [!secret]\n> gone\n\n> Kept",
    "### Secrets\ngone\n### Kept\ntext",
    "`Secret: x` Kept",
    "Secret: no\nKept",
]


def everything(files, **settings):
    site = site_of(files, url="https://example.org/", **settings)
    return repr([site.pages, site.files, to_json(campaign_of(files, **settings))])


@pytest.mark.parametrize("secret", HIDDEN)
def test_a_secret_is_nowhere(secret):
    found = everything(f"Open.\n\n{secret}\n")
    assert "Open." in found
    assert "Zz" not in found


@pytest.mark.parametrize("text", SHOWN)
def test_what_is_no_secret_is_shown(text):
    html = pages_of(f"Open.\n\n{text}\n")["session 1/index.html"]
    assert "Kept" in text_of(html)
    assert "gone" not in html


@pytest.mark.parametrize(
    "header",
    [
        "---\ndraft: true\n---",
        "\n---\nDRAFT: 'Yes'\n---",
        '---\npublish: "false" # for now\n---',
        "---\n{secret: on}\n---",
        "---\npublished: false\n---",
        "---\ndraft: true\ndraft: false\n---",
        "---\ndraft:true\n---",
        "---\ndraft: true\ntitle: a: [\n---",
        "---\ntitle: 5%%\ndraft: true\n---",
        "---\ndraft: true",
        "# Title\nA remark.\n\n**Publish:** No",
        "Secret: yes",
        "Draft: yes, for now",
    ],
)
def test_a_hidden_file(header):
    assert "Zz" not in everything({"Plot.md": f"{header}\n\nZz".encode(), "session 1.md": "[[Plot]] ![[Plot]]"})


def test_a_link_to_a_hidden_note_is_plain_text():
    files = {"gm/Zz.md": "---\ndraft: true\naliases: [Mask]\n---\n", "session 1.md": "[[gm/Zz|someone]] and [[Mask]]"}
    assert (export(files)["entries"], export(files)["problems"]) == ({}, [])
    assert "<p>someone and Mask</p>" in pages_of(files)["session 1/index.html"]
    assert "Zz" not in everything(files)


def test_secrets_in_front_matter():
    note = "---\nage: 31 %% Zz %%\nsecret: Zz did it\ngm_notes: [Zz]\nallies: [Oru, Zz (secret)]\n---\nOpen."
    assert export({"Sadr.md": note})["entries"]["Sadr"]["facts"] == {"age": "31", "allies": "Oru"}
    assert "Zz" not in everything({"Sadr.md": note})


def test_an_unclosed_comment_hides_the_rest_and_lines_keep_their_numbers():
    found = export("%% a\nb %%\nSecret: c\n\nRelationship: unclear\n<!-- open\n\n## Person: Zz")
    assert [(p["code"], p["line"]) for p in found["problems"]] == [("relationship-unclear", 5), ("secret-unclosed", 6)]
    assert found["entries"] == {}


def test_the_setting_adds_to_the_headings():
    log = "## Omens & more\nZz\n## Secrets\nZz\n## Secrets (public)\nKept\n## Omens (public)\nKept"
    text = text_of(pages_of(log, secret_headings=["omens"])["session 1/index.html"])
    assert (text.count("Kept"), "Zz" in text, "public" in text) == (2, False, False)


def test_secrets_are_counted_by_place():
    campaign = campaign_of(
        {"a.md": "x %% y %%\n\nSecret: z", "b.md": "Draft: yes", "Templates/c.md": "c", ".d.md": "d"}
    )
    assert campaign.secrets == [("a.md", 1), ("a.md", 3), ("b.md", 0)]
    assert list(campaign.entries) == ["a"]


def test_the_game_masters_edition_marks_each_secret():
    files = {"session 1.md": "Open %% one %% text.\n\nSecret: two\n\n%%\nthree\n%%", "Plot.md": "Draft: yes\n\nfour"}
    pages = pages_of(files, reveal=True)
    for words in (" one ", "Secret: two", "three"):
        assert f'<span class="secret">{words}</span>' in pages["session 1/index.html"]
    assert "All of this file is secret. four" in text_of(pages["Plot/index.html"])


def test_bad_front_matter_is_ignored_and_not_quoted():
    found = export({"Inn.md": "---\ntitle: Zz: [\n---\nWarm."})
    assert (codes(found), list(found["entries"])) == (["bad-front-matter"], ["Inn"])
    assert "Zz" not in repr(found)
