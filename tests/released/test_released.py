"""Projects that a release made keep their addresses, anchors and exported values. More may be added to them."""

import json
from pathlib import Path

import pytest

from tests.released.record import offered

HERE = Path(__file__).parent
PROJECTS = sorted(path.with_suffix("") for path in HERE.glob("*/*.json"))

# What a release got wrong, by project: the place in the record, and the right value.
CORRECTIONS = {
    # There Alcor is a star in `Lines:`, and not the knight.
    "sample": {"/export/entries/Alcor/appears/sessions/08-what-lies-between.md": "missing"},
    # Redirects from where a session would be if it were a note, and an index that is empty now that Tam is a person.
    "vault": {
        f"/pages/{page}/index.html": "missing"
        for page in (
            "wiki/first",
            "wiki/second",
            "wiki/the-ford",
            "wiki/the-tower",
            "kinds/evenings",
            "kinds/only-mentioned",
        )
    },
}


def is_promised(anchor):
    """That of a heading or a block. One such as `scene--name` marks the line that first names someone, and may move."""
    return "--" not in anchor or anchor.startswith("block--")


def losses(old, new, place=""):
    """Each place at which the new has less than the old, or something else, with what is there now."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new[key], f"{place}/{key}") if key in new else [(f"{place}/{key}", "missing")]
    elif place.startswith("/pages/"):
        yield from ((f"{place}#{anchor}", "missing") for anchor in filter(is_promised, old) if anchor not in new)
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) == len(new) and not place.endswith(("/appears", "/kinds")):
            for index, (before, after) in enumerate(zip(old, new, strict=True)):
                yield from losses(before, after, f"{place}/{index}")
        else:
            lost = (item for item in old if all(any(losses(item, after)) for after in new))
            yield from ((f"{place}/{item}", "missing") for item in lost)
    elif old != new:
        yield place, new


def test_there_is_the_sample_a_starter_of_each_game_and_two_projects_of_the_next_release():
    assert len(PROJECTS) == 7


@pytest.mark.parametrize("project", PROJECTS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_released_project_keeps_what_it_had(project):
    record = json.loads(project.with_suffix(".json").read_text("utf-8"))
    assert dict(losses(record, offered(project))) == CORRECTIONS.get(project.name, {})
