import pytest

from game.ui import theme


def luminance(color):
    r, g, b = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in color)
    )
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


ON_DARK = ("PAPER", "MIST", "FADED", "AMBER", "MINT", "CORAL", "SKY")
PAIRS = [
    *((ink, ground) for ink in ON_DARK for ground in ("DEEP", "NIGHT", "PANEL", "STRIPE")),
    *((ink, "PAPER") for ink in ("INK", "WINNER", "LOSER")),
    *(("NIGHT", ground) for ground in ("AMBER", "MINT", "PAPER")),
    *(("PAPER", ground) for ground in ("SLATE", "SELECTED", "EDGE")),
]


@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_has_a_contrast_of_four_and_a_half_to_one(ink, ground):
    darker, lighter = sorted(luminance(getattr(theme, name)) for name in (ink, ground))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
