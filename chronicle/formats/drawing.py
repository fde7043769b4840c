"""Hands each piece of a campaign to its format."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from chronicle.formats.format import Drawing, UnsupportedError, Vault, pieces_of
from chronicle.log.document import Document
from chronicle.log.markdown.claims import LEFT_OUT, module_of
from chronicle.log.problems import Location, Problem, in_order, quoted
from chronicle.log.text import Piece
from chronicle.myth.campaign import Campaign

MOST_CHARACTERS = 100_000  # of one piece


def draw_formats(
    campaign: Campaign,
    read_file: Callable[[str], bytes],
    parse_text: Callable[[str, bytes], Document],
    folder: Path,
) -> Campaign:
    """Gives the campaign with a drawing for each piece that can be drawn, and a warning for each other."""
    vault = Vault(campaign, folder, read_file, parse_text)
    drawings: dict[Piece, Drawing] = {}
    seen: set[Piece] = set()
    vault.waiting += _pieces(campaign)
    while vault.waiting:
        piece, vault.shown_at = vault.waiting.popleft()
        if piece in seen:
            continue
        seen.add(piece)
        try:
            drawing = _read(piece, vault)
        except UnsupportedError as error:
            vault.problems.append(Problem(vault.shown_at, "block-unsupported", str(error)))
        else:
            if drawing is not None:
                drawings[piece] = drawing
    found = campaign.settings.not_ignored(dict.fromkeys(vault.problems))
    problems = [*campaign.problems, *(problem for problem in found if problem.level != "hint")]
    hints = [*campaign.hints, *(problem for problem in found if problem.level == "hint")]
    return replace(campaign, drawings=drawings, problems=in_order(problems), hints=in_order(hints))


def _pieces(campaign: Campaign) -> Iterator[tuple[Piece, Location]]:
    for log in campaign.logs.values():
        if log.header.sort != "plain":  # which MkDocs writes
            yield from ((piece, piece.at) for piece in log.document.pieces)
    if campaign.targets.has_drawn_files:
        for line in (line for log in campaign.logs.values() for line in log.lines):
            yield from ((piece, line.at) for span in line.text.spans if span.ref for piece in pieces_of(span))


def _read(piece: Piece, vault: Vault) -> Drawing | None:
    what = _described(piece)
    module = module_of(piece.language, inline=piece.inline)
    if module == LEFT_OUT:
        raise UnsupportedError(f"{what} runs only in its own program, so it is left out. Write out what readers need.")
    if len(piece.source) > MOST_CHARACTERS and module != "pasted_picture":
        raise UnsupportedError(f"{what} is over {MOST_CHARACTERS:,} characters, so it is left out. Split it up.")
    drawing: Drawing | None = import_module(f"chronicle.formats.{module}").read(piece, vault)
    return drawing


def _described(piece: Piece) -> str:
    if piece.language.startswith("."):
        return f"The file {quoted(piece.source.rpartition('/')[2])}"
    if piece.language == "shortcode":
        return "This shortcode"
    return f"This {piece.language[:40]} {'code' if piece.inline else 'block'}"
