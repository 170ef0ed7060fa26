"""A phone's network and processor, made by slowing this machine's."""

import gzip
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event, Lock, Thread

from tools.server import Handler

BYTES_A_SECOND = 9_000_000 // 8
ROUND_TRIP = 0.085
SLOWDOWN = 4
_CHUNK = 16_384
_TIME_SLICE = 0.004


class Network:
    """One link, which all of a page's requests share. It counts what crosses it."""

    def __init__(self, *, is_slow: bool) -> None:
        self.is_slow, self.bytes_sent = is_slow, 0
        self._free_at, self._lock = 0.0, Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self.bytes_sent += size
            start = max(self._free_at, time.monotonic() - _TIME_SLICE)
            self._free_at = due = start + size / BYTES_A_SECOND
        if self.is_slow:
            time.sleep(max(due - time.monotonic(), 0))


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def good_host(network: Network) -> type[Handler]:
    """It gzips everything, and lets everything but a page be cached."""

    class Host(Handler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            time.sleep(ROUND_TRIP * network.is_slow)
            is_packed = path.suffix == ".pack"
            body = path.read_bytes() if is_packed else gzipped(path)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", f"max-age={0 if path.suffix == '.html' else 86400}")
            if not is_packed:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for at in range(0, len(body), _CHUNK):
                network.carry(len(chunk := body[at : at + _CHUNK]))
                self.wfile.write(chunk)
            return None

    return Host


@contextmanager
def slowed(processes: list[int]) -> Iterator[None]:
    """Let these run for one slice in every few. DevTools' own throttle doesn't reach workers."""
    is_done = Event()

    def pulse() -> None:
        while not is_done.is_set():
            for order, slices in (signal.SIGSTOP, SLOWDOWN - 1), (signal.SIGCONT, 1):
                for process in processes:
                    with suppress(ProcessLookupError):
                        os.kill(process, order)
                time.sleep(slices * _TIME_SLICE)

    thread = Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()
