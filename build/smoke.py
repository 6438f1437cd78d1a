"""Run every command of a built or installed Tackle Box, from a folder far from its source.

`python build/smoke.py PROGRAM` does it for any `tackle-box` executable. It needs no display.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from contents import ROOT

PICTURES = (
    "title",
    "hooked",
    "hooked-result",
    "lessons",
    "lessons-result",
    "derby",
    "derby-result",
)
_PATIENCE = 300


class CheckError(Exception):
    """A build is not fit to hand out."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise CheckError(complaint)


class Trial:
    """A program, run in an empty folder that also holds its user folder."""

    def __init__(self, program: Sequence[str], folder: Path) -> None:
        self._program, self.folder = program, folder
        self._environment = {
            **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "TACKLE_BOX_HOME": str(folder / "home"),
        }
        self.workers: dict[int, float] = {}
        """For each worker process of the last run, the share of that run in which it was alive."""

    def run(self, *words: str) -> str:
        """The output of a command that succeeds without a warning."""
        command = " ".join(["tackle-box", *words])
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(
                [*self._program, *words],
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
            )
            ended = self._watch(process)
            output.seek(0)
            errors.seek(0)
            printed, complaint = (file.read().decode(errors="replace") for file in (output, errors))
        require(ended, f"`{command}` did not end in {_PATIENCE} seconds:\n{complaint}")
        status = process.returncode
        require(not status and not complaint, f"`{command}` ended with {status}:\n{complaint}")
        return printed

    def _watch(self, process: subprocess.Popen[bytes]) -> bool:
        deadline, looks = time.monotonic() + _PATIENCE, 0
        sightings: Counter[int] = Counter()
        while process.poll() is None:
            if time.monotonic() > deadline:
                process.kill()
                process.wait()
                return False
            looks += 1
            with suppress(psutil.Error, OSError):  # A process is just starting or ending.
                for child in psutil.Process(process.pid).children(recursive=True):
                    if any(word.endswith(("--thinker", "serve()")) for word in child.cmdline()):
                        sightings[child.pid] += 1
            time.sleep(0.05)
        self.workers = {pid: seen / looks for pid, seen in sightings.items()}
        return True


def check_commands(trial: Trial) -> None:
    require(trial.run("--version").startswith("Tackle Box "), "--version gave no version")
    for command in ("play", "open"):
        require(f"tackle-box {command}" in trial.run(command, "--help"), f"{command} has no help")
    for game in ("hooked", "lessons"):
        summary = trial.run("check-set", str(ROOT / "assets" / "sets" / f"{game}.toml"))
        require("a valid set" in summary, f"check-set refused the house set of {game}")
        trial.run("print", str(ROOT / "assets" / "sets" / f"{game}.toml"), "--out", f"{game}.pdf")
        pdf = (trial.folder / f"{game}.pdf").read_bytes()
        # Pages without their pictures take a few kilobytes.
        require(pdf.startswith(b"%PDF") and len(pdf) > 200_000, f"print drew nothing for {game}")
    report = json.loads(trial.run("simulate", "hooked", "--games", "200", "--json", "--out", "out"))
    require(report["games"] == 200, "simulate did not play its games")
    path = min((trial.folder / "out").iterdir())
    require(trial.run("replay", str(path)).startswith("Hooked"), "replay told no game")
    record = json.loads(path.read_bytes())
    opening = {name: record[name] for name in ("format", "game", "seed", "options", "set")}
    (trial.folder / "opening.json").write_text(json.dumps({**opening, "steps": []}))
    require(trial.run("hint", "opening.json").startswith("draw"), "hint gave no first step")


def check_demo(trial: Trial) -> None:
    trial.run("demo", "--fast", "--screenshots", "pictures", "--size", "1024x640")
    for name in PICTURES:
        picture = trial.folder / "pictures" / f"{name}.png"
        # A picture of one colour takes a few kilobytes.
        require(picture.is_file() and picture.stat().st_size > 50_000, f"{name}.png is not drawn")
    require(not (trial.folder / "home").exists(), "the demo touched the player's folder")
    # A thinker that cannot start is quietly replaced by a thread, so the demo would still pass.
    lasted = max(trial.workers.values(), default=0)
    require(lasted > 0.3, "the computer anglers had no process to think in")


def check(*program: str) -> None:
    with tempfile.TemporaryDirectory(prefix="tackle-box-", ignore_cleanup_errors=True) as folder:
        trial = Trial(program, Path(folder))
        check_commands(trial)
        check_demo(trial)
    print(f"Every command and the demo work: {program[-1]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    try:
        check(str(parser.parse_args().program.absolute()))
    except (CheckError, OSError) as error:
        sys.exit(str(error))
