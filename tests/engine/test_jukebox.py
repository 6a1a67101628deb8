"""The music, as the mixer is asked to play it."""

import subprocess
import sys
from typing import get_args

import pygame
import pytest

from game.engine import jukebox
from game.engine.audio import LEAD_IN_CHANNELS, Audio, Volumes
from game.engine.drawing.assets import asset_folder
from game.engine.jukebox import CROSS_FADE_SECONDS, Track
from game.testing import Driver

FRAME = 1 / 60
MUSIC = asset_folder("sounds") / "music"


@pytest.fixture
def streamed(monkeypatch):
    """The names of the loops that have been put on."""
    monkeypatch.setattr(jukebox, "monotonic", lambda: 0)
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(
        pygame.mixer.music, "load", lambda path: (names.append(path.stem), load(path))
    )
    return names


@pytest.fixture
def audio(monkeypatch, streamed):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio = Audio()
    audio.open()
    audio.set_volumes(Volumes(effects=1, music=1))
    volumes(audio, "home", 2)
    yield audio
    audio.close()


def volumes(audio, track, seconds):
    """The stream's, frame by frame."""
    found = []
    for _ in range(round(seconds / FRAME)):
        audio.update(track, FRAME)
        found.append(pygame.mixer.music.get_volume())
    return found


def leading_in():
    return any(pygame.mixer.Channel(number).get_busy() for number in LEAD_IN_CHANNELS)


def test_the_next_loop_rises_while_the_last_fades_and_then_takes_the_stream(audio, streamed):
    pygame.mixer.stop()
    fading = volumes(audio, "derby", CROSS_FADE_SECONDS - FRAME)
    assert leading_in()
    assert fading == sorted(fading, reverse=True)
    assert fading[0] == 1 > 0.05 > fading[-1]
    assert streamed == ["home"]
    assert volumes(audio, "derby", 0.1)[-1] == 1
    assert streamed == ["home", "derby"]


def test_a_stall_does_not_make_the_downbeat_late(audio, streamed, monkeypatch):
    volumes(audio, "derby", 0.1)
    monkeypatch.setattr(jukebox, "monotonic", lambda: CROSS_FADE_SECONDS)
    volumes(audio, "derby", FRAME)
    assert streamed == ["home", "derby"]


def test_a_glance_at_another_scene_restarts_nothing(audio, streamed):
    heard = volumes(audio, "season", 0.5) + volumes(audio, "derby", 0.5) + volumes(audio, "home", 2)
    assert max(abs(heard[at] - heard[at - 1]) for at in range(1, len(heard))) < 0.03
    assert (heard[-1], streamed) == (1, ["home"])


def test_the_music_ducks_under_a_goal_but_not_a_click_and_comes_back(audio):
    audio.play("click")
    assert min(volumes(audio, "home", 0.5)) == 1
    audio.play("goal")
    assert max(volumes(audio, "home", 1.8)[10:]) < 0.35
    assert volumes(audio, "home", 1.2)[-1] == 1


def test_the_loop_carries_on_through_silence(audio, streamed):
    audio.set_volumes(Volumes())
    assert not any(volumes(audio, "derby", 3)) and not leading_in()
    audio.set_volumes(Volumes(music=0.5))
    assert volumes(audio, "home", 2)[-1] == 0.5
    assert pygame.mixer.music.get_busy()
    assert streamed == ["home"]


MUTING_AS_SOUNDS_END = """
import faulthandler, os, pygame
from game.engine.audio import Audio, Volumes
os.environ["SDL_AUDIODRIVER"] = "dummy"
faulthandler.dump_traceback_later(60, exit=True)
audio = Audio()
audio.open()
blip, channel = pygame.mixer.Sound(buffer=bytes(400)), pygame.mixer.Channel(0)
audio.set_volumes(Volumes(music=1))
for _ in range(2):
    audio.update("home", 2)
for _ in range(60):
    channel.play(blip)
    while channel.get_busy():
        for volume in (0, 1):
            audio.set_volumes(Volumes(music=volume))
            audio.update("home", 0)
audio.close()
"""


def test_muting_and_unmuting_just_as_a_sound_ends_never_freezes_the_game():
    run = subprocess.run(
        [sys.executable, "-c", MUTING_AS_SOUNDS_END], capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr


def test_a_scene_chooses_the_loop(streamed):
    with Driver("bottles", size=(320, 180)) as d:
        for click in ("first.you", "new", "orders", "nav.home"):
            d.click(click)
            d.app.step([], 2)
    assert streamed == ["home", "last-orders", "home"]


def test_every_track_has_a_score_and_all_the_sound_is_under_five_megabytes():
    assert {path.stem for path in MUSIC.glob("*.toml")} == set(get_args(Track))
    assert sum(path.stat().st_size for path in MUSIC.parent.rglob("*.ogg")) < 5_000_000
