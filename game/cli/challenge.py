"""`challenge FILE`: print the code of a finished game."""

import argparse
from pathlib import Path

from game.storage.challenges.codes import code_of
from game.storage.challenges.playing import challenge_of
from game.storage.challenges.spelling import CodeError
from game.storage.disk.errors import FileError, about
from game.storage.saves.records import read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="the record of a finished solo game or Trip"
    )


def run(arguments: argparse.Namespace) -> int:
    game = read_record(arguments.file)
    if game.info.result is None:
        raise FileError(arguments.file, "the game is not finished, so it has no code yet")
    challenge = challenge_of(game)
    if challenge is None:
        raise FileError(arguments.file, "only a solo game or a Trip has a code")
    try:
        print(code_of(challenge))
    except CodeError as error:
        raise about(arguments.file, error) from None
    return 0
