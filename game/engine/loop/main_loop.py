"""The real-time loop: the one place that reads the clock and sleeps."""

import contextlib
import gc
from collections.abc import Iterator
from enum import IntEnum
from typing import Protocol

import pygame

from game.engine.input import keyboard
from game.engine.input.controller import Controllers
from game.engine.loop.events import KEY_EVENTS, take_events

LONGEST_FRAME = 1 / 20  # After a stall the game slows down rather than leaps.
OBJECTS_BEFORE_COLLECTING = 5000
REPEAT_DELAY_MS = 350
REPEAT_INTERVAL_MS = 40


class Pace(IntEnum):
    """Frames a second. Vsync is no cap: it stops throttling when the window is minimised."""

    HIDDEN = 10
    IDLE = 30
    LIVELY = 60
    WORKING = 240  # Work gets a fixed slice of each frame, so more frames finish it sooner.


class Program(Protocol):
    running: bool

    @property
    def pace(self) -> Pace: ...
    def frame(self, events: list[pygame.Event], dt: float) -> None: ...
    def show(self) -> None: ...


@contextlib.contextmanager
def calm_collector() -> Iterator[None]:
    """Keeps Python's garbage collector out of the busiest frames.

    What exists now lives to the end, and a busy frame's objects are gone by the next.
    """
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()


def run(program: Program) -> None:
    pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
    clock = pygame.Clock()
    held: set[int] = set()
    dt = 0.0
    controllers = Controllers()
    while program.running:
        events = take_events()
        for event in events:
            _mark_repeat(event, held)
            controllers.handle(event)
        program.frame(events, dt)
        program.show()
        controllers.start()  # It can be slow, so it waits until there is something to look at.
        dt = min(clock.tick(program.pace) / 1000, LONGEST_FRAME)


def _mark_repeat(event: pygame.Event, held: set[int]) -> None:
    """pygame does not tell a held key's repeats from its first press."""
    if event.type in KEY_EVENTS:
        key = keyboard.place(event)
        event.repeat = key in held
        (held.add if event.type == pygame.KEYDOWN else held.discard)(key)
