"""`chronicle.yml`, and finding the settings from any folder."""

import json

import pytest

from chronicle.cli.project import Project
from chronicle.cli.project_files import site_name
from chronicle_mkdocs.settings_file import read_settings
from chronicle_mkdocs.yaml_file import SettingsError
from tests.support import contents, run, write

PROJECT = "site_name: Ours\ndocs_dir: content\nplugins: [chronicle]\n"


def settings(text, folder):
    return read_settings(write(folder, {"chronicle.yml": text}) / "chronicle.yml")


def entries(folder):
    done = run("export", "json", folder)
    assert done.returncode == 0, done.stderr
    return list(json.loads(done.stdout)["entries"])


@pytest.mark.parametrize(
    "text",
    [
        'exclude_docs: ["Old plans/", Villains/]',
        "exclude_docs: |\n  Old plans/\n  Villains/",
        "exclude_docs: >\n  Old plans/\n  Villains/",
        "exclude_docs:\n  Old plans/\n  Villains/",
        "exclude_docs:\n\t- Old plans/\n\t- Villains/",
        "---\nExclude docs: Old plans/, Villains/\n---\n",
        "exclude-docs: [“Old plans/”, “Villains/”]",
        "exclude_docs:\r\n  Old plans/\r\n  Villains/\r\n".encode("utf-16"),
        "# Ours\n\nexclude_docs: [Old plans/, Villains/]".encode("utf-8-sig"),
    ],
)
def test_a_list_as_people_type_it(text, tmp_path):
    assert settings(text, tmp_path) == {"exclude_docs": ["Old plans/", "Villains/"]}


def test_values_stay_as_they_were_typed(tmp_path):
    found = settings("site_name: 1984\nnot_names: [No, 007]\nautolink: No\nsessions:\ncalendar: {months: A}", tmp_path)
    assert found == {"site_name": "1984", "not_names": ["No", "007"], "autolink": False, "calendar": {"months": ["A"]}}


