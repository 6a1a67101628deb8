"""Events as scenes get them: complete, and with the mouse in logical units."""

from collections.abc import Callable

import pygame

from game.engine.geometry import Point
from game.engine.input import controller

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
CONTROLLER_EVENTS = (*controller.EVENTS, pygame.CONTROLLERDEVICEREMOVED)
INPUT_EVENTS = (*MOUSE_EVENTS, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.TEXTEDITING)
# After these, SDL may have given the window a new and empty surface.
WIPING_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
HIDING_EVENTS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


def take_events() -> list[pygame.Event]:
    """All that are waiting. A drop whose name is not UTF-8 has None for its `file`."""
    # pygame raises at such a name and loses the events fetched with it, so drops are fetched apart.
    try:
        drops = pygame.event.get((pygame.DROPFILE, pygame.DROPTEXT))
    except SystemError:
        drops = [pygame.Event(pygame.DROPFILE, file=None)]
    return pygame.event.get(pump=False) + drops


def translated(event: pygame.Event, logical: Callable[[Point], Point]) -> pygame.Event:
    """A posted event may lack attributes that a real one always has."""
    fields = event.dict
    if event.type in MOUSE_EVENTS:
        fields = {"button": pygame.BUTTON_LEFT} | fields | {"pos": logical(event.pos)}
    elif event.type in KEY_EVENTS:
        fields = {"mod": 0, "unicode": "", "scancode": 0, "repeat": False} | fields
    elif event.type in CONTROLLER_EVENTS:
        fields = {"instance_id": 0} | fields
    elif event.type == pygame.MOUSEWHEEL:
        fields = {"x": 0, "y": 0} | fields
    elif event.type == pygame.TEXTEDITING:
        fields = {"start": 0, "length": 0} | fields
    return pygame.Event(event.type, fields)
