"""Cap football's balance, from seeded play by simulated people. Exits 1 if a target is missed.

python -m tests.bench.bench_caps [MATCHES] [PART...]    # 100 a row by default: 10 minutes of CPU
"""

import cmath
import itertools
import math
import sys
import time
from statistics import NormalDist, fmean, quantiles

from game.rules.caps.computer import Skill, choose
from game.rules.caps.dealing import deal
from game.rules.caps.difficulty import Difficulty, cup_strength
from game.rules.caps.feats import Feat, earns_replay
from game.rules.caps.film import film
from game.rules.caps.guide import guide
from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.match import Call, Match
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import BALL, BALL_RADIUS, CAP_RADIUS, CAPS_A_SIDE, HOME
from game.rules.caps.position import Flick
from game.rules.caps.regulars import REGULARS
from game.rules.caps.streak import worth
from game.rules.caps.tables import PLAIN_TABLE, TABLES
from game.rules.caps.tactics import Intent, Reading
from game.rules.caps.traits import PLAIN_SQUAD, TRAITS, Cap
from game.rules.caps.tricks import SETS
from game.rules.randomness import event_random
from game.rules.work import finish
from tests.bench.caps_watching import MATCHES as WATCHED
from tests.bench.caps_watching import MOST_SECONDS, watching_seconds
from tests.players import PLAYERS, SHOOTER, STEADY, next_flick, play_chance, play_match
from tests.rules.caps.aiming import aim_window

SEED = 1
# Eight equally likely errors of a steady hand.
ERRORS = [math.radians(NormalDist(0, 1.5).inv_cdf((n + 0.5) / 8)) for n in range(8)]


def report(label, value, low=None, high=None):
    met = low is None or low <= value <= high
    target = "" if low is None else f"  (target {low} to {high}){'' if met else '  MISSED'}"
    print(f"{label:<56}{value:7.2f}{target}", flush=True)
    return met


def percent(facts):
    return 100 * fmean(facts)


def dice_for(name, number):
    return event_random(SEED, name, number, 0)


def duels(name, count, one, other, squad=PLAIN_SQUAD, **terms):
    """Finished matches, and the end that `one` had. Ends and kick-offs are shared equally."""
    for number in range(count):
        end = number // 2 % 2
        order = 1 if end == HOME else -1
        match = Match(number % 2, squads=(squad, PLAIN_SQUAD)[::order], **terms)
        yield play_match(match, (one, other)[::order], dice_for(name, number)), end


def wins(*arguments, **terms):
    return percent(match.winner == end for match, end in duels(*arguments, **terms))


def flicks_of(match, players, dice):
    """Each flick of a match: the match before it, the flick and where it ended."""
    while not match.over:
        flick = next_flick(players[match.mover], match, dice)
        rest = simulate(match.position, flick)
        yield match, flick, rest
        match = match.after(rest)


def ending(game):
    match, _, rest = game[-1]
    return match.after(rest)


def has_good_shot(match):
    """Whether a steady hand would score at least half the time with a shot that can be seen."""
    position = match.position
    shots = [idea.flick for idea in Reading(position).ideas() if idea.kind is not Intent.PASS]
    return any(
        fmean(
            simulate(position, Flick(shot.cap, shot.angle + error, 1)).scorer == match.mover
            for error in ERRORS
        )
        >= 0.5
        for shot in shots[:3]
    )


