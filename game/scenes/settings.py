"""The settings dialog, which opens over any scene."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.engine.geometry import Rect, rows
from game.engine.loop.display import heights_that_fit, widescreen
from game.progress.session import Session
from game.progress.settings import FASTEST, SLOWEST
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, vbox
from game.ui.widgets import Button, Label, choice, slider, stepper, switch

SPEEDS = {SLOWEST: "Slow", 1.0: "Normal", FASTEST: "Fast"}
SPEED_KEYS = {SLOWEST: "slow", 1.0: "normal", FASTEST: "fast"}
CAPTION_WIDTH = 230
READOUT_WIDTH = 56


class SettingsDialog(Dialog):
    def __init__(self, ui: UiContext, session: Session, open_bindings: Callable[[], None]) -> None:
        super().__init__("Settings", 660, 592)
        self._ui = ui
        self._session = session
        self._open_bindings = open_bindings
        self._heights: list[int | None] = [None, *heights_that_fit()]

    def controls(self) -> list[Control]:
        settings = self._session.settings
        table, foot = vbox(self.body, FILL, 46, gap=24)
        effects, music, ambience, window, fullscreen, speed, reduced, clock = rows(table, 8, 16)
        bindings, _, done = hbox(foot, CAPTION_WIDTH, FILL, 170)
        return [
            *self._volume("effects", effects, "Effects volume", settings.effects),
            *self._volume("music", music, "Music volume", settings.music),
            *self._volume("ambience", ambience, "Bar ambience", settings.ambience),
            _caption("window", window, "Window size"),
            *self._window_size(_beside(window)),
            switch(
                "settings.fullscreen",
                fullscreen,
                self._ui.spell("Fullscreen ({fullscreen})"),
                settings.fullscreen,
                self._setter("fullscreen"),
            ),
            _caption("speed", speed, "Animation speed"),
            *choice(
                "settings.speed",
                _beside(speed),
                SPEEDS,
                settings.speed,
                self._setter("speed"),
                keys=SPEED_KEYS,
            ),
            switch(
                "settings.reduced-motion",
                reduced,
                "Reduced motion: still flags, no shake, no auto-scroll",
                settings.reduced_motion,
                self._setter("reduced_motion"),
            ),
            switch(
                "settings.shot-clock",
                clock,
                "Shot clock in Last Orders",
                settings.shot_clock,
                self._setter("shot_clock"),
            ),
            Button("settings.bindings", bindings, "Keys and buttons", self._open_bindings),
            Button("settings.done", done, "Done", self._ui.close, primary=True),
        ]

    def _setter(self, field: str) -> Callable[[Any], None]:
        session = self._session
        return lambda value: session.change_settings(replace(session.settings, **{field: value}))

    def _volume(self, field: str, row: Rect, caption: str, share: float) -> list[Control]:
        def change(volume: float) -> None:
            self._setter(field)(volume)
            self._ui.play("tick")

        track, readout = hbox(_beside(row), FILL, READOUT_WIDTH)
        name = f"settings.{field}"
        return [
            _caption(field, row, caption),
            slider(name, track, share, change),
            Label(f"{name}.value", readout, f"{share:.0%}", style=theme.STRONG, align="right"),
        ]

    def _window_size(self, rect: Rect) -> list[Control]:
        chosen = self._session.settings.window_height
        index = self._heights.index(chosen) if chosen in self._heights else 0
        height = self._heights[index]
        return stepper(
            "settings.window",
            rect,
            "{} × {}".format(*widescreen(height)) if height else "Fit the desktop",
            lambda step: self._setter("window_height")(
                self._heights[(index + step) % len(self._heights)]
            ),
            symbols=("left", "right"),
        )


def _caption(name: str, row: Rect, text: str) -> Label:
    return Label(f"settings.{name}.caption", hbox(row, CAPTION_WIDTH)[0], text)


def _beside(row: Rect) -> Rect:
    return hbox(row, CAPTION_WIDTH, FILL)[1]
