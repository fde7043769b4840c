"""Lets in only the writer's own browser, on the desk's own page."""

import hmac
from http import HTTPStatus

from flask import request
from werkzeug import Response

from chronicle.messages import _
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk

KEY_HEADER = "Desk-Key"  # not a cookie, which a browser would send to every port, and for any page that asks

_WITHOUT_KEY = ("static", "shell.page", "shell.site_asset")  # these tell nothing of the campaign but its language


def admit() -> None:
    """Refuses a request that comes under another name or from another page, or that lacks the key."""
    desk = current_desk()
    if f"http://{request.host}" != desk.origin or request.headers.get("Origin", desk.origin) != desk.origin:
        raise DenialError(_("The desk answers only its own page."), HTTPStatus.FORBIDDEN)
    has_key = hmac.compare_digest(request.headers.get(KEY_HEADER, "").encode(), desk.key.encode())
    if not has_key and request.endpoint not in _WITHOUT_KEY:
        message = _("The desk is locked. Open the address that “chronicle serve” printed when it last started.")
        raise DenialError(message, HTTPStatus.UNAUTHORIZED)


def confine(response: Response) -> Response:
    """Has the browser run only the desk's own scripts, and let no other page frame the desk or hold its window."""
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        f"connect-src 'self'; frame-src {current_desk().site_origin}; "
        "frame-ancestors 'none'; form-action 'none'; base-uri 'none'"
    )
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cache-Control"] = "no-store"
    return response
