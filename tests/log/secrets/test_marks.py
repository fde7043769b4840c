import pytest

from chronicle.log.audience import GAME_MASTER
from chronicle.log.parse import parse, parse_file
from chronicle.log.secrets.policy import Policy
from tests.log.secrets import marked
from tests.support import campaign_of, site_of


def read(text, standing="", policy=None):
    return parse_file("Note.md", f"Open.\n\n{text}\n\n# After\nEnd.\n".encode(), policy or Policy(), standing).document


def codes(found):
    return [problem.code for problem in found.problems]


@pytest.mark.parametrize("text", marked.SURE)
def test_a_mark_hides_all_that_it_could_mean_and_no_more(text):
    for standing in ("", "public"):
        document = read(text, standing)
        assert "Zz" not in document.source
        assert document.source.count("Kept") == text.count("Kept")
        assert "Open." in document.source
        assert "End." in document.source
        assert document.secrets
        assert codes(document) == []


@pytest.mark.parametrize("text", marked.SURE_TO_THE_END)
def test_a_mark_for_the_rest_of_the_file(text):
    assert read(text).source.strip() == "Open."


@pytest.mark.parametrize("text", marked.DOUBTFUL)
def test_what_may_be_secret_is_held_back_until_it_is_made_public(text):
    document = read(text)
    assert "Zz" not in repr([document.source, document.problems])
    assert "End." in document.source
    assert codes(document) == ["maybe-secret"]
    first, _, rest = text.partition("\n")
    lifted = first.replace("</summary>", " (public)</summary>") if "<" in first else f"{first} (public)"
    for shown in (read(text, "public"), read(f"Public: true\n\n{text}"), read(f"{lifted}\n{rest}")):
        assert (shown.source.count("Zz"), codes(shown)) == (text.count("Zz"), [])
        assert not [line for line in shown.lines if "public" in line.text.plain.lower()]


@pytest.mark.parametrize("text", marked.STORIES)
def test_a_story_about_secrets_is_no_secret(text):
    document = read(text)
    assert ("Kept" in document.source, codes(document)) == (True, [])


@pytest.mark.parametrize("text", [*marked.SURE, *marked.SURE_TO_THE_END, *marked.DOUBTFUL])
def test_the_game_master_sees_each_secret_marked(text):
    document = read(text, policy=Policy(GAME_MASTER))
    assert document.source.count("Zz") == text.count("Zz")
    for line in document.lines:
        unmarked = [span for span in line.text.spans if "Zz" in span.text and "secret" not in span.marks]
        assert line.secret or not unmarked
        if "```" not in text and text not in marked.SURE_TO_THE_END:
            public = [span for span in line.text.spans if "Kept" in span.text or "End." in span.text]
            assert not [span for span in public if line.secret or "secret" in span.marks]


@pytest.mark.parametrize("text", ["%% Draft: yes %%", "%%\n# Secrets\n%%", "Kept %% GM note: x %%", "%% <secret> x %%"])
def test_a_mark_inside_a_comment_marks_nothing_public_for_the_game_master(text):
    document = read(f"{text}\n\nKept", policy=Policy(GAME_MASTER))
    assert not document.hidden
    assert [line.secret for line in document.lines if "Kept" in line.text.plain] == [False] * (text.count("Kept") + 1)


@pytest.mark.parametrize("header", marked.SURE_HEADERS)
def test_a_header_that_hides_its_file(header):
    document = parse_file("Plot.md", f"{header}\n\nZz\n\n## More\nZz".encode(), Policy(), "public").document
    assert (document.hidden, document.lines, codes(document)) == (True, (), [])


@pytest.mark.parametrize("header", marked.DOUBTFUL_HEADERS)
def test_a_header_that_may_hide_its_file(header):
    content = f"{header}\n\nZz\n\n## GM thoughts\nZz".encode()
    document = parse("Plot.md", content)
    assert (document.hidden, document.lines, codes(document)) == (True, (), ["maybe-secret"])
    assert parse_file("Plot.md", content, Policy(), "public").document.source.count("Zz") == 2


def test_public_lifts_a_doubtful_flag_but_no_mark_on_its_line():
    assert "Zz" not in read("Hidden: yes, as Zz (secret)", "public").source


def test_tags_at_the_end_are_the_whole_files():
    assert parse("Plot.md", b"Zz\n\n## More\nZz\n\n#npc #secret\n").hidden


@pytest.mark.parametrize("path", marked.SURE_PATHS)
def test_a_name_that_says_private(path):
    campaign = campaign_of({path: "---\npublic: true\n---\nZz"}, public=["*"])
    assert (campaign.logs, campaign.problems, campaign.secrets) == ({}, [], [(path, 0)])
    assert campaign_of({path: "Zz"}, reveal=True).logs[path].document.hidden


@pytest.mark.parametrize("path", marked.DOUBTFUL_PATHS)
def test_a_name_that_may_say_private(path):
    campaign = campaign_of({path: "Zz"})
    assert (campaign.logs, codes(campaign)) == ({}, ["maybe-secret"])
    for shown in (campaign_of({path: "Kept"}, public=[path]), campaign_of({path: "---\npublic: true\n---\nKept"})):
        assert (list(shown.logs), shown.problems) == ([path], [])


@pytest.mark.parametrize("path", marked.STORY_PATHS)
def test_a_name_from_the_story(path):
    campaign = campaign_of({path: "Kept"})
    assert (list(campaign.logs), campaign.problems) == ([path], [])


@pytest.mark.parametrize("flag", ["- Trapdoor\n  - Hidden: yes", "Private: Yes, sir!", "Draft: true"])
@pytest.mark.parametrize("heading", ["# Evening", "# Evening\nOne.\n## Cellar"])
def test_a_flag_outside_a_header_takes_only_its_own_item_and_warns(heading, flag):
    document = parse("Note.md", f"{heading}\nKept.\n\nKept.\n\n{flag}\n\nKept.".encode())
    assert (document.source.count("Kept"), codes(document)) == (3, ["maybe-secret"])
    assert flag.splitlines()[-1] not in document.source


def test_a_warning_quotes_the_mark_and_nothing_that_may_be_the_secret():
    [story], [secret] = read("## Secrets and Lies").problems, read("## Zz's hidden motive").problems
    assert (story.quote, "“Secrets and Lies”" in story.message) == ("Secrets and Lies", True)
    assert (secret.quote, "“… hidden motive”" in secret.message) == ("Zz's hidden motive", True)


@pytest.mark.parametrize("text", ["Private: yes, he is Zz (secret)", "Secret: yes, he is Zz"])
def test_a_public_file_shows_no_secret_that_starts_like_a_flag(text):
    assert "Zz" not in read(f"One.\n\n{text}", "public").source


def test_public_lifts_no_doubt_that_comes_after_it():
    assert "Zz" not in read("A baker (public). [DM: Zz]").source


def test_only_a_plain_flag_takes_its_section():
    assert "Kept" in read("## Barracks\nPrivate: Yes, sir!\n\nKept").source
    assert "Zz" not in read("## Barracks\nPrivate: yes\n\nZz").source


def test_the_preview_warns_where_the_passage_stood():
    [page] = [
        page.html
        for page in site_of("One.\n\n## Secrets and Lies\nZz\n\n## Dawn\nTwo.", writer=True).pages
        if page.address == "session 1/index.html"
    ]
    assert page.index("One.") < page.index("Secrets and Lies") < page.index("Dawn")
    assert "`" not in page
