"""A host of third-party files on the loopback address, which fails as real ones do."""

import socket
import struct
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from sitebuild.server import HOST, SiteServer

TROUBLES = (500, 502, 503, 504, "reset", "stall", "cut", "stall halfway")


class Host(SiteServer):
    """`serve` gives the answer for a path: its bytes, a status or one of the other TROUBLES.

    `answers` holds a path's next answers in place of that. `asked` lists each request's path and time.
    """

    def __init__(self, serve, delay=0):
        super().__init__((HOST, 0), _Handler)
        self.serve, self.delay, self.url = serve, delay, f"http://{HOST}:{self.server_port}"
        self.answers, self.asked, self.busy, self.busiest = {}, [], 0, 0
        self.lock, self.closing = threading.Lock(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        with host.lock:
            host.asked.append((self.path, time.monotonic()))
            planned = host.answers.get(self.path)
            answer = planned.pop(0) if planned else host.serve(self.path)
            host.busy += 1
            host.busiest = max(host.busiest, host.busy)
        time.sleep(host.delay)  # So that requests overlap.
        with host.lock:
            host.busy -= 1
        with suppress(OSError):
            self._give(answer)

    def _give(self, answer):
        match answer:
            case bytes():
                self._send(200, answer, len(answer))
            case int():
                self._send(answer, b"", 0)
            case "reset":
                self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                self.connection.close()
            case "cut" | "stall halfway":
                self._send(200, b"half", 8)
        if answer in ("stall", "stall halfway"):
            self.server.closing.wait()

    def _send(self, status, body, length):
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
