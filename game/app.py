"""The whole game, one frame at a time. The window and the Driver both run it."""

from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Any

import pygame

from game.engine.audio import Audio, Volumes
from game.engine.drawing.assets import Assets
from game.engine.input.actions import Bindings, Press
from game.engine.loop.display import Display, window_size
from game.engine.loop.events import (
    HIDING_EVENTS,
    INPUT_EVENTS,
    SHOWING_EVENTS,
    WIPING_EVENTS,
    translated,
)
from game.engine.loop.main_loop import Pace
from game.engine.loop.scene_manager import Curtain, SceneManager
from game.games import GAMES, HOME, scene_names
from game.progress.session import Session
from game.scenes.bindings import BindingsDialog
from game.scenes.settings import SettingsDialog
from game.ui import bar, theme
from game.ui.actions import FULLSCREEN, HELP, MUTE, SETTINGS
from game.ui.bar import RoundButton
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.help import HelpDialog
from game.ui.scene_runner import SceneRunner

TITLE = "Matchday"
HOME_SCENE = "game.scenes.home.scene:HomeScene"
IDLE_AFTER_SECONDS = 1.5


def _scene_class(name: str) -> Any:
    """Each takes arguments of its own."""
    return resolve_name(HOME_SCENE if name == HOME else GAMES[name].scene)