@pytest.mark.parametrize("typed", ["de", "DE", "de_AT", "German", "deutsch"])
def test_a_language_by_code_or_name(typed, tmp_path):
    assert settings(f"language: {typed}", tmp_path) == {"language": "de"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("site_name: A\nexlude_docs: gm/", 2, "Did you mean `exclude_docs`?"),
        ("theme: material", 1, "mkdocs.yml"),
        ("\n# A\nlocked: perhaps", 2, "true or false"),
        ("locked: true\nlocked: false", 2, "line 1 too"),
        ("autolink: no\nsite_name: Dusk: part two", 2, "quotation marks"),
        ("autolink: no\nsessions: *.md", 2, "starts with *"),
        ("ignore: [a\nautolink: no\n", 1, "Close each ["),
        ("site_name:Dusk", 1, "a space after the colon"),
        ("site_name: [A]", 1, "one plain value"),
        ("site_url: example.org", 1, "http"),
        ("language: Elvish", 1, "not a language"),
        ("downloads: [mobi]", 1, "epub"),
        ("public: &a [*a]", 1, "Write a list"),
        ('public: ["a\\\\"]', 1, "patterns"),
        ("calendar:\n  month: [A]", 2, "Did you mean `months`?"),
        (b"autolink: no\nsite_name: Zo\xeb", 2, "UTF-8"),
        pytest.param("public: " + "[" * 5000, 1, "not plain text", id="deep"),
        pytest.param("#" * 100_001, 1, "limit", id="long"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, cause, tmp_path):
    with pytest.raises(SettingsError) as raised:
        settings(text, tmp_path)
    assert raised.value.message.startswith(f"chronicle.yml:{line}: error: ")
    assert cause in raised.value.message


def test_a_fault_stops_a_command(tmp_path):
    done = run("build", write(tmp_path, {"chronicle.yml": "lokced: true", "session 1.md": "We met."}))
    assert (done.returncode, done.stderr.startswith("chronicle.yml:1: error")) == (1, True)
    assert not (tmp_path / "site").exists()


def test_a_project_wins_but_what_either_file_hides_is_hidden(tmp_path):
    project = """
        site_name: Ours
        docs_dir: content
        theme: {name: material, language: en}
        exclude_docs: Tam.md
        plugins: [{chronicle: {autolink: true, locked: false}}]
    """
    own = "site_name: Other\nlanguage: de\nautolink: false\nfind_names: false\nlocked: true\nexclude_docs: Vael.md"
    notes = {f"content/{name}.md": "" for name in ("Oru", "Tam", "Vael")}
    write(tmp_path, {"mkdocs.yml": project, "content/chronicle.yml": own, **notes})
    _, found = Project.at(tmp_path).settings()
    assert (found.language, found.autolink, found.find_names, found.locked) == ("en", True, False, True)
    assert Project.at(tmp_path).name() == "Ours"
    assert entries(tmp_path) == ["Oru"]


def test_the_themes_language_is_the_campaigns(tmp_path):
    write(tmp_path, {"mkdocs.yml": PROJECT + "theme: {name: material, language: fr}", "content/a.md": ""})
    assert Project.at(tmp_path).settings()[1].language == "fr"


@pytest.mark.parametrize(
    "files",
    [
        {"mkdocs.yml": PROJECT + "exclude_docs: Vael.md"},
        {"properdocs.yml": PROJECT + "exclude_docs: Vael.md"},
        {"mkdocs.yml": "INHERIT: base.yml", "base.yml": PROJECT + "exclude_docs: Vael.md"},
        {"mkdocs.yml": PROJECT, "chronicle.yml": "exclude_docs: Vael.md"},
        {"content/Chronicle.yaml.txt": "exclude_docs: Vael.md"},
    ],
)
def test_the_settings_hold_in_any_folder_of_the_campaign(files, tmp_path):
    write(tmp_path, files | {"content/Oru.md": "", "content/people/old/Vael.md": ""})
    assert list(Project.at(tmp_path / "content/people/old").campaign().entries) == ["Oru"]


def test_a_folder_beside_a_projects_campaign_is_its_own(tmp_path):
    write(tmp_path, {"mkdocs.yml": PROJECT, "chronicle.yml": "", "content/Oru.md": "", "other/Tam.md": ""})
    assert Project.at(tmp_path / "other") == Project(tmp_path / "other", None)


def test_a_campaign_is_not_read_from_above_its_settings(tmp_path):
    done = run("export", "json", write(tmp_path, {"myth/chronicle.yml": "exclude_docs: V*", "myth/Vael.md": ""}))
    assert (done.returncode, done.stdout, done.stderr.startswith("myth/chronicle.yml:1")) == (1, "", True)


@pytest.mark.parametrize("inner", ["", "docs", "Notes", "src/site/notes", "src/content/docs"])
def test_a_site_is_named_for_the_nearest_folder_that_says_something(tmp_path, inner):
    assert site_name(tmp_path / "long-dusk" / inner) == "Long Dusk"


def test_new_gives_a_folder_of_notes_its_settings_and_a_launcher(tmp_path):
    vault = write(tmp_path / "long-dusk", {"people/Oru.md": "Oru."})
    assert run("new", vault).returncode == 0
    assert [name for name in sorted(contents(vault)) if not name.startswith("Open Chronicle.")] == [
        ".gitignore",
        "chronicle.yml",
        "people/Oru.md",
    ]
    assert read_settings(vault / "chronicle.yml") == {"site_name": "Long Dusk"}
    assert (run("new", vault).returncode, run("new", vault / "people").returncode) == (1, 1)


def test_a_pattern_that_hides_nothing_is_named_at_its_line(tmp_path):
    own = "site_name: Prep\nexclude_docs:\n  - Oru.md\n  - Prep"
    write(tmp_path, {"mkdocs.yml": PROJECT + "draft_docs: Drafts/", "content/chronicle.yml": own, "content/Oru.md": ""})
    places = [tuple(problem.at) for problem in Project.at(tmp_path).campaign().problems]
    assert places == [("../mkdocs.yml", 4), ("chronicle.yml", 4)]
