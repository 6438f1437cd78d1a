"""Small pieces of English that both games use."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """`1 star`, `2 stars`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def label(name: str, id: str = "") -> str:
    """A name from a player's file, fit to show on one line; its id stands in for an empty one."""
    printable = "".join(c if c.isprintable() else " " for c in name)
    return " ".join(printable.split()) or id.replace("-", " ").strip().capitalize() or id
