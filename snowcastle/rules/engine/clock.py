"""Game time as people read it."""


def clock(seconds: float) -> str:
    """Minutes and seconds, to the nearest second."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
