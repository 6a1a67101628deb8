"""Randomness as an input: every random event gets a generator of its own."""

import hashlib
import random


def event_seed(seed: int, game: str, game_number: int, event: int | str) -> int:
    """A seed that depends on these four alone, so no event can disturb another."""
    digest = hashlib.blake2b(f"{seed}/{game}/{game_number}/{event}".encode(), digest_size=16)
    return int.from_bytes(digest.digest())


def event_random(seed: int, game: str, game_number: int, event: int | str) -> random.Random:
    return random.Random(event_seed(seed, game, game_number, event))
