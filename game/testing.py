"""The Driver plays the real game with no window: real events, the real frame, simulated time."""

import contextlib
import math
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

import pygame

from game.app import App
from game.engine.drawing.color import Color
from game.engine.loop.events import take_events
from game.games import scene_names
from game.progress.session import Session
from game.ui import theme

FRAME = 1 / 60
DRAG_STEPS = 6
LONGEST_SETTLE_SECONDS = 120
LONGEST_JOB_FRAMES = 100_000
SETTLE_DRAWS_EVERY = 8  # Frames. Drawing changes nothing, so most of it can be spared.


class Shown(NamedTuple):
    """A control or label as the player sees it."""

    text: str
    enabled: bool
    color: Color
    rect: pygame.Rect  # In the window's pixels.


class ControlError(LookupError):
    """No control of that name is in view."""


@contextlib.contextmanager
def _unseen_and_unheard() -> Iterator[None]:
    """Unless the environment has chosen SDL's drivers itself."""
    unset = {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"} - os.environ.keys()
    os.environ.update(dict.fromkeys(unset, "dummy"))
    try:
        yield
    finally:
        for name in unset:
            del os.environ[name]


class Driver:
    def __init__(
        self,
        scene: str = "home",
        seed: int | None = 1,
        size: tuple[int, int] = (1280, 720),
        data_dir: str | os.PathLike[str] | None = None,
    ) -> None:
        """With `seed=None` it resumes, and saves, the games in `data_dir`."""
        if scene not in scene_names():
            raise ValueError(f"there is no scene named {scene!r}; try {', '.join(scene_names())}")
        self._temporary = None
        if data_dir is None:
            self._temporary = tempfile.TemporaryDirectory(prefix="matchday-")
            data_dir = self._temporary.name
        self.data_dir = Path(data_dir)
        self._pointer = (0, 0)
        self._part_notch = 0.0
        self._closed = False
        with _unseen_and_unheard():
            pygame.display.init()
            self.app = App(Session(self.data_dir, seed), scene, size=size)
            self.app.show()
            pygame.event.clear()
            self._frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.app.close()
        pygame.event.clear()  # Another Driver would take this window's going for its own.
        self.app.session.close()
        if self._temporary:
            self._temporary.cleanup()

    # Looking

    @property
    def scene(self) -> str:
        return self.app.manager.name

    def controls(self) -> dict[str, Shown]:
        display, notices = self.app.display, self.app.ui.notices
        shown = {
            each.name: Shown(each.text, each.enabled, each.color, display.pixels(each.shown))
            for each in self.app.runner.controls
        }
        if notice := notices.current:
            place = display.pixels(notices.place(display.canvas(), notice))
            shown["notice"] = Shown(notice.text, True, theme.PAPER, place)
        return shown

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        pygame.image.save(self.app.display.window.get_surface(), os.fspath(path))

    # Waiting

    def advance(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / FRAME)) if seconds > 0 else 0):
            self._frame()

    def settle(self) -> None:
        """Wait out reveals, computer moves and jobs; not idle motion, auto-scroll or a clock."""
        frames = job_frames = 0
        while self.app.busy:
            # How many frames a job takes depends on the machine, so they are counted apart.
            job_frames += self.app.runner.working
            frames += 1
            if (
                frames - job_frames
            ) * FRAME > LONGEST_SETTLE_SECONDS or job_frames > LONGEST_JOB_FRAMES:
                raise TimeoutError(f"the {self.scene} scene never settled")
            self._frame(draw=frames % SETTLE_DRAWS_EVERY == 0)
        self.app.draw_in_full()

    # Acting

    def send(self, event: pygame.Event) -> None:
        """Post any event, and run one frame."""
        self._post(event)

    def hover(self, name: str) -> None:
        self._post(self._motion(self._centre(name)))

    def click(self, name: str) -> None:
        self._post(
            self._motion(self._centre(name)), self._button(pygame.MOUSEBUTTONDOWN), draw=False
        )
        self._post(self._button(pygame.MOUSEBUTTONUP))

    def drag(self, name: str, dx: float, dy: float) -> None:
        """Press at the control's centre, move by so many pixels, and let go."""
        x, y = self._centre(name)
        self._post(self._motion((x, y)), self._button(pygame.MOUSEBUTTONDOWN), draw=False)
        for step in range(1, DRAG_STEPS + 1):
            point = (round(x + dx * step / DRAG_STEPS), round(y + dy * step / DRAG_STEPS))
            self._post(self._motion(point, held=True), draw=step == DRAG_STEPS)
        self._post(self._button(pygame.MOUSEBUTTONUP))

    def wheel(self, name: str, dy: float) -> None:
        """As in pygame, a positive `dy` scrolls up, and fractions add up to whole notches."""
        turned = dy + (self._part_notch if self._part_notch * dy >= 0 else 0)
        notches, self._part_notch = int(turned), math.fmod(turned, 1)
        turn = {"x": 0, "y": notches, "precise_x": 0.0, "precise_y": float(dy), "flipped": False}
        wheel = [pygame.Event(pygame.MOUSEWHEEL, turn)] if notches else []
        self._post(self._motion(self._centre(name)), *wheel)

    def press(self, key: int | str, mod: int = 0) -> None:
        """A key by its pygame constant or name: `pygame.K_END`, "end", "page down", "3"."""
        code = key if isinstance(key, int) else pygame.key.key_code(key)
        typable = pygame.K_SPACE <= code < pygame.K_DELETE and not mod & pygame.KMOD_CTRL
        self._keystroke(code, chr(code) if typable else "", mod)

    def type(self, text: str) -> None:
        for character in text:
            if character == "\n":
                self.press(pygame.K_RETURN)
            else:
                code = ord(character.lower()) if character.isascii() else pygame.K_UNKNOWN
                self._keystroke(code, character, pygame.KMOD_LSHIFT if character.isupper() else 0)

    def _keystroke(self, code: int, character: str, mod: int) -> None:
        fields = {"key": code, "mod": mod, "unicode": character, "scancode": 0}
        typed = [pygame.Event(pygame.TEXTINPUT, text=character)] if character else []
        self._post(pygame.Event(pygame.KEYDOWN, fields), *typed, pygame.Event(pygame.KEYUP, fields))

    def _centre(self, name: str) -> tuple[int, int]:
        self._wait_for_scene()
        controls = self.controls()
        if name not in controls:
            raise ControlError(f"{name!r} is not in view; these are: {', '.join(controls)}")
        return controls[name].rect.center

    def _motion(self, point: tuple[int, int], *, held: bool = False) -> pygame.Event:
        step = (point[0] - self._pointer[0], point[1] - self._pointer[1])
        self._pointer = point
        return pygame.Event(pygame.MOUSEMOTION, pos=point, rel=step, buttons=(held, 0, 0))

    def _button(self, kind: int) -> pygame.Event:
        return pygame.Event(kind, pos=self._pointer, button=pygame.BUTTON_LEFT)

    def _post(self, *events: pygame.Event, draw: bool = True) -> None:
        self._wait_for_scene()
        for event in events:
            pygame.event.post(event)
        self._frame(draw=draw)

    def _wait_for_scene(self) -> None:
        """A fade swallows input, so wait as a player would."""
        while not self.app.manager.listening:
            self._frame(draw=False)

    def _events(self) -> list[pygame.Event]:
        # SDL's own news of this or another Driver's unseen window is no part of the test.
        return [event for event in take_events() if getattr(event, "window", None) is None]

    def _frame(self, *, draw: bool = True) -> None:
        self.app.step(self._events(), FRAME)
        self.app.session.wait_for_disk()
        if draw:
            self.app.draw()
        # What a frame has time for depends on the machine, and a test must not.
        if self.app.unfinished:
            self.app.draw_in_full()
