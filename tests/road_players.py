"""Simulated people who play whole runs: a hand at the table, and a plan at the bar.

They score their ideas with the game's own count, and know nothing that a player cannot see.
"""

import bisect
import itertools
import math
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from statistics import fmean

from game.progress.challenges import Challenges
from game.progress.context import GameContext
from game.progress.road import RoadProgress
from game.rules.bottles.game import Game, Side
from game.rules.bottles.opponents import Level, choose_move
from game.rules.caps import computer, pitch
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import BALL, BALL_RADIUS
from game.rules.caps.position import Flick
from game.rules.caps.scoring import Contact, Touch
from game.rules.caps.tactics import Intent, Lane, Reading
from game.rules.caps.traits import PLAIN, TRAITS
from game.rules.errors import RuleError
from game.rules.road import bar, moves
from game.rules.road.build import MOST_RULES, Held, Spot
from game.rules.road.calendar import STAGES, must_win
from game.rules.road.content import FITTINGS, RULES
from game.rules.road.furnishing import objection
from game.rules.road.matchday import Move
from game.rules.road.run import Phase
from game.rules.work import finish
from tests.players import EXPERT, NOVICE, POWER_ERROR, STEADY, UNGUIDED, unguided

AT_BOTTLES = {NOVICE: Level.EASY, STEADY: Level.MEDIUM, EXPERT: Level.PERFECT}
WAGERS_UNTIL = {NOVICE: 0, STEADY: 10, EXPERT: STAGES}  # The regulars get better at bottles.
CONSIDERED = {NOVICE: 2, STEADY: 6, EXPERT: 18}
SURENESS = {NOVICE: 0.3, STEADY: 0.45, EXPERT: 0.65}  # Of scoring with a flick not yet seen.
REMEMBERED = 6  # Matchdays, against which an offer is tried.
# What a change to the table is guessed to be worth, since old touches cannot show it.
TABLE_WORTH = {"flicks": 1.22, "passes": 1.06, "bottles": 1.05, "mouth": 1.003, "reach": 1.004}
DREAD = 12  # Points that one would give, not to lose a fixture that must be won.
WORTH_BUYING = 1.08


class Counter:
    """Stands in for the bottle game."""

    def accept(self, ticket):
        pass


def context_for(seed, folder=Path()):
    counter = Counter()
    return GameContext(seed, folder, challenges=Challenges(lambda _: counter))


def new_road(seed, folder=Path()):
    return RoadProgress(context_for(seed, folder), None)


def goal_now(day, chance):
    """What a plain shot with the next flick would bank."""
    shot = [Touch(Contact.STRIKE), Touch(Contact.GOAL, distance=6)]
    return day.count(chance.supposing(0, shot)).score


def utility(day, banked, lost=0):
    """The points for so much more, with part of the next mark, and the dread of a defeat."""
    score, marks = day.score + banked, day.marks
    if (passed := bisect.bisect(marks, score)) == 0:
        return min(2 * (score + lost) / marks[0], 2) - 3 - DREAD * must_win(day.stage)
    if passed == len(marks):
        return passed
    return passed + 0.7 * (score - marks[passed - 1]) / (marks[passed] - marks[passed - 1])


