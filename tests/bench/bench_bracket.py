"""`matchday bracket` as a whole process, and a save of the largest cup.

python -m tests.bench.bench_bracket
"""

import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.formats.versioned import encoded
from game.progress.context import GameContext
from game.progress.knockout import KnockoutProgress
from game.progress.session import Session
from game.rules.knockout.field import MOST_TEAMS, with_teams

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
    cups = KnockoutProgress(GameContext(1, folder))
    cups.change_setup(replace(cups.cup.setup, teams=with_teams((), ((n, None) for n in NAMES))))
    cups.draw()
    while not cups.cup.champion:
        cups.play()
    times = []
    for _ in range(RUNS):
        cups.undo()
        start = time.perf_counter()
        cups.play()
        size = len(encoded(cups.to_record()))
        times.append(1000 * (time.perf_counter() - start))
    return min(times), size


def move_milliseconds(folder, finished, size):
    """One of eight teams' matches and its save, beside so many finished cups of this size."""
    session = Session(folder / f"{finished}-{size}", None)
    cups, times = session.progress("bracket"), []
    for _ in range(finished):
        cups.add(replace(cups.cup.setup, teams=with_teams((), ((n, None) for n in NAMES[:size]))))
        cups.draw()
        cups.play_all()
    cups.switch(0)
    cups.draw()
    for _ in range(7):
        start = time.thread_time()
        cups.play()
        session.save()
        times.append(1000 * (time.thread_time() - start))
        session.wait_for_disk()
    session.close()
    return statistics.median(times)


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
        for finished, teams in ((0, 8), (500, 8), (30, 128)):
            milliseconds = move_milliseconds(folder, finished, teams)
            print(f"a move beside {finished:3} cups of {teams:3}  {milliseconds:5.2f} ms")
    return int(default >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
