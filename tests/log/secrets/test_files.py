import pytest

from chronicle.load import load
from chronicle.myth.settings import Settings
from tests.log.secrets.test_secrets import everything
from tests.support import build, campaign_of, codes, contents, export, pages_of, text_of, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><text>Zz</text></svg>'


def test_one_warning_for_a_folder_names_both_cures():
    files = {f"Session Prep/Deep/Zz {number}.md": "Zz\n\n## GM thoughts\nZz" for number in range(3)}
    [problem] = campaign_of(files).problems
    assert (problem.code, problem.at.path) == ("maybe-secret", "Session Prep/")
    assert all(cure in problem.message for cure in ("(secret)", "(public)", "`public: true`", "setting `public`"))
    assert "Zz" not in everything(files)


def test_a_picture_is_held_back_by_its_name_and_missed_only_if_it_is_used():
    pictures = {"DM map.svg": SVG, "GM/a.svg": SVG, "unused-dm.svg": SVG}
    files = {"session 1.md": "![[DM map.svg]] ![](GM/a.svg)", **pictures}
    assert [(problem.at.path, problem.code) for problem in campaign_of(files).problems] == [
        ("DM map.svg", "maybe-secret")
    ]
    assert campaign_of(files).files == []
    assert campaign_of(files, public=["*.svg"]).files == ["DM map.svg", "unused-dm.svg"]


def test_markdown_with_another_ending_is_a_note_if_it_is_linked():
    files = {"session 1.md": "[old](Old.mdown)", "Old.mdown": "Plain. %% Zz %%", "Other.mdown": "Zz"}
    assert "Plain." in everything(files)
    assert "Zz" not in everything(files)


@pytest.mark.parametrize(
    "hidden", [{"Zz.md": "Draft: yes"}, {"GM/Zz.md": ""}, {"a.md": "---\ndraft: 1\nalias: Zz\n---"}]
)
def test_a_hidden_notes_name_reaches_no_address(hidden):
    files = {"session 1.md": "## Person: [[Zz|the maid]]\nRelationship: Oru loves [[Zz|the maid]]", **hidden}
    assert "the maid" in export(files)["entries"]
    assert "zz" not in everything(files).lower()


@pytest.mark.parametrize("header", ["---\nPassword: Zzfish\npublic: true\n---", "password: Zzfish"])
def test_a_password_is_in_no_edition(header):
    files = {"Vault.md": f"{header}\n\nGold."}
    assert (codes(export(files)), export(files)["entries"]) == (["page-password"], {})
    assert "Gold." in everything(files, reveal=True)
    assert "Zz" not in everything(files, reveal=True)


def test_settings_and_passwords_are_never_among_the_files():
    files = dict.fromkeys(["passwords.yml", "old/Passwords.yaml.txt", "chronicle.yml", "a.yml"], "")
    assert campaign_of(files, reveal=True).files == ["a.yml"]


def test_a_pattern_that_fits_nothing_names_the_nearest_path():
    files = {"People/Villains/Oru.md": "Text.", "Mai\u0302tre/Plan.md": "Zz"}
    campaign = campaign_of(files, exclusions=[["Ma\u00eetre/", "villans/", "!kept.md"]])
    [problem] = campaign.problems
    assert (problem.code, list(campaign.logs)) == ("pattern-unused", ["People/Villains/Oru.md"])
    assert "“villans/”" in problem.message
    assert "“People/Villains/”" in problem.message


def test_nested_properties_lose_their_secrets():
    note = """
        ---
        stats: {hp: 3, secret: Zz, gm_notes: [Zz]}
        traits:
          - {name: Tall, desc: Kept}
          - {name: Secret, desc: Zz}
          - {name: Zz, hidden: true}
          - Zz (secret)
        ---
        Open.
    """
    properties = campaign_of({"Oru.md": note}).logs["Oru.md"].document.properties
    assert [found.data for found in properties] == [{"hp": "3"}, [{"name": "Tall", "desc": "Kept"}]]
    assert "Zz" not in repr(properties)


def test_yaml_that_holds_itself_is_refused():
    assert codes(export({"Oru.md": "---\na: &a [*a, *a]\n---\nOpen."})) == ["bad-front-matter"]


def test_the_game_masters_edition_marks_properties_and_embedded_files():
    files = {"Oru.md": "---\nsecret: one\nage: 3 %% two %%\n---\n![[Plot]]", "Plot.md": "Draft: yes\n\nthree"}
    html = pages_of(files, reveal=True)["Oru/index.html"]
    assert '<span class="secret">one</span>' in html
    assert '<span class="secret">two</span>' in html
    assert "three" in text_of(html.partition('<div class="secret">')[2])


def test_a_digital_gardens_pictures_lie_beside_its_notes(tmp_path):
    pictures = dict.fromkeys(["img/user/maps/a.svg", "img/user/gm/b.svg", "img/user/unused.svg", "img/tree.svg"], SVG)
    write(tmp_path, pictures | {"notes/Tarn.md": "![a](/img/user/maps/a.svg) ![b](/img/user/gm/b.svg)"})
    assert build(tmp_path / "notes", tmp_path / "out").returncode == 0
    assert [name for name in contents(tmp_path / "out") if name.startswith("img/")] == ["img/user/maps/a.svg"]
    assert 'src="../img/user/maps/a.svg"' in (tmp_path / "out/Tarn/index.html").read_text()


def test_no_pictures_are_taken_through_a_link_beside_the_notes(tmp_path):
    write(tmp_path, {"notes/Tarn.md": "Wet.", "elsewhere/user/a.svg": SVG})
    (tmp_path / "img").symlink_to(tmp_path / "elsewhere")
    assert load(tmp_path / "notes", Settings()).files == []


def test_hugos_pictures_lie_beside_its_content(tmp_path):
    write(tmp_path, dict.fromkeys(["content/_index.md", "static/a.svg", "static/gm/b.svg", "static/c.txt"], ""))
    assert load(tmp_path / "content", Settings()).files == ["../static/a.svg"]
