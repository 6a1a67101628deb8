"""The panel about the selected school: why it stands where it does."""

from functools import partial
from typing import NamedTuple

from game.engine.animation import ease_out, overshoot
from game.engine.drawing.canvas import Canvas, Painter
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, lerp
from game.engine.text.typesetter import TextStyle
from game.rules.league.browsing import Histogram
from game.rules.league.limits import MATCHES
from game.rules.league.ranking import Criterion, Standings
from game.rules.teams import school_crest
from game.rules.words import MINUS, ordinal, signed
from game.scenes.league import charts
from game.scenes.league.figures import decimal
from game.scenes.league.layout import PROFILE, PROFILE_PANEL
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.heraldry import COLOURS, SHIELD, arms_of, draw_crest
from game.ui.widgets import Label

HISTOGRAM_BARS = 38
SWEEP_SECONDS = 0.3
CREST = Rect(PROFILE.x, PROFILE.y, 64, 74)
BANNER = Rect(PROFILE_PANEL.x + 2, PROFILE_PANEL.y + 2, PROFILE_PANEL.w - 4, 94)
BESIDE_CREST = 76
LINE = 21
# Where each section's heading is, below the top of the panel.
RANK, PLACED, RESULTS, SQUAD, STATE = 88, 148, 223, 347, 443


class _Section(NamedTuple):
    school: int | None  # An index into the standings.
    controls: list[Control]


def _band(top: float, height: float, indent: float = 0) -> Rect:
    return Rect(PROFILE.x + indent, PROFILE.y + top, PROFILE.w - indent, height)


