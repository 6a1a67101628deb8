"""Renders sprites/svg/NAME.svg to sprites/NAME.png: every sprite, or the NAMEs given."""

import argparse
import io
import re
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

SPRITES = Path(__file__).resolve().parent
SOURCES = SPRITES / "svg"
PARTS = SOURCES / "parts"
BLEED_PIXELS = 6

REFERENCE = re.compile(r'(href="|url\()([\w./-]+\.svg)?#')
SVG_ELEMENT = re.compile(r"(<svg[^>]*>)(.*)</svg>", re.DOTALL)


def sprite_names() -> list[str]:
    drawings = (path for path in SOURCES.rglob("*.svg") if PARTS not in path.parents)
    return sorted(path.relative_to(SOURCES).with_suffix("").as_posix() for path in drawings)


def id_prefix(source: Path) -> str:
    return ".".join(source.relative_to(SOURCES).with_suffix("").parts) + "."


def gather(source: Path, found: dict[Path, tuple[str, str]]) -> None:
    """Adds the opening tag and content of a file, and of all it refers to, with unique ids."""
    element = SVG_ELEMENT.search(source.read_text(encoding="utf-8"))
    if element is None:
        raise SystemExit(f"{source} has no <svg> element")
    opening, content = element.groups()
    targets = []

    def localise(reference: re.Match[str]) -> str:
        targets.append((source.parent / reference[2]).resolve() if reference[2] else source)
        return f"{reference[1]}#{id_prefix(targets[-1])}"

    content = content.replace(' id="', f' id="{id_prefix(source)}')
    found[source] = opening, REFERENCE.sub(localise, content)
    for target in targets:
        if target not in found:
            gather(target, found)


def self_contained(source: Path) -> str:
    """resvg does not follow "other.svg#id", so the other files are folded in as definitions."""
    found: dict[Path, tuple[str, str]] = {}
    gather(source, found)
    opening, content = found.pop(source)
    borrowed = "".join(other for _, other in found.values())
    return f"{opening}<defs>{borrowed}</defs>{content}</svg>"


def bled(image: Image.Image) -> Image.Image:
    """Spreads edge colours into the clear pixels, whose black would darken a scaled edge."""
    pixels = np.array(image.convert("RGBA"))
    coloured = pixels[..., 3] > 0
    for _ in range(BLEED_PIXELS):
        for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
            reached = np.roll(coloured, step, axis) & ~coloured
            pixels[reached, :3] = np.roll(pixels, step, axis)[reached, :3]
            coloured |= reached
    return Image.fromarray(pixels)


def render(name: str) -> None:
    svg = self_contained(SOURCES / f"{name}.svg")
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    target = SPRITES / f"{name}.png"
    target.parent.mkdir(exist_ok=True)
    bled(Image.open(io.BytesIO(png))).save(target, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as trophy or flags/japan")
    known = sprite_names()
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no source in {SOURCES} for {', '.join(unknown)}")
    for name in names:
        render(name)


if __name__ == "__main__":
    main()
