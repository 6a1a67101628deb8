"""Last Orders in writing: its cards, the round, the shot clock and the running score."""

import math
from collections.abc import Sequence

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns, rows
from game.progress.records import HIGH_SCORES_KEPT, HighScore
from game.rules.bottles.last_orders import LAST_ROUND, LIVES, Night
from game.rules.words import counted
from game.scenes.bottles import layout, signs
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, hbox, inset
from game.ui.room import draw_panel
from game.ui.symbols import draw_symbol
from game.ui.widgets import Label, draw_meter

HURRY_SECONDS = 3


def round_words(run: Night) -> tuple[str, str]:
    """A heading, and how far the run has come."""
    if run.won and not run.just_won:
        return "Lock-in, for a high score", f"Round {run.round_number}"
    if run.round_number >= LAST_ROUND:
        return "Last Orders", "Won" if run.won else "The last round"
    return "Last Orders", f"Round {run.round_number} of {LAST_ROUND}"


def victory_card(run: Night, nights_won: int) -> list[Control]:
    card = _card()
    inside = inset(card.rect, 30, 12)
    cup, words = hbox(inside, inside.h * 200 / 260, FILL)
    top, middle, bottom = rows(words, 3)
    tally = f"{run.points:,} points · {counted(nights_won, 'night')} won"
    lives = "your last life" if run.lives == 1 else f"your {run.lives} lives"
    return [
        card,
        Control("orders.trophy", cup, paint=lambda on, _: on.sprite("trophy", cup)),
        signs.banner("orders.verdict", top, "You beat the bar!", theme.MINT),
        Label("orders.tally", middle, tally, style=theme.TITLE, align="centre"),
        Label("orders.about", bottom, f"Play on with {lives}, for a high score.", align="centre"),
    ]


def rule_card(run: Night, opponent: str) -> list[Control]:
    card, table = _card(), run.game.table
    take, last, about = rows(card.rect.inflate(-40, -24), 3)
    clock = f"{run.seconds} seconds a move" if run.timed else "No clock"
    return [
        card,
        Label("orders.take", take, table.take_rule.upper(), style=theme.HEADLINE, align="centre"),
        signs.banner("orders.last", last, table.last_rule, signs.last_color(table)),
        Label("orders.about", about, f"Against {opponent} · {clock}", align="centre"),
    ]


def final_card(run: Night, best: Sequence[HighScore]) -> list[Control]:
    card = _card()
    left, right = columns(card.rect.inflate(-40, -24), 2, 20)
    top, middle, bottom = rows(left, 3)
    verdict = "HIGH SCORE!" if best and run.points == best[0].points else "CLOSING TIME"
    rounds = f"{counted(run.rounds_won, 'round')} won{', and the night' if run.won else ''}"
    heading, *lines = rows(right, 1 + HIGH_SCORES_KEPT)
    title = "BEST RUNS" if run.timed else "BEST RUNS WITHOUT THE CLOCK"
    controls = [
        card,
        Label("orders.verdict", top, verdict, style=theme.TITLE, align="centre"),
        signs.banner("orders.final", middle, f"{run.points:,}", theme.AMBER),
        Label("orders.rounds", bottom, rounds, align="centre"),
        Label("orders.best", heading, title, style=theme.HEADING),
    ]
    for place, line in enumerate(lines, 1):
        text, color = "–", theme.FADED
        if place <= len(best):
            score = best[place - 1]
            text = f"{score.points:,}  ·  {counted(score.rounds, 'round')}"
            color = theme.MINT if score.points == run.points else theme.PAPER
        style = theme.BODY.colored(color)
        controls.append(Label(f"orders.best.{place}", line, f"{place}.   {text}", style=style))
    return controls


def shot_clock(left: float, full: float) -> Control:
    seconds = str(math.ceil(left))
    color = theme.CORAL if left <= HURRY_SECONDS else theme.MINT
    zone = layout.action_zone()
    rail = Rect(zone.x, layout.COUNTER_FRONT - 12, zone.w, 32)

    def paint(canvas: Canvas, _look: object) -> None:
        canvas.box(rail, theme.PANEL, rail.h / 2)
        draw_symbol(canvas, "clock", centred((rail.x + 19, rail.centery), 20, 20), color)
        number = Rect(rail.x + 32, rail.y, 40, rail.h)
        canvas.text(seconds, number, theme.SUBTITLE.colored(color), "centre")
        draw_meter(canvas, Rect(number.right + 4, rail.y + 9, rail.w - 90, 14), left / full, color)

    return Control("orders.clock", rail, seconds, color=color, paint=paint)


def status(run: Night, best: Sequence[HighScore]) -> list[Control]:
    hearts = layout.footer(20, 130)

    def paint(canvas: Canvas, _look: object) -> None:
        for index, place in enumerate(columns(hearts, LIVES)):
            heart = centred(place.center, 36, 36)
            canvas.sprite("heart", heart, alpha=1 if index < run.lives else 0.15)

    streak = theme.SUBTITLE.colored(theme.MINT if run.multiplier > 1 else theme.MIST)
    score, high = layout.footer(WIDTH / 2 - 150, 300), layout.footer(-288, 190)
    record = f"BEST {best[0].points:,}" if best else ""
    return [
        Control("orders.lives", hearts, str(run.lives), paint=paint),
        Label("orders.streak", layout.footer(288, 190), f"STREAK ×{run.multiplier}", style=streak),
        Label("orders.score", score, f"{run.points:,} POINTS", style=theme.TITLE, align="centre"),
        Label("orders.high", high, record, style=theme.HEADING, align="right"),
    ]


def _card() -> Control:
    rect = centred((WIDTH / 2, 468), 820, 176)
    return Control("orders.card", rect, container=True, paint=lambda on, _: draw_panel(on, rect))
