"""The aim guide. It is the start of the very roll that the flick would make, so it cannot lie."""

import math
from dataclasses import dataclass, field

from game.rules.caps.pitch import BALL, Point
from game.rules.caps.position import Flick, Position
from game.rules.caps.roll import Event, Hit, Roll
from game.rules.caps.scoring import Touch
from game.rules.caps.touches import touches_of

CAROM_SHARE = 0.5  # Of the guide's reach, for the cap's way after it has struck.


@dataclass(frozen=True, slots=True)
class Guide:
    cap: tuple[Point, ...]  # The cap's way to what it strikes, or to where it stops.
    carom: tuple[Point, ...]  # Its way from there.
    ball: tuple[Point, ...]  # Empty if the cap is not seen to reach it.
    ending: Hit | None  # What the ball's line ends on.
    receiver: int | None
    topples: tuple[Point, ...]  # The bottles that the lines end on or bounce off.
    touches: tuple[tuple[Point, Touch], ...]  # The ball's, as far as its line goes.


@dataclass
class _Line:
    """One piece's way, for as long as the guide follows it."""

    position: Position
    piece: int
    points: list[Point]
    reach: float
    rebounds: int
    open: bool = True
    ending: Hit | None = None
    seen: list[Event] = field(default_factory=list)

    def follow(self, place: Point, events: list[Event]) -> None:
        if not self.open:
            return
        last = self.points[-1]
        if self.piece == BALL and (beyond := self.position.table.past_the_line(place)) > 0:
            place -= (place - last) * beyond / abs((place - last).real)
        if abs(place - last) > self.reach:
            self.points.append(last + (place - last) * self.reach / abs(place - last))
            self.open = False
            return
        if place != last:
            self.reach -= abs(place - last)
            self.points.append(place)
        for event in events:
            if self.open and self.piece in (event.piece, event.other):
                self._meet(event)

    def _meet(self, event: Event) -> None:
        self.seen.append(event)
        table, light = self.position.table, self.position.laws.bottle_mass < 1
        flat = any(plate.fitting.key == event.fitting for plate in table.plates)
        if flat or (light and event.hit is Hit.TOPPLE):
            return  # The ball rolls on through these, and so does its line.
        if self.rebounds and event.hit in (Hit.BOARDS, Hit.POST, Hit.TOPPLE, Hit.FITTING):
            self.rebounds -= 1
        else:
            self.open, self.ending = False, event.hit


def guide(position: Position, flick: Flick) -> Guide:
    roll, cap = Roll(position, flick), position.cap_for(flick)
    reach = cap.guide_reach * position.laws.guide_scale
    rebounds = cap.trait.rebounds_shown + position.laws.rebounds_shown
    # Any cap's own slide is shown off one board, which is how a ball behind it is reached.
    run = _Line(position, roll.flicked, [position.pieces[roll.flicked]], math.inf, rebounds=1)
    _follow(roll, run)
    carom = _Line(
        position, roll.flicked, [run.points[-1]], reach * CAROM_SHARE, 0, open=not run.open
    )
    ball = _Line(position, BALL, [roll.pieces[BALL]], reach, rebounds, open=run.ending is Hit.BALL)
    _follow(roll, carom, ball)
    touches = touches_of(roll, [*run.seen, *ball.seen])
    return Guide(
        tuple(run.points),
        tuple(carom.points) if len(carom.points) > 1 else (),
        tuple(ball.points) if len(ball.points) > 1 else (),
        ball.ending,
        roll.receiver if ball.ending is Hit.TRAP else None,
        tuple(e.place for e in (*run.seen, *carom.seen, *ball.seen) if e.hit is Hit.TOPPLE),
        tuple((event.place, touch) for event, touch in touches.items()),
    )


def _follow(roll: Roll, *lines: _Line) -> None:
    while not roll.stopped and any(line.open for line in lines):
        seen = len(roll.events)
        roll.step()
        pieces, events = roll.pieces, roll.events[seen:]
        for line in lines:
            line.follow(pieces[line.piece], events)
