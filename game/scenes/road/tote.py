"""The board beside the table: the score and its marks, the pot, and the rules that feed it."""

from functools import partial

from game.engine.animation import Animator, Tween, ease_in, hop, linear, overshoot
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, between, centred, clamp
from game.engine.text.typesetter import TextStyle
from game.rules.caps.scoring import Contact, Touch
from game.rules.road.build import MOST_RULES
from game.rules.road.calendar import MATCHDAYS, must_win, points_for
from game.rules.road.furnishing import SHORT_TABLE
from game.rules.road.matchday import Matchday
from game.rules.words import counted
from game.scenes.road import listing, meter, parts
from game.scenes.road.listing import Jump
from game.scenes.road.receipt import Receipt
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.memo import Memo
from game.ui.widgets import Label
from game.views.cap_table.layout import STRIP_HEIGHT, STRIP_TOP, pitch_rect

BOARD = Rect(12, STRIP_TOP, listing.WIDTH, 646)
SCORE, POT, RULES = vbox(BOARD, FILL, 122, listing.HEIGHT, gap=6)
STRIP = Rect(350, STRIP_TOP, 910, STRIP_HEIGHT)
FIELD = pitch_rect(SHORT_TABLE.inset)
SLAM_CENTRE = FIELD.centerx, FIELD.centery - 20
SLAM_BOX, SLAM_APART = (250, 112), 156
NAMES = {-1: "cheers", 1: "roar"}
CAPTIONS, FIGURES, MARKS = vbox(inset(SCORE, 14, 8), 20, FILL, meter.HEIGHT)
_, WELLS, WORTH = vbox(inset(POT, 10, 4), 4, FILL, 34)
CHEERS, SIGN, ROAR = hbox(WELLS, FILL, 28, FILL)
PIP_RADIUS, WIDEST_PIP = 9, 24


