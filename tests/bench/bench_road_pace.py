"""The pace of a run on screen, with nothing skipped. Exits 1 if a target is missed.

python -m tests.bench.bench_road_pace [WON RUNS]    # 3 by default: a minute of CPU
"""

import itertools
import random
import statistics
import sys

from game.rules.road.run import Phase
from game.scenes.road.count import BIG
from game.testing import FRAME, Driver
from tests.players import EXPERT
from tests.road_players import Guest, sensibly
from tests.tours.road import aim_and_flick, road_of, step

LONGEST_WAIT, LONGEST_RUN = 2, 30 * 60
THINKING_SECONDS = 6  # Assumed, for each flick.
CHOOSING_SECONDS = 3  # And for each choice at the bar, take at the bottles or press of amber.


class CountingDriver(Driver):
    seconds = 0.0

    def _frame(self, *, draw=True):
        self.seconds += FRAME
        super()._frame(draw=False)


def watch(d):
    """Until the game waits for the player. Returns when the ball was seen to cross the line."""
    crossed = None
    while d.app.busy:
        table = getattr(getattr(d.app.runner.scene, "_screen", None), "table", None)
        if crossed is None and table and table.scorer is not None:
            crossed = d.seconds
        d._frame()
    return crossed


def play(seed):
    """Whether it was won, the waits after routine goals, flicks and seconds."""
    guest, dice, waits, flicks, seconds = Guest(EXPERT, sensibly), random.Random(seed), [], 0, 0
    with CountingDriver("road", seed, size=(320, 180)) as d:
        road = road_of(d)
        watch(d)
        while road.phase is not Phase.ENDING:
            day = road.phase is Phase.PLAY and d.scene == "road" and road.run.day
            if day:
                flick = guest.flick(day, dice)
                if (chance := day.played(flick)).scored:
                    guest.memory.append((day, chance, day.count(chance).tally))
                aim_and_flick(d, flick)
                flicks += 1
            elif "reroll" in d.controls() and (move := guest.shop(guest, road.run, dice)):
                scene = d.app.runner.scene
                scene.move(lambda: road.change(move))
            else:
                step(d)
            start, crossed = d.seconds, watch(d)
            seconds += d.seconds - start + (THINKING_SECONDS if day else CHOOSING_SECONDS)
            if crossed and road.phase is Phase.PLAY:
                routine = 0 < road.run.day.moves[-1].score < BIG * day.target
                waits += [d.seconds - crossed] * routine
        return road.run.champion, waits, flicks, seconds


def main(wanted):
    waits, lengths = [], []
    for seed in itertools.count(1):
        won, its_waits, flicks, seconds = play(seed)
        waits += its_waits
        lengths += [seconds] * won
        print(f"Seed {seed}: {'won' if won else 'lost'}, {flicks} flicks, {seconds / 60:.1f} min")
        if len(lengths) == wanted:
            break
    wait, length = statistics.median(waits), statistics.median(lengths)
    print(f"From a routine goal to the next flick: median {wait:.2f} s of {len(waits)} waits")
    assumed = f"{THINKING_SECONDS} s a flick and {CHOOSING_SECONDS} s a choice"
    print(f"A won run at {assumed}: median {length / 60:.1f} min")
    return int(wait >= LONGEST_WAIT or length >= LONGEST_RUN)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3))
