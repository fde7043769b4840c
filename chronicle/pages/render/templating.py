"""Finds the templates: the site's own, and each game's."""

from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from chronicle.log.spelling import slug
from chronicle.log.typography import typeset
from chronicle.messages import TEMPLATE_GLOBALS, listed
from chronicle.pages.tags import tag_key

HERE = Path(__file__).parent.parent


@cache
def environment(*of_games: Path) -> Environment:
    """Returns the site's templates, and those in these games' folders, each under the name of its game's package."""
    games = PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in of_games})
    found = Environment(
        loader=ChoiceLoader([FileSystemLoader(HERE / "templates"), games]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.globals |= TEMPLATE_GLOBALS
    found.filters |= {"tag_key": tag_key, "slug": slug, "listed": listed, "typeset": typeset}
    return found
