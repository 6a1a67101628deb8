"""Repainting only what changed must look the same as repainting everything."""

import numpy as np
import pygame
import pytest

from game.app import SCENES
from game.testing import Driver
from tests.monkey import Monkey

ACTIONS = 40
# A smooth line that is cut by the edge of a patch can differ there by a pixel.
STRAY_PIXELS = 8


@pytest.mark.parametrize("scene", SCENES)
def test_no_stale_pixel_is_left_on_the_screen(scene, monkeypatch):
    with Driver(scene, size=(640, 360)) as d:
        monkeypatch.chdir(d.data_dir)
        monkey, display, compared = Monkey(d, scene), d.app.display, 0
        for _ in range(ACTIONS):
            monkey.act()
            d.advance(0.1)
            if d.app.manager.fading:
                continue
            patched = pygame.surfarray.array2d(display.window.get_surface())
            display.compositor.forget()
            d.app.draw()
            whole = pygame.surfarray.array2d(display.window.get_surface())
            assert np.count_nonzero((patched ^ whole) & 0xFFFFFF) <= STRAY_PIXELS
            compared += 1
    assert compared > ACTIONS / 2
