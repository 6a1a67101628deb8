"""The table between fixtures: stand the fittings where you like, and try a flick across them."""

import contextlib
import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.input.actions import Action, Press
from game.rules.caps import pitch
from game.rules.caps.chances import Snapshot
from game.rules.errors import RuleError
from game.rules.road import bar, furnishing, moves
from game.rules.road.build import FACINGS, MOST_FITTINGS, Spot
from game.rules.road.content import FITTINGS, sentence
from game.rules.road.matchday import BACKS_FROM, Matchday
from game.rules.road.racking import KICK_OFF
from game.rules.road.run import Run
from game.rules.work import Work
from game.scenes.road import listing, parts, words
from game.scenes.road.screen import Host
from game.scenes.road.table import CountingScreen
from game.scenes.road.tote import FIELD, RULES, SCORE, STRIP
from game.ui import theme
from game.ui.actions import CONFIRM, DOWN, FINE, LEFT, RIGHT, UP
from game.ui.control import Control, Drag
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.widgets import Button, Label
from game.views.cap_table.layout import around, on_pitch, on_screen

TURN = Action("turn", "Turn a fitting", ("t",), ("X",))
STEPS = {LEFT: -1, RIGHT: 1, UP: -1j, DOWN: 1j}
STRIDE, FINE_STRIDE = 12, 2
FORGIVENESS = 90  # A fitting that is let go this near to room for it slides there.
BY_MOUSE = "Drag a fitting to move it. Flick a cap to try the table: nothing counts here."
BY_KEYS = "{confirm} picks a fitting up and puts it down, and the arrows move it."


def practice(run: Run, number: int = 0, opening: Snapshot | None = None) -> Work[Matchday]:
    """While its pieces still fit, an `opening` can be tried again on a table that has changed."""
    day = replace(moves.fixture(run), stage=min(BACKS_FROM), twists=(), guarded=None, rack=opening)
    with contextlib.suppress(RuleError):
        day.chance.check()
        return day
    return (yield from day.racked(random.Random(number)))


