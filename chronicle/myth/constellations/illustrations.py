"""The picture that a card lays behind its stars with `Drawing:`, and the `Anchors:` that fix it there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.text import Ref
from chronicle.myth.constellations.occurrences import Occurrence
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Line, Log
from chronicle.sky.base.figures import Figure, RealFigure
from chronicle.sky.notation.anchors import Anchor, read_anchors


@dataclass(frozen=True)
class Illustration:
    path: str
    anchors: tuple[Anchor, ...]  # none, two or three
    at: Location = field(compare=False)


class StatedDrawing(NamedTuple):
    """What a constellation's cards have said so far."""

    picture: tuple[Ref, Location] | None = None
    anchors: tuple[str, Location] | None = None

    def after(self, occurrence: Occurrence) -> "StatedDrawing":
        """Takes in one more card. Another picture does not keep the anchors of the one before."""
        log, card = occurrence.log, occurrence.card
        if not card:
            return self
        picture, anchors = self
        if (line := log.field(card, "drawing")) and (ref := _picture(log, line)):
            if picture and picture[0].target != ref.target:
                anchors = None
            picture = ref, line.at
        if line := log.field(card, "anchors"):
            anchors = log.value(line).plain, line.at
        return StatedDrawing(picture, anchors)

    def on(self, figure: Figure | RealFigure, labels: Mapping[str, int]) -> tuple[Illustration | None, list[Problem]]:
        """Finds the anchors' stars in a figure."""
        if not self.picture:
            return None, []
        ref, at = self.picture
        if ref.sort == "web":
            message = f"{quoted(ref.target)} is on the web, so it is not drawn. Save it in the campaign's folder."
            return None, [Problem(at, "drawing-on-web", message)]
        if not self.anchors:
            return Illustration(ref.target, (), at), []
        text, anchors_at = self.anchors
        anchors, complaints = read_anchors(text, figure, labels)
        problems = [Problem(anchors_at, "anchor-unreadable", complaint) for complaint in complaints]
        return Illustration(ref.target, anchors, at), problems


def _picture(log: Log, line: Line) -> Ref | None:
    lines = log.with_parts(line)
    refs = (span.ref for each in lines for span in each.text.spans if span.kind == "embed" and span.ref)
    return next((ref for ref in refs if ref.sort == "web" or (ref.sort == "file" and is_picture(ref.target))), None)
