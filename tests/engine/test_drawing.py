import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.drawing.assets import Assets
from game.engine.drawing.cache import bounded
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.loop.display import comfortable_size
from game.engine.text.fonts import Face, FontFinder
from game.engine.text.typesetter import EVERYDAY
from game.ui import theme
from game.ui.flags import draw_flag

ASSETS = Assets()


def clear_canvas(scale=1):
    return Canvas(pygame.Surface((400, 200), pygame.SRCALPHA, 32), ASSETS, scale)


@given(st.text(max_size=60) | st.sampled_from(["\0", "\u200b", "\ud800", "W" * 100_000, "\u0301"]))
def test_any_text_is_drawn_within_the_width_of_its_box(text):
    canvas = clear_canvas()
    canvas.text(text, Rect(100, 80, 120, 40), theme.BODY)
    inked = canvas.surface.get_bounding_rect()
    assert not inked or (inked.left >= 100 and inked.right <= 220)


@pytest.mark.parametrize("face", Face)
def test_each_of_the_games_fonts_has_every_everyday_character(face):
    finder = FontFinder()
    assert [each for each in EVERYDAY if not finder.has(finder.files[face], each)] == []


@pytest.mark.parametrize("face", Face)
def test_capitals_are_centred_in_their_box(face):
    canvas = clear_canvas()
    canvas.text("HE", Rect(0, 50, 200, 100), theme.BODY._replace(face=face, size=40))
    assert canvas.surface.get_bounding_rect().centery == pytest.approx(100, abs=1)


def test_a_long_name_ends_in_an_ellipsis():
    shown = ASSETS.typesetter.shorten("Wolverhampton Wanderers", Face.TEXT, 19, 100)
    assert shown.startswith("Wolver")
    assert shown.endswith("…")


def test_wrapping_keeps_every_letter_of_a_path_with_no_spaces():
    path = "/a/very/long/path/to/some/folder/results.txt"
    lines = ASSETS.typesetter.wrap(f"Saved to {path}", Face.TEXT, 19, 120)
    assert "".join(lines) == f"Saved to{path}"
    assert max(ASSETS.typesetter.width(line, Face.TEXT, 19) for line in lines) <= 120


def test_a_character_that_the_games_fonts_lack_comes_from_a_system_font():
    finder = FontFinder()
    assert finder.file_for(Face.TEXT, "Ж") == finder.files[Face.TEXT]
    assert not finder.has(finder.files[Face.TEXT], "ع")
    if not pygame.font.match_font(["dejavusans", "notosansarabic", "segoeui"]):
        pytest.skip("no system font for Arabic")
    assert finder.has(finder.file_for(Face.TEXT, "ع"), "ع")


def test_a_box_that_starts_off_the_surface_ends_where_it_should():
    canvas = clear_canvas(scale=2)
    canvas.box(Rect(-20, -20, 50, 40), theme.AMBER, 4)
    assert canvas.surface.get_bounding_rect() == pygame.Rect(0, 0, 60, 40)


@pytest.mark.parametrize("emblem", ["flag/japan", "crest/123456", "made/Accounts", "flag/atlantis"])
@pytest.mark.parametrize("width", [45, 150])
def test_every_kind_of_flag_ripples(emblem, width):
    def frame(clock):
        canvas = clear_canvas()
        draw_flag(canvas, emblem, Rect(20, 20, width, width / 1.5), clock)
        return pygame.image.tobytes(canvas.surface, "RGBA")

    assert frame(0) == frame(0) != frame(0.3)


def test_a_cache_stays_in_its_bound_but_holds_one_surface_of_any_size():
    cache = bounded(100_000)
    for key, side, held in (("a", 100, "a"), ("b", 100, "ab"), ("c", 100, "bc"), ("d", 900, "d")):
        cache[key] = pygame.Surface((side, side), 0, 32)
        assert "".join(cache) == held


@pytest.mark.parametrize(
    ("desktop", "window"),
    [((1366, 768), (1168, 657)), ((1920, 1080), (1648, 927)), ((1024, 768), (880, 495))],
)
def test_the_window_is_the_largest_16_by_9_that_sits_comfortably(desktop, window):
    assert comfortable_size(desktop) == window
