"""How long a person watches in a match: every frame in which no cap of theirs can be flicked.

python -m tests.bench.caps_watching
"""

import random
import time
from statistics import fmean
from unittest import mock

from game.rules.caps.regulars import REGULARS
from game.rules.caps.tie import Level
from game.testing import FRAME, Driver
from tests.players import STEADY
from tests.tours.caps import match_of, pull

MATCHES = 36
MOST_SECONDS = 40


def watching_seconds(seed):
    """The steady player against a regular at home, with nothing skipped. Seeds vary the rival."""
    rival, level = list(REGULARS)[seed % len(REGULARS)], list(Level)[seed % len(Level)]
    dice, frames = random.Random(seed), 0
    # The computer gets its share of each frame in CPU time, so a busy machine changes nothing.
    with Driver("caps", seed) as d, mock.patch("time.perf_counter", time.thread_time):
        for name in (f"rival.{rival}", "options", f"level.{level.value}", "start"):
            d.click(name)
        d.settle()
        while not match_of(d).over:
            flick = STEADY.flick(match_of(d), dice)
            pull(d, flick.cap, flick.angle, flick.power)
            while d.app.busy:
                d.app.step([], FRAME)
                frames += 1
    return frames * FRAME


def main():
    seconds = [watching_seconds(seed) for seed in range(MATCHES)]
    over = sum(each > MOST_SECONDS for each in seconds)
    print(f"Watching: mean {fmean(seconds):.1f} s, longest {max(seconds):.1f} s")
    print(f"{over} of {MATCHES} matches over {MOST_SECONDS} s")
    return int(bool(over))


if __name__ == "__main__":
    raise SystemExit(main())
