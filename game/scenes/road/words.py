"""What the run says. Each idea is told once, in a line or two, where it is first met."""

from game.progress.road import RoadProgress
from game.rules.caps.traits import TRAITS
from game.rules.league.limits import INVITED
from game.rules.regulars import REGULARS
from game.rules.road import bar, moves
from game.rules.road.build import MOST_FITTINGS, MOST_RULES, Held
from game.rules.road.calendar import (
    BAR_BEFORE,
    BYES,
    DERBIES,
    MARKS,
    MATCHDAYS,
    REGULAR_AT,
    STAGES,
    must_win,
    points_for,
    title_of,
)
from game.rules.road.content import CHARACTERS, FITTINGS, RULES, TOUCHES, compounds, sentence
from game.rules.road.league import Outlook
from game.rules.road.matchday import FLICKS, FREE_PASSES, Matchday
from game.rules.road.run import Phase, Run
from game.rules.words import counted
from game.scenes.road import parts

POT = (
    "The pot",
    " ".join(map(sentence, TOUCHES))
    + " A goal banks cheers × roar. An own goal, or running out of flicks, loses the pot.",
)
MARKS_HELP = (
    "The marks",
    "Each mark on the bar is a league point, and the flag is the pace for the top "
    f"{INVITED}. Falling short of the target costs 1 to 3: less, if you lost a big pot trying.",
)
TABLE_HELP = (
    POT,
    (
        "Flicks and passes",
        f"A matchday has {FLICKS} flicks. Sending the ball to a team-mate’s ring is a pass, and "
        f"the first {FREE_PASSES} cost no flick. {{Click}} the score to see how it was counted.",
    ),
    MARKS_HELP,
    (
        "Derbies and ties",
        "The target must be reached. A regular moves a cap after each flick, to the ring marked "
        "NEXT. One defeat may be replayed.",
    ),
)
HELP = (
    (
        "The run",
        f"Play {MATCHDAYS} matchdays, finish in the top {INVITED}, and win the State Tournament. "
        "It is saved after every flick, and there is no undo.",
    ),
    POT,
    MARKS_HELP,
    (
        "The bar",
        f"Hold {MOST_RULES} house rules, which fire from the top down, and stand {MOST_FITTINGS} "
        "fittings on your table. A doubled rule gains twice as much: ×3 becomes ×5.",
    ),
    (
        "The league",
        "Points are the margin of both legs. The league ranks by their sum × 100 ÷ the squad’s "
        f"median ability. The top {BYES} have a bye at State.",
    ),
    (
        "Coming back",
        "Feats unlock schools, rules and fittings, and a title opens a harder season. Today’s "
        "Season is the same for everyone.",
    ),
)
TABLE_TIPS = {
    5: "After a goal, their keeper starts where it went past",
    1: "Send the ball into a team-mate’s ring to pass: it settles ahead of them, ready to shoot",
    2: "Only the ball pays. A thin red ring marks a bottle that your cap would waste",
    3: "A small goal first is insurance: a lost pot then costs far less",
}
FITTING = "Fitting"
EMPTY_HANDED = "Buying nothing? The targets climb fast. Take a card with you!"
THANKS = ("Good choice.", "That’ll do nicely.", "Sold!", "I’d have picked that one.")
WELCOMES = ("What’ll it be?", "The usual?", "Something for the table?", "New stock today.")


def next_label(road: RoadProgress) -> str:
    run = road.current
    if run.phase is Phase.ENDING:
        return "Go again"
    if run.phase is Phase.WAGER:
        return "Back to the bottles"
    if run.phase is Phase.BAR and moves.has_bye(run):
        return "Take your bye"
    ahead = road.upcoming
    if ahead.replays > run.replays:
        return "Use your replay"
    return {
        Phase.PLAY: f"Derby: {REGULARS[DERBIES[run.stage]].name}"
        if run.stage in DERBIES
        else title_of(min(run.stage, STAGES - 1)),
        Phase.BAR: "To the bar",
        Phase.BRACKET: "To the bracket" if run.at_state else "On to State",
        Phase.ENDING: "Lift the trophy" if run.champion else "See how it ended",
    }[ahead.phase]


def occasion(stage: int) -> str:
    if stage in DERBIES:
        return f"Derby, day {stage + 1}"
    return f"{title_of(stage)} of {MATCHDAYS}" if stage < MATCHDAYS else title_of(stage)


def pace_mark(outlook: Outlook) -> int:
    return min(max(outlook.pace, 1), len(MARKS))


def standing(outlook: Outlook) -> str:
    if outlook.after_a_bye:
        return f"{outlook.points} of {outlook.bye_needs} for a bye"
    if outlook.points > outlook.needed:
        return f"{outlook.points} points, past the {outlook.needed} needed"
    return f"{outlook.points} of {outlook.needed} points".replace("-", "−")


def lives(run: Run) -> str:
    return "One defeat may be replayed." if run.replays_left else "A defeat ends the run."


def lesson(day: Matchday) -> str:
    """For a first run, at the table."""
    strokes = day.rack.strokes if day.rack else ()
    if day.stage == 1:
        return (
            f"Each mark on the bar is a league point. Reach the flag every day, and you make the"
            f" top {INVITED}."
        )
    if day.stage == min(DERBIES):
        return "A derby: reach the target, or lose. After each flick, Pip moves a cap to NEXT."
    if day.stage:
        return ""
    if strokes and day.chance.flicks_left == 1:
        return "Last flick! Score now, or the pot is lost."
    if day.goals:
        return "Banked! Bottles and passes raise the roar, so one long move beats two short ones."
    if strokes:
        return (
            "All that the ball touches feeds the pot. Only a goal banks it. Shoot, or feed it more?"
        )
    return (
        f"You have {day.laws.turns} flicks to beat {day.target}. Knock bottles over with the ball,"
        " then score on the right."
    )


