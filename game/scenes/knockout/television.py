"""The set above the bar: what is next, the draw, and the one match that is live."""

from functools import partial

from game.engine.animation import Motion, overshoot
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import BLACK, Color
from game.engine.geometry import Rect, centred, clamp, columns
from game.engine.text.fonts import Face
from game.engine.text.typesetter import TextStyle
from game.rules.knockout.cup import Cup
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.ui import theme
from game.ui.control import Control
from game.ui.flags import draw_flag
from game.ui.symbols import draw_symbol
from game.views.knockout.board import Board
from game.views.knockout.cards import draw_name
from game.views.knockout.emblems import flag_control
from game.views.knockout.showing import PODIUM, Broadcast, Offer, Showing

BEZEL = 6
STRIP = 28
FLAG_WIDTH, FLAG_HEIGHT = 90, 60
TEAM_WIDTH = 150
SHAKE = 3
HEADLINE = theme.STRONG.sized(34)
GROUNDS = {
    Sport.SOCCER: Color.hex("#14623a"),
    Sport.BASKETBALL: Color.hex("#7a4519"),
    Sport.HOCKEY: Color.hex("#24587f"),
    Sport.CRICKET: Color.hex("#35611c"),
    Sport.OTHER: Color.hex("#5a2340"),
}
MOWN_STRIPES = 11


