"""Reading the table by geometry alone, as a person does: which shots and passes are on."""

import cmath
import itertools
import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rules.caps import pitch
from game.rules.caps.pitch import BALL, BALL_RADIUS, Disc, Point, in_the_way, unit
from game.rules.caps.position import FIRST_TOUCH, Flick, Position
from game.rules.caps.roll import BALL_FRICTION, BOUNCE, DRAG, STEP, share_of_curl
from game.rules.caps.tables import BOTTLE_RADIUS
from game.rules.caps.traits import Cap

STEADY_AIM = math.radians(1.5)  # Promise is the chance of success with this much error.
THINNEST_CUT = 0.25  # The cosine of the widest angle at which a cap can send the ball.
RAIL = pitch.HALF_WIDTH - BALL_RADIUS
BANKED = 0.7  # What is left of a shot's promise when it has to come off the boards.
KEEPING_THE_BALL = 0.15  # What a pass is worth when no shot follows from it.
NEAR_ENOUGH_CURL = 0.15
ARC = (0, 0.3, 0.65, 1)  # Where a bending ball's way is checked, as shares of its length.
EASY_RANGE = 700  # The shot after a pass is worth half as much from this far out.


class Intent(Enum):
    SHOT = auto()
    BANK = auto()
    PASS = auto()
    BOTTLE = auto()
    TOUCH = auto()
    BLOCK = auto()


class Idea(NamedTuple):
    kind: Intent
    flick: Flick
    promise: float  # Roughly the chance that a goal comes of it.


class Lane(NamedTuple):
    """A way that is open to the ball."""

    kind: Intent
    direction: Point
    length: float
    half_angle: float
    worth: float = 1
    receiver: int | None = None
    bounce: float | None = None  # For a bank: the caps that it suits have this much.
    straight: bool = True  # If not, only a ball that bends can take it.


def slide_length(speed: float, friction: float) -> float:
    """How far a piece slides on a plain table, if it meets nothing."""
    return (speed - friction / DRAG * math.log1p(speed * DRAG / friction)) / DRAG + speed * STEP / 3


def power_to_slide(cap: Cap, distance: float) -> float:
    """The least power, to the fiftieth, that takes a cap this far; or else full power."""
    powers = (n / 50 for n in range(50))
    return next(
        (p for p in powers if slide_length(cap.speed(p), cap.trait.friction) >= distance), 1
    )


