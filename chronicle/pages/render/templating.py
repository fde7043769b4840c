"""Finds the templates: the site's own, and each game's."""

from collections.abc import MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame

from chronicle.games import GAMES
from chronicle.log.spelling import slug
from chronicle.log.typography import typeset
from chronicle.messages import TEMPLATE_GLOBALS, listed
from chronicle.pages.render.compiled import COMPILED
from chronicle.pages.render.escaping import escaped
from chronicle.pages.tags import tag_key

HERE = Path(__file__).parent.parent


class _Generator(CodeGenerator):
    """Compiles templates to quicker Python that gives the same text."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """A template only joins what it escapes, so that need not be made Markup."""
        super().visit_Template(node, frame)
        self.writeline(f"from {escaped.__module__} import escaped as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja would ask each thing that it calls whether it wants the context. None of ours does."""
        if forward_caller or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class _Environment(Environment):
    code_generator_class = _Generator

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
    found.filters |= {"tag_key": tag_key, "slug": slug, "listed": listed, "typeset": typeset}
    return found
