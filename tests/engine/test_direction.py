import pygame
import pytest

from game.engine.text.direction import in_display_order
from game.engine.text.fonts import Face
from game.engine.text.typesetter import Typesetter
from game.rules.teams import Team
from game.ui import theme

# The expected words are listed as they stand on screen, from left to right.
STARS, FALCONS, BALL, NORTH, B = "النجوم", "الصقور", "كرة", "شمال", "ب"


def team(name):
    return Team(1, name, "made/x")


def shown(text):
    return "".join(filter(str.isprintable, in_display_order(text))).split()


def test_a_sentence_keeps_its_order_round_right_to_left_names():
    assert shown(f"{team(STARS)} beat {team(FALCONS)} 2–1") == [STARS, "beat", FALCONS, "2–1"]
    assert shown(f"{team(STARS)} 2–1 {team(FALCONS)}") == [STARS, "2–1", FALCONS]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([STARS, f"({B})"], [f"({B})", STARS]),
        ([BALL, "12", NORTH], [NORTH, "12", BALL]),
        ([STARS, "[FC]"], ["[FC]", STARS]),
        (["FC", STARS, "(A)"], ["FC", STARS, "(A)"]),
        (["שָׁלוֹם", "עוֹלָם"], ["עוֹלָם", "שָׁלוֹם"]),
    ],
    ids=["brackets", "number", "latin within", "latin first", "vowel points"],
)
def test_a_name_reads_the_same_alone_and_in_a_sentence(words, expected):
    name = " ".join(words)
    assert shown(name) == expected
    assert shown(f"{team(name)} (4) won") == [*expected, "(4)", "won"]


def test_other_names_are_left_as_they_are():
    assert f"{team('Łódź')} beat {team('Ayr')}" == "Łódź beat Ayr"


def test_a_name_broken_over_two_lines_does_not_reverse_the_second():
    typesetter = Typesetter()
    first = f"Congratulations {BALL}"
    room = typesetter.width(first, Face.TEXT, 19) + 4
    lines = typesetter.wrap(f"Congratulations {team(f'{BALL} {NORTH}')} won", Face.TEXT, 19, room)
    assert shown(lines[1]) == [NORTH, "won"]


def test_a_non_joiner_parts_two_letters_and_keeps_the_word_in_order():
    typesetter, first, rest = Typesetter(), "می", "خواهم"
    typed = f"{first}\u200c{rest}"
    assert typed in in_display_order(f"{team(typed)} won")
    if not pygame.font.match_font(["dejavusans", "notosansarabic", "segoeui", "geezapro"]):
        pytest.skip("no system font for Persian")
    drawn, joined, *halves = (
        typesetter.render(each, Face.TEXT, 60, theme.PAPER)
        for each in (typed, first + rest, first, rest)
    )
    assert drawn.width == pytest.approx(sum(half.width for half in halves), abs=4)
    assert drawn.width != pytest.approx(joined.width, abs=8)


def test_a_joiner_in_other_text_draws_nothing():
    widths = {Typesetter().width(f"é{mark}a", Face.TEXT, 19) for mark in ("", "\u200c", "\u200d")}
    assert len(widths) == 1


def test_the_winner_is_drawn_first():
    def pixels(text, width):
        image = Typesetter().render(text, Face.TEXT, 19, theme.PAPER)
        return pygame.image.tobytes(image.subsurface(0, 0, width, image.height), "RGBA")

    width = Typesetter().width(STARS, Face.TEXT, 19)
    assert pixels(f"{team(STARS)} beat {team(FALCONS)}", width) == pixels(STARS, width)
