"""One fixture on the table: a few flicks, a pot to bank or lose, and a score to beat."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.rules.caps import pitch
from game.rules.caps.chances import Chance, Snapshot
from game.rules.caps.laws import CHANCE, Laws
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import Point
from game.rules.caps.position import Flick, Rest
from game.rules.caps.scoring import IN_A_FLICK, TALLIED, Count, Rule, Situation, Tally
from game.rules.caps.tables import TABLES, Table, Wall
from game.rules.errors import RuleError
from game.rules.road import racking
from game.rules.road.build import Build, Held
from game.rules.road.calendar import MATCHDAYS, REGULAR_AT, marks_of, points_for, title_of
from game.rules.road.content import FITTINGS, SEASONS, TOUCHES, TWISTS, HouseRule, Modifier, Tweaks
from game.rules.road.furnishing import SHORT_TABLE
from game.rules.work import Work

FLICKS, FREE_PASSES, BOTTLES = 5, 3, 9
BACKS_FROM = (2, 17)  # The stages at which the other side gains a defender, beside its keeper.
GUIDE_SCALE = 1.6
SHORTEST_PASS = 60  # Or caps in a huddle would pass by nudging the ball.
BALL_ROOM = 60  # So that a cap can always get behind the ball.
BOUNCE = 0.86
BOTTLE_MASS = 0.12  # They go down like skittles, so that one flick can take several.
NARROWEST_MOUTH = 50
SHUTTER_RADIUS = 7


class Line(NamedTuple):
    """What one rule added to a move."""

    source: str
    cheers: int
    roar: int
    times: float


@dataclass(frozen=True, slots=True)
class Move:
    """From a rack to a goal, or to the loss of its pot."""

    lines: tuple[Line, ...]
    cheers: int
    roar: int
    scored: bool
    flicks: int  # That it cost.
    passes: int  # That were free.
    pay: int = 0

    @property
    def score(self) -> int:
        return self.cheers * self.roar * self.scored


@dataclass(frozen=True)
class Matchday:
    stage: int
    target: int
    build: Build
    twists: tuple[str, ...] = ()  # The season's, and then a derby's own.
    line_up: int = 0
    moves: tuple[Move, ...] = ()
    rack: Snapshot | None = None  # The move under way, once it has been racked.
    guarded: int | None = None  # The keeper starts in the way of the last goal, so no chute lasts.

    @property
    def score(self) -> int:
        return sum(move.score for move in self.moves)

    @cached_property
    def marks(self) -> tuple[int, ...]:
        return marks_of(self.stage, self.target)

    @property
    def points(self) -> int:
        lost = sum(move.cheers * move.roar for move in self.moves if not move.scored)
        return points_for(self.score, self.marks, lost)

    @property
    def goals(self) -> int:
        return sum(move.scored for move in self.moves)

    @property
    def over(self) -> bool:
        return self.laws.turns <= 0 or self.score >= self.marks[-1]

    @property
    def regular(self) -> str | None:
        return REGULAR_AT.get(self.stage)

    @cached_property
    def barred(self) -> tuple[Held, ...]:
        return self.build.rules[: any(twist.table.bars_first for twist in self._twists)]

    @cached_property
    def idle(self) -> tuple[Held, ...]:
        """The rules that a twist has barred, or left nothing to count."""
        muted = {each.mutes for each in self._tweaks if each.mutes}
        measures = {each[it] for each in (TALLIED, IN_A_FLICK) for it in muted if it in each}

        def is_silenced(rule: HouseRule) -> bool:
            heard = (
                it.on not in muted and measures.isdisjoint([it.per, *it.least])
                for it in rule.effects
            )
            return bool(rule.effects) and rule.table == Tweaks() and not any(heard)

        return (*self.barred, *(held for held in self.build.held if is_silenced(held.rule)))

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """In the order in which they fire."""
        held = (each.rule for each in self.build.held if each not in self.barred)
        fittings = (FITTINGS[spot.key] for spot in self.build.fittings)
        return (*TOUCHES.values(), *held, *fittings, *self._twists)

    @cached_property
    def laws(self) -> Laws:
        """Those of the move to come, which has what the earlier ones left."""
        tweaks, moves = self._tweaks, self.moves
        free = max(FREE_PASSES + sum(each.passes for each in tweaks), 0)
        flicks = FLICKS + sum(each.flicks for each in tweaks)
        mouth = max(sum(each.mouth for each in tweaks), NARROWEST_MOUTH - pitch.HALF_MOUTH)
        return replace(
            CHANCE,
            turns=flicks - sum(move.flicks for move in moves),
            passes=flicks + free,
            free_passes=free - sum(move.passes for move in moves),
            bottles=max(BOTTLES + sum(each.bottles for each in tweaks), 0),
            extra_mouth=mouth,
            extra_trap=sum(each.reach for each in tweaks),
            guide_scale=GUIDE_SCALE * math.prod(each.guide for each in tweaks),
            rebounds_shown=1 + sum(each.rebounds for each in tweaks),
            least_bounce=max([BOUNCE, *(each.bounce for each in tweaks)]),
            shortest_pass=SHORTEST_PASS,
            ball_room=BALL_ROOM,
            bottle_mass=0 if any(each.empties for each in tweaks) else BOTTLE_MASS,
        )

    @cached_property
    def table(self) -> Table:
        fittings = tuple(spot.stood for spot in self.build.fittings)
        table = replace(SHORT_TABLE, fittings=fittings, felt=self.build.felt or SHORT_TABLE.felt)
        if self.stage >= MATCHDAYS:
            table = replace(table, occasion=title_of(self.stage))
        for like in (TABLES[each.like] for each in self._tweaks if each.like):
            patches = (replace(patch, centre=_squeezed(patch.centre)) for patch in like.patches)
            table = replace(table, patches=tuple(patches), tilt=like.tilt)
        if any(each.shutter for each in self._tweaks):
            post = (-1) ** len(self.moves) * 1j * (table.half_mouth + self.laws.extra_mouth)
            line = pitch.HALF_LENGTH + SHUTTER_RADIUS
            table = replace(table, walls=(Wall(complex(line), line + post, SHUTTER_RADIUS),))
        return table

    @cached_property
    def chance(self) -> Chance:
        if not self.rack:
            raise RuleError("The table has not been racked.")
        abilities = [player.ability for player in self.build.players]
        return self.rack.restored(self.table, self.laws, abilities)

    @cached_property
    def block(self) -> tuple[int, Point] | None:
        return racking.planned_block(self.chance) if self.regular and self.rack else None

    def racked(self, dice: random.Random) -> Work["Matchday"]:
        defenders = 1 + sum(self.stage >= stage for stage in BACKS_FROM)
        defenders += sum(each.defenders for each in self._tweaks)
        line_up, caps = racking.LINE_UPS[self.line_up], self.build.caps
        chance = yield from racking.rack(
            caps, self.table, self.laws, line_up, defenders, self.guarded, dice
        )
        return replace(self, rack=chance.snapshot)

    def count(self, chance: Chance, without: Rule | None = None) -> Count:
        rules = [rule for rule in self.rules if rule is not without]
        grown = {held.key: held.grown for held in self.build.held}
        doubled = [held.key for held in self.build.held if held.doubled]
        muted = [each.mutes for each in self._tweaks if each.mutes]
        tally: Tally = {"goals": self.goals, "purse": self.build.bottles}
        return chance.count(rules, Situation(tally, (), grown, doubled, muted))

    def played(self, flick: Flick) -> Chance:
        """The move as a flick leaves it, once the regular has made the block that was shown."""
        return self.rested(simulate(self.chance.position, flick))

    def rested(self, rest: Rest) -> Chance:
        chance = self.chance.after(rest)
        return racking.blocked(chance, *self.block) if self.block and not chance.over else chance

    def after(self, chance: Chance) -> "Matchday":
        if not chance.over:
            return replace(self, rack=chance.snapshot)
        count = self.count(chance)
        cost = self.laws.turns - chance.flicks_left - sum(step.flicks for step in count.steps)
        pay = sum(step.pay for step in count.steps)
        move = Move(
            lines_of(count), count.cheers, count.roar, chance.scored, cost, chance.free_passes, pay
        )
        build, guarded = self.build, self.guarded
        if chance.scored:
            guarded = next((touch.across for touch in chance.strokes[-1].touches[::-1]), 0)
            held = tuple(self._credited(each, chance, count) for each in build.held)
            build = replace(build.with_held(held), bottles=build.bottles + pay)
        return replace(self, build=build, moves=(*self.moves, move), rack=None, guarded=guarded)

    def check(self) -> None:
        self.build.check()
        known = set(self.twists) <= {*SEASONS, *TWISTS} and 0 <= self.line_up < len(
            racking.LINE_UPS
        )
        if not known or self.target <= 0:
            raise RuleError("No fixture is played on those terms.")
        if self.rack:
            self.chance.check()
            if self.chance.over:
                raise RuleError("The move on the table is already over.")

    @cached_property
    def _twists(self) -> tuple[Modifier, ...]:
        return tuple((SEASONS | TWISTS)[key] for key in self.twists)

    @cached_property
    def _tweaks(self) -> tuple[Tweaks, ...]:
        return tuple(rule.table for rule in self.rules if isinstance(rule, Modifier))

    def _credited(self, held: Held, chance: Chance, count: Count) -> Held:
        rule = held.rule
        if held in self.barred:
            return held
        due = all(count.tally[measure] >= least for measure, least in rule.grows_from.items())
        return Held(
            held.key,
            held.grown + (count.tally[rule.grows] if rule.grows and due else 0),
            held.earned + count.score - self.count(chance, without=rule).score,
            held.paid + sum(step.pay for step in count.steps if step.source == held.key),
            held.doubled,
        )


def lines_of(count: Count) -> tuple[Line, ...]:
    """A line for each rule, in the order of its last firing: so that they can be worked through."""
    lines: dict[str, Line] = {}
    for step in count.steps:
        _, cheers, roar, times = lines.pop(step.source, Line("", 0, 0, 1))
        line = Line(step.source, cheers + step.cheers, roar + step.roar, times * step.times)
        if line[1:] != (0, 0, 1):
            lines[step.source] = line
    return tuple(lines.values())


def replayed(day: Matchday, flicks: Iterable[Flick]) -> Matchday:
    for flick in flicks:
        day = day.after(day.played(flick)) if day.rack else day
    return day


def _squeezed(point: Point) -> Point:
    """From the full pitch to the short one."""
    inset = SHORT_TABLE.inset
    return complex(inset / 2 + point.real * (1 - inset / (2 * pitch.HALF_LENGTH)), point.imag)
