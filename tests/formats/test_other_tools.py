"""Blogs, outliners and virtual tabletops: their own signs are followed or left out, and never shown."""

import pytest

from chronicle.messages import _, speaking
from tests.support import campaign_of, codes, export, pages_of, site_of, text_of

JEKYLL = {"_config.yml": "title: Fen", "_people/harl.md": "---\ntitle: Harl\n---\nA ferryman."}
ONE, TWO = "64a1b2c3-0000-4000-8000-1234567890ab", "64a1b2c3-0000-4000-8000-1234567890ac"


def words(text, others=None, path="Session 1.md", **settings):
    log = campaign_of({path: text, **(others or {})}, **settings).logs[path]
    return "|".join(" ".join(line.text.plain.split()) for line in log.document.lines if line.text.plain.strip())


def targets(text, others):
    campaign = campaign_of({"Session 1.md": text, **others})
    assert not campaign.problems
    spans = (span for line in campaign.logs["Session 1.md"].lines for span in line.text.spans)
    return [span.ref.target for span in spans if span.link and span.ref]


def published(files, **settings):
    site = site_of(files, **settings)
    return " ".join([*(page.html for page in site.pages), *map(str, site.files.values())])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("We rowed.\n{: .notice}\n\n{% include gallery %}\n\nOn.", "We rowed.|On."),
        ('The **eel**{:class="big"} bit.', "The eel bit."),
        ("A\n{% for post in site.posts %}\n- By {{ post.title }}\n{% endfor %}\nB", "A|B"),
        ("A {% for x in y %}{% for z in x %}z{% endfor %}x{% endfor %} B", "A B"),
        ('We met {% include term.html title="Harl" name="Harl the Old" %} there.', "We met Harl there."),
        ('A\n{% include box.html\n   text="Mind the eel" %}\nB', "A|Mind the eel|B"),
        ("{% include box.html text=unknown %}A", "A"),
        ("---\nplace: Eelgate\n---\nAt {{ page.place | upcase }}{{ site.motto }}.", "At Eelgate."),
        ('{%- assign boat = "the Wren" -%}\nWe took {{ boat }}.', "We took the Wren."),
        ("{% raw %}Write {{ this }}.{% endraw %}", "Write {{ this }}."),
        ("Type `{{ this }}`.\n\n```\n{% if x %}\n```", "Type {{ this }}.|{% if x %}"),
        ("{% capture note %}\nMind the eel.\n{% endcapture %}\n{{ note | markdownify }}", "Mind the eel."),
        ('---\nfen: Old\n---\n{{ page.fen | append: " Fen" | prepend: "The " }}', "The Old Fen"),
        ('<link rel="a"><fen-map at="1">A</fen-map> <nav>B</nav> <time> <half-smiles>', "A B <time> <half-smiles>"),
        ("* Contents\n{:toc}\n\nA", "A"),
        ("## The gate {: #gate}", "The gate"),
    ],
)
def test_liquid_is_left_out_of_a_jekyll_site(typed, shown):
    assert words(typed, JEKYLL) == shown


@pytest.mark.parametrize("sign", ["_posts/2025-03-02-a.md", "eleventy.config.mjs", ".eleventy.js", "_layouts/a.html"])
def test_a_site_is_known_by_its_files(sign):
    assert words("A {{ rune }} B", {sign: "x"}) == "A B"


def test_a_page_with_front_matter_can_show_by_itself_that_it_is_a_sites():
    assert words("---\ntitle: Ford\n---\nA\n{: .notice}") == "A"


def test_braces_stay_text_elsewhere():
    typed = "The rune {{ fire }} and {% include this %} {: .so}"
    assert words(typed) == words(typed, {"blog/_config.yml": ""}) == typed


def test_words_under_a_condition_are_left_out_with_a_warning():
    files = {**JEKYLL, "Session 1.md": "A\n\n{% if site.full %}\nZzduke\n{% endif %}\n\n{% if a %}<hr>{% endif %}"}
    assert "Zzduke" not in published(files)
    assert [(each["code"], each["line"]) for each in export(files)["problems"]] == [("block-unsupported", 3)]


