"""The headless engine of both games: no window, files, clock or hidden randomness.

The names exported here are the public interface. The modules beneath are internal.
"""

from game.engine.by_name import describe, make_rules, new_match, open_record, parse_set, trace_line
from game.engine.errors import (
    IllegalStepError,
    MalformedStepError,
    NewerFormatError,
    RecordError,
    SetError,
    TackleBoxError,
)
from game.engine.match import Match
from game.engine.rules import Moment, Rules
from game.engine.steps import Step, parse_step

__all__ = [
    "IllegalStepError",
    "MalformedStepError",
    "Match",
    "Moment",
    "NewerFormatError",
    "RecordError",
    "Rules",
    "SetError",
    "Step",
    "TackleBoxError",
    "describe",
    "make_rules",
    "new_match",
    "open_record",
    "parse_set",
    "parse_step",
    "trace_line",
]
