"""Seeded random input: mostly on controls, so that it gets deep into every game."""

import random

import pygame

from game.engine.input import controller
from game.formats.league import TEAMS_FILE
from game.testing import FRAME
from game.ui.actions import EVERYWHERE, FINE, POWER
from tests.gamepad import aim_of

KEYS = (
    *("tab", "return", "space", "left", "right", "up", "down", "page up", "page down", "home"),
    *("end", "backspace", "delete", "escape", "f1", "f2", *"1234560hmnpruzav"),
)
TEXTS = (
    "7",
    "0",
    "21",
    "-1",
    "999999999999",
    "Japan",
    " ",
    "東京",
    "\0",
    "\u200b",
    "é" * 70,
    "a\nb\nc",
)
FILES = {
    "office.txt": "Ann\nBo\nCy\nDee\nBrazil\n",
    "empty.txt": "",
    TEAMS_FILE: "".join(f"10000{n} School{n} 12{' 20' * 12}{' 3 -2' * 19}\n" for n in range(5)),
}
BAR = ("nav.", "mute", "settings", "help")
BAR_SHARE = 0.04
PADS = (0, 1)
SWITCHES = {  # Down, up, and what says which.
    "mouse": (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, ["button"]),
    "key": (pygame.KEYDOWN, pygame.KEYUP, ["key"]),
    "pad": (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, ["instance_id", "button"]),
}


class Monkey:
    def __init__(self, driver, seed):
        self.driver = driver
        self.events = 0
        self.scenes = set()
        self._releases = {}  # For each thing that is held, the event that lets go of it.
        self._dice = random.Random(seed)
        self._files = [driver.data_dir / name for name in (*FILES, "missing.txt")]
        driver.data_dir.mkdir(parents=True, exist_ok=True)
        for name, text in FILES.items():
            (driver.data_dir / name).write_text(text, encoding="utf-8")
        self._gestures = {
            self._click: 50,
            self._drag: 12,
            self._hold: 5,
            self._let_go: 8,
            self._dialog: 2,
            self._stray_button: 6,
            self._key: 20,
            self._controller: 10,
            self._text: 4,
            self._wheel: 4,
            self._window: 2,
            self._drop: 0.5,
        }

    def act(self):
        """One gesture, then one frame that may be short or long."""
        (gesture,) = self._dice.choices(list(self._gestures), list(self._gestures.values()))
        self._send(gesture(), self._dice.choice((0, FRAME, FRAME, 0.05, 0.3)))
        self.scenes.add(self.driver.scene)
        ui, aim = self.driver.app.ui, aim_of(self.driver)
        pulling = aim is not None and not aim.by_keys
        if ("mouse", pygame.BUTTON_LEFT) not in self._releases:
            assert not (pulling or ui.input_state.pressed)
        assert not (pulling and (ui.dialogs or gesture == self._window))

    def find_a_way_on(self):
        """With hands off, nothing is stuck, and something besides the bar can be worked."""
        self._send(list(self._releases.values()), FRAME)
        devices = self.driver.app.ui.devices
        assert not (devices.active or devices.stick or devices.amount(POWER) or devices.repeats(1))
        assert not any(map(devices.held, (*EVERYWHERE, FINE)))
        self.driver.send(pygame.Event(pygame.WINDOWRESTORED))
        self.driver.settle()
        controls = self.driver.app.runner.controls
        ways = [each for each in controls if each.enabled and each.pressable]
        assert any(not each.name.startswith(BAR[:2]) and each.name not in BAR for each in ways)

    def _send(self, events, dt):
        for event in events:
            self._note(event)
        self.events += len(events)
        self.driver.app.frame(events, dt)

    def _note(self, event):
        if event.type == pygame.CONTROLLERAXISMOTION:
            held = ("axis", event.instance_id, event.axis)
            self._releases[held] = pygame.Event(event.type, event.dict | {"value": 0})
        for device, (down, up, fields) in SWITCHES.items():
            if event.type in (down, up):
                held = (device, *(event.dict[field] for field in fields))
                self._releases[held] = pygame.Event(up, event.dict)
                if event.type == up:
                    del self._releases[held]

    def _hold(self):
        """Half a drag."""
        return self._drag()[:-1]

    def _let_go(self):
        held = list(self._releases.values())
        return [self._dice.choice(held)] if held else []

    def _dialog(self):
        key = self._dice.choice((pygame.K_F1, pygame.K_F2, pygame.K_p))
        return [pygame.Event(kind, key=key) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def _point(self):
        return self._dice.randrange(-20, 1300), self._dice.randrange(-20, 740)

    def _target(self):
        app = self.driver.app
        controls = [each for each in app.runner.controls if each.pressable and each.enabled]
        if self._dice.random() > BAR_SHARE:
            controls = [each for each in controls if each.rect.y > 59] or controls
        primary = [each for each in controls if each.primary]
        control = self._dice.choice(primary if primary and self._dice.random() < 0.4 else controls)
        return app.display.pixels(control.shown).center

    def _click(self):
        point = self._target()
        return self._stroke(point, point)

    def _drag(self):
        x, y = self._target()
        return self._stroke((x, y), (x + self._dice.gauss(0, 90), y + self._dice.gauss(0, 90)))

    def _stroke(self, start, end):
        return [
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
            pygame.Event(pygame.MOUSEMOTION, pos=end),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
        ]

    def _stray_button(self):
        kind = self._dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        point = self._dice.choice((self._point, self._target))()
        return [pygame.Event(kind, pos=point, button=self._dice.choice((1, 1, 2, 3)))]

    def _key(self):
        key = pygame.key.key_code(self._dice.choice(KEYS))
        mod = self._dice.choice((0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        kinds = (pygame.KEYDOWN, pygame.KEYUP)[: self._dice.choice((1, 2, 2))]
        return [pygame.Event(kind, key=key, mod=mod) for kind in kinds]

    def _controller(self):
        button = {"button": self._dice.choice([*controller.BUTTONS])}
        axis = self._dice.randrange(6)
        least = 0 if axis in controller.TRIGGERS else -32768
        push = {"axis": axis, "value": self._dice.randint(least, 32767)}
        tap = [(pygame.CONTROLLERBUTTONDOWN, button), (pygame.CONTROLLERBUTTONUP, button)]
        lean = [(pygame.CONTROLLERAXISMOTION, push)]
        unplug = [(pygame.CONTROLLERDEVICEREMOVED, {})]
        moves, pad = (
            self._dice.choice((tap, tap, tap[:1], lean, lean, unplug)),
            self._dice.choice(PADS),
        )
        return [pygame.Event(*each, instance_id=pad) for each in moves]

    def _text(self):
        return [pygame.Event(pygame.TEXTINPUT, text=self._dice.choice(TEXTS))]

    def _wheel(self):
        turn = {"x": self._dice.randint(-1, 1), "y": self._dice.randint(-30, 30) or 1}
        return [
            pygame.Event(pygame.MOUSEMOTION, pos=self._target()),
            pygame.Event(pygame.MOUSEWHEEL, turn),
        ]

    def _window(self):
        away = self._dice.choice((pygame.WINDOWMINIMIZED, pygame.WINDOWLEAVE))
        kinds = (away, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
        self._releases.pop(("mouse", pygame.BUTTON_LEFT), None)  # Let go over another window.
        return list(map(pygame.Event, kinds))

    def _drop(self):
        return [pygame.Event(pygame.DROPFILE, file=str(self._dice.choice(self._files)))]
