"""The table between two flicks: all that a flick depends on, in a match or in a chance."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.rules.caps import boards, pitch
from game.rules.caps.feats import Feat
from game.rules.caps.laws import Laws
from game.rules.caps.pitch import AWAY, BALL, BALL_RADIUS, HOME, Disc, Pieces, Point
from game.rules.caps.scoring import Touch
from game.rules.caps.tables import BOTTLE_RADIUS, Table, Wall
from game.rules.caps.traits import Cap, Squad
from game.rules.errors import RuleError

ELBOW_ROOM = 4
FIRST_TOUCH = 44  # The gap between a cap and the ball that it has trapped.
SQUEEZE = 4  # Stored pieces may overlap a little.
# Where round its cap a trapped ball may settle, straight ahead first, and what it may be shot at.
SETTLINGS = (0, *(side * step * math.pi / 12 for step in range(1, 7) for side in (1, -1)))
AIMS = (0, 0.4j, -0.4j, 0.8j, -0.8j)
FAIR_CUT = 0.6  # A cosine.
BREATHING_SPACE = 120


@dataclass(frozen=True, slots=True)
class Flick:
    cap: int  # Which of the mover's caps, from 0.
    angle: float  # In radians: 0 is towards the away goal.
    power: float  # 0 to 1


@dataclass(frozen=True, slots=True)
class Rest:
    """How a flick ended."""

    pieces: Pieces
    scorer: int | None = None
    receiver: int | None = None  # The piece that trapped the ball.
    bottles: tuple[Point, ...] = ()  # Still standing.
    feats: frozenset[Feat] = frozenset()
    cap: int = 0  # Which of the mover's caps was flicked.
    seconds: float = 0
    banked: bool = False  # The struck ball went straight to a side board.
    touches: tuple[Touch, ...] = ()


@dataclass(frozen=True)
class Position:
    table: Table
    laws: Laws
    squads: tuple[Squad, Squad]
    pieces: Pieces
    bottles: tuple[Point, ...]
    half_mouth: float
    mover: int = HOME
    passes: int = 0  # Made so far in this turn.
    passer: int | None = None  # Which of the mover's caps made the last of them.
    over: bool = False

    @cached_property
    def caps(self) -> Squad:
        return self.squads[HOME] + self.squads[AWAY]

    @cached_property
    def radii(self) -> tuple[float, ...]:
        return (*(cap.trait.radius for cap in self.caps), BALL_RADIUS)

    @cached_property
    def boards(self) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
        return boards.by_half(self.half_mouth, self.table.inset, self.table.home_mouth)

    @property
    def may_pass(self) -> bool:
        return self.passes < self.laws.passes

    @cached_property
    def receivers(self) -> tuple[int, ...]:
        """The mover's caps that may take a pass from where the ball lies."""
        ball, shortest = self.pieces[BALL], self.laws.shortest_pass
        return tuple(
            mate
            for mate in (self.caps_of(self.mover) if self.may_pass else ())
            if shortest is None
            or abs(self.pieces[mate] - ball) >= self.trap_radius(mate) + shortest
        )

    def caps_of(self, side: int) -> range:
        home = len(self.squads[HOME])
        return range(home) if side == HOME else range(home, len(self.caps))

    def side_of(self, piece: int) -> int:
        return HOME if piece < len(self.squads[HOME]) else AWAY

    def piece_for(self, flick: Flick) -> int:
        return self.caps_of(self.mover)[flick.cap]

    def cap_for(self, flick: Flick) -> Cap:
        return self.squads[self.mover][flick.cap]

    def trap_radius(self, piece: int) -> float:
        return self.caps[piece].trap_radius + self.laws.extra_trap

    def ahead_of(self, piece: int, place: Point) -> Point:
        """Where a cap at this place would settle a pass, if nothing stood there."""
        gap = self.radii[piece] + FIRST_TOUCH + BALL_RADIUS
        return place + gap * pitch.unit(pitch.goal_for(self.side_of(piece)) - place)

    def settled(self, pieces: Pieces, bottles: Sequence[Point], receiver: int) -> Point:
        """Where a pass settles: ahead of its cap, or as nearly so as leaves that cap a shot."""
        cap, radius = pieces[receiver], self.radii[receiver]
        ahead, goal = self.ahead_of(receiver, cap), pitch.goal_for(self.side_of(receiver))
        if not self.laws.finds_a_shot:
            return self.free_spot(pieces, bottles, BALL, ahead)
        others = [*self._discs(pieces, bottles), *self.table.wall_discs]
        del others[len(pieces) - 1], others[receiver]
        spots = [
            spot
            for spot in (cap + (ahead - cap) * cmath.rect(1, turn) for turn in SETTLINGS)
            if self._has_room(spot, BALL_RADIUS, others)
            and not pitch.in_the_way(others, cap, cap + (spot - cap) / 2, radius)
        ]

        def has_shot(spot: Point) -> bool:
            return any(
                (pitch.unit(aim - spot) / pitch.unit(spot - cap)).real > FAIR_CUT
                and not pitch.in_the_way(others, spot, aim, BALL_RADIUS)
                for aim in (goal + across * self.half_mouth for across in AIMS)
            )

        def is_open(spot: Point) -> bool:
            end = spot + pitch.unit(spot - cap) * BREATHING_SPACE
            return not pitch.in_the_way(others, spot, end, BALL_RADIUS)

        best = next(itertools.chain(filter(has_shot, spots), filter(is_open, spots), spots), None)
        return self.free_spot(pieces, bottles, BALL, ahead) if best is None else best

    def check_flick(self, flick: Flick) -> None:
        if self.over:
            raise RuleError("The game is over.")
        if not 0 <= flick.cap < len(self.squads[self.mover]):
            raise RuleError(f"This side has {len(self.squads[self.mover])} caps.")
        if not (math.isfinite(flick.angle) and 0 <= flick.power <= 1):
            raise RuleError("A flick needs a direction, and a power from 0 to 1.")

    def check(self) -> None:
        """Refuse a position that no play could have reached."""
        if not self.squads[HOME] or len(self.pieces) != len(self.caps) + 1:
            raise RuleError(f"{len(self.caps)} caps and a ball need a place each.")
        if self.passer is not None and not 0 <= self.passer < len(self.squads[self.mover]):
            raise RuleError("The last pass was made by a cap that is not playing.")
        names = [*(f"cap {n + 1}" for n in range(len(self.caps))), "the ball"]
        names += ["a bottle"] * len(self.bottles)
        things = list(zip(names, self._discs(self.pieces, self.bottles), strict=True))
        table, walls = self.table, (*itertools.chain(*self.boards), *self.table.solids)
        for name, (place, radius) in things:
            # Only the last flick of a game leaves the ball in the net.
            netted = self.over and name == "the ball" and boards.in_net(place, self.half_mouth)
            if not (cmath.isfinite(place) and (table.clearance(place) >= 0 or netted)):
                raise RuleError(f"{name.capitalize()} is off the pitch.")
            if any(abs(place - w.nearest(place)) < radius + w.radius - SQUEEZE for w in walls):
                raise RuleError(f"{name.capitalize()} is inside a wall.")
        for (name, one), (other_name, other) in itertools.combinations(things, 2):
            if abs(one[0] - other[0]) < one[1] + other[1] - SQUEEZE:
                raise RuleError(f"{other_name.capitalize()} lies on another piece, {name}.")

    def tidied(self, rest: Rest) -> Pieces:
        """No cap left in a goal or on another, and no ball stuck in a corner."""
        tidy, table = list(rest.pieces), self.table
        for piece, cap in enumerate(self.caps):
            place = tidy[piece]
            if table.past_the_line(place) > -pitch.CAP_RADIUS / 2:
                edge = complex(pitch.HALF_LENGTH - pitch.GOAL_AREA_DEPTH, abs(place.imag))
                wanted = self._in_quarter_of(place, edge)
                tidy[piece] = self.free_spot(tidy, rest.bottles, piece, wanted)
            elif not cap.trait.solid and self._on_a_cap(tidy, piece):
                tidy[piece] = self.free_spot(tidy, rest.bottles, piece, place)
        if rest.scorer is None and pitch.in_a_corner(table.on_full_pitch(tidy[BALL])):
            wanted = self._in_quarter_of(tidy[BALL], pitch.CORNER_SPOT)
            tidy[BALL] = self.free_spot(tidy, rest.bottles, BALL, wanted)
        elif rest.scorer is None and rest.receiver is None:
            tidy[BALL] = self._off_the_boards(tidy, rest.bottles)
        # Rounded, so that a save holds the very same numbers in few digits.
        return tuple(complex(round(point.real, 2), round(point.imag, 2)) for point in tidy)

    def free_spot(
        self, pieces: Sequence[Point], bottles: Sequence[Point], moved: int, wanted: Point
    ) -> Point:
        """The nearest place to `wanted` where there is room for a piece."""
        others = self._discs(pieces, bottles)
        del others[moved % len(pieces)]
        others += self.table.wall_discs
        radius = self.radii[moved]
        return next(spot for spot in _spots_around(wanted) if self._has_room(spot, radius, others))

    def _off_the_boards(self, pieces: Sequence[Point], bottles: Sequence[Point]) -> Point:
        ball, room = self.table.on_full_pitch(pieces[BALL]), self.laws.ball_room
        end = pitch.HALF_LENGTH - room * (abs(ball.imag) > self.half_mouth or ball.real < 0)
        inside = complex(min(abs(ball.real), end), min(abs(ball.imag), pitch.HALF_WIDTH - room))
        if pitch.in_quarter_of(ball, inside) == ball:
            return pieces[BALL]
        return self.free_spot(pieces, bottles, BALL, self._in_quarter_of(pieces[BALL], inside))

    def _has_room(self, spot: Point, radius: float, others: Sequence[Disc]) -> bool:
        room, spot_on_pitch = radius + ELBOW_ROOM, self.table.on_full_pitch(spot)
        return (
            pitch.clearance(spot_on_pitch) >= room
            and not pitch.in_a_corner(spot_on_pitch)
            and all(abs(spot - place) >= room + size for place, size in others)
        )

    def _in_quarter_of(self, point: Point, spot: Point) -> Point:
        table = self.table
        return table.from_full_pitch(pitch.in_quarter_of(table.on_full_pitch(point), spot))

    def _discs(self, pieces: Sequence[Point], bottles: Sequence[Point]) -> list[Disc]:
        return [*zip(pieces, self.radii, strict=True), *((at, BOTTLE_RADIUS) for at in bottles)]

    def _on_a_cap(self, pieces: Sequence[Point], piece: int) -> bool:
        return any(
            abs(pieces[piece] - pieces[other]) < self.radii[piece] + self.radii[other] - 1
            for other in range(len(self.caps))
            if other != piece
        )


def _spots_around(centre: Point) -> Iterator[Point]:
    """Nearest first, and of those the one towards the centre spot, so both ends are alike."""
    yield centre
    for distance in range(BALL_RADIUS, 2 * pitch.HALF_LENGTH, BALL_RADIUS):
        for eighth in range(8):
            yield centre - pitch.unit(centre) * cmath.rect(distance, eighth * math.tau / 8)
