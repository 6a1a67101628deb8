"""`matchday bracket` as a whole process, and the frames and saves of a whole cup at 1080p.

python -m tests.bench.bench_bracket
"""

import json
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.progress.cups import Cups
from game.progress.keeper import Keeper
from game.rules.knockout.field import MOST_TEAMS, with_teams
from tests.bench.bench_frames import BUDGETS, TimedDriver
from tests.tours.bracket import drop

RUNS = 3
TARGET_SECONDS = 3
NAMES = [f"Team {number}" for number in range(1, MOST_TEAMS + 1)]


def command_seconds(*flags):
    command = [sys.executable, "-m", "game", "bracket", "--seed", "1", *map(str, flags)]
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return min(times)


def final_move_milliseconds(folder):
    """Playing the final and encoding the save, with every earlier match in the undo history."""
    cups = Cups(Keeper(1, folder))
    cups.change_setup(replace(cups.cup.setup, teams=with_teams((), ((n, None) for n in NAMES))))
    cups.draw()
    while not cups.cup.champion:
        cups.play()
    times = []
    for _ in range(RUNS):
        cups.undo()
        start = time.perf_counter()
        cups.play()
        size = len(json.dumps(cups.to_json()))
        times.append(1000 * (time.perf_counter() - start))
    return min(times), size


def play_eight(d):
    for name in ("draw", *(f"play.{number}" for number in range(1, 8))):
        d.click(name)
        d.settle()


def play_128(d):
    drop(d, NAMES)
    d.click("draw")
    d.settle()
    for _ in range(20):
        d.wheel("bracket", -1)
        d.advance(0.1)
    d.press("p")
    d.settle()
    d.click("play_all")
    d.settle()


def frames_within_budget(label, play):
    size, p99_limit, worst_limit = BUDGETS[0]
    runs = []
    for _ in range(RUNS):
        with TimedDriver("bracket", size=size) as d:
            play(d)
        runs.append(np.percentile(d.milliseconds, (50, 99, 100)))
    median, p99, worst = np.min(runs, axis=0)
    print(f"frames, {label:22} {median:5.2f} ms median, {p99:.2f} 99th, {worst:.1f} worst")
    return p99 < p99_limit and worst <= worst_limit


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        teams, poster = folder / "teams.txt", folder / "poster.png"
        teams.write_text("\n".join(NAMES))
        default = command_seconds("--runs", 2000, "--json")
        largest = command_seconds("--runs", 200, "--json", "--teams", teams)
        print(f"--runs 2000 --json, 8 teams    {default:5.2f} s (target: under {TARGET_SECONDS})")
        print(f"--runs 200 --json, 128 teams   {largest:5.2f} s")
        for count, flags in ((8, ()), (128, ("--teams", teams))):
            seconds = command_seconds("--png", poster, *flags)
            print(f"--png, {count:3} teams               {seconds:5.2f} s")
        milliseconds, size = final_move_milliseconds(folder)
        print(f"a move and its save, 128 teams {milliseconds:5.2f} ms, {size // 1024} KiB")
    smooth = frames_within_budget("8 teams", play_eight) & frames_within_budget(
        "128 teams", play_128
    )
    return int(default >= TARGET_SECONDS or not smooth)


if __name__ == "__main__":
    sys.exit(main())
