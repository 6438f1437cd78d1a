"""A volume that comes and goes gradually."""


class Fader:
    def __init__(self) -> None:
        self._full = self._share = 0.0

    @property
    def volume(self) -> float:
        return self._full * self._share

    def follow(self, volume: float, step: float) -> None:
        """Fade in, or out if `volume` is 0, by the share `step`. Other changes are immediate."""
        self._full = volume or self._full
        self._share = min(1, self._share + step) if volume else max(0, self._share - step)
