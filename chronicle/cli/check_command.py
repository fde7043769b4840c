"""`chronicle check`"""

from collections.abc import Sequence
from pathlib import Path

import click

from chronicle.cli.project import Project, exit_status
from chronicle.cli.project_files import directory
from chronicle.log.folder import ANSWERS_FILE
from chronicle.log.problems import Problem
from chronicle.log.summing_up import with_blocks_summed_up
from chronicle.myth.answers.cards import no_to, yes_to
from chronicle.myth.hints import FEW, best_hints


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
        _show_hints(campaign.hints, every=all_hints)
    raise SystemExit(exit_status(campaign, strict=strict))


def _show_hints(hints: Sequence[Problem], *, every: bool) -> None:
    """They go to standard error, so that a script that reads the problems gets only those."""
    shown = best_hints(hints, len(hints) if every else FEW)
    for hint in shown:
        click.echo(hint, err=True)
        if every and hint.answer:
            click.echo(f"  If so:\n{_card(yes_to(hint))}\n  If not:\n{_card(no_to(hint))}", err=True)
    if every and any(hint.answer for hint in hints):
        click.echo(f"Paste your answers into {ANSWERS_FILE}, at the top of the campaign's folder.", err=True)
    if len(shown) < len(hints):
        click.echo(f"Add --hints to see all {len(hints)} hints.", err=True)


def _card(answer: str) -> str:
    """An answer that can be pasted as it is printed, with nothing that a terminal would obey."""
    return "\n".join("".join(filter(str.isprintable, line)) for line in answer.split("\n"))
