"""Hands freed memory back to the system, which glibc is slow to do with pictures' worth of it."""

import sys
from functools import cache
from typing import Any

_M_MMAP_THRESHOLD = -3


@cache
def _glibc() -> Any:
    if sys.platform != "linux":
        return None
    import ctypes

    library = ctypes.CDLL(None)
    if not hasattr(library, "malloc_trim"):
        return None
    library.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
    return library


def release() -> None:
    if library := _glibc():
        library.malloc_trim(0)
