"""One flick, from release to rest.

Pieces slide in short straight legs, and a leg ends at the very moment that two things touch. So
nothing sinks in or tunnels through, the ball leaves exactly as it was aimed, and a flick takes a
few dozen steps. A general engine needs hundreds, which the guide and the computer cannot afford.
"""

import cmath
import math
from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from game.rules.caps import boards, pitch
from game.rules.caps.fittings import USES_A_FLICK
from game.rules.caps.pitch import AWAY, BALL, HOME, Pieces, Point, time_to_touch, unit
from game.rules.caps.position import Flick, Position
from game.rules.caps.tables import BOTTLE_RADIUS, Stood, Wall
from game.rules.caps.traits import PLAIN

STEP = 1 / 15
CURLING_STEP = 1 / 45
MOST_STEPS = 600  # Friction ends every roll well before this.

DRAG = math.log(2)  # Besides its friction, a piece loses half its speed each second.
BALL_FRICTION = 200
CRAWL = 80  # Below this speed even a spill grips, so that nobody waits for a creeping ball.
BOUNCE = 0.85
NET_BOUNCE = 0.1
PARTING_SPEED = 8  # The least at which two things part, so that a squeeze cannot go on for ever.
BRAKES = 6  # Once the ball is trapped, everything else is this much quicker to stop.
NO_CURL, FULL_CURL = 0.35, 0.55  # Sines of the cut. A ball struck fuller than this runs true.
HARDEST_HIT = 1500
OVERHANG = pitch.BALL_RADIUS / 2  # The ball is on a flat fitting once this much of it is.
MOMENTUM = 0.6  # Of a ball's own way, against a fan's. With none, a fan would need no aiming.
SKID = 0.5  # Radians.


class Hit(Enum):
    CAP = auto()
    BALL = auto()
    BOARDS = auto()
    POST = auto()
    NET = auto()
    TOPPLE = auto()
    TRAP = auto()
    FITTING = auto()
    GOAL = auto()


class Event(NamedTuple):
    hit: Hit
    place: Point
    strength: float  # 0 to 1
    piece: int  # BALL, whenever the ball is part of it.
    other: int | None  # The cap that `piece` met.
    direction: Point  # In which `piece` was pushing.
    time: float
    fitting: str = ""


def share_of_curl(cut: float) -> float:
    """From -1 to 1, by the sine of the angle from the ball's way to the cap's."""
    return math.copysign(min(max(abs(cut) - NO_CURL, 0) / (FULL_CURL - NO_CURL), 1), cut)


