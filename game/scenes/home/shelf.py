"""The trophy shelf: what the player has won, standing along the counter."""

from collections.abc import Callable
from functools import cache

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import HEIGHT, WIDTH, Rect, centred, columns
from game.progress.records import Records, Tally
from game.rules.regulars import BY_LEVEL
from game.rules.words import counted, isolated, ordinal
from game.scenes.home.cards import ROW
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.flags import draw_flag
from game.ui.layout import FILL, hbox
from game.ui.people import draw_person
from game.ui.symbols import draw_symbol

COUNTER = Rect(0, 640, WIDTH, HEIGHT - 640)
TOP = 552
TROPHIES_SHOWN = 4
SCORES_SHOWN = PENNANTS_SHOWN = 3
BUS = 120, 64
CAP_LEVELS = {"easy": theme.MINT, "medium": theme.AMBER, "hard": theme.CORAL}
CHALKBOARD = theme.DEEP.mix(theme.MINT, 0.1)
PLAQUE = theme.WOOD.darker(0.72)
ENGRAVING = theme.HEADING.colored(theme.LAMPLIGHT.lighter(0.45))
DETAIL = theme.SMALL.colored(theme.PAPER)


def shelf_controls(records: Records, open_records: Callable[[], None]) -> list[Control]:
    latest = records.trophies[-1] if records.trophies else None
    won = latest and f"{isolated(latest.champion)} · {isolated(latest.cup)}"
    best = records.high_scores(timed=True) or records.high_scores(timed=False)
    score = f"Best: {best[0].points:,}" if best else "No score yet"
    nights = f"{counted(records.nights_won, 'night')} won" if records.nights_won else score
    plaques = {
        "cups": (
            cups_heading(records),
            [won or "Win a cup on the cap table"],
        ),
        "bottles": (
            "Against the regulars",
            [won_and_lost(records.tally("bottles", level)) for level in BY_LEVEL],
        ),
        "orders": ("Last Orders", [nights]),
        "road": (f"State titles: {records.state_titles}", [best_run(records)]),
        "caps": (
            "On the table",
            [won_and_lost(records.tally("caps", level)) for level in CAP_LEVELS],
        ),
    }
    return [
        _plaque(f"shelf.{name}", bay, heading, details, open_records)
        for bay, (name, (heading, details)) in zip(_bays(), plaques.items(), strict=True)
    ]


def cups_heading(records: Records) -> str:
    watched = f" · watched: {records.cups_watched}" if records.cups_watched else ""
    return f"Cups won: {records.cups_won}{watched}"


def best_run(records: Records) -> str:
    place = records.best_place
    return f"Best run: {ordinal(place)} in the league" if place else "No run finished yet"


def won_and_lost(tally: Tally) -> str:
    return f"{tally.won}–{tally.lost}"


def paint_shelf(canvas: Canvas, records: Records) -> None:
    """What stands still."""
    cups, _, orders, road, caps = (Rect(bay.topleft, (bay.w, COUNTER.y - TOP)) for bay in _bays())
    for index, place in enumerate(columns(cups, TROPHIES_SHOWN)):
        trophy = records.trophies[-1 - index] if index < len(records.trophies) else None
        alpha = (1 if trophy.played else 0.45) if trophy else 0.13
        canvas.sprite("trophy", _standing(place, 60, 78), alpha=alpha)
    _paint_chalkboard(canvas, _standing(orders, 176, 82), records)
    _paint_pennants(canvas, road, records)
    for stars, (place, color) in enumerate(
        zip(columns(caps, len(CAP_LEVELS)), CAP_LEVELS.values(), strict=True), 1
    ):
        cap = _standing(place, 62, 62)
        canvas.circle(cap.center, 24.5, color.darker(0.25))
        for star in columns(centred(cap.center, 14 * stars, 14), stars):
            draw_symbol(canvas, "star", star, theme.PAPER)
        canvas.sprite("caps/cap", cap)


