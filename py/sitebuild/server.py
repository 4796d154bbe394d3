"""A static file server on the loopback address, for `build.py serve` and the browser tests."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sitebuild.steps import BuildError

HOST = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table may lack these, and browsers refuse a module of the wrong type.
    extensions_map = {  # noqa: RUF012 - the base class declares it
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".webp": "image/webp",
        ".txt": "text/plain; charset=utf-8",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self) -> None:
        # Elsewhere this option frees a port that has just closed. On Windows it shares one that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve_until_interrupted(folder: Path, ports: Sequence[int]) -> None:
    """Serve on the first of `ports` that is free."""
    with listen(folder, ports) as server, suppress(KeyboardInterrupt):
        print(f"Packseer is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def listen(folder: Path, ports: Sequence[int]) -> SiteServer:
    """A server on the first of `ports` that is free. Raises BuildError if none is."""
    for port in ports:
        with suppress(OSError, OverflowError):
            return SiteServer((HOST, port), lambda *request: SiteHandler(*request, directory=str(folder)))
    raise BuildError(f"Cannot listen on port {ports[0]}. Choose another with --port.")
