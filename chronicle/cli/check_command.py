"""`chronicle check`"""

from pathlib import Path

import click

from chronicle.cli.project import Project, exit_status
from chronicle.cli.project_files import directory
from chronicle.log.folder import ANSWERS_FILE
from chronicle.log.summing_up import with_blocks_summed_up
from chronicle.myth.campaign import Campaign
from chronicle.myth.hints import FEW, best_hints
from chronicle_mkdocs.desk.asking import questions_of


@click.command("check", short_help="List what is wrong with the logs.")
@directory
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option(
    "--explain",
    is_flag=True,
    help="Also say how each file was read, what each event did, what was inferred and why, and what was held back.",
)
@click.option("--hints", "all_hints", is_flag=True, help="List every hint, with the cards that answer it.")
def command(directory: Path, as_json: bool, strict: bool, explain: bool, all_hints: bool) -> None:
    """List every problem as `path:line: level: message [code]`. Then a few hints. Builds nothing."""
    campaign = Project.at(directory).campaign()
    if explain:
        from chronicle.export.explanation import explanation

        click.echo("\n".join(explanation(campaign)), err=as_json)
    if as_json:
        from chronicle.export.json import dump, problem_json

        click.echo(dump([problem_json(problem) for problem in campaign.problems]))
    elif campaign.problems:
        click.echo("\n".join(with_blocks_summed_up(campaign.problems)))
    else:
        click.echo("No problems.", err=True)
    if not as_json:
        _show_hints(campaign, every=all_hints)
    raise SystemExit(exit_status(campaign, strict=strict))


def _show_hints(campaign: Campaign, *, every: bool) -> None:
    """They go to standard error, so that a script that reads the problems gets only those."""
    hints = campaign.hints
    replies = {question.hint: question.replies for question in questions_of(campaign)} if every else {}
    shown = best_hints(hints, len(hints) if every else FEW)
    for hint in shown:
        click.echo(hint, err=True)
        for reply in replies.get(hint, ()):
            click.echo(f"  {reply.title}:\n{_card(reply.card)}", err=True)
    if replies:
        click.echo(f"Paste your answers into {ANSWERS_FILE}, at the top of the campaign's folder.", err=True)
    if len(shown) < len(hints):
        click.echo(f"Add --hints to see all {len(hints)} hints.", err=True)


def _card(answer: str) -> str:
    """An answer that can be pasted as it is printed, with nothing that a terminal would obey."""
    return "\n".join("".join(filter(str.isprintable, line)) for line in answer.split("\n"))
