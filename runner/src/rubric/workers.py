"""Sharing tasks among forked workers, each with a booth to run processes in.

With a Ruby that starts in a millisecond, one process cannot both start and judge cases as fast
as two cores run them. Workers inherit the items and take the next one themselves, so none ever
waits for the runner, and only results cross a pipe.
"""

import os
import select
import signal
import sys
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final, TypeVar

from rubric.errors import RubricError
from rubric.process import Booth

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MOST_WORKERS: Final = 256
"""The runner holds three descriptors for each, and may commonly hold 1,024."""
_INTERRUPTS: Final = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)


def available_cores() -> int:
    return len(os.sched_getaffinity(0))


def in_parallel(
    task: Callable[[Booth, _Item], _Result], items: Sequence[_Item], jobs: int
) -> Generator[tuple[_Item, _Result], None, None]:
    """Yield each item with its result, as they arrive. Closing the generator kills what runs.

    A task may run in another process, so whatever it changes in memory may be lost.
    """
    workers = min(jobs, len(items), _MOST_WORKERS)
    if workers > 1:
        yield from _among_workers(task, items, workers)
        return
    with Booth() as booth:
        for item in items:
            yield item, task(booth, item)


def _tickets(counter: int, total: int) -> Iterator[int]:
    """Forked processes share a file's offset, and a seek moves it atomically."""
    while (taken := os.lseek(counter, 1, os.SEEK_CUR)) <= total:
        yield taken - 1


def _stop(_number: int, _frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one must not break off clean-up.
    sys.exit()


def _serve(
    task: Callable[[Booth, int], object],
    tickets: Iterator[int],
    results: "Connection",
    runners_ends: Sequence["Connection"],
) -> None:
    """The life of a worker. It hears of an interrupt only from the runner, as SIGTERM."""
    for end in runners_ends:
        end.close()  # Should the runner be killed, the next result finds a broken pipe.
    signal.signal(signal.SIGTERM, _stop)
    with suppress(BrokenPipeError), Booth() as booth:
        try:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
            for index in tickets:
                results.send((index, task(booth, index)))
        except (RubricError, OSError) as error:
            results.send(RubricError(str(error)))
        finally:
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])


def _among_workers(
    task: Callable[[Booth, _Item], _Result], items: Sequence[_Item], count: int
) -> Iterator[tuple[_Item, _Result]]:
    from multiprocessing import connection, get_context  # A run of one case is spared this.

    def task_at(booth: Booth, index: int) -> _Result:
        return task(booth, items[index])

    workers = []
    pipes: list[Connection] = []
    try:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            with tempfile.TemporaryFile() as counter:
                for _ in range(count):
                    ours, theirs = connection.Pipe(duplex=False)
                    pipes.append(ours)
                    arguments = task_at, _tickets(counter.fileno(), len(items)), theirs, pipes
                    worker = get_context("fork").Process(target=_serve, args=arguments, daemon=True)
                    worker.start()
                    workers.append(worker)
                    theirs.close()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        messages = _messages(pipes)
        for _ in items:
            message = next(messages, None) or RubricError("a worker of the runner was killed")
            if isinstance(message, RubricError):
                raise message
            index, result = message
            yield items[index], result
    finally:
        for worker in workers:
            worker.terminate()
        for pipe in pipes:
            pipe.close()
        for worker in workers:
            worker.join()


def _messages(pipes: Sequence["Connection"]) -> Iterator[Any]:
    """All that comes through the pipes, until the last is closed."""
    still_open = {pipe.fileno(): pipe for pipe in pipes}
    poll = select.poll()
    for descriptor in still_open:
        poll.register(descriptor, select.POLLIN)
    while still_open:
        for descriptor, _ in poll.poll():
            try:
                yield still_open[descriptor].recv()
            except (EOFError, OSError):
                poll.unregister(descriptor)
                del still_open[descriptor]
