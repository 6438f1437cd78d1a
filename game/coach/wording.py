"""Numbers as the coach says them."""


def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility up to certainty or down to nothing."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
