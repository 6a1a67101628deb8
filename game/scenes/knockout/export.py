"""Saving the sheet, the results and the cup from the window, a little in each frame."""

import itertools
import re
from pathlib import Path

from game.engine.loop.jobs import Job, Jobs
from game.formats.cup_csv import write_places, write_results, write_tables
from game.formats.cup_file import SUFFIX, write_cup
from game.formats.errors import FormatError
from game.formats.files import make_folder
from game.progress.context import GameContext
from game.rules.knockout.cup import Cup
from game.rules.words import listed
from game.rules.work import Work
from game.scenes.knockout.sheet.poster import write_poster
from game.ui.context import UiContext

LONGEST_STEM = 48
TABLES, PLACES = "-tables", "-places"


class Exporter:
    def __init__(self, ui: UiContext, jobs: Jobs, context: GameContext) -> None:
        self._ui, self._jobs, self._context = ui, jobs, context
        self._job: Job | None = None
        self._exported: Cup | None = None

    def folder_of(self, cup: Cup) -> Path | None:
        """For as long as the cup stands as it was exported."""
        return self._context.exports if cup is self._exported else None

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
        files = [("results", ".csv", write_results), ("cup", SUFFIX, write_cup)]
        files += [("tables", f"{TABLES}.csv", write_tables)] if cup.shape.groups else []
        files += [("final places", f"{PLACES}.csv", write_places)] if cup.over else []
        try:
            sheet = _unused_sheet(make_folder(self._context.exports), f"bracket-{stem or 'cup'}")
            for _, ending, write in files:
                write(cup, sheet.with_name(sheet.stem + ending))
                yield 0
            yield from write_poster(cup, sheet, self._ui.assets)
        except FormatError as error:
            self._ui.refuse(str(error))
        else:
            self._exported = cup
            beside = listed([f"the {name}" for name, _, _ in files])
            self._ui.tell(f"Saved {sheet}, with {beside} beside it.")


def _unused_sheet(folder: Path, stem: str) -> Path:
    """The files share a name, which none of them may have had."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    used = {path.stem.casefold() for path in folder.glob("*")}
    used |= {name.removesuffix(ending) for name in used for ending in (TABLES, PLACES)}
    return folder / f"{next(each for each in stems if each.casefold() not in used)}.png"
