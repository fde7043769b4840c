"""Runs a web application in threads, for this computer alone."""

import mimetypes
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

HOST = "127.0.0.1"
HOST_NAMES = [HOST, "localhost"]  # a request under any other name comes from a site that points its name at us

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".gz": "application/gzip"}


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """Prints nothing: the terminal is for the campaign's problems."""


def listen(port: int) -> socket.socket:
    """Takes a port of the loopback address, or any free one for 0."""
    return socket.create_server((HOST, port))


def origin_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}"


@contextmanager
def serving(application: Flask, listener: socket.socket) -> Iterator[None]:
    """Answers requests for as long as the block lasts."""
    application.config["TRUSTED_HOSTS"] = HOST_NAMES
    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)  # Windows would take them from its registry, where they are often wrong
    server = make_server(HOST, 0, application, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
