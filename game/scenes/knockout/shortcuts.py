"""The knockout's own actions."""

from game.engine.input.actions import Action
from game.ui.actions import UNDO
from game.views.file_dialog import PARENT_FOLDER

DRAW = Action("draw", "Draw teams", ("d",))
PLAY = Action("play", "Play the next match", ("p",))
PLAY_ROUND = Action("play_round", "Play the round", ("r",), ("Y",))
PLAY_ALL = Action("play_all", "Play all", ("a",))
EDIT = Action("edit", "Edit the cup", ("e",))
CUPS = Action("cups", "Cups", ("c",))
EXPORT = Action("export", "Export", ("x",))
ACTIONS = (DRAW, PLAY, PLAY_ROUND, PLAY_ALL, UNDO, EDIT, CUPS, EXPORT, PARENT_FOLDER)
