"""Before a run: the league being drawn up, and three of its schools to choose from."""

from dataclasses import replace
from datetime import date
from functools import partial

from game.engine.animation import ease_in_out
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import WIDTH, Rect, centred, columns
from game.progress.road import RoadProgress
from game.rules.league.limits import INVITED, USUAL_SCHOOLS
from game.rules.road.content import Character, sentence
from game.rules.teams import school_crest
from game.scenes.road import listing, parts, route
from game.scenes.road.records import CareerBook
from game.scenes.road.screen import Host
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.room import draw_backdrop
from game.ui.screen_scene import Page
from game.ui.widgets import Button, Label, stepper

TITLE, AIM, SCHOOLS, FOOT = vbox(Rect(44, 152, 1192, 548), 48, 28, FILL, 48, gap=10)
CARDS = columns(inset(SCHOOLS, 0, 4), 3, 20)
SUGGESTED = 1
RADIUS, LIFT = 20, 6


class LoadingScreen(Page[Host, RoadProgress]):
    music = "season"

    def controls(self) -> list[Control]:
        text = f"Calling the roll of {USUAL_SCHOOLS:,} schools…"
        return [Label("loading", Rect(0, 440, WIDTH, 40), text, style=theme.TITLE, align="centre")]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road loading")
        bump = 2 * self.ui.motion.wave(0.4)
        canvas.deferring().sprite("road/bus", centred((WIDTH / 2, 350 + bump), 240, 128))


class PickScreen(Page[Host, RoadProgress]):
    music = "season"

    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        self._terms, self._career = self.progress.terms, self.progress.career
        self._schools = self._terms.characters

    def update(self, dt: float) -> None:
        if self._terms.day not in (None, date.today()) and not self.progress.run:
            self._choose_today()  # Midnight has passed.

    def controls(self) -> list[Control]:
        aim = f"Make the top {INVITED} of {USUAL_SCHOOLS:,} schools, then win the State Tournament."
        controls = [
            parts.neon("title", TITLE, "Pick a school", theme.HEADLINE.colored(theme.AMBER)),
            Label("aim", AIM, aim, style=theme.LARGE, align="centre"),
        ]
        for index, school in enumerate(self._schools):
            pick = partial(self.scene.move, partial(self.progress.pick, school))
            *_, caps, rule, button = _parts_of(self._place(index))
            name, caption = f"school.{index + 1}", f"Play as {school.name}"
            signature = listing.row(f"{name}.rule", rule, school.signature)
            controls += [
                Control(name, CARDS[index], school.name, pick, container=True, tab_stop=False),
                *parts.players(f"{name}.cap", caps, school.caps, school_crest(school.id)),
                replace(signature, on_action=None),
                self.scene.next_button(caption, button)
                if index == SUGGESTED
                else Button(f"pick.{index + 1}", button, caption, pick),
            ]
        return controls + self._seasons()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road pick", route.paint_road)
        route.draw_route(canvas, (), route.START)
        for index, school in enumerate(self._schools):
            card, lit = self._place(index), self._highlight(index)
            canvas.aura(card, _color_of(school), RADIUS, spread=22, strength=0.55, alpha=lit)
            canvas.picture(("school", school.key), card, partial(_paint_card, school))

    def _seasons(self) -> list[Control]:
        terms, top, hardships = self._terms, self._career.top_season, self._terms.hardships
        about = " ".join(f"{each.name}: {sentence(each.key)}" for each in hardships[-1:])
        if len(hardships) > 1:
            about += f" Also {', '.join(each.name for each in hardships[:-1])}."
        if terms.day:
            about = f"{terms.day:%d %B %Y}: the same schools, racks and offers for everyone."
        season, note, today, book = hbox(FOOT, 230, FILL, 220, 154, gap=12)
        toggle = partial(self._choose_season, top) if terms.day else self._choose_today
        controls: list[Control] = [
            Label("twists", note, about, style=theme.SMALL.colored(theme.PAPER), wrap=True),
            Button(
                "today", today, "Today’s Season", toggle, symbol="clock", selected=bool(terms.day)
            ),
            Button("records", book, "Records", self._open_records, symbol="star"),
        ]
        if top and not terms.day:
            controls += stepper(
                "season",
                season,
                terms.title,
                lambda step: self._choose_season(terms.season + step),
                less=terms.season > 0,
                more=terms.season < top,
                symbols=("left", "right"),
            )
        return controls

    def _choose_season(self, season: int) -> None:
        self.scene.move(partial(self.progress.choose_season, season))

    def _choose_today(self) -> None:
        self.scene.move(partial(self.progress.choose_today, date.today()))

    def _open_records(self) -> None:
        self.ui.open(CareerBook(self.ui, self._career))

    def _highlight(self, index: int) -> float:
        lit = self.ui.input_state.highlight
        button = "next" if index == SUGGESTED else f"pick.{index + 1}"
        return min(1, lit.get(f"school.{index + 1}", 0) + lit.get(button, 0))

    def _place(self, index: int) -> Rect:
        return CARDS[index].move(0, -round(LIFT * ease_in_out(self._highlight(index))))


def _color_of(school: Character) -> Color:
    return Color.hex(school.felt).lighter(0.3)


def _parts_of(card: Rect) -> list[Rect]:
    """Its crest and name, its caps, its rule and its button."""
    return vbox(inset(card, 20, 18), FILL, 84, listing.ROW, 54, gap=16)


def _paint_card(school: Character, canvas: Canvas, card: Rect) -> None:
    top, caps, *_ = _parts_of(card)
    crest, words = hbox(top, 84, FILL, gap=12)
    name, text = vbox(words, 38, FILL)
    canvas.box(card, theme.NIGHT, RADIUS)
    canvas.halo(crest.center, 66, _color_of(school), strength=0.3)
    canvas.box(caps.inflate(0, 12), Color.hex(school.felt).darker(0.35), theme.PANEL_RADIUS)
    canvas.box(card, _color_of(school), RADIUS, border=2.5)
    parts.draw_thing(canvas, school.key, anchored(crest, 88, 88))
    canvas.text(school.name, name, theme.NAME)
    canvas.paragraph(school.text, text, theme.BODY.colored(theme.MIST))
