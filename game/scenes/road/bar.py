"""The bar: four offers, the rules that are held, the table, and what is coming."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game.engine.animation import ease_out, hop, linear, tween
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import HEIGHT, WIDTH, Rect, clamp, columns
from game.rules.regulars import REGULARS
from game.rules.road import bar, moves
from game.rules.road.build import MOST_RULES
from game.rules.road.content import FITTINGS, RULES, TWISTS, sentence
from game.rules.road.run import Phase, Run
from game.rules.work import Work
from game.scenes.road import listing, offers, parts, route, words
from game.scenes.road.screen import SECOND, Host, Screen
from game.scenes.road.workshop import WorkshopScreen, practice
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.people import draw_person, expect_person
from game.ui.room import draw_backdrop, draw_counter
from game.ui.speech import speech_bubble
from game.ui.widgets import Button, Label
from game.views.cap_table.furniture import draw_miniature

COUNTER = Rect(0, 474, WIDTH, 164)
LEFT, RIGHT = hbox(Rect(12, 154, WIDTH - 24, 478), listing.WIDTH, FILL, gap=12)
PURSE, HELD, TOOLS = vbox(LEFT, FILL, listing.HEIGHT, 46, gap=6)
SHELF, TOP = vbox(RIGHT, 312, FILL, gap=18)
CARDS, HOST = hbox(SHELF, FILL, 190, gap=10)
TABLE, CAPS, COMING, WAGER = hbox(TOP, 222, 200, FILL, 190, gap=10)
REGULAR = anchored(HOST.move(0, COUNTER.top - HOST.bottom), 176, 190, y=1)
WARMTH, EMBERS = Color.hex("#ffc896"), Color.hex("#2a1204")
RUBBER = Color.hex("#12261f")


class BarScreen(Screen):
    def __init__(self, scene: Host, *, told: bool = False) -> None:
        super().__init__(scene)
        self._regular, self._said = words.barkeeper(self.run), words.welcome(self.run)
        self._newcomer, self._told = not self.progress.career.runs, told
        self._chosen: str | None = None
        self._unplaced: str | None = None
        self._dealt = self._rung = 1.0
        self._coming = moves.fixture(self.run)

    def arrive(self) -> None:
        self._deal()

    def go_on(self) -> None:
        run = self.run
        if self._unplaced:
            self._arrange()
        elif self._newcomer and not self._told and words.is_empty_handed(run):
            self._told, self._said = True, words.EMPTY_HANDED
            self.ui.play("hint")
        else:
            super().go_on()

    def controls(self) -> list[Control]:
        run, visit = self.run, self.run.visit
        assert visit
        title, money = hbox(inset(PURSE, 14, 6), FILL, 96)
        choose, swell = partial(setattr, self, "_chosen"), 0.3 * hop(self._rung)
        price = visit.reroll_price
        reroll = Button("reroll", SECOND, f"Reroll for {price}", self._reroll, sound=None)
        reroll.tip = "Four new offers"
        return [
            *(
                offers.card(
                    f"offer.{index + 1}",
                    place,
                    offer,
                    run.build,
                    partial(self._buy, index),
                    ease_out(clamp(2 * self._dealt - index / 3)),
                )
                for index, (offer, place) in enumerate(
                    zip(visit.offers, columns(CARDS, 4, 10), strict=False)
                )
            ),
            *self._wager(),
            parts.heading("purse", title, "Your bottles"),
            parts.purse(money, run.build.bottles, zoom=round(1 + swell, 1)),
            *listing.rules(HELD, run.build, choose=choose, chosen=self._chosen),
            *self._tools(),
            Control("arrange", TABLE, "Your table", self._arrange, paint=self._draw_table),
            *parts.players("player", inset(CAPS, 6, 32), run.build.players, run.school.team.emblem),
            *self._outlook(),
            speech_bubble(
                self.ui,
                self._said,
                (HOST.centerx, REGULAR.top - 8),
                "below",
                HOST.w,
                style=theme.TAG,
            ),
            *self.footer(words.at_the_bar(run, newcomer=self._newcomer), reroll),
        ]

    def draw(self, canvas: Canvas) -> None:
        build = self.run.build
        draw_backdrop(canvas, "road bar", _paint_wall, _paint_counter, route.paint_road)
        route.draw_route(canvas, self.run.margins, self.run.stage + 0.55)
        mood = "worried" if self._said == words.EMPTY_HANDED else "happy"
        expect_person(canvas, self._regular, ("happy", "worried"), REGULAR)
        draw_person(canvas.deferring(), self._regular, mood, REGULAR)
        room = MOST_RULES - len(build.rules)
        listing.draw_vacancies(canvas, HELD, len(build.held), room, "Room for a house rule")

    def _draw_table(self, canvas: Canvas, look: Look) -> None:
        lit = theme.AMBER if self._unplaced else theme.PAPER if look.hover else theme.SLATE
        canvas.box(TABLE, lit, theme.PANEL_RADIUS, border=2)
        picture, caption = vbox(inset(TABLE, 8, 6), FILL, 20)
        table = replace(self._coming, build=self.run.build, twists=()).table
        draw_miniature(canvas, table, anchored(picture, picture.h * 1.51, picture.h))
        canvas.text("ARRANGE AND PRACTISE", caption, theme.TAG, "centre")

    def _tools(self) -> list[Control]:
        keys = [held.key for held in self.run.build.rules]
        if (key := self._chosen) is None or key not in keys:
            hint = self.ui.spell("{Click} a rule to move, double or sell it") if keys else ""
            return [Label("tools", TOOLS, hint, style=theme.TAG, align="centre")]
        up, down, double, sell = hbox(TOOLS, 42, 42, FILL, 92, gap=5)
        held, price = self.run.build.rules[keys.index(key)], bar.doubling_price(self.run.build)
        doubling = partial(self._change, partial(moves.double, key=key), "multiply")
        earlier, later = (
            partial(self._change, partial(moves.reorder, key=key, step=n)) for n in (-1, 1)
        )
        selling = partial(self._change, partial(moves.sell, key=key), "till")
        return [
            Button("up", up, "", earlier, symbol="up", enabled=key != keys[0], tip="Fire earlier"),
            Button(
                "down", down, "", later, symbol="down", enabled=key != keys[-1], tip="Fire later"
            ),
            Button(
                "double",
                double,
                f"Double {price}",
                doubling,
                enabled=bar.may_double(held),
                sound=None,
                tip=words.doubling(held),
            ),
            Button("sell", sell, f"Sell +{bar.resale(key)}", selling, sound=None),
        ]

    def _outlook(self) -> list[Control]:
        top, title, foot = vbox(inset(COMING, 12, 8), 24, 46, FILL, gap=2)
        run, (stage, key) = self.run, words.next_twist(self.run)
        target = f"Next target: {parts.brief(moves.target_at(run, run.stage + moves.has_bye(run)))}"
        controls: list[Control] = [Label("coming", top, target, style=theme.STRONG)]
        if not key:
            return [
                *controls,
                Label(
                    "ahead", title.union(foot), words.ahead(self.run), style=theme.SMALL, wrap=True
                ),
            ]
        name, goal = TWISTS[key].name, parts.brief(moves.target_at(self.run, stage))

        def paint(canvas: Canvas, _: Look) -> None:
            picture, caption = hbox(title, title.h, FILL, gap=8)
            upper, lower = vbox(caption, FILL, FILL)
            parts.draw_thing(canvas, key, picture)
            canvas.text(f"Derby, day {stage + 1}: {goal}", upper, theme.SMALL)
            canvas.text(name, lower, theme.STRONG.colored(theme.CORAL))

        return [
            *controls,
            Control("twist", title, name, paint=paint),
            Label("twist.text", foot, sentence(key), style=theme.SMALL, wrap=True),
        ]

    def _wager(self) -> list[Control]:
        assert self.run.visit
        if not (key := self.run.visit.prize):
            return []
        picture, about, button = vbox(inset(WAGER, 8, 6), 40, FILL, 34, gap=2)

        def paint(canvas: Canvas, _: Look) -> None:
            canvas.box(WAGER, theme.DEEP, theme.PANEL_RADIUS)
            canvas.box(WAGER, theme.AMBER, theme.PANEL_RADIUS, border=2)
            square, title = hbox(picture, picture.h, FILL, gap=4)
            parts.draw_thing(canvas, key, square)
            canvas.text(RULES[key].name, title, theme.TAG)
            canvas.paragraph(sentence(key), about, theme.SMALL)

        tip = f"Beat {REGULARS[self._regular].mention} at bottles to win it. The stake is spent"
        staking = partial(self.scene.move, partial(self.progress.change, moves.stake))
        open_ = self.run.phase is Phase.BAR
        action = Button("wager", button, f"Stake {bar.STAKE}", staking, tip=tip, enabled=open_)
        if self.run.visit.won:
            action = Button("claim", button, "Take it", partial(self._change, moves.claim, "till"))
        return [
            Control("prize", WAGER, RULES[key].name, paint=paint, container=True),
            action,
        ]

    def _change(self, move: Callable[[Run], Run], sound: str | None = None) -> bool:
        if done := self.scene.change(move):
            self.run = self.progress.current
            if sound:
                self.ui.play(sound)
                self._rung = 0
                self.scene.animator.play(tween(self, "_rung", 1, 0.25, linear), background=True)
        return done

    def _buy(self, index: int) -> None:
        assert self.run.visit
        key = self.run.visit.offers[index].key
        if self._change(partial(moves.buy, index=index), "till"):
            self._said = self.ui.lines.pick(words.THANKS)
            if key in FITTINGS:
                self._unplaced, self.next_label = key, "Set out your table"

    def _reroll(self) -> None:
        if self._change(moves.reroll, "whoosh"):
            self._deal()

    def _deal(self) -> None:
        if not self.ui.motion.reduced:
            self._dealt = 0
            self.scene.animator.play(tween(self, "_dealt", 1, 0.45, linear))

    def _arrange(self) -> None:
        scene = self.scene

        def come_back() -> None:
            scene.show(lambda: BarScreen(scene, told=self._told))

        def set_out(run: Run) -> Work[None]:
            day = yield from practice(run)
            if self.progress.run is run and run.phase is Phase.BAR:
                scene.show(lambda: WorkshopScreen(scene, day, self._unplaced, come_back))

        scene.jobs.start(set_out(self.run))


def _paint_wall(canvas: Canvas, _: Rect) -> None:
    wall = Rect(0, theme.BAR_HEIGHT, WIDTH, COUNTER.top - theme.BAR_HEIGHT)
    canvas.blend(wall, WARMTH, pygame.BLEND_RGB_MULT)
    canvas.blend(wall, EMBERS, pygame.BLEND_RGB_ADD)
    canvas.halo(REGULAR.center, 190, theme.LAMPLIGHT, strength=0.4)


def _paint_counter(canvas: Canvas, _: Rect) -> None:
    draw_counter(canvas, COUNTER)
    front = Rect(0, COUNTER.bottom, WIDTH, HEIGHT - COUNTER.bottom)
    canvas.gradient(front, theme.WOOD.darker(0.88), theme.WOOD.darker(0.72))
    canvas.sprite("road/taps", anchored(WAGER, 120, 130))
    canvas.box(LEFT.inflate(10, 8), theme.DEEP, theme.PANEL_RADIUS)
    for mat in (TABLE, CAPS, COMING):
        canvas.box(mat, RUBBER, theme.PANEL_RADIUS)
