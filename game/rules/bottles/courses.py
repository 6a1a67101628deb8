"""What the Professor teaches: three courses of small games, each leading to one idea."""

from enum import Enum
from typing import Any

import msgspec

from game.rules.bottles.lesson import LessonStep
from game.rules.bottles.table import Table, parse_takes, up_to
from game.rules.content import content


class Course(Enum):
    FIVES = "fives"
    ROWS = "rows"
    SETS = "sets"


def course_for(table: Table) -> Course | None:
    """The course that a table needs beyond the trick, if any."""
    if len(table.rows) > 1:
        return Course.ROWS
    return Course.SETS if table.usable_takes != up_to(len(table.usable_takes)) else None


def _step(row: dict[str, Any]) -> LessonStep:
    row["table"]["takes"] = parse_takes(row["table"]["takes"])
    return msgspec.convert(row, LessonStep)


_CONTENT = content("bottles/courses", dict[Course, list[dict[str, Any]]])
COURSES = {course: tuple(map(_step, rows)) for course, rows in _CONTENT.items()}
