"""Marking someone's results, leniently and with --strict."""

import re
from pathlib import Path

import numpy as np
import pytest

from game.rules.league import survey
from tests.cli.league_check.hand_ins import ORDER, SCHOOLS, results, swapped
from tests.league_oracle import ranked, school

# Where the six schools that are level on rank begin, and the two that only an ID tells apart.
LEVEL = next(index for index, each in enumerate(ORDER) if each.squad == [50] * 24)
TWINS = LEVEL + 2
AVERAGE = sum(len(each.squad) for each in SCHOOLS) / len(SCHOOLS)


def laid_out(
    row="{rank:.4f} {id} {name} {win_loss}", invited="{id} {name}", columns=2, order=ORDER
):
    """The right results, with each row and invitation as a format string has it."""
    facts = [
        each._asdict()
        | {"place": place, "rank": float(each.rank), "win_loss": sum(each.margins)}
        | {"median": float(each.median), "players": len(each.squad)}
        for place, each in enumerate(order, 1)
    ]
    entries, height = [invited.format(**each) for each in facts[:100]], -(-100 // columns)
    return "\n".join(
        [
            *(row.format(**each) for each in facts),
            "Invited to the State Tournament",
            *("   ".join(entries[line::height]) for line in range(height)),
            *results(order).splitlines()[-2:],
        ]
    )


CORRECT = {
    "single spaces": results(),
    "tabs": results(gap="\t"),
    "wide, ruled and blank lines": results(gap="     ").replace("\n", "\n-----\n\n  "),
    "level teams the other way round": results(swapped(TWINS, TWINS + 1)),
    "C++ float": results(
        rank=lambda each: np.float32(sum(each.margins)) / np.float32(each.median) * np.float32(100)
    ),
    "both totals on one line": results().replace("\nAverage", "  Average"),
    "totals under their labels": results().replace(": ", ":\n"),
    "the teams counted too": results().replace("\nAverage", " in 120 teams\nAverage")
    + "\nTotal teams: 120\nAverage ability: 25.4",
    "other totals": f"Total records read: 120\n{results()}\nTotal invited: 100",
    "a total that does not say of what": results().replace("Total players", "Total"),
    "totals as sentences": re.sub(r"Total players: (\d+)", r"There are \1 players", results()),
    "a numbered invited list": results(
        invited=[each._replace(id=f"{n}. {each.id}") for n, each in enumerate(ORDER[:100], 1)]
    ),
    "slashes": results(gap="/"),
    "commas": results(gap=","),
    "bars and dashes": results(gap=" | ").replace(" | ", " - ", 40),
    "decimal commas": results().replace(".", ","),
    "six decimals that could be IDs": laid_out("{rank:.6f} {id} {name}"),
    "six decimals after a comma": laid_out("{rank:.6f} {id} {name}").replace(".", ","),
    "the ID first": laid_out("{id} {name} {win_loss} {rank:.4f}"),
    "the name first": laid_out("{name},{rank:.4f},{id}", "{name} ({id})"),
    "places": laid_out("{place}. {id} {name} {rank:,.4f}", "{place}) {id} - {name}"),
    "labels": laid_out(
        "#{place} Rank: {rank:.4f}, ID: {id}, Name: {name}", "#{place}: {id} {name}"
    ),
    "sentences": laid_out("{id} {name} has rank {rank:.4f} and win+loss {win_loss}"),
    "further columns": laid_out("{rank:.4f} {id} {name} {median} {win_loss} {players}"),
    "further columns, but no win+loss": laid_out("{place} {rank:.4f} {id} {name} {players}"),
    "no gaps": laid_out("{rank:.4f} {id}{name}{win_loss}", "{id}{name}"),
    "ranks beside the invited": laid_out(invited="{id} {name} {rank:.4f}"),
    "one numbered column, untitled": laid_out(invited="{place}. {id} {name}", columns=1).replace(
        "Invited to the State Tournament", ""
    ),
    "one column with ranks": laid_out(invited="{rank:.4f} {id} {name}", columns=1),
    "three columns": laid_out(columns=3),
    "the invited first": "\n".join(reversed(results().split("Invited to the State Tournament"))),
    **{
        f"an average to {decimals} decimals": re.sub(
            r"team: .*", f"team: {AVERAGE:.{decimals}f}", results()
        )
        for decimals in (0, 1, 6)
    },
    "0.0002 out": results(rank=lambda each: round(float(each.rank), 4) + 0.0002),
}


@pytest.mark.parametrize("form", CORRECT)
def test_a_correct_program_passes(check, form):
    status, said = check(results=CORRECT[form])
    assert (status, said.splitlines()[-1][:21]) == (0, "theirs.txt is correct")


def test_either_of_two_level_teams_may_take_the_last_invitation(check):
    level = [school(100_000 + n, name=f"Unit {200_000 + n} B") for n in range(101)]
    quoted = [each._replace(name=f'"{each.name}"') for each in level]
    assert check(schools=quoted, results=results(level[::-1]))[0] == 0


def test_without_a_win_loss_column_a_name_may_end_in_a_number(check):
    schools = [school(100_000, name="Area51")]
    without = results(schools).replace(f"Area51 {sum(schools[0].margins)}", "Area51")
    assert check(schools=schools, results=without)[0] == 0


def across(invited):
    """Reordered so that `results` lists them from left to right."""
    return invited[::2] + invited[1::2]


BEST = f"{ORDER[0].id} {ORDER[0].name}"
WRONG = {
    f"line 2: place 1 of the table has {ORDER[1].id} .* belongs to {BEST}: rank decides": results(
        swapped(0, 1)
    ),
    "level on rank and win.loss, and mean ability decides, 50.0 to 49.9583": results(
        swapped(LEVEL, LEVEL + 1)
    ),
    "fewest players decides, 12 to 24": results(swapped(LEVEL + 3, LEVEL + 4)),
    "level on rank, and win.loss decides, 100 to 99": results(swapped(LEVEL + 4, LEVEL + 5)),
    f"line 2: {BEST} has rank .* but {sum(ORDER[0].margins)} / ": results(
        rank=lambda each: float(each.rank) + 0.0004
    ),
    "has win.loss 38, but its margins sum to": results(
        [ORDER[0]._replace(margins=[1] * 38), *ORDER[1:]]
    ),
    "is called .*, not 'Other'": results([ORDER[0]._replace(name="Other")]),
    "no school has the ID 123456": results([school(123_456)]),
    f"line 3: {BEST} is in the table twice": results([ORDER[0], *ORDER]),
    "the table has 119 schools, not 120; the first one missing is 999999": results(ORDER[:-1]),
    "place 100 of the invited list has": results(invited=[*ORDER[:99], ORDER[100]]),
    "the invited list has 99 schools, not 100": results(invited=ORDER[:99]),
    "the invited list goes on past its 100": results(invited=ORDER[:102]),
    "the total of players is 7, but should be": re.sub(r"players: \d+", "players: 7", results()),
    "the average per team is 17, but should be": re.sub(r"team: .*", "team: 17", results()),
    "the average per team is 18, but should be": re.sub(r"team: .*", "team: 18.00", results()),
    "the average per team is missing": results().rpartition("\n")[0],
    "line 172: place 100 of the invited": results(invited=across([*ORDER[:99], ORDER[100]])),
    "the total of players is 8,": re.sub(r" players: \d+", ": 8", results()),
    "the total of players is -": results().replace("players: ", "players: -"),
    "the total of players is 9,": results().replace("Total", "Total players: 9\nTotal"),
    "line 122: '0.0000 0 0' has no six-digit ID": results().replace(
        "Invited", "0.0000 0  0\nInvited"
    ),
    "line 2: '9.0 32767 Junk 12' has no": results().replace("Loss\n", "Loss\n9.0 32767 Junk 12\n"),
    "line 173: '0 Junk 0 Junk' has no": results().replace("Total", "0 Junk 0 Junk\nTotal"),
    f"no table can be read: .* as in [0-9.]+ {BEST}": "Segmentation fault",
    f"line 2: {BEST} has no rank": re.sub(r"Loss\n\S+", "Loss\nnan", results()),
    f"line 2: {BEST} has rank 1900, but": results(rank=lambda each: 1900),
    f"not '{ORDER[0].name} High'": results().replace(BEST, f"{BEST} High", 1),
    "not 'Cald5side'": results().replace("Caldside", "Cald5side", 1),
    "no table can be read": f"{'1' * 1000} {'1' * 1000}x",
    f"line 2: {ORDER[0].id} has no name": results().replace(ORDER[0].name, "", 1),
    f"is called '{ORDER[0].name}', not '{ORDER[0].name}s'": results().replace(BEST, f"{BEST}s", 1),
}


@pytest.mark.parametrize("explanation", WRONG)
def test_the_first_difference_is_explained(check, explanation):
    status, said = check(results=WRONG[explanation])
    assert status == 1
    assert re.search(f"FAIL  .*{explanation}", said)


SENTENCES = [
    "The league has {total} players with an average of {average:.2f} players per team.",
    "There are {total:,} players in 120 schools, an average of {average:.2f} per school.",
    "120 high schools have a total of {total} players, or {average:.1f} each.",
    "On average {average:.2f} players are on a team, and {total} players are in the state.",
    "Schools: 120, total players: {total}, average: {average:.4f}, mean ability: 25.4",
    "{total} players, averaging {average:.0f}",
]


@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize(
    ("more", "failed"), [((0, 0), []), ((1, 0), ["total"]), ((0, 2), ["average"])]
)
def test_both_totals_may_share_a_sentence(check, sentence, more, failed):
    total = sum(len(each.squad) for each in ORDER)
    last = sentence.format(total=total + more[0], average=total / len(ORDER) + more[1])
    assert failed_parts(check(results=results().partition("Total")[0] + last)[1]) == failed


def test_a_table_without_win_loss_is_warned_of_and_fails_if_strict(check):
    theirs = laid_out("{rank:.4f} {id} {name} {players}")
    status, said = check(results=theirs)
    assert status == 0
    assert re.search(r"ranks +PASS  warning: line \d gives no win\+loss", said)
    assert "ranks" in failed_parts(check("--strict", results=theirs)[1])


def failed_parts(said):
    return re.findall(r"(?m)^  (\w+) +FAIL", said)


def test_one_fault_does_not_hide_another_or_fail_the_parts_that_are_right(check):
    theirs = results(swapped(110, 111)).replace("players: ", "players: 1")
    assert failed_parts(check(results=theirs)[1]) == ["order", "total"]
    theirs = results(rank=lambda each: int(each.rank), invited=ORDER[1:101])
    assert failed_parts(check(results=theirs)[1]) == ["ranks", "invited"]


def test_a_wrong_column_is_found_wherever_it_stands(check):
    for row in ("{place} {id} {name} {median} {rank:.4f} 7", "{name} {id} {win_loss} 1.2345"):
        assert failed_parts(check(results=laid_out(row))[1]) == ["ranks"]


@pytest.mark.parametrize(
    "slip",
    [{"id": SCHOOLS[1].id}, {"squad": [0] * 5 + [60] * 21}, {"margins": [0, 300] * 19}],
    ids=["a repeated ID", "a squad outside the rules", "margins outside the rules"],
)
def test_results_are_marked_against_a_season_that_breaks_a_rule(check, slip):
    schools = [SCHOOLS[0]._replace(**slip), *SCHOOLS[1:]]
    status, said = check(schools=schools, results=results(ranked(schools)))
    assert (status, failed_parts(said)) == (1, ["season"])
    assert said.endswith("theirs.txt is correct.\n")


def test_results_wait_for_a_season_that_cannot_be_ranked(check):
    status, said = check(schools=[SCHOOLS[0]._replace(id=7), *SCHOOLS[1:]], results=results())
    assert status == 1
    assert "theirs.txt cannot be marked" in said


@pytest.fixture
def usual_size(monkeypatch):
    monkeypatch.setattr(survey, "USUAL_SCHOOLS", len(SCHOOLS))


@pytest.mark.parametrize(
    ("theirs", "part", "warning"),
    [
        (laid_out("{rank:.10f} {id} {name}"), "ranks", "line 1 has 10 decimals, not four"),
        (laid_out(columns=1), "invited", "in 1 column, not two"),
    ],
    ids=["decimals", "columns"],
)
def test_strict_fails_what_is_otherwise_a_warning(check, usual_size, theirs, part, warning):
    status, said = check(results=theirs)
    assert status == 0
    assert re.search(f"{part} +PASS  warning: .*{warning}", said)
    status, said = check("--strict", results=theirs)
    assert (status, failed_parts(said)) == (1, [part])


def test_strict_fails_a_season_for_each_of_its_warnings(check, usual_size):
    weak_wins = [each._replace(margins=[-margin for margin in each.margins]) for each in SCHOOLS]
    short_name = [SCHOOLS[0]._replace(name="Vale"), *SCHOOLS[1:]]
    for schools in (weak_wins, short_name, SCHOOLS[1:]):
        assert [check(*flag, schools=schools)[0] for flag in ([], ["--strict"])] == [0, 1]
    assert check("--strict", results=results(gap="/"))[0] == 0


def test_two_files_are_pointed_to_the_results_flag(check):
    Path("results.txt").write_text(results())
    status, said = check("stateTeams.txt", "results.txt")
    assert status == 2
    assert "--results results.txt" in said
