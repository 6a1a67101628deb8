"""A cup as `matchday bracket` prints it: as text, or as JSON."""

from collections.abc import Iterator

from game.rules.knockout.cup import Cup, Match
from game.rules.knockout.shape import Section
from game.rules.knockout.standings import standings, tables

WIDEST_COLUMN = 48
UNDECIDED = "?"


def as_json(cup: Cup) -> dict[str, object]:
    def rounds(section: Section) -> list[list[dict[str, object]]]:
        return [list(map(_match_as_json, _listed(cup, at))) for at in cup.shape.rounds_in(section)]

    third_place = [match for matches in rounds(Section.THIRD_PLACE) for match in matches]
    names = [[entry.row.team.name for entry in table.entries] for table in tables(cup)]
    where_they_apply = {
        "groups": names[: len(cup.shape.groups)],
        "best_placed": names[-1] if cup.setup.format.best_placed else None,
        "losers": rounds(Section.LOSERS),
        "grand_final": [match for matches in rounds(Section.GRAND_FINAL) for match in matches],
        "third_place": third_place[0] if third_place else None,
    }
    return {
        "seed": cup.seed,
        "champion": cup.champion and cup.champion.name,
        "places": [standing.team.name for standing in standings(cup)],
        "rounds": rounds(Section.MAIN),
        **{key: value for key, value in where_they_apply.items() if value},
    }


def as_text(cup: Cup) -> str:
    width = min(WIDEST_COLUMN, max(len(team.name) for team in cup.setup.teams))
    digits = max((len(str(each)) for r in cup.results.values() for each in r.score), default=1)
    lines = [f"{cup.setup.title} ({cup.setup.sport.value}, seed {cup.seed})"]
    matchdays = cup.shape.rounds_in(Section.GROUPS)
    for at in range(cup.shape.round_count):
        matches = [match for match in _listed(cup, at) if cup.over or any(match.teams)]
        if matches:
            lines += ["", cup.shape.round_name(at)]
            lines += [_match_as_text(match, width, digits) for match in matches]
            lines += _resting(cup, at)
        if [at] == matchdays[-1:]:
            lines += _tables(cup, width)
    if cup.over:
        lines += ["", "Final standings"]
        lines += [f"  {place:>3}  {team.name}" for place, team, _ in standings(cup)]
    undecided = "nobody" if cup.over else "not decided; {} of {} played".format(*cup.tally)
    return "\n".join([*lines, "", f"Champion: {cup.champion.name if cup.champion else undecided}"])


def _listed(cup: Cup, round_index: int) -> Iterator[Match]:
    """A bye is listed only where it takes a team on to another round."""
    for index in cup.shape.rounds[round_index]:
        match, section = cup.matches[index], cup.shape.pairings[index].section
        takes_on = {
            Section.MAIN: True,
            Section.LOSERS: not all(match.vacant),
            Section.GRAND_FINAL: index != cup.shape.final,
        }
        if not match.bye or takes_on.get(section):
            yield match


def _resting(cup: Cup, round_index: int) -> list[str]:
    days = (day for group in cup.shape.matchdays for day in group if day.round == round_index)
    words = cup.sitting_out([seed for day in days for seed in day.resting])
    return [f"  {words}"] if words else []


def _match_as_json(match: Match) -> dict[str, object]:
    result, teams = match.result, (match.winner, None) if match.bye else match.teams
    return {
        "teams": [team and team.name for team in teams],
        "score": result.score if result and result.played else None,
        "winner": match.winner and match.winner.name,
        **({"shootout": result.shootout} if result and result.shootout else {}),
    }


def _match_as_text(match: Match, width: int, digits: int) -> str:
    if match.bye:
        return f"  {match.winner.name if match.winner else UNDECIDED:>{width}}  has a bye"
    first, second = (team.name if team else UNDECIDED for team in match.teams)
    result, verdict = match.result, f"> {match.winner.name}" if match.winner else ""
    if result and result.played:
        score = "{:>{n}} - {:<{n}}".format(*result.score, n=digits)
        verdict += f", {result.spelled('-')}" if result.shootout else ""
    else:
        score = f"{'w/o' if result else 'v':^{2 * digits + 3}}"
        verdict = verdict or ("neither came" if result else "")
    return f"  {first:>{width}}  {score}  {second:{width}}  {verdict}".rstrip()


def _tables(cup: Cup, width: int) -> Iterator[str]:
    knockout = bool(cup.setup.format.qualifiers)
    for name, entries in tables(cup):
        wide = max(width + 4, len(name))
        yield f"\n{name:{wide + 2}}   P   W   D   L   +/-   For  Pts"
        for place, (row, note, _, through) in enumerate(entries, 1):
            notes = ", ".join(filter(None, ("through" * (through and knockout), note)))
            yield (
                f"  {f'{place:>2}  {row.team.name}':{wide}}"
                f" {row.played:3} {row.won:3} {row.drawn:3} {row.lost:3}"
                f" {row.difference:+5} {row.scored:5} {row.points:4}  {notes}"
            ).rstrip()
