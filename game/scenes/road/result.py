"""After a fixture: its moves and its pay, and the climb up the table or through the rounds."""

import math
from functools import partial

from game.engine.animation import Script, ease_in_out, ease_out, hop, linear, tween
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, clamp, columns, lerp, rows, screen
from game.rules.league.limits import INVITED, USUAL_SCHOOLS
from game.rules.road import moves
from game.rules.road.calendar import MATCHDAYS, ROUNDS, marks_of, must_win
from game.rules.teams import school_crest
from game.rules.words import counted, signed
from game.scenes.road import meter, parts, route, words
from game.scenes.road.receipt import Receipt, line_row, summary
from game.scenes.road.screen import SECOND, Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.heraldry import draw_crest
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.question import Answer, Question
from game.ui.room import draw_backdrop, draw_panel
from game.ui.widgets import Button, Label, draw_meter

DAY, LEAGUE = hbox(Rect(20, 156, 1240, 480), FILL, FILL, gap=14)
TITLE, SCORE, MARKS, MOVES, VERDICT = vbox(
    inset(DAY, 22, 14), 52, 50, meter.HEIGHT, FILL, 76, gap=8
)
PLACE, NEIGHBOURS, POINTS, LADDER = vbox(inset(LEAGUE, 22, 14), 96, FILL, 30, 34, gap=10)
NEIGHBOURS_SHOWN = 7
LINES_SHOWN = 12  # The count has any more.


