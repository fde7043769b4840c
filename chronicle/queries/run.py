"""Runs a query: takes the rows that `FROM` names through each command in turn, and works out the columns."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from chronicle.messages import _
from chronicle.queries.evaluate import Evaluator, Row, with_fields
from chronicle.queries.notes import FILE_TIMES, Note, Notes
from chronicle.queries.select import Table, members
from chronicle.queries.sources import Sources
from chronicle.queries.syntax import Call, Command, Constant, Expression, Name, Query, QueryError
from chronicle.queries.values import Value, identity, order

MOST_ROWS = 20_000

_FILE = Name("file")
_FILE_LINK = Call(".", (_FILE, Constant("link", "text")))
_FILE_PATH = Call(".", (_FILE, Constant("path", "text")))
_BY_FILE_TIME = {Call(".", (_FILE, Constant(name, "text"))) for name in FILE_TIMES}
_LARGEST_LIMIT = 10**15  # up to here a float holds every whole number


class Result(NamedTuple):
    """What a query gives. A row of a `TASK` query has a group's key, or nothing, and then that group's tasks."""

    sort: str
    titles: list[str]
    rows: list[list[Value]]


class Runner:
    """Runs the queries of one campaign, which share its indexes."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self._sources = Sources(notes)
        self._note_table = Table(list(notes.by_path.values()))
        self._tasks_in: dict[int, int] = {}

    def value(self, expression: Expression, path: str) -> Value:
        """Works out an inline expression in the file at `path`."""
        evaluator = Evaluator(self.notes, path)
        value = evaluator.value(expression, self.notes.by_path[path])
        evaluator.check()
        return value

    def run(self, query: Query, path: str) -> Result:
        evaluator = Evaluator(self.notes, path)
        result = self._result(query, evaluator)
        evaluator.check()
        return result

    def _result(self, query: Query, evaluator: Evaluator) -> Result:
        rows = self._first_rows(query, evaluator)
        for command in query.commands:
            rows = self._apply(command, rows, evaluator)
        groups = [command.name for command in query.commands if command.sort == "group by"]
        if query.sort == "task":
            tasks = [[row["key"], row["rows"]] for row in rows] if groups else [[None, rows]]
            return Result("task", [], tasks if rows else [])
        titles = [_heading(column.title) for column in query.columns]
        expressions = [column.expression for column in query.columns]
        if query.shows_id or not expressions:
            titles.insert(0, groups[-1] if groups else _("Name"))
            expressions.insert(0, Name("key") if groups else _FILE_LINK)
        return Result(query.sort, titles, [[evaluator.value(each, row) for each in expressions] for row in rows])

    def _first_rows(self, query: Query, evaluator: Evaluator) -> list[Row]:
        """Gives the rows of the source that may pass the conditions with which the query opens."""
        table, wanted = self._note_table, self._sources.select(query.source, evaluator.path)
        if query.sort == "task":
            table, wanted = self._task_table, self._tasks_of(wanted)
        for command in takewhile(lambda command: command.sort in ("where", "sort"), query.commands):
            if command.sort == "where":
                wanted &= table.candidates(command.expression, evaluator)
        return [table.rows[index] for index in members(wanted)]

    @cached_property
    def _task_table(self) -> Table:
        return Table([task for note in self.notes.by_path.values() for task in note.tasks])

    @cached_property
    def _task_sets(self) -> list[int]:
        """Each note's tasks, as a set of the rows of the table of tasks."""
        sets, start = [], 0
        for note in self.notes.by_path.values():
            sets.append(((1 << len(note.tasks)) - 1) << start)
            start += len(note.tasks)
        return sets

    def _tasks_of(self, notes: int) -> int:
        if notes not in self._tasks_in:
            self._tasks_in[notes] = sum(self._task_sets[index] for index in members(notes))
        return self._tasks_in[notes]

    def _apply(self, command: Command, rows: list[Row], evaluator: Evaluator) -> list[Row]:
        if command.sort == "limit":
            most = evaluator.value(command.expression, {})
            if not isinstance(most, int | float) or not 0 <= most <= _LARGEST_LIMIT:
                raise QueryError("its LIMIT is not a number")
            return rows[: int(most)]
        if command.sort == "sort" and command.expression in _BY_FILE_TIME:
            return sorted(rows, key=lambda row: self._played_at(row, evaluator), reverse=command.descending)
        pairs = [(evaluator.value(command.expression, row), row) for row in rows]
        if command.sort == "where":
            return [row for value, row in pairs if value]
        if command.sort == "flatten":
            return _flattened(pairs, command.name)
        pairs.sort(key=lambda pair: order(pair[0]), reverse=command.descending)
        return _grouped(pairs, command.name) if command.sort == "group by" else [row for _value, row in pairs]

    def _played_at(self, row: Row, evaluator: Evaluator) -> int:
        """Gives a row's place in the order of play.

        Sorting by a file's time goes by the order of play, which also holds for sessions that have no date.
        """
        note: Note | None = self.notes.by_path.get(str(evaluator.value(_FILE_PATH, row)))
        return 0 if note is None else self.notes.played_at(note.log)


def _heading(title: str) -> str:
    """A column that is only a field, such as `rows.file.aliases[1]`, is headed with that field's name."""
    match = re.fullmatch(r"(?:(?:rows|this|file)\.)*([\w-]+)(?:\[\d+\])?", title)
    return match[1] if match else title


def _flattened(pairs: Sequence[tuple[Value, Row]], name: str) -> list[Row]:
    rows: list[Row] = []
    for value, row in pairs:
        rows += [with_fields(row, {name: item}) for item in (value if isinstance(value, list) else [value])]
        if len(rows) > MOST_ROWS:
            raise QueryError(f"it makes over {MOST_ROWS:,} rows")
    return rows


def _grouped(pairs: Sequence[tuple[Value, Row]], name: str) -> list[Row]:
    groups: dict[Hashable, list[tuple[Value, Row]]] = defaultdict(list)
    for value, row in pairs:
        groups[identity(value)].append((value, row))
    return [
        {name: group[0][0], "key": group[0][0], "rows": [row for _value, row in group]} for group in groups.values()
    ]