class Reading:
    """The table as the side to move sees it."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._ball = position.pieces[BALL]
        self._goal = pitch.goal_for(position.mover)
        self._mates = position.caps_of(position.mover)
        self._caps: list[Disc] = list(zip(position.pieces[:BALL], position.radii, strict=False))
        bottles = [(bottle, BOTTLE_RADIUS) for bottle in position.bottles]
        self._fixed: list[Disc] = [*position.table.wall_discs, *bottles]
        self._solid = self._caps + self._fixed
        # To the ball, a team-mate is as wide as its trap.
        self._obstacles = self._solid.copy()
        for mate in position.receivers:
            reach = position.trap_radius(mate) - BALL_RADIUS
            self._obstacles[mate] = (position.pieces[mate], reach)

    def ideas(self) -> list[Idea]:
        """Every shot and pass that is on, the most promising first."""
        lanes = [*self._gaps(self._ball, self._obstacles), *self._banks(), *self._passes()]
        if any(self._position.caps[mate].trait.curl for mate in self._mates):
            lanes += [lane._replace(straight=False) for lane in self._gaps(self._ball, [])]
        found = [idea for lane in lanes for idea in self.along(lane)]
        return sorted(found, key=lambda idea: -idea.promise)

    def promise(self) -> float:
        return next((idea.promise for idea in self.ideas()), 0)

    def clear_run(self, piece: int, end: Point) -> bool:
        trait = self._position.caps[piece].trait
        obstacles = self._solid if trait.solid else self._fixed
        return not in_the_way(obstacles, self._position.pieces[piece], end, trait.radius)

    def along(self, lane: Lane) -> Iterator[Idea]:
        """Each cap's way of sending the ball down a lane."""
        position, ball = self._position, self._ball
        for number, piece in enumerate(self._mates):
            cap, place = position.caps[piece], position.pieces[piece]
            if piece == lane.receiver or ((ball - place) / lane.direction).real <= 0:
                continue
            touching = cap.trait.radius + BALL_RADIUS
            for direction, curl in self._departures(lane, cap):
                contact = ball - direction * touching
                run = contact - place
                angle = unit(run) / direction
                cut = angle.real
                if cut < THINNEST_CUT or position.table.clearance(contact) < cap.trait.radius:
                    continue
                if cap.trait.curl and abs(share_of_curl(angle.imag) - curl) > NEAR_ENOUGH_CURL:
                    continue
                spare = _ball_range(cap, abs(run), cut) / lane.length
                if spare < 1 or not self.clear_run(piece, contact):
                    continue
                # An error in the cap's aim grows with its run, and with the thinness of the cut.
                sureness = _sureness(lane.half_angle * touching * cut / max(abs(run), BALL_RADIUS))
                power = min(0.3 + 1 / spare, 1) if lane.kind is Intent.PASS else 1
                promise = lane.worth * sureness * min(spare - 0.5, 1)
                yield Idea(lane.kind, Flick(number, cmath.phase(run), power), promise)

    def _departures(self, lane: Lane, cap: Cap) -> Iterator[tuple[Point, int]]:
        """The ways in which the ball could leave to end up down a lane, and the curl each needs."""
        direction, tilt, ball = lane.direction, self._position.table.tilt, self._ball
        if tilt:
            seconds = lane.length / (0.7 * cap.top_speed)
            direction = unit(direction * lane.length - tilt * seconds**2 / 2)
        if lane.straight and lane.bounce in (None, cap.trait.board_bounce):
            yield direction, 0
        if cap.trait.curl and (lane.kind is Intent.PASS or not lane.straight):
            others = [disc for n, disc in enumerate(self._obstacles) if n != lane.receiver]
            for curl in (-1, 1):
                bend = cmath.rect(1, -curl * cap.trait.curl * lane.length / 2)
                arc = [ball + direction * lane.length * t * bend ** (1 - t) for t in ARC]
                inside = all(self._position.table.clearance(at) > BALL_RADIUS for at in arc[1:-1])
                if inside and not any(
                    in_the_way(others, a, b, BALL_RADIUS) for a, b in itertools.pairwise(arc)
                ):
                    yield direction * bend, curl

    def _gaps(self, ball: Point, obstacles: list[Disc]) -> Iterator[Lane]:
        """The parts of the goal that can be seen from a place, between the obstacles' shadows."""
        to_goal = self._goal - ball
        ahead, distance = unit(to_goal), abs(to_goal)
        posts = [to_goal + side * 1j * self._position.half_mouth for side in (-1, 1)]
        low, high = sorted(cmath.phase(post / ahead) for post in posts)
        graze = 0.7 * BALL_RADIUS / max(distance, BALL_RADIUS)
        low, high = low + graze, high - graze
        shadows = [(high, high)]
        for centre, radius in obstacles:
            seen = (centre - ball) / ahead
            if seen.real > 0:
                angle, width = (
                    cmath.phase(seen),
                    math.asin(min((radius + BALL_RADIUS) / abs(seen), 1)),
                )
                if angle + width > low and angle - width < high:
                    shadows.append((angle - width, angle + width))
        for start, end in sorted(shadows):
            if start > low:
                middle = ahead * cmath.rect(1, (low + start) / 2)
                yield Lane(Intent.SHOT, middle, distance, (start - low) / 2)
            low = max(low, end)

    def off_the_boards(self, kind: Intent, target: Point, side: int, bounce: float) -> Lane:
        """The way to a place by one side board, clear or not."""
        rail = side * RAIL
        # Beyond the true image, as the boards deaden the bounce.
        way = complex(target.real, rail + (rail - target.imag) / bounce) - self._ball
        half_angle = 0.3 * self._position.half_mouth / abs(way)
        return Lane(kind, unit(way), 1.1 * abs(way), half_angle, BANKED, bounce=bounce)

    def _banks(self) -> Iterator[Lane]:
        ball, mouth = self._ball, self._position.half_mouth
        bounces = sorted({self._position.caps[mate].trait.board_bounce for mate in self._mates})
        for side, bounce in itertools.product((-1, 1), bounces):
            for across in (0.6 * mouth, -0.6 * mouth):
                target = self._goal + 1j * side * across
                lane = self.off_the_boards(Intent.BANK, target, side, bounce)
                corner = ball + lane.direction * (side * RAIL - ball.imag) / lane.direction.imag
                if not (
                    in_the_way(self._obstacles, corner, target, BALL_RADIUS)
                    or in_the_way(self._obstacles, ball, corner, BALL_RADIUS)
                ):
                    yield lane
                    break

    def _passes(self) -> Iterator[Lane]:
        position, ball = self._position, self._ball
        for mate in position.receivers:
            place, reach = position.pieces[mate], position.trap_radius(mate)
            direction, distance = unit(place - ball), abs(place - ball)
            others = self._obstacles[:mate] + self._obstacles[mate + 1 :]
            length = max(distance - reach, BALL_RADIUS)
            if not in_the_way(others, ball, ball + direction * length, BALL_RADIUS):
                half_angle = math.asin(min(reach / distance, 1))
                yield Lane(Intent.PASS, direction, length, half_angle, self._outlook(mate), mate)

    def _outlook(self, mate: int) -> float:
        """What it would be worth to have the ball at a team-mate's feet."""
        spot = self._position.ahead_of(mate, self._position.pieces[mate])
        widest = max((lane.half_angle for lane in self._gaps(spot, self._solid)), default=0)
        touching = self._position.radii[mate] + BALL_RADIUS
        nearness = 1 / (1 + (abs(self._goal - spot) / EASY_RANGE) ** 4)
        return nearness * max(_sureness(widest * touching / FIRST_TOUCH), KEEPING_THE_BALL)


def _sureness(half_window: float) -> float:
    """Nearly the normal distribution's chance of falling within the window."""
    return math.tanh(0.83 * half_window / STEADY_AIM)


def _ball_range(cap: Cap, run: float, cut: float) -> float:
    """About how far the ball would go at full power."""
    speed, trait = cap.top_speed, cap.trait
    left = max(1 - run / slide_length(speed, trait.friction), 0)
    struck = speed * math.pow(left, 0.63) * cut * (1 + BOUNCE) * trait.mass / (trait.mass + 1)
    return slide_length(struck, BALL_FRICTION)