class Television:
    def __init__(self, showing: Showing, board: Board, motion: Motion) -> None:
        self._showing = showing
        self._board = board
        self._motion = motion

    def controls(self, offer: Offer) -> list[Control]:
        if not (self._board.roomy and offer.may_take) or offer.next_up is None:
            return []
        picture = self._board.television(None).inflate(-2 * BEZEL, -2 * BEZEL)
        places = (_flag_place(picture, side).inflate(16, 16) for side in (0, 1))
        sides = zip(places, self._showing.cup.pair(offer.next_up), strict=True)
        return [
            flag_control(f"television.flag.{side}", place, team, offer, theme.MINT)
            for side, (place, team) in enumerate(sides, 1)
        ]

    def paint_furniture(self, canvas: Canvas) -> None:
        if self._board.roomy:
            _paint_set(self._showing.cup.setup.sport, canvas, self._board.television(None))

    def draw(self, canvas: Canvas, next_up: int | None, invitation: str) -> None:
        """`invitation` runs along the foot of the picture between matches."""
        showing, live = self._showing, self._showing.broadcast
        rect = self._board.television(live.index if live else None)
        if self._board.roomy:
            self._draw_set(canvas, rect, next_up, invitation)
        elif live and not showing.ceremony:
            canvas = canvas.deferring() if live.raised < 1 else canvas
            with canvas.clipped(self._board.view):
                rect.y += rect.h * (1 - live.raised)
                self._draw_frame(canvas, rect)
                self._draw_set(canvas, rect, None, "")

    def _draw_frame(self, canvas: Canvas, rect: Rect) -> None:
        sport = self._showing.cup.setup.sport
        canvas.picture(("television", sport), rect, partial(_paint_set, sport), opaque=True)

    def _draw_set(self, canvas: Canvas, rect: Rect, next_up: int | None, invitation: str) -> None:
        showing, cup = self._showing, self._showing.cup
        picture = rect.inflate(-2 * BEZEL, -2 * BEZEL)
        foot = Rect(picture.x + 12, picture.bottom - STRIP, picture.w - 24, STRIP)
        if live := showing.broadcast:
            self._draw_live(canvas, picture, foot, live)
            return
        if champion := showing.team(PODIUM):
            _draw_caption(canvas, picture, "CHAMPION", theme.LAMPLIGHT, cup.setup.title)
            self._draw_one(canvas, picture, champion.name, champion)
        elif next_up is not None:
            _draw_caption(canvas, picture, "NEXT UP", theme.MINT, cup.shape.match_name(next_up))
            self._draw_pair(canvas, picture, cup.pair(next_up))
            canvas.text("v", picture.move(0, -4), theme.HEADLINE, "centre")
        elif showing.drawing and (team := showing.last_drawn):
            _draw_caption(canvas, picture, "THE DRAW", theme.SKY, cup.setup.title)
            self._draw_one(canvas, picture, team.name, team)
        elif cup.drawn and not showing.drawing:
            tag, color = ("LIVE", theme.CORAL) if showing.running else ("FULL TIME", theme.MINT)
            _draw_caption(canvas, picture, tag, color, cup.setup.title)
            index = next(iter(showing.running), showing.latest or 0)
            self._draw_one(canvas, picture, cup.shape.round_name(cup.shape.round_of(index)), None)
        else:
            _draw_caption(canvas, picture, "TONIGHT", theme.SKY, _billing(cup))
            self._draw_one(canvas, picture, cup.setup.title, None)
        canvas.text(invitation, foot, theme.SMALL.colored(theme.PAPER), "centre")

    def _draw_one(self, canvas: Canvas, picture: Rect, name: str, team: Team | None) -> None:
        """A name beside its flag, or without a team beside the ball."""
        indent = (FLAG_WIDTH if team else FLAG_HEIGHT) + 20
        width = min(canvas.measure(name, HEADLINE) + 2, picture.w - indent - 40)
        whole = centred(picture.center, indent + width, FLAG_HEIGHT)
        emblem = Rect(whole.topleft, (indent - 20, FLAG_HEIGHT))
        if team:
            draw_flag(canvas, team.emblem, emblem, self._motion.clock)
        else:
            bounce = 9 * abs(self._motion.wave(1.8)) - 4
            canvas.sprite(self._ball, emblem.move(0, -bounce), angle=12 * self._motion.wave(3.6))
        draw_name(canvas, name, Rect(whole.x + indent, whole.y, width + 1, whole.h), HEADLINE)

    def _draw_pair(
        self, canvas: Canvas, picture: Rect, pair: tuple[Team, Team], winner: int | None = None
    ) -> None:
        for side, team in enumerate(pair):
            flag = _flag_place(picture, side)
            alpha = 0.45 if winner == 1 - side else 1
            draw_flag(canvas, team.emblem, flag, self._motion.clock, alpha=alpha)
            words = centred((flag.centerx, flag.bottom + 20), TEAM_WIDTH, 36)
            draw_name(canvas, team.name, words, theme.LEAD, "centre")
            if winner == side:
                canvas.circle(flag.topright, 13, theme.MINT)
                draw_symbol(canvas, "tick", centred(flag.topright, 18, 18), theme.NIGHT)

    def _draw_live(self, canvas: Canvas, picture: Rect, foot: Rect, live: Broadcast) -> None:
        cup = self._showing.cup
        result = cup.results.get(live.index)
        tag, color = ("FULL TIME", theme.MINT) if result else ("LIVE", theme.CORAL)
        _draw_caption(canvas, picture, tag, color, cup.shape.match_name(live.index))
        clock = centred((picture.centerx, picture.y + STRIP / 2), 140, STRIP)
        canvas.immediate().text("" if result else live.clock, clock, theme.BUTTON, "centre")
        self._draw_timeline(canvas, foot, live)
        picture = picture.move(self._motion.shake(SHAKE * live.roar))
        winner = result.winning_side if result else None
        self._draw_pair(canvas, picture, cup.pair(live.index), winner)
        middle = (picture.centerx, picture.y + STRIP + 40)
        size = 42 if cup.setup.sport in (Sport.BASKETBALL, Sport.CRICKET) else 60
        scorer = live.goals[-1].side if live.goals and live.roar else None
        canvas.box(centred(middle, 14, 6), theme.PAPER)
        for side, points in enumerate(live.score):
            style = TextStyle(
                Face.DISPLAY, size, theme.LAMPLIGHT if side == scorer else theme.PAPER
            )
            zoom = 1 + 0.6 * live.roar**3 if side == scorer else 1
            place = centred((middle[0] + (57 if side else -57), middle[1]), 100, 60)
            canvas.immediate().text(str(points), place, style, "centre", zoom=zoom)
        if scorer is not None and cup.setup.sport is not Sport.OTHER:
            below = centred((middle[0], middle[1] + 52), 170, 28)
            zoom = overshoot(clamp((1 - live.roar) * 4))
            shout = theme.TITLE.colored(theme.LAMPLIGHT)
            canvas.text("GOAL!", below, shout, "centre", zoom=zoom)

    def _draw_timeline(self, canvas: Canvas, foot: Rect, live: Broadcast) -> None:
        """The first side's goals stand above the line, and the second's hang below it."""
        track = centred(foot.center, foot.w - 20, 4)
        canvas.box(track, theme.SLATE)
        canvas.box(Rect(track.topleft, (track.w * live.share, track.h)), theme.MINT)
        for side, share in live.goals:
            spot = (track.x + track.w * share, track.centery + (7 if side else -7))
            canvas.circle(spot, 4.5, theme.LAMPLIGHT)
        ball = centred((track.x + track.w * live.share, track.centery), 22, 22)
        canvas.sprite(self._ball, ball, angle=1080 * live.share)

    @property
    def _ball(self) -> str:
        return f"sports/{self._showing.cup.setup.sport.value}"


