"""Rewrites Foundry VTT's links and inline rolls as Markdown."""

import re

from chronicle.log.markdown.tag_arguments import CODE

_INSIDE = r"(?:[^\[\]]|\[[^\[\]]{0,100}+\]){1,500}?"
_OF_THE_STORY = "Actor|Item|Scene|JournalEntry|JournalEntryPage"
_OF_THE_RULES = "Compendium|RollTable|Macro|Playlist|Cards|Check|Damage|Template|Reference"
_COMMANDS = "r|roll|(?:gm|b|s|p)r|(?:gm|blind|self|public|b)roll|attack|damage|heal|healing|check|skill|tool|save|item"
_ENRICHER = re.compile(
    rf"""{CODE} | (?:
        (?<!\w)(?:@|&(?:amp;)?(?=Reference))(?P<type>UUID|Embed|{_OF_THE_STORY}|{_OF_THE_RULES})
            \\?\[(?P<target>{_INSIDE})\\?\]
        | \[\[(?:/(?:{_COMMANDS})\ +|(?=\d+d\d+\ ?(?:[-+*/\]]|k[hl])))(?P<roll>{_INSIDE})\]\]
    )(?:\{{(?P<label>[^{{}}\[\]|]{{1,200}})\}})?""",
    re.VERBOSE,
)
_IDENTIFIER = re.compile(r"(?:.*\.)?[a-zA-Z0-9]{16}(?:[# ].*)?")
_STORY_TYPE = re.compile(rf"\.|(?:{_OF_THE_STORY})\b")


def without_enrichers(text: str) -> str:
    """Rewrites one line: `@UUID[Actor.…]{Harl}` as a link to Harl, and `[[/r 2d6]]` as its formula."""
    return _ENRICHER.sub(_enriched, text) if "[" in text else text


def _enriched(match: re.Match[str]) -> str:
    if match["roll"]:
        formula, _, flavour = match["roll"].partition("#")
        formula = formula.strip().replace("*", "×")
        words = match["label"] or flavour.strip()
        return f"{words} ({formula})" if words and formula not in words else words or formula
    if not match["type"]:
        return match[0]
    target = match["target"]
    words = match["label"] or ("…" if _IDENTIFIER.fullmatch(target) else target.replace("|", ", "))
    is_of_the_story = _STORY_TYPE.match(target if match["type"] in ("UUID", "Embed") else match["type"])
    is_a_name = words[0].isalpha() and not words[0].islower()  # and no "see here"
    return f"[[{words}]]" if is_of_the_story and is_a_name else words