def draw_regulars(canvas: Canvas, records: Records) -> None:
    """Each looks as their record against the player deserves."""
    places = columns(_bays()[1], len(BY_LEVEL))
    for place, (level, person) in zip(places, BY_LEVEL.items(), strict=True):
        tally = records.tally("bottles", level)
        mood = "idle" if tally.won == tally.lost else "sad" if tally.won > tally.lost else "happy"
        draw_person(canvas, person.key, mood, _standing(place, 72, 78))


def draw_bus(canvas: Canvas, records: Records) -> None:
    """It is a shadow until a run has been finished."""
    place = _standing(hbox(_bays()[3], BUS[0])[0], *BUS)
    canvas.sprite("road/bus", place, alpha=1 if records.best_place else 0.13)


def draw_champions(canvas: Canvas, records: Records, clock: float) -> None:
    """The flags on the trophies."""
    places = columns(_bays()[0], TROPHIES_SHOWN)
    for place, trophy in zip(places, reversed(records.trophies), strict=False):
        draw_flag(
            canvas,
            trophy.emblem,
            centred((place.centerx, COUNTER.y - 14), 33, 22),
            clock,
            pole=False,
        )


@cache
def _bays() -> list[Rect]:
    return hbox(Rect(ROW.x, TOP, ROW.w, HEIGHT - 10 - TOP), FILL, 264, 184, 236, 200, gap=14)


def _standing(place: Rect, width: float, height: float) -> Rect:
    return Rect(place.centerx - width / 2, COUNTER.y - height, width, height)


def _paint_pennants(canvas: Canvas, bay: Rect, records: Records) -> None:
    """One for each State title."""
    _, pennants = hbox(bay, BUS[0], FILL, gap=10)
    for index, place in enumerate(columns(pennants, PENNANTS_SHOWN)):
        won, pole = index < records.state_titles, _standing(place, 3, 80).move(-15, 0)
        x, y = pole.right, pole.y + 3
        canvas.box(pole, theme.PAPER_RULE if won else theme.STRIPE)
        canvas.polygon(
            [(x, y), (x + 31, y + 17), (x, y + 34)], theme.CORAL if won else theme.STRIPE
        )
        if won:
            draw_symbol(canvas, "star", centred((x + 10, y + 17), 15, 15), theme.PAPER)


def _paint_chalkboard(canvas: Canvas, board: Rect, records: Records) -> None:
    canvas.box(board, theme.WOOD.darker(0.2), 5)
    canvas.box(board.inflate(-10, -10), CHALKBOARD, 2)
    scores = records.high_scores(timed=True) or records.high_scores(timed=False)
    for index in range(SCORES_SHOWN):
        line = Rect(board.x + 20, board.y + 8 + 22 * index, board.w - 40, 22)
        canvas.text(f"{index + 1}.", line, theme.SMALL)
        if index < len(scores):
            canvas.text(
                f"{scores[index].points:,}", line, theme.HEADING.colored(theme.PAPER), "right"
            )
        else:
            canvas.box(Rect(line.x + 24, line.centery + 4, line.w - 24, 1), CHALKBOARD.lighter(0.2))


def _plaque(
    name: str, bay: Rect, heading: str, details: list[str], action: Callable[[], None]
) -> Control:
    plate = Rect(bay.x, COUNTER.y + 14, bay.w, bay.bottom - COUNTER.y - 14)

    def paint(canvas: Canvas, look: Look) -> None:
        canvas.box(plate, PLAQUE, 8)
        canvas.box(plate, theme.AMBER if look.hover else theme.WOOD.lighter(0.15), 8, border=1.5)
        canvas.text(heading.upper(), Rect(plate.x, plate.y + 5, plate.w, 24), ENGRAVING, "centre")
        line = Rect(plate.x, plate.y + 27, plate.w, 24)
        for place, detail in zip(columns(line, len(details)), details, strict=True):
            canvas.text(detail, place.inflate(-12, 0), DETAIL, "centre")

    return Control(name, bay, f"{heading} · {' '.join(details)}", action, paint=paint)
