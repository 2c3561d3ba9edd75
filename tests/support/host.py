"""A static host on loopback, which tests can slow down, break, change and stop."""

import gzip
import mimetypes
import os
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlsplit

from tests.support.sites import DISCORD_PLACEHOLDER

# A browser profile with this cookie is content with the shared Python.
SHARES_PYTHON = "shares-python"
_CHUNK = 8192
_gzipped = cache(gzip.compress)


def _read(file):
    body = file.read_bytes()
    if file.suffix == ".html" and (stand_in := os.environ.get("MOONRISE_DISCORD_API")):
        return body.replace(DISCORD_PLACEHOLDER.encode(), stand_in.encode())
    return body


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, unquote(urlsplit(self.path).path)
        host.requests.append(path)
        if host.holding and host.holding in path:
            host.released.wait(60)
        if host.cut_off and host.cut_off in path:
            self.connection.close()
        elif host.clean_urls and path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", quote(path.removesuffix(".html")))
            self.end_headers()
        elif "/worker-" in path and SHARES_PYTHON in self.headers.get("Cookie", "") and host.shares:
            self._send(host, 200, path, host.shared_python.forwarding_worker)
        else:
            self._send(host, *host.reply(path))

    def _send(self, host, status, name, body):
        # As on a careless host: no caching, and no type for WebAssembly.
        kind = mimetypes.guess_type(name)[0]
        known = kind and (host.careful or not name.endswith(".wasm"))
        for_ever = host.caches_python and "/assets/python/" in self.path
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind if known else "application/octet-stream")
            self.send_header(
                "Cache-Control", "max-age=31536000, immutable" if for_ever else "no-store"
            )
            if host.careful and not name.endswith((".zip", ".gzip")):
                body = _gzipped(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            step = _CHUNK if host.bits_per_second else len(body) + 1
            for start in range(0, len(body), step):
                host.wait_for_link(len(body[start : start + step]))
                self.wfile.write(body[start : start + step])

    def log_message(self, *_):
        pass


class Host:
    """`folders` maps sub-paths, such as "/moon/", to built sites."""

    def __init__(self, folders, port=0, careful=False, shared_python=None):
        self.folders = dict(folders)
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{next(iter(folders))}"
        self.careful = careful
        self.shared_python = shared_python
        self.requests = []
        self.holding = ""
        # Requests for paths that hold this are dropped.
        self.cut_off = ""
        # As some hosts do, redirect "page.html" to "page".
        self.clean_urls = False
        # As the guide advises.
        self.caches_python = False
        self.released = threading.Event()
        self.replies = {}
        self.bits_per_second = 0
        self._link = threading.Lock()
        self._link_free_at = 0.0
        self._server.host = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def shares(self):
        """Once a test has meddled with the host, each page starts a Python of its own."""
        is_meddled = self.holding or self.cut_off or self.replies or self.bits_per_second
        sites = [*self.folders.values()]
        return self.shared_python and sites == [self.shared_python.site] and not is_meddled

    def reply(self, path):
        for ending, (status, body) in self.replies.items():
            if path.endswith(ending):
                return status, path, body
        prefix = max((p for p in self.folders if path.startswith(p)), key=len, default=None)
        if prefix is None:
            return 404, "", b""
        name = path.removeprefix(prefix) + ("index.html" if path.endswith("/") else "")
        if self.clean_urls and (self.folders[prefix] / f"{name}.html").is_file():
            name += ".html"
        if (self.folders[prefix] / name).is_file():
            return 200, name, _read(self.folders[prefix] / name)
        missing = self.folders[prefix] / "404.html"
        return 404, missing.name, _read(missing) if missing.exists() else b""

    def wait_for_link(self, size):
        """All connections share one link."""
        if self.bits_per_second:
            with self._link:
                start = max(self._link_free_at, time.monotonic() - 0.01)
                done = self._link_free_at = start + 8 * size / self.bits_per_second
            time.sleep(max(0, done - time.monotonic()))

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