class Profile:
    """It turns to another school one section a frame, from the top down.

    That reads as a ripple, and it spreads the cost of all the new text over several frames.
    """

    def __init__(self, ui: UiContext, standings: Standings) -> None:
        self._ui = ui
        self._standings = standings
        self._histogram = Histogram(standings, HISTOGRAM_BARS)
        self._makers = [
            self._identity,
            self._arithmetic,
            self._neighbours,
            self._results,
            self._squad,
            self._state,
        ]
        self._sections = [_Section(None, [])] * len(self._makers)
        self._turn = 0
        self._sweeps: dict[str, float] = {}  # From 0 to 1 as each picture comes in.

    @property
    def controls(self) -> list[Control]:
        return [control for section in self._sections for control in section.controls]

    def settled_on(self, index: int) -> bool:
        swept = all(share == 1 for share in self._sweeps.values())
        return swept and all(section.school == index for section in self._sections)

    def follow(self, index: int, dt: float) -> None:
        step = 1 if self._ui.motion.reduced else dt / SWEEP_SECONDS
        if any(section.school != index for section in self._sections):
            self._sections[self._turn] = _Section(index, self._makers[self._turn](index))
            self._turn = (self._turn + 1) % len(self._makers)
        else:
            self._turn = 0
        self._sweeps = {name: min(1, share + step) for name, share in self._sweeps.items()}

    def close(self) -> None:
        self._sections, self._makers = [], []

    def _start_sweep(self, name: str) -> None:
        # One that is under way goes on, so that a held key does not make the pictures flicker.
        if self._sweeps.get(name, 1) == 1:
            self._sweeps[name] = 0

    def _identity(self, index: int) -> list[Control]:
        standings = self._standings
        name, school = standings.name(index), standings.ids.item(index)
        room = _band(0, 34, BESIDE_CREST)
        styles = theme.NAME, theme.LEAD, theme.STRONG
        style = next((it for it in styles if self._ui.measure(name, it) < room.w - 6), styles[-1])
        invited = index < standings.invited
        place = f"{ordinal(index + 1)} of {len(standings):,}{' · invited' * invited}"

        self._start_sweep("crest")

        def paint_crest(canvas: Canvas, _: Look) -> None:
            banner = theme.PANEL.mix(_kit_color(school), 0.45)
            canvas.gradient(BANNER, banner, theme.PANEL, theme.PANEL_RADIUS - 2)
            drop = lerp(-8, 0, overshoot(self._sweeps["crest"]))
            canvas.picture(("badge", school), CREST.move(0, drop), partial(_paint_badge, school))

        return [
            Control("school.crest", CREST, paint=paint_crest),
            Label("school.name", room, name, style=style),
            Label(
                "school.place",
                _band(34, 22, BESIDE_CREST),
                place,
                style=theme.BODY.colored(theme.MINT if invited else theme.PAPER),
            ),
            Label("school.id", _band(56, 20, BESIDE_CREST), f"ID {school}", style=theme.SMALL),
        ]

    def _arithmetic(self, index: int) -> list[Control]:
        standings = self._standings
        division = f"{standings.win_loss[index]} ÷ {standings.median[index]:g}".replace("-", MINUS)
        sum_text = f"{division} × 100 = {decimal(standings.rank.item(index), 4)}"
        return [
            *self._heading("rank", RANK, "RANK", "win+loss ÷ median ability × 100"),
            Label("school.rank", _band(RANK + LINE, 30), sum_text, style=theme.LEAD),
        ]

    def _neighbours(self, index: int) -> list[Control]:
        lines = [
            self._comparison(index, other)
            for other in (index - 1, index + 1)
            if 0 <= other < len(self._standings)
        ] or [("The only school in the league", theme.SMALL)]
        tied = any(style is not theme.SMALL for _, style in lines)
        return [
            *self._heading(
                "placed", PLACED, "TIE-BREAK", "level on rank" if tied else "none needed"
            ),
            *(
                Label(f"school.placed.{row}", _band(PLACED + row * LINE, LINE), text, style=style)
                for row, (text, style) in enumerate(lines, 1)
            ),
        ]

    def _comparison(self, index: int, other: int) -> tuple[str, TextStyle]:
        rule = self._standings.decided_by(index, other)
        own, theirs = self._standings.column(rule)[[index, other]].tolist()
        text = f"{'Below' if other < index else 'Above'} {ordinal(other + 1)} on {rule.value}"
        if rule is Criterion.RANK:
            return f"{text}, by {abs(own - theirs):.4f}", theme.SMALL
        places = 3 if rule is Criterion.MEAN else 0
        figures = f"{decimal(own, places)} to {decimal(theirs, places)}"
        return f"{text}: {figures}", theme.SMALL.colored(theme.SKY)

    def _results(self, index: int) -> list[Control]:
        standings = self._standings
        margins = tuple(standings.season.margins[standings.rows[index]].tolist())
        wins = standings.wins[index]
        record = f"won {wins}, lost {MATCHES - wins}, sum {signed(sum(margins))}"
        text = " ".join(map(signed, margins))
        paint = partial(charts.paint_results, margins)
        return [
            *self._heading("results", RESULTS, f"{MATCHES} MATCHES", record),
            self._chart("school.results", _band(RESULTS + LINE + 3, 89), text, paint),
        ]

    def _squad(self, index: int) -> list[Control]:
        standings = self._standings
        abilities = sorted(standings.season.squad(standings.rows.item(index)), reverse=True)
        color = _kit_color(standings.ids.item(index)).darker(0.2)
        averages = f"mean {standings.mean[index]:.2f}, median {standings.median[index]:g} (white)"
        text = " ".join(map(str, abilities))
        paint = partial(charts.paint_squad, abilities, color)
        return [
            *self._heading("squad", SQUAD, f"{len(abilities)} PLAYERS", averages),
            self._chart("school.squad", _band(SQUAD + LINE + 3, 61), text, paint),
        ]

    def _state(self, index: int) -> list[Control]:
        histogram, schools = self._histogram, len(self._standings)
        own = histogram.bar_of(index)
        ahead = f"ahead of {1000 * (schools - 1 - index) // schools / 10:g}%"
        text = f"bar {own + 1} of {HISTOGRAM_BARS}"
        paint = partial(charts.paint_histogram, histogram.counts, own)
        low, high = _halves(_band(PROFILE.h - 18, LINE), PROFILE.w / 2)
        return [
            *self._heading("state", STATE, "AMONG ALL SCHOOLS", ahead),
            self._chart("school.histogram", _band(STATE + LINE, 64), text, paint),
            Label(
                "school.lowest", low, f"rank {decimal(histogram.low, 0)} or less", style=theme.SMALL
            ),
            Label(
                "school.highest",
                high,
                f"{decimal(histogram.high, 0)} or more",
                style=theme.SMALL,
                align="right",
            ),
        ]

    def _heading(self, name: str, top: float, title: str, note: str) -> list[Control]:
        left, right = _halves(_band(top, LINE), self._ui.measure(title, theme.HEADING) + 6)
        return [
            Label(f"school.{name}.heading", left, title, style=theme.HEADING),
            Label(f"school.{name}.note", right, note, style=theme.SMALL, align="right"),
        ]

    def _chart(self, name: str, rect: Rect, text: str, paint: Painter) -> Control:
        def draw(canvas: Canvas, _: Look) -> None:
            swept = rect.inflate(2, 2)
            swept.w *= ease_out(self._sweeps[name])
            with canvas.clipped(swept):
                # A painter is made for one school and holds all its data, so it is its own key.
                canvas.picture(paint, rect, paint, opaque=True)

        self._start_sweep(name)
        return Control(name, rect, text, paint=draw)


def _kit_color(school: int) -> Color:
    arms = arms_of(school_crest(school))
    return arms.field if arms.field in COLOURS else arms.charge


def _paint_badge(school: int, canvas: Canvas, whole: Rect) -> None:
    canvas.picture("badge rim", whole, _paint_rim, smooth=True)
    draw_crest(canvas, school_crest(school), whole.inflate(-7, -8))


def _paint_rim(canvas: Canvas, whole: Rect) -> None:
    canvas.polygon([(x * whole.w, y * whole.h) for x, y in SHIELD], theme.PAPER)


def _halves(rect: Rect, left: float) -> tuple[Rect, Rect]:
    return Rect(rect.topleft, (left, rect.h)), Rect(rect.x + left, rect.y, rect.w - left, rect.h)
