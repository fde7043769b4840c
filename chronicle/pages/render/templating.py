"""Finds the templates: the site's own, and each game's."""

from collections.abc import Callable, MutableMapping
from functools import cache
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context

from chronicle.games import GAMES
from chronicle.log.spelling import slug
from chronicle.log.typography import typeset
from chronicle.messages import TEMPLATE_GLOBALS, listed, long_date
from chronicle.pages.render.compiled import COMPILED
from chronicle.pages.render.escaping import escaped
from chronicle.pages.tags import tag_key

HERE = Path(__file__).parent.parent


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja asks each thing that it calls, twice, whether it wants the context. Of ours, only a macro does."""
        if isinstance(function, FunctionType | MethodType):
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
            return function(*args, **kwargs)
        return super().call(function, *args, **kwargs)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """A template only joins what it escapes, so it is given `escaped` for that."""
        super().visit_Template(node, frame)
        self.writeline(f"from {escaped.__module__} import escaped as escape")


class _Environment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of two mappings, which every render would copy slowly. Ours never change."""
        return {**self.globals, **(d or {})}


@cache
def environment() -> Environment:
    games = PrefixLoader({game.templates.parent.name: FileSystemLoader(game.templates) for game in GAMES})
    found = _Environment(
        loader=ChoiceLoader([FileSystemLoader(HERE / "templates"), games]),
        autoescape=True,
        bytecode_cache=COMPILED,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.globals |= TEMPLATE_GLOBALS
    found.filters |= {"tag_key": tag_key, "slug": slug, "counted": counted, "listed": listed, "day": long_date}
    found.filters["typeset"] = typeset
    return found


def counted(number: int, one: str, many: str = "") -> str:
    """Counts in English, for the terminal. A page uses `ngettext`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
