import pytest

from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.myth.vault_rules import partial_opt_in
from tests.support import campaign_of, write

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
