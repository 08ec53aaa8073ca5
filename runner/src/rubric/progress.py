"""Progress on stderr: a bar on a terminal, and an occasional line in a log."""

import sys
import time
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    import rich.progress

_BAR_INTERVAL: Final = 0.1
_LOG_INTERVAL: Final = 15.0


class Progress:
    def __init__(self, total: int, unit: str = "cases") -> None:
        self._total = total
        self._unit = unit
        self._done = self._failing = 0
        self._terminal = sys.stderr.isatty()
        self._interval = _BAR_INTERVAL if self._terminal else _LOG_INTERVAL
        self._due = time.monotonic() + self._interval
        self._bar: rich.progress.Progress | None = None

    def advance(self, *, failing: bool) -> None:
        self._done += 1
        self._failing += failing
        if time.monotonic() < self._due or self._done == self._total:
            return
        if self._terminal:
            self._draw()
        else:
            done = f"{self._done}/{self._total} {self._unit}"
            print(f"{done}, {self._failing} failing", file=sys.stderr)
        self._due = time.monotonic() + self._interval

    def _draw(self) -> None:
        if self._bar is None:
            self._bar = _new_bar()
            self._bar.add_task("", total=self._total)
        task = self._bar.task_ids[0]
        self._bar.update(task, completed=self._done, description=f"{self._failing} failing")
        self._bar.start()
        self._bar.refresh()

    def hide(self) -> None:
        """Make way for other output. The bar comes back as the run advances."""
        if self._bar and self._bar.live.is_started:
            self._bar.stop()


def _new_bar() -> "rich.progress.Progress":
    # Importing rich takes longer than a short run does.
    from rich import console, progress

    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("{task.description}"),
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
