"""A computer with two running copies, and a plain model of all that its players have made.

Each game has a deal of its own, and each set, edit and angler a name of its own, so whatever is
found in a folder can be traced to what made it.
"""

from collections import Counter, defaultdict
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

from game.engine import TackleBoxError
from game.storage.anglers.roster import Angler, fresh_id
from game.storage.backup.restoring import plan_restore, restore
from game.storage.hooked.cup import Cup, Series
from game.storage.info import Seat
from game.storage.library import Library
from game.storage.saves.records import decode_record
from game.storage.saves.sequels import sequel_id, sequel_of
from game.storage.sets.shelf import SetShelf
from game.storage.sets.workshop import Workshop
from tests.engine.helpers import hooked, lessons, play
from tests.storage.backups import contents, packed
from tests.storage.helpers import SEATS

GUEST, TO_THE_END = "Guest", 10_000


def within(early, late):
    return early == late[: len(early)]


def holds(game, deal, line):
    return game.deal == deal and within(line, tuple(game.match.steps))


def key_of(game):
    """The games of a Cup that went two ways share a deal, but not their standings."""
    return game.deal, str(game.part)


_decoded = lru_cache(maxsize=64)(decode_record)


def stored_games(home):
    paths = sorted(home.glob("games/[!.]*"))
    return [_decoded(Path(path.name), path.read_bytes()) for path in paths]


def surplus(games):
    """How many of some games add nothing to the others."""
    lines = {(key_of(game), tuple(game.match.steps)) for game in games}
    furthest = [
        (key, line)
        for key, line in lines
        if not any(key == same and line != other and within(line, other) for same, other in lines)
    ]
    return len(games) - len(furthest)


class Made:
    """What must be found in a folder."""

    def __init__(self):
        self.lines = set()
        """The deal and the steps of each game, as far as it is known to be saved."""
        self.owners = defaultdict(set)
        """By deal, the names on whose pages its result may stand."""
        self.work = set()
        """The names of sets, deleted sets and drafts."""
        self.anglers = set()
        self.removed = set()
        """The deals of removed games, which no Cup goes on with."""

    def __or__(self, other):
        both = Made()
        for part in ("lines", "work", "anglers", "removed"):
            setattr(both, part, getattr(self, part) | getattr(other, part))
        for deal in {*self.owners, *other.owners}:
            both.owners[deal] = self.owners[deal] | other.owners[deal]
        return both


class Copy:
    """A running program. What it holds goes stale when the other one writes."""

    def __init__(self, home):
        self.library, self.workshop = Library(home), Workshop(home, "hooked")
        self.game = self.draft = None


