"""Runs one scene: routes its input, steps its motion, and knows what is on show."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.input.actions import Bindings, Device, Press
from game.engine.loop.events import INPUT_EVENTS
from game.ui import overlays
from game.ui.actions import BACK, CONFIRM, PAUSE
from game.ui.bar import BELOW_BAR, RoundButton, draw_bar
from game.ui.control import Control, Look
from game.ui.router import Router, named
from game.ui.scene import Scene
from game.ui.view import View

PULSE_SECONDS = 1.6
GLOW = 36  # How much wider than its rectangle a control may draw.
INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
ROUTED_EVENTS = (*INPUT_EVENTS, *INTERRUPTIONS, pygame.DROPFILE, pygame.WINDOWLEAVE)
MOSTLY_IDLE_EVENTS = (pygame.MOUSEMOTION, pygame.TEXTINPUT)


class SceneRunner:
    def __init__(self, scene: Scene, bar: Callable[[], list[Control]]) -> None:
        self.scene = scene
        self._ui = scene.ui
        self._bar = bar
        self._router = Router(self._ui.input_state, self._ui.play)
        self._view_controls: list[Control] = []
        self._bar_controls: list[Control] = []
        self._stale = False  # An event may have changed the controls.

    @property
    def controls(self) -> list[Control]:
        if self._stale:
            self._refresh()
        return self._view_controls + self._bar_controls

    @property
    def caret(self) -> Rect | None:
        focus = named(self.controls, self._ui.input_state.focused)
        return focus.caret() if focus and focus.caret else None

    @property
    def working(self) -> bool:
        return self.scene.jobs.busy and not self._ui.dialogs

    @property
    def busy(self) -> bool:
        """Something is under way that will end by itself."""
        if any(scroll.moving for control in self._view_controls for scroll in control.scrolls):
            return True
        if self._view.busy:
            return True
        if self._ui.dialogs:
            return self._ui.dialogs[-1].age < overlays.DIALOG_ARRIVAL_SECONDS
        return self.scene.animator.busy or self.scene.jobs.busy

    @property
    def lively(self) -> bool:
        scene = self.scene
        moving = scene.lively or scene.animator.moving or scene.particles.moving
        return self.busy or self._ui.notices.sliding or (moving and not self._ui.dialogs)

    def enter(self) -> None:
        self._ui.scene_actions = self.scene.actions
        self.scene.enter()
        self._refresh()

    def leave(self) -> None:
        self.let_go()
        self._ui.close_all()
        self.scene.leave()
        self.scene.stop()
        self._ui.input_state.forget()
        self._ui.notices.drop_answers()

    def let_go(self) -> bool:
        """Calls off the mouse's press or drag. False if there was none."""
        return self._router.release(self.controls, None)

    def lose_controller(self) -> None:
        """Presses Pause for the player, who no longer can."""
        self._ui.notices.answer("Controller disconnected.", problem=True)
        self._interrupt()
        for control in [] if self._ui.dialogs else self.controls:
            resumes = control.primary  # In a paused game it is the next thing to do.
            if control.shortcut is PAUSE and control.enabled and control.action and not resumes:
                control.action()
                self._stale = True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._ui.notices.answer("Controller connected.", problem=False)
        if event.type not in ROUTED_EVENTS:
            return
        taken = self._route(event)
        # A wheel moves no control before the next update.
        if event.type != pygame.MOUSEWHEEL and (taken or event.type not in MOSTLY_IDLE_EVENTS):
            self._stale = True
            self._router.locate(self._view_controls + self._bar_controls)

    def act(self, press: Press) -> None:
        self._ui.input_state.keyboard |= press.device is Device.CONTROLLER
        if self._route_press(press):
            self._stale = True
            self._router.locate(self._view_controls + self._bar_controls)

    def update(self, dt: float) -> None:
        for control in self._view_controls:
            for scroll in control.scrolls:
                scroll.update(dt, instant=self._ui.motion.reduced)
        if self._ui.dialogs:
            self._ui.dialogs[-1].age += dt
        else:
            self.scene.jobs.update()
            self.scene.animator.update(dt)
            self.scene.particles.update(dt)
        self._view.update(dt)
        self._refresh()
        self._ui.input_state.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._ui.dialogs:
            dialog = self._ui.dialogs[-1]
            self._draw_view(canvas, self.scene, self.scene.controls())
            self._draw_view(
                overlays.draw_dialog(canvas, dialog, self._ui.motion), dialog, self._view_controls
            )
        else:
            self._draw_view(canvas, self.scene, self._view_controls)
            with canvas.clipped(BELOW_BAR):
                self.scene.particles.draw(canvas)
        draw_bar(canvas, self.scene.title)
        self._draw_controls(canvas, self._bar_controls)
        overlays.draw_focus_and_tip(canvas, self._ui, self.controls)
        self._ui.notices.draw(canvas)

    @property
    def _view(self) -> View:
        return self._ui.dialogs[-1] if self._ui.dialogs else self.scene

    def _refresh(self) -> None:
        controls, self._stale = self._view.controls(), False
        self._view_controls = [each for each in controls if each.clip is None or each.shown]
        if self._ui.dialogs:
            place = overlays.close_place(self._ui.dialogs[-1])
            close = RoundButton(
                "dialog.close", place, "Close", self._ui.dismiss, symbol="cross", sound="back"
            )
            self._view_controls.append(close)
        self._bar_controls = self._bar()
        self._router.locate(self.controls)

    def _route(self, event: pygame.Event) -> bool:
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
                # Not the precise amounts: pygame drops each event short of a whole notch.
                return router.wheel(controls, event.x, -event.y)
            case pygame.TEXTINPUT:
                return router.type(controls, event.text)
            case pygame.TEXTEDITING:
                return router.compose(controls, event.text, event.start, event.length)
            case pygame.DROPFILE:
                self._drop(event.file)
            case kind if kind in INTERRUPTIONS:
                self._interrupt()
            case pygame.WINDOWLEAVE if not self._ui.input_state.pressed:
                self._ui.input_state.pointer = None
        return self._view.handle(event)

    def _interrupt(self) -> None:
        self.let_go()
        self._ui.input_state.composing = ""
        self.scene.pause()
        self._stale = True

    def _route_press(self, press: Press) -> bool:
        router, controls = self._router, self.controls
        if press.device is Device.KEYBOARD and self.caret:
            # A field takes every letter, so Tab and Esc lead out of it whatever is rebound.
            press = replace(press, bindings=Bindings())
        if router.act_on_focus(controls, press):
            return True
        if press.means(BACK):
            self._back()
            return True
        if self._view.on_action(press) or router.act(controls, press):
            return True
        return press.means(CONFIRM) and self._skip()

    def _back(self) -> None:
        """Out of the innermost thing first: a drag, a dialog, a text field, and last the scene."""
        ui = self._ui
        focus = named(self.controls, ui.input_state.focused)
        ui.play("back")
        if self.let_go():
            return
        if ui.dialogs:
            ui.dismiss()
        elif focus and focus.on_text:
            ui.focus(None)
        elif not self.scene.back():
            ui.go("home")

    def _skip(self) -> bool:
        if not self._ui.dialogs:
            self.scene.skip()
        return True

    def _drop(self, file: str | None) -> None:
        if file is None:
            self._ui.refuse("That file’s name is not UTF-8 text. Rename it, and drop it again.")
            return
        path = Path(file)
        if self._ui.dialogs and self._view.drop(path):
            return
        self._ui.close_all()
        if not self.scene.drop(path):
            self._ui.refuse("Drop a list of teams on Knockout, or a league file on League.")

    def _draw_view(self, canvas: Canvas, view: View, controls: list[Control]) -> None:
        view.draw(canvas)
        self._draw_controls(canvas, controls)
        view.draw_over(canvas)

    def _draw_controls(self, canvas: Canvas, controls: list[Control]) -> None:
        input_state, motion = self._ui.input_state, self._ui.motion
        pulse = 0.5 if motion.reduced else (1 + motion.wave(PULSE_SECONDS)) / 2
        at_rest = Look(pulse=pulse)
        noticed = {*input_state.highlight, input_state.pressed, input_state.focused}
        for control in controls:
            if control.paint is None and type(control) is Control:
                continue
            look, name, onto = at_rest, control.name, canvas
            if name in noticed and control.enabled:
                held = name == input_state.pressed and (
                    name == input_state.hovered or bool(control.on_drag)
                )
                look = Look(
                    input_state.highlight.get(name, 0), held, name == input_state.focused, pulse
                )
                onto = canvas.immediate()
            if control.clip is None or control.clip.contains(control.rect.inflate(GLOW, GLOW)):
                control.draw(onto, look)
            else:
                with canvas.clipped(control.clip):
                    control.draw(onto, look)
