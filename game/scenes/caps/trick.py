"""One try at a trick shot."""

from functools import partial

from game.engine.animation import Script, Tween, overshoot
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.progress.caps.solo import MOST_STARS
from game.rules.caps.position import Flick
from game.rules.caps.tricks import TRICKS, Trick
from game.scenes.caps.cards import Card, CardLine, Option
from game.scenes.caps.screen import RETRY, Screens
from game.scenes.caps.solo import SoloScreen
from game.scenes.caps.trick_list import draw_star
from game.ui import theme
from game.ui.control import Control
from game.ui.widgets import Button, Label
from game.views.cap_table.layout import strip_panels

HEADINGS = ("NOT THIS TIME", "GOAL", "NICELY DONE", "PERFECT")
STAR_SECONDS = 0.2


class TrickScreen(SoloScreen):
    def __init__(self, scene: Screens, trick: Trick) -> None:
        super().__init__(scene, trick.chance)
        self._trick, self._number = trick, TRICKS.index(trick) + 1
        self._arrived = [0.0] * MOST_STARS  # How far each star has come in landing on the card.
        self.table.tip = trick.hint
        self.table.deal_in()

    def play(self, flick: Flick) -> None:
        self.table.play(flick, self.progress.tricks.flick(self._trick, self.chance, flick))

    def back(self) -> bool:
        if not super().back():
            self.scene.show_tricks()
        return True

    def finish(self) -> Card:
        earned, stars = self._trick.earned(self.chance), self._trick.stars_for(self.chance)
        self.scene.animator.play(self._award(stars))
        options = [Option("retry", "Try again", self._retry, RETRY)]
        if self._number < len(TRICKS):
            onward = partial(self.scene.show_trick, TRICKS[self._number])
            options.insert(0 if stars else 1, Option("onward", "Next shot", onward))
        elif stars:
            options.insert(0, Option("onward", "All the shots", self.scene.show_tricks))
        wanting = [
            star.text for star, won in zip(self._trick.stars, earned, strict=True) if not won
        ]
        lines = [CardLine("stars", str(stars), theme.LEAD, f"of {MOST_STARS}")]
        if stars and wanting:
            lines.append(CardLine("wanting", f"Still to do: {' · '.join(wanting).lower()}"))
        color = theme.MINT if stars else theme.MIST
        return Card(HEADINGS[stars], color, self._paint_stars, lines, options)

    def strip(self) -> list[Control]:
        title = f"{self._number}. {self._trick.name}"
        controls = self.heading("tricks", "All the shots", self.scene.show_tricks, title)
        for number, (star, place) in enumerate(zip(self._trick.stars, _goal_places(), strict=True)):
            words = Rect(place.x + 34, place.y, place.w - 34, place.h)
            controls.append(Label(f"star.{number + 1}", words, star.text))
        if self.card is None:
            panel = strip_panels()[2]
            place = Rect(panel.right - 158, panel.y + 8, 150, 44)
            controls.append(
                Button(
                    "retry",
                    place,
                    "Retry",
                    self._retry,
                    symbol="undo",
                    shortcut=RETRY,
                    tip="Start again",
                )
            )
        return controls

    def draw_strip(self, canvas: Canvas) -> None:
        super().draw_strip(canvas)
        for won, place in zip(self._trick.earned(self.chance), _goal_places(), strict=True):
            draw_star(canvas, centred((place.x + 15, place.centery), 26, 26), won=won)

    def _retry(self) -> None:
        self.scene.show_trick(self._trick)

    def _award(self, stars: int) -> Script:
        for star in range(stars):
            self.scene.play(f"star{star + 1}")
            yield Tween(STAR_SECONDS, partial(self._arrived.__setitem__, star), overshoot)
        if stars == MOST_STARS:
            self.celebrate()

    def _paint_stars(self, canvas: Canvas, place: Rect) -> None:
        for star, arrived in enumerate(self._arrived):
            centre = (place.centerx + 104 * (star - 1), place.centery + (-6 if star == 1 else 6))
            draw_star(canvas, centred(centre, 92, 92), won=False)
            zoom = bool(arrived) if self.ui.motion.reduced else arrived
            draw_star(canvas, centred(centre, 92, 92), won=True, zoom=zoom)


def _goal_places() -> list[Rect]:
    _, middle, right = strip_panels()
    return columns(
        Rect(middle.x + 18, middle.y + 10, right.right - middle.x - 190, 40), MOST_STARS, 6
    )