class Computer:
    """Each action returns what to do to the model if no kill has cut it short."""

    def __init__(self, home, chance, numbers):
        self.home, self.chance, self.numbers = home, chance, numbers
        self.copies, self.made = [Copy(home), Copy(home)], Made()

    def _pick(self, things):
        return self.chance.choice(things) if (things := list(things)) else None

    def _name(self):
        return f"N{next(self.numbers)}"

    def begin(self, copy, kinds=("guest", "solo", "table", "cup"), decisions=1):
        library, number = copy.library, next(self.numbers)
        library.anglers.refresh()
        roster, kind = library.anglers.roster, self.chance.choice(kinds)
        if kind in ("guest", "solo"):
            angler = self._pick(roster.present) if kind == "solo" else None
            seats = [angler.seat() if angler else Seat("", "guest", None, roster.guest)]
            copy.game = library.begin(lessons(lake_number=number), seats)
        else:
            cup = Cup(Series(("pond", "reef", "ice"))) if kind == "cup" else None
            copy.game = library.begin(hooked(number, {"box": 2}), SEATS, cup)
        self.made.owners[copy.game.deal] = {seat.name or GUEST for seat in copy.game.info.seats}
        return self.play(copy, decisions)

    def guest_game(self, copy):
        return self.begin(copy, ["guest"], TO_THE_END)

    def angler_game(self, copy):
        return self.begin(copy, ["solo"], TO_THE_END)

    def go_on(self, copy):
        if not (waiting := self._pick(copy.library.to_continue())):
            return self.begin(copy)
        copy.game = copy.library.load(waiting.id)
        copy.game.match.settle()
        return self.play(copy)

    def play(self, copy, decisions=None):
        if (game := copy.game) is None or game.match.is_over:
            return None
        play(
            game.match,
            self.chance.random(),
            decisions or self.chance.choice([2, 2, 3, 3, TO_THE_END]),
        )
        copy.library.save(game)
        copy.library.flush()
        return lambda: self.made.lines.add((game.deal, tuple(game.match.steps)))

    def remove_game(self, copy):
        library, games = copy.library, stored_games(self.home)
        unopened = [row for row in library.unfinished() if not library.has(row.id)]
        if game := self._pick(games + [library.load(row.id) for row in unopened]):
            others = [each for each in games if each.info.id != game.info.id]
            self.made.lines = {
                (deal, line)
                for deal, line in self.made.lines
                if deal != game.deal or any(holds(each, deal, line) for each in others)
            }
            self.made.removed.add(game.deal)
            library.delete(game.info.id)

    def claim(self, copy):
        anglers, angler = copy.library.anglers, Angler(fresh_id(), self._name(), "maya")
        anglers.refresh()
        guests = copy.library.logbook().result().guests
        guests_deals = [names for names in self.made.owners.values() if GUEST in names]
        for names in guests_deals:
            names.add(angler.name)
        anglers.change(lambda roster: roster.put(angler).claim(guests, angler.id))

        def done():
            self.made.anglers.add(angler.name)
            for game in stored_games(self.home):
                self.made.owners[game.deal].discard(GUEST)

        return done

    def edit(self, copy):
        if copy.draft is None or self.chance.random() < 0.4:
            keys = ["", *copy.workshop.drafts()[0], *(each.key for each in self._sets())]
            copy.draft = copy.workshop.open(self._pick(keys))
        old, new = copy.draft.data["name"], self._name()
        replaced = {old} if copy.draft.is_changed else set()
        copy.draft.change(lambda data: data.update(name=new))
        return self._replacing(replaced, new)

    def save_set(self, copy):
        if (draft := copy.draft) is None or not draft.is_changed:
            return None
        path = self.home / "sets" / draft.origin.key
        is_its_own = path.is_file() and path.read_text("utf-8") == draft.origin.text
        replaced = {each.set.name for each in self._sets() if each.key == path.name and is_its_own}
        try:
            copy.workshop.save(draft, self.chance.choice(["keep both", "replace", "replace"]))
        finally:
            done = self._replacing(replaced, draft.data["name"])
        return done

    def _replacing(self, old, new):
        if new in self._work():
            self.made.work = self.made.work - old | {new}
        return lambda: self.made.work.add(new)

    def delete_set(self, copy):
        if chosen := self._pick(self._sets()):
            copy.workshop.delete(chosen.key)

    def bring_back(self, copy):
        if chosen := self._pick(copy.workshop.deleted()):
            copy.workshop.bring_back(chosen.key)

    def back_up(self):
        return packed(self.home), self.made | Made(), stored_games(self.home)

    def restore(self, backup):
        path, made, theirs = backup
        ours, both = stored_games(self.home), self.made | made
        self.made.owners, self.made.removed = both.owners, both.removed
        restore(plan_restore(self.home, path))

        def done():
            self.made, once = both, contents(self.home)
            assert plan_restore(self.home, path).is_empty and contents(self.home) == once
            forks = sum(game.info.repeat for game in ours + theirs)
            assert surplus(stored_games(self.home)) <= surplus(ours) + surplus(theirs) + forks

        return done

    def restart(self, copy):
        with suppress(TackleBoxError):
            copy.library.close()
        self.copies[self.copies.index(copy)] = Copy(self.home)

    def close(self):
        for copy in self.copies:
            copy.library.close()

    def _sets(self):
        return SetShelf(self.home).own("hooked")

    def _work(self):
        workshop = Workshop(self.home, "hooked")
        drafts = {draft.data["name"] for draft in workshop.drafts()[0].values()}
        return drafts | {each.set.name for each in (*self._sets(), *workshop.deleted())}

    def check(self):
        """As a newly started copy finds the folder."""
        games = stored_games(self.home)
        for deal, line in self.made.lines:
            assert any(holds(game, deal, line) for game in games), f"{deal} is lost"
        assert self.made.work <= self._work()
        on_shelf = Counter((self.home / "sets" / each.key).read_bytes() for each in self._sets())
        assert set(on_shelf.values()) <= {1}, "a set is doubled"
        with closing(Library(self.home)) as library:
            self._check_continue(library, games)
            self._check_logbook(library.logbook().result(), games)
            assert library.notices() == []

    def _check_continue(self, library, games):
        waiting = {game.info.id for game in games if not game.info.result}
        sequels = {
            sequel.info.id: sequel
            for game in games
            if game.info.result and game.way and not library.has(sequel_id(game.info.id))
            if (sequel := sequel_of(game))
        }
        due = {id for id, sequel in sequels.items() if sequel.deal not in self.made.removed}
        listed = [row.id for row in library.unfinished()]
        assert len(listed) == len(set(listed))
        assert waiting | due <= set(listed) <= waiting | set(sequels)

    def _check_logbook(self, logbook, games):
        roster = logbook.roster
        names = Counter(angler.name for angler in roster.present)
        assert self.made.anglers <= names.keys() and set(names.values()) <= {1}
        firsts, counted = Counter(), set()
        for owner, page in logbook.pages.items():
            name = GUEST if owner == roster.guest else roster.find(owner).name
            for credit in page.credits:
                assert name in (self.made.owners[credit.summary.deal] or {"Łucja", "Ben"})
                firsts[name, credit.summary.deal] += credit.first
                counted.add(credit.summary.id)
        assert set(firsts.values()) <= {0, 1}, "a result counts twice"
        assert counted == {game.info.id for game in games if game.info.result}
