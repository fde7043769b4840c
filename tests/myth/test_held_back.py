import pytest

from chronicle.myth.held_back import answered, held_spans
from chronicle.myth.settings import Settings
from tests.support import campaign_of, write


def held(folder, text, path="Harl.md"):
    lines = text.splitlines()
    spans = held_spans(write(folder, {path: ""}), path, text, Settings())
    return [lines[span.line - 1][span.start : span.stop].strip() for span in spans]


def test_the_spans_that_are_held_back(tmp_path):
    text = "---\r\nage: 3\r\nsecret:\r\n- a spy\r\n---\r\nHe bows %% low %% twice.\r\n\r\n## GM notes\r\nHe lies."
    assert held(tmp_path, text) == ["secret:", "- a spy", "%% low %%", "## GM notes", "He lies."]
    assert held(tmp_path, "Public: true\n\n## Spoilers (public)\nHe swims.") == []
    assert held(tmp_path, "One.\n\nTwo.", "GM/Plot.md") == ["One.", "Two."]


@pytest.mark.parametrize("secret", [True, False])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Harl.md", "Open.\r\n\r\n## Spoilers\r\nOne.\r\n\r\nZz\r\n"),
        ("Harl.md", "Open.\n\nGM reminder: Zz"),
        ("Harl.md", "Open.\n\n**GM reminder:**\n\nOne.\n\nZz"),
        ("Harl.md", "Open.\n\n> [!secert]\n> One.\n>\n> Zz"),
        ("Harl.md", "Open.\n\n<details><summary>DM tip</summary>\n\nZz\n\n</details>"),
        ("Harl.md", "Open.\n\n| a | b | Hidden |\n|-|-|-|\n| c | d | Zz |"),
        ("Harl.md", "---\nstatus: draft\n---\nZz"),
        ("Session 5 prep.md", "\ufeffZz"),
    ],
)
def test_an_answer_settles_the_doubt(path, text, secret):
    [problem] = campaign_of({path: text.encode()}).problems
    after = campaign_of({path: answered(text, problem, secret=secret).encode()})
    shown = "".join(log.document.source for log in after.logs.values())
    assert (after.problems, "Zz" in shown, "(public)" in shown) == ([], not secret, False)
