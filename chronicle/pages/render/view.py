"""One page while it is written. Every template gets it as `v`."""

from markupsafe import Markup

from chronicle.log.text import Text
from chronicle.myth.constellations.constellations import Constellation
from chronicle.myth.reading.logs import Line, Log
from chronicle.pages.page import Omit, Page
from chronicle.pages.render.base_view import BaseView, Mode
from chronicle.pages.render.body import Body
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.spans import spans_html


class View(BaseView):
    """Adds the text of logs to the links and pictures of its base. Each render has a view of its own."""

    bodies: list[Body]

    def __init__(self, site: SiteContext, address: str, own: Log | None, omit: Omit) -> None:
        super().__init__(site, address, own, omit)
        self.bodies = []

    @property
    def mode(self) -> Mode:
        """In an inset's template: how its log is being shown."""
        return self.bodies[-1].mode

    def text(self, text: Text | str) -> Markup:
        """Writes a line or any slice of one, with its emphasis and links."""
        return Markup(spans_html(self, text.spans)) if isinstance(text, Text) else Markup.escape(text)

    def said(self, line: Line, *, label: bool = False) -> Markup:
        """Writes what a line says after its label, with its ritual phrases set apart."""
        text = self.site.outlines[line.at.path].text(line)
        return self.text(text if label else text[line.starts :].strip())

    def value(self, line: Line) -> Markup:
        """Writes a labelled line's value, with the items that are listed under it."""
        return self.text(self.campaign.logs[line.at.path].value(line))

    def constellation(self, name: str) -> Constellation:
        """A constellation as it stands after the last session, which no game can know while it is replayed."""
        return self.campaign.constellations[name]

    def annotations(self, line: Line) -> list[str]:
        """What the rules say that a line did."""
        return [annotation.text for annotation in self.site.outlines[line.at.path].annotations.get(line.position, ())]

    def lines(self, positions: range) -> Markup:
        """In an inset's template: these lines of its log, as they would be shown without it."""
        return Markup(self.bodies[-1].render(positions))

    def body(self, log: Log, positions: range | None = None, mode: Mode = "whole") -> Markup:
        return self.parts(log, [range(len(log.document.lines)) if positions is None else positions], mode)[0]

    def parts(self, log: Log, parts: list[range], mode: Mode = "whole") -> list[Markup]:
        """Writes a log in several parts, which share their footnotes."""
        self.bodies.append(self.new_body(log, mode))
        htmls = self.bodies[-1].render_all(parts)
        self.bodies.pop()
        return [Markup(html) for html in htmls]

    def new_body(self, log: Log, mode: Mode) -> Body:
        return Body(self, log, mode)

    def page(
        self, title: str, html: str, *, description: str = "", image: str = "", tab: str = "", wide: bool = False
    ) -> Page:
        """Finishes the page, with the credits, scripts and files that it has asked for."""
        owed = [credit for credit, is_given in self.credits.items() if not is_given]
        foot = Markup().join(Markup('<p class="credit" data-pagefind-ignore>{}</p>').format(credit) for credit in owed)
        source = self.own.path if self.own else ""
        scripts, attachments = tuple(self.scripts), tuple(self.attachments)
        return Page(self.address, title, f"{html}{foot}", description, image, source, tab, wide, scripts, attachments)
