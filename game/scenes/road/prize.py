"""Either side of a game of bottles: the wager left unfinished, and the cap that was won."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.rules.caps.traits import TRAITS
from game.rules.road import advice
from game.rules.road.squad import Player
from game.scenes.road import parts, room, words
from game.scenes.road.screen import Host, Screen
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.symbols import draw_symbol

TITLE = Rect(20, 84, 908, 70)
CARDS = Rect(60, 176, 828, 284)


class WagerScreen(Screen):
    music = "last-orders"
    lines: Sequence[str] = words.UNFINISHED

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert self.road.run
        self._run = self.road.run
        self._player = advice.prize_winner(self._run)
        self._said = self.ui.lines.pick(self.lines)

    def controls(self) -> list[Control]:
        return [
            parts.neon("title", TITLE, "Win, and keep one", theme.MINT, 46),
            *self._cards(None),
            room.speech(self.ui, self._said),
            *room.squad_row(self._run, room.MAT, None),
            *self.footer("The bottles are as you left them."),
        ]

    def draw(self, canvas: Canvas) -> None:
        room.draw_room(canvas)
        room.draw_regular(canvas, room.regular_of(self._run), "think")

    def _cards(self, chosen: str | None) -> list[Control]:
        prizes = self._run.prizes
        return [
            Control(
                f"prize.{number}",
                place,
                TRAITS[trait].name,
                paint=partial(self._draw_card, trait, place, trait == chosen),
            )
            for number, (trait, place) in enumerate(
                zip(prizes, columns(CARDS, len(prizes), 20), strict=True), 1
            )
        ]

    def _draw_card(self, key: str, card: Rect, chosen: bool, canvas: Canvas, look: Look) -> None:
        trait, color = TRAITS[key], theme.PAPER if chosen else theme.EDGE
        card, radius = card.move(0, -round(5 * look.hover)), theme.PANEL_RADIUS
        canvas.aura(card, theme.SKY, radius, alpha=max(chosen, look.hover))
        canvas.gradient(
            card, theme.PANEL.mix(theme.SKY, 0.22 if chosen else 0.08), theme.PANEL, radius
        )
        canvas.box(card, color, radius, border=2.5)
        if chosen:
            draw_symbol(canvas, "tick", Rect(card.right - 40, card.y + 14, 26, 26), theme.MINT)
        player, emblem = replace(self._player, trait=key), self._run.school.team.emblem
        parts.draw_player(canvas, (card.centerx, card.y + 92), player, emblem, 2.2)
        name = centred((card.centerx, card.y + 186), card.w, 34)
        canvas.text(trait.name.upper(), name, theme.TITLE, "centre")
        blurb = Rect(card.x + 20, card.y + 212, card.w - 40, 54)
        canvas.paragraph(trait.blurb, blurb, theme.BODY, "centre")


class PrizeScreen(WagerScreen):
    lines = words.PAYING_UP

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._choose(self._run.prizes[0], self._player)

    def controls(self) -> list[Control]:
        cards, player = self._cards(self._trait), self._player
        for card, trait in zip(cards, self._run.prizes, strict=True):
            card.action = partial(self._choose, trait, player)
        said = "Choose a cap, and who gets it. They play in the next matchday."
        if player.trait:
            said = f"{player.name} would give up the {TRAITS[player.trait].name} cap for it."
        return [
            parts.neon("title", TITLE, "Keep a cap", theme.MINT, 46),
            *cards,
            room.speech(self.ui, self._said),
            *room.squad_row(self._run, room.MAT, partial(self._choose, self._trait), player),
            *self.footer(said),
        ]

    def draw(self, canvas: Canvas) -> None:
        room.draw_room(canvas)
        room.draw_regular(canvas, room.regular_of(self._run), "sad")

    def go_on(self) -> None:
        self.host.move(partial(self.road.take_prize, self._trait, self._player))

    def _choose(self, trait: str, player: Player) -> None:
        self._trait, self._player = trait, player
        self.next_label = f"{TRAITS[trait].name} for {player.name}"
