"""Serves a built site to this computer alone."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO

LOOPBACK = "127.0.0.1"
# Python asks the Windows registry for these, and it often calls scripts plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/x-ipynb+json",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Has the browser keep each file, and ask every time whether it changed."""

    extensions_map = TYPES
    version_tag = ""

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if path.is_dir():
            path /= "index.html"
        if path.is_file():
            status = path.stat()
            self.version_tag = f'"{status.st_mtime_ns:x}-{status.st_size:x}"'
            if self.headers["If-None-Match"] == self.version_tag:
                self.send_response(HTTPStatus.NOT_MODIFIED)
                self.end_headers()
                return None
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        if self.version_tag:
            self.send_header("ETag", self.version_tag)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing: a line for each request would bury the site's address."""


class SiteServer(ThreadingHTTPServer):
    """A server of one folder."""

    # On Windows this option would share a port that another program is using.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 128

    def __init__(self, site: Path, port: int) -> None:
        super().__init__((LOOPBACK, port), partial(SiteHandler, directory=str(site)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves a page drops its downloads; that is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def open_server(site: Path, port: int) -> SiteServer:
    """A server on `port`, or on another if it is taken.

    A browser keeps a reader's work by port, so the next ones are tried in order.
    """
    for candidate in range(port, min(port + 10, 2**16)):
        try:
            return SiteServer(site, candidate)
        except OSError:
            continue
    return SiteServer(site, 0)


@contextmanager
def serving(site: Path, port: int = 0) -> Iterator[str]:
    """Serve a folder in the background, and give its address, which ends in "/"."""
    with open_server(site, port) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