class App:
    def __init__(
        self,
        session: Session,
        scene: str,
        *,
        size: tuple[int, int] | None = None,
        muted: bool = False,
    ) -> None:
        """`size` takes the place of the window that the settings ask for."""
        self.session = session
        self.running = True
        self.display = Display(TITLE, size or window_size(session.settings.window_height), Assets())
        self._budget = self.display.assets.budget
        self._audio = Audio()
        self._muted = muted
        self._hidden = False
        self._shown = False
        self._quiet_seconds = 0.0
        self.ui = UiContext(
            self._audio, self.display.canvas, self._go, lambda: self.manager.wipe(), session.seed
        )
        self._window_wish = (
            session.settings.window_height,
            session.settings.fullscreen and bool(size),
        )
        self._apply_settings()
        curtain = Curtain(bar.BELOW_BAR, theme.DEEP, theme.AMBER)
        self.manager = SceneManager(scene_names(), self._build, scene, curtain, self.ui.motion)
        self.runner.enter()
        if session.news:
            self.ui.notices.announce(session.news, problem=False)
        # Drawn unseen first, so that its sprites are decoded while the wall is being painted.
        self._budget.begin_frame()
        self.display.canvas().prerender(self.runner.draw)

    @property
    def runner(self) -> SceneRunner:
        return self.manager.current

    @property
    def busy(self) -> bool:
        return self.manager.fading or self.runner.busy or self.unfinished

    @property
    def unfinished(self) -> bool:
        """Something was left out of the last frame, for want of time."""
        return self._budget.left_out > 0

    @property
    def pace(self) -> Pace:
        if self._hidden:
            return Pace.HIDDEN
        if self.runner.working or self.unfinished:
            return Pace.WORKING
        awake = (
            self._quiet_seconds < IDLE_AFTER_SECONDS or self.manager.fading or self.runner.lively
        )
        return Pace.LIVELY if awake else Pace.IDLE

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        self.step(events, dt)
        self.draw()

    def step(self, events: list[pygame.Event], dt: float) -> None:
        if self._shown:
            self._audio.open()  # It is slow, so it waits until there is something to look at.
        self._budget.begin_frame()
        self._quiet_seconds = 0 if events or self.ui.devices.active else self._quiet_seconds + dt
        for event in events:
            self._handle(event)
        for press in self.ui.devices.repeats(dt):
            self._act(press)
        self.manager.switch()
        self._apply_settings()
        if not self._hidden:
            self.ui.motion.update(dt)
            self.ui.notices.update(dt)
            self.manager.update(dt)
        self.display.take_text(self.runner.caret)
        self.display.show_pointer(not self.ui.devices.on_controller)
        # A desktop takes someone who only watches, or only holds a controller, to be away.
        watched = self.display.fullscreen or self.ui.devices.on_controller
        self.display.keep_awake(watched and not self._hidden)
        self._audio.update(self.runner.scene.music(), dt)
        if self.manager.name != HOME:
            self.session.latest_game = self.manager.name
        self.session.save()
        while self.session.notices:
            self.ui.notices.announce(self.session.notices.pop(0))

    def draw(self) -> None:
        if not self._hidden:
            self.display.draw(self.manager.draw)

    def draw_in_full(self) -> None:
        """Leaving nothing out, however long it takes."""
        self._budget.lift()
        self.draw()

    def show(self) -> None:
        if not self._hidden:
            self.display.window.flip()
        self._shown = True

    def close(self) -> None:
        self.runner.leave()
        self._audio.close()
        self.display.window.destroy()

    def _build(self, name: str) -> SceneRunner:
        if name == HOME:
            return SceneRunner(_scene_class(name)(self.ui, self.session), self._bar)
        progress = map(self.session.progress, (name, *GAMES[name].needs))
        return SceneRunner(_scene_class(name)(self.ui, *progress), self._bar)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in HIDING_EVENTS + SHOWING_EVENTS:
            self._hidden = event.type in HIDING_EVENTS
        if event.type in WIPING_EVENTS:
            self.display.compositor.forget()
        event = translated(event, self.display.logical)
        if self.ui.devices.unplugs_player(event):
            self.runner.lose_controller()
        if press := self.ui.devices.read(event):
            self._act(press)
        elif self.manager.listening or event.type not in INPUT_EVENTS:
            self.runner.handle(event)
        else:
            self.runner.let_go()  # The fade may be swallowing the button's release.

    def _act(self, press: Press) -> None:
        if press.means(FULLSCREEN) and not press.typing:
            settings = replace(self.session.settings, fullscreen=not self.display.fullscreen)
            self.session.change_settings(settings)
        elif self.manager.listening:
            self.runner.act(press)

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.ui.motion.speed, self.ui.motion.reduced = settings.speed, settings.reduced_motion
        volumes = Volumes(settings.effects, settings.ambience, settings.music)
        self._audio.set_volumes(Volumes() if self._muted or self._hidden else volumes)
        self.ui.devices.bindings = Bindings(settings.bindings)
        wish = (settings.window_height, settings.fullscreen)
        if wish != self._window_wish:
            resized = wish[0] != self._window_wish[0]
            self.display.arrange(window_size(wish[0]) if resized else None, fullscreen=wish[1])
            self._window_wish = wish

    def _go(self, name: str) -> None:
        if not self.ui.may_drop(self.ui.dialogs):
            return
        if name == self.manager.name:
            self.ui.close_all()
        else:
            self.ui.play("whoosh")
        self.manager.go(name)

    def _bar(self) -> list[Control]:
        captions = {HOME: "Home"} | {name: game.caption for name, game in GAMES.items()}
        sound, symbol = ("Sound is off", "muted") if self._muted else ("Sound is on", "sound")
        return [
            *bar.tabs(captions, self.manager.name, self._go),
            RoundButton(
                "mute",
                bar.round_place(0),
                sound,
                self._toggle_mute,
                symbol=symbol,
                shortcut=MUTE,
                tip=sound,
            ),
            RoundButton(
                "settings",
                bar.round_place(1),
                "Settings",
                self._open_settings,
                symbol="gear",
                shortcut=SETTINGS,
                tip="Settings",
            ),
            RoundButton(
                "help",
                bar.round_place(2),
                "?",
                self._open_help,
                shortcut=HELP,
                tip="How to play",
            ),
        ]

    def _toggle_mute(self) -> None:
        self._muted = not self._muted

    def _open_settings(self) -> None:
        self._toggle(SettingsDialog(self.ui, self.session, partial(self._open_bindings, HOME)))

    def _open_help(self) -> None:
        open_bindings = partial(self._open_bindings, self.manager.name)
        self._toggle(HelpDialog(self.ui, self.runner.scene.help(), open_bindings))

    def _open_bindings(self, page: str) -> None:
        self.ui.open(
            BindingsDialog(self.ui, self.session, lambda name: _scene_class(name).actions, page)
        )

    def _toggle(self, dialog: Dialog) -> None:
        """The bar's dialogs take each other's place, and close at a second click."""
        if self.ui.dialogs and isinstance(self.ui.dialogs[-1], BindingsDialog):
            self.ui.close()
        shown = type(self.ui.dialogs[-1]) if self.ui.dialogs else None
        if shown in (SettingsDialog, HelpDialog):
            self.ui.close()
        if shown is not type(dialog):
            self.ui.open(dialog)