@dataclass
class Guest:
    """`shoots_from` flicks left, if it is set; otherwise whenever that seems best."""

    hand: object
    shop: object = None
    way: str | None = None
    shoots_from: int | None = None
    kit: tuple = ()  # Bought before all else: keys of rules, and the fields of fittings' spots.
    memory: list = field(default_factory=list)  # Of banked moves, each with its matchday and tally.
    _fresh: dict = field(default_factory=dict)

    def kits_out(self, run):
        """The next thing of its kit, at the usual price, as if the bar had offered it."""
        each, build = self.kit[0], run.build
        self.kit = self.kit[1:]
        if each in RULES:
            if each == run.visit.prize:  # The bar never offers what it is wagering.
                run = replace(run, visit=replace(run.visit, prize=None))
            return replace(run, build=bar.bought(build, bar.Offer(each, bar.price_of(each))))
        spot = Spot(*each)
        others = [it for it in build.fittings if not objection(spot, [it]) and it.key != spot.key]
        build = bar.spent(replace(build, fittings=(*others, spot)), bar.price_of(spot.key))
        return replace(run, build=build)

    def shops(self, run, dice):
        if not self.kit:
            return self.shop(self, run, dice)
        key = self.kit[0] if self.kit[0] in RULES else self.kit[0][0]
        return self.kits_out if bar.price_of(key) <= run.build.bottles else None

    def flick(self, day, dice):
        position, meant = day.chance.position, self.intend(day, dice)
        error = math.radians(self.hand.aim_error) * (1 + UNGUIDED * unguided(position, meant))
        power = min(max(dice.gauss(meant.power, POWER_ERROR), 0), 1)
        return Flick(meant.cap, dice.gauss(meant.angle, error), power)

    def intend(self, day, dice):
        self._fresh = {}
        tried = itertools.islice(self.ideas(day, dice), CONSIDERED[self.hand])
        values = {idea.flick: self.value(day, idea.flick) for idea in tried}
        if self.hand == NOVICE:
            return max(values, key=values.get)
        # A person knows a fluke from a shot, so the best few are judged by their near misses too.
        best, error = sorted(values, key=values.get)[-3:], math.radians(self.hand.aim_error)

        def steadied(flick):
            astray = (replace(flick, angle=flick.angle + e) for e in (-error, error))
            return values[flick] + sum(self.value(day, each) for each in astray)

        return max(best, key=steadied)

    def ideas(self, day, dice):
        """Shots, passes, goes at whatever pays, and any other touch, by turns."""
        position = day.chance.position
        reading, ball = Reading(position), position.pieces[BALL]
        seen = reading.ideas()
        shots = (idea for idea in seen if idea.kind is not Intent.PASS)
        passes = (idea for idea in seen if idea.kind is Intent.PASS)
        marks = [*position.bottles, *(stood.place for stood in position.table.fittings)]
        if self.way == "fittings":
            marks = marks[len(position.bottles) :] or marks
        lanes = (
            Lane(Intent.BOTTLE, pitch.unit(at - ball), far, (20 + BALL_RADIUS) / far)
            for at in dice.sample(marks, len(marks))
            for far in [max(abs(at - ball), BALL_RADIUS)]
        )
        paying = (idea for lane in lanes for idea in reading.along(lane))
        order = (shots, passes, paying, shots, paying, iter(()))
        if day.chance.flicks_left <= (self.shoots_from or 1):
            order = (shots, shots, passes, shots, iter(()))
        elif self.hand == NOVICE:
            order = (shots, dice.choice((passes, paying)))
        for source in itertools.cycle(order):
            yield next(source, None) or computer.any_touch(position, reading, dice)

    def value(self, day, flick):
        """What is to be expected of the matchday after this flick, in league points."""
        chance = day.rested(simulate(day.chance.position, flick))
        left, sure, worth = chance.flicks_left, SURENESS[self.hand], partial(utility, day)
        if chance.over:
            pot = day.count(chance)
            banked = pot.score
            if self.shoots_from is not None:
                return -99 if day.chance.flicks_left > self.shoots_from else 99 * bool(banked) - 50
            worth = partial(worth, lost=pot.cheers * pot.roar * (not chance.scored))
            more = 1 - (1 - sure) ** left
            hoped = worth(banked + self.fresh(day, left) / max(more, sure))
            return more * hoped + (1 - more) * worth(banked) + left / 100
        promise, pot = Reading(chance.position).promise(), goal_now(day, chance)
        first = max(promise * (0.45 + sure * 0.75), 0.08)
        # With flicks in hand, the pot can be shot for more than once, or fed first.
        plans = [(1 - (1 - first) * (1 - sure) ** (left - 1), pot + self.fresh(day, left - 2))]
        if left > 2:
            plans += [(1 - (1 - sure) ** 2, pot * (1 + 0.9 / len(chance.strokes)) ** (left - 2))]
        return max(likely * worth(won) + (1 - likely) * worth(0, won) for likely, won in plans)

    def fresh(self, day, flicks):
        """What so many flicks from a new rack are worth."""
        if flicks > 0 and flicks not in self._fresh:
            self._fresh[flicks] = self._work_out_fresh(day, flicks)
        return self._fresh.get(flicks, 0)

    def _work_out_fresh(self, day, flicks):
        sure, chance = SURENESS[self.hand], day.chance
        start = replace(chance, strokes=(), laws=replace(chance.laws, turns=flicks))
        fed = start.supposing(0, [Touch(Contact.STRIKE), Touch(Contact.BOTTLE)])
        again = replace(day, moves=(*day.moves, Move((), 0, 0, True, 0, 0)))
        return sure * flicks * goal_now(again, fed if flicks > 1 else start) * 0.8

    def worth(self, run, build):
        """How this build would have scored the latest goals, once its rules had grown a little."""
        recent = [each for each in self.memory if each[0].stage >= run.stage - REMEMBERED]
        recent = (recent or self.memory)[-6:]
        ahead = min(STAGES - run.stage, 10) * 0.5 / max(len({day.stage for day, *_ in recent}), 1)
        tallies = [tally for *_, tally in recent]

        def grown(held):
            rule = held.rule
            due = [t for t in tallies if all(t[m] >= n for m, n in rule.grows_from.items())]
            gain = sum(tally[rule.grows] for tally in due) if rule.grows else 0
            return replace(held, grown=held.grown + int(gain * ahead))

        later = build.with_held(tuple(map(grown, build.held)))
        scores = [
            replace(day, build=later, twists=()).count(chance).score for day, chance, _ in recent
        ]
        worth = math.exp(fmean(math.log(max(n, 1)) for n in scores or [1])) + fmean(scores or [1])
        for rule in (held.rule for held in build.held):
            worth *= math.prod(n ** getattr(rule.table, name) for name, n in TABLE_WORTH.items())
            pays = any(effect.pay for effect in rule.effects) and run.stage < 12
            worth *= (1.15 if pays else 1) * (1.5 if self.way in rule.ways else 1)
        return worth