@pytest.mark.parametrize(
    ("address", "target"),
    [
        ("{% post_url 2025-03-02-session-2 %}", "_posts/2025-03-02-session-2.markdown"),
        ("{{ site.baseurl }}/{% post_url 2025-03-02-session-2 %}", "_posts/2025-03-02-session-2.markdown"),
        ("/2025/03/02/session-2.html", "_posts/2025-03-02-session-2.markdown"),
        ("{{ site.baseurl }}{% link _people/harl.md %}", "Harl"),
        ("{{ '/people/harl/' | relative_url }}", "Harl"),
        ('{{ "/assets/old map.pdf" | absolute_url }}', "assets/old map.pdf"),
    ],
)
def test_a_sites_links_are_followed(address, target):
    others = {**JEKYLL, "_posts/2025-03-02-session-2.markdown": "On.", "assets/old map.pdf": "%PDF"}
    assert targets(f"See [this]({address}).", others) == [target]


@pytest.mark.parametrize("site", [{}, JEKYLL])
@pytest.mark.parametrize(
    "secret",
    [
        "{% comment %}\nZz\n\nZz\n{% endcomment %}",
        "Said {%- comment -%} Zz {%- endcomment -%}",
        "{% comment %}{% comment %}Zz{% endcomment %}Zz{% endcomment %}",
        "{% # Zz %}",
        "{# Zz #}",
        "{::comment}\nZz\n{:/comment}",
        "- #+BEGIN_COMMENT\n  Zz\n  #+END_COMMENT",
        "{% secret %}Zz{% endsecret %}",
        "{% if site.gm %}Zz{% endif %}",
        '{% include secret.html text="Zz" %}',
        "Zz\nZz\n{: .secret}",
        '{:class="note gm-only"}\n> Zz',
        "## Zz\n{: .secret}\n\nZz\n\n### Zz\n\n## On",
    ],
)
def test_a_sites_secrets_are_held_back(secret, site):
    files = {**site, "Session 1.md": f"Before.\n\n{secret}\n\nAfter."}
    text = published(files)
    assert "Zz" not in text
    assert "Before." in text
    assert "After." in text


def test_a_comment_is_in_the_game_masters_edition_and_an_open_one_takes_the_rest():
    assert "Zz" in words("A\n\n{% comment %}\nZz\n{% endcomment %}", JEKYLL, reveal=True)
    files = {"Session 1.md": "A\n\n{% comment %}\n\nZz"}
    assert "Zz" not in published(files)
    assert codes(export(files))


@pytest.mark.parametrize("ending", ["markdown", "MARKDOWN"])
def test_a_markdown_file_is_read_and_held_back_as_an_md_file_is(ending):
    def files(end):
        return {
            f"Session 1.{end}": "---\nfoe: '[[Spy]]'\n---\nWe met [[Harl]]. ![[Plan]] %% Zz %%\n\n## Secrets\nZz",
            f"Harl.{end}": "A ferryman.",
            f"Spy.{end}": "---\nprivate: true\n---\nZz",
            f"GM/Plan.{end}": "Zz",
            **{f"{name}.{end}": "Zz" for name in ("Harl-dm-notes", "Templates", "CLAUDE", "_drafts/next", "Harl.bak")},
        }

    ours, usual = pages_of(files(ending)), pages_of(files("md"))
    assert {at: text_of(html) for at, html in ours.items()} == {at: text_of(html) for at, html in usual.items()}
    assert "A ferryman." in ours["Harl/index.html"]
    assert "Zz" not in published(files(ending))
    assert len(campaign_of(files(ending)).secrets) == len(campaign_of(files("md")).secrets)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (f"- A toll.\n  id:: {ONE}\n  collapsed:: true\n\t- No haggling.", "A toll.|No haggling."),
        (f"- ## Tolls\n  id:: {ONE}", "Tolls"),
        ("icon:: 👤\njob:: rower\n\n- query-table:: true\n\t- A", "job: rower|A"),
        ("- A\n  #+BEGIN_QUERY\n  {:title [:b 1]}\n  #+END_QUERY\n- {{query (property :in [[Fen]])}}\n- B", "A|B"),
        ("- DONE Row\n  :LOGBOOK:\n  CLOCK: [2025-01-01]\n  :END:", "DONE Row"),
        ("- #+BEGIN_QUOTE\n  Come.\n  #+END_QUOTE", "Come."),
        ("- #+BEGIN_QUERY\n- Never closed.", "Never closed."),
        ("- ![a](https://example.org/a.png){:height 10, :width 20} A", "A"),
        ("- [him](Old Harl)", "him"),
        ("- [the ferryman]([[Harl]]) of #[[Old Fen]]", "the ferryman of Old Fen"),
    ],
)
def test_logseqs_own_signs_are_not_shown(typed, shown):
    assert words(typed, path="pages/Eelgate.md") == shown


