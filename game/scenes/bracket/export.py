"""Saving the poster from the window, a little in each frame."""

import re

from game.engine.jobs import Job, Jobs
from game.formats.errors import FormatError
from game.formats.files import make_folder, unused
from game.progress.keeper import Keeper
from game.rules.knockout.cup import Cup
from game.rules.work import Work
from game.scenes.bracket.poster import write_poster
from game.ui.kit import Kit

LONGEST_STEM = 48


class Exporter:
    def __init__(self, kit: Kit, jobs: Jobs, keeper: Keeper) -> None:
        self._kit, self._jobs, self._keeper = kit, jobs, keeper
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
            path = unused(make_folder(self._keeper.exports) / f"bracket-{stem or 'cup'}.png")
            yield from write_poster(cup, path, self._kit.assets)
        except FormatError as error:
            self._kit.refuse(str(error))
        else:
            self._kit.tell(f"Saved the bracket to {path}")