def matches(count):
    for laws, player in [*((PASSING, player) for player in PLAYERS), (CLASSIC, STEADY)]:
        name, held = f"{laws.key}, {player.name}", laws is PASSING
        games = [
            list(flicks_of(Match(n % 2, laws=laws), (player, player), dice_for(name, n)))
            for n in range(count)
        ]
        ends = [ending(game) for game in games]
        good = [
            any(has_good_shot(match) for match, _, _ in turn)
            for game in games
            for _, turn in itertools.groupby(game, lambda flick: flick[0].turns_taken)
        ]
        rests = [rest for game in games for _, _, rest in game]
        yield report(f"{name}: turns with a good shot, %", percent(good), *[25, 100] * held)
        yield report(f"{name}: goals a match", fmean(sum(m.score) for m in ends), *[2, 6] * held)
        report(f"{name}: passes a match", fmean(m.calls.count(Call.PASS) for m in ends))
        report(f"{name}: flicks a match", len(rests) / count)
        report(f"{name}: rolling at full length, s", sum(rest.seconds for rest in rests) / count)
        report(f"{name}: replays a match", sum(earns_replay(r.feats) for r in rests) / count)
        report(
            f"{name}: won by the side that kicks off, %", percent(m.winner == m.first for m in ends)
        )
        report(f"{name}: golden goal, %", percent(m.extra_turns > 0 for m in ends))


def kick_offs(_):
    """Every full-power flick at the ball, by every cap."""
    position, scored = Match(laws=CLASSIC).position, []
    for cap, share in itertools.product(range(CAPS_A_SIDE), range(-200, 201)):
        run = position.pieces[BALL] - position.pieces[cap]
        angle = cmath.phase(run) + share / 200 * math.asin((CAP_RADIUS + BALL_RADIUS) / abs(run))
        scored.append(simulate(position, Flick(cap, angle, 1)).scorer is not None)
    yield report("full-power kick-offs that go in, %", percent(scored), 0, 2)


def tables(count):
    for key, table in TABLES.items():
        ends = []
        for weaker, stronger in itertools.pairwise(PLAYERS):
            label = f"{key}: {stronger.name} beats {weaker.name}, %"
            played = list(duels(label, count, stronger, weaker, table=table))
            yield report(label, percent(match.winner == end for match, end in played), 65, 100)
            ends += [match for match, _ in played]
        yield report(f"{key}: left end wins, %", percent(m.winner == HOME for m in ends), 40, 60)
        yield report(f"{key}: goals a match", fmean(sum(m.score) for m in ends), 2, 6)


