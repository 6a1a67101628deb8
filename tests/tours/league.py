"""Every screen of the league, at its usual size and at its largest."""

import pygame


def tour(d):
    yield "playing"
    d.settle()
    yield "table"
    d.advance(3)
    d.press("home")
    for _ in range(7):
        d.press("page down")
    d.settle()
    d.click("row.97")
    d.settle()
    yield "invitation line"
    d.click("export")
    d.settle()
    d.click("open")
    d.settle()
    d.click("file.1")
    d.settle()
    yield "file list"
    d.press("end")
    d.press("return")
    d.settle()
    d.click("season")
    d.settle()
    yield "choose a season"
    d.click("season.size.50000")
    d.click("season.play")
    yield "playing 50,000"
    d.settle()
    for distance in (200, -300, 100):
        d.drag("table.bar", 0, distance)
    for heading in ("name", "mean", "rank"):
        d.click(f"sort.{heading}")
        d.settle()
    d.press("end")
    d.settle()
    yield "last of 50,000"
    d.press("f", pygame.KMOD_CTRL)
    d.type("meadow")
    d.settle()
    for _ in range(20):
        d.press("down")
        d.advance(1 / 30)
    d.settle()
    yield "search"
    d.type("zz")
    d.settle()
    yield "nothing found"
