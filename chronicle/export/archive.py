"""Packs a built site as a zip, which opens from disk as well as on a host."""

import re
import zipfile
from pathlib import Path

from chronicle.zipping import member

_MODULE = re.compile(rb'<script type="module" src="([^"]*)"></script>')
_PRELOAD = re.compile(rb'<link rel="(?:module)?preload" [^<>]*>')
_HOME = re.compile(rb'(<a [^<>]*href="(?:\.\.?/)+)(?=["#])')
_END = re.compile(rb"</body>\s*</html>\s*$")

# A browser loads no module from disk. There the page is made to look as it does without JavaScript, and the
# tracer, which is nothing without its script, loses its tab.
_LOADER = b"""<script>
if (location.protocol === "file:") {
  document.documentElement.classList.replace("js", "no-js");
  document.querySelector(".tabs a[href$='tracer.html']")?.remove();
} else for (const { dataset } of document.querySelectorAll("script[data-module]")) {
  const properties = { type: "module", async: false, src: dataset.module };
  document.body.append(Object.assign(document.createElement("script"), properties));
}
</script>"""


def pack(site: Path, out: Path) -> dict[str, int]:
    """Writes the zip, with `index.html` at its top, where hosts look for it. Gives each file's size."""
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            content = files[name].read_bytes()
            archive.writestr(
                member(name), _for_disk(content) if name.endswith(".html") else content, zipfile.ZIP_DEFLATED
            )
        return {file.filename: file.file_size for file in archive.infolist()}


def _for_disk(page: bytes) -> bytes:
    """Has a page load its modules only when it comes from a server, and name the home page by its file."""
    end = _END.search(page)
    if end is None or not _MODULE.search(page):
        return page
    body = _HOME.sub(rb"\1index.html", _PRELOAD.sub(b"", page[: end.start()]))
    return _MODULE.sub(rb'<script data-module="\1"></script>', body) + _LOADER + end[0]
