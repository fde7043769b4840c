import pytest

from chronicle.export.json import to_json
from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.myth.vault_rules import partial_opt_in
from tests.support import campaign_of, pages_of, text_of, write

OPTED = "---\ndg-publish: true\n---\nOpen."


def test_the_answers_are_no_note_and_no_secret():
    campaign = campaign_of({"chronicle-answers.md": "Secret: Zz"}, reveal=True)
    assert (campaign.logs, campaign.secrets, campaign.files) == ({}, [], [])


def test_where_only_some_notes_opt_in_a_sentence_says_so():
    def said(files):
        return partial_opt_in(log.document for log in campaign_of(files).logs.values())

    assert "only 1 note. Chronicle also publishes the 2 notes" in said({"a.md": OPTED, "b.md": "B.", "c.md": "C."})
    assert said({"a.md": OPTED}) is None
    assert said({"a.md": "A."}) is None


@pytest.mark.parametrize("sign", [".obsidian/app.json", "logseq/config.edn", ".git"])
def test_a_hidden_folder_of_a_vault_publishes_nothing(tmp_path, sign):
    write(tmp_path / "Secrets", {sign: "{}", "GM/Plots/Duke.md": "Zz", "World/Tarn.md": "Wet."})
    assert load(tmp_path / "Secrets/GM/Plots", Settings()).logs == {}
    assert list(load(tmp_path / "Secrets/World", Settings()).logs) == ["Tarn.md"]


def held(files, **settings):
    campaign = campaign_of(files, **settings)
    notes = sorted(path for path in files if path.endswith(".md") and path not in campaign.logs)
    return notes, [(problem.at.path, problem.code) for problem in campaign.problems]


@pytest.mark.parametrize(
    "header",
    ["---\npublish: true\n---", '---\n{"dg-publish":true}\n---', "---\nshare: 'true'\n---", "public:: true"],
)
def test_where_most_notes_opt_in_the_others_are_held_back_with_one_warning(header):
    files = {f"{name}.md": f"{header}\nOpen." for name in "abcd"} | {"x.md": "Zz", "y.md": "Zz"}
    files["ours.md"] = "---\npublic: true\n---\nOpen."
    assert held(files) == (["x.md", "y.md"], [("x.md", "maybe-secret")])
    assert held(files, public=["*"]) == ([], [])
    assert campaign_of(files, reveal=True).logs["x.md"].document.hidden


@pytest.mark.parametrize("line", ["public: true", "published: true"])
def test_other_flags_are_no_opting_in(line):
    assert held({f"{name}.md": f"---\n{line}\n---\nOpen." for name in "abc"} | {"x.md": "Open."}) == ([], [])


VAULT = {"Session 1.md": "![[map.svg]]", "Dukes/Oru.md": "Zz", "Dukes/Tam.md": "Zz", "Dukes/map.svg": "<svg/>"}


@pytest.mark.parametrize(
    "rules",
    [
        {".gitignore": "# mine\r\nDukes/\r\n*.svg\r\n!\r\n"},
        {"Dukes/.gitignore": "*"},
        {".gitignore": "*.md\nDukes"},
        {".obsidian/app.json": '{"userIgnoreFilters": ["Dukes/", "/(/"]}'},
        {".obsidian/app.json": '{"userIgnoreFilters": ["/^duke/"]}'},
    ],
)
def test_ignored_notes_are_held_back_and_a_used_picture_stays(rules):
    assert held(VAULT | rules) == (["Dukes/Oru.md", "Dukes/Tam.md"], [("Dukes/", "maybe-secret")])
    assert "Dukes/map.svg" in campaign_of(VAULT | rules).files
    assert held(VAULT | rules, public=["Dukes/"]) == ([], [])


@pytest.mark.parametrize("rules", [{".gitignore": "*.md"}, {".gitignore": "Session*"}, {".obsidian/app.json": "[{"}])
def test_a_pattern_that_takes_every_session_does_not_count(rules):
    assert held(VAULT | rules) == ([], [])


def test_quartz_and_git_rule_from_above_the_campaigns_folder(tmp_path):
    rules = {
        ".git": "",
        ".gitignore": "content/Oru.md",
        "quartz.config.ts": '  ignorePatterns: [\n"Dukes", // mine\n],',
    }
    write(tmp_path, rules | {f"content/{path}": text for path, text in (VAULT | {"Oru.md": "Zz"}).items()})
    assert list(load(tmp_path / "content", Settings()).logs) == ["Session 1.md"]


@pytest.mark.parametrize(
    "path",
    [
        "logseq/bak/a.md",
        "Backups/a.md",
        "Mira.bak.md",
        "Mira (backup).md",
        "_trash/a.md",
        "z_Templates/a.md",
        "99 - Vorlagen/a.md",
        "_template.md",
        "Blanks/a.md",
        "CLAUDE.md",
        "AGENTS.md",
    ],
)
def test_what_is_no_note_is_in_no_edition(path):
    assert held({path: "Zz", ".obsidian/templates.json": '{"folder": "Blanks"}'}, reveal=True) == ([path], [])


@pytest.mark.parametrize("path", ["Claude.md", "Agents.md", "Trash Island.md", "Old Town/a.md", "The Conflict.md"])
def test_names_from_the_story_are_notes(path):
    assert held({path: "Open."}) == ([], [])


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("Mira (Ada's conflicted copy 2026-01-01).md", "conflicted-copy"),
        ("Mira.sync-conflict-20260101-101010-ABCDEF1.md", "conflicted-copy"),
        ("call-for-backup.md", "maybe-secret"),
        ("Passwords.md", "maybe-secret"),
        ("NPC Template.md", "maybe-secret"),
    ],
)
def test_what_may_be_missed_is_left_out_with_a_warning(path, code):
    assert held({path: "Zz"}) == ([path], [(path, code)])


def test_an_embed_of_a_hidden_note_names_nothing():
    files = {
        "GM/Zz.md": "Zz",
        "GM/Zzmap.svg": "<svg/>",
        "Court.md": "A hall. ![[Zz]] ![[Zzmap.svg]]\n\n![[GM/Zz#Past]]",
    }
    assert "Zz" not in repr(pages_of(files)) + to_json(campaign_of(files))


@pytest.mark.parametrize("folder", ["GM/NPCs", "Missing/NPCs"])
def test_a_query_on_a_hidden_or_missing_folder_lists_nothing(folder):
    files = {
        "GM/NPCs/Zz.md": "",
        "NPCs/Mira.md": "Tall.",
        "Court.md": f'A hall.\n```dataview\nLIST FROM "{folder}"\n```',
    }
    assert "Mira" not in text_of(pages_of(files)["Court/index.html"])
