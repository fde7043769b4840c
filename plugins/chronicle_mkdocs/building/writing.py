"""The two ways in which a whole edition is written: straight to a folder, or through MkDocs' loop over the pages."""

from functools import partial
from itertools import chain
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from chronicle.pages.page import ASSETS
from chronicle.pages.site import gather
from chronicle_mkdocs.building.edition import Edition
from chronicle_mkdocs.building.files import published_files
from chronicle_mkdocs.building.forking import share
from chronicle_mkdocs.report import progress


def write_edition(edition: Edition, folder: Path, *, fork: bool = False) -> None:
    """Writes all of a site but its search index. With `fork`, a large one is shared among the computer's cores."""
    site, used = edition.plan.context, list(edition.plan.attachments)
    of_web = [address for key, address in site.generated.items() if key == "web" or key.startswith(f"{ASSETS}/web/")]
    others = [address for address in edition.plan.routes if address not in of_web]
    write = partial(edition.write_route, folder)

    def write_own_part() -> None:
        """Only this process can await the layout. The web's page and its names need it, and so they come last."""
        edition.write_others(folder)
        used.extend(attachment for address in reversed(of_web) for attachment in write(address))

    if fork:
        site.work_ahead()
        of_routes = share("Writing", write, others, write_own_part)
    else:
        of_routes = [write(address) for address in progress("Writing", others)]
        write_own_part()
    edition.write_attachments(folder, [*used, *chain.from_iterable(of_routes)])


def hand_to_mkdocs(edition: Edition, found: Files, config: MkDocsConfig) -> Files:
    """Renders every article. MkDocs then shows each to the other plugins, and puts the frame round it."""
    rendered = [render() for render in progress("Linking", list(edition.plan.routes.values()))]
    return published_files(gather(edition.plan, rendered), edition.campaign, found, config)
