"""The music: one loop streams at a time, and each change of loop is a cross-fade.

SDL has a single stream. So while that fades out, the new loop's last notes rise on an ordinary
channel, from a short file of their own, and lead into its first bar as they do at every repeat.
"""

import math
from time import monotonic
from typing import Literal, TypeAlias, get_args

import pygame

from game.engine.drawing.assets import asset_folder
from game.engine.geometry import clamp

Track: TypeAlias = Literal["home", "season", "derby", "last-orders"]

CROSS_FADE_SECONDS = 1.5  # As long as a lead-in: see sounds/jukebox.py.
ABANDON_MS = 150
DUCKED = 0.3
DUCK_SECONDS = 0.1
RECOVER_SECONDS = 1.0


class Jukebox:
    def __init__(self, channel: pygame.mixer.Channel, spare: pygame.mixer.Channel) -> None:
        """One channel for a lead-in, and one for the lead-in that it interrupts."""
        self._folder = asset_folder("sounds") / "music"
        self._lead_ins = {
            track: pygame.mixer.Sound(self._folder / f"{track}-lead-in.ogg")
            for track in get_args(Track)
        }
        self._channel, self._spare = channel, spare
        self.streaming: Track | None = None
        self._wanted: Track | None = None
        self._lead_in_left = self._downbeat = 0.0
        self._faded = 0.0  # Of the stream, from 0 to 1.
        self._duck_left = 0.0
        self._gain = 1.0

    def duck(self, seconds: float) -> None:
        self._duck_left = max(self._duck_left, seconds)

    def update(self, track: Track, volume: float, dt: float) -> None:
        """At no volume the stream plays on unheard, as pausing it can deadlock with SDL."""
        self._duck_left -= dt
        change = -dt / DUCK_SECONDS if self._duck_left > 0 else dt / RECOVER_SECONDS
        self._gain = clamp(self._gain + change, DUCKED, 1)
        if not volume:
            self._silence()
            return
        if track != self._wanted:
            self._turn_to(track)
        elif track == self.streaming:
            self._faded = clamp(self._faded - dt / CROSS_FADE_SECONDS)
        else:
            # A stall slows the game's clock, but not the lead-in.
            passed = max(dt, self._lead_in_left - (self._downbeat - monotonic()))
            self._faded = clamp(self._faded + passed / CROSS_FADE_SECONDS)
            self._lead_in_left -= passed
        # The frame nearest to the downbeat, be it just before or just after.
        due = track != self.streaming and self._lead_in_left < dt / 2
        if due:
            pygame.mixer.music.load(self._folder / f"{track}.ogg")
            self.streaming, self._faded = track, 0
        self._channel.set_volume(volume * self._gain)
        pygame.mixer.music.set_volume(volume * self._gain * math.cos(self._faded * math.pi / 2))
        if due:
            pygame.mixer.music.play(loops=-1)

    def _silence(self) -> None:
        if self._wanted:
            self._wanted = None
            pygame.mixer.music.set_volume(0)
            self._channel.stop()
            self._spare.stop()
            self._faded = 1

    def _turn_to(self, track: Track) -> None:
        self._wanted = track
        self._channel.fadeout(ABANDON_MS)
        self._channel, self._spare = self._spare, self._channel
        if track != self.streaming:
            self._lead_in_left = CROSS_FADE_SECONDS
            self._downbeat = monotonic() + CROSS_FADE_SECONDS
            self._channel.play(self._lead_ins[track])
