"""What the run says. Each rule is told once, in a line, where it is first met."""

import statistics
from collections.abc import Sequence

from game.engine.drawing.color import Color
from game.rules.caps.feats import Feat
from game.rules.caps.regulars import REGULARS
from game.rules.caps.tables import PLAIN_TABLE
from game.rules.caps.traits import TRAITS
from game.rules.league.limits import INVITED, MARGIN
from game.rules.road.advice import HARDER_AHEAD
from game.rules.road.calendar import BAR_AFTER, BYES, DERBIES, MATCHDAYS
from game.rules.road.fixtures import Kind
from game.rules.road.league import Outlook
from game.rules.road.line_up import RECALL_PRICE, free_recalls
from game.rules.road.results import Matchday
from game.rules.road.run import CONCEDED, Run
from game.rules.road.scoring import Line
from game.rules.words import counted, ordinal
from game.ui import theme
from game.views.league_table.figures import MINUS, signed

CHANCE = (
    "A chance",
    "A goal is worth 1, and 1 more for each flick to spare and each bottle toppled. A miss costs "
    "1 for each bottle standing. A pass to a team-mate costs no flick.",
)
TABLE_HELP = (
    CHANCE,
    (
        "A match",
        "Sides take turns. A derby is worth 2 for each goal, for or against; a tie at State only "
        "has to be won. Menu ({pause}) shows your squad and house rules.",
    ),
)
HELP = (
    (
        "The run",
        f"Play one school's {MATCHDAYS} matchdays in bottle caps. Finish in the top {INVITED}, "
        "then win the State Tournament. It is saved after every flick, and there is no undo.",
    ),
    CHANCE,
    (
        "The rank",
        "Each margin counts twice, home and away. Your rank score is those points times the "
        "multiplier, which is 100 ÷ the ability of your middle player.",
    ),
    (
        "The bar",
        "Toppled bottles are money. A weaker squad multiplies every result of the season, but "
        "deals weaker caps. House rules change what a chance pays; you can hold three.",
    ),
    (
        "State",
        "You pick five for each tie. Nobody plays twice until all have played, unless you pay "
        f"{RECALL_PRICE} bottles. The school that placed higher kicks off.",
    ),
    (
        "Coming back",
        "Feats unlock caps, tables and house rules, and a title opens a harder season. Today’s "
        "Season is the same for everyone.",
    ),
)
# These two are by matchday, and for a first run alone.
AT_THE_TABLE = {
    1: "This is a chance: score in the goal on the right. Each flick to spare is worth +1.",
    2: "Topple a bottle before you score: +1 now, and money for the bar.",
    3: "A pass to a team-mate costs no flick.",
}
AFTER_MATCHDAY = {
    1: "Points times multiplier is your score. The other schools’ scores are in: overtake them.",
    2: "A weaker squad has a higher multiplier, but its caps have less power and a shorter guide.",
    3: "Time for a drink. The bottles that you have toppled are money at the bar.",
}
AT_THE_BAR = (
    "A new multiplier counts for the whole season, back to matchday 1.",
    "Choose one of your players to train or release them.",
    "At State every player must take a turn, the weak ones too.",
    "Bottles that you do not spend keep until the next visit.",
    "At State, spare bottles let your stars play more often.",
)
VERDICTS = {"On course": theme.MINT, "Close": theme.PAPER, "Behind": theme.CORAL}
GREETINGS = {
    "pip": ("Bet you a cap I win!", "I found a cap! Play for it?", "Bottles? There’s a prize!"),
    "mo": ("Beat me, and the cap’s yours.", "Fancy a game, for a cap?", "I’ve a cap going spare."),
    "vera": ("A cap says you can’t.", "Care to earn a cap, darling?", "I could spare one cap."),
    "professor": (
        "One cap, for a proof.",
        "A problem, with a prize.",
        "Solve this, and win a cap.",
    ),
}
UNFINISHED = ("We’re not finished!", "It’s still your table.", "The bottles are waiting.")
PAYING_UP = (
    "Fair and square. Take one.",
    "A bet’s a bet. Choose.",
    "You’ve earned it. Which one?",
    "Just the one, mind.",
    "Go on, take your pick.",
)


def margin(number: float) -> str:
    return f"{number:+.1f}".replace("-", MINUS)


