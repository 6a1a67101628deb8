"""Taking a sheet of results into a cup, with whatever the organiser must be asked on the way."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.knockout.cup import Cup
from game.rules.knockout.organising import lost_results
from game.rules.knockout.reports import (
    Merged,
    NoSuchMatchError,
    OtherPairingError,
    Report,
    ReportError,
    merged,
)
from game.rules.words import counted
from game.scenes.knockout.questions import CANCEL, settle
from game.ui.context import UiContext
from game.ui.question import Answer, Question


@dataclass
class ResultsSheet:
    ui: UiContext
    source: str
    reports: list[Report]
    taken: Callable[[Cup, str], None]  # Given the cup, and what the sheet did to it.

    def offer(self, cup: Cup) -> None:
        preview = self._preview(cup)
        if not (preview and preview.changes):
            self._take(cup, correct=False)
            return
        items = [
            f"Match {number}: {first} {new.spelled()} {second}, was {old.spelled()}"
            for number, (first, second), old, new in preview.changes
        ]
        lost = lost_results(cup, preview.cup).values()
        loss = f" Taking them clears {counted(len(lost), 'later result')}." if lost else ""
        text = f"{self.source} differs from the cup in {counted(len(items), 'result')}.{loss}"
        answers = (
            Answer("no", "Keep the cup’s", partial(self._take, cup, correct=False)),
            Answer("yes", "Take the sheet’s", partial(self._take, cup, correct=True)),
        )
        items += (f"Clears {each[:1].lower()}{each[1:]}" for each in lost)
        self.ui.open(Question(self.ui, "changes", "Changed results", text, answers, items))

    def _preview(self, cup: Cup) -> Merged | None:
        for correct in (True, False):
            with contextlib.suppress(ReportError):
                return merged(cup, self.reports, follow=True, correct=correct)
        return None

    def _take(self, cup: Cup, *, correct: bool, follow: bool = False) -> None:
        try:
            after, added, known, changes = merged(cup, self.reports, follow=follow, correct=correct)
        except ReportError as error:
            self._overcome(cup, error, partial(self._take, cup, correct=correct, follow=True))
            return
        notes = (
            f"{counted(added, 'result') if added else 'No new result'} read from {self.source}",
            f"{len(changes)} {'corrected' if correct else 'left as they were'}" * bool(changes),
            f"{known} known already" * bool(known),
        )
        self.taken(after, f"{'; '.join(filter(None, notes))}.")

    def _overcome(self, cup: Cup, error: ReportError, follow: Callable[[], None]) -> None:
        fault = error.found_in(self.source)

        def try_again(after: Cup) -> None:
            if after.rulings == cup.rulings:
                self.ui.refuse(fault)
            else:
                self.offer(after)

        if isinstance(error, OtherPairingError):
            text = f"{fault} The knockout can be rearranged to pair the teams as the sheet does."
            answers = CANCEL, Answer("yes", "Follow the sheet", follow)
            self.ui.open(Question(self.ui, "follow", "Follow the sheet?", text, answers))
        else:
            heats = error.dead_heats if isinstance(error, NoSuchMatchError) else []
            settle(self.ui, cup, heats, try_again)
