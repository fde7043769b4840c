"""The view of all that waits for the writer: doubts, questions and problems, and the answers given so far."""

from html import unescape

from flask import Blueprint, render_template

from chronicle.myth.answers.cards import claim_of
from chronicle.myth.campaign import Campaign
from chronicle_mkdocs.desk.answering import given_answers
from chronicle_mkdocs.desk.asking import questions_of
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.desk.doubtful_secrets import DOUBT, doubts_of

MOST_SHOWN = 60  # questions; the others follow as these are answered

routes = Blueprint("questions", __name__)


@routes.get("/views/questions")
def view() -> str:
    version = latest()
    campaign = version.campaign
    questions = questions_of(campaign)
    asked = {claim_of(question.hint) for question in questions}
    return render_template(
        "questions.html",
        doubts=doubts_of(version, campaign.problems),
        questions=questions[:MOST_SHOWN],
        more=len(questions[MOST_SHOWN:]),
        remarks=[hint for hint in campaign.hints if claim_of(hint) not in asked][:MOST_SHOWN],
        problems=[problem for problem in campaign.problems if problem.code != DOUBT][:MOST_SHOWN],
        changes=[change for change in reversed(current_desk().history.changes.values()) if change.is_listed],
        answers=[(each.text, unescape(each.text).lstrip("# ").split("\n")) for each in reversed(given_answers())],
        titles={path: log.header.title or path for path, log in campaign.logs.items()},
    )


def question_count(campaign: Campaign) -> int:
    return len(questions_of(campaign)) + sum(problem.code == DOUBT for problem in campaign.problems)
