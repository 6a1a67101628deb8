"""A cup's options, as a column of choices: all of its setup but the teams."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.engine.geometry import Rect, clamp, columns
from game.rules.caps.difficulty import Difficulty
from game.rules.knockout.field import DEFAULT_TITLES, Draw, Setup, default_setup, tidy
from game.rules.knockout.formats import Format, System, group_counts, usual_group_count
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.rules.words import counted
from game.scenes.knockout.field_editor import FieldEditor
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label, choice, stepper

T = TypeVar("T")

HEADING_HEIGHT, ROW_HEIGHT, ROW_GAP, SECTION_GAP = 22, 34, 4, 7
LONGEST_TITLE = 80
RESULTS = {False: "Simulated", True: "Real"}
RESULT_KEYS = {False: "simulated", True: "real"}
NOTES: dict[object, str] = {
    Sport.OTHER: "Darts, pool, a quiz: any game with a score. Simulated, it is the best of five.",
    System.SINGLE: "Single elimination: one defeat and a team is out.",
    System.DOUBLE: "Double elimination: a beaten team gets a second life in the losers' bracket.",
    System.GROUPS: "Each group's top two go on to a knockout. One group is a round robin.",
    Draw.RANDOM: "Every order is as likely.",
    Draw.SEEDED: "In list order, keeping the best apart. The top seeds get any byes.",
    Draw.LISTED: "Just as listed: 1 plays 2 and 3 plays 4, or group A fills first.",
    Difficulty.EASY: "When you play a team yourself, the computer is gentle all the way.",
    Difficulty.NORMAL: "When you play a team yourself, the computer gets better each round.",
    Difficulty.HARD: "When you play a team yourself, the computer is strong from the start.",
    False: "The game plays each match.",
    True: "You enter each score, in any order.",
}


class Options:
    def __init__(
        self,
        ui: UiContext,
        rect: Rect,
        setup: Setup,
        field: FieldEditor,
        submit: Callable[[], None],
    ) -> None:
        self.title = TextEntry(setup.title, limit=LONGEST_TITLE, on_submit=submit)
        self.note = ""  # What the latest choice means.
        self._ui, self._rect, self._field = ui, rect, field
        self._sport, self._draw, self._real = setup.sport, setup.draw, setup.real
        self._difficulty = setup.difficulty
        self._kind, self._third_place = setup.format.kind, setup.format.third_place
        self._groups = setup.format.groups  # 0 until it is chosen, and so follows the field.

    def setup(self, teams: tuple[Team, ...]) -> Setup:
        title = tidy(self.title.text) or DEFAULT_TITLES[self._sport]
        return Setup(
            title, self._sport, teams, self._draw, self._real, self._format(), self._difficulty
        )

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        left, top, width, _ = self._rect

        def row(key: str = "", heading: str = "") -> Rect:
            nonlocal top
            if heading:
                top += SECTION_GAP if controls else 0
                name, rect = (
                    f"setup.{key}.heading",
                    Rect(left, top, width, HEADING_HEIGHT),
                )
                controls.append(Label(name, rect, heading.upper(), style=theme.HEADING))
                top += HEADING_HEIGHT
            top += ROW_HEIGHT + ROW_GAP
            return Rect(left, top - ROW_HEIGHT - ROW_GAP, width, ROW_HEIGHT)

        def choose(name: str, rect: Rect, options: Mapping[T, str], attribute: str) -> None:
            chosen = getattr(self, attribute)
            controls.extend(choice(name, rect, options, chosen, partial(self._choose, attribute)))

        sports = list(Sport)
        controls.append(
            text_field(self._ui, "setup.title", row("title", "Title"), self.title, "Office Cup")
        )
        choose(
            "sport",
            row("sport", "Sport"),
            {each: each.value.title() for each in sports[:2]},
            "_sport",
        )
        choose("sport", row(), {each: each.value.title() for each in sports[2:]}, "_sport")
        choose(
            "format",
            row("format", "Format"),
            {each: each.value.title() for each in System},
            "_kind",
        )
        controls.extend(self._format_options(row()))
        choose(
            "setup.draw", row("draw", "Draw"), {each: each.value.title() for each in Draw}, "_draw"
        )
        results, pick = row("results", "Results"), partial(self._choose, "_real")
        controls += choice("results", results, RESULTS, self._real, pick, keys=RESULT_KEYS)
        if self._sport is Sport.SOCCER:
            levels = {each: each.value.title() for each in Difficulty}
            choose("difficulty", row("table", "On the cap table"), levels, "_difficulty")
        return controls

    def _format_options(self, rect: Rect) -> list[Control]:
        format_, (left, right) = self._format(), columns(rect, 2, 6)
        third = Button(
            "third_place",
            right if format_.groups else rect,
            "Third place" if format_.groups else "Third-place match",
            partial(setattr, self, "_third_place", not format_.third_place),
            enabled=format_.ends_in_one_final,
            selected=format_.third_place,
            symbol="tick" if format_.third_place else "",
        )
        if not (count := format_.groups):
            return [third]
        possible = group_counts(len(self._field.teams))
        groups = stepper(
            "groups",
            left,
            counted(count, "group"),
            lambda step: setattr(self, "_groups", count + step),
            less=count - 1 in possible,
            more=count + 1 in possible,
        )
        return [*groups, third]

    def _format(self) -> Format:
        teams, groups = len(self._field.teams), 0
        if self._kind is System.GROUPS:
            possible = group_counts(teams)
            groups = int(clamp(self._groups or usual_group_count(teams), possible[0], possible[-1]))
        may_add = Format(self._kind, groups).ends_in_one_final
        return Format(self._kind, groups, self._third_place and may_add)

    def _choose(self, attribute: str, value: object) -> None:
        if isinstance(value, Sport):
            self._change_sport(value)
        setattr(self, attribute, value)
        self.note = NOTES.get(value, "")

    def _change_sport(self, sport: Sport) -> None:
        """A title and teams that are still the old sport's own give way to the new one's."""
        old, new = default_setup(self._sport), default_setup(sport)
        if self._field.teams == old.teams:
            self._field.set_teams(new.teams)
        if self.title.text == old.title:
            self.title.replace(new.title)
