"""The arena's two kinds of player: a Python function, and a command that speaks the protocol."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from tempfile import TemporaryFile
from typing import IO, NoReturn, Protocol, cast

from spades.arena.imported import load_bot, names_a_function
from spades.bots import LEVELS
from spades.errors import SpadesError
from spades.limits import shown
from spades.moves import Move
from spades.protocol import LONGEST_LINE, read_reply, write_request
from spades.view import View

_SECONDS_TO_EXIT = 2
_LAST_WORDS_BYTES = 1000


class Player(Protocol):
    def move(self, view: View) -> Move:
        """Raises SpadesError, saying what went wrong, if the bot gives no move."""

    def close(self) -> None: ...


def start_player(name: str, timeout: float) -> Player:
    """Seat the level or the function of that name, or else run `name` as a command line."""
    return Function(name, timeout) if _is_function(name) else Command(name, timeout)


def check_player(name: str, timeout: float) -> None:
    if _is_function(name):
        Function(name, timeout)
    elif not shutil.which(_split(name)[0]):
        raise SpadesError(
            f"{name!r} is neither a level ({', '.join(LEVELS)}), nor a module:function, "
            "nor a command that can be run"
        )


def _is_function(name: str) -> bool:
    # A program's name can look like a function's, as `C:bot.exe` does.
    return name in LEVELS or (names_a_function(name) and not shutil.which(name))


class Function:
    """A level or a `module:function`, called in this process."""

    def __init__(self, name: str, timeout: float) -> None:
        self._timeout = timeout
        try:
            with _alarm(timeout):
                self._bot = load_bot(name)
        except _Overrun:
            raise SpadesError(f"importing {name!r} took over {timeout:g} seconds") from None

    def move(self, view: View) -> Move:
        try:
            with _alarm(self._timeout):
                return self._bot(view).move
        except _Overrun:
            raise _hung(self._timeout) from None
        except SpadesError:
            raise
        except Exception as error:
            raise SpadesError(f"it raised {error!r}") from error

    def close(self) -> None:
        pass


class Command:
    def __init__(self, command_line: str, timeout: float) -> None:
        self._timeout = timeout
        self._stderr = TemporaryFile()  # noqa: SIM115 (closed by `close`)
        try:
            self._process = subprocess.Popen(
                _split(command_line),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                start_new_session=True,  # So that a wrapper script's children end with it.
            )
        except OSError as error:
            self._stderr.close()
            raise SpadesError(f"it could not be started: {error.strerror}") from error
        self._stdin = cast(IO[bytes], self._process.stdin)
        self._waiting = False
        self._requests: Queue[bytes] = Queue()
        self._replies: Queue[bytes] = Queue()
        # Only a thread can wait on a pipe, with a time limit, on every system.
        threading.Thread(target=self._relay, daemon=True).start()

    def move(self, view: View) -> Move:
        self._waiting = True
        self._requests.put(write_request(view).encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise _hung(self._timeout) from None
        self._waiting = False
        if not reply:
            raise SpadesError(self._obituary())
        return read_reply(reply, view.rules)

    def close(self) -> None:
        """Close the bot's input, give it a moment to leave, then end whatever remains."""
        self._requests.put(b"")
        if not self._waiting:
            self._wait_for_exit()
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._stderr.close()

    def _relay(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdout) as stdout, self._stdin:
            while request := self._requests.get():
                self._stdin.write(request)
                self._stdin.flush()
                self._replies.put(stdout.readline(LONGEST_LINE + 1))
        self._replies.put(b"")

    def _wait_for_exit(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def _obituary(self) -> str:
        status = self._wait_for_exit()
        death = "it closed its output" if status is None else f"it exited with status {status}"
        self._stderr.seek(max(self._stderr.seek(0, os.SEEK_END) - _LAST_WORDS_BYTES, 0))
        last_words = self._stderr.read().decode(errors="replace").strip()
        lines = last_words.expandtabs().splitlines()
        last_words = "\n".join(shown(line, _LAST_WORDS_BYTES) for line in lines)
        return f"{death}, after writing:\n{last_words}" if last_words else death


def _split(command_line: str) -> list[str]:
    try:
        # Windows paths are full of backslashes, which are not escapes there.
        words = shlex.split(command_line.replace("\\", "\\\\") if os.name == "nt" else command_line)
    except ValueError as error:
        raise SpadesError(f"{command_line!r} is not a command line: {error}") from None
    return [os.path.expanduser(word) for word in words] or [""]  # noqa: PTH111 (keeps "./")


def _hung(timeout: float) -> SpadesError:
    return SpadesError(f"it gave no move in {timeout:g} seconds")


class _Overrun(BaseException):
    """Not an Exception, so that a bot's own `except Exception` can't swallow it."""


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Raise _Overrun in code that overruns, where the system has timer signals."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    if signal.getsignal(signal.SIGALRM) is not _ring:
        signal.signal(signal.SIGALRM, _ring)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _ring(*_: object) -> NoReturn:
    raise _Overrun
