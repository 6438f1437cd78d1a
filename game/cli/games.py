"""The games that the commands can report on."""

from game.cli import hooked, lessons
from game.cli.reports import Reports

REPORTS: dict[str, Reports] = {"hooked": hooked.REPORTS, "lessons": lessons.REPORTS}
