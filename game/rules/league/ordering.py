"""Sorting in steps short enough to go between frames.

`np.lexsort` is seven times slower than `order_by`. At 50,000 schools it, or `sorted` on the names,
takes 12 ms or more in one step, where a frame has 2 to spare.
"""

import heapq
import itertools
from array import array
from collections.abc import Sequence

import numpy as np

from game.rules.league.season import Floats, Ints, blocks
from game.rules.work import Work

# numpy sorts 16-bit numbers in linear time.
DIGIT_BITS = 16
# Two different ranks, means or medians are at least 1/600 apart, so counting in 1024ths
# keeps every difference and every tie.
PARTS = 1024
MERGED_A_STEP = 400


def whole_key(column: Ints | Floats) -> Ints:
    """Whole numbers from 0 up that order and tie exactly as `column` does."""
    scaled = np.floor(column * PARTS) if column.dtype.kind == "f" else column
    key = scaled.astype(np.int32)
    key -= key.min()
    return key


def order_by(*columns: Ints | Floats) -> Work[Ints]:
    """Row numbers by the first column, lowest first, then by the next: a stable radix sort."""
    order = np.arange(len(columns[0]))
    for done, column in enumerate(reversed(columns)):
        key = whole_key(column)
        for shift in range(0, int(key.max()).bit_length(), DIGIT_BITS):
            yield done / len(columns)
            digits = (key >> shift).astype(np.uint16)
            order = order[np.argsort(digits[order], kind="stable")]
    return order


def order_of_texts(texts: Sequence[str]) -> Work[Ints]:
    """Row numbers by text, equal texts staying as they stand: a merge sort."""
    runs = []
    for rows, done in blocks(len(texts)):
        # An array is freed at once, where a list would free each of its numbers in one long step.
        runs.append(array("l", sorted(range(rows.start, rows.stop), key=texts.__getitem__)))
        yield done / 2
    merged = heapq.merge(*runs, key=texts.__getitem__)
    order = np.zeros(len(texts), np.intp)
    for rows, done in blocks(len(texts), MERGED_A_STEP):
        order[rows] = list(itertools.islice(merged, rows.stop - rows.start))
        yield (1 + done) / 2
    return order
