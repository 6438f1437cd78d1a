"""The player's settings. Each is read, and written, apart from the others."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine import RecordError, TackleBoxError
from game.engine.lessons.state import Difficulty
from game.engine.schema import FORMAT, check_format
from game.engine.words import listed
from game.storage.decoding import decode_json
from game.storage.errors import FileError, NewerFileError, Notices, about, reason
from game.storage.files import MB, locked, read_bytes, write_atomically
from game.storage.info import Seat, new_id

MAX_SETTINGS_BYTES = MB

Speed = Literal["relaxed", "normal", "fast", "instant"]
_Volume = Annotated[int, Meta(ge=0, le=100)]
_Length = Annotated[int, Meta(ge=1, le=16384)]


class Settings(Struct, kw_only=True):
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    muted: bool = False
    effects_volume: _Volume = 70
    ambience_volume: _Volume = 40
    fullscreen: bool = False
    window_size: tuple[_Length, _Length] | None = None
    remembered_cards: bool = True
    flip_preview: bool = True
    odds: bool = True
    auto_spin: bool = False
    tutorials_offered: list[str] = []
    hooked_seats: Annotated[list[Seat], Meta(max_length=6)] = []
    """Empty until a game has been set up."""
    hooked_youngest: Annotated[int, Meta(ge=0, le=5)] = 0
    hooked_stacks: Annotated[int, Meta(ge=3, le=4)] = 4
    hooked_quick: bool = False
    hooked_set: str = ""
    lessons_family: str = "zoe"
    lessons_difficulty: Difficulty = "easy"
    lessons_night_fishing: bool = False
    lessons_boat_ramp: bool = False
    lessons_set: str = ""


class SettingsStore:
    def __init__(self, home: Path) -> None:
        self.settings = Settings()
        self._path = home / "settings.json"
        self._notices = Notices()
        self._saving = True
        try:
            self._take(self._read())
        except FileError as error:
            self._notices.unreadable([error])
        self._saved = self._plain()

    def save(self) -> None:
        """Write what this copy has changed over what the file holds now. Never raises."""
        current = self._plain()
        changes = {name: value for name, value in current.items() if value != self._saved[name]}
        if not changes:
            return
        try:
            with locked(self._path.with_suffix(".lock")):
                data = {"format": FORMAT, **self._read_or_set_aside(), **changes}
                write_atomically(self._path, _encode(data))
        except NewerFileError:
            self._failed("their file comes from a newer version of Tackle Box")
        except OSError as error:
            self._failed(reason(error))
        else:
            self._saved, self._saving = current, True

    def notices(self) -> list[str]:
        return self._notices.drain()

    def _failed(self, why: str) -> None:
        if self._saving:
            self._notices.add(f"Your settings are not being saved: {why}.")
        self._saving = False

    def _plain(self) -> dict[str, Any]:
        seats = [seat.storable() for seat in self.settings.hooked_seats]
        plain: dict[str, Any] = msgspec.to_builtins(
            msgspec.structs.replace(self.settings, hooked_seats=seats)
        )
        return plain

    def _read(self) -> dict[str, Any]:
        if not os.path.lexists(self._path):
            return {}
        try:
            data = decode_json(read_bytes(self._path, MAX_SETTINGS_BYTES))
            check_format(data, RecordError)
        except TackleBoxError as error:
            raise about(self._path, error) from None
        if not isinstance(data, dict):
            raise FileError(self._path, "must be one JSON object in { }")
        return data

    def _read_or_set_aside(self) -> dict[str, Any]:
        try:
            return self._read()
        except NewerFileError:
            raise
        except FileError:
            self._path.rename(self._path.with_name(f"settings-unreadable-{new_id()}.json"))
            return self._saved

    def _take(self, data: dict[str, Any]) -> None:
        bad = []
        for name in Settings.__struct_fields__:
            if name in data:
                try:
                    one = msgspec.convert({name: data[name]}, Settings)
                except (msgspec.ValidationError, UnicodeError):
                    bad.append(name)
                else:
                    setattr(self.settings, name, getattr(one, name))
        if self.settings.hooked_youngest >= max(2, len(self.settings.hooked_seats)):
            self.settings.hooked_youngest = 0
        if bad:
            self._notices.add(
                f"Could not read {listed(bad)} in {self._path.name}, so the default is used. "
                "Your other settings are kept."
            )


def _encode(data: dict[str, Any]) -> bytes:
    # A file name that is not valid Unicode survives as a JSON escape.
    text = json.dumps(data, indent=2, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")
