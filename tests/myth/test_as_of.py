"""`Campaign.as_of` knows what a campaign that ended there would know."""

import shutil

import pytest

from chronicle.load import load
from chronicle.myth.settings import Settings
from tests.support import ROOT, campaign_of


def known(campaign):
    """What is known of those who have a card or a note. What is found in prose rests on all of the sessions."""
    entries = {
        entry.title: (
            entry.kinds,
            entry.aliases,
            {label: fact.value.plain for label, fact in entry.facts.items()},
            entry.player,
            entry.died,
            {key: sheet.data for key, sheet in entry.sheets.items()},
        )
        for entry in campaign.entries.values()
        if entry.cards or entry.note
    }
    return entries, [(bond.tie.at, bond.until) for bond in campaign.bonds if bond.tie.basis == "stated"]


@pytest.mark.parametrize("played", [1, 3, 5, 7, 9, 10])
def test_the_sample_as_of_a_session_is_the_sample_without_the_later_ones(tmp_path, played):
    folder = shutil.copytree(ROOT / "content", tmp_path / "content")
    whole = load(folder, Settings())
    for log in whole.sessions[played:]:
        (folder / log.path).unlink()
    assert known(whole.as_of(played)) == known(load(folder, Settings()))


def test_a_stranger_has_his_own_name_and_facts_until_he_is_known():
    campaign = campaign_of(
        {
            "Session 1.md": "## Person: The Stranger\nCoin: 2\n",
            "Session 2.md": "## Demon: Kochab\nAliases: The Stranger\n\nHe ran.\n\nCoin (Kochab): +1\nDies: Kochab\n",
        }
    )
    for entry in (campaign.as_of(1).entries["Kochab"], campaign.entries["Kochab"].as_of(1)):
        assert (entry.title, entry.kinds, entry.aliases, entry.died) == ("The Stranger", ["person"], [], None)
        assert entry.facts["coin"].value.plain == "2"
    assert campaign.as_of(0).entries == {}


def test_a_stranger_with_no_card_keeps_his_name_until_he_is_known():
    files = {"Session 1.md": "We met [[The Stranger]].", "Session 2.md": "## Person: Kochab\nAliases: The Stranger"}
    assert campaign_of(files).entries["Kochab"].as_of(1).title == "The Stranger"