def table_tip(day: Matchday, *, newcomer: bool) -> str:
    if day.regular:
        return f"After your flick, {REGULARS[day.regular].mention} moves a cap to NEXT"
    return TABLE_TIPS.get(day.stage, "") if newcomer else ""


def full_time(day: Matchday) -> tuple[str, str]:
    if day.points < 0:
        return "BEATEN", f"{parts.brief(day.target - day.score)} short of the target"
    spare = f"With {counted(day.laws.turns, 'flick')} to spare" * (day.laws.turns > 0)
    return "YOU WIN" if must_win(day.stage) else "TOP MARKS", spare


def after_result(run: Run, outlook: Outlook) -> str:
    if run.champion:
        return "A hundred schools came, and one is left."
    if run.beaten:
        return (
            "One defeat may be replayed, after the bar."
            if run.replays_left
            else "No replay is left."
        )
    if run.at_state:
        return f"{counted(STAGES - run.stage, 'win')} from the title. {lives(run)}"
    if not outlook.left:
        return "Invited to State!" if outlook.place <= INVITED else "The season is over."
    if outlook.out_of_reach:
        return f"Even top marks every day would not make the top {INVITED} now."
    if run.day and run.day.points > points_for(run.day.score, run.day.marks):
        return "You went down trying: the size of the pot that you lost softened the defeat."
    if run.stage + 1 in bar.WAGER_BEFORE:
        rival = REGULARS[DERBIES[run.stage - 1]].name
        return f"{rival} will offer a wager for a rare rule, at the next bar."
    if outlook.after_a_bye:
        return f"You have enough for State, if you keep it. The top {BYES} earn a bye."
    if outlook.safe:
        return "Your place at State is safe. Build for its targets."
    if outlook.points >= outlook.needed and run.stage not in DERBIES:
        return "You have enough for State, if you keep it. Build for its targets."
    if run.stage in DERBIES:
        return f"Next is a derby: its target must be reached. {lives(run)}"
    return f"{counted(pace_mark(outlook), 'point')} a matchday from here makes the top {INVITED}."


def growth(held: Held) -> str:
    if not held.rule.grows:
        return "bonus doubled" * (held.doubled and compounds(held.rule))
    effect = held.rule.effects[0]
    steps = held.grown // effect.every * (1 + held.doubled)
    if effect.percent:
        return f"now {parts.times(1 + effect.percent * steps / 100)}"
    return f"now +{parts.brief((effect.cheers + effect.roar) * steps)}"


def doubling(held: Held) -> str:
    if not bar.may_double(held):
        return "It is doubled already" if held.doubled else "It has no gain to double"
    if compounds(held.rule):
        return "Its whole bonus doubles: what came to ×3 comes to ×5"
    return f"Doubled: {sentence(held.key, doubled=True)}"


def earnings(held: Held) -> str:
    if held.paid:
        return f"It has paid {counted(held.paid, 'bottle')} this run"
    if held.earned:
        return f"It has earned {held.earned:,} this run"
    counts = any(not effect.flicks for effect in held.rule.effects)
    return (
        "It has earned nothing yet" if counts else "It earns by changing the game, not by the count"
    )


def kind_of(key: str) -> str:
    if key in RULES:
        rarity = RULES[key].rarity
        return "House rule" if rarity == "common" else f"{rarity.capitalize()} rule"
    kinds = ((FITTINGS, FITTING), (TRAITS, "Trait"), (CHARACTERS, "School"))
    return next((kind for things, kind in kinds if key in things), "Derby twist")


def barkeeper(run: Run) -> str:
    regulars = list(DERBIES.values())
    return bar.WAGER_BEFORE.get(run.stage) or regulars[(run.stage // 2 + 1) % len(regulars)]


def welcome(run: Run) -> str:
    assert run.visit
    if run.visit.prize and run.visit.won:
        return "Your prize is there. Sell a rule to make room for it."
    if run.visit.prize:
        return "Fancy a wager? Beat me at bottles for a rare rule."
    if run.visit.won is not None:
        return "Fair and square. It’s yours." if run.visit.won else "My round, I think. Bad luck."
    return WELCOMES[run.stage // 2 % len(WELCOMES)]


def is_empty_handed(run: Run) -> bool:
    """On a first visit, with the means to buy something."""
    offers = run.visit.offers if run.visit and run.stage == BAR_BEFORE[0] else ()
    within_means = any(offer.price <= run.build.bottles for offer in offers)
    return within_means and not any(offer.sold for offer in offers)


def at_the_bar(run: Run, *, newcomer: bool) -> str:
    if newcomer and run.stage == BAR_BEFORE[0]:
        return "Spend your bottles. What you buy works for the rest of the run."
    if moves.has_bye(run):
        return "Your bye is paid like a fixture, and the bar opens again after it."
    if newcomer and run.stage in BAR_BEFORE[3:5]:
        return "Rules that multiply (×) or grow keep up with the targets. Put those with a × last."
    return ""


def next_twist(run: Run) -> tuple[int, str | None]:
    stage = next((stage for stage in DERBIES if stage >= run.stage), run.stage)
    return stage, run.terms.twist_at(stage)


def ahead(run: Run) -> str:
    final = f"The final asks for {parts.brief(moves.target_at(run, STAGES - 1))}."
    if regular := REGULAR_AT.get(run.stage):
        return f"{REGULARS[regular].name} blocks for the other side. {final}"
    return f"Every tie at State must be won. {final}"
