"""`print` writes a PDF that can be cut out and played, and harms no file."""

import errno
import os
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest
from msgspec.structs import replace

from game import i18n
from game.cli import main
from game.engine.hooked.species import SPECIES
from game.paths import ASSETS
from game.printing.games import PRINTINGS
from game.printing.hooked import board
from game.printing.leaflet import leaflet
from game.printing.paper import PAPERS
from game.printing.press import at_print_scale
from game.printing.print_set import print_in, print_set
from game.printing.sheets import sheets
from game.storage.disk.errors import FileError
from game.storage.disk.output import FileTakenError, write_output
from game.storage.languages import codes
from game.storage.sets.shelf import bundled_sets, house_set
from game.ui.input.controls import chosen_value
from game.ui.render.pen import Sheet
from tests import pseudo
from tests.cli.pdf_reader import Document
from tests.engine.helpers import house_text
from tests.positions import (
    LARGEST_HOOKED,
    LARGEST_LESSONS,
    LONG_NAMES,
    RICHEST_LESSONS,
    SMALLEST_HOOKED,
)

HOOKED, LESSONS = house_set("hooked"), house_set("lessons")
HOUSE_FILE = str(ASSETS / "sets" / "hooked.toml")
CARD, BOAT, TILE = (63.5, 88.9), (47, 44), (31, 31)
STRIP, SPINNER, BOX = (190, 60), (140, 120), (178, 116.9)
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
HOSTILE = ") >> endobj\nendstream %%EOF \\ {0} {name} %s ../x <svg> \x00\u200b\u202e釣り🎣"
FULLEST_HOOKED = replace(
    LARGEST_HOOKED,
    name=HOSTILE * 50,
    fish=tuple(
        replace(fish, id=id, count=20, name=f"{n} {name}")
        for n, (fish, id, name) in enumerate(
            zip(
                LARGEST_HOOKED.fish,
                [*SPECIES, "a", "b", "c"],
                [*LONG_NAMES, HOSTILE * 50] * 6,
                strict=False,
            )
        )
    ),
)
CROWDED_LESSONS = replace(
    LARGEST_LESSONS,
    name=HOSTILE,
    lessons=tuple(replace(each, name=HOSTILE) for each in RICHEST_LESSONS.lessons),
    family=tuple(replace(each, name=HOSTILE) for each in LARGEST_LESSONS.family),
)


def printing(game_set):
    return PRINTINGS[game_set.game]


def batches(game_set, players):
    return dict(printing(game_set).kit(game_set, players).batches)


