"""The games' content, which lies in TOML files beside the rules that read it."""

from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def content(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((Path(__file__).parent / f"{name}.toml").read_bytes(), type=shape)
