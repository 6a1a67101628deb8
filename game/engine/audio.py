"""Sound effects, over the music and a loop of bar-room ambience. With no audio device, silence."""

import contextlib
import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame.mixer import Channel

from game.engine.drawing.assets import asset_folder
from game.engine.jukebox import Jukebox
from game.engine.jukebox import Track as Track

AMBIENCE = "ambience"
OVER_THE_MUSIC = {"goal", "cheer", "groan", "fanfare", "win", "lose", "big-slam", "pot-lost"}
STDERR = 2
EFFECT_CHANNELS = 16
AMBIENCE_CHANNEL, *LEAD_IN_CHANNELS = range(EFFECT_CHANNELS, EFFECT_CHANNELS + 3)
BUFFER_SAMPLES = 512
AMBIENCE_FADE_SECONDS = 1.5


class Volumes(NamedTuple):
    effects: float = 0
    ambience: float = 0
    music: float = 0


class Audio:
    def __init__(self) -> None:
        self._files = {path.stem: path for path in asset_folder("sounds").glob("*.ogg")}
        self._sounds: dict[str, Future[pygame.mixer.Sound]] = {}
        # Decoding them all takes a tenth of a second, but lets go of the interpreter lock.
        self._decoder = ThreadPoolExecutor(1, "sounds")
        self._channels: list[Channel] = []
        self._jukebox: Jukebox | None = None
        self._volumes = Volumes()
        self._ambience_risen = 0.0
        self._this_frame: set[str] = set()
        self._tried = False

    def open(self) -> None:
        """Finding the device takes a tenth of a second, so it waits for the first picture."""
        if self._tried:
            return
        self._tried = True
        try:
            with _stderr_hushed():
                pygame.mixer.init(buffer=BUFFER_SAMPLES)
            pygame.mixer.set_num_channels(LEAD_IN_CHANNELS[-1] + 1)
        except (pygame.error, NotImplementedError):
            return
        self._channels = [Channel(number) for number in range(EFFECT_CHANNELS)]
        self._jukebox = Jukebox(*map(Channel, LEAD_IN_CHANNELS))
        for name in sorted(self._files, key=lambda name: name != AMBIENCE):
            self._sounds[name] = self._decoder.submit(pygame.mixer.Sound, self._files[name])

    def set_volumes(self, volumes: Volumes) -> None:
        if not self._jukebox:
            return
        if self._volumes.effects and not volumes.effects:
            for channel in self._channels:
                channel.stop()
        self._volumes = volumes

    def play(self, name: str, volume: float = 1) -> None:
        """Once a frame at most: a skipped animation would pile its sounds into one bang."""
        if name not in self._files:
            raise KeyError(f"there is no sound named {name!r}")
        if self._jukebox and self._volumes.effects and name not in self._this_frame:
            self._this_frame.add(name)
            channel = min(self._channels, key=Channel.get_busy)
            channel.play(sound := self._sounds[name].result())
            channel.set_volume(min(1, volume) * self._volumes.effects)
            if name in OVER_THE_MUSIC:
                self._jukebox.duck(sound.get_length())

    def update(self, track: Track, dt: float) -> None:
        """Once a frame."""
        self._this_frame.clear()
        if self._jukebox:
            self._jukebox.update(track, self._volumes.music, dt)
            self._update_ambience(dt)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)
        if self._jukebox:
            pygame.mixer.stop()
            pygame.mixer.music.unload()
        self._jukebox = None

    def _update_ambience(self, dt: float) -> None:
        """SDL's own fade on a channel would overrule the volume."""
        channel = Channel(AMBIENCE_CHANNEL)
        if not self._volumes.ambience:
            channel.stop()
            return
        if not channel.get_busy():
            self._ambience_risen = 0
            channel.play(self._sounds[AMBIENCE].result(), loops=-1)
        self._ambience_risen = min(1, self._ambience_risen + dt / AMBIENCE_FADE_SECONDS)
        channel.set_volume(self._volumes.ambience * self._ambience_risen)


@contextlib.contextmanager
def _stderr_hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful that looks like a crash."""
    with contextlib.ExitStack() as undo:
        # A program started without a console has no stderr to hush.
        with contextlib.suppress(OSError):
            real = os.dup(STDERR)
            undo.callback(os.close, real)
            undo.callback(os.dup2, real, STDERR)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), STDERR)
        yield