def levels(count):
    for key, table in TABLES.items():
        for weaker, stronger in ((0, 0.5), (0.5, 1)):
            label = f"{key}: computer at {stronger} beats {weaker}, %"
            won = wins(label, count // 2, Skill.at(stronger), Skill.at(weaker), table=table)
            yield report(label, won, 65, 100)


def traits(count):
    for key, trait in TRAITS.items():
        squad = (Cap(trait=trait),) * CAPS_A_SIDE
        yield report(
            f"five {key} caps beat plain, %", wins(key, 2 * count, STEADY, STEADY, squad), 0, 65
        )
    for ability in (10, 40):
        squad = (Cap(ability),) * CAPS_A_SIDE
        report(f"ability {ability} beats 25, %", wins("ability", 2 * count, STEADY, STEADY, squad))


def cups(count):
    """Eight teams, so three rounds, played by one who takes the best shot or pass in sight."""
    for difficulty in Difficulty:
        rounds = [
            wins(f"cup {stage}", 2 * count, SHOOTER, Skill.at(cup_strength(difficulty, stage)))
            for stage in (0, 0.5, 1)
        ]
        label = f"{difficulty.value} cups won ({', '.join(f'{won:.0f}' for won in rounds)}), %"
        target = (27, 40) if difficulty is Difficulty.NORMAL else ()
        yield report(label, 100 * math.prod(won / 100 for won in rounds), *target)


# What a watcher could count, of one side's flicks.
HABITS = {
    "at full power": lambda match, flick, rest: flick.power > 0.93,
    "that leave the ball alone": lambda match, flick, rest: rest.pieces[BALL] == match.pieces[BALL],
    "that pass": lambda match, flick, rest: Feat.PASS in rest.feats,
    "that play a side board": lambda match, flick, rest: rest.banked,
}


def habits_in(game):
    own = [flick for flick in game if flick[0].mover == HOME]
    return [percent(habit(*flick) for flick in own) for habit in HABITS.values()]


def styles(count):
    """Each regular at middling strength, with plain caps on the plain table."""
    seen = {}
    for key, rival in REGULARS.items():
        players = (Skill.at(0.4, rival.style), STEADY)
        games = [list(flicks_of(Match(n % 2), players, dice_for(key, n))) for n in range(count)]
        seen[key] = [habits_in(game) for game in games]
        for habit, shares in zip(HABITS, zip(*seen[key], strict=True), strict=True):
            report(f"{key}: flicks {habit}, %", fmean(shares))
        report(f"{key}: beats steady, %", percent(ending(game).winner == HOME for game in games))
    # Learn each one's usual habits from half the matches, and name the player of the others.
    half = count // 2
    usual = {key: list(map(fmean, zip(*seen[key][:half], strict=True))) for key in seen}
    for key in seen:
        named = [min(usual, key=lambda k: math.dist(usual[k], game)) for game in seen[key][half:]]
        yield report(f"{key}: named from one match, %", percent(n == key for n in named), 60, 100)


def chances(count):
    for difficulty, ability in itertools.product((0, 0.5, 1), (10, 30)):
        dice, caps = dice_for("chances", ability), (Cap(ability),) * 3
        dealt = [finish(deal(caps, PLAIN_TABLE, difficulty, dice)).chance for _ in range(count)]
        for player in PLAYERS:
            ends = [play_chance(each, player, dice) for each in dealt]
            facts = f"scores {percent(c.scored for c in ends):.0f}%"
            label = f"{difficulty}, ability {ability}, {player.name} ({facts}): points"
            report(label, fmean(map(worth, ends)))


def tricks(_):
    for each in SETS:
        least = 5 if each is SETS[0] else 1
        for trick in each.tricks:
            yield report(
                f"{each.name}, {trick.name}: window, degrees", aim_window(trick), least, 90
            )


def watching(_):
    seconds = [watching_seconds(seed) for seed in range(WATCHED)]
    report("watching a match: mean, s", fmean(seconds))
    yield report("watching a match: longest, s", max(seconds), 0, MOST_SECONDS)


def milliseconds(action, *arguments):
    start = time.process_time()
    result = action(*arguments)
    return 1000 * (time.process_time() - start), result


def slices(work):
    """The CPU time of each step of some Work."""
    while True:
        took, share = milliseconds(next, work, None)
        yield took
        if share is None:
            return


def speed(_):
    moves = [
        (match, flick)
        for key, table in TABLES.items()
        for match, flick, _ in flicks_of(Match(table=table), (STEADY, STEADY), dice_for(key, 0))
    ]
    for action in (simulate, guide, film):
        times = [milliseconds(action, match.position, flick)[0] for match, flick in moves]
        report(f"{action.__name__}: mean CPU ms", fmean(times))
        yield report(f"{action.__name__}: 99th percentile, ms", quantiles(times, n=100)[-1], 0, 2.5)
    for strength in (0, 0.5, 1):
        skill, dice = Skill.at(strength), dice_for("speed", 0)
        times = [took for match, _ in moves for took in slices(choose(match, skill, dice))]
        report(f"computer at {strength}: CPU ms a flick", sum(times) / len(moves))
        yield report(
            f"computer at {strength}: 99th percentile step, ms", quantiles(times, n=100)[-1], 0, 0.7
        )
    deals = [
        sum(slices(deal((Cap(ability),) * 3, table, 1, dice_for("deal", number))))
        for ability, table, number in itertools.product((1, 25), TABLES.values(), range(20))
    ]
    report("dealing the hardest chances: mean CPU ms", fmean(deals))
    yield report("dealing the hardest chances: longest, ms", max(deals), 0, 300)


PARTS = (
    speed,
    kick_offs,
    tricks,
    matches,
    tables,
    levels,
    traits,
    cups,
    styles,
    chances,
    watching,
)

if __name__ == "__main__":
    rows, asked = int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:]
    parts = [part for part in PARTS if part.__name__ in asked or not asked]
    verdicts = [met for part in parts for met in part(rows) or ()]
    sys.exit(0 if all(verdicts) else 1)
