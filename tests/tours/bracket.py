"""Every screen of the Knockout, from two teams to 128."""

from tests.cups import EURO, WORLD_CUP
from tests.tours import click, drop_file

LONG_NAMES = ("The Extraordinarily",)
LONG = "The Extraordinarily Long-Named Accounts Receivable Department"
OFFICE = (
    "Ada",
    "Bo",
    "Cy",
    "Dee",
    "Eli",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Ελλάδα",
    LONG,
)


def drop(d, names, file="office_cup.txt"):
    path = d.data_dir / file
    path.write_text("\n".join(names), encoding="utf-8")
    drop_file(d, path)


def set_up_the_world_cup(d):
    drop_file(d, WORLD_CUP / "teams.txt")
    edit(d, "format.groups", "format.rules", "third_place", "rules.done", "setup.draw.listed")


def set_up_the_euros(d):
    drop_file(d, EURO / "teams.csv")
    edit(d, "format.rules", *["advance.more"] * 4, "tie_break.head-to-head", "rules.done")


def numbered(count):
    return [f"Team {number}" for number in range(1, count + 1)]


def edit(d, *choices):
    d.click("edit")
    d.settle()
    for name in (*choices, "setup.save"):
        d.click(name)


def hurried(d, name):
    """Click, and skip the reveal."""
    d.click(name)
    d.click("skip")
    d.settle()


def enter_score(d, match, first, second):
    d.click(f"play.{match}")
    d.type(f"{first}\n{second}\n")
    d.settle()


def tour(d):
    d.settle()
    yield "before the draw"
    d.click("draw")
    d.settle()
    yield "drawn"
    d.click("play.1")
    d.advance(1.5)
    yield "live"
    d.settle()
    d.click("match.2.flag.1")
    yield "your match"
    hurried(d, "simulate.2")
    hurried(d, "play_round")
    yield from _other_sports(d)
    yield from _office_cup(d)
    yield from _largest(d)
    yield from _double_elimination(d)
    yield from _world_cup(d)
    yield from _euros(d)


def _other_sports(d):
    d.click("edit")
    d.settle()
    d.click("sport.basketball")
    yield "edit"
    d.click("field.2")
    d.settle()
    yield "rename"
    d.click("rename.cancel")
    d.click("source.type-or-paste")
    yield "type or paste"
    d.click("setup.save")
    hurried(d, "draw")
    d.click("play_all")
    d.advance(9)
    yield "ceremony"
    d.settle()
    yield "champion"
    d.click("reset")
    d.advance(0.6)
    drop(d, ("India", LONG, "Sri Lanka"), "trio.txt")
    edit(d, "sport.cricket")
    hurried(d, "draw")
    d.click("play.1")
    d.advance(1.5)
    yield "a chase"


def _office_cup(d):
    drop(d, OFFICE)
    edit(d, "results.real", "sport.soccer")
    hurried(d, "draw")
    d.click("team.2")
    d.click("play.2")
    d.settle()
    yield "enter score"
    d.type("21\n19\n")
    d.settle()
    yield "office cup"
    d.click("cups")
    d.settle()
    yield "cups"
    d.click("dialog.close")


def _largest(d):
    drop(d, numbered(128), "open.txt")
    edit(d, "results.simulated", "setup.draw.seeded")
    d.click("draw")
    d.settle()
    yield "128 teams"
    for name in ("bracket", "teams"):
        for _ in range(6):
            d.wheel(name, -2)
            d.advance(0.1)
    d.click("play_all")
    d.settle()
    yield "128 teams played"
    d.click("rounds.earlier")
    d.click("export")
    d.settle()
    yield "exported"


def _double_elimination(d):
    drop(d, OFFICE[:5])
    edit(d, "format.double")
    hurried(d, "draw")
    click(d, "edit", "source.the-draw", "withdraw.2", "swap.1")
    yield "the draw"
    click(d, "swap.5", "setup.save", "chart.losers")
    yield "losers"


def _world_cup(d):
    set_up_the_world_cup(d)
    drop_file(d, WORLD_CUP / "results.csv")
    d.click("skip")
    d.settle()
    yield "shoot-outs"
    for name in ("play.64", "standings"):
        click(d, name)
        yield name
        d.click("dialog.close")
    for name in ("chart.groups", "chart.tables"):
        click(d, name)
        yield name
    click(d, "cups", "cup.5.delete", "cup.5.delete")
    yield "a cup deleted"
    d.click("dialog.close")


def _euros(d):
    set_up_the_euros(d)
    click(d, "edit", "format.rules")
    yield "group rules"
    click(d, "rules.done", "setup.cancel")
    rows = (EURO / "results.csv").read_text(encoding="utf-8").splitlines()
    drop(d, rows[:37], "results.csv")
    d.settle()
    yield "dead heat"
    hurried(d, "dead_heat.1")
    drop(d, [rows[0], "Germany,Scotland,4,1", *rows[2:]], "results.csv")
    d.settle()
    yield "changed results"
