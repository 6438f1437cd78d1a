"""Dates in the window's language."""

from datetime import date, datetime

from game.i18n import N_, _, pgettext, varied

_WEEKDAYS = (
    N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday"), N_("Friday"), N_("Saturday"),
    N_("Sunday"),
)  # fmt: skip


def _month(day: date) -> str:
    names = pgettext(
        "the twelve months, as they stand in a date",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return names.split(",")[day.month - 1]


def _short_month(day: date) -> str:
    names = pgettext(
        "the twelve months, shortened", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec"
    )
    return names.split(",")[day.month - 1]


def month_words(day: date) -> str:
    """`December 2026`."""
    names = pgettext(
        "the twelve months, as they stand alone",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return _("{month} {year}", month=names.split(",")[day.month - 1], year=day.year)


def weekday_initials() -> list[str]:
    """From Monday."""
    return pgettext("the seven days, shortened", "Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")


def day_words(day: date) -> str:
    """`Friday 25 December`."""
    message, weekday = N_("{weekday} {day} {month}"), _(_WEEKDAYS[day.weekday()])
    return varied(message, day.day, weekday=weekday, day=day.day, month=_month(day))


def time_words(moment: datetime) -> str:
    """`25 Dec 2026, 18:30`, in local time."""
    local = moment.astimezone()
    return varied(
        N_("{day} {month} {year}, {time}"),
        local.day,
        day=local.day,
        month=_short_month(local),
        year=local.year,
        time=local.strftime("%H:%M"),
    )
