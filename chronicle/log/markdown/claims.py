"""Which fences and which inline code belong to a plugin, and which module of `chronicle.formats` draws each."""

import re

LEFT_OUT = ""  # in place of a module, for what only its own program can run

# By a fence's language. One that ends in a hyphen stands for all that begin so.
FENCES = {
    "dataview": "dataview",
    "leaflet": "leaflet",
    "math": "maths",
    "statblock": "statblock",
    "iron-vault-": "iron_vault",
    "meta-bind": "meta_bind",
    "meta-bind-": LEFT_OUT,
    "ad-": "admonition",
    "timeline": "timeline",
    "timeline-labeled": "timeline",
    "chat": "chat",
    "audio-player": "audio_player",
    "excalidraw": "excalidraw",
} | dict.fromkeys(
    """aat-vertical-timeline base button calendarium cardlink ccard chart chartsview chat-old chat-webvtt chronos
    compressed-json datacorejs datacorejsx datacorets datacoretsx dataviewjs dynamic-embed encounter
    encounter-table folder-overview folder-index-content img-gallery itinerary js-engine mapview ob-timeline query
    table-of-contents tasks text-mapper timeline-vis toc tracker zoommap""".split(),  # noqa: SIM905
    LEFT_OUT,
)

# By a piece's language: the module, and the inline code that it claims, whose first group is the piece's source.
INLINE = {
    "dataview": ("dataview", r"=(?!=)\s*([\w(\[\"!-].*)"),
    "dataviewjs": (LEFT_OUT, r"\$=\s*(\S.*)"),
    "iron-vault": ("iron_vault", r"iv-([a-z-]+:.*)"),
    "meta-bind": ("meta_bind", r"((?:INPUT|VIEW|BUTTON)\[.*\])"),
    "dice": ("dice", r"dice(?:-mod|[+-])?:\s*(\S.*)"),
    "encounter": (LEFT_OUT, r"encounter:\s*(\S.*)"),
    "button": (LEFT_OUT, r"button-([a-z0-9]{4})"),
    # These three are written by `liquid.py` and `logseq.py`.
    "liquid": (LEFT_OUT, r"liquid:(not run)"),
    "logseq": (LEFT_OUT, r"logseq:(not run)"),
    "logseq-block": ("logseq_block", r"logseq:([0-9a-f-]{36})"),
}

# The pieces that are neither: a picture in a `data:` address, and linked files by their ending.
OTHERS = {"pasted-picture": "pasted_picture", ".canvas": "canvas", ".excalidraw": "excalidraw"}

_PATTERNS = {language: re.compile(pattern, re.DOTALL) for language, (_, pattern) in INLINE.items()}


def is_claimed(language: str) -> bool:
    """Whether a fence of this language is a plugin's. Any other is shown as typed."""
    return _row_of(language) in FENCES


def claim_inline(code: str) -> tuple[str, str] | None:
    """Gives the language and the source of inline code that is a plugin's."""
    for language, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(code.strip()):
            return language, match[1]
    return None


def module_of(language: str, *, inline: bool) -> str:
    """Names the module that draws a piece, or gives `LEFT_OUT`."""
    if inline and language in INLINE:
        return INLINE[language][0]
    return OTHERS.get(language) or FENCES.get(_row_of(language), LEFT_OUT)


def _row_of(language: str) -> str:
    if language in FENCES:
        return language
    return next((row for row in FENCES if row.endswith("-") and language.startswith(row)), language)
