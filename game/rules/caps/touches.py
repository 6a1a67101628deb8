"""Which of a roll's events are touches that can pay. Only the ball's are."""

from collections import Counter
from collections.abc import Iterable

from game.rules.caps.fittings import USES_A_FLICK
from game.rules.caps.pitch import BALL, CAP_RADIUS, HALF_LENGTH, KEEPER_OUT
from game.rules.caps.roll import Event, Hit, Roll
from game.rules.caps.scoring import Contact, Touch

RATTLE = 45  # A ball that is pinned to the boards meets them again within this, and not for pay.
CONTACTS = {
    Hit.BOARDS: Contact.CUSHION,
    Hit.POST: Contact.POST,
    Hit.TOPPLE: Contact.BOTTLE,
    Hit.TRAP: Contact.PASS,
    Hit.FITTING: Contact.FITTING,
    Hit.GOAL: Contact.GOAL,
}


def touches_of(roll: Roll, events: Iterable[Event]) -> dict[Event, Touch]:
    """In order, up to the goal. A cap pays once a flick."""
    position, touches = roll.position, dict[Event, Touch]()
    ours, met = position.caps_of(position.mover), Counter[object]()
    boards = complex("inf")
    for event in (each for each in events if each.piece == BALL and each.hit is not Hit.NET):
        contact, cap = CONTACTS.get(event.hit), ours.index(roll.flicked)
        if event.hit is Hit.GOAL and roll.scorer != position.mover:
            break
        if contact is None:
            assert event.other is not None
            contact = Contact.STRIKE if event.other in ours else Contact.RIVAL
            cap = ours.index(event.other) if event.other in ours else cap
            met[event.other] += 1
            pays = met[event.other] == 1
        elif event.fitting:
            met[event.fitting] += 1
            pays = met[event.fitting] <= USES_A_FLICK
        elif contact in (Contact.CUSHION, Contact.POST):
            pays, boards = abs(event.place - boards) > RATTLE, event.place
        else:
            pays = True
        if pays:
            widths = int(abs(event.place - position.pieces[BALL]) / (2 * CAP_RADIUS))
            across = _past_the_keeper(event) if contact is Contact.GOAL else 0
            touches[event] = Touch(contact, cap, widths, event.fitting, across)
        if contact is Contact.GOAL:
            break
    return touches


def _past_the_keeper(goal: Event) -> int:
    back = abs(goal.place.real) - HALF_LENGTH + KEEPER_OUT
    return round((goal.place - goal.direction * back / max(abs(goal.direction.real), 0.5)).imag)
