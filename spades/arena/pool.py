"""Spreading a contest over the machine's cores."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing.synchronize import Event

from spades.arena.duplicate import Contest, Duplicate, Referee
from spades.arena.players import check_player
from spades.errors import SpadesError

_LARGEST_BATCH = 20
_MOST_WINDOWS_JOBS = 61  # ProcessPoolExecutor refuses more there.

# Each worker process has its own.
_referee: Referee
_called_off: Event


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_contest(contest: Contest, jobs: int) -> Generator[Duplicate, None, None]:
    """Each duplicate in the order of its deal, so that no result depends on `jobs`."""
    for team in contest.teams:
        for name in team:
            check_player(name, contest.timeout)
    jobs = min(jobs, len(contest.deals))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WINDOWS_JOBS)
    if jobs == 1:
        with closing(Referee(contest)) as referee:
            yield from map(referee.play, contest.deals)
    else:
        yield from _play_in_workers(contest, jobs)


def _play_in_workers(contest: Contest, jobs: int) -> Generator[Duplicate, None, None]:
    context = multiprocessing.get_context("spawn")
    called_off = context.Event()
    # Batches spare the cost of a message per deal, but must be many for the load to even out.
    batch = max(1, min(len(contest.deals) // (jobs * 100), _LARGEST_BATCH))
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (contest, called_off))
    try:
        yield from filter(None, pool.map(_play, contest.deals, chunksize=batch))
    except BrokenProcessPool:
        raise SpadesError("an arena process died: did a bot crash it, or memory run out?") from None
    finally:
        called_off.set()
        pool.shutdown(cancel_futures=True)


def _start_worker(contest: Contest, called_off: Event) -> None:
    global _referee, _called_off
    _referee, _called_off = Referee(contest), called_off
    atexit.register(_referee.close)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _play(deal: int) -> Duplicate | None:
    if _called_off.is_set():
        return None
    # Ctrl-C may stop a deal, but in an idle worker it would only print a traceback.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return _referee.play(deal)
    except BaseException:
        _called_off.set()
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _referee.close()
        os._exit(1)
