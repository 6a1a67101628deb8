"""Long work in a terminal: a progress bar that appears only when someone would be left waiting.

tqdm draws the same, but starting it takes 30 ms: a seventh of a usual league command.
"""

import sys
import time
from typing import TypeVar, cast

from game.rules.work import Work, finish

T = TypeVar("T")

REDRAW_SECONDS = 0.1
BAR_WIDTH = 30


def metered(label: str, work: Work[T]) -> T:
    if not (sys.stderr and sys.stderr.isatty()):
        return finish(work)
    shown, due = "", time.monotonic() + REDRAW_SECONDS
    try:
        while True:
            done = next(work)
            if time.monotonic() >= due:
                shown = f"{label} [{'#' * round(done * BAR_WIDTH):.<{BAR_WIDTH}}] {done:4.0%}"
                _draw(shown)
                due = time.monotonic() + REDRAW_SECONDS
    except StopIteration as stop:
        return cast(T, stop.value)
    finally:
        if shown:
            _draw(" " * len(shown))


def _draw(line: str) -> None:
    print(line, end="\r", file=sys.stderr, flush=True)
