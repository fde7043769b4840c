import random

import pytest

from tests.support import campaign_of, pages_of

PLAYERS = "Players: Ada Quill, Ben, Cleo\n\n"


def seen_by(player, text, **files):
    campaign = campaign_of({"session 1.md": PLAYERS + text, **files}, player=player)
    return "\n".join(f"{log.document.properties} {log.document.source}" for log in campaign.logs.values())


@pytest.mark.parametrize(
    "text",
    [
        "Secret (Ada): Zz",
        "> [!secret] Ada\n> Zz",
        "Private (Ada): Zz",
        "Ada only: Zz",
        "Private to Ada: Zz",
        "Whisper to Ada: Zz",
        "For Ada's eyes only: Zz",
        "> [!note] For Ada only\n> Zz",
        "## For Ada only\nZz",
        "Nur für Ada: Zz",
        "**Secret (ada quill):** Zz",
        "Secret (for Ada): Zz",
        "Secret (Ada only) - Zz",
        "Secret for Ada: Zz",
        "Secret (Ada):\n\nZz",
        "Geheimnis (Ada und Cleo): Zz",
        "Zz (secret: Ada, Cleo)",
        "Zz (secret for Ada)",
        "- Zz (secret: [[Ada]])",
        "> [!secret] For Ada\n> Zz",
        "> [!secret]- For Cleo & Ada: a letter\n> Zz",
        "## A dream (secret: Ada)\nZz",
        "## Person: Oru\nVisible to: Ada\n\nZz",
        "| a | b |\n|-|-|\n| Zz (secret: Ada) | c |",
        "| a | b | Secret (Ada) |\n|-|-|-|\n| c | d | Zz |",
        "Secret (Ada): so it is.[^a]\n\n[^a]: Zz",
    ],
)
def test_a_secret_for_one_player(text):
    assert ["Zz" in seen_by(player, text) for player in ("Ada Quill", "Ben", None)] == [True, False, False]
    campaign = campaign_of(PLAYERS + text)
    assert (campaign.problems, "Ada Quill" in campaign.confidants, "Ben" in campaign.confidants) == ([], True, False)


@pytest.mark.parametrize(
    "note",
    [
        "---\nvisible to: Ada\n---\nZz",
        "---\nvisible_to: [Ada, Cleo]\n---\nZz",
        "# Oru\nVisible to: Ada\n\nZz",
        "---\nsecret (Ada): Zz\n---",
    ],
)
def test_a_file_or_property_for_one_player(note):
    assert ["Zz" in seen_by(player, "", **{"Oru.md": note}) for player in ("Ada", "Ben", None)] == [True, False, False]


@pytest.mark.parametrize(
    "text",
    [
        "> [!secret] For Ada\n> Hers.\n>\n> Secret (Ben): Zz",
        "> [!secret] For Ada\n> Hers. %% Zz %%\n> > [!gm]\n> > Zz",
        "Secret (Ada): Hers.\nSecret (Ben): Zz",
        "Secret (Ada): Hers.\nSecret: Zz\nZz",
        "Secret (Ada):\n\nHers.\n\nSecret (Ben):\n\nZz",
        "Hers. (secret: Ada)\nZz (secret: Ben)",
        "Secret (Ada): Hers.\n\nSecret (Ada): Zz (GM note: Zz)",
        "Secret (Ada): Hers.\n\nGM notes (Ada): Zz",
        "Secret (Ada): Hers.\n\n## GM notes\nSecret (Ada): Zz",
        "Secret (Ada): Hers.\n\nIt is a lie (secret: Zz hates Ben, Ada)",
    ],
)
def test_a_player_sees_no_other_secret_in_or_beside_theirs(text):
    seen = seen_by("Ada", text)
    assert ("Hers." in seen, "Zz" in seen) == (True, False)


def test_each_of_two_players_sees_their_own_line():
    assert "His." in seen_by("Ben", "Secret (Ada): Hers.\nSecret (Ben): His.")
    assert "His." in seen_by("Ben", "Secret (Ada):\n\nHers.\n\nSecret (Ben):\n\nHis.")


def test_an_unknown_player_warns_and_the_secret_is_for_nobody():
    text = "Secret (Ada, Zzed): Zz"
    [problem] = campaign_of(PLAYERS + text).problems
    assert (problem.code, problem.at.line, "Zz" in problem.message) == ("player-unknown", 3, False)
    assert "Zz" not in seen_by("Ada", text) + seen_by("Zzed", text)


def test_a_players_secret_is_marked_and_takes_effect():
    files = {"session 1.md": PLAYERS + "## Person: Oru\n\n> [!secret] For Ada\n> Dies: Oru\n\nSecret (Ada): Hers."}
    assert '<span class="secret">Secret (Ada): Hers.' in pages_of(files, player="Ada")["session 1/index.html"]
    assert [bool(campaign_of(files, player=name).entries["Oru"].died) for name in ("Ada", "Ben")] == [True, False]


@pytest.mark.parametrize("seed", range(20))
def test_nested_secrets_show_only_to_those_whom_all_of_them_name(seed):
    rng = random.Random(seed)
    names, readers = ["Ada", "Ben", "Cleo"], {}

    def block(allowed, depth):
        word = f"Word{len(readers)}x"
        named = rng.sample(names, rng.randint(0, 2))
        readers[word] = inner = allowed & set(named)
        listed = ", ".join(named)
        if depth < 3 and rng.random() < 0.6:
            body = "\n\n".join([word, *(block(inner, depth + 1) for _ in range(2))])
            head = f"> [!secret] For {listed}" if named else "> [!secret]"
            return "\n".join([head, *(f"> {line}" for line in body.split("\n"))])
        forms = (
            [f"Secret ({listed}): {word}", f"{word} (secret: {listed})"]
            if named
            else [f"%% {word} %%", f"{word} (secret)"]
        )
        return rng.choice(forms)

    text = "\n\n".join(block(set(names), 0) for _ in range(4))
    for name in names:
        seen = seen_by(name, text)
        assert {word for word in readers if word in seen} == {word for word in readers if name in readers[word]}


def test_a_callouts_title_that_names_no_player_is_only_a_title():
    text = "> [!secret] Harl\n> Zz"
    assert (campaign_of(PLAYERS + text).problems, "Zz" in seen_by("Ada", text)) == ([], False)
