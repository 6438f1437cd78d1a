"""Writes a PDF of pictures and straight lines.

Lengths are in points, from a page's bottom left corner. A picture is stored once, however often it
is placed. The only text is the title, which is written in hexadecimal and so cannot act as syntax.
"""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

_CATALOGUE, _PAGE_TREE, _INFO = 1, 2, 3
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_PREFERENCES = "<< /PrintScaling /None /Duplex /DuplexFlipLongEdge >>"


class Placement(NamedTuple):
    image: int
    """As `Pdf.add_image` returned it."""
    x: float
    y: float
    w: float
    h: float


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    grey: float
    """From 0, black, to 1, white."""


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


class Pdf:
    """A document whose pages are all `w` by `h`."""

    def __init__(self, title: str, w: float, h: float) -> None:
        self._size = _numbers(w, h)
        self._pages: list[int] = []
        self._objects = [
            f"<< /Type /Catalog /Pages {_PAGE_TREE} 0 R "
            f"/ViewerPreferences {_PREFERENCES} >>".encode(),
            b"",  # The page tree, which is known last.
            f"<< /Title <feff{title.encode('utf-16-be', 'replace').hex()}> "
            "/Producer (Tackle Box) >>".encode(),
        ]

    def add_image(self, w: int, h: int, rgb: bytes) -> int:
        """From rows of pixels, top first, with three bytes to a pixel."""
        kind = "/Type /XObject /Subtype /Image /ColorSpace /DeviceRGB /BitsPerComponent 8"
        return self._add_stream(f"{kind} /Width {w} /Height {h} ", rgb)

    def add_page(self, placements: Iterable[Placement], strokes: Iterable[Stroke]) -> None:
        """The strokes lie over the pictures."""
        commands, images = [], set()
        for image, x, y, w, h in placements:
            images.add(image)
            commands.append(f"q {_numbers(w, 0, 0, h, x, y)} cm /I{image} Do Q")
        commands += [
            f"{_numbers(grey)} G {_numbers(width)} w {_numbers(*start)} m {_numbers(*end)} l S"
            for start, end, width, grey in strokes
        ]
        content = self._add_stream("", "\n".join(commands).encode())
        names = " ".join(f"/I{image} {image} 0 R" for image in sorted(images))
        page = (
            f"<< /Type /Page /Parent {_PAGE_TREE} 0 R /MediaBox [0 0 {self._size}] "
            f"/Resources << /XObject << {names} >> >> /Contents {content} 0 R >>"
        )
        self._pages.append(self._add(page.encode()))

    def content(self) -> bytes:
        kids = " ".join(f"{page} 0 R" for page in self._pages)
        tree = f"<< /Type /Pages /Count {len(self._pages)} /Kids [{kids}] >>"
        self._objects[_PAGE_TREE - 1] = tree.encode()
        file, index = bytearray(_HEADER), ["0000000000 65535 f \n"]
        for number, body in enumerate(self._objects, 1):
            index.append(f"{len(file):010} 00000 n \n")
            file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        file += (
            f"xref\n0 {len(index)}\n{''.join(index)}"
            f"trailer\n<< /Size {len(index)} /Root {_CATALOGUE} 0 R /Info {_INFO} 0 R >>\n"
            f"startxref\n{len(file)}\n%%EOF\n"
        ).encode()
        return bytes(file)

    def _add(self, body: bytes) -> int:
        self._objects.append(body)
        return len(self._objects)

    def _add_stream(self, entries: str, data: bytes) -> int:
        packed = zlib.compress(data)
        head = f"<< {entries}/Filter /FlateDecode /Length {len(packed)} >>"
        return self._add(b"%b\nstream\n%b\nendstream" % (head.encode(), packed))
