"""What outlasts a run: the records, and a collection of everything, found or not."""

from collections.abc import Iterable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, columns
from game.rules.caps.traits import TRAITS
from game.rules.road.career import Career
from game.rules.road.content import (
    CHARACTERS,
    FEATS,
    FITTINGS,
    ON_SALE,
    THINGS,
    TWISTS,
    demand,
    sentence,
)
from game.rules.road.terms import HARDEST_SEASON
from game.rules.words import ordinal
from game.scenes.road import parts, words
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.layout import FILL, anchored, grid, hbox, inset, vbox
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button, Label

SHELVES: dict[str, Iterable[str]] = {
    "rules": ON_SALE,
    "fittings": FITTINGS,
    "schools": CHARACTERS,
    "traits": TRAITS,
    "twists": TWISTS,
}
ACROSS, DOWN = 14, 4
FEAT_FOR = {feat.unlocks: feat for feat in FEATS.values()}


def copy_line(ui: UiContext, line: str) -> None:
    if ui.copy(line):
        ui.tell(f"Copied: {line}")


class CareerBook(Dialog):
    def __init__(self, ui: UiContext, career: Career) -> None:
        super().__init__("Records and collection", 1200, 640)
        self._ui, self._career, self._shelf, self._pointed = ui, career, "rules", ""
        self._records, self._tabs, self._grid, self._foot = vbox(
            self.body, 84, 38, FILL, 76, gap=10
        )

    def update(self, dt: float) -> None:
        name = self._ui.input_state.pointed or ""
        if name.startswith("thing."):
            self._pointed = name.removeprefix("thing.")

    def controls(self) -> list[Control]:
        keys = list(SHELVES[self._shelf])
        shape = (ACROSS, DOWN) if len(keys) > ACROSS * 2 else (ACROSS // 2 + 1, DOWN // 2)
        about, copy, done = hbox(self._foot, FILL, 190, 130, gap=12)
        controls = [
            *self._figures(),
            *self._shelves(),
            *map(self._cell, keys, grid(self._grid, *shape, gap=4)),
            *self._about(self._pointed if self._pointed in keys else keys[0], about),
        ]
        if line := self._career.today:
            copying = partial(copy_line, self._ui, line)
            controls.append(Button("today.copy", inset(copy, 0, 15), "Copy today’s", copying))
        return [
            *controls,
            Button("records.done", inset(done, 0, 15), "Done", self._ui.close, primary=True),
        ]

    def _figures(self) -> list[Control]:
        career, rank = self._career, self._career.best_rank
        figures = (
            ("Runs", str(career.runs), "played to the end"),
            ("Top 100", str(career.cuts), "invitations to State"),
            (
                "Titles",
                str(career.titles),
                f"{career.top_season + 1} of {HARDEST_SEASON + 1} seasons open",
            ),
            (
                "Best place",
                ordinal(career.best_place) if career.best_place else "–",
                "in the league" if rank is None else f"best rank {rank:.0f}",
            ),
            (
                "Best move",
                parts.brief(career.best_move) if career.best_move else "–",
                "cheers × roar",
            ),
            ("Feats", str(len(career.feats | career.earned)), f"of {len(FEATS)}"),
        )
        places = columns(self._records, len(figures), 10)
        return [
            parts.figure(f"record.{number}", place, *figure, theme.SKY)
            for number, (place, figure) in enumerate(zip(places, figures, strict=True), 1)
        ]

    def _shelves(self) -> list[Control]:
        found = self._career.found - self._career.locked
        return [
            Button(
                f"shelf.{name}",
                place,
                f"{name} {len(found.intersection(keys))}/{len(list(keys))}",
                partial(setattr, self, "_shelf", name),
                selected=name == self._shelf,
            )
            for (name, keys), place in zip(
                SHELVES.items(), columns(self._tabs, len(SHELVES), 8), strict=True
            )
        ]

    def _cell(self, key: str, rect: Rect) -> Control:
        locked, found = key in self._career.locked, key in self._career.found
        roomy = rect.w > 100

        def paint(canvas: Canvas, _: Look) -> None:
            canvas.box(
                rect, theme.SELECTED if key == self._pointed else theme.DEEP, theme.CONTROL_RADIUS
            )
            picture, name = vbox(inset(rect, 4, 4 + 8 * roomy), FILL, 22 * roomy)
            square = anchored(picture, *[min(picture.size)] * 2)
            parts.draw_thing(
                canvas.deferring(), key, square, alpha=1 if found and not locked else 0.3
            )
            canvas.text(THINGS[key].name * roomy, name, theme.TAG, "centre")
            if locked:
                draw_symbol(canvas, "lock", anchored(square, 26, 26), theme.PAPER)

        choose = partial(setattr, self, "_pointed", key)
        return Control(f"thing.{key}", rect, THINGS[key].name, choose, paint=paint)

    def _about(self, key: str, rect: Rect) -> list[Control]:
        career, feat, text = self._career, FEAT_FOR.get(key), sentence(key)
        if key in CHARACTERS:
            text = (
                f"{THINGS[CHARACTERS[key].signature].name}: {sentence(CHARACTERS[key].signature)}"
            )
        state, color = (
            ("Found.", theme.MINT) if key in career.found else ("Not met yet.", theme.MIST)
        )
        if feat and feat.key in career.feats:
            state += f" Unlocked by {feat.name}: {demand(feat)}"
        elif feat and feat.key in career.earned:
            state, color = f"Earned by {feat.name}. A few such open after each run.", theme.AMBER
        elif feat:
            state, color = f"Locked. {demand(feat)}", theme.AMBER
        title, middle, foot = vbox(rect, FILL, FILL, FILL)
        return [
            Label("about", title, f"{THINGS[key].name} · {words.kind_of(key)}", style=theme.LEAD),
            Label("about.text", middle, text),
            Label("about.state", foot, state, style=theme.BODY.colored(color)),
        ]
