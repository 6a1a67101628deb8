"""Makes the README's animation by playing the game through its Driver.

pip install -e ".[art,test]" && python -m docs.capture
"""

import random
from pathlib import Path

import pygame
from PIL import Image

from game.progress.road import RoadProgress
from game.rules.caps.position import Flick
from game.rules.road.run import Phase
from game.rules.work import finish
from game.testing import Driver
from tests.gamepad import aim_of
from tests.players import EXPERT
from tests.road_players import Guest, sensibly, take_a_step
from tests.tours.road import road_of

OUTPUT = Path(__file__).with_name("matchday.gif")
SIZE = (800, 450)
FRAMES_A_SECOND = 12
PULL_FRAMES = 5
MID_SEASON, LONGEST_MOVE = 10, 5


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
        d.press(str(flick.cap + 1))
        aim = aim_of(d)
        for step in range(1, PULL_FRAMES + 1):
            aim.angle, aim.power = flick.angle, flick.power * step / PULL_FRAMES
            self.roll(1 / FRAMES_A_SECOND)
        aim.power = flick.power
        self.roll(0.3)
        d.press("return")

    def go(self, scene: str) -> None:
        self.cut()
        self._driver.click(f"nav.{scene}")
        self._driver.settle()


def film(d: Driver, camera: Camera) -> None:
    d.settle()
    camera.roll(1)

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

    film_the_run(d, camera)
    camera.cut()


def film_the_run(d: Driver, camera: Camera) -> None:
    """A simulated player gets it to mid-season, and plays on until a move is worth showing."""
    camera.go("home")
    road, guest, dice = road_of(d), Guest(EXPERT, sensibly), random.Random(1)
    while road.phase is not Phase.BAR or road.run.stage < MID_SEASON:
        take_a_step(road, guest, dice)
    camera.go("road")
    camera.roll(1.8)
    camera.go("home")
    while not (flicks := showpiece(road, guest)):
        take_a_step(road, guest, dice)
    camera.go("road")
    for flick in flicks:
        camera.aim(flick)
        while d.app.busy and "verdict" not in d.controls():
            camera.roll(1 / FRAMES_A_SECOND)


def showpiece(road: RoadProgress, guest: Guest) -> list[Flick]:
    """The flicks of a short move from this rack that beats the target, if there is one."""
    finish(road.prepare())
    if road.phase is not Phase.PLAY or (day := road.run.day).rack.strokes:
        return []
    flicks, before = [], day.score
    while day.rack and len(flicks) < LONGEST_MOVE:
        flicks.append(guest.intend(day, random.Random(1)))
        day = day.after(day.played(flicks[-1]))
    return flicks * (len(flicks) > 1 and day.score - before > 3 * day.target)


def main() -> None:
    with Driver(seed=1) as d:
        camera = Camera(d)
        film(d, camera)
    first, *rest = camera.frames
    first.save(OUTPUT, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


if __name__ == "__main__":
    main()
