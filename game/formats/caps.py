"""Cap football in a save: the referee's calls and the resting positions, never a flick."""

from game.formats.saved import Json, Saved, read_team, team_to_json
from game.rules.caps import pitch
from game.rules.caps.match import Call, Match
from game.rules.caps.tie import Setup, Tie


def setup_to_json(setup: Setup) -> Json:
    return {
        "teams": [team_to_json(team) for team in setup.teams],
        "humans": list(setup.humans),
        "strength": setup.strength,
    }


def read_setup(saved: Saved) -> Setup:
    humans = saved["humans"].pair(Saved.flag)
    if not any(humans):
        saved["humans"].refuse("true for at least one side")
    return Setup(saved["teams"].pair(read_team), humans, saved["strength"].number(0, 1))


def tie_to_json(tie: Tie) -> Json:
    return {
        "setup": setup_to_json(tie.setup),
        "seed": tie.seed,
        "number": tie.number,
        "first": tie.match.first,
        "calls": [call.value for call in tie.match.calls],
        "pieces": [[piece.real, piece.imag] for piece in tie.match.pieces],
    }


def read_tie(saved: Saved) -> Tie:
    seed = saved["seed"].whole(low=float("-inf"))
    return Tie(read_setup(saved["setup"]), seed, saved["number"].whole(), _read_match(saved))


def _read_match(saved: Saved) -> Match:
    first = saved["first"].whole(pitch.HOME, pitch.AWAY)
    calls = tuple(call.member(Call) for call in saved["calls"].items())
    pieces = tuple(_read_point(piece) for piece in saved["pieces"].items(len(pitch.RADII)))
    if any(Match(first, calls[:played], pieces).over for played in range(len(calls))):
        saved["calls"].refuse("no longer than the match")
    return Match(first, calls, pieces)


def _read_point(saved: Saved) -> pitch.Point:
    along, across = saved.items(2)
    return complex(
        along.number(-pitch.HALF_LENGTH, pitch.HALF_LENGTH),
        across.number(-pitch.HALF_WIDTH, pitch.HALF_WIDTH),
    )
