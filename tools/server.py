"""A plain static file server, with no special headers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from tools.environment import DIST, BuildError

# Saves belong to the port, so the usual one is tried first, and the others in a fixed order.
_PORTS = range(8000, 8020)


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, which often calls JavaScript plain text.
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True


class Server(ThreadingHTTPServer):
    request_queue_size = 128


def serve(host: str, port: int | None) -> None:
    for candidate in _PORTS if port is None else [port]:
        try:
            server = Server((host, candidate), partial(Handler, directory=DIST))
        except (OSError, OverflowError) as error:
            problem = error
            continue
        shown = "127.0.0.1" if host == "0.0.0.0" else host
        print(f"Play at http://{shown}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        with server:
            server.serve_forever()
        return
    raise BuildError(f"Can't serve on {host} port {candidate}: {problem}")


@contextmanager
def serving(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve a folder on loopback in the background, and give its address."""
    with Server(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
