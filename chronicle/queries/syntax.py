"""A query once it has been parsed. Equal parts are equal values, so what is worked out for one serves them all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


class QueryError(Exception):
    """A query that cannot be read or run. The message says why."""


@dataclass(frozen=True)
class Constant:
    typed: str
    sort: Literal["number", "text", "link"]


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Call:
    """A call of a function, of an operator such as `+`, or of `.` for indexing."""

    function: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Lambda:
    parameters: tuple[str, ...]
    body: Expression


Expression = Constant | Name | Call | Lambda


@dataclass(frozen=True)
class Source:
    """The notes that `FROM` names. `and`, `or` and `not` have parts, and the others a word."""

    sort: Literal["folder", "tag", "linking to", "linked from", "and", "or", "not"]
    word: str = ""
    parts: tuple[Source, ...] = ()


@dataclass(frozen=True)
class Column:
    expression: Expression
    title: str


@dataclass(frozen=True)
class Command:
    sort: Literal["where", "sort", "limit", "group by", "flatten"]
    expression: Expression
    name: str = ""  # that `GROUP BY` and `FLATTEN` give to the value
    descending: bool = False


@dataclass(frozen=True)
class Query:
    sort: str  # list, table or task
    shows_id: bool
    columns: tuple[Column, ...]
    source: Source
    commands: tuple[Command, ...]
