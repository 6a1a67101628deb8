"""Long work as a generator: the window steps it between frames, the terminal runs it through."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

# Yields the share done so far (0 to 1), and returns its result.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            return cast(T, done.value)


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """Run `work` as the stretch from `start` to `end` of a larger piece of work."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as done:
        return cast(T, done.value)
    finally:
        work.close()
