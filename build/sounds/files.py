"""Writes a signal as WAV, or as Ogg Vorbis, which needs the `sounds` extra."""

import io
import struct
import wave
from array import array
from pathlib import Path

import soundfile

from sounds.synth import RATE, Signal

_COMPRESSION = 0.35
_SERIAL, _CHECKSUM, _SEGMENTS = slice(14, 18), slice(22, 26), 26
"""Places in the header of an Ogg page."""


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


def write_ogg(path: Path, signal: Signal) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, 1, "VORBIS", format="OGG", compression_level=_COMPRESSION
    ) as file:
        # The encoder takes each block onto its stack, which a whole piece would overflow.
        for start in range(0, len(signal), RATE):
            file.buffer_write(array("f", signal[start : start + RATE]).tobytes(), "float32")
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(data: bytes) -> bytes:
    """The encoder numbers its stream at random, which would change the file at every run."""
    pages, start = [], 0
    while start < len(data):
        table = start + _SEGMENTS + 1
        body = table + data[start + _SEGMENTS]
        page = bytearray(data[start : body + sum(data[table:body])])
        page[_SERIAL], page[_CHECKSUM] = b"fish", bytes(4)
        page[_CHECKSUM] = _checksum(page).to_bytes(4, "little")
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def _checksum(page: bytearray) -> int:
    remainder = 0
    for byte in page:
        remainder ^= byte << 24
        for _ in range(8):
            remainder = remainder << 1 ^ (0x104C11DB7 if remainder >> 31 else 0)
    return remainder