class ResultScreen(Screen):
    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        road, run = self.progress, self.run
        self._stage, self._result, self._standings = run.stage - 1, run.results[-1], road.standings
        self._before, self._now = road.outlook_before, road.outlook
        self._rival = road.opponent(self._stage)
        self._tie = self._stage >= MATCHDAYS
        self._counted = self._climbed = 1.0
        if must_win(self._stage):
            self.music = "derby"

    def arrive(self) -> None:
        self.scene.animator.play(self._reveal())

    def controls(self) -> list[Control]:
        return [
            *self._day(),
            *self._verdict(),
            *(self._rounds() if self._tie else self._league()),
            *self.footer(words.after_result(self.run, self._now), *self._concede()),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road result", route.paint_road, _paint_panels)
        run, result = self.run, self._result
        route.draw_route(canvas, run.margins, lerp(self._stage, run.stage, self._climbed))
        draw_crest(canvas, self._rival.emblem, anchored(TITLE, 40, 47, x=0))
        if result.target:
            marks, pace = marks_of(self._stage, result.target), words.pace_mark(self._before)
            meter.draw_marks(canvas, MARKS, marks, result.score, pace * (not self._tie))
        if self._tie:
            stadium = anchored(inset(LEAGUE, 20), 270, 150, x=0)
            canvas.sprite("road/stadium", stadium)
        else:
            self._draw_neighbours(canvas)
            self._draw_ladder(canvas)

    @property
    def _place(self) -> int:
        """The climb slows as it nears the top, where each place is harder won."""
        start, end = math.log(self._before.place), math.log(self._now.place)
        return round(math.exp(lerp(start, end, self._climbed)))

    def _concede(self) -> list[Control]:
        if not moves.may_concede(self.run, self._now):
            return []
        give_in = Answer("yes", "Concede", partial(self.scene.move, self.progress.concede))
        text = "The run ends here, and keeps its feats. Each matchday that is left is lost by 1."
        answers = give_in, Answer("no", "Fight on")
        question = partial(Question, self.ui, "concede", "Concede the season?", text, answers)
        return [Button("concede", SECOND, "Concede", lambda: self.ui.open(question()))]

    def _day(self) -> list[Control]:
        result, day = self._result, self.run.day
        top, foot = vbox(hbox(TITLE, 52, FILL)[1], 22, FILL)
        controls = [
            parts.heading("occasion", top, words.occasion(self._stage)),
            Label("opponent", foot, f"v {self._rival.name}", style=theme.NAME),
        ]
        if result.target:
            mine, caption, theirs = hbox(SCORE, FILL, 80, 150, gap=8)
            controls += [
                parts.number("road.score", mine, result.score, align="left"),
                parts.heading("target.caption", caption, "Target", align="right"),
                parts.number(
                    "road.target", inset(theirs, 0, 10), result.target, theme.AMBER, "right"
                ),
            ]
        if day and day.moves:
            best = max(day.moves, key=lambda move: (move.score, move.cheers * move.roar))
            head, body = vbox(MOVES, 34, FILL, gap=4)
            told, button = hbox(head, FILL, 130)
            explain = partial(self.ui.open, Receipt(self.ui, day, day.moves.index(best)))
            which = f"Best of {len(day.moves)} moves: " * (len(day.moves) > 1)
            cells = [cell for half in columns(body, 2, 12) for cell in rows(half, LINES_SHOWN // 2)]
            controls += [
                Label("best", told, which + summary(best), style=theme.STRONG),
                Button("why", button, "The count", explain),
                *map(line_row, range(LINES_SHOWN), cells, best.lines[-LINES_SHOWN:]),
            ]
        return controls

    def _verdict(self) -> list[Control]:
        result, won = self._result, self._result.points > 0
        call, pay = hbox(VERDICT, FILL, 210)
        earned, held = vbox(pay, 30, FILL)
        text = f"{signed(result.points)} point{'s' * (abs(result.points) != 1)}"
        if self._tie or self.run.beaten:
            text = "Through" if won else "Beaten"
        style = theme.HEADLINE.colored(theme.MINT if won else theme.CORAL)
        swell = 0 if self.ui.motion.reduced else round(0.3 * hop(self._counted), 1)
        why = f"{moves.FEE} for playing, and 1 for every 2 marks or spare flicks"
        return [
            parts.neon("verdict", call, text, style, "left", zoom=1 + swell),
            Label(
                "earned",
                earned,
                f"+{counted(result.pay, 'bottle')} for the bar",
                align="right",
                tip=why,
            ),
            parts.purse(anchored(held, 80, 40, x=1), self.run.build.bottles),
        ]

    def _league(self) -> list[Control]:
        place, gain = self._place, self._before.place - self._place
        caption, figures, note = hbox(PLACE, 80, 230, FILL, gap=10)
        moved = f"{'up' if gain > 0 else 'down'} {abs(gain):,}" if gain else "no change"
        upper, lower = vbox(inset(note, 0, 20), FILL, FILL)
        color = theme.MINT if place <= INVITED else theme.PAPER
        return [
            parts.heading("place.caption", caption, "Place"),
            Label("road.place", figures, str(place), style=theme.BANNER.colored(color)),
            Label("field", upper, f"of {USUAL_SCHOOLS:,} schools", align="right"),
            Label(
                "moved",
                lower,
                moved,
                style=theme.LEAD.colored(theme.MINT if gain > 0 else theme.CORAL),
                align="right",
            ),
            Label("needs", POINTS, words.standing(self._now), style=theme.LEAD),
        ]

    def _rounds(self) -> list[Control]:
        run, controls = self.run, []
        places = rows(anchored(inset(LEAGUE, 22), 270, LEAGUE.h - 44, x=1), len(ROUNDS), 10)
        for index, (title, place) in enumerate(zip(ROUNDS, places[::-1], strict=True)):
            stage = MATCHDAYS + index
            won, lost = index < run.rounds_won, run.beaten and stage == self._stage
            note = "bye" if run.bye and not index else "won" if won else "lost" * lost
            text = f"{title}: {note or parts.brief(moves.target_at(run, stage))}"
            tint = theme.MINT if won else theme.CORAL if lost else theme.MIST
            controls.append(parts.pill(f"round.{index + 1}", place, text, tint))
        return controls

    def _draw_neighbours(self, canvas: Canvas) -> None:
        """The school's row stands still, and the others pass it."""
        standings, own, place = self._standings, self._now.place - 1, self._place - 1
        first = int(clamp(place - NEIGHBOURS_SHOWN // 2, 0, USUAL_SCHOOLS - NEIGHBOURS_SHOWN))
        for slot, row in enumerate(rows(NEIGHBOURS, NEIGHBOURS_SHOWN, 3), first):
            other = slot - (slot > place)
            index = own if slot == place else other + (other >= own)
            canvas.box(row, theme.SELECTED if slot == place else theme.STRIPE, 6)
            number, crest, name = hbox(row, 76, 24, FILL, gap=14)
            style = theme.STRONG if slot == place else theme.BODY
            tint = theme.MINT if slot < INVITED else theme.PAPER
            canvas.text(f"{slot + 1:,}", number, style.colored(tint), "right")
            emblem = school_crest(int(standings.ids[index]))
            draw_crest(canvas, emblem, anchored(crest, 22, 26))
            canvas.text(standings.name(index), name, style)

    def _draw_ladder(self, canvas: Canvas) -> None:
        """The school's points, on their way to those of the last school invited."""
        track, finish = hbox(LADDER, FILL, 110, gap=20)
        track = anchored(track, track.w, 12)
        share = clamp(lerp(self._before.points, self._now.points, self._climbed) / self._now.needed)
        draw_meter(canvas, track, share, theme.MINT)
        canvas.box(finish, theme.MINT, finish.h / 2, border=0 if share == 1 else 2)
        style = theme.HEADING.colored(theme.NIGHT if share == 1 else theme.MINT)
        canvas.text(f"TOP {INVITED}", finish, style, "centre")
        crest = centred((lerp(track.left, track.right, share), track.centery), 22, 26)
        canvas.circle(crest.center, 18, theme.PAPER)
        draw_crest(canvas, self.run.school.team.emblem, crest.move(0, 1))

    def _reveal(self) -> Script:
        scene, won = self.scene, self._result.points > 0
        self._counted = self._climbed = 0
        scene.play("lose" if self.run.beaten else "win" if must_win(self._stage) else "land")
        yield tween(self, "_counted", 1, 0.25, linear)
        scene.play("whoosh" if won else "back")
        seconds = 0 if self.ui.motion.reduced else 0.6
        yield tween(self, "_climbed", 1, seconds, lambda share: ease_out(ease_in_out(share)))
        if won and (self._tie or self._now.place <= INVITED < self._before.place):
            scene.play("cheer")
            scene.particles.confetti(screen(), theme.CONFETTI, 70)


def _paint_panels(canvas: Canvas, _: Rect) -> None:
    draw_panel(canvas, DAY)
    draw_panel(canvas, LEAGUE)