class WorkshopScreen(CountingScreen):
    def __init__(
        self, scene: Host, day: Matchday, chosen: str | None, leave: Callable[[], None]
    ) -> None:
        self._racks, self._leave = 0, leave
        self._carried: Spot | None = None
        self._racking = False
        self._opening = day.rack
        super().__init__(scene, day)
        self._chosen = chosen or next((spot.key for spot in self._spots), None)
        self._grip = 0j
        self._next_label = words.next_label(self.progress)

    def back(self) -> bool:
        if self._carried:
            self._carry(None)
        elif not super().back():
            self._leave()
        return True

    @property
    def persons_turn(self) -> bool:
        return not (self._carried or self._racking)

    @property
    def busy(self) -> bool:
        return not self._carried and super().busy

    def at_the_end(self) -> None:
        if not self._racking:
            self._racks, self._opening = self._racks + 1, None
            self._rack_again()

    def strip(self) -> list[Control]:
        back, advice, onward = hbox(inset(STRIP, 8, 6), 130, FILL, 250, gap=12)
        tip = self.ui.spell(BY_KEYS) if self.ui.input_state.keyboard else BY_MOUSE
        if self._carried and (objection := furnishing.objection(self._carried, self._spots)):
            tip = objection
        return [
            Button("workshop.back", back, "The bar", self._leave, symbol="left", sound="back"),
            Label("advice", advice, tip, wrap=True),
            self.scene.next_button(self._next_label, onward),
            *self._tools(),
            *self.tote.pot_controls(),
            *(
                listing.row(
                    f"stock.{number}",
                    place,
                    spot.key,
                    action=partial(setattr, self, "_chosen", spot.key),
                    lit=spot.key == self._chosen,
                )
                for number, (spot, place) in enumerate(
                    zip(self._spots, listing.places(RULES), strict=False), 1
                )
            ),
            *(self._handle(number, spot) for number, spot in enumerate(self._shown, 1)),
        ]

    def controls(self) -> list[Control]:
        """The amber button is the thing to do next here, and no cap is."""
        caps = [replace(each, primary=False) for each in self.table.controls()]
        return [*self.strip(), *caps]

    def draw_strip(self, canvas: Canvas) -> None:
        for panel in (STRIP, SCORE):
            canvas.box(panel, theme.DEEP, theme.PANEL_RADIUS)
        self.tote.draw_pot(canvas)
        if self._carried:
            (left, right), (top, foot) = KICK_OFF
            start = Rect(on_screen(complex(left, top)), (right - left, foot - top))
            canvas.box(start, theme.PAPER, theme.PANEL_RADIUS, border=2, alpha=0.5)
            canvas.text("Ball starts here", anchored(start, start.w, 26, y=0), theme.TAG, "centre")
        taken = len(self._spots)
        listing.draw_vacancies(canvas, RULES, taken, MOST_FITTINGS - taken, "Room for a fitting")
        for spot in (each for each in self._shown if each.key == self._chosen):
            fitting, wrong = FITTINGS[spot.key], furnishing.objection(spot, self._spots)
            radius = fitting.radius * 1.2 + fitting.length / 2 + 5
            canvas.circle(
                on_screen(spot.place), radius, theme.CORAL if wrong else theme.PAPER, border=3
            )

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)
        self.tote.draw_slam(canvas)

    @property
    def _spots(self) -> tuple[Spot, ...]:
        return self.progress.current.build.fittings

    @property
    def _still(self) -> bool:
        """Nothing is moved while the ball may be rolling."""
        return not (self.table.busy or self._racking or self.table.game.over)

    @property
    def _shown(self) -> list[Spot]:
        held = self._carried
        return [held if held and held.key == spot.key else spot for spot in self._spots]

    def _rack_again(self) -> None:
        def rack() -> Work[None]:
            day = yield from practice(self.progress.current, self._racks, self._opening)
            self.rack(day)
            self._racking, self._opening = False, day.rack
            self._chosen = self._chosen or next((spot.key for spot in self._spots), None)

        self._racking = True
        self.scene.jobs.start(rack())

    def _tools(self) -> list[Control]:
        top, buttons = vbox(inset(SCORE, 14), FILL, 52, gap=10)
        title, money = hbox(top, FILL, 84)
        controls = [
            Label("title", title, "YOUR TABLE", style=theme.TITLE),
            parts.purse(inset(money, 0, 10), self.progress.current.build.bottles),
        ]
        if key := self._chosen:
            turn, sell = hbox(buttons, FILL, FILL, gap=8)
            turning, price = partial(self._turn, key, 1), bar.resale(key)
            controls += [
                Button(
                    "turn",
                    turn,
                    "Turn",
                    turning,
                    enabled=FITTINGS[key].turns and self._still,
                    shortcut=TURN,
                ),
                Button(
                    "sell",
                    sell,
                    f"Sell for {price}",
                    partial(self._sell, key),
                    sound=None,
                    enabled=self._still,
                ),
            ]
        return controls

    def _handle(self, number: int, spot: Spot) -> Control:
        fitting = FITTINGS[spot.key]
        return Control(
            f"fitting.{number}",
            around(spot.place, max(fitting.radius, fitting.length / 3, 18)),
            fitting.name,
            tip="" if self._carried else f"{fitting.name}: {sentence(spot.key)}",
            container=True,
            on_press=partial(self._grab, spot),
            on_drag=self._drag,
            on_release=lambda point: self._put_down() if point else self._carry(None),
            on_wheel=lambda _, down: self._turn(spot.key, round(down)),
            on_action=partial(self._key, spot),
        )

    def _grab(self, spot: Spot, point: tuple[float, float]) -> None:
        if self._still:
            self._chosen, self._grip = spot.key, spot.place - on_pitch(point)
            self.ui.play("key")
            self._carry(spot)

    def _drag(self, drag: Drag) -> None:
        self._slide_to(on_pitch(drag.position) + self._grip)

    def _key(self, spot: Spot, press: Press) -> bool:
        if press.means(CONFIRM) and self._carried:
            self._put_down()
        elif press.means(CONFIRM):
            self._grab(spot, on_screen(spot.place))
        elif self._carried and (step := press.pick(STEPS)):
            stride = FINE_STRIDE if self.ui.devices.held(FINE) else STRIDE
            self._slide_to(self._carried.place + step * stride)
        else:
            return False
        return True

    def _slide_to(self, place: pitch.Point) -> None:
        if self._carried:
            x, y = around(place, 1).clamp(FIELD).center
            place = on_pitch((x, y))
            self._carry(replace(self._carried, x=round(place.real), y=round(place.imag)))

    def _carry(self, spot: Spot | None) -> None:
        self._carried = spot
        self.table.stage.fittings = tuple(each.stood for each in self._shown)

    def _put_down(self) -> None:
        spot = self._carried
        self._carry(None)
        if spot:
            self._stand(spot)

    def _turn(self, key: str, steps: int) -> None:
        spot = next(each for each in self._shown if each.key == key)
        if FITTINGS[key].turns and steps and self._still:
            turned = replace(spot, facing=(spot.facing + steps) % FACINGS)
            (self._carry if self._carried else self._stand)(turned)

    def _stand(self, spot: Spot) -> None:
        spot = furnishing.nearest_room(spot, self._spots, FORGIVENESS) or spot
        if spot not in self._spots and self.scene.change(partial(moves.stand, spot=spot)):
            self._carry(None)
            self._rack_again()
            self.ui.play(f"fitting-{spot.key}")
            self.table.jog(spot.key)

    def _sell(self, key: str) -> None:
        if self.scene.change(partial(moves.sell, key=key)):
            self.ui.play("till")
            self._carried = self._chosen = None
            self._rack_again()
