"""What is on show on the table, which runs behind the game while a flick is revealed."""

from game.engine.animation import Motion, ease_out, hop
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE, Color
from game.engine.geometry import HEIGHT, WIDTH, Rect, clamp
from game.rules.caps import pitch
from game.rules.caps.pitch import BALL, BALL_RADIUS, Pieces
from game.rules.caps.position import Position
from game.rules.caps.traits import Cap
from game.ui import theme
from game.views.cap_table import clutter, furniture
from game.views.cap_table.effects import Callout, Flare, Pop
from game.views.cap_table.layout import on_screen, spaced
from game.views.cap_table.pieces import (
    bottle_scale,
    draw_ability,
    draw_ball,
    draw_bottle,
    draw_cap,
    draw_fitting,
)

TRAIL_GAP = 8
LONGEST_TRAIL = 26
DROP = 46  # From how high pieces are dealt in.
MOST_SHAKE = 7
EDGES = (
    *(Rect(x, 0, MOST_SHAKE + 1, HEIGHT) for x in (0, WIDTH - MOST_SHAKE - 1)),
    *(Rect(0, y, WIDTH, MOST_SHAKE + 1) for y in (0, HEIGHT - MOST_SHAKE - 1)),
)


class Stage:
    def __init__(self, position: Position, emblems: tuple[str, str]) -> None:
        self.shake = 0.0
        self.dealt = 1.0  # How far the pieces have come in dropping onto the table.
        self.trail: list[pitch.Point] = []  # The ball's last places, newest first.
        self.trail_color: Color = WHITE
        self.effects: dict[Flare, float] = {}  # Each with its age.
        self.struck: dict[str, float] = {}  # Fittings that are jumping, each with how far it is.
        self._emblems = emblems
        self.set(position)

    def set(self, position: Position) -> None:
        self.position = position
        self.pieces = position.pieces
        self.bottles = list(position.bottles)
        self.fittings = position.table.fittings
        self.half_mouth = position.half_mouth

    def glide(self, start: Pieces, end: Pieces, share: float) -> None:
        self.pieces = tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))

    def draw(self, canvas: Canvas, motion: Motion, *, ready: bool) -> None:
        """While the table is `ready` for a person's flick, the mover's caps are lit."""
        position = self.position
        usual_mouth = position.table.half_mouth + position.laws.extra_mouth
        if self.shake and not motion.reduced:
            # The unshaken table fills the gap at the edges. All of it would be too slow at 4K.
            for edge in EDGES:
                with canvas.clipped(edge):
                    furniture.draw_table(canvas, position.table, usual_mouth)
            canvas = canvas.shifted(*motion.shake(self.shake))
        furniture.draw_table(canvas, position.table, usual_mouth)
        # The backdrop has the goals as they mostly are: empty, and of the usual size.
        goals_differ = self.half_mouth != usual_mouth or any(
            position.table.past_the_line(place) + radius > 0
            for place, radius in zip(self.pieces, position.radii, strict=True)
        )
        if goals_differ:
            furniture.draw_goal_floors(canvas, position.table, self.half_mouth)
        for wall in position.table.walls:
            clutter.draw_coasters(canvas, wall)
        for stood in self.fittings:
            jump = 0 if motion.reduced else hop(self.struck.get(stood.fitting.key, 0))
            draw_fitting(canvas, stood, zoom=1 + round(0.3 * jump, 1))
        glow = 0.75 + 0.25 * motion.wave(1.6)
        for piece in position.caps_of(position.mover) if ready else ():
            place, radius = on_screen(self.pieces[piece]), position.radii[piece] + 7
            canvas.circle(place, radius, theme.AMBER, border=3, alpha=glow * self.dealt)
        self._draw_trail(canvas)
        self._draw_pieces(canvas)
        if goals_differ:
            furniture.draw_nets(canvas, position.table, self.half_mouth)

    def draw_effects(self, canvas: Canvas, motion: Motion, *, aiming: bool) -> None:
        for effect, age in self.effects.items():
            if not (aiming and isinstance(effect, Callout | Pop)):
                effect.draw(canvas, age, still=motion.reduced)

    def _draw_pieces(self, canvas: Canvas) -> None:
        position = self.position
        for piece, cap in enumerate(position.caps):
            (place, alpha), side = self._landing(self.pieces[piece]), position.side_of(piece)
            draw_cap(canvas, on_screen(place), cap, self._emblems[side], side, alpha=alpha)
        for bottle in sorted(self.bottles, key=lambda at: at.imag):
            place, alpha = self._landing(bottle)
            draw_bottle(canvas, place, scale=bottle_scale(position), alpha=alpha)
        # Abilities and the ball come last, so that a bottle's neck never hides them.
        for side in pitch.SIDES:
            if any(cap.ability != Cap().ability for cap in position.squads[side]):
                for piece in position.caps_of(side) if self.dealt == 1 else ():
                    draw_ability(canvas, self.pieces[piece], position.caps[piece])
        place, alpha = self._landing(self.pieces[BALL])
        draw_ball(canvas, place, alpha=alpha)

    def _landing(self, place: pitch.Point) -> tuple[pitch.Point, float]:
        """Pieces are dealt in from left to right."""
        if self.dealt == 1:
            return place, 1
        share = clamp(2 * self.dealt - 0.5 - place.real / (2 * pitch.HALF_LENGTH))
        return place - DROP * (1 - ease_out(share)) * 1j, clamp(3 * share)

    def _draw_trail(self, canvas: Canvas) -> None:
        spots = list(spaced([self.pieces[BALL], *self.trail], TRAIL_GAP, TRAIL_GAP))[:LONGEST_TRAIL]
        for index, spot in enumerate(spots):
            left = 1 - index / len(spots)
            radius = 3 + (BALL_RADIUS - 4) * left
            canvas.circle(on_screen(spot), radius, self.trail_color, alpha=0.36 * left)
