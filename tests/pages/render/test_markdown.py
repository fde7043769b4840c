import re

import pytest

from tests.formats import drawn
from tests.links import broken_addresses
from tests.support import codes, export, pages_of, site_of, text_of

NOTE = "Top.\n\n## Früh & spät?\nBells. ^bells\n\n- one\n- two ^two\n\n## Gates\nFour.\n\n| a |\n|-|\n| cell |\n\n^grid"


def story(log):
    return drawn.story(log, {"Tallstar.md": NOTE})


@pytest.mark.parametrize(
    ("log", "html"),
    [
        ("one\ntwo", "one<br>\ntwo"),
        ("    indented", "<p>indented</p>"),
        ("*over\nlines*", "<em>over</em><br>\n<em>lines</em>"),
        ("Hit: 2*3\nMiss: 4*5", "Hit: 2*3<br>\nMiss: 4*5"),
        ("Note: a\n---", "<p>Note: a</p>\n<hr>"),
        ("[Ada]: hello", "[Ada]: hello"),
        ("[a][b]\n\n[b]: https://example.org/", '<a href="https://example.org/">a</a>'),
        ("==a **b**== ~~c~~", "<mark>a <strong>b</strong></mark> <s>c</s>"),
        ("- [x] oil", 'aria-label="done"></span><p>oil'),
        ("> [!warning]+ Mind\n> it", 'data-callout="warning" open><summary>Mind</summary>\n<p>it'),
        ("a[^n] b[^none]\n\n[^n]: Noted.", '<sup><a href="#note--1">1</a></sup> b[^none]'),
        ("#down/time, not #1 or a#b", '<a class="tag" href="../tags/down--time/">#down/time</a>, not #1 or a#b'),
        (
            "| a |\n|-|\n| [[Tallstar|it]] | spare |\nafter",
            '">it</a> spare</span></td></tr></tbody></table></div><p>after',
        ),
        ("See https://example.org/a_b.", '<a href="https://example.org/a_b">https://example.org/a_b</a>.'),
        ("[[tallstar#FRÜH & spät?]]", '<a href="../Tallstar/#fruh-spat">tallstar › FRÜH &amp; spät?</a>'),
        (
            "[[Tallstar#^bells|x]] [[Tallstar#Gone|y]]",
            '<a href="../Tallstar/#block--bells">x</a> <a href="../Tallstar/">y</a>',
        ),
        ("[x](./tallstar.md#gates)", '<a href="../Tallstar/#gates">x</a>'),
        ("```\nnever closed\n\n## Heading\ntext", '<h2 id="heading">'),
        ("<sighs> <a long pause>", "&lt;sighs&gt; &lt;a long pause&gt;"),
        ('<b onclick="x()" style="color:red;position:fixed">a', '<p><b style="color:red">a</b></p>'),
        ("</div></section></article>a", "a</div>"),
        (
            "<details><summary>a</summary>\n\nb\n\n</details>",
            "<details data-covers><summary>a</summary>\n<p>b</p>\n</details>",
        ),
        ('a<script>x()</script> [b](javascript:x()) <a href=" JavaScript:x()">c</a>', "<p>a b c</p>"),
        ("<script>\nx()\n\ny()\n</script>\nafter", "<p>after</p>"),
    ],
)
def test_markdown_as_obsidian_shows_it(log, html):
    assert html in story(log)


@pytest.mark.parametrize(
    ("embed", "text"),
    [("#früh & spät", "Bells. one two"), ("#^bells", "Bells."), ("#^two", "two"), ("#^grid", "acell"), ("#Gone", "")],
)
def test_an_embed_shows_just_its_part(embed, text):
    shown = text_of(re.sub(r"<a .*?</a>|<h\d.*?</h\d>", "", story(f"![[Tallstar{embed}]]")))
    assert shown == text


def test_embeds_end():
    files = {f"N{number}.md": f"Words{number} " + f"![[N{(number + 1) % 9}]]" * 9 for number in range(9)}
    pages = pages_of(files | {"Self.md": "Once. ![[Self]]"})
    assert pages["Self/index.html"].count("Once.") == 1
    assert "Words4" in pages["N0/index.html"]
    assert "Words5" not in pages["N0/index.html"]
    assert pages["N0/index.html"].count('class="embed"') == 100


def test_missing_files_and_scripts():
    log = "![[lost.png]] [[lost.pdf|the map]] [text](lost.md) ![[Lost]]\n```dataviewjs\nZz\n```"
    assert codes(export(log)) == ["file-missing"] * 4 + ["block-unsupported"]
    assert text_of(story(log)) == "lost.png the map text Lost"


def test_only_files_in_use_are_published_and_none_runs_as_a_page():
    site = site_of(
        {"session 1.md": "[[a.pdf]] [[b.html]] %% [[c.pdf]] %%", "x/A.pdf": "", "b.html": "", "c.pdf": "", "d.pdf": ""}
    )
    assert site.attachments == {"x/A.pdf": "x/A.pdf", "b.html": "b.html.txt"}


@pytest.mark.parametrize("directory_urls", [True, False])
def test_odd_file_names(directory_urls):
    names = ["🐉 Wyrm", "Map [old]", "100% (sure)", "Q&A", "Nat.20", "Émile", "a+b", "it's"]
    files = {f"[Arc] 1/{name}.md": "" for name in names} | {"session 1.md": " ".join(f"[[{name}]]" for name in names)}
    assert {name for name, entry in export(files)["entries"].items() if entry["appears"]} == set(names)
    site = site_of(files, directory_urls=directory_urls)
    assert broken_addresses({page.address: page.html for page in site.pages}, site.files) == []


def test_names_and_fields_are_text_on_every_page():
    name = "<img src=x onerror=alert\"'>&amp;"
    log = f"# {name}\nPlayers: {name}\n## Person: {name}\nAge: <b>{name}</b>\n"
    log += f"## Constellation: A {name}\nRelationship: <i>fears {name}"
    pages = pages_of(log)
    assert not [address for address, html in pages.items() if "<img src=x" in html]
    assert "<b><img src=x" in text_of(next(html for address, html in pages.items() if address.startswith("wiki/img")))
