"""A length of time, as people write it."""


def seconds_in(text: str) -> float | None:
    """Of such as `30d`, `1.5 minutes` or `1h 30m`. None for any other text, and for a number with no unit."""
    from pytimeparse2 import parse  # It is slow to import.

    text = text.strip()
    seconds = parse(text) if text[:1].isdecimal() and text[-1].isalpha() else None
    return None if seconds is None else float(seconds)
