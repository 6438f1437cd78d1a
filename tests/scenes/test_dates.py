"""Dates as they are written on the screen."""

from datetime import date, datetime

import pytest

from game.scenes.pieces.dates import day_words, month_words, time_words
from tests.end_to_end.touring import same_games


@pytest.mark.parametrize("month", range(1, 13))
def test_months_and_weekdays_have_their_own_names(month):
    day = date(2026, month, 15)
    assert month_words(day) == f"{day:%B} 2026"
    assert day_words(day) == f"{day:%A} 15 {day:%B}"
    assert time_words(datetime(2026, month, 15, 18, 5)) == f"15 {day:%b} 2026, 18:05"


@pytest.mark.parametrize(
    ("language", "september", "august"),
    [("en", "September 2026", "August 2026"), ("pl", "wrzesień 2026", "sierpień 2026")],
)
def test_the_calendar_is_headed_by_its_month(unpainted, launch, language, september, august):
    with same_games():
        ui = launch(language=language)
        ui.click("daily")
        ui.rest()
        assert september.casefold() in ui.words().casefold()
        ui.click("page up")
        assert august.casefold() in ui.words().casefold()
