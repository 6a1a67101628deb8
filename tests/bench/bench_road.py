"""Road to State's balance and cost, from seeded whole runs. Exits 1 if a target is missed.

python -m tests.bench.bench_road [RUNS] [PART...]    # 60 a row by default: about ten minutes

How much of the time is the player's own turn depends on the screens: see bench_road_pace.
"""

import gc
import sys
import time
from dataclasses import replace
from functools import cache
from statistics import fmean, quantiles

import msgspec

from game.formats.road import SavedRoad
from game.progress.road import RoadProgress
from game.rules.randomness import event_random
from game.rules.road import moves, play
from game.rules.road.calendar import BAR_AFTER, DERBIES, MATCHDAYS
from game.rules.road.career import Career
from game.rules.road.feats import FEATS
from game.rules.road.house_rules import HOUSE_RULES
from game.rules.road.run import Phase
from game.rules.road.terms import HARDEST_SEASON
from game.rules.work import finish
from tests import road_players as plans
from tests.players import EXPERT, NOVICE, STEADY
from tests.road_players import LONG_SHOT, STRONG, Guest, context_for, new_road, play_out
from tests.saves import reopened

SEED = 1


def report(label, value, low=None, high=None):
    met = low is None or low <= value <= high
    target = "" if low is None else f"  (target {low} to {high}){'' if met else '  MISSED'}"
    print(f"{label:<64}{value:7.2f}{target}", flush=True)
    return met


def begun(number, season=0, school=None):
    """The first season is a new player's, and later ones have everything unlocked."""
    feats = frozenset(feat.key for feat in FEATS if season)
    career = Career(season, season, season, top_season=season, feats=feats)
    road = RoadProgress(context_for(number), SavedRoad(career, season=season))
    road.pick(number % 3 if school is None else school)
    return road


@cache
def row(count, player, plan, season=0, school=None):
    """Finished runs. Every row plays the same leagues, taking the three schools in turn."""
    return [
        play_out(begun(n, season, school), player, plan, event_random(SEED, player.name, n, "hand"))
        for n in range(count)
    ]


def cut(runs):
    return 100 * fmean(run.invited for run in runs)


def title(runs):
    return 100 * fmean(run.champion for run in runs)


def skill(count):
    targets = {
        NOVICE: ((25, 55), (0, 9.99)),
        STEADY: ((60, 90), (10, 35)),
        EXPERT: ((90.01, 100), (40, 85)),
    }
    for player, (cuts, titles) in targets.items():
        runs = row(count, player, plans.planner)
        yield report(f"{player.name}: top 100, %", cut(runs), *cuts)
        yield report(f"{player.name}: title, %", title(runs), *titles)
        for index, kind in enumerate(run.school.kind for run in runs[:3]):
            report(f"  {kind}: top 100, %", cut(runs[index::3]))
            report(f"  {kind}: title, %", title(runs[index::3]))
        days = [day for run in runs for day in run.matchdays]
        report("  margin of a chance", fmean(day.score.margin for day in days if not day.goals))
        report("  margin of a derby", fmean(day.score.margin for day in days if day.goals))
        report("  ties won, %", 100 * fmean(tie.won for run in runs for tie in run.ties))


def hardest(count):
    runs = row(count, EXPERT, plans.planner, HARDEST_SEASON)
    report("expert, hardest season: top 100, %", cut(runs))
    yield report("expert, hardest season: title, %", title(runs), 0, 24.99)


def choices(count):
    planned, random = (cut(row(count, STEADY, plan)) for plan in (plans.planner, plans.at_random))
    report("steady, buying at random: top 100, %", random)
    yield report("steady: planning's lead, points", planned - random, 15, 100)
    weak = row(count, STEADY, plans.weak_squad, 0, LONG_SHOT)
    strong = row(count, STEADY, plans.strong_squad, 0, STRONG)
    for name, runs in (("weak squad", weak), ("strong squad", strong)):
        report(f"steady, {name}: final median", fmean(run.squad.median for run in runs))
        report(f"steady, {name}: top 100, %", cut(runs))
        report(f"steady, {name}: title, %", title(runs))
    yield report("titles, weak to strong", title(weak) / max(title(strong), 0.01), 0.5, 2)


