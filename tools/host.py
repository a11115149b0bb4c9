"""A static host on this machine that behaves as public ones do, and can be made to misbehave."""

import gzip
import mimetypes
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import quote, unquote, urlsplit

_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".woff2": "font/woff2"}
_ALREADY_PACKED = (
    "application/octet-stream",
    "application/zip",
    "font/woff2",
    "image/png",
    "application/pdf",
)


class Reply(NamedTuple):
    status: int
    type: str
    body: bytes
    location: str = ""


@lru_cache(maxsize=256)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class Line:
    """A slow connection, which all of a host's replies share.

    A browser's own throttling can miss a worker.
    """

    _PIECE = 16_000

    def __init__(self, bits_a_second: float, delay: float) -> None:
        self.bits_a_second, self.delay = bits_a_second, delay
        self._free_at, self._lock = 0.0, threading.Lock()

    def carry(self, body: bytes) -> Iterator[bytes]:
        for start in range(0, len(body), self._PIECE):
            piece = body[start : start + self._PIECE]
            with self._lock:
                self._free_at = due = (
                    max(self._free_at, time.monotonic() - 0.002) + 8 * len(piece) / self.bits_a_second
                )
            time.sleep(max(0, due - time.monotonic()))
            yield piece


class Host(ThreadingHTTPServer):
    """`sites` maps each sub-path, such as `/book/`, to a built site."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self, sites: dict[str, Path], *, compress: bool = False, max_age: int = 600, line: Line | None = None
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sites, self.compress, self.max_age = sites, compress, max_age
        self.line = line
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(sites))
        self.tamper: Callable[[str, Reply], Reply] = lambda path, reply: reply
        self.sent: list[tuple[str, int]] = []
        self.stopped = False

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.stopped = True
        self.shutdown()
        self.server_close()

    def reply(self, path: str) -> Reply:
        for prefix, site in self.sites.items():
            if not f"{path}/".startswith(prefix) or ".." in path:
                continue
            file = site / path[len(prefix) :]
            if file.is_dir() and not path.endswith("/"):
                return Reply(301, "text/plain", b"", f"{path}/")
            file = file / "index.html" if file.is_dir() else file
            if not file.is_file():
                return Reply(404, "text/html", (site / "404.html").read_bytes())
            kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
            return Reply(200, kind, file.read_bytes())
        return Reply(404, "text/plain", b"")


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self.server.stopped:  # a connection that the browser kept open
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        status, kind, body, location = self.server.tamper(path, self.server.reply(path))
        part = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")) if status == 200 else None
        if self.server.line:
            time.sleep(self.server.line.delay)
        self.send_response(206 if part else status)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if location:
            self.send_header("Location", quote(location))
        if part:
            first, whole = int(part[1]), len(body)
            body = body[first : int(part[2] or whole) + 1]
            self.send_header("Content-Range", f"bytes {first}-{first + len(body) - 1}/{whole}")
        elif self.server.compress and kind not in _ALREADY_PACKED:
            body = _packed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.server.sent.append((path, len(body)))
        self.end_headers()
        for piece in self.server.line.carry(body) if self.server.line else (body,):
            self.wfile.write(piece)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
