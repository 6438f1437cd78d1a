"""Sharing out a length among things that can give a little."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

SLACK = 0.25
"""What sums of lengths may be out by."""


class Span(Struct, frozen=True, order=True):
    """The length that something can get by with, and the length that it would like."""

    least: float
    natural: float

    def plus(self, length: float) -> "Span":
        return Span(self.least + length, self.natural + length)


def exactly(length: float) -> Span:
    return Span(length, length)


def end_to_end(spans: Sequence[Span], gap: float) -> Span:
    least = natural = 0.0
    for span in spans:
        least += span.least
        natural += span.natural
    return Span(least, natural).plus(gap * max(0, len(spans) - 1))


def longest(spans: Iterable[Span]) -> Span:
    least = natural = 0.0
    for span in spans:
        if span.least > least:
            least = span.least
        if span.natural > natural:
            natural = span.natural
    return Span(least, natural)


def divide(room: float, spans: Sequence[Span], shares: Sequence[float], gap: float) -> list[float]:
    """Lengths for things that lie `gap` apart. Those with shares split what the others leave."""
    room -= gap * (len(spans) - 1)
    lengths = _squeezed(room, spans)
    if not any(shares):
        return lengths
    roomy = sum(span.natural for span in spans) <= room + SLACK
    floors = [span.natural if roomy else span.least for span in spans]
    sharing = [n for n, share in enumerate(shares) if share]
    rest = room - sum(length for length, share in zip(lengths, shares, strict=True) if not share)
    weight = sum(shares)
    for n in sorted(sharing, key=lambda n: -floors[n] / shares[n]):
        lengths[n] = max(floors[n], rest * shares[n] / weight)
        rest, weight = rest - lengths[n], weight - shares[n]
    return lengths


def _squeezed(room: float, spans: Sequence[Span]) -> list[float]:
    """Each gets its least and an equal part of the rest, as far as it has a use for it."""
    lengths = [span.least for span in spans]
    spare = max(0, room - sum(lengths))
    wants = sorted((span.natural - span.least, n) for n, span in enumerate(spans))
    for served, (want, n) in enumerate(wants):
        given = min(want, spare / (len(spans) - served))
        lengths[n] += given
        spare -= given
    return lengths
