"""Drawing in logical units on any surface, at that surface's real size."""

import contextlib
import itertools
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Literal, TypeAlias

import pygame
from pygame.typing import RectLike

from game.engine import shapes
from game.engine.assets import Assets, blank
from game.engine.color import BLACK, WHITE, Color
from game.engine.compositor import Compositor
from game.engine.geometry import Point, Rect, centred, polar, screen
from game.engine.text import TextStyle

Align: TypeAlias = Literal["left", "centre", "right"]
Painter: TypeAlias = Callable[["Canvas", Rect], object]

ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
LINE_SPACING = 1.3
SUPERSAMPLING = 3
ARC_STEP = 6  # Degrees.


class Canvas:
    """`alpha` runs from 0 to 1, and angles are degrees clockwise.

    Whatever is cached is cached by size: to animate a size, keep the rectangle and pass `zoom`.
    """

    def __init__(
        self,
        surface: pygame.Surface,
        assets: Assets,
        scale: float,
        origin: Point = (0, 0),
        compositor: Compositor | None = None,
    ) -> None:
        """With a `compositor`, strokes are handed to it rather than drawn at once."""
        self.surface = surface
        self.assets = assets
        self.scale = scale
        self._origin = origin
        self._compositor = compositor

    @property
    def unseen(self) -> bool:
        """Everything is clipped away, as when a scene is rehearsed."""
        return not self.surface.get_clip()

    def shifted(self, dx: float, dy: float) -> "Canvas":
        origin = (self._origin[0] + dx, self._origin[1] + dy)
        return Canvas(self.surface, self.assets, self.scale, origin, self._compositor)

    def stroke(self, area: RectLike, draw: Callable[..., object], *arguments: Hashable) -> None:
        """All drawing ends here: `draw(surface, *arguments)` colours pixels within `area`."""
        if visible := self.surface.get_clip().clip(area):
            if self._compositor:
                self._compositor.strokes.append((draw, (*visible,), arguments))
            else:
                draw(self.surface, *arguments)

    def hide(self, rect: Rect) -> None:
        """Promise to paint over all of `rect`, which spares painting what is drawn there so far."""
        if self._compositor and (area := self.area(rect).clip(self.surface.get_clip())):
            self._compositor.hide(area)

    @contextlib.contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.area(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def point(self, point: Point) -> Point:
        return (point[0] + self._origin[0]) * self.scale, (point[1] + self._origin[1]) * self.scale

    def area(self, rect: Rect) -> pygame.Rect:
        left, top = map(round, self.point(rect.topleft))
        right, bottom = map(round, self.point(rect.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale)) if units > 0 else 0

    def size(self, rect: Rect) -> tuple[int, int]:
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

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
        else:
            area, outline = self.area(rect), (self.length(radius), self.length(border))
            self.stroke(area, shapes.rounded, self.assets.cache, (*area,), color, *outline)

    def gradient(self, rect: Rect, top: Color, bottom: Color, radius: float = 0) -> None:
        area, cache = self.area(rect), self.assets.cache
        recipe = (area.size, top, bottom, self.length(radius))
        image = cache.get(("gradient", recipe), lambda: shapes.gradient(cache, *recipe))
        self.stroke(area, shapes.blit, image, (*area,))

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
        """Soft light around a box; in black, a shadow. To make it pulse, vary `alpha`."""
        lit = rect.inflate(2 * spread, 2 * spread)
        recipe = (self.size(lit), color, radius * self.scale, spread * self.scale, strength)
        image = self.assets.cache.get(("glow", recipe), lambda: shapes.glow(*recipe))
        self.stamp(image, lit, alpha=alpha)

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
        self.stroke(area, shapes.fill, (*area,), color, mode)

    def circle(
        self, centre: Point, radius: float, color: Color, *, border: float = 0, alpha: float = 1
    ) -> None:
        recipe = (self.length(radius), color, self.length(border))
        if recipe[0]:
            image = self.assets.cache.get(("disc", *recipe), lambda: shapes.disc(*recipe))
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
            bar = (round(min(x1, x2)), round(y1 - thickness / 2), round(abs(x2 - x1)), thickness)
        elif x1 == x2:
            bar = (round(x1 - thickness / 2), round(min(y1, y2)), thickness, round(abs(y2 - y1)))
        else:
            ends = (x1 - 0.5, y1 - 0.5), (x2 - 0.5, y2 - 0.5)
            self.stroke(
                shapes.bounds(ends, thickness + 1), pygame.draw.aaline, color, *ends, thickness
            )
            return
        self.stroke(bar, shapes.fill, bar, color)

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
        image = self.assets.cache.get(
            (text, style, size, room),
            lambda: typesetter.line(text, style, size, room),
        )
        across = (room - image.width) * (ALIGNMENT[align] - 0.5) / self.scale
        down = (image.height / 2 - typesetter.waist(face, size)) / self.scale
        if image.width:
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
        if self.unseen:
            self.expect(name, rect)
        else:
            image = self.assets.sprite(name, self.size(rect))
            self.stamp(image, rect, alpha=alpha, angle=angle, zoom=zoom)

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
        size, cache = self.size(rect), self.assets.cache
        image = cache.get(
            ("picture", key, size), lambda: self.render(size, paint, opaque=opaque, smooth=smooth)
        )
        self.stamp(image, rect, alpha=alpha, angle=angle, zoom=zoom)

    def backdrop(self, key: Hashable, paint: Painter) -> None:
        """A picture that covers the screen. Only the latest is kept, so change `key` seldom."""
        still, size = self.assets.backdrop, self.surface.size
        if still.key != (key, size):
            if self.unseen:
                paint(self, screen())  # This only makes its parts.
                return
            paint(Canvas(still.reuse(size), self.assets, self.scale), screen())
            still.key = key, size
        self.stamp(still.surface, screen(), edition=still.key)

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

    def stamp(
        self,
        image: pygame.Surface,
        rect: Rect,
        *,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
        edition: Hashable = None,
    ) -> None:
        """Real pixels, centred on `rect`. If `image` is ever painted over, say which `edition`."""
        if alpha <= 0 or zoom <= 0:
            return
        if angle:
            image = pygame.transform.rotozoom(image, -angle, zoom)
        elif zoom != 1:
            image = pygame.transform.smoothscale_by(image, zoom)
        (x, y), (width, height) = self.point(rect.center), image.size
        area = (round(x - width / 2), round(y - height / 2), width, height)
        self.stroke(area, shapes.blit, image, area, round(alpha * 255), edition)
