"""Runs one scene: routes its input, steps its motion, and knows what is on show."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.engine.canvas import Canvas
from game.ui import overlays
from game.ui.bar import BELOW_BAR, RoundButton, draw_bar
from game.ui.control import Control, Look
from game.ui.router import ACTIVATING_KEYS, Router, named
from game.ui.scene import Scene
from game.ui.view import View

PULSE_SECONDS = 1.6
GLOW = 36  # How much wider than its rectangle a control may draw.
MOSTLY_IDLE_EVENTS = (pygame.MOUSEMOTION, pygame.KEYUP, pygame.TEXTINPUT)


class Stage:
    def __init__(self, scene: Scene, bar: Callable[[], list[Control]]) -> None:
        self.scene = scene
        self._kit = scene.kit
        self._bar = bar
        self._router = Router(self._kit.attention, self._kit.play)
        self._view_controls: list[Control] = []
        self._bar_controls: list[Control] = []
        self._stale = False  # An event may have changed the controls.

    @property
    def controls(self) -> list[Control]:
        if self._stale:
            self._refresh()
        return self._view_controls + self._bar_controls

    @property
    def working(self) -> bool:
        return self.scene.jobs.busy and not self._kit.dialogs

    @property
    def busy(self) -> bool:
        """Something is under way that will end by itself."""
        if any(scroll.moving for control in self._view_controls for scroll in control.scrolls):
            return True
        if self._view.busy:
            return True
        if self._kit.dialogs:
            return self._kit.dialogs[-1].age < overlays.DIALOG_ARRIVAL_SECONDS
        return self.scene.animator.busy or self.scene.jobs.busy

    @property
    def lively(self) -> bool:
        scene = self.scene
        moving = scene.lively or scene.animator.moving or scene.particles.moving
        return self.busy or self._kit.notices.sliding or (moving and not self._kit.dialogs)

    def enter(self) -> None:
        self.scene.enter()
        self._refresh()

    def leave(self) -> None:
        self._router.release(self.controls, None)
        self._kit.close_all()
        self.scene.leave()
        self.scene.stop()
        self._kit.attention.forget()
        self._kit.notices.drop_answers()

    def handle(self, event: pygame.Event) -> None:
        taken = self._route(event)
        # A wheel moves no control before the next update.
        if event.type != pygame.MOUSEWHEEL and (taken or event.type not in MOSTLY_IDLE_EVENTS):
            self._stale = True
            self._router.locate(self._view_controls + self._bar_controls)

    def update(self, dt: float) -> None:
        for control in self._view_controls:
            for scroll in control.scrolls:
                scroll.update(dt, instant=self._kit.motion.reduced)
        if self._kit.dialogs:
            self._kit.dialogs[-1].age += dt
        else:
            self.scene.jobs.update(self._kit.assets.ration.drawing_seconds)
            self.scene.animator.update(dt)
            self.scene.particles.update(dt)
        self._view.update(dt)
        self._refresh()
        self._kit.attention.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._kit.dialogs:
            dialog = self._kit.dialogs[-1]
            self._draw_view(canvas, self.scene, self.scene.controls())
            self._draw_view(
                overlays.draw_dialog(canvas, dialog, self._kit.motion), dialog, self._view_controls
            )
        else:
            self._draw_view(canvas, self.scene, self._view_controls)
            with canvas.clipped(BELOW_BAR):
                self.scene.particles.draw(canvas)
        attention = self._kit.attention
        looks = self._bar_controls, self.scene.title, attention.warmth, attention.pressed
        canvas.kept("bar", looks, partial(self._draw_bar, canvas))
        overlays.draw_attention(canvas, attention, self.controls)
        self._kit.notices.draw(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        draw_bar(canvas, self.scene.title)
        self._draw_controls(canvas, self._bar_controls)

    @property
    def _view(self) -> View:
        return self._kit.dialogs[-1] if self._kit.dialogs else self.scene

    def _refresh(self) -> None:
        controls, self._stale = self._view.controls(), False
        self._view_controls = [each for each in controls if each.clip is None or each.shown]
        if self._kit.dialogs:
            place = overlays.close_place(self._kit.dialogs[-1])
            close = RoundButton(
                "dialog.close", place, "Close", self._kit.dismiss, symbol="cross", sound="back"
            )
            self._view_controls.append(close)
        self._bar_controls = self._bar()
        self._router.locate(self.controls)

    def _route(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP:
            return self._view.handle(event)
        router, controls = self._router, self.controls
        match event.type:
            case pygame.MOUSEMOTION:
                return router.move(controls, event.pos) or self._view.handle(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                taken = router.press(controls, event.pos, double=getattr(event, "clicks", 1) == 2)
                return taken or self._view.handle(event) or self._skip()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return router.release(controls, event.pos) or self._view.handle(event)
            case pygame.MOUSEWHEEL:
                return router.wheel(controls, event.precise_x, -event.precise_y)
            case pygame.TEXTINPUT:
                return router.type(controls, event.text)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.DROPFILE:
                self._drop(Path(event.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                router.release(controls, None)
                self.scene.pause()
            case pygame.WINDOWLEAVE if not self._kit.attention.pressed:
                self._kit.attention.pointer = None
        return self._view.handle(event)

    def _key(self, event: pygame.Event) -> bool:
        router, controls = self._router, self.controls
        if router.key_for_focus(controls, event):
            return True
        if event.key == pygame.K_ESCAPE:
            self._back()
            return True
        if event.unicode == "?":
            event = pygame.Event(pygame.KEYDOWN, event.dict, key=pygame.K_QUESTION)
        if self._view.handle(event) or router.key(controls, event):
            return True
        return event.key in ACTIVATING_KEYS and self._skip()

    def _back(self) -> None:
        """Out of the innermost thing first: a drag, a dialog, a text field, and last the scene."""
        kit = self._kit
        focus = named(self.controls, kit.attention.focused)
        kit.play("back")
        if self._router.release(self.controls, None):
            return
        if kit.dialogs:
            kit.dismiss()
        elif focus and focus.on_text:
            kit.focus(None)
        elif not self.scene.back():
            kit.go("home")

    def _skip(self) -> bool:
        if not self._kit.dialogs:
            self.scene.skip()
        return True

    def _drop(self, path: Path) -> None:
        if self._kit.dialogs and self._view.drop(path):
            return
        self._kit.close_all()
        if not self.scene.drop(path):
            self._kit.refuse("Drop a list of teams on Knockout, or a league file on League.")

    def _draw_view(self, canvas: Canvas, view: View, controls: list[Control]) -> None:
        view.draw(canvas)
        self._draw_controls(canvas, controls)
        view.draw_over(canvas)

    def _draw_controls(self, canvas: Canvas, controls: list[Control]) -> None:
        attention, motion = self._kit.attention, self._kit.motion
        pulse = 0.5 if motion.reduced else (1 + motion.wave(PULSE_SECONDS)) / 2
        at_rest = Look(pulse=pulse)
        noticed = {*attention.warmth, attention.pressed, attention.focused}
        for control in controls:
            if control.paint is None and type(control) is Control:
                continue
            look, name, onto = at_rest, control.name, canvas
            if name in noticed and control.enabled:
                held = name == attention.pressed and (
                    name == attention.hovered or bool(control.on_drag)
                )
                look = Look(attention.warmth.get(name, 0), held, name == attention.focused, pulse)
                onto = canvas.urgent()
            if control.clip is None or control.clip.contains(control.rect.inflate(GLOW, GLOW)):
                control.draw(onto, look)
            else:
                with canvas.clipped(control.clip):
                    control.draw(onto, look)
