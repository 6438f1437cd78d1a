import pytest

from game.ui.render.graphemes import opening, stops

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("character", [SCOTLAND, "🇳🇴", "👩🏽\u200d🚀", "e\u0301", "क्षि", "น้ำ"])
def test_a_character_of_many_code_points_is_never_split(character):
    text, length = f"a{character}b", len(character)
    assert stops(text) == [0, 1, 1 + length, 2 + length]
    assert opening(text, length) == "a"