def purchases(run):
    """Every way to buy one offer, selling one rule if that is what it takes."""
    for index, offer in enumerate(run.visit.offers):
        full = offer.key in RULES and len(run.build.rules) == MOST_RULES
        for held in run.build.rules if full else [None]:

            def move(run, index=index, held=held):
                return in_order(moves.buy(moves.sell(run, held.key) if held else run, index))

            try:
                yield offer, move, move(run)
            except RuleError:
                continue


def swapping(key, move, run):
    return in_order(move(moves.sell(run, key)))


def in_order(run):
    """What adds comes before what multiplies."""

    def multiplies(held):
        return any(effect.times > 1 or effect.percent for effect in held.rule.effects)

    for held in filter(multiplies, run.build.rules):
        run = moves.reorder(run, held.key, MOST_RULES)
    return run


def sensibly(guest, run, dice):
    """Whatever does most for the goals that it has been scoring; then the wager, or a reroll."""
    now, purse, prize = guest.worth(run, run.build), run.build.bottles, run.visit.prize

    def suits(key):
        return not guest.way or not RULES[key].ways or guest.way in RULES[key].ways

    def gain(offer, after):
        if offer.key in FITTINGS:
            return 1.6 if guest.way == "fittings" else 1.1 + 0.025 * offer.price
        if offer.key in TRAITS:
            return 1.09 if run.build.players[offer.cap].trait == PLAIN.key else 1
        return guest.worth(run, after.build) / now if suits(offer.key) else 0

    if prize and run.visit.won:
        claims = [partial(swapping, held.key, moves.claim) for held in run.build.rules]
        best = max(claims, key=lambda move: guest.worth(run, move(run).build))
        if guest.worth(run, best(run).build) > now:
            return best
    elif prize and purse >= bar.STAKE and suits(prize) and run.stage <= WAGERS_UNTIL[guest.hand]:
        rules = run.build.rules
        kept = [rules[:n] + rules[n + 1 :] for n in range(len(rules))] or [()]
        tries = (replace(run.build, rules=(*each, Held(prize))) for each in kept)
        if max(guest.worth(run, build) for build in tries) > now * WORTH_BUYING:
            return moves.stake
    gains = [(gain(offer, after), move) for offer, move, after in purchases(run)]
    for held in filter(bar.may_double, run.build.rules):
        if purse >= bar.doubling_price(run.build) and len(run.build.rules) == MOST_RULES:
            doubled = bar.doubled(run.build, held.key)
            gains.append((guest.worth(run, doubled) / now, partial(moves.double, key=held.key)))
    best, move = max(gains, key=lambda each: each[0], default=(0, None))
    if best > WORTH_BUYING:
        return move
    # A full build saves up to double a rule.
    saving = len(run.build.rules) == MOST_RULES and run.visit.rerolls >= 1 and run.stage > 10
    return moves.reroll if purse >= run.visit.reroll_price + 6 and not saving else None


