"""The frame budget: update plus draw, for every frame of ordinary play, and of each scene's tour.

python -m tests.bench.bench_frames [SCENE...]
"""

import gc
import math
import sys
import time
import timeit

import numpy as np

from game.engine.loop.main_loop import calm_collector
from game.games import scene_names
from game.testing import FRAME, Driver
from tests import tours
from tests.bench.plays import PLAYS

RUNS = 3
FRAME_MS = 16.7
# The limits in ms for the 99th percentile and for the worst frame, in play and on a tour.
BUDGETS = {
    (1920, 1080): ((8, FRAME_MS), (math.inf, FRAME_MS)),
    (3840, 2160): ((FRAME_MS, math.inf), (math.inf, math.inf)),
}


class TimedDriver(Driver):
    """Draws every frame, as the window does, and times it."""

    def __init__(self, *arguments, **options):
        self.milliseconds = []
        super().__init__(*arguments, **options)
        gc.collect()  # What earlier runs left.
        time.sleep(0.3)  # Part of launch: the sounds are decoded on another thread.
        self.milliseconds.clear()

    def _frame(self, *, draw=True):
        events = self._events()
        start = time.perf_counter()
        self.app.frame(events, FRAME)
        self.milliseconds.append(1000 * (time.perf_counter() - start))


def every_screen(d):
    """With no pause between clicks, so far more of its frames are first frames than in play."""
    list(tours.load(d.scene).tour(d))


def run(scene, play, size):
    """Entering from home is timed too. Importing the game, once, counts as part of launch."""
    with TimedDriver("home", size=size) as d, calm_collector():
        d.click(f"nav.{scene}")
        d.advance(0.2)
        play(d)
    return len(d.milliseconds), *np.percentile(d.milliseconds, (50, 99, 100))


def yardstick():
    """Milliseconds for a fixed piece of plain Python: how fast the machine is just now."""
    return 1000 * min(timeit.repeat("sum(n * n for n in range(100_000))", number=1, repeat=10))


def main(scenes):
    missed = False
    print(f"{'ms, best of three runs':42} frames median   99th  worst yardstick")
    for size, limits in BUDGETS.items():
        plays = [(scene, play) for scene in scenes for play in (*PLAYS[scene], every_screen)]
        # In rounds, so that one noisy minute cannot fall on all three runs of a play.
        rounds = [[(*run(*each, size), yardstick()) for each in plays] for _ in range(RUNS)]
        for (scene, play), runs in zip(plays, zip(*rounds, strict=True), strict=True):
            frames, median, p99, _, speed = min(runs, key=lambda each: each[2])
            worst = min(each[3] for each in runs)
            p99_limit, worst_limit = limits[play is every_screen]
            over = p99 >= p99_limit or worst > worst_limit
            missed |= over
            print(
                f"{size[0]}x{size[1]} {scene:8} {play.__name__:23} {frames:6.0f} {median:6.2f}"
                f" {p99:6.2f} {worst:6.1f} {speed:9.1f}"
                f"{'  OVER BUDGET' * bool(over)}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or scene_names()))
