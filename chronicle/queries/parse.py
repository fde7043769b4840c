"""The text of a query or of an inline expression to its syntax, by the grammar in `dataview.lark`."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedInput, v_args
from lark.tree import Meta

from chronicle.log.problems import counted, quoted
from chronicle.queries.functions import FUNCTIONS
from chronicle.queries.syntax import (
    Call,
    Column,
    Command,
    Constant,
    Expression,
    Lambda,
    Name,
    Query,
    QueryError,
    Source,
)

MOST_CHARACTERS = 4_000
MOST_DEPTH = 60


@lru_cache(maxsize=4096)
def parse_query(text: str) -> Query:
    query: Query = _parse(text, "query")
    return query


@lru_cache(maxsize=4096)
def parse_expression(text: str) -> Expression:
    expression: Expression = _parse(text, "expression")
    return expression


@cache
def _parser() -> Lark:
    starts = ["query", "expression"]
    return Lark.open("dataview.lark", __file__, parser="lalr", start=starts, propagate_positions=True)


def _parse(text: str, start: str) -> Any:
    if len(text) > MOST_CHARACTERS:
        raise QueryError(f"it is over {MOST_CHARACTERS:,} characters long")
    try:
        tree = _parser().parse(text, start)
    except UnexpectedInput as error:
        is_cut_short = getattr(getattr(error, "token", None), "type", "") == "$END"
        rest = text[error.pos_in_stream :].partition("\n")[0]
        raise QueryError(
            "it stops too soon" if is_cut_short else f"it cannot be read from {quoted(rest)} on"
        ) from error
    _check(tree)
    return _SyntaxBuilder(text).transform(tree)


def _check(tree: Tree[Token]) -> None:
    """Refuses a query that nests too deep, or calls a function that we do not have, or not in that way."""
    depths: dict[int, int] = {}
    for part in tree.iter_subtrees():
        depths[id(part)] = 1 + max((depths.get(id(child), 0) for child in part.children), default=0)
        if depths[id(part)] > MOST_DEPTH:
            raise QueryError(f"it nests over {MOST_DEPTH} deep")
        if part.data == "call":
            _check_call(str(part.children[0]), [child for child in part.children[1:] if child is not None])


def _check_call(name: str, arguments: Sequence[object]) -> None:
    if name.lower() not in FUNCTIONS:
        raise QueryError(f"Chronicle does not have the function {quoted(name)}")
    try:
        FUNCTIONS[name.lower()].bind(*arguments)
    except TypeError as error:
        raise QueryError(f"Chronicle cannot run {quoted(name)} with {counted(len(arguments), 'argument')}") from error


def _unquoted(token: str) -> str:
    if not token.startswith('"'):
        return str(token)
    return re.sub(r'\\(["\\])', r"\1", token[1:-1])


def _boolean(token: str) -> Any:
    return "and" if token.lower() in ("and", "&", "&&") else "or"


@v_args(inline=True)
class _SyntaxBuilder(Transformer[Token, Any]):
    """One method for each rule of the grammar."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def query(self, head: tuple[str, bool, tuple[Column, ...]], source: Source | None, *parts: list[Command]) -> Query:
        return Query(*head, source or Source("folder"), tuple(command for part in parts for command in part))

    def head(self, sort: Token, without_id: Token | None, *columns: Column | None) -> object:
        return sort.lower(), without_id is None, tuple(column for column in columns if column)

    @v_args(inline=True, meta=True)
    def column(self, meta: Meta, expression: Expression, title: Token | None) -> Column:
        return Column(expression, _unquoted(title) if title else self._text[meta.start_pos : meta.end_pos])

    def where(self, expression: Expression) -> list[Command]:
        return [Command("where", expression)]

    def sort(self, *orders: Command) -> list[Command]:
        """Sorting by the last key first leaves the rows sorted by all of them."""
        return list(reversed(orders))

    def order(self, expression: Expression, direction: Token | None) -> Command:
        return Command("sort", expression, descending=str(direction).lower().startswith("desc"))

    def limit(self, expression: Expression) -> list[Command]:
        return [Command("limit", expression)]

    def group_by(self, column: Column) -> list[Command]:
        return [Command("group by", column.expression, column.title)]

    def flatten(self, column: Column) -> list[Command]:
        return [Command("flatten", column.expression, column.title)]

    def joined_sources(self, left: Source, operator: Token, right: Source) -> Source:
        return Source(_boolean(operator), parts=(left, right))

    def folder(self, token: Token) -> Source:
        return Source("folder", _unquoted(token))

    def tagged(self, token: Token) -> Source:
        return Source("tag", str(token))

    def linking_to(self, token: Token) -> Source:
        return Source("linking to", token[2:-2])

    def linked_from(self, token: Token) -> Source:
        return Source("linked from", token[2:-2])

    def without(self, source: Source) -> Source:
        return Source("not", parts=(source,))

    def function(self, parameters: Token, body: Expression) -> Lambda:
        return Lambda(tuple(re.findall(r"\w+", parameters)), body)

    def operation(self, left: Expression, operator: Token, right: Expression) -> Call:
        return Call(_boolean(operator) if operator.type == "BOOLEAN" else str(operator), (left, right))

    def negation(self, operand: Expression) -> Call:
        return Call("!", (operand,))

    def minus(self, operand: Expression) -> Call:
        return Call("-", (Constant("0", "number"), operand))

    def number(self, token: Token) -> Constant:
        return Constant(str(token), "number")

    def string(self, token: Token) -> Constant:
        return Constant(_unquoted(token), "text")

    def link(self, token: Token) -> Constant:
        return Constant(token[2:-2], "link")

    def date(self, token: Token) -> Call:
        return Call("date", (Constant(token[5:-1].strip(), "text"),))

    def duration(self, token: Token) -> Call:
        return Call("dur", (Constant(token[4:-1], "text"),))

    def name(self, token: Token) -> Name:
        return Name(str(token))

    def call(self, name: Token, *arguments: Expression | None) -> Call:
        return Call(name.lower(), tuple(argument for argument in arguments if argument))

    def items(self, *items: Expression | None) -> Call:
        return Call("list", tuple(item for item in items if item))

    def member(self, owner: Expression, name: Token) -> Call:
        return Call(".", (owner, Constant(str(name), "text")))

    def indexed(self, owner: Expression, index: Expression) -> Call:
        return Call(".", (owner, index))
