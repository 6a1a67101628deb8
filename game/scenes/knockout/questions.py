"""What the organiser is asked: which column is meant, whether results may go, who comes first."""

from collections.abc import Callable, Sequence
from functools import partial

from game.formats.errors import FormatError
from game.formats.table import UNASKED, Answers, WhichColumnError
from game.rules.knockout.cup import Cup, Source
from game.rules.knockout.dead_heats import DeadHeat, ruled, unsettled
from game.rules.knockout.field import tidy
from game.rules.knockout.organising import lost_results
from game.rules.teams import Team
from game.rules.words import counted, isolated, ordinal
from game.ui.context import UiContext
from game.ui.question import Answer, Question

CANCEL = Answer("no", "Cancel")
PREVIEWED = 5


def read_asking(ui: UiContext, read: Callable[[Answers], None], answers: Answers = UNASKED) -> None:
    """`read` is tried again after each answer, so it changes nothing until it has read all."""
    try:
        read(answers)
    except WhichColumnError as doubt:
        table, choices = doubt.table, []
        for column in doubt.columns:
            cells = (isolated(tidy(row.cell(column)[:80])) for row in table.rows[:PREVIEWED])
            caption = f"{table.named([column])}: {' · '.join(filter(None, cells))}"
            again = partial(read_asking, ui, read, {**answers, doubt.what: column})
            choices.append(Answer("", caption, again))
        title, text = (
            f"Which column gives the {doubt.what}?",
            "By its heading, each of these could.",
        )
        ui.open(Question(ui, "columns", title, text, (), choices))
    except FormatError as error:
        ui.refuse(str(error))


def before_clearing(
    ui: UiContext, before: Cup, after: Cup, go_on: Callable[[], None], besides: int | None = None
) -> None:
    """Name the results that a change would clear, if there are any `besides` its own match."""
    if not (lost := [words for at, words in lost_results(before, after).items() if at != besides]):
        go_on()
        return
    text = "These matches would no longer have the same teams. Undo brings their results back."
    answers = CANCEL, Answer("yes", "Clear them" if lost[1:] else "Clear it", go_on)
    title = f"This clears {counted(len(lost), 'later result')}"
    ui.open(Question(ui, "clearing", title, text, answers, lost))


def before_reset(ui: UiContext, cup: Cup, go_on: Callable[[], None]) -> None:
    typed = sum(each.source in (Source.TYPED, Source.WALKOVER) for each in cup.results.values())
    if not typed:
        go_on()
        return
    text = f"The draw goes, and {counted(typed, 'result')} that you entered. Undo brings them back."
    answers = Answer("yes", "Reset", go_on), Answer("no", "Keep the cup")
    ui.open(Question(ui, "resetting", "Reset the cup?", text, answers))


def settle_new_dead_heats(
    ui: UiContext, before: Cup, cup: Cup, done: Callable[[Cup], None]
) -> None:
    """Those that were there `before` have been put to the organiser already."""
    old = unsettled(before)
    settle(ui, cup, [heat for heat in unsettled(cup) if heat not in old], done)


def settle(ui: UiContext, cup: Cup, heats: Sequence[DeadHeat], done: Callable[[Cup], None]) -> None:
    """A place at a time. `done` is given the cup with as many rulings as were made."""
    if not heats:
        done(cup)
        return
    heat = heats[0]

    def rule(teams: Sequence[Team]) -> None:
        after = ruled(cup, teams)
        # It may send another team to be compared with the other groups'.
        brought = (each for each in unsettled(after) if each not in unsettled(cup))
        settle(ui, after, [*heats[1:], *brought], done)

    def ask(placed: tuple[Team, ...]) -> None:
        left = [team for team in heat.teams if team not in placed]
        if len(left) == 1:
            rule((*placed, *left))
            return
        text = (
            f"{heat}. Settle it by your own rules, such as fair play, a play-off or lots. "
            f"Who comes {ordinal(heat.first_place + len(placed))}?"
        )
        keep = Answer("keep", "Keep this order", partial(rule, (*placed, *left)))
        teams = [Answer("", team.name, partial(ask, (*placed, team))) for team in left]
        ui.open(Question(ui, "dead_heat", "Dead heat", text, [keep], teams, partial(done, cup)))

    ask(())
