"""Dataview: a query as a list, a table or tasks, and an inline value as words in its line."""

from dataclasses import dataclass
from functools import cached_property, partial

from chronicle.formats.format import Drawing, UnsupportedError, Vault
from chronicle.log.text import Piece, Text
from chronicle.myth.rules.effects import Panel
from chronicle.queries.notes import Notes
from chronicle.queries.parse import parse_expression, parse_query
from chronicle.queries.run import Result, Runner
from chronicle.queries.show import Presenter, ShownTask
from chronicle.queries.syntax import QueryError

MOST_SHOWN = 2_000  # rows


@dataclass
class Shown:
    """The result of a query. Its values are made texts only when its page is rendered."""

    result: Result
    presenter: Presenter

    @cached_property
    def rows(self) -> list[list[Text]]:
        """Without the rows that have nothing to show."""
        rows = ([self.presenter.text(value) for value in row] for row in self.result.rows[:MOST_SHOWN])
        return [row for row in rows if any(row)]

    @cached_property
    def task_groups(self) -> list[tuple[Text, list[ShownTask]]]:
        return [(self.presenter.text(key), self.presenter.tasks(tasks)) for key, tasks in self.result.rows[:MOST_SHOWN]]

    @property
    def left_off(self) -> int:
        return max(len(self.result.rows) - MOST_SHOWN, 0)


def read(piece: Piece, vault: Vault) -> Drawing | None:
    if not piece.source.strip():
        return None
    runner, path = vault.once(_runner), piece.at.path
    presenter = Presenter(vault.campaign, partial(vault.text, origin=path))
    try:
        if piece.inline:
            return presenter.text(runner.value(parse_expression(piece.source), path))
        return Panel("formats/dataview.html", Shown(runner.run(parse_query(piece.source), path), presenter))
    except QueryError as error:
        raise UnsupportedError(
            f"This query cannot be run: {error}. Mend it, or write out what readers need."
        ) from error


def _runner(vault: Vault) -> Runner:
    return Runner(Notes(vault.campaign, vault.resolve, vault.folder.resolve().parts))
