"""A typed name gives a file name that is safe on every system."""

from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.disk.names import file_stem
from tests.engine.helpers import seeded


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Grandad’s pond (copy)", "Grandads-pond-copy"),
        ("../../C:\\x.toml", "C-x-toml"),
        ("--force", "force"),
        ("Łódź 釣り मछली", "Łódź-釣り-मछली"),
        ("Zoe\u0308", "Zoë"),
        ("nul", "nul-set"),
        ("COM1.", "COM1-set"),
        ("🐟 ..\0\ud800", "set"),
    ],
)
def test_a_name_keeps_its_words(name, stem):
    assert file_stem(name, "set") == stem


@seeded(100)
@given(st.text(), st.integers(1, 300))
def test_any_name_is_one_short_visible_part(name, times):
    file = file_stem(name * times, "set") + ".toml"
    assert PureWindowsPath(file).parts == (file,)
    assert len(file.encode()) < 200 and file[0] not in ".- "
