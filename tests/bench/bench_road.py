"""The balance of Road to State, from seeded whole runs. Exits 1 if a target is missed.

    python -m tests.bench.bench_road [RUNS [PART...]] [--seed N]

The figures in the docs come from the default seed, on which nothing was tuned.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, median
from typing import NamedTuple, get_args

from game.rules.caps.scoring import Contact
from game.rules.randomness import event_random
from game.rules.road import moves
from game.rules.road.calendar import DERBIES
from game.rules.road.career import Career
from game.rules.road.content import CHARACTERS, FEATS, ON_SALE, RULES, THINGS, Way
from game.rules.road.matchday import Matchday
from game.rules.road.terms import HARDEST_SEASON
from game.rules.work import finish
from tests.players import EXPERT, NOVICE, STEADY
from tests.road_exploits import EXPLOITS
from tests.road_players import Guest, at_random, new_road, nothing, play_out, sensibly

DOUBT_AFTER = 14
MID_SEASON = range(8, 14)
missed = []


class Outcome(NamedTuple):
    run: object
    in_doubt: bool | None  # After matchday 14, if it got so far.
    touches: Counter  # In banked moves.
    mid_season: list  # Paying touches, for each flick of those moves.
    feats: int


def one_run(guest, season, seed, number):
    """Every other run is a newcomer's, with all that is locked; a way has its own school."""
    road, guest = new_road(seed * 1000 + number), replace(guest, memory=[])
    opened = frozenset(FEATS if number % 2 or guest.way or guest.kit else ())
    road.career = Career(season, season, season, top_season=season, feats=opened)
    road.choose_season(season)
    own = (each for each in CHARACTERS.values() if guest.way in RULES[each.signature].ways)
    road.pick(next(own, road.terms.characters[number % 3]))
    run = play_out(road, guest, event_random(seed, guest.hand.name, number, "hand"))
    outlook = road._campaign.outlook(run.margins[:DOUBT_AFTER])
    # Settled, if the school would go even by conceding the rest, or could not go at all.
    doubt = outlook.points - outlook.left < outlook.needed and not outlook.out_of_reach
    strokes = [(day.stage, it.touches) for day, chance, _ in guest.memory for it in chance.strokes]
    return Outcome(
        replace(run, school=None, best=None),
        doubt if run.stage > DOUBT_AFTER else None,
        Counter(touch.contact for _, touches in strokes for touch in touches),
        [len(touches) for stage, touches in strokes if stage in MID_SEASON],
        len(road.career.earned - opened),
    )


def runs(guest, season=0, part=1):
    with ProcessPoolExecutor() as pool:
        return list(
            pool.map(partial(one_run, guest, season, ARGS.seed), range(int(part * ARGS.runs)))
        )


def report(label, value, low=None, high=None):
    good = (low is None or value >= low) and (high is None or value <= high)
    target = f"  ({low or 0:g} to {'any' if high is None else f'{high:g}'})" * (
        (low, high) != (None, None)
    )
    print(f"{label:<58}{value:8.1f}{target}{'' if good else '  MISSED'}", flush=True)
    missed.extend([label] * (not good))
    return value


def share(outcomes, holds):
    return 100 * fmean(bool(holds(each.run)) for each in outcomes)


def row(label, outcomes, state=(), title=()):
    reached = report(
        f"{label}: reaches State, %", share(outcomes, lambda run: run.at_state), *state
    )
    report(f"{label}: wins the title, %", share(outcomes, lambda run: run.champion), *title)
    if ARGS.verbose:
        days = [[each.run.results[n] for each in outcomes if each.run.stage > n] for n in range(26)]
        print("   alive ", *(f"{len(day):4}" for day in days))
        print("   points", *(f"{fmean(it.points for it in day):4.1f}" for day in days if day))
    return reached


