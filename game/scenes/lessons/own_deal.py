"""The cards that a player has laid out so far."""

from game.engine.lessons.sets import LessonsSet


class Spread:
    """Some places, and the cards that have been put in them."""

    def __init__(self, count: int) -> None:
        self.places: list[str | None] = [None] * count
        self.next: int | None = 0
        """The empty place that takes the next card."""
        self._laid: list[str] = []

    def pick(self, id: str) -> None:
        """Lay a card, or take it back if it has been laid."""
        if id in self.places:
            self.open(self.places.index(id))
            return
        assert self.next is not None
        self.places[self.next] = id
        self._laid.append(id)
        onward = [*range(self.next, len(self.places)), *range(self.next)]
        self.next = next((place for place in onward if not self.places[place]), None)

    def open(self, place: int) -> None:
        """Empty a place for the next card."""
        if id := self.places[place]:
            self._laid.remove(id)
        self.places[place], self.next = None, place

    def take_back(self) -> None:
        if self._laid:
            self.pick(self._laid[-1])


class OwnDeal:
    """What has been laid out of one set's cards."""

    def __init__(self, game_set: LessonsSet) -> None:
        self.set = game_set
        self.clear()

    def clear(self) -> None:
        self.lake, self.deck = Spread(len(self.set.lake)), Spread(len(self.set.lessons))

    @property
    def is_begun(self) -> bool:
        return any(self.lake.places + self.deck.places)
