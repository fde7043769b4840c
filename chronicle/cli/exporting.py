"""Makes the zip, the books and the poster, with no terminal, and replaces no file that Chronicle did not make."""

import mimetypes
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from chronicle.cli.books import Written, write_epub, write_pdf, write_poster
from chronicle.cli.mkdocs import build_site, configure
from chronicle.cli.project import Project, require_story
from chronicle.cli.refusal import RefusalError, refusing
from chronicle.export.archive import pack
from chronicle.export.seal import is_sealed, sealed
from chronicle.log.problems import Problem

# What Cloudflare Pages takes as a zip.
MOST_ZIPPED_FILES = 1000
MOST_ZIPPED_BYTES = 25 * 2**20  # of one file


class Exported(NamedTuple):
    files: list[Path]  # the one that was asked for, and then any further volumes or maps beside it
    notes: dict[str, str]  # plain words for whoever asked, by a short code
    errors: list[Problem]  # the campaign's files that were left out


def _write_zip(project: Project, out: Path) -> Written:
    with (
        tempfile.TemporaryDirectory(prefix="chronicle-") as scratch,
        configure(project, site_dir=str(Path(scratch, "site"))) as (config, plugin),
    ):
        if not plugin.config.locked:
            config.use_directory_urls = False  # on disk, a link to a folder opens a list of files
        build_site(config)
        assert plugin.campaign is not None
        require_story(plugin.campaign, project.root)
        sizes = pack(Path(config.site_dir), out)
    return Written(plugin.campaign, dict(_zip_notes(sizes, is_locked=plugin.config.locked)))


def _zip_notes(sizes: dict[str, int], *, is_locked: bool) -> Iterator[tuple[str, str]]:
    if is_locked:
        yield "locked", "The site is locked, so it opens only on a host, and not from disk."
    else:
        yield "unpack", "Unpack the zip and open index.html, or give it to a host as it is."
    if len(sizes) > MOST_ZIPPED_FILES:
        said = f"The zip has {len(sizes):,} files, and Cloudflare Pages takes none with over {MOST_ZIPPED_FILES:,}."
        yield "many-files", f"{said} Choose another host, or use `chronicle publish`."
    if large := [path for path, size in sizes.items() if size > MOST_ZIPPED_BYTES]:
        yield "large-file", f"Cloudflare Pages takes no file over 25 MiB: {', '.join(large)}."


# Each kind's endings, and what writes it: that takes the Project, the path to write, and each option by its name.
KINDS: dict[str, tuple[tuple[str, ...], Callable[..., Written]]] = {
    "pdf": ((".pdf",), write_pdf),
    "epub": ((".epub",), write_epub),
    "poster": ((".pdf", ".png", ".svg"), write_poster),
    "zip": ((".zip",), _write_zip),
}


def export_file(kind: str, project: Project, out: Path, *, force: bool = False, **options: object) -> Exported:
    """Writes one of the `KINDS` to `out`, which is replaced only once the new file is whole. Raises `RefusalError`."""
    endings, write = KINDS[kind]
    with refusing():
        if out.suffix.lower() not in endings and (out.suffix == ".md" or mimetypes.guess_type(out.name)[0]):
            raise RefusalError(f"The name {out.name} says that it is another sort of file. End it in {endings[0]}.")
        _require_ours([out], force)
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{kind}.chronicle-", dir=out.parent) as scratch:
            campaign, notes = write(project, Path(scratch, out.name), **options)
            made = sorted(Path(scratch).iterdir(), key=lambda file: (len(file.name), file.name))
            places = [out.with_name(file.name) for file in made]
            _require_ours(places, force)
            for file in made:
                file.write_bytes(sealed(file.read_bytes()))
            for file, place in zip(made, places, strict=True):
                file.replace(place)
    return Exported(places, notes, [problem for problem in campaign.problems if problem.level == "error"])


def _require_ours(files: Iterable[Path], force: bool) -> None:
    for file in files:
        if not force and file.exists() and not (file.is_file() and (not file.stat().st_size or is_sealed(file))):
            raise RefusalError(
                f"{file} is there already, and is not as Chronicle made it, so nothing was written. "
                "Choose another name, or add --force to replace it.",
                "exists",
            )