def need(outlook: Outlook, margins: Sequence[int]) -> tuple[str, str, Color]:
    """What is still needed, how that compares with the season so far, and a colour to match."""
    to_go = f"{counted(outlook.left, 'matchday')} to go"
    if outlook.needs is None:
        note = f"{ordinal(outlook.place)} after the last matchday"
        return (
            ("Invited!", note, theme.MINT) if outlook.safe else ("Not invited", note, theme.CORAL)
        )
    if outlook.safe:
        bye = outlook.advice.startswith("Safe. ")
        prize = (
            outlook.advice.removeprefix("Safe. ")
            if bye
            else "Play for bottles, and to kick off at State"
        )
        return "Safe", prize, theme.MINT
    if outlook.out_of_reach:
        return "Out of reach", "at this multiplier", theme.CORAL
    value = f"{margin(outlook.needs)} a matchday"
    if outlook.needs <= 0:
        value = f"Can lose by {-outlook.needs:.1f}" if outlook.needs else "Break even"
    elif outlook.left == 1:
        value = f"{signed(round(outlook.needs))} on the last day"
    if not margins:
        return value, to_go, theme.PAPER
    pace = statistics.fmean(margins)
    ahead = pace - HARDER_AHEAD >= outlook.needs
    verdict = "On course" if ahead else "Close" if pace >= outlook.needs else "Behind"
    note = f"{verdict}: you average {margin(pace)} · {outlook.left} to go"
    return value, note, VERDICTS[verdict]


def change_of_need(before: float, after: float) -> str:
    if before < 0 and after < 0:
        return f"Can lose by {-before:.1f} → {-after:.1f}"
    if after < 0:
        return f"Needs {margin(before)} → can lose"
    if before < 0:
        return f"Can lose → needs {margin(after)}"
    return f"Needs {margin(before)} → {margin(after)}"


def lesson(run: Run) -> str:
    return "" if run.invited else AT_THE_TABLE.get(run.played + 1, "")


def at_the_table(run: Run) -> str:
    """The one thing to know about the fixture, if there is any."""
    fixture = run.fixture
    turns = f"{counted(fixture.laws.turns, 'turn')} each."
    if fixture.kind is Kind.DERBY and run.played < min(DERBIES):
        return f"A derby: {turns} Every goal is worth 2, for or against."
    if run.invited and not run.ties:
        return f"{turns} No house rules here. If it is level, the next goal wins."
    if fixture.table != PLAIN_TABLE:
        return f"{fixture.table.name}: {fixture.table.blurb}"
    for player in fixture.players:
        if trait := TRAITS.get(player.trait or ""):
            return f"{player.name} has the {trait.name} cap: {trait.blurb}"
    return ""


def skipping(run: Run, place: int) -> str:
    left = counted(MATCHDAYS - run.played, "matchday")
    visits = run.visits_left + (run.played in BAR_AFTER)
    bar = f" and {counted(visits, 'visit')} to the bar" * bool(visits)
    return (
        f"Concede the {left} left, each by {-CONCEDED}, and finish {ordinal(place)}"
        f"{', with a bye' * (place <= BYES)}. You give up the bottles still to be won{bar}."
    )


def label(line: Line, day: Matchday) -> str:
    return f"Goal by {day.scorer}" if day.scorer and line is day.score.lines[0] else line.label


def remark(day: Matchday) -> str:
    """How a thin result could have been better."""
    if day.goals or Feat.OWN_GOAL in day.feats:
        return ""
    if day.scorer:
        return "" if day.earned else "A bottle toppled on the way is one more, and money too."
    softer = day.score.margin < -MARGIN.low and not day.swept
    return "With no shot on, go for a bottle: fewer standing, smaller loss." * softer


def lives(run: Run) -> str:
    return "One defeat may be replayed." if run.replays_left > 0 else "A defeat ends the run."


def bench(run: Run) -> str:
    if run.replaying:
        return "The beaten five may play again free. Change any that you like."
    if not run.ties:
        return "Nobody plays twice until all have played, so save some stars."
    if free := free_recalls(run):
        return f"Too few are fresh, so {free} may play again free; more cost {RECALL_PRICE} each."
    return f"Those who have played cost {RECALL_PRICE} bottles each, until all have played."


def after_matchday(run: Run, outlook: Outlook, *, first_run: bool) -> str:
    day = run.played
    if day == MATCHDAYS:
        return "The season is over." + " The bus leaves for State." * outlook.safe
    if first_run and day in AFTER_MATCHDAY:
        return AFTER_MATCHDAY[day]
    if outlook.out_of_reach:
        if day <= BAR_AFTER[-1]:
            return "Only a higher multiplier can do it now: weaken the squad at the bar."
        return "Even +6 on every matchday left would fall short."
    if day in BAR_AFTER:
        return f"Next: the bar, with {counted(run.bottles, 'bottle')} to spend."
    opponent = run.school.opponents[day]
    if host := DERBIES.get(day + 1):
        return f"Next: a derby. {REGULARS[host].name} flicks for {opponent.name}, and flicks back."
    return f"Next: {opponent.name}, whose players average {opponent.rating:.0f}."
