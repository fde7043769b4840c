"""`check --hints` prints the cards that the desk would write, and the manual's answers are such cards."""

import re

from chronicle_mkdocs.desk.asking import questions_of
from tests.support import ROOT, campaign_of, export, run, write

LOG = "We found [[Harl]] at Eelgate, and left Eelgate. We met Dusk, and Dusk said so.\n\nHarl is dead."


def test_a_printed_card_is_the_desks_and_can_be_pasted(tmp_path):
    said = run("check", "--hints", write(tmp_path, LOG)).stderr
    [question] = [each for each in questions_of(campaign_of(LOG)) if each.hint.code == "maybe-dead"]
    yes, no = (reply.card for reply in question.replies)
    assert f"  Yes:\n{yes}\n  No:\n{no}\n" in said
    assert campaign_of({"session 1.md": LOG, "chronicle-answers.md": yes}).entries["Harl"].died
    assert "maybe-dead" not in run("check", "--hints", write(tmp_path, {"chronicle-answers.md": no})).stderr


def test_the_manuals_answers_act():
    [answers] = re.findall(r"(?s)```text\n(.*?)```", (ROOT / "docs/answer.md").read_text("utf-8"))
    assert "Dusk" in export(LOG)["entries"]
    campaign = campaign_of({"Session 2.md": LOG, "chronicle-answers.md": answers})
    assert (campaign.problems, sorted(campaign.entries)) == ([], ["Eelgate", "Harl"])
    assert (campaign.entries["Eelgate"].kinds, campaign.entries["Harl"].died.line) == (["place"], 3)
