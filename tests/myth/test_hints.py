import pytest

from chronicle.export.explanation import explanation
from tests.support import campaign_of, codes, export, run, write


def hints(files):
    found = export(files)
    assert codes(found) == []
    return [(hint["code"], hint["line"], hint["message"]) for hint in found["hints"]]


@pytest.mark.parametrize(
    ("notes", "log", "code", "line", "advice"),
    [
        (["Bram Tolley", "Bram Oakes"], "Rain.\nWe saw Bram.", "name-ambiguous", 2, "[[Bram Oakes|Bram]]"),
        (["Alcyone"], "We saw Alcy fall, and then Alcy got up.", "same-name", 1, "add “Aliases: Alcy” to Alcyone"),
        (["Alcyone"], "We saw Alcyonne fall, and then Alcyonne got up.", "same-name", 1, "is read as Alcyone"),
        ([], "## Person: Orla Vane\n## Person: Orla", "same-name", 2, "write the full name"),
        (["Jo"], "Rain on Jove.\nWe saw Jo.", "name-too-short", 2, "[[Jo]]"),
        (["織女"], "看織女了", "name-too-short", 1, "[[織女]]"),
        (
            [],
            "Rain.\n## The Heron\nThey hung the heron among the stars.",
            "maybe-constellation",
            2,
            "## Constellation: ",
        ),
    ],
)
def test_a_hint_has_the_line_to_type(notes, log, code, line, advice):
    [hint] = hints({**{f"{note}.md": "" for note in notes}, "session 1.md": log})
    assert hint[:2] == (code, line)
    assert advice in hint[2]


@pytest.mark.parametrize(
    "log",
    [
        "## Person: Alcyone\nAliases: Alcy\n\nWe saw Alcy fall, and then Alcy got up.",
        "## Person: Jo\n## Later\nWe saw [[Jo]].",
        "## Person: Ilse Orn\n## Person: Tam Orn\n## Later\nWe dined with the Orn family.",
        "## The Ferry\nWe crossed under the stars.",
    ],
)
def test_no_hint(log):
    assert hints(log) == []


@pytest.mark.parametrize(
    ("log", "problems"),
    [
        ("We met [[Harl and left.", ["link-unclosed"]),
        ("We met [[Harl and [[Mira]].", ["link-unclosed"]),
        ("We met [[Harl]], `[[code`, \\[\\[this and [[1, 2], [3]].", []),
    ],
)
def test_an_unclosed_link(log, problems):
    assert codes(export(log)) == problems
    assert codes(export({"log.md": f"## Session 1\nWe set out.\n\n## Session 2\n{log}"})) == problems


def test_check_shows_the_hints_that_gain_most_and_never_fails_on_them(tmp_path):
    short = ["Bo", "Cy", "Di", "Ed", "Jo", "Mo", "Vi"]
    log = " ".join(f"We saw {name}." for uses, name in enumerate(short, 1) for _ in range(uses))
    write(tmp_path, {**{f"{name}.md": "" for name in short}, "session 1.md": log})
    done = run("check", tmp_path, "--strict")
    assert (done.returncode, done.stdout) == (0, "")
    assert [name for name in short if f"[[{name}]]" in done.stderr] == short[2:]
    assert "all 7 hints" in done.stderr
    assert run("check", tmp_path, "--hints").stderr.count("name-too-short") == 7


def test_explain_says_why():
    files = {"Rules/Prone.md": "", "Orla Vane.md": "", "session 1.md": "We met Orla.\nWe asked Harl, and Harl left."}
    lines = list(explanation(campaign_of(files)))
    assert "Rules/Prone.md: a reference page, on Prone; because it is in the folder “Rules”" in lines
    assert "  line 1: “Orla” is Orla Vane, because it fits no other entry" in lines
    assert any(line.startswith("  line 2: the name Harl, because it stands 2 times") for line in lines)