def at_random(guest, run, dice):
    """Anything that there is room and money for."""
    room = len(run.build.rules) < MOST_RULES or dice.random() < 0.3
    choices = [move for offer, move, _ in purchases(run) if room or offer.key not in RULES]
    return dice.choice(choices) if choices else None


def nothing(guest, run, dice):
    return None


def wins_at_bottles(wager, level, seed):
    game = Game(wager.table, Side.YOU)
    while not game.winner:
        ours = game.turn is Side.YOU
        game = game.play(
            choose_move(game, *((level, seed) if ours else (wager.level, wager.seed)), 0)
        )
    return game.winner is Side.YOU


def take_a_step(road, guest, dice):
    """One flick or one choice."""
    finish(road.prepare())
    if road.phase is Phase.PLAY:
        day = road.run.day
        if (chance := road.flick(guest.flick(day, dice))).scored:
            guest.memory.append((day, chance, day.count(chance).tally))
    elif road.phase is Phase.WAGER:
        key = road._ticket.key
        wager = road.challenge(key).terms
        road.report(key, wins_at_bottles(wager, AT_BOTTLES[guest.hand], dice.getrandbits(32)))
    elif road.phase is Phase.BAR and (move := guest.shops(road.run, dice)):
        road.change(move)
    else:
        road.advance()


def play_out(road, guest, dice):
    while road.phase is not Phase.ENDING:
        take_a_step(road, guest, dice)
    finish(road.prepare())
    return road.run


def scoring(points, run):
    """The fixture on the table, ended with no flick made by so many points."""
    day = run.day
    marks = (*day.marks, *day.marks[-1:] * 5)
    score = marks[points - 1] if points > 0 else day.target * (3 + points) // 3 + 1
    move = Move((), score, 1, True, day.laws.turns, 0)
    return moves.full_time(replace(run, day=replace(day, moves=(move,), rack=None), recording=None))


def fast_forward(road, until, *, points=4, lose=()):
    """Presses amber, and hands in results, until a phase or `until(road)`.

    Every matchday goes by `points`, but every fixture that must be won is, unless its stage is
    in `lose`. So the defaults win the title, and 1 point a matchday misses the cut.
    """
    reached = until if callable(until) else lambda road: road.phase is until
    while not reached(road):
        assert road.phase is not Phase.ENDING, "the run ended first"
        if road.phase is Phase.PLAY:
            stage = road.run.stage
            won = max(points, 1) if must_win(stage) else points
            road.change(partial(scoring, -1 if stage in lose else won))
        else:
            road.advance()
    finish(road.prepare())
    return road