def drawn(picture):
    sheet = Sheet(*picture.size)
    picture.draw(sheet, pygame.FRect((0, 0), picture.size), *picture.arguments)
    return sheet.sprite()


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The largest set of one game and a set with an odd family of the other, on each paper."""
    folder, documents = tmp_path_factory.mktemp("printed"), {}
    for name, game_set, paper, players in (
        ("hooked a4", FULLEST_HOOKED, "a4", 6),
        ("hooked letter", SMALLEST_HOOKED, "letter", 3),
        ("lessons a4", LESSONS, "a4", 1),
        ("lessons letter", CROWDED_LESSONS, "letter", 4),
    ):
        pages = print_set(printing(game_set), game_set, folder / name, paper, players)
        documents[name] = Document(folder / name)
        assert pages == len(documents[name].pages)
    assert sorted(path.name for path in folder.iterdir()) == sorted(documents)
    return documents


@pytest.fixture
def run(capsys):
    return lambda *words: (main(["print", *map(str, words)]), *capsys.readouterr())


@pytest.fixture
def undrawn(monkeypatch):
    """For tests of the file, which need not wait for its pictures."""
    monkeypatch.setattr("game.printing.print_set.pdf_of", lambda *_: b"%PDF")


@pytest.mark.parametrize(("players", "copies"), [(2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_hooked_has_the_tiles_and_boxes_for_its_players(players, copies):
    found = batches(HOOKED, players)
    counts = Counter(piece.front for piece in found["Tiles"])
    assert list(counts.values()) == [copies * n for n in (6, 5, 5, 4, 4, 3, 3, 2, 5, 3)]
    assert len({piece.back for piece in found["Tiles"]}) == 1
    assert len(set(found["Catch boxes"])) == players


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_angler_has_a_deck_and_a_boat_and_only_a_derby_has_its_rules(players):
    found = batches(LESSONS, players)
    lake, lessons, family = found["Cards"][:7], found["Cards"][7:-3], found["Cards"][-3:]
    assert len({piece.back for piece in lake}) == 1
    assert list(Counter(piece.back for piece in lessons).values()) == [8] * players
    assert list(Counter(piece.front for piece in lessons).values()) == [players] * 8
    assert tuple(side.arguments[0] for piece in family for side in piece) == LESSONS.family
    assert len(set(found["Boats"])) == players
    headings = [passage.heading for passage in printing(LESSONS).kit(LESSONS, players).rules]
    assert ("The Derby: our own variant" in headings) == (players > 1)


@pytest.mark.parametrize("track", [3, 4, 9, 11, 12])
def test_the_board_shows_each_slot_once_between_its_ends(track):
    with at_print_scale():
        shown = [
            words
            for sprite in map(drawn, board.strips(replace(HOOKED, track=track)))
            for words in sorted(sprite.words, key=lambda words: words.box.x)
            if sprite.surface.get_rect().contains(words.box)
        ]
    names = [words.text for words in shown if not words.text.startswith("Join")]
    assert names == ["Catch zone", *map(str, range(1, track + 1)), "Weeds"]


def test_every_piece_reaches_the_file(printed):
    fullest, derby = printed["hooked a4"], printed["lessons letter"]
    assert list(Counter(each.image for each in fullest.fronts(TILE)).values()) == [60] * 42
    assert [len(fullest.fronts(size)) for size in (STRIP, SPINNER, BOX)] == [3, 1, 6]
    assert [len(printed["lessons a4"].fronts(size)) for size in (CARD, BOAT)] == [7 + 8 + 3, 1]
    assert [len(derby.fronts(size)) for size in (CARD, BOAT)] == [7 + 4 * 8 + 6, 4]


def test_every_back_lies_behind_its_own_front(printed):
    for document in printed.values():
        for front, back in zip(document.pages[::2], document.pages[1::2], strict=True):
            for size in (CARD, BOAT, TILE, STRIP, SPINNER, BOX):
                for one, other in zip(front.pieces(size), back.pieces(size), strict=True):
                    mirrored = front.size[0] - one.x - one.w, one.y
                    assert (other.x, other.y) == pytest.approx(mirrored, abs=0.01)
    backs = Counter(each.image for each in printed["lessons letter"].backs(CARD))
    assert list(backs.values()) == [7, 8, 8, 8, 8, 1, 1, 1, 1, 1, 1]


def test_pages_are_exact_with_clear_margins_and_a_true_ruler(printed):
    for name, document in printed.items():
        w, h = SIZES[name.split()[1]]
        for page in document.pages:
            assert page.size == pytest.approx((w, h), abs=0.001)
            boxes = [(each.x, each.y, each.x + each.w, each.y + each.h) for each in page.placed]
            for x1, y1, x2, y2 in boxes + page.lines:
                assert min(x1, x2, y1, y2, w - x1, w - x2, h - y1, h - y2) > 6.1
            lengths = [round(x2 - x1, 2) for x1, y1, x2, _ in page.lines if y1 < 12]
            assert (100 if "a4" in name else 101.6) in lengths


def test_pictures_are_at_300_dpi_and_never_overlap(printed):
    for document in printed.values():
        for page in document.pages:
            for each in page.placed:
                across, down = document.pixels(each.image)
                assert across / each.w * 25.4 == pytest.approx(300, abs=0.01)
                assert down / each.h * 25.4 == pytest.approx(300, abs=0.01)
            boxes = [pygame.FRect(each[1:]).inflate(-0.1, -0.1) for each in page.placed]
            assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize(
    ("game_set", "players", "count"),
    [(LESSONS, 1, 6), (LESSONS, 2, 8), (LESSONS, 3, 10), (HOOKED, 4, 10)],
)
def test_a_few_last_pieces_fill_gaps_and_take_no_sheet_of_their_own(game_set, players, count):
    with at_print_scale():
        kit, paper = printing(game_set).kit(game_set, players), PAPERS["a4"]
        pages = sheets(kit.batches, paper, leaflet(kit, "", "", paper))
    assert len(pages) == count
    laid = Counter(picture for page in pages[::2] for picture, _at in page.pictures)
    assert Counter(piece.front for batch in kit.batches for piece in batch.pieces) <= laid
    for page in pages:
        boxes = [pygame.FRect(at, each.size).inflate(-1, -1) for each, at in page.pictures]
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize(
    ("variables", "name"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE@euro"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "C"}, "a4"),
    ],
)
def test_the_dialogs_paper_follows_the_locale_until_it_is_chosen(
    unpainted, launch, monkeypatch, variables, name
):
    def chosen(ui):
        ui.ctx.print_set(HOOKED)
        ui.tick(0.5, frames=2)
        return [key for key in PAPERS if ui.ui.controls[f"paper {key}"].value == chosen_value(True)]

    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(variable, variables.get(variable, ""))
    [other], ui = PAPERS.keys() - {name}, launch(language="en")
    assert chosen(ui) == [name]
    ui.click(f"paper {other}")
    assert chosen(launch()) == [other]


def test_cut_marks_continue_the_edges_of_the_cards(printed):
    page = printed["lessons a4"].pages[2]
    marks = [line for line in page.lines if 2 < line[2] - line[0] + abs(line[3] - line[1]) < 4]
    upright = {round(x1, 2) for x1, _, x2, _ in marks if x1 == x2}
    assert upright == {round(x, 2) for c in page.pieces(CARD) for x in (c.x, c.x + c.w)}


def test_the_largest_sets_stay_under_ten_megabytes(printed):
    assert max(len(document.data) for document in printed.values()) < 10_000_000


def test_typed_names_stay_text(printed):
    for name in ("hooked a4", "lessons letter"):
        document = printed[name]
        assert ") >> endobj endstream %%EOF \\ {0} {name} %s ../x" in document.title
        assert document.data.count(b"%%EOF") == 1 and b"{name}" not in document.data


def test_the_richest_cards_show_all_their_words():
    with at_print_scale():
        cards = batches(RICHEST_LESSONS, 1)["Cards"]
        sprites = [drawn(piece.front) for piece in (*cards[7:11], cards[-1])]
    for sprite in sprites:
        inside = sprite.surface.get_rect().inflate(-80, -80)
        assert all(inside.contains(words.box) and not words.cut for words in sprite.words)
    said = " ".join(words.text for sprite in sprites for words in sprite.words)
    forms = "to the left|Or stay|Flip nothing|3 to 12|20 or more|up to 6 cards|Equal|Together"
    assert [form for form in forms.split("|") if form not in said] == []


@pytest.mark.parametrize("code", codes()[1:])
def test_every_page_is_translated_and_whole(unpainted, tmp_path, monkeypatch, code):
    texts = []

    def read(pdf, picture):
        texts.extend(drawn(picture).words)
        return pdf.add_image(1, 1, b"rgb")

    monkeypatch.setattr("game.printing.press._add", read)
    ours = [HOOKED, *(choice.set for choice in bundled_sets("lessons"))]
    for n, game_set in enumerate(ours):
        print_in(code, printing(game_set), game_set, tmp_path / f"{n}.pdf", "letter", 2)
    assert not {words.text for words in texts if words.cut}
    said = {words.text for words in texts}
    assert len(said) > 200 and not said & {"Trout", "Long Cast", "Your turn", "Lake Card"}


def test_green_and_red_wedges_differ_in_grey():
    with at_print_scale():
        dial = drawn(batches(SMALLEST_HOOKED, 2)["Spinner"][0].front).surface
    paper = pygame.Surface(dial.size)
    paper.fill("white")
    paper.blit(dial)
    grey = pygame.transform.grayscale(paper)
    green, red = ([grey.get_at((827, 661 + way * r)).r for r in range(90, 350)] for way in (-1, 1))
    assert max(green) - min(green) < 10 and max(red) - min(red) > 100


@pytest.mark.parametrize("game_set", [HOOKED, RICHEST_LESSONS], ids=["hooked", "lessons"])
def test_longer_rules_still_leave_the_pieces_on_the_front_of_a_sheet(game_set):
    class Longer:
        gettext = staticmethod(pseudo.accented)
        ngettext = staticmethod(lambda one, many, count: pseudo.accented(many))
        pgettext = staticmethod(lambda context, message: message)

    i18n.use(Longer)
    try:
        with at_print_scale():
            kit, paper = printing(game_set).kit(game_set, 4), PAPERS["letter"]
            pages = sheets(kit.batches, paper, leaflet(kit, "", "", paper))
    finally:
        i18n.use(None)
    assert {n % 2 for n, page in enumerate(pages) if page.is_back} == {1}


@pytest.mark.parametrize(
    ("game", "flags", "message"),
    [
        ("hooked", "--players 1", "Hooked is printed for 2 to 6 players, not 1."),
        ("hooked", "--players 7", "Hooked is printed for 2 to 6 players, not 7."),
        ("lessons", "--players 0", "Fishing Lessons is printed for 1 to 4 players, not 0."),
        ("lessons", "--paper a3", 'The paper cannot be "a3"; use a4 or letter.'),
        ("missing", "", "missing.toml: there is no such file"),
        ("hooked", "--out . --force", "is a folder; choose a file"),
        ("hooked", "--out nowhere/a.pdf", "is in a folder that does not exist"),
        ("hooked", "--out a\0.pdf", "is not a possible name for a file"),
    ],
)
def test_bad_input_gets_one_message_and_no_file(run, tmp_path, monkeypatch, game, flags, message):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(ASSETS / "sets" / f"{game}.toml", "--out", "a.pdf", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err
    assert not list(tmp_path.iterdir())


def test_a_file_is_replaced_only_by_force(run, tmp_path, undrawn):
    (path := tmp_path / "a.pdf").write_bytes(b"mine")
    status, _, err = run(HOUSE_FILE, "--out", path)
    assert (status, path.read_bytes()) == (2, b"mine") and "add --force" in err
    assert run(HOUSE_FILE, "--out", path, "--force")[0] == 0
    assert path.read_bytes() == b"%PDF" and list(tmp_path.iterdir()) == [path]


def test_not_even_force_replaces_the_set(run, tmp_path):
    (path := tmp_path / "mine.toml").write_text(house_text("hooked"), "utf-8")
    os.link(path, tmp_path / "alias.pdf")
    for out in (path, tmp_path / "alias.pdf"):
        status, _, err = run(path, "--out", out, "--force")
        assert status == 2 and "is the set itself" in err
    assert path.read_text("utf-8") == house_text("hooked")


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_that_appears_at_the_last_moment_is_kept(tmp_path, monkeypatch, hard_links):
    if not hard_links:
        monkeypatch.setattr(os, "link", refuse)
    write_output(free := tmp_path / "free.pdf", b"%PDF", replace=False)
    path = tmp_path / "taken.pdf"
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(b"theirs"))
    with pytest.raises(FileTakenError):
        write_output(path, b"%PDF", replace=False)
    assert {p: p.read_bytes() for p in tmp_path.iterdir()} == {free: b"%PDF", path: b"theirs"}


@pytest.mark.parametrize("failing", [["fsync"], ["link", "replace"]])
def test_a_failure_leaves_no_part_of_a_file(tmp_path, monkeypatch, undrawn, failing):
    (old := tmp_path / "old.pdf").write_bytes(b"mine")
    for name in failing:
        monkeypatch.setattr(os, name, refuse)
    for path in (old, tmp_path / "new.pdf"):
        with pytest.raises(FileError, match="no space left on device"):
            print_set(printing(HOOKED), HOOKED, path, "a4", 2, replace=path == old)
    assert list(tmp_path.iterdir()) == [old] and old.read_bytes() == b"mine"


def test_printing_beside_a_window_disturbs_neither(ui, tmp_path, undrawn):
    alone, beside = tmp_path / "alone.pdf", tmp_path / "beside.pdf"
    ui.set(reduced_motion=True, text_size=150)
    ui.rest()
    picture = ui.stage.items()
    print_set(printing(HOOKED), HOOKED, alone, "a4", 2)
    with ThreadPoolExecutor() as pool:
        job = pool.submit(print_set, printing(HOOKED), HOOKED, beside, "a4", 2)
        ui.until(job.done)
    assert job.result() == 8 and beside.read_bytes() == alone.read_bytes()
    assert ui.stage.items() == picture


def without_a_display(*words, **more):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "PYGAME_")
    plain = {name: value for name, value in os.environ.items() if not name.startswith(unset)}
    return subprocess.run(
        [sys.executable, *words], env=plain, cwd=ASSETS.parent, capture_output=True, **more
    )


def test_the_command_needs_no_display(tmp_path):
    path = tmp_path / "Мой набор.pdf"
    done = without_a_display("-m", "game", "print", HOUSE_FILE, "--out", path)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"8 pages of A4, for 2 players" in done.stdout.splitlines()[0]
    assert len(Document(path).fronts(TILE)) == 40


def test_a_pickled_print_runs_elsewhere_and_starts_neither_video_nor_audio(tmp_path):
    job = print_set, (printing(LESSONS), LESSONS, tmp_path / "a.pdf", "letter", 1)
    code = (
        "import pickle, sys, pygame; function, arguments = pickle.load(sys.stdin.buffer); "
        "print(function(*arguments), pygame.display.get_init(), pygame.mixer.get_init())"
    )
    done = without_a_display("-c", code, input=pickle.dumps(job), check=True)
    assert done.stdout.splitlines()[-1] == b"8 False None"
    refusal = pickle.loads(pickle.dumps(FileTakenError(tmp_path / "a.pdf")))
    assert isinstance(refusal, FileTakenError) and refusal.brief == "a.pdf: already exists"
