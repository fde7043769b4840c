"""`chronicle check`"""

from pathlib import Path

import click

from chronicle.cli.project import Project, directory, exit_status


@click.command("check", short_help="List what is wrong with the logs.")
@directory
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option(
    "--explain", is_flag=True, help="Also say how each file was read, what each event did, and what was held back."
)
def command(directory: Path, as_json: bool, strict: bool, explain: bool) -> None:
    """List every problem as `path:line: level: message [code]`. Builds nothing."""
    campaign = Project.at(directory).campaign()
    if explain:
        from chronicle.export.explanation import explanation

        click.echo("\n".join(explanation(campaign)), err=as_json)
    if as_json:
        from chronicle.export.json import dump, problem_json

        click.echo(dump([problem_json(problem) for problem in campaign.problems]))
    elif campaign.problems:
        click.echo("\n".join(map(str, campaign.problems)))
    else:
        click.echo("No problems.", err=True)
    raise SystemExit(exit_status(campaign, strict=strict))
