from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.rules.nations import NATIONS

ROOT = Path(__file__).parent.parent
SPRITES = ROOT / "sprites"
SOURCES = SPRITES / "svg"
RATE = 44_100
FULL_SCALE = 32_768


def names(folder, suffix):
    return {path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob(suffix)}


def sprite(name):
    return pygame.image.load(SPRITES / f"{name}.png")


def rms(samples):
    return np.sqrt(np.mean(samples**2))


@pytest.fixture(scope="module")
def sounds():
    """Every sound as the game's mixer decodes it, between -1 and 1."""
    already_open = pygame.mixer.get_init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.init(RATE, -16, 2)
    decoded = {
        path.stem: pygame.sndarray.array(pygame.mixer.Sound(path)) / FULL_SCALE
        for path in (ROOT / "sounds").glob("*.ogg")
    }
    if not already_open:
        pygame.mixer.quit()
    assert decoded
    return decoded


def test_every_source_has_its_picture_and_every_picture_its_source():
    drawings = {name for name in names(SOURCES, "*.svg") if not name.startswith("parts/")}
    assert drawings == names(SPRITES, "*.png")


def test_every_picture_is_the_size_its_source_asks_for_and_is_not_blank():
    for name in names(SPRITES, "*.png"):
        source, picture = ElementTree.parse(SOURCES / f"{name}.svg").getroot(), sprite(name)
        assert picture.size == (int(source.get("width")), int(source.get("height"))), name
        assert picture.get_bounding_rect().width > picture.width / 3, name


def test_every_nation_has_an_opaque_flag_of_its_own():
    flags = [sprite(f"flags/{nation.slug}") for nation in NATIONS]
    assert {flag.size for flag in flags} == {(360, 240)}
    assert all(pygame.surfarray.array_alpha(flag).min() == 255 for flag in flags)
    assert len({pygame.image.tobytes(flag, "RGB") for flag in flags}) == len(NATIONS)


@pytest.mark.parametrize("person", ["pip", "mo", "vera", "professor"])
def test_every_person_has_six_different_faces(person):
    moods = ["idle", "blink", "think", "happy", "worried", "sad"]
    faces = {pygame.image.tobytes(sprite(f"people/{person}-{mood}"), "RGBA") for mood in moods}
    assert len(faces) == len(moods)


def test_every_sound_is_audible_and_none_clips(sounds):
    for name, samples in sounds.items():
        assert 0.02 < np.abs(samples).max() < 0.9, name


def test_effects_start_and_end_in_silence(sounds):
    for name in sounds.keys() - {"ambience"}:
        assert np.abs(sounds[name][[0, -1]]).max() < 0.005, name


def test_the_ambience_loops_without_a_click_or_a_gap(sounds):
    loop = sounds["ambience"]
    assert np.abs(loop[0] - loop[-1]).max() < 3 * rms(np.diff(loop, axis=0))
    seam = np.concatenate([loop[-RATE // 20 :], loop[: RATE // 20]])
    assert 0.5 < rms(seam) / rms(loop) < 2


def test_hover_is_the_quietest_sound(sounds):
    assert min(sounds, key=lambda name: rms(sounds[name])) == "hover"


def test_scaling_a_sprite_leaves_no_dark_fringe():
    heart = pygame.transform.smoothscale(sprite("heart"), (40, 40))
    visible = pygame.surfarray.array_alpha(heart) > 0
    assert pygame.surfarray.array_red(heart)[visible].min() > 100
