"""A cup's options, as a column of choices: all of its setup but the teams."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum
from functools import partial

from game.engine.geometry import Rect, clamp
from game.rules.caps.difficulty import Difficulty
from game.rules.knockout.field import DEFAULT_TITLES, Draw, Setup, default_setup, groups_of, tidy
from game.rules.knockout.formats import CupFormat, System, group_counts, usual_group_count
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.rules.words import counted
from game.scenes.knockout.field_editor import FieldEditor
from game.scenes.knockout.group_rules import GroupRulesDialog
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.layout import Flex, hbox
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label, choice

HEADING_HEIGHT, ROW_HEIGHT, ROW_GAP, SECTION_GAP = 22, 34, 4, 7
LONGEST_TITLE = 80
RESULTS = {False: "Simulated", True: "Real"}
RESULT_KEYS = {False: "simulated", True: "real"}
ROUND_ROBIN = "round-robin"
FORMATS = {"single": "Single", "double": "Double", "groups": "Groups", ROUND_ROBIN: "Round robin"}
NOTES: dict[object, str] = {
    Sport.OTHER: "Darts, chess, a quiz: any game with a score. Simulated, it is the best of five.",
    "single": "Single elimination: one defeat and a team is out.",
    "double": "Double elimination: a beaten team gets a second life in the losers' bracket.",
    "groups": "Groups, and then a knockout. The button beneath sets how many go through.",
    ROUND_ROBIN: "A league: all play all. The button beneath sets the points, and any play-offs.",
    Draw.RANDOM: "Every order is as likely.",
    Draw.SEEDED: "In list order, keeping the best apart. The top seeds get any byes.",
    Draw.LISTED: "Just as listed: 1 plays 2, or group A fills first, unless the list gives groups.",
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
        self._wanted = setup.format  # Its number of groups is 0 until one is chosen.

    def setup(self, teams: tuple[Team, ...]) -> Setup:
        title = tidy(self.title.text) or DEFAULT_TITLES[self._sport]
        return Setup(
            title, self._sport, teams, self._draw, self._real, self._format(), self._difficulty
        )

    def use_listed_groups(self) -> None:
        if groups := len(groups_of(self._field.teams)):
            self._wanted = replace(self._wanted, kind=System.GROUPS, groups=groups)
            self._draw = Draw.LISTED

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        left, top, width, _ = self._rect

        def row(key: str = "", heading: str = "") -> Rect:
            nonlocal top
            if heading:
                top += SECTION_GAP if controls else 0
                name, rect = f"setup.{key}.heading", Rect(left, top, width, HEADING_HEIGHT)
                controls.append(Label(name, rect, heading.upper(), style=theme.HEADING))
                top += HEADING_HEIGHT
            top += ROW_HEIGHT + ROW_GAP
            return Rect(left, top - ROW_HEIGHT - ROW_GAP, width, ROW_HEIGHT)

        def choose(name: str, rect: Rect, options: Iterable[Enum], attribute: str) -> None:
            captions = {each: each.value.title() for each in options}
            chosen = getattr(self, attribute)
            controls.extend(choice(name, rect, captions, chosen, partial(self._choose, attribute)))

        sports, title = list(Sport), row("title", "Title")
        controls.append(text_field(self._ui, "setup.title", title, self.title, "Office Cup"))
        choose("sport", row("sport", "Sport"), sports[:2], "_sport")
        choose("sport", row(), sports[2:], "_sport")
        controls.extend(self._formats(row("format", "Format")))
        controls.append(self._format_option(row()))
        choose("setup.draw", row("draw", "Draw"), Draw, "_draw")
        results, pick = row("results", "Results"), partial(self._choose, "_real")
        controls += choice("results", results, RESULTS, self._real, pick, keys=RESULT_KEYS)
        if self._sport is Sport.SOCCER:
            choose("difficulty", row("table", "On the cap table"), Difficulty, "_difficulty")
        return controls

    def _formats(self, rect: Rect) -> list[Control]:
        places = hbox(rect, *(Flex(len(caption) + 2) for caption in FORMATS.values()), gap=4)
        pick, chosen = self._choose_format, self._format_key
        return [
            Button(f"format.{key}", place, caption, partial(pick, key), selected=key == chosen)
            for (key, caption), place in zip(FORMATS.items(), places, strict=True)
        ]

    def _format_option(self, rect: Rect) -> Control:
        format_ = self._format()
        if format_.groups:
            going = f"{format_.qualifiers} go through" if format_.qualifiers else "Play-offs"
            first = counted(format_.groups, "group") if format_.groups > 1 else "Points"
            return Button("format.rules", rect, f"{first} · {going}", self._rules, symbol="pencil")
        return Button(
            "third_place",
            rect,
            "Third-place match",
            partial(self._want, replace(format_, third_place=not format_.third_place)),
            enabled=format_.ends_in_one_final,
            selected=format_.third_place,
            symbol="tick" if format_.third_place else "",
        )

    @property
    def _format_key(self) -> str:
        format_ = self._format()
        return ROUND_ROBIN if format_.groups == 1 else format_.kind.value

    def _format(self) -> CupFormat:
        """What was chosen, as nearly as the teams allow."""
        wanted, teams = self._wanted, len(self._field.teams)
        if wanted.kind is System.GROUPS:
            possible, groups = group_counts(teams), wanted.groups
            if groups != 1:
                groups = groups or len(groups_of(self._field.teams)) or usual_group_count(teams)
                groups = int(clamp(max(2, groups), possible[0], possible[-1]))
            wanted = replace(wanted, groups=groups, advance=min(wanted.advance, teams))
        else:
            wanted = CupFormat(wanted.kind, third_place=wanted.third_place)
        return replace(wanted, third_place=wanted.third_place and wanted.ends_in_one_final)

    def _want(self, format_: CupFormat) -> None:
        self._wanted = format_

    def _rules(self) -> None:
        self._ui.open(GroupRulesDialog(self._ui, len(self._field.teams), self._format, self._want))

    def _choose_format(self, key: str) -> None:
        if key != self._format_key:
            kind = System.GROUPS if key == ROUND_ROBIN else System(key)
            self._want(replace(self._wanted, kind=kind, groups=int(key == ROUND_ROBIN), advance=0))
        self.note = NOTES[key]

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
