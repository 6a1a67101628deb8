"""Events pushed at SDL itself, so that pygame filters and decodes them as it does a desktop's."""

import ctypes
import os
import struct

import pygame

EVENT_BYTES = 56

# Outside Windows, a library also gives the symbols of those that it links.
_sdl = ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.event.__file__)
_sdl.SDL_strdup.restype = ctypes.c_void_p


def turn_wheel(whole, precise):
    _push("IIIIiiIff", pygame.MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, precise)


def drop_file(name):
    _push("IIP", pygame.DROPFILE, 0, _sdl.SDL_strdup(name))


def _push(layout, *fields):
    _sdl.SDL_PushEvent(ctypes.create_string_buffer(struct.pack(layout, *fields), EVENT_BYTES))
