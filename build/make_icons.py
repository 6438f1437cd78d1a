"""Render assets/art/app-icon.svg into the PNG, ICO and ICNS files in build/icons."""

import io
import struct
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "assets" / "art" / "app-icon.svg"
TARGET = ROOT / "build" / "icons"

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
# The ICNS entry types that hold PNG data, with their sizes in pixels.
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    """The icon as a square PNG, drawn at its final size."""
    data = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (size, size)), data, "icon.png")
    return data.getvalue()


def ico() -> bytes:
    """A Windows icon: a header, one directory entry for each size, then the images."""
    images = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(ICO_SIZES, images, strict=True):
        side = size % 256  # The field is one byte, and 0 stands for 256.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    """A macOS icon: nested chunks whose lengths include their own 8-byte headers."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    (TARGET / "tackle-box.png").write_bytes(png(256))
    (TARGET / "tackle-box.ico").write_bytes(ico())
    (TARGET / "tackle-box.icns").write_bytes(icns())


if __name__ == "__main__":
    main()