def players():
    novice = runs(Guest(NOVICE, sensibly))
    row("Novice", novice, (10, 35), (0, 4.9))
    first = min(DERBIES)
    survived = share(novice, lambda run: run.stage > first and run.results[first].points > 0)
    report("Novice: survives the first derby, %", survived, 60)
    steady = runs(Guest(STEADY, sensibly))
    reached = row("Steady", steady, (45, 75), (10, 30))
    doubts = [each.in_doubt for each in steady if each.in_doubt is not None]
    report("Steady: State in doubt after matchday 14, %", 100 * fmean(doubts), 50)
    touches = fmean(n for each in steady for n in each.mid_season)
    report("Steady: touches a flick, in mid-season's banked moves", touches)
    for name, outcomes in (("Novice", novice), ("Steady", steady)):
        met = median(len(each.run.found) for each in outcomes[::2])
        report(f"{name}: share of everything met in a first run, %", 100 * met / COLLECTIBLE, 0, 50)
        report(f"{name}: feats earned in a first run", median(each.feats for each in outcomes[::2]))
    row("Steady, buying at random", runs(Guest(STEADY, at_random)), (0, reached - 25))
    row("Steady, buying nothing", runs(Guest(STEADY, nothing)), (0, 4.9))


def experts():
    row("Expert, buying nothing", runs(Guest(EXPERT, nothing)), (0, 4.9))
    expert = runs(Guest(EXPERT, sensibly))
    row("Expert", expert, (80.1, 100), (40, 75))
    commonest("Expert", expert)
    row("Expert, hardest season", runs(Guest(EXPERT, sensibly), HARDEST_SEASON), (), (0, 19.9))


def commonest(label, outcomes):
    builds = [each.run.build for each in outcomes if each.run.champion]
    held = Counter(each.key for build in builds for each in build.rules)
    for key, n in held.most_common(8 if ARGS.verbose else 1):
        report(f"{label}: winning builds with {ON_SALE[key].name}, %", 100 * n / len(builds), 0, 50)


def ways():
    titles, everyone = {}, []
    for way in get_args(Way):
        everyone += (outcomes := runs(Guest(EXPERT, sensibly, way)))
        row(f"Expert, held to {way}", outcomes, (), (1, 100))
        titles[way] = share(outcomes, lambda run: run.champion)
        hits = sum((each.touches for each in outcomes), Counter())
        each_goal = (f"{it.value} {hits[it] / hits[Contact.GOAL]:.1f}" for it in Contact)
        print("    touches a goal:", ", ".join(list(each_goal)[:-1]))
    report("Most titles over fewest", max(titles.values()) / max(min(titles.values()), 1), 0, 3)
    commonest("The six ways", everyone)


def exploits():
    for name, guest in EXPLOITS.items():
        row(name, runs(guest, part=0.5), (), (0, 75))


def one_matchday(shoots_from, seed, number):
    """With no rule, and a target that never ends it early."""
    dice = event_random(seed, "moment", number, shoots_from)
    build = replace(moves.first_build(CHARACTERS["longmeadow"]), signature=None)
    day, guest = (
        Matchday(2, 10**6, build, line_up=number % 4),
        Guest(STEADY, shoots_from=shoots_from),
    )
    while not day.over:
        day = day if day.rack else finish(day.racked(dice))
        day = day.after(day.played(guest.flick(day, dice)))
    return day.score


def moments():
    with ProcessPoolExecutor() as pool:
        days = range(5 * ARGS.runs)
        scores = {
            n: list(pool.map(partial(one_matchday, n, ARGS.seed), days)) for n in (5, 3, 2, 1)
        }
    best = set()
    for target in (300, 600, 1200, 2400):
        made = {n: 100 * fmean(score >= target for score in each) for n, each in scores.items()}
        print(
            f"Reaches {target}, shooting from",
            ", ".join(f"{n}: {it:.0f}%" for n, it in made.items()),
        )
        best.add(max(made, key=made.get))
    report("Different moments that are best at some target", len(best), 2)


PARTS = {part.__name__: part for part in (moments, players, experts, ways, exploits)}
COLLECTIBLE = len([key for key in THINGS if not key.startswith("base-")])

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=60)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--seed", type=int, default=5001)
    parser.add_argument("--verbose", action="store_true")
    ARGS = parser.parse_args()
    for part in ARGS.parts:
        PARTS[part]()
    sys.exit(bool(missed))
