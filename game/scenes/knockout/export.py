"""Saving the sheet, the results and the cup from the window, a little in each frame."""

import itertools
import re
from pathlib import Path

from game.engine.loop.jobs import Job, Jobs
from game.formats.cup_csv import write_results
from game.formats.cup_file import SUFFIX, write_cup
from game.formats.errors import FormatError
from game.formats.files import make_folder
from game.progress.context import GameContext
from game.rules.knockout.cup import Cup
from game.rules.work import Work
from game.scenes.knockout.sheet.poster import write_poster
from game.ui.context import UiContext

LONGEST_STEM = 48
COMPANIONS = {".csv": write_results, SUFFIX: write_cup}


class Exporter:
    def __init__(self, ui: UiContext, jobs: Jobs, context: GameContext) -> None:
        self._ui, self._jobs, self._context = ui, jobs, context
        self._job: Job | None = None

    @property
    def progress(self) -> float | None:
        return self._job.progress if self._job and not self._job.over else None

    def start(self, cup: Cup) -> None:
        self._job = self._jobs.start(self._export(cup))

    def finish(self) -> None:
        """Leaving the scene stops its jobs, and a picture that was asked for must not be lost."""
        while self._job and not self._job.over:
            self._job.step()

    def _export(self, cup: Cup) -> Work[None]:
        stem = "-".join(re.findall(r"\w+", cup.setup.title.lower()))[:LONGEST_STEM]
        try:
            sheet = _unused_sheet(make_folder(self._context.exports), f"bracket-{stem or 'cup'}")
            for suffix, write in COMPANIONS.items():
                write(cup, sheet.with_suffix(suffix))
                yield 0
            yield from write_poster(cup, sheet, self._ui.assets)
        except FormatError as error:
            self._ui.refuse(str(error))
        else:
            self._ui.tell(
                f"Saved {sheet}, with the results (.csv) and the cup ({SUFFIX}) beside it."
            )


def _unused_sheet(folder: Path, stem: str) -> Path:
    """The three files share a name, which none of them may have had."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    used = {path.stem.casefold() for path in folder.glob("*")}
    return folder / f"{next(each for each in stems if each.casefold() not in used)}.png"
