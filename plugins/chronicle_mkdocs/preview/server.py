"""Answers the browser: a file of the site, or whether the site has changed. It changes nothing."""

import logging
import mimetypes
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from flask import Flask, redirect, request, send_file
from markupsafe import Markup
from werkzeug import Response

from chronicle.myth.addresses import HOME
from chronicle_mkdocs.building.edition import NOT_FOUND
from chronicle_mkdocs.preview.state import Preview, Version

_RELOAD = Markup('<script type="module" src="/.preview/reload.js" data-version="{}" data-stand-in="{}"></script>')
_NOTICE = Markup(
    '<div role="alert" style="position:fixed;inset:auto 0 0;z-index:9;max-height:40vh;overflow:auto;padding:.6rem 1rem;'
    'font-size:.85rem;background:var(--raised);color:var(--ink);border-top:3px solid var(--ember)">{}</div>'
)
_FAULT = Markup("<!doctype html><title>Error</title><body><p>This page could not be made: {}</p></body>")

log = logging.getLogger("mkdocs.plugins.chronicle")


def preview_application(preview: Preview, extra: Callable[[Version], Markup]) -> Flask:
    """`extra` gives HTML for the end of every page."""
    application = Flask(__name__, static_url_path="/.preview")
    site = _Site(preview, extra)
    application.add_url_rule("/.preview/version", "version", site.next_version)
    application.add_url_rule("/", "home", site.answer)
    application.add_url_rule("/<path:path>", "site", site.answer)
    application.after_request(_never_cached)
    return application


def _never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


class _Site:
    def __init__(self, preview: Preview, extra: Callable[[Version], Markup]) -> None:
        self._preview, self._extra = preview, extra

    def next_version(self) -> Response:
        return Response(self._preview.next_version(request.query_string.decode(errors="replace")))

    def answer(self, path: str = "") -> Response:
        path = f"/{path}"
        version = self._preview.refresh() if path.endswith(("/", ".html")) else self._preview.version
        if path in ("/", version.mount.rstrip("/")) and path != version.mount:
            return redirect(quote(version.mount))
        address = version.address_of(path)
        try:
            return self._address(version, address)
        except Exception as error:  # one page's fault must not end the preview
            log.error("%s could not be made: %s", address, error, exc_info=not isinstance(error, OSError))
            return self._page(HTTPStatus.INTERNAL_SERVER_ERROR, version, _FAULT.format(error).encode(), stand_in=True)

    def _address(self, version: Version, address: str) -> Response:
        content = version.site.content(address)
        kind = mimetypes.types_map.get(Path(address).suffix.lower(), "application/octet-stream")
        if content is not None and address.endswith(".html"):
            return self._page(HTTPStatus.OK, version, content, stand_in=False)
        if isinstance(content, Path):
            return send_file(content.absolute(), kind, etag=False)
        if content is not None:
            return Response(content, mimetype=kind)
        if version.site.has_page(f"{address}/{HOME}"):
            return redirect(quote(f"{version.mount}{address}/"))
        if error_page := version.error_page(address):
            return self._page(HTTPStatus.OK, version, error_page, stand_in=True)
        return self._page(HTTPStatus.NOT_FOUND, version, version.site.content(NOT_FOUND) or b"", stand_in=True)

    def _page(self, status: HTTPStatus, version: Version, page: bytes | Path, *, stand_in: bool) -> Response:
        """Gives a page with the preview's own parts: what has gone wrong, and the script that reloads it."""
        html = page.read_bytes() if isinstance(page, Path) else page
        own = _RELOAD.format(version.name, "yes" if stand_in else "") + self._extra(version)
        if version.errors and not (stand_in and status == HTTPStatus.OK):
            own = _NOTICE.format(Markup("<br>").join(version.errors)) + own
        end = html.rindex(b"</body>") if b"</body>" in html else len(html)
        return Response(html[:end] + own.encode(errors="replace") + html[end:], status, mimetype="text/html")
