"""Our templates are compiled and escaped in a quicker way than Jinja's own, which must give the same text."""

import random

import jinja2
import pytest
from markupsafe import Markup, escape

from chronicle.pages.render import compiled
from chronicle.pages.render.escaping import escaped
from chronicle.pages.render.templating import environment


class Sly(str):
    def __html__(self):
        return "<em>its own</em>"


VALUES = ["", "Oru", "<b>&\"'", Markup("<b>"), Sly("x"), 3, 2.5, True, None, ["<"], {"<": 1}]
TEMPLATES = [
    "{{ it }} {{ it | e }} {{ it ~ '<' }} {{ [it, it] | join('<') }}",
    "{{ echo(it) }} {{ echo(value=it) }} {{ echo(*[it]) }} {{ echo(**{'value': it}) }}",
    "{% set held %}<i>{{ it }}</i>{% endset %}{{ held }} {{ held ~ it }}",
    "{% macro em(value, end='<') %}<em>{{ value }}{{ end }}</em>{% endmacro %}{{ em(it) }} {{ em(it, end=it) }}",
    "{% macro box() %}<p>{{ caller() }}</p>{% endmacro %}{% call box() %}<br>{{ it }}{% endcall %}",
    "{% for each in [it, it] %}{{ loop.cycle('<', each) }}{% endfor %}{% filter upper %}<{{ it }}{% endfilter %}",
]


def test_random_text_is_escaped_as_markupsafe_does():
    dice = random.Random(1)
    for _ in range(500):
        text = "".join(dice.choices("ab é<>&\"'\n", k=dice.randrange(5)))
        assert escaped(text) == escape(text)


@pytest.mark.parametrize("source", TEMPLATES)
def test_a_template_gives_what_jinja_would(source):
    ours, plain = environment().from_string(source), jinja2.Environment(autoescape=True).from_string(source)
    for it in VALUES:
        assert ours.render(it=it, echo=lambda value: value) == plain.render(it=it, echo=lambda value: value)


def test_a_kept_template_is_compiled_again_when_our_way_of_compiling_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled.COMPILED, "directory", str(tmp_path))

    def render(**options):
        loader = jinja2.DictLoader({"page": "{{ it }}"})
        found = jinja2.Environment(loader=loader, bytecode_cache=compiled.COMPILED, **options)
        return found.get_template("page").render(it="<")

    assert render(autoescape=False) == "<"
    assert render(autoescape=True) == "<"  # the kept one
    monkeypatch.setattr(compiled, "_COMPILER", "a later release")
    assert render(autoescape=True) == "&lt;"
