"""Cap football's earlier sections of a save, brought up to today's."""

from dataclasses import replace
from typing import Any

from game.rules.caps.laws import CLASSIC
from game.rules.caps.match import Call, Match

LONGEST = 2 * (CLASSIC.turns + CLASSIC.golden_turns)


def _name_the_lender(saved: dict[str, Any]) -> dict[str, Any]:
    lent = [[["bracket", key], tie] for key, tie in saved["cup_ties"]]
    return saved | {"lent": lent, "open": saved["open"] and ["bracket", saved["open"]]}


def _from_version_2(stored: Any) -> dict[str, Any]:
    saved = dict(stored)
    if chance := dict(saved.get("streak") or {}).get("chance"):
        saved["streak"]["table"] = chance["table"]
        for stroke in chance["strokes"]:
            stroke["touches"] = [["goal"]] * ("goal" in stroke["feats"])
    for tie in (saved.get("quick"), *(tie for _, tie in saved.get("lent", ()))):
        if tie and dict(tie).get("laws", "original") == "original":
            match = Match(tie["first"], tuple(map(Call, tie["calls"])), laws=CLASSIC)
            tie |= {"laws": CLASSIC.key, "calls": [call.value for call in _as_classic(match).calls]}
    return saved


def _as_classic(match: Match) -> Match:
    """Version 1 played on when the side behind was out of reach, where Classic stops.

    Such a match keeps its score, its mover and whether it is over. Its calls are put in an order
    that Classic allows, which gives back the fewest turns that leave the side behind in reach.
    """
    over = _played_out(match)
    so_far = [replace(match, calls=match.calls[:turn]) for turn in range(LONGEST + 1)]
    damaged = any(_played_out(each) and each.calls != match.calls for each in so_far)
    if damaged or _stands(match, over):
        return match
    home, away = match.goals
    level = (Call.PLAY_ON, Call.HOME_GOAL, Call.PLAY_ON, Call.AWAY_GOAL) * min(home, away)
    lead = (Call.PLAY_ON, Call.HOME_GOAL if home > away else Call.AWAY_GOAL) * abs(home - away)
    if not (over or match.kick_off):
        lead += (Call.PLAY_ON,)
    elif not lead:
        level, lead = level[:-2], level[-2:]
    spare = range(len(match.calls) - len(level + lead), -1, -1 if over else -2)
    orders = (replace(match, calls=level + (Call.PLAY_ON,) * turns + lead) for turns in spare)
    return next((each for each in orders if _stands(each, over)), match)


def _played_out(match: Match) -> bool:
    return match.over and (not match.out_of_reach or max(match.goals) >= CLASSIC.goals_to_win)


def _stands(match: Match, over: bool) -> bool:
    earlier = (replace(match, calls=match.calls[:turn]) for turn in range(len(match.calls)))
    return match.over == over and not any(each.over for each in earlier)


UPGRADES = (_name_the_lender, _from_version_2)
