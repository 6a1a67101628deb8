"""The run at a glance, and the way out of it."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.rules.road.build import MOST_FITTINGS, MOST_RULES
from game.rules.road.content import sentence
from game.rules.road.run import Run
from game.scenes.road import listing, parts, words
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, inset, vbox
from game.ui.question import Answer, Question
from game.ui.widgets import Button, Label


class RunMenu(Dialog):
    def __init__(self, ui: UiContext, run: Run, abandon: Callable[[], None]) -> None:
        build, (stage, twist) = run.build, words.next_twist(run)
        super().__init__(f"{run.school.team.name} · {run.terms.title}", 1080, 530)
        rules, fittings, rest = hbox(self.body, listing.WIDTH, listing.WIDTH, FILL, gap=12)
        caps, notes = vbox(rest, 84, 290, gap=10)
        lines = [f"{each.name}: {sentence(each.key)}" for each in run.terms.hardships]
        lines += [f"Derby, day {stage + 1}: {sentence(twist)}"] if twist else []
        self._controls = [
            *listing.rules(rules, build),
            *(
                listing.row(f"stock.{number}", place, spot.key)
                for number, (spot, place) in enumerate(
                    zip(build.fittings, listing.places(fittings), strict=False), 1
                )
            ),
            *parts.players("player", caps, build.players, run.school.team.emblem),
            Label("menu.notes", notes, " ".join([*lines, words.lives(run)]), wrap=True),
        ]
        self._build, self._columns = build, (rules, fittings)

        def give_up() -> None:
            ui.close_all()
            abandon()

        def ask() -> None:
            warning = (
                f"{run.school.team.name}’s season ends here for good, and earns no feats."
                " To take a break, just leave: the run is saved."
            )
            answers = Answer("yes", "Abandon", give_up), Answer("no", "Keep playing", ui.close_all)
            ui.open(Question(ui, "abandon", "Abandon this run?", warning, answers))

        leave, stay = self.footer(2, 220)
        self._controls += [
            Button("abandon", leave, "Abandon run", ask),
            Button("resume", stay, "Play on", ui.close, primary=True),
        ]

    def controls(self) -> list[Control]:
        return self._controls

    def draw(self, canvas: Canvas) -> None:
        build, (rules, fittings), stood = self._build, self._columns, len(self._build.fittings)
        canvas.box(inset(rules.union(fittings), -6).move_to(h=listing.HEIGHT + 12), theme.DEEP, 12)
        room = MOST_RULES - len(build.rules)
        listing.draw_vacancies(canvas, rules, len(build.held), room, "Room for a house rule")
        listing.draw_vacancies(canvas, fittings, stood, MOST_FITTINGS - stood, "Room for a fitting")
