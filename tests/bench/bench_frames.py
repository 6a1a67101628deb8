"""The frame budget: update plus draw, for every frame of each scene's tour.

python -m tests.bench.bench_frames [SCENE...]
"""

import gc
import sys
import time

import numpy as np

from game.app import SCENES
from game.testing import FRAME, Driver
from tests import tours

RUNS = 3
# Size, then the limits in ms for the 99th percentile and for the worst frame.
BUDGETS = (((1920, 1080), 4, 16), ((3840, 2160), 16, float("inf")))


class TimedDriver(Driver):
    """Draws every frame, as the window does, and times it."""

    def __init__(self, *arguments, **options):
        self.milliseconds = []
        super().__init__(*arguments, **options)
        gc.collect()
        gc.freeze()
        self.milliseconds.clear()

    def close(self):
        super().close()
        gc.unfreeze()

    def _frame(self, *, draw=True):
        events = self._events()
        start = time.perf_counter()
        self.app.frame(events, FRAME)
        self.milliseconds.append(1000 * (time.perf_counter() - start))


def run(scene, size):
    """Entering from home is timed too. Also returns the screen on which the worst frame fell."""
    ends = {}
    with TimedDriver("home", size=size) as d:
        d.click(f"nav.{scene}")
        d.advance(0.2)
        for name in tours.load(scene).tour(d):
            ends[name] = len(d.milliseconds)
    times = np.array(d.milliseconds)
    where = next((name for name, end in ends.items() if end > times.argmax()), "the end")
    return len(times), np.median(times), np.percentile(times, 99), times.max(), where


def main(scenes):
    missed = False
    print("size       scene    frames  median   99th  worst  (ms, best of three runs)")
    for size, p99_limit, worst_limit in BUDGETS:
        for scene in scenes:
            runs = [run(scene, size) for _ in range(RUNS)]
            frames, median, p99, _, _ = min(runs, key=lambda each: each[2])
            *_, worst, where = min(runs, key=lambda each: each[3])
            over = p99 >= p99_limit or worst > worst_limit
            missed |= over
            print(
                f"{size[0]}x{size[1]}  {scene:8} {frames:6} {median:7.2f} {p99:6.2f} {worst:6.1f}"
                f"  before {where!r}{'  OVER BUDGET' * bool(over)}"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or SCENES))
