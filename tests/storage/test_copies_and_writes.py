"""The furthest moment of a game is the one that is kept and listed."""

from threading import Event

from game.storage.saves.folder import GameFolder
from tests.engine.helpers import hooked, play
from tests.storage.helpers import SEATS, advance, game_file, restarted


def test_an_early_copy_of_a_game_is_not_listed_beside_it(library):
    game = advance(library, library.begin(hooked(), SEATS), 2)
    path = game_file(library, game)
    early = path.read_bytes()
    advance(library, game, 3)
    path.with_suffix(".sync-conflict-1.json").write_bytes(early)
    assert [row.steps for row in restarted(library).to_continue()] == [len(game.match.steps)]


def test_a_move_made_while_the_last_is_being_written_is_saved_too(library, monkeypatch):
    game, write = library.begin(hooked(), SEATS), GameFolder.write
    writing, moved = Event(), Event()

    def slow_write(*arguments):
        writing.set()
        moved.wait()
        return write(*arguments)

    monkeypatch.setattr(GameFolder, "write", slow_write)
    play(game.match, decisions=1)
    library.save(game)
    writing.wait()
    play(game.match, decisions=1)
    library.save(game)
    moved.set()
    assert restarted(library).load(game.info.id).match.steps == game.match.steps
