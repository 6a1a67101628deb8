"""A quick match: an opponent and Play, with the table, line-up, level and laws folded away."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns
from game.engine.text.typesetter import TextStyle
from game.rules.caps import pitch
from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.regulars import REGULARS, Rival
from game.rules.caps.tables import TABLES, Table
from game.rules.caps.tie import Level, Setup
from game.rules.caps.traits import PLAIN, Cap, Trait
from game.rules.nations import Nation, emblem_for
from game.rules.teams import Team
from game.scenes.caps import lobby
from game.scenes.caps.line_up import ROLES, TraitPicker
from game.scenes.caps.match import record_against
from game.scenes.caps.screen import Screen, Screens
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.flags import draw_flag
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.memo import Memo
from game.ui.people import draw_person, expect_person
from game.ui.room import draw_backdrop, draw_counter, draw_panel
from game.ui.widgets import Button, Label, choice, draw_tile
from game.views.cap_table.furniture import draw_miniature
from game.views.cap_table.layout import SIDE_COLORS
from game.views.cap_table.pieces import draw_badge, draw_cap
from game.views.nation_picker import NationPicker

DEFAULT_TEAMS = ("Brazil", "Japan")
LEVELS = {level: level.value.title() for level in Level}
LAWS = {laws: laws.name for laws in (PASSING, CLASSIC)}
LAW_KEYS = {laws: laws.key for laws in LAWS}
NOTES = {
    "level.easy": ("Easy", "Hits and hopes."),
    "level.medium": ("Medium", "Picks its shots."),
    "level.hard": ("Hard", "Sees the angles, and guards its goal."),
    "level.two-players": ("Two players", "Take turns at one mouse, with the same line-up each."),
    "laws.passing": (
        "Passing",
        f"{PASSING.turns} turns a side. Find a team-mate, and flick again.",
    ),
    "laws.classic": ("Classic", f"{CLASSIC.turns} flicks a side, and no passes."),
    **{f"table.{key}": (table.name, table.blurb) for key, table in TABLES.items()},
    **{
        f"rival.{key}": (rival.name, f"{rival.blurb} Home table: {rival.table.name}.")
        for key, rival in REGULARS.items()
    },
}

INNER = WIDTH - 2 * theme.MARGIN
SEATS = Rect(theme.MARGIN, 120, INNER, 216)
COUNTER = Rect(0, 288, WIDTH, 56)
LOWER = Rect(theme.MARGIN, 356, INNER, 304)
# Folded, and then unfolded.
PLAY, FIXTURE, OPTIONS = (
    anchored(row, width, row.h)
    for row, width in zip(vbox(inset(LOWER, 8), 84, FILL, 40, gap=12), (440, 680, 340), strict=True)
)
TABLE_ROW, _PANELS = vbox(LOWER, 122, FILL, gap=12)
LINE_UP, TEAMS, TERMS = hbox(_PANELS, 440, 350, FILL, gap=12)
SCORE = centred((TEAMS.centerx, TEAMS.y + 20), 90, 24)


def _opening_setup(last: Setup | None) -> Setup:
    home, away = (Team(side, name, emblem_for(name)) for side, name in enumerate(DEFAULT_TEAMS))
    setup = last or Setup((home, away))
    return replace(setup, rival=REGULARS["pip"]) if setup.lone and not setup.rival else setup


class SetUpScreen(Screen):
    def __init__(self, scene: Screens) -> None:
        super().__init__(scene)
        self._setup = _opening_setup(self.progress.last_setup)
        self._unfolded = False
        self._controls = Memo[list[Control]]()

    def back(self) -> bool:
        if self._unfolded:
            self._fold()
            return True
        if self.progress.summary:
            self.scene.show_match()
        return self.progress.summary is not None

    def controls(self) -> list[Control]:
        return self._controls.get((self._setup, self._unfolded), self._lay_out)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, ("caps set-up", self._unfolded), self._paint_furniture)
        setup, usual = self._setup, NOTES["level.two-players"]
        if setup.rival:
            record = record_against(self.progress.context.records, setup.level)
            usual = setup.rival.name, f"{setup.rival.blurb} {record}"
        notes = {
            f"slot.{slot}": (ROLES[slot - 1], f"{cap.trait.name}: {cap.trait.blurb}")
            for slot, cap in enumerate(setup.squad, 1)
        }
        lobby.draw_note(canvas, self.scene, NOTES | notes, usual)

    def _lay_out(self) -> list[Control]:
        return [
            *lobby.tabs(self.scene, "quick"),
            *map(self._seat, [*REGULARS.values(), None], columns(SEATS, len(REGULARS) + 1, 12)),
            *(self._options() if self._unfolded else self._fixture()),
        ]

    def _fixture(self) -> list[Control]:
        """Play, and beneath it the match that it starts."""
        setup = self._setup
        home, middle, away = hbox(inset(FIXTURE, 10), 160, FILL, 160, gap=8)
        plan, line = vbox(middle, FILL, 26)
        level = [LEVELS[setup.level]] if setup.lone else []
        terms = " · ".join([setup.table.name, *level, setup.laws.name])
        score = anchored(plan, 96, 36)

        def paint(canvas: Canvas, _: Look) -> None:
            draw_miniature(canvas, setup.table, anchored(plan, 180, 90))
            canvas.box(score, theme.DEEP, score.h / 2)

        return [
            self._play_button(PLAY, theme.HEADLINE),
            *map(self._team, pitch.SIDES, (home, away)),
            Control("plan", plan, container=True, paint=paint),
            Label("score", score, "0 – 0", style=theme.TITLE, align="centre"),
            Label("terms", line, terms, align="centre"),
            Button("options", OPTIONS, "Table, line-up and level", self._fold, symbol="down"),
        ]

    def _options(self) -> list[Control]:
        setup = self._setup
        levels, laws, foot = vbox(inset(TERMS, 12), 38, 38, FILL, gap=8)
        fold, play = hbox(foot, 130, FILL, gap=6)
        return [
            *map(self._table, TABLES.values(), columns(TABLE_ROW, len(TABLES), 8)),
            *map(self._slot, range(len(setup.squad)), columns(_below_heading(LINE_UP), len(ROLES))),
            Label("score", SCORE, "0 – 0", style=theme.BUTTON, align="centre"),
            *map(self._team, pitch.SIDES, columns(_below_heading(TEAMS), 2, 8)),
            *choice(
                "level",
                levels,
                LEVELS,
                setup.level,
                lambda level: self._change(strength=level.strength),
                enabled=setup.lone,
            ),
            *choice(
                "laws", laws, LAWS, setup.laws, lambda to: self._change(laws=to), keys=LAW_KEYS
            ),
            Button("options", fold, "Hide", self._fold, symbol="up"),
            self._play_button(play, theme.TITLE),
        ]

    def _play_button(self, rect: Rect, style: TextStyle) -> Control:
        return Button("start", rect, "PLAY", self._start, primary=True, style=style)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    def _seat(self, rival: Rival | None, rect: Rect) -> Control:
        chosen, name = rival == self._setup.rival, rival.name if rival else "Two players"
        body = Rect(rect.centerx - 78, COUNTER.top - 168, 156, 168)
        plate = centred((rect.centerx, COUNTER.centery + 1), rect.w - 16, 38)
        traits = [trait for trait in rival.traits if trait != PLAIN] if rival else []

        def paint(canvas: Canvas, look: Look) -> None:
            lit = 1 if chosen else 0.6 * look.hover
            canvas.halo(
                (body.centerx, body.centery + 4), 96, theme.LAMPLIGHT, strength=0.9, alpha=lit
            )
            if rival:
                expect_person(canvas, rival.key, ("idle", "happy"), body)
                draw_person(canvas, rival.key, "happy" if chosen or look.hover else "idle", body)
            else:
                for side, team in enumerate(self._setup.teams):
                    place = (body.centerx + 108 * side - 54, body.bottom - 52)
                    draw_cap(canvas, place, Cap(), team.emblem, side, scale=1.75)
            for number, trait in enumerate(traits):
                draw_badge(canvas, trait, (body.right + 8, body.bottom - 20 - 33 * number), 30)
            canvas.box(plate, theme.PAPER if chosen else theme.DEEP, plate.h / 2)
            style = theme.BUTTON.colored(theme.NIGHT if chosen else theme.PAPER)
            canvas.text(name.upper(), plate, style, "centre")

        table = rival.table if rival else self._setup.table
        choose = partial(self._change, rival=rival, humans=(True, rival is None), table=table)
        key = f"rival.{rival.key}" if rival else "level.two-players"
        return Control(key, rect, name, choose, paint=paint)

    def _table(self, table: Table, rect: Rect) -> Control:
        chosen = table == self._setup.table

        def paint(canvas: Canvas, look: Look) -> None:
            fill = theme.PAPER if chosen else theme.SLATE if look.hover else theme.PANEL
            canvas.box(rect, fill, theme.CONTROL_RADIUS)
            draw_miniature(canvas, table, centred((rect.centerx, rect.y + 47), 156, 78))
            style = theme.TAG.colored(theme.NIGHT if chosen else theme.PAPER)
            canvas.text(table.name, Rect(rect.x, rect.bottom - 32, rect.w, 26), style, "centre")

        choose = partial(self._change, table=table)
        return Control(f"table.{table.key}", rect, table.name, choose, paint=paint)

    def _slot(self, slot: int, rect: Rect) -> Control:
        cap, emblem = self._setup.squad[slot], self._setup.teams[pitch.HOME].emblem

        def paint(canvas: Canvas, look: Look) -> None:
            draw_tile(canvas, inset(rect, 2, 0), look)
            draw_cap(canvas, (rect.centerx, rect.y + 42), cap, emblem, scale=0.9)
            line = Rect(rect.x, rect.bottom - 46, rect.w, 22)
            canvas.text(cap.trait.name, line, theme.TAG, "centre")
            canvas.text(ROLES[slot], line.move(0, 20), theme.SMALL, "centre")

        def pick() -> None:
            picker = TraitPicker(self.ui, emblem, cap.trait, partial(self._give, slot))
            self.ui.open(picker, f"trait.{cap.trait.key}")

        return Control(f"slot.{slot + 1}", rect, cap.trait.name, pick, paint=paint)

    def _team(self, side: int, rect: Rect) -> Control:
        setup, team = self._setup, self._setup.teams[side]
        who = ("You", setup.rival.name)[side] if setup.rival else f"Player {side + 1}"

        def paint(canvas: Canvas, look: Look) -> None:
            draw_tile(canvas, rect, look)
            flag = centred((rect.centerx, rect.y + 41), 78, 52)
            draw_flag(canvas, team.emblem, flag, self.ui.motion.clock)
            line = Rect(rect.x, rect.bottom - 46, rect.w, 22)
            canvas.text(
                team.name, line, theme.TAG.colored(SIDE_COLORS[side].lighter(0.4)), "centre"
            )
            canvas.text(who, line.move(0, 20), theme.SMALL, "centre")

        def pick() -> None:
            NationPicker(self.ui, team.emblem, partial(self._choose_team, side)).open()

        return Control(f"pick.{side + 1}", rect, team.name, pick, paint=paint)

    def _change(self, **choices: Any) -> None:
        self._setup = replace(self._setup, **choices)

    def _give(self, slot: int, trait: Trait) -> None:
        """There is one cap with each trait, so it leaves any other place."""
        squad = [Cap() if cap.trait == trait else cap for cap in self._setup.squad]
        squad[slot] = Cap(trait=trait)
        self._change(squad=tuple(squad))

    def _choose_team(self, side: int, nation: Nation) -> None:
        """Choosing the other side's team swaps the two."""
        teams = list(self._setup.teams)
        if teams[1 - side].name == nation.name:
            teams[1 - side] = replace(teams[side], id=1 - side)
        teams[side] = nation.team(side)
        self._change(teams=tuple(teams))

    def _start(self) -> None:
        self.progress.start(self._setup)
        self.scene.show_match()

    def _paint_furniture(self, canvas: Canvas, _: Rect) -> None:
        draw_counter(canvas, COUNTER)
        unfolded = (LINE_UP, "YOUR LINE-UP"), (TEAMS, "TEAMS"), (TERMS, "")
        for panel, heading in unfolded if self._unfolded else [(FIXTURE, "")]:
            draw_panel(canvas, panel)
            canvas.text(heading, Rect(panel.x + 14, panel.y + 8, panel.w, 24), theme.HEADING)


def _below_heading(panel: Rect) -> Rect:
    return Rect(panel.x + 10, panel.y + 36, panel.w - 20, panel.h - 46)