class Tote:
    """What is on show, which runs behind the matchday while a flick is revealed."""

    def __init__(self, ui: UiContext, day: Matchday) -> None:
        self.pace = 0  # The mark to flag.
        self.jumps: dict[str, Jump] = {}
        self._swell = {"cheers": 0.0, "roar": 0.0}
        self._ui = ui
        self._rows = Memo[list[Control]]()
        self.set(day)

    def set(self, day: Matchday) -> None:
        self.day, self.score = day, day.score
        count = day.count(day.chance) if day.rack else None
        self.cheers, self.roar = (count.cheers, count.roar) if count else (0, 1)
        shot = day.chance.supposing(0, [Touch(Contact.GOAL)]) if day.rack else None
        # The least that a goal would bank, with the rules that wait for one. 0 during a flick.
        self.promise = day.count(shot).score if shot and self.cheers else 0
        self.flicks = day.chance.flicks_left if day.rack else day.laws.turns
        used = day.chance.free_passes if day.rack else 0
        self.passes = (day.laws.free_passes or 0) - used
        # How far the end of a move has come: its two numbers meet and leave, or else fall.
        self.closing = self.slammed = self.leaving = self.falling = 0.0
        self.verdict = ""

    def feed(self, cheers: int, roar: int, animator: Animator) -> None:
        for name, grew in (("cheers", cheers != self.cheers), ("roar", roar != self.roar)):
            if grew and not self._ui.motion.reduced:
                swelling = Tween(0.22, partial(self._swell.__setitem__, name), linear)
                animator.play(swelling, background=True)
        self.cheers, self.roar, self.promise = cheers, roar, 0

    def score_controls(self) -> list[Control]:
        day = self.day
        caption, verdict, target = hbox(CAPTIONS, 62, FILL, 80)
        mine, theirs = hbox(FIGURES, FILL, 110, gap=8)
        tint = theme.MINT if self.score >= day.target else theme.CORAL
        why = partial(self._explain, day) if day.moves else None
        return [
            Control(
                "why", SCORE, "The count", why, container=True, tip="See the count" * bool(why)
            ),
            parts.heading("score.caption", caption, "Score"),
            Label("points", verdict, self._verdict, style=theme.TAG.colored(tint), align="centre"),
            parts.heading("target.caption", target, "Target", align="right"),
            parts.number("road.score", mine, self.score, align="left"),
            parts.number("road.target", inset(theirs, 0, 10), day.target, theme.AMBER, "right"),
        ]

    @property
    def _verdict(self) -> str:
        """What the score is worth as it stands."""
        day = self.day
        if self.score < day.target:
            return "You must reach it" if must_win(day.stage) else "Miss: −1 to −3 points"
        points = counted(points_for(self.score, day.marks), "point")
        return f"+{points}" if day.stage < MATCHDAYS else "Through!"

    def pot_controls(self) -> list[Control]:
        how = (
            "With rules, a goal:" if self.promise > self.cheers * self.roar else "A goal now banks"
        )
        worth = self.promise or self.cheers * self.roar
        figures = f"{worth:,}" if worth < 10**10 else parts.brief(worth)
        text = f"{how} {figures}+" if self.promise else f"In the pot: {figures}"
        text = text if worth else "The pot is empty"
        style = theme.LEAD.colored(theme.PAPER if worth else theme.MIST)
        return [
            self._well("cheers", CHEERS, self.cheers, parts.CHEERS),
            self._well("roar", ROAR, self.roar, parts.ROAR),
            Label("pot", WORTH, text, style=style, align="centre"),
        ]

    def rule_controls(self) -> list[Control]:
        day, jumps = self.day, self.jumps
        return self._rows.get(
            (id(day.build), [(key, id(jump)) for key, jump in jumps.items()]),
            lambda: listing.rules(RULES, day.build, barred=day.idle, jumps=jumps),
        )

    def flick_controls(self, rect: Rect) -> list[Control]:
        flicks, passes = hbox(inset(rect, 10, 6), FILL, 118, gap=8)
        last = theme.CORAL if self.flicks == 1 else theme.SKY
        return [
            _pips(
                "flicks", flicks, "Last flick" if self.flicks == 1 else "Flicks", self.flicks, last
            ),
            _pips("passes", passes, "Free passes", self.passes, theme.MINT),
        ]

    def draw_score(self, canvas: Canvas) -> None:
        canvas.box(SCORE, theme.DEEP, theme.PANEL_RADIUS)
        meter.draw_marks(canvas, MARKS, self.day.marks, self.score, self.pace)

    def draw_pot(self, canvas: Canvas) -> None:
        canvas.box(POT, theme.DEEP, theme.PANEL_RADIUS)
        canvas.text("×", SIGN, theme.TITLE, "centre")

    def draw_vacancies(self, canvas: Canvas) -> None:
        build = self.day.build
        room = MOST_RULES - len(build.rules)
        listing.draw_vacancies(canvas, RULES, len(build.held), room, "Room for a house rule")

    def draw_over(self, canvas: Canvas) -> None:
        for held, row in zip(self.day.build.held, listing.places(RULES), strict=False):
            if jump := self.jumps.get(held.key):
                tag = anchored(row, canvas.measure(jump.words, theme.SUBTITLE) + 20, 34, x=1)
                tag.left = row.right - 24 + 30 * overshoot(clamp(4 * jump.age))
                alpha = clamp(4 * (1 - jump.age))
                canvas.box(tag, jump.color, 8, alpha=alpha)
                canvas.text(
                    jump.words, tag, theme.SUBTITLE.colored(theme.NIGHT), "centre", alpha=alpha
                )
        self.draw_slam(canvas)

    def draw_slam(self, canvas: Canvas) -> None:
        if self.slammed:
            self._draw_product(canvas)
        elif self.closing or self.falling:
            self._draw_pot_on_table(canvas)

    def _draw_pot_on_table(self, canvas: Canvas) -> None:
        """The two numbers come out to the table, and there collide or fall off it."""
        (x, y), still = SLAM_CENTRE, self._ui.motion.reduced
        out = 1 if still else clamp(2 * self.closing + 8 * self.falling)
        apart = SLAM_APART * (1 if still else min(2 - 2 * self.closing, 1))
        drop = 0 if still else 420 * ease_in(clamp(2 * self.falling - 1))
        alpha = clamp(5 * (1 - self.falling))
        if self.falling:
            self._draw_band(
                canvas, self.verdict, (x, y - 92), theme.TITLE.colored(theme.CORAL), alpha
            )
        sides = ((-1, CHEERS, self.cheers, parts.CHEERS), (1, ROAR, self.roar, parts.ROAR))
        for side, home, value, color in sides:
            at = between(home.center, (x + side * apart, y + drop), out)
            tile, shade = centred(at, *SLAM_BOX), theme.FADED if self.falling > 0.2 else color
            canvas.box(tile, theme.DEEP, theme.PANEL_RADIUS, alpha=alpha)
            canvas.box(tile, shade, theme.PANEL_RADIUS, border=4, alpha=alpha)
            name, (caption, figures) = NAMES[side], vbox(inset(tile, 12, 10), 20, FILL)
            if alpha > 0.5:
                canvas.text(name.upper(), caption, theme.HEADING.colored(shade), "centre")
                parts.draw_number(canvas, value, figures, zoom=self._zoom(name))
        if out == 1 and apart == SLAM_APART and not drop:
            canvas.circle((x, y), 24, theme.DEEP)
            canvas.text("×", centred((x, y), 44, 44), theme.HEADLINE, "centre")

    def _draw_product(self, canvas: Canvas) -> None:
        worth, still = self.cheers * self.roar, self._ui.motion.reduced
        text = f"+{worth:,}" if worth < 10**12 else f"+{parts.brief(worth)}"
        at = SLAM_CENTRE if still else between(SLAM_CENTRE, FIGURES.center, self.leaving)
        color = theme.AMBER if worth >= self.day.target else theme.MINT
        zoom = 1 if still else round(1 + 0.3 * hop(clamp(3 * self.slammed)), 1)
        self._draw_band(canvas, text, at, theme.BANNER.colored(color), 1 - self.leaving, zoom)
        if self.verdict and not self.leaving:
            above = at[0], at[1] - 92
            self._draw_band(canvas, self.verdict, above, theme.TITLE, 1)

    def _draw_band(
        self,
        canvas: Canvas,
        text: str,
        at: tuple[float, float],
        style: TextStyle,
        alpha: float,
        zoom: float = 1,
    ) -> None:
        band = centred(at, canvas.measure(text, style) * zoom + 70, style.size * 1.7)
        canvas.box(band, theme.DEEP, theme.PANEL_RADIUS, alpha=alpha)
        canvas.box(band, style.color, theme.PANEL_RADIUS, border=4, alpha=alpha)
        canvas.text(text, band, style, "centre", alpha=alpha, zoom=zoom)

    def _zoom(self, name: str) -> float:
        return round(1 + 0.3 * hop(self._swell[name]), 1)

    def _well(self, name: str, rect: Rect, value: int, color: Color) -> Control:
        def paint(canvas: Canvas, _: Look) -> None:
            parts.draw_well(canvas, rect, color)
            caption, figures = vbox(inset(rect, 6, 5), 20, FILL)
            canvas.text(name.upper(), caption, theme.HEADING.colored(color), "centre")
            parts.draw_number(canvas, value, figures, zoom=self._zoom(name))

        return Control(name, rect, f"{value:,}", paint=paint)

    def _explain(self, day: Matchday) -> None:
        self._ui.open(Receipt(self._ui, day, len(day.moves) - 1))


def _pips(name: str, rect: Rect, caption: str, left: int, color: Color) -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        top, foot = vbox(rect, 20, FILL)
        canvas.text(caption.upper(), top, theme.HEADING, "centre")
        canvas.text("" if left else "none", foot, theme.SMALL, "centre")
        step = min(WIDEST_PIP, foot.w / max(left, 1))
        for cell in hbox(foot, *[step] * left, align=0.5):
            canvas.circle(cell.center, min(PIP_RADIUS, step / 2 - 1), color)

    return Control(name, rect, str(left), paint=paint)
