"""Laying the blocks out on a sheet of A proportions, upright or flat, and writing the picture."""

import itertools
import math
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.engine.drawing.assets import Assets
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE
from game.engine.geometry import Rect, clamp
from game.formats.files import replacing
from game.formats.png import PngWriter
from game.rules.knockout.cup import Cup
from game.rules.work import Work, finish
from game.scenes.knockout.sheet.blocks import BestPlaced, Block, Groups, Places, Tree
from game.scenes.knockout.sheet.ink import TROPHY_SIZE, Piece
from game.ui import theme
from game.views.knockout.charts import charts_of

SHEET_SHAPE = math.sqrt(2)
A4_METRES = 0.297
MARGIN, HEADER, BLOCK_GAP = 56, 120, 36
NARROWEST_CARD, WIDEST_CARD = 310, 470
CARD_FURNITURE = 200  # The number, flag, tick and score beside a name.
SMALLEST_SHEET, GROWTH = 1400, 1.02
LONG_SIDE_PIXELS, LEAST_SCALE = 2480, 1.0
BAND_ROWS, PIXELS_A_STEP = 128, 16_000
TITLE = theme.STRONG.sized(52).colored(theme.NIGHT)
SUBTITLE = theme.LARGE.colored(theme.SLATE)


def save_poster(cup: Cup, path: Path) -> None:
    finish(write_poster(cup, path, Assets()))


def write_poster(cup: Cup, path: Path, assets: Assets) -> Work[None]:
    """Painted band by band, so that no step is long and the whole is never in memory."""
    ruler, widest = Canvas(pygame.Surface((1, 1)), assets, 1), 0.0
    for team in cup.setup.teams:
        widest = max(widest, ruler.measure(team.name, theme.STRONG))
        yield 0
    card_width, sheets = clamp(widest + CARD_FURNITURE, NARROWEST_CARD, WIDEST_CARD), []
    for folded in (False, True):
        sheets.append(Sheet(cup, card_width, folded=folded))
        yield 0
    sheet = min(sheets, key=lambda each: max(each.rect.size))
    scale = max(LEAST_SCALE, LONG_SIDE_PIXELS / max(sheet.rect.size))
    width, height = round(sheet.rect.w * scale), round(sheet.rect.h * scale)
    pieces, band = [], pygame.Surface((width, BAND_ROWS), 0, 32)
    for piece in sheet.pieces():
        pieces.append(piece)
        yield 0
    Canvas(band, assets, scale).expect("trophy", Rect((0, 0), TROPHY_SIZE))
    step, reaches = max(1, PIXELS_A_STEP // width), [reach for reach, _ in pieces]
    with replacing(path) as file:
        png = PngWriter(file, (width, height), round(max(width, height) / A4_METRES))
        for top in range(0, height, BAND_ROWS):
            band.fill(WHITE)
            canvas = Canvas(band, assets, scale, (0, -top / scale))
            strip = Rect(0, top / scale - 4, sheet.rect.w, BAND_ROWS / scale + 8)
            for at in strip.collidelistall(reaches):
                pieces[at][1](canvas)
                yield top / height
            rows = min(BAND_ROWS, height - top)
            for row in range(0, rows, step):
                slice_ = band.subsurface(0, row, width, min(step, rows - row))
                png.add_rows(pygame.image.tobytes(slice_, "RGB"))
                yield (top + row) / height
        png.close()


class Sheet:
    """The smallest that holds the cup, so that its print is the largest."""

    def __init__(self, cup: Cup, card_width: float, *, folded: bool) -> None:
        self._cup = cup
        trees = [chart for chart in charts_of(cup.shape) if not chart.bands]
        self._blocks: list[Block] = [Groups(cup, card_width)] if cup.shape.groups else []
        self._blocks += [BestPlaced(cup)] if cup.setup.format.best_placed else []
        self._blocks += [
            Tree(cup, each, card_width, crowned=each is trees[-1], folded=folded) for each in trees
        ]
        self._blocks += [Places(cup, card_width)] if cup.over else []
        self.rect = next(sheet for sheet in _sheets() if self._spare(sheet) >= 0)

    def pieces(self) -> Iterator[Piece]:
        """From the back to the front. The trees share out the height that is to spare."""
        width, top = self.rect.w - 2 * MARGIN, float(MARGIN + HEADER)
        yield Rect(MARGIN, MARGIN, width, HEADER), self._paint_header
        stretching = sum(each.height(width) for each in self._blocks if isinstance(each, Tree))
        for block in self._blocks:
            height = block.height(width)
            height += self._spare(self.rect) * height / stretching if isinstance(block, Tree) else 0
            yield from block.pieces(Rect(MARGIN, top, width, height))
            top += height + BLOCK_GAP

    def _spare(self, sheet: Rect) -> float:
        width = sheet.w - 2 * MARGIN
        if any(block.least_width > width for block in self._blocks):
            return -1
        needed = sum(block.height(width) + BLOCK_GAP for block in self._blocks) - BLOCK_GAP
        return sheet.h - 2 * MARGIN - HEADER - needed

    def _paint_header(self, canvas: Canvas) -> None:
        setup, width = self._cup.setup, self.rect.w - 2 * MARGIN
        canvas.sprite(f"sports/{setup.sport.value}", Rect(MARGIN, MARGIN + 4, 80, 80))
        words = Rect(MARGIN + 100, MARGIN, width - 100, 60)
        canvas.text(setup.title, words, TITLE)
        played = "{} of {} matches played".format(*self._cup.tally)
        facts = f"{len(setup.teams)} teams · {setup.format.name} · {played}"
        if setup.format.qualifiers:
            facts += f" · through: {setup.format.who_advances}"
        canvas.text(facts, words.move(0, 46), SUBTITLE)
        canvas.box(Rect(MARGIN, MARGIN + HEADER - 14, width, 3), theme.NIGHT)


def _sheets() -> Iterator[Rect]:
    for step in itertools.count():
        long = SMALLEST_SHEET * GROWTH**step
        yield Rect(0, 0, long, long / SHEET_SHAPE)
        yield Rect(0, 0, long / SHEET_SHAPE, long)
