"""The nouns for what one may be to another, such as `sister`, in each language."""

from functools import cache
from typing import NamedTuple

from chronicle.myth.telling.wording import phrases, section

_PLURAL_IN_S = ("en", "fr", "es")


class RoleWord(NamedTuple):
    singular: str  # as it is shown
    of: str  # as in "sister of"
    family: str  # such as `kin` or `foe`
    is_plural: bool


@cache
def role_words(language: str) -> dict[str, RoleWord]:
    """Gives the roles of a language by each of their spellings, in lower case."""
    of = phrases(language, "ties", "of")[0]
    found: dict[str, RoleWord] = {}
    for family in section(language, "roles"):
        for listed in phrases(language, "roles", family):
            one, _, many = listed.partition(" + ")
            singulars = one.split("/")
            regular = [f"{word}s" for word in singulars] if language in _PLURAL_IN_S else []
            found |= {word.lower(): RoleWord(singulars[0], of, family, True) for word in many.split("/") if word}
            found |= {word.lower(): RoleWord(singulars[0], of, family, True) for word in regular if not many}
            found |= {word.lower(): RoleWord(singulars[0], of, family, False) for word in singulars}
    return found