class Roll:
    """A flick in motion. Its bodies are the caps, the ball and then the bottles."""

    def __init__(self, position: Position, flick: Flick) -> None:
        position.check_flick(flick)
        self.position = position
        self.flicked = position.piece_for(flick)
        self.time = 0.0
        self.events: list[Event] = []
        self.scorer: int | None = None
        self.receiver: int | None = None
        self.swerve = 0.0  # How far the ball has bent, in radians.
        caps, bottles = position.caps, len(position.bottles)
        self._ball = len(caps)
        self._places = [*position.pieces, *position.bottles]
        self._radii = [*position.radii, *[BOTTLE_RADIUS] * bottles]
        self._masses = [
            *(cap.trait.mass for cap in caps),
            1,
            *[position.laws.bottle_mass] * bottles,
        ]
        self._frictions = [*(cap.trait.friction for cap in caps), BALL_FRICTION]
        self._brakes = [1] * len(self._frictions)
        self._moving = {
            self.flicked: cmath.rect(caps[self.flicked].speed(flick.power), flick.angle)
        }
        self._gone: set[int] = set()  # Toppled bottles, and a trapped ball.
        self._ghost = None if caps[self.flicked].trait.solid else self.flicked
        self._striker = PLAIN
        self._struck = False
        self._curl = 0.0
        self._traps: dict[int, float] = {}  # The reach of each cap that may take a pass.
        self._widest = max(self._radii)
        self._uses = Counter[str]()  # Of each fitting.
        self._under = [plate for plate in position.table.plates if self._is_under(plate)]
        self.steps = 0

    @property
    def pieces(self) -> Pieces:
        return tuple(self._places[: self._ball + 1])

    @property
    def bottles(self) -> tuple[Point, ...]:
        standing = enumerate(self.position.bottles, self._ball + 1)
        return tuple(place for body, place in standing if body not in self._gone)

    @property
    def stopped(self) -> bool:
        return not self._moving or self.steps >= MOST_STEPS

    def step(self) -> None:
        """Slide on for a moment, or until the next contact."""
        time = CURLING_STEP if self._curl and self._ball in self._moving else STEP
        contact: tuple[int, int | Wall] | None = None
        for body in self._moving:
            soon, met = self._next_contact(body, time)
            if met is not None:
                time, contact = soon, (body, met)
        self.steps += 1
        if time:
            self._slide(time)
        if contact:
            body, met = contact
            if isinstance(met, Stood) and body == self._ball:
                self._use(met)
            elif isinstance(met, Wall):
                self._rebound(body, met)
            else:
                self._meet(body, met)

    def _next_contact(self, body: int, time: float) -> tuple[float, int | Wall | None]:
        places, moving = self._places, self._moving
        place, velocity, radius = places[body], moving[body], self._radii[body]
        travel = velocity * time
        middle, sweep = place + travel / 2, abs(travel) / 2 + radius
        near = sweep + self._widest
        met: int | Wall | None = None
        for other, there in enumerate(places):
            if (other < body if other in moving else abs(there - middle) < near) and (
                gap := self._gap(body, other)
            ):
                soon = time_to_touch(there - place, velocity - moving.get(other, 0), gap)
                if soon < time:
                    time, met = soon, other
        table = self.position.table
        walls = [w for w in table.solids if abs(w.start - middle) < sweep + w.radius + w.length]
        if table.clearance(middle) < sweep:
            walls += self.position.boards[middle.real > table.inset / 2]
        for wall in walls:
            if (soon := boards.time_to_wall(wall, place, velocity, radius, time)) < time:
                time, met = soon, wall
        for plate in table.plates if body == self._ball else ():
            soon = time_to_touch(plate.start - place, velocity, plate.radius + OVERHANG)
            live = soon < time and self._uses[plate.fitting.key] < USES_A_FLICK
            if live and plate not in self._under:
                time, met = soon, plate
        return time, met

    def _gap(self, body: int, other: int) -> float:
        """How near two centres come before they meet, or 0 if they pass through each other."""
        if other in self._gone:
            return 0
        if body == self._ball and other in self._traps:
            return self._traps[other]
        if self._ghost in (body, other) and max(body, other) < self._ball:
            return 0
        return self._radii[body] + self._radii[other]

    def _slide(self, time: float) -> None:
        places, moving, table = self._places, self._moving, self.position.table
        self.time += time
        for body, velocity in list(moving.items()):
            travel, speed = velocity * time, abs(velocity)
            grip: float = self._brakes[body]
            for patch in table.patches:
                if abs(patch.centre - places[body]) < patch.radius + speed * time:
                    grip += (patch.friction - 1) * patch.share_of(places[body], travel)
            if speed < CRAWL:
                grip = max(grip, 1)
            places[body] += travel
            loss = (self._frictions[body] + DRAG * speed) * grip * time
            if loss >= speed:
                del moving[body]
                continue
            velocity *= 1 - loss / speed
            if body == self._ball and self._curl:
                self.swerve += abs(self._curl * travel)
                velocity *= cmath.rect(1, self._curl * abs(travel))
            moving[body] = velocity + table.tilt * time
        ball = places[self._ball]
        self._under = [plate for plate in self._under if self._is_under(plate)]
        if self.scorer is None and table.past_the_line(ball) > 0:
            self._score(ball)

    def _score(self, ball: Point) -> None:
        self.scorer = HOME if ball.real > 0 else AWAY
        velocity = self._moving.get(self._ball, 0j)
        self._note(Hit.GOAL, ball, abs(velocity), self._ball, None, unit(velocity))
        self._traps, self._curl, self._brakes[self._ball] = {}, 0, BRAKES

    def _rebound(self, body: int, wall: Wall) -> None:
        place, velocity = self._places[body], self._moving.get(body, 0j)
        touch = wall.nearest(place)
        normal = unit(touch - place)
        closing = (velocity / normal).real
        if closing <= 0:
            return
        trait = self._striker if body == self._ball else self.position.caps[body].trait
        hit, bounce = Hit.BOARDS, max(trait.board_bounce, self.position.laws.least_bounce)
        beyond = self.position.table.past_the_line(touch)
        if beyond > boards.POST_RADIUS + 1e-6:
            hit, bounce = Hit.NET, NET_BOUNCE
        elif beyond > 0 and touch == wall.start:
            hit = Hit.POST
        self._moving[body] = velocity - normal * (closing + max(closing * bounce, PARTING_SPEED))
        if body == self._ball:
            self._curl = 0
        self._note(hit, touch - normal * wall.radius, closing, body, None, normal)

    def _is_under(self, plate: Stood) -> bool:
        return abs(self._places[self._ball] - plate.start) < plate.radius + OVERHANG + 1

    def _use(self, stood: Stood) -> None:
        """The ball has met a fitting."""
        fitting, place = stood.fitting, self._places[self._ball]
        velocity, normal = self._moving.get(self._ball, 0j), unit(stood.nearest(place) - place)
        closing = (velocity / normal).real
        if closing <= 0:
            return
        self._uses[fitting.key] += 1
        kick = fitting.kick * (self._uses[fitting.key] <= USES_A_FLICK)
        fastest = max(abs(velocity), HARDEST_HIT)
        if fitting.solid:
            velocity -= normal * (closing + max(closing * fitting.bounce, PARTING_SPEED) + kick)
        else:
            self._under.append(stood)
            velocity = self._sent(stood, place, velocity + unit(velocity) * kick)
        self._moving[self._ball], self._curl = velocity * min(fastest / abs(velocity), 1), 0
        strength = min(closing / HARDEST_HIT, 1)
        at = place + normal * pitch.BALL_RADIUS
        self.events.append(
            Event(Hit.FITTING, at, strength, BALL, None, normal, self.time, fitting.key)
        )

    def _sent(self, plate: Stood, place: Point, velocity: Point) -> Point:
        speed, inwards = abs(velocity), plate.start - place
        match plate.fitting.sends:
            case "aside":
                return velocity * cmath.rect(1, -math.copysign(SKID, (inwards / velocity).imag))
            case "ahead":
                return speed * unit(plate.facing + MOMENTUM * unit(velocity))
            case "goal":
                # The middle of the goal is where a keeper stands.
                corner = 0.6j * math.copysign(self.position.half_mouth, plate.start.imag)
                return speed * unit(pitch.goal_for(self.position.mover) + corner - place)
            case "mate" if self._traps:
                return speed * unit(min((self._places[at] - place for at in self._traps), key=abs))
            case "nowhere":
                return unit(inwards) * math.sqrt(2 * BALL_FRICTION * abs(inwards))
        return velocity

    def _meet(self, body: int, other: int) -> None:
        if other == self._ball:
            body, other = other, body
        moving, place = self._moving, self._places[body]
        normal = unit(self._places[other] - place)
        velocity, others = moving.get(body, 0j), moving.get(other, 0j)
        closing = ((velocity - others) / normal).real
        if body == self._ball and other in self._traps:
            self._trap(other, closing, normal)
            return
        if closing <= 0:
            return
        parting = normal * (closing + max(closing * BOUNCE, PARTING_SPEED))
        share = self._masses[other] / (self._masses[body] + self._masses[other])
        moving[body] = velocity - parting * share
        if body == self._ball:
            self._curl = 0
        if other > self._ball:
            self._gone.add(other)
            self._note(Hit.TOPPLE, self._places[other], closing, body, None, normal)
            return
        moving[other] = others + parting * (1 - share)
        if body == self._ball:
            self._touch_ball(other, (unit(others) / -normal).imag)
        hit = Hit.BALL if body == self._ball else Hit.CAP
        self._note(hit, place + normal * self._radii[body], closing, body, other, normal)

    def _touch_ball(self, cap: int, cut: float) -> None:
        position = self.position
        ours = position.side_of(cap) == position.mover
        if not ours:
            self._traps = {}
        elif not self._struck:
            self._striker = position.caps[cap].trait
            self._curl = self._striker.curl * share_of_curl(cut)
            mates = set(position.receivers) - {cap, self.flicked}
            self._traps = {mate: position.trap_radius(mate) for mate in mates}
            self._widest = max([self._widest, *self._traps.values()])
        self._struck = True

    def _trap(self, cap: int, speed: float, normal: Point) -> None:
        self.receiver = cap
        self._gone.add(self._ball)
        self._moving.pop(self._ball, None)
        self._brakes = [BRAKES] * len(self._brakes)
        self._note(Hit.TRAP, self._places[self._ball], speed, self._ball, cap, normal)

    def _note(
        self, hit: Hit, place: Point, speed: float, body: int, other: int | None, direction: Point
    ) -> None:
        strength, piece = min(max(speed / HARDEST_HIT, 0), 1), BALL if body == self._ball else body
        self.events.append(Event(hit, place, strength, piece, other, direction, self.time))
