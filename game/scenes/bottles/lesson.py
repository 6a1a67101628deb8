"""The Professor's lessons."""

from game.rules.bottles.courses import Course
from game.rules.bottles.game import Side
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import Move
from game.scenes.bottles import layout, signs
from game.scenes.bottles.chalkboard import Slate
from game.scenes.bottles.play import Play, Venue
from game.ui.control import Control
from game.ui.widgets import Button, choice

SUBJECTS = {Course.FIVES: "The trick", Course.ROWS: "Several rows", Course.SETS: "Sets of takes"}


class LessonPlay(Play):
    title = "The Lesson"

    def __init__(self, venue: Venue) -> None:
        self.lesson, self._course = venue.bottles.lesson, venue.bottles.course
        super().__init__(venue, self.lesson, self.lesson.step.table, Level.PERFECT)

    def begin(self) -> None:
        self.set_scene(self.lesson.step.aid)
        if self.shown.winner:
            self._conclude()
        else:
            self.host.say(self.lesson.step.task)
            self.carry_on()

    def remark(self, move: Move) -> None:
        question = self.scene.ui.lines.pick(self.lesson.step.questions)
        self.host.say(f"I took {move.take}. {question}")

    def finish(self) -> None:
        self._conclude()
        self.scene.ui.focus(None)
        if self.lesson.finished:
            self.celebrate(won=True)
        else:
            self.scene.ui.play("done" if self.lesson.passed else "refuse")

    def _conclude(self) -> None:
        step = self.lesson.step
        if step.nudge and not self.lesson.passed:
            self.host.say(step.nudge, "think")
        else:
            self.host.say(step.moral, "happy")

    def back(self) -> bool:
        self.venue.bottles.leave_lesson()
        self.venue.rebuild()
        return True

    def slate(self) -> Slate:
        step = f"Step {self.lesson.index + 1} of {len(self.lesson.steps)}"
        return Slate("lesson.step", SUBJECTS[self._course], step)

    def controls(self) -> list[Control]:
        courses = {course: course.value.title() for course in Course}
        return [
            *self.table_controls(),
            *self._actions(),
            *choice("lesson", layout.footer(20, 250), courses, self._course, self.venue.study),
            signs.prompt(self._trail() or self.how_to_take()),
            Button("lesson.leave", layout.footer(-20, 150), "Leave", self.back, sound="back"),
        ]

    def _actions(self) -> list[Control]:
        lesson = self.lesson
        if not lesson.game:
            return self.first_buttons(self._start, "I go first")
        if not self.shown.winner:
            return [*self.seats(), *self.take_buttons()]
        left, right = layout.result_places()
        caption = "Finish" if lesson.finished else "Next step" if lesson.passed else "Try again"
        go_on = self.back if lesson.finished else self._go_on
        return [
            *self.seats(),
            self.result(left),
            signs.big_button("lesson.next", right, caption, go_on),
        ]

    def _trail(self) -> str:
        """Each of the Professor's takes with the player's answer, for the fives to be seen."""
        game = self.shown
        takes = [move.take for move in game.moves[game.first is Side.YOU :]]
        pairs = zip(takes[::2], takes[1::2], strict=False)
        sums = [f"{his} + {yours} = {his + yours}" for his, yours in pairs]
        return (
            f"His take and yours:   {'     '.join(sums[-4:])}"
            if sums and self._course is Course.FIVES
            else ""
        )

    def _start(self, first: Side) -> None:
        self.lesson.start(first)
        self.venue.rebuild()

    def _go_on(self) -> None:
        self.lesson.go_on()
        self.venue.rebuild()
