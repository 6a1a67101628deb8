"""The table screen with a count beside it: for a fixture, for practice and for a replay."""

from game.engine.audio import Track
from game.engine.drawing.canvas import Canvas
from game.progress.road import RoadProgress
from game.rules.caps.chances import Chance
from game.rules.caps.position import Flick
from game.rules.road.content import sentence
from game.rules.road.matchday import Matchday
from game.scenes.road.count import CountShow
from game.scenes.road.screen import Host
from game.ui.control import Control
from game.views.cap_table import CapTable
from game.views.cap_table.layout import around
from game.views.cap_table.screen import TableScreen
from game.views.cap_table.seat import Seat

THE_HOUSE = "made/the house"


class CountingScreen(TableScreen[Host, RoadProgress]):
    music: Track = "season"

    def __init__(
        self, scene: Host, day: Matchday, rival: str = THE_HOUSE, seat: Seat | None = None
    ) -> None:
        self.count = CountShow(scene, day)
        self.tote = self.count.tote
        table = CapTable(
            scene,
            day.chance,
            (scene.progress.current.school.team.emblem, rival),
            self.flick,
            names=[player.name for player in day.build.players],
            on_moment=seat.react if seat else None,
            counter=self.count,
        )
        self.count.shake, self.count.jog = table.shake, table.jog
        super().__init__(scene, table)

    @property
    def look(self) -> object:
        return type(self)

    def play(self, flick: Flick) -> None:
        chance = self.count.day.played(flick)
        self.reveal(flick, chance, self.count.day.after(chance))

    def reveal(self, flick: Flick, chance: Chance, after: Matchday) -> None:
        self.count.expect(chance, after)
        self.table.play(flick, chance)

    def rack(self, day: Matchday) -> None:
        self.tote.set(day)
        self.table.set(day.chance)
        self.table.deal_in()

    def fitting_tips(self) -> list[Control]:
        return [
            Control(
                f"fitting.{number}",
                around(stood.place, max(stood.radius, 16)),
                stood.fitting.name,
                tip=f"{stood.fitting.name}: {sentence(stood.fitting.key)}",
                container=True,
            )
            for number, stood in enumerate(self.table.stage.fittings, 1)
        ]

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self.tote.draw_over(canvas)
