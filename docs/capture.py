"""Makes the README's animation by playing the game through its Driver.

pip install -e ".[art]" && python docs/capture.py
"""

from pathlib import Path

import pygame
from PIL import Image

from game.testing import Driver

OUTPUT = Path(__file__).with_name("matchday.gif")
SIZE = (800, 450)
FRAMES_A_SECOND = 12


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

    def go(self, scene: str) -> None:
        self.cut()
        self._driver.click(f"nav.{scene}")
        self._driver.settle()


def film(d: Driver, camera: Camera) -> None:
    d.settle()
    camera.roll(1.2)

    camera.go("bracket")
    d.click("draw")
    camera.roll(1.8)
    d.settle()
    d.click("play.1")
    camera.roll(3.2)

    camera.go("bottles")
    d.click("first.you")
    d.settle()
    d.hover("take.3")
    camera.roll(0.5)
    d.click("take.3")
    camera.roll(3)

    camera.go("league")
    d.advance(2)
    camera.roll(1)

    camera.go("caps")
    d.click("start")
    d.settle()
    camera.roll(1)
    cap, ball = (pygame.Vector2(d.controls()[name].rect.center) for name in ("cap.4", "ball"))
    d.drag("cap.4", *(cap - ball))
    camera.roll(3)
    camera.cut()


def main() -> None:
    with Driver(seed=1) as d:
        camera = Camera(d)
        film(d, camera)
    first, *rest = camera.frames
    first.save(OUTPUT, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


if __name__ == "__main__":
    main()
