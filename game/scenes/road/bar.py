"""The bar: signings, house rules, the squad to train or thin out, and a regular to take on."""

from functools import partial

from game.engine.animation import linear, tween
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, columns, lerp, rows
from game.rules.caps.regulars import REGULARS
from game.rules.caps.traits import TRAITS
from game.rules.league.limits import INVITED, USUAL_SCHOOLS
from game.rules.road.bar import ON_THE_HOUSE, Offer
from game.rules.road.house_rules import MOST_HELD, HouseRule
from game.rules.road.squad import Player
from game.rules.words import counted
from game.scenes.road import parts, room, words
from game.scenes.road.offers import CARD_HEIGHT, OfferCard, PlayerDialog, SwapDialog
from game.scenes.road.screen import SECOND, Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.widgets import Button

PURSE, MULTIPLIER, PLACE, NEEDS = (
    Rect(x, 72, width, 84) for x, width in ((20, 160), (192, 200), (404, 160), (576, 352))
)
RULES = Rect(960, 72, 288, 84)
CARDS = Rect(20, 170, 908, CARD_HEIGHT)
CHALLENGE = Rect(974, 166, 260, 42)


class BarScreen(Screen):
    music = "last-orders"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        run = self.road.run
        challenge = run.challenge if run else None
        self._greeting = self.ui.lines.pick(words.GREETINGS[challenge.regular]) if challenge else ""
        self._take_stock()
        self._before = self._outlook
        self._counted = 1.0

    def arrive(self) -> None:
        self.host.play("clink1")

    def controls(self) -> list[Control]:
        return [*self._figures(), *self._wares]

    def draw(self, canvas: Canvas) -> None:
        room.draw_room(canvas)
        run = self._run
        room.draw_regular(canvas, room.regular_of(run), "idle" if run.challenge else "happy")

    def _take_stock(self) -> None:
        road = self.road
        assert road.run
        self._run, self._outlook, self._tip = road.run, road.outlook, road.tip
        self._cards = [OfferCard.of(road, offer) for offer in road.run.offers]
        self.next_label = road.next_label or ""
        self._wares = self._make_wares()

    def _figures(self) -> list[Control]:
        run, before, now, share = self._run, self._before, self._outlook, self._counted
        multiplier = parts.times(lerp(before.multiplier, now.multiplier, share))
        place = round(lerp(before.place, now.place, share))
        pop = self.pop(share) * (before.multiplier != now.multiplier)
        gift = "to spend" if run.bought else f"{ON_THE_HOUSE} on the house"
        median = f"100 ÷ median {now.median:g}"
        need = words.need(now, run.margins)
        return [
            parts.figure(
                "bottles", PURSE, "Bottles", str(run.bottles), gift, theme.MINT, pop=self.pop(share)
            ),
            parts.figure(
                "multiplier",
                MULTIPLIER,
                "Multiplier",
                multiplier,
                median,
                parts.MULTIPLIER,
                pop=pop,
            ),
            parts.figure(
                "road.place",
                PLACE,
                "Place",
                str(place),
                f"of {USUAL_SCHOOLS:,}",
                theme.PAPER,
                pop=pop,
            ),
            parts.figure("needs", NEEDS, f"To make the top {INVITED}", *need),
        ]

    def _make_wares(self) -> list[Control]:
        run, places = self._run, columns(CARDS, len(self._cards), 12)
        controls = [
            card.control(f"offer.{number}", place, self._buy, suggested=card.offer == self._tip)
            for number, (card, place) in enumerate(zip(self._cards, places, strict=True), 1)
        ]
        for index, place in enumerate(rows(RULES, MOST_HELD, 3)):
            name = f"rule.{index + 1}"
            if index < len(run.house_rules):
                rule = run.house_rules[index]
                controls.append(parts.pill(name, place, rule.name, theme.MINT, rule.text))
            else:
                controls.append(parts.pill(name, place, "Room for a house rule", theme.FADED))
        second = []
        if run.challenge:
            regular, take_on = (
                run.challenge.regular,
                partial(self.host.move, self.road.take_challenge),
            )
            caps = ", ".join(TRAITS[trait].name for trait in run.prizes)
            tip = f"It costs nothing. Beat {REGULARS[regular].name} and keep one of: {caps}."
            controls += [
                room.speech(self.ui, self._greeting),
                Button("challenge", CHALLENGE, "Play at bottles", take_on, tip=tip),
            ]
        if run.challenge or self._tip:
            leave = partial(self.host.move, self.road.leave_bar)
            second.append(Button("leave", SECOND, "Leave the bar", leave))
        return [
            *controls,
            *room.squad_row(run, room.MAT, self._open_player, self._tipped_player),
            *self.footer(self._advice(), *second),
        ]

    @property
    def _tipped_player(self) -> Player | None:
        """Whom the amber button would train or release."""
        tip, run = self._tip, self._run
        return run.squad[tip.player.id] if tip and tip.player and tip not in run.offers else None

    def _advice(self) -> str:
        """An offer that has no card on show is spelt out, so that amber never buys blind."""
        tip, run = self._tip, self._run
        advice = words.AT_THE_BAR[-1 - run.visits_left]
        if not tip or tip in run.offers:
            return advice
        effect = OfferCard.of(self.road, tip).effects[0][0]
        return f"{advice}\n{tip.title} for {counted(tip.price, 'bottle')}: {effect.lower()}."

    def go_on(self) -> None:
        if self._tip:
            self._buy(self._tip)
        else:
            super().go_on()

    def _open_player(self, player: Player) -> None:
        if self.road.run is self._run:
            self.ui.open(PlayerDialog(self.road, player, self._buy))

    def _buy(self, offer: Offer) -> None:
        held = self._run.house_rules
        if objection := self._run.objection(offer):
            self.ui.refuse(objection)
        elif offer.rule and len(held) == MOST_HELD:
            self.ui.open(SwapDialog(self.ui, offer, held, partial(self._pay, offer)))
        else:
            self._pay(offer)

    def _pay(self, offer: Offer, dropping: HouseRule | None = None) -> None:
        self.ui.close_all()
        self.host.move(partial(self.road.buy, offer, dropping), then=self._served)

    def _served(self) -> None:
        self.host.animator.skip()
        self._before, self._counted = self._outlook, 0
        self._take_stock()
        self.host.play("clink2")
        if self._outlook.multiplier > self._before.multiplier:
            self.host.play("streak")
            self.host.particles.burst(MULTIPLIER.center, theme.CONFETTI, 24, speed=320)
        self.host.animator.play(tween(self, "_counted", 1, 0.5, linear))