def amber(count):
    for player in (NOVICE, STEADY):
        runs = row(count, player, plans.amber, 0, plans.MIDDLING)
        report(f"{player.name}, amber button only: top 100, %", cut(runs))
        yield report(f"{player.name}, amber button only: title, %", title(runs))


def chance_played(run, rules, number, *, knowing=True):
    """One of the chances that follow the first visit to the bar."""
    days = [day for day in range(BAR_AFTER[0] + 1, MATCHDAYS + 1) if day not in DERBIES]
    before = (None,) * (days[number % len(days)] - 1)
    run = replace(run, phase=Phase.BAR, matchdays=before, house_rules=rules)
    run = moves.next_matchday(run)
    run = replace(run, position=finish(play.set_up(run)))
    guest = Guest(**vars(STEADY), run=run if knowing else replace(run, house_rules=()))
    dice = event_random(SEED, "rules", number, "hand")
    while run.phase is Phase.PLAY:
        run = play.flicked(run, guest.flick(run.position, dice))
    return run.last


def house_rules(count):
    """What each adds to a steady player's chance, and how much of that comes of playing for it."""
    runs = [begun(number).run for number in range(count)]

    def means(*rules, knowing=True):
        days = [chance_played(runs[n % count], rules, n, knowing=knowing) for n in range(3 * count)]
        return fmean(day.score.margin for day in days), fmean(day.earned for day in days)

    plain, pay = means()
    yield report("no house rule: margin of a chance", plain)
    print(f"{'':<20}{'price':>8}{'margin':>8}{'ignored':>8}{'bottles':>8}")
    for rule in HOUSE_RULES.values():
        (margin, earned), (ignored, _) = means(rule), means(rule, knowing=False)
        gains = (f"{gain:+8.2f}" for gain in (margin - plain, ignored - plain, earned - pay))
        print(f"{rule.name:<20}{rule.price:8}{''.join(gains)}", flush=True)


def milliseconds(action, *arguments):
    start = time.thread_time()
    action(*arguments)
    return 1000 * (time.thread_time() - start)


def steps_of(work):
    done = []
    while not done:
        yield milliseconds(lambda: next(work, None) is None and done.append(True))


def cost(_):
    """Thread time, in runs to the title by an expert."""
    steps, made, saves, opens, sizes = [], [], [], [], []
    gc.freeze()
    for number in range(6):
        road, dice = new_road(number), event_random(SEED, "cost", number, "hand")
        while road.phase is not Phase.ENDING:
            steps += steps_of(road.prepare())
            if road.phase is Phase.PLAY:
                made.append(milliseconds(road.flick, plans.next_flick(road, EXPERT, dice)))
            elif road.phase is Phase.BOTTLES:
                plans.take_a_step(road, EXPERT, plans.amber, dice)
            else:
                made.append(milliseconds(road.advance))
            saves.append(milliseconds(lambda road=road: msgspec.json.encode(road.to_record())))
        saved = msgspec.json.encode(road.to_record())
        sizes.append(len(saved) / 1000)
        state = msgspec.json.decode(saved)
        opens.append(milliseconds(reopened, RoadProgress, context_for(number), state))
    yield report("a step of long work: 99th percentile, ms", quantiles(steps, n=100)[-1], 0, 3)
    yield report("a step of long work: worst, ms", max(steps), 0, 8)
    report("a move: mean, ms", fmean(made))
    yield report("a move: worst, ms", max(made), 0, 8)
    yield report("encoding the save: worst, ms", max(saves), 0, 2)
    report("the save of a finished run, kB", max(sizes))
    yield report("reading it back, ms", max(opens), 0, 16)
    road = reopened(RoadProgress, context_for(number), state)
    report("making its league again, between frames, ms", sum(steps_of(road.prepare())))


PARTS = {part.__name__: part for part in (cost, skill, choices, hardest, amber, house_rules)}

if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 60
    verdicts = [met for name in sys.argv[2:] or PARTS for met in PARTS[name](runs)]
    sys.exit(0 if all(verdicts) else 1)
