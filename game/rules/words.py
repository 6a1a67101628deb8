"""Numbers in English."""


def counted(count: int, noun: str) -> str:
    """Such as "1 school" or "5,000 schools"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(number: int) -> str:
    """Such as "2nd", "12th" or "1,021st"."""
    teen = number % 100 // 10 == 1
    suffix = "th" if teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"