def test_a_field_that_logseq_has_too_stays_outside_a_graph():
    assert words("icon:: a gull\ncollapsed:: in the flood") == "icon: a gull|collapsed: in the flood"


def test_a_block_reference_shows_its_text_even_in_a_ring():
    files = {
        "pages/Harl.md": f"- One ring,\n  no less. (({TWO}))\n  a:: b\n  id:: {ONE}\n- Pay. (({ONE}))\n  id:: {TWO}",
        "pages/Fen.md": f"- Mind that {{{{embed (({ONE}))}}}}",
    }
    assert "Mind that One ring, no less. Pay." in text_of(pages_of(files)["pages/Fen/index.html"])


@pytest.mark.parametrize("block", ["- Secret: Zz", "- Zz #secret", "- %% Zz %%", "private:: true\n\n- Zz"])
def test_a_reference_to_a_secret_block_shows_nothing(block):
    files = {"pages/Harl.md": f"{block}\n  id:: {ONE}", "pages/Fen.md": f"- Mind: (({ONE}))"}
    assert "Zz" not in published(files)
    assert "block-unsupported" in codes(export(files))


def test_logseqs_pages_for_properties_are_not_in_the_cast():
    files = {f"pages/{name}.md": "exclude-from-graph-view:: true" for name in ("icon", "job", "Tavern", "contents")}
    entries = campaign_of({**files, "pages/Goose.md": "type:: [[Tavern]]\njob:: inn"}).entries
    assert [name for name, entry in entries.items() if not entry.reference] == ["Goose"]


@pytest.mark.parametrize(
    ("typed", "shown", "names"),
    [
        ("@UUID[Actor.aB3dE5fG7hJ9kL1m]{Harl} rows.", "Harl rows.", ["Harl"]),
        ("@Actor[Harl] and @JournalEntry[aB3dE5fG7hJ9kL1m]{see here}", "Harl and see here", ["Harl"]),
        ("@UUID[Compendium.pack.spells.Item.aB3dE5fG7hJ9kL1m]{Gust}", "Gust", []),
        ("@UUID[Actor.aB3dE5fG7hJ9kL1m] rows", "… rows", []),
        ("[[/r 2d6+1]], [[1d4*2]], [[/gmroll 1d8[cold] # bite]]", "2d6+1, 1d4×2, bite (1d8[cold])", []),
        ("[[/roll 1d20]]{a swing} `[[/r 1d4]]` ada@Item[1]", "a swing (1d20) [[/r 1d4]] ada@Item[1]", []),
    ],
)
def test_foundrys_links_and_rolls(typed, shown, names):
    assert words(typed) == shown
    assert list(campaign_of(typed, find_names=False).entries) == names


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("[him](./Old Harl.md)", ["Old Harl"]),
        ('[him](Old Harl.md#The toll "A title")', ["Old Harl"]),
        ("[it](Ada's map (1).pdf)", ["Ada's map (1).pdf"]),
        ("[it](https://example.org/the fen)", ["https://example.org/the fen"]),
        ("[it](https://example.org/fen 'A title')", ["https://example.org/fen"]),
        ("[sighs](she is tired. Very) [hit](for 2 or 3.5)", []),
    ],
)
def test_an_address_may_have_a_bare_space(typed, found):
    assert targets(typed, {"Old Harl.md": "## The toll", "Ada's map (1).pdf": "%PDF"}) == found


def session_html(text, **others):
    return pages_of({"Session 1.md": text, **others})["Session 1/index.html"]


def test_a_pictures_mark_round_a_video_or_post_gives_a_link():
    html = session_html("![](https://x.com/a/status/1) ![Song](https://youtu.be/a) ![](https://img.youtube.com/a.jpg)")
    assert ">x.com</a>" in html
    assert ">Song</a>" in html
    assert html.count("<img") == 1


def test_an_mkv_file_is_played():
    assert "<video" in session_html("![[fight.mkv]]", **{"fight.mkv": b"\x1a"})


