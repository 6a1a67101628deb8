"""Makes the README's animation by playing the game through its Driver.

pip install -e ".[art,test]" && python -m docs.capture
"""

import cmath
import random
from pathlib import Path

import pygame
from PIL import Image

from game.rules.caps.position import Flick
from game.rules.road.run import Phase
from game.testing import Driver
from game.views.cap_table.aim import FULL_PULL, SHORTEST_PULL
from tests.players import EXPERT
from tests.road_players import Guest
from tests.tours import click
from tests.tours.road import jump, road_of

OUTPUT = Path(__file__).with_name("matchday.gif")
SIZE = (800, 450)
FRAMES_A_SECOND = 12
PULL_FRAMES = 5


class Camera:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._shot: list[Image.Image] = []
        self.frames: list[Image.Image] = []

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self._driver.advance(1 / FRAMES_A_SECOND)
            surface = self._driver.app.display.window.get_surface()
            frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            self._shot.append(frame.resize(SIZE, Image.Resampling.LANCZOS))

    def cut(self) -> None:
        """One palette a shot: what stands still then keeps its colours, and costs no bytes."""
        samples = self._shot[:: max(1, len(self._shot) // 4)]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for index, sample in enumerate(samples):
            sheet.paste(sample, (0, SIZE[1] * index))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        self.frames += [
            each.quantize(palette=palette, dither=Image.Dither.NONE) for each in self._shot
        ]
        self._shot = []

    def aim(self, flick: Flick) -> None:
        """Pull a cap back slowly enough to be seen, and let go."""
        d = self._driver
        start = complex(*d.controls()[f"cap.{flick.cap + 1}"].rect.center)
        pull = cmath.rect(SHORTEST_PULL + (FULL_PULL - SHORTEST_PULL) * flick.power, flick.angle)
        path = [start - pull * step / PULL_FRAMES for step in range(PULL_FRAMES + 1)]
        first, *rest = [(round(point.real), round(point.imag)) for point in path]
        d.send(pygame.Event(pygame.MOUSEMOTION, pos=first, rel=(0, 0), buttons=(0, 0, 0)))
        d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=pygame.BUTTON_LEFT))
        for point in rest:
            d.send(pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0)))
            self.roll(1 / FRAMES_A_SECOND)
        self.roll(0.3)
        d.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=rest[-1], button=pygame.BUTTON_LEFT))

    def go(self, scene: str) -> None:
        self.cut()
        self._driver.click(f"nav.{scene}")
        self._driver.settle()


def film(d: Driver, camera: Camera) -> None:
    d.settle()
    camera.roll(1)
    film_the_run(d, camera)

    camera.go("bracket")
    d.click("draw")
    camera.roll(1.6)
    d.settle()
    d.click("play.1")
    camera.roll(1.4)

    camera.go("bottles")
    d.click("first.you")
    d.settle()
    d.click("take.3")
    camera.roll(2)

    camera.go("league")
    d.advance(2)
    camera.roll(1)
    camera.cut()


def film_the_run(d: Driver, camera: Camera) -> None:
    camera.go("road")
    camera.roll(1)
    click(d, "next")
    road = road_of(d)
    camera.cut()
    while road.phase is Phase.PLAY:
        camera.aim(Guest(EXPERT).intend(road.run.day, random.Random(1)))
        while d.app.busy and "verdict" not in d.controls():
            camera.roll(1 / FRAMES_A_SECOND)
    camera.cut()
    camera.roll(2.2)
    for phase in (Phase.BAR, Phase.BRACKET):
        camera.cut()
        jump(d, phase, points=4)
        camera.roll(1.6)


def main() -> None:
    with Driver(seed=1) as d:
        camera = Camera(d)
        film(d, camera)
    first, *rest = camera.frames
    first.save(OUTPUT, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


if __name__ == "__main__":
    main()