def _flag_place(picture: Rect, side: int) -> Rect:
    x = picture.right - TEAM_WIDTH / 2 - 6 if side else picture.x + TEAM_WIDTH / 2 + 6
    return centred((x, picture.y + STRIP + 42), FLAG_WIDTH, FLAG_HEIGHT)


def _billing(cup: Cup) -> str:
    setup = cup.setup
    sport = "Any game" if setup.sport is Sport.OTHER else setup.sport.value.title()
    return f"{sport} · {len(setup.teams)} teams · {setup.draw.value} draw"


def _draw_caption(canvas: Canvas, picture: Rect, tag: str, color: Color, text: str) -> None:
    strip = Rect(picture.x + 28, picture.y, picture.w - 40, STRIP)
    canvas.circle((picture.x + 16, strip.centery), 5, color)
    canvas.text(tag, strip, theme.HEADING.colored(color))
    canvas.text(text, Rect(strip.x + 120, strip.y, strip.w - 120, STRIP), theme.SMALL, "right")


def _paint_set(sport: Sport, canvas: Canvas, whole: Rect) -> None:
    picture = whole.inflate(-2 * BEZEL, -2 * BEZEL)
    canvas.box(whole, BLACK, 12)
    canvas.box(whole, theme.SELECTED, 12, border=2)
    canvas.box(picture, theme.NIGHT, 7)
    ground, color = picture.inflate(0, -2 * STRIP), GROUNDS[sport]
    for number, stripe in enumerate(columns(ground, MOWN_STRIPES)):
        canvas.box(stripe, color.darker(0.1 * (number % 2)))
    if sport is not Sport.OTHER:
        with canvas.clipped(ground):
            _paint_markings(canvas, ground, sport, color.lighter(0.16))


def _paint_markings(canvas: Canvas, ground: Rect, sport: Sport, chalk: Color) -> None:
    if sport is Sport.CRICKET:
        canvas.box(ground.inflate(-20, -12), chalk, ground.h / 2, border=2)
        return
    canvas.circle(ground.center, 46, chalk, border=2)
    canvas.box(centred(ground.center, 2, ground.h), chalk)
    for end in (ground.midleft, ground.midright):
        if sport is Sport.SOCCER:
            canvas.box(centred(end, 130, 92), chalk, border=2)
        else:
            canvas.circle(end, 110 if sport is Sport.BASKETBALL else 26, chalk, border=2)