@pytest.mark.parametrize("kind", ["blank-container | wide-3", "grid|masonry", "float-left", "col-md", "recite"])
def test_a_layout_callout_gets_no_title(kind):
    assert "callout-title" not in session_html(f"> [!{kind}]\n> A ferryman.")
    assert "callout-title" in session_html(f"> [!{kind}] Harl\n> A ferryman.")


def test_a_heading_without_its_space_warns():
    problems = export("#tag\n\n##The gate\n\n```\n##code\n```\n\n\\##So\n\n####\n\n%% ##Hidden %%")["problems"]
    assert [(each["code"], each["line"]) for each in problems] == [("heading-unspaced", 3)]
    assert "“## The gate”" in problems[0]["message"]


def home_halves(files):
    """The home page's words above and in the fold at its foot."""
    above, _found, folded = pages_of({**files, "Session 1.md": "We rowed."})["index.html"].partition("<details>")
    return text_of(above), text_of(folded)


def test_a_readmes_chores_are_folded_away_on_the_home_page():
    above, folded = home_halves({"README.md": "Still to do:\n\n- [ ] Round the corners"})
    assert "Still to do" not in above
    assert "Round the corners" in folded
    above, folded = home_halves({"README.md": "# Fen\n\nOur game.\n\n## Install\n\n```sh\nmake\n```"})
    assert "Our game." in above
    assert "Install" in folded
    assert "Find the bell" in home_halves({"index.md": "- [ ] Find the bell"})[0]
    assert "Rules" in home_halves({"README.md": "Our game.\n\n## Rules\nNone."})[0]


def test_the_note_with_dg_home_opens_the_home_page():
    above, folded = home_halves({"Start.md": "---\ndg-home: true\n---\nWelcome in.", "README.md": "A repository."})
    assert "Welcome in." in above
    assert "A repository." in folded
    assert "Zz" not in published({"Start.md": "---\ndg-home: true\nprivate: true\n---\nZz", "Session 1.md": "A."})


def test_a_fraction_has_the_languages_own_sign():
    assert _("Session {number}", number=2.5) == "Session 2.5"
    with speaking("de"):
        assert _("Session {number}", number=2.5).endswith(" 2,5")


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("[river folk, npc]", ("river folk", "npc")),
        ("\n  - river folk", ("river folk",)),
        ("river folk, npc", ("river folk", "npc")),
        ("['#river #folk']", ("river", "folk")),
        ("river folk", ("river", "folk")),
    ],
)
def test_a_tag_in_a_list_may_have_a_space(typed, tags):
    assert campaign_of({"Harl.md": f"---\ntags: {typed}\n---\nA ferryman."}).logs["Harl.md"].header.tags == tags


def test_an_index_has_no_english_plural_in_german_and_no_underscore():
    files = {"Oru.md": "---\ntype: Gott\n---\nSalz.", "_leute/Harl.md": "Ein Mann.", "Session 1.md": "Wir."}
    pages = pages_of(files, language="de")
    assert ">Gott</h1>" in pages["kinds/gotts/index.html"]
    assert ">Leute</h1>" in pages["kinds/leute/index.html"]
    assert ">Gotts</h1>" in pages_of(files)["kinds/gotts/index.html"]


def test_a_link_to_a_folder_of_notes_is_not_missing():
    problems = export({"Session 1.md": "[all](folk/)\n\n[none](eels/)", "folk/Harl.md": "A ferryman."})["problems"]
    assert [(each["code"], each["line"]) for each in problems] == [("file-missing", 3)]


def test_a_link_may_wrap_from_a_labelled_line():
    assert targets("Seen: the [old\nferryman](Harl.md), rowing.", {"Harl.md": "A ferryman."}) == ["Harl", "Harl"]


def test_a_sheet_named_after_someone_does_not_take_their_first_name():
    files = {"Orlan Reed.md": "A rower.", "Orlan Reed - Gear.md": "An oar.", "Session 1.md": "At dusk Orlan rowed."}
    assert list(campaign_of(files).entries["Orlan Reed"].appears) == ["Session 1.md"]


@pytest.mark.parametrize(("name", "title"), [("Orlan Dunmoer", "Orlan Dunmore"), ("Orlán Dunmore", "Orlán Dunmore")])
def test_a_files_name_wins_over_a_mistyped_name_property(name, title):
    assert list(campaign_of({"Orlan Dunmore.md": f"---\nname: {name}\n---\nA rower."}).entries) == [title]
