"""Drawing in logical units on any surface, at that surface's real size."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from math import floor
from typing import Literal, TypeAlias

import pygame

from game.engine.drawing import shapes
from game.engine.drawing.color import BLACK, WHITE, Color
from game.engine.drawing.pixels import blank
from game.engine.drawing.render_target import RenderTarget
from game.engine.geometry import Point, Rect, centred, polar, screen
from game.engine.text.typesetter import TextStyle

Align: TypeAlias = Literal["left", "centre", "right"]
Painter: TypeAlias = Callable[["Canvas", Rect], object]

ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
LINE_SPACING = 1.3
SUPERSAMPLING = 3
ARC_STEP = 6  # Degrees.


class Canvas(RenderTarget):
    """`alpha` runs from 0 to 1, and angles are degrees clockwise.

    Whatever is cached is cached by size: to animate a size, keep the rectangle and pass `zoom`.
    """

    # Shapes

    def box(
        self, rect: Rect, color: Color, radius: float = 0, *, border: float = 0, alpha: float = 1
    ) -> None:
        """A filled box, or with `border` only its outline."""
        if alpha < 1:
            self.picture(
                ("box", color, radius, border),
                rect,
                lambda canvas, whole: canvas.box(whole, color, radius, border=border),
                alpha=alpha,
            )
        elif not (radius or border):
            area = self.area(rect)
            self.stroke(area, shapes.fill, ((*area,),), color)
        else:
            area, outline = self.area(rect), (self.length(radius), self.length(border))
            self.stroke(area, shapes.rounded, self.assets.cache, (*area,), color, *outline)

    def gradient(self, rect: Rect, top: Color, bottom: Color, radius: float = 0) -> None:
        area, cache = self.area(rect), self.assets.cache
        self.stroke(area, shapes.gradient, cache, (*area,), top, bottom, self.length(radius))

    def glow(
        self,
        rect: Rect,
        color: Color,
        radius: float = 0,
        *,
        spread: float = 16,
        strength: float = 0.5,
        alpha: float = 1,
    ) -> None:
        """A box of soft light; in black, a shadow. To make it pulse, vary `alpha`."""
        lit = rect.inflate(2 * spread, 2 * spread)
        recipe = (self.size(lit), color, radius * self.scale, spread * self.scale, strength)
        if alpha > 0:
            image = self.cached(("glow", recipe), lambda: shapes.glow(*recipe))
            self.stamp(image, lit, alpha=alpha)

    def aura(
        self,
        rect: Rect,
        color: Color,
        radius: float,
        *,
        spread: float = 16,
        strength: float = 0.5,
        alpha: float = 1,
    ) -> None:
        """A quicker `glow`, with no middle: for a box that is about to be drawn there."""
        area = self.area(rect.inflate(2 * spread, 2 * spread))
        corner = min(self.length(radius + spread), area.w // 2, area.h // 2)
        side = 2 * corner + shapes.SAMPLE_WIDTH
        recipe = ((side, side), color, radius * self.scale, spread * self.scale, strength)
        if alpha > 0 and (sample := self.cached(("glow", recipe), lambda: shapes.glow(*recipe))):
            self.stroke(area, shapes.frame, sample, (*area,), floor(alpha * 255 + 0.5))

    def halo(
        self, centre: Point, radius: float, color: Color, *, strength: float = 0.5, alpha: float = 1
    ) -> None:
        self.glow(centred(centre, 0, 0), color, spread=radius, strength=strength, alpha=alpha)

    def dim(self, rect: Rect, amount: float) -> None:
        """Darken what is already drawn: far cheaper than a translucent black box."""
        if amount > 0:
            self.blend(rect, WHITE.darker(min(1, amount)), pygame.BLEND_RGB_MULT)

    def blend(self, rect: Rect, color: Color, mode: int) -> None:
        area = self.area(rect)
        self.stroke(area, shapes.fill, ((*area,),), color, mode)

    def circle(
        self, centre: Point, radius: float, color: Color, *, border: float = 0, alpha: float = 1
    ) -> None:
        recipe = (self.length(radius), color, self.length(border))
        if recipe[0]:
            image = shapes.disc(self.assets.cache, *recipe)
            self.stamp(image, centred(centre, 0, 0), alpha=alpha)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        # The fill takes whole pixels only, and its smooth outline must follow the same edge.
        corners = tuple((int(x), int(y)) for x, y in map(self.point, points))
        self.stroke(shapes.bounds(corners, 2), shapes.polygon, corners, color)

    def lines(self, points: Sequence[Point], color: Color, width: float = 2) -> None:
        """A path with round ends and joints."""
        for start, end in itertools.pairwise(points):
            self.line(start, end, color, width)
        for point in points:
            self.circle(point, width / 2, color)

    def line(self, start: Point, end: Point, color: Color, width: float = 2) -> None:
        (x1, y1), (x2, y2) = self.point(start), self.point(end)
        thickness = self.length(width)
        if y1 == y2:
            left, right = floor(min(x1, x2) + 0.5), floor(max(x1, x2) + 0.5)
            bar = (left, floor(y1 - thickness / 2 + 0.5), right - left, thickness)
        elif x1 == x2:
            top, bottom = floor(min(y1, y2) + 0.5), floor(max(y1, y2) + 0.5)
            bar = (floor(x1 - thickness / 2 + 0.5), top, thickness, bottom - top)
        else:
            ends = (x1 - 0.5, y1 - 0.5), (x2 - 0.5, y2 - 0.5)
            self.stroke(
                shapes.bounds(ends, thickness + 1), pygame.draw.aaline, color, *ends, thickness
            )
            return
        self.stroke(bar, shapes.fill, (bar,), color)

    def pipe(self, points: Sequence[Point], color: Color, width: float) -> None:
        """The level and upright legs of a path, with square corners, as one stroke."""
        scale, thickness, bars = self.scale, self.length(width), []
        dx, dy = self._x * scale - thickness / 2 + 0.5, self._y * scale - thickness / 2 + 0.5
        corners = [(floor(x * scale + dx), floor(y * scale + dy)) for x, y in points]
        for (x1, y1), (x2, y2) in itertools.pairwise(corners):
            if y1 == y2:
                bars.append((x1 if x1 < x2 else x2, y1, abs(x2 - x1) + thickness, thickness))
            elif x1 == x2:
                bars.append((x1, y1 if y1 < y2 else y2, thickness, abs(y2 - y1) + thickness))
        if bars:
            self.stroke(pygame.Rect(bars[0]).unionall(bars), shapes.fill, tuple(bars), color)

    def arc(
        self, centre: Point, radius: float, start: float, end: float, color: Color, width: float = 2
    ) -> None:
        """From `start` to `end` degrees, clockwise from straight up."""
        steps = int(abs(end - start) / ARC_STEP) + 1
        angles = [start + (end - start) * step / steps for step in range(steps + 1)]
        outer = [polar(centre, radius + width / 2, angle) for angle in angles]
        inner = [polar(centre, radius - width / 2, angle) for angle in reversed(angles)]
        self.polygon(outer + inner, color)

    # Text

    def measure(self, text: str, style: TextStyle) -> float:
        return self.assets.typesetter.width(text, style.face, self.length(style.size)) / self.scale

    def text(
        self,
        text: str,
        rect: Rect,
        style: TextStyle,
        align: Align = "left",
        *,
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        """One line, halfway down `rect`, ending in an ellipsis if it is too long."""
        if not text:
            return
        typesetter = self.assets.typesetter
        face, size, room = style.face, self.length(style.size), self.length(rect.w)
        image = self.cached(
            (text, style, size, room), lambda: typesetter.line(text, style, size, room)
        )
        if image is None or not image.width:
            return
        across = (room - image.width) * (ALIGNMENT[align] - 0.5) / self.scale
        down = (image.height / 2 - typesetter.waist(face, size)) / self.scale
        self.stamp(image, rect.move(across, down), alpha=alpha, zoom=zoom)

    def wrap(self, text: str, width: float, style: TextStyle) -> tuple[str, ...]:
        size, room = self.length(style.size), self.length(width)
        return self.assets.typesetter.wrap(text, style.face, size, room)

    def paragraph(
        self, text: str, rect: Rect, style: TextStyle, align: Align = "left", *, alpha: float = 1
    ) -> float:
        """Wrapped from the top of `rect`, and cut short at its foot. Returns the height used."""
        pitch = style.size * LINE_SPACING
        lines = list(self.wrap(text, rect.w, style))
        most = max(1, int(rect.h / pitch + 0.1))
        if len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        for index, line in enumerate(lines):
            self.text(
                line, Rect(rect.x, rect.y + index * pitch, rect.w, pitch), style, align, alpha=alpha
            )
        return len(lines) * pitch

    # Images

    def sprite(
        self, name: str, rect: Rect, *, alpha: float = 1, angle: float = 0, zoom: float = 1
    ) -> None:
        if self.sprite_ready(name, rect):
            image = self.assets.sprite(name, self.size(rect))
            self.stamp(image, rect, alpha=alpha, angle=angle, zoom=zoom)

    def sprite_ready(self, name: str, rect: Rect) -> bool:
        """A deferring canvas does without a sprite until it has been decoded in the background."""
        budget = self.assets.budget
        if not self._deferring or budget.lifted or self.assets.expect(name, self.size(rect)):
            return True
        budget.leave_out()
        return False

    def expect(self, name: str, rect: Rect) -> None:
        """A sprite that will be drawn soon. Decoding a large one takes most of a frame."""
        self.assets.expect(name, self.size(rect))

    def picture(
        self,
        key: Hashable,
        rect: Rect,
        paint: Painter,
        *,
        opaque: bool = False,
        smooth: bool = False,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
    ) -> None:
        """Paint once and reuse. `key` must hold everything that `paint` depends on, size aside."""
        size = self.size(rect)
        image = self.cached(
            ("picture", key, size), lambda: self.render(size, paint, opaque=opaque, smooth=smooth)
        )
        self.stamp(image, rect, alpha=alpha, angle=angle, zoom=zoom)

    def backdrop(self, key: Hashable, *layers: Painter) -> None:
        """A picture that covers the screen. Only the latest is kept, so change `key` seldom.

        While prerendering it is painted a layer or two a frame.
        """
        still, budget = self.assets.backdrop, self.assets.budget
        still.turn_to(key, self.surface.size)
        for layer in layers[still.layers :]:
            if self.unseen:
                left_out = budget.left_out
                layer(self, screen())  # This only makes its parts.
                if budget.left_out > left_out or not self.ask_for_time():
                    return
            layer(Canvas(still.surface, self.assets, self.scale), screen())
            still.layers += 1
        self.stamp(still.surface, screen(), edition=key)

    def render(
        self,
        size: tuple[int, int],
        paint: Painter,
        *,
        opaque: bool = False,
        smooth: bool = False,
        matte: Color = BLACK,
    ) -> pygame.Surface:
        """A new surface. `paint` is given a canvas on it and its whole rectangle, from (0, 0).

        `smooth` paints it larger and shrinks it, when edges fade towards the `matte` colour.
        """
        times = SUPERSAMPLING if smooth else 1
        large = (size[0] * times, size[1] * times)
        surface = pygame.Surface(large, 0, 32) if opaque else blank(large)
        if matte != BLACK:
            surface.fill((*matte, 0))
        whole = Rect(0, 0, size[0] / self.scale, size[1] / self.scale)
        paint(Canvas(surface, self.assets, self.scale * times), whole)
        return pygame.transform.smoothscale(surface, size) if smooth else surface
