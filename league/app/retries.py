"""The call to try after a file is refused: the same one, with what its faults ask for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

from league.errors import BadFile, Problem
from league.formats.input_file import InputFile
from league.formats.output_file import OutputFile
from league.remedies import mention, steps_in

_TO_FILL_IN = ("=HEADER", "=FINISH", "=NAME")
_SAFE_TO_OFFER = ("column", "word", "sheet", "create_missing", "update")


@contextmanager
def offering_a_retry(command: str, values: Mapping[str, Any]) -> Iterator[None]:
    """Give a file's refusal its `next_try`. `values` are the call's parameters."""
    try:
        yield
    except BadFile as error:
        error.next_try = _next_try(command, values, error)
        raise


def _next_try(command: str, values: Mapping[str, Any], error: BadFile) -> str:
    given = {name: _as_typed(value) for name, value in values.items() if value}
    more: dict[str, Any] = {}
    settled = 0
    for problem in error.problems:
        for name, value in _first_offer(problem):
            settled += 1
            if name in ("column", "word"):
                more[name] = list(dict.fromkeys([*more.get(name, given.get(name, ())), value]))
            else:
                more[name] = value
    if error.can_set_aside and settled < len(error.problems):
        more["set_aside"] = f"{PurePath(str(given['file'])).stem}-set-aside.csv"
    if not more:
        return ""
    return mention("the same again, with those options", command, **given | more)


def _first_offer(problem: Problem) -> Iterator[tuple[str, object]]:
    if (steps := steps_in(problem.hint)) and steps[0].command is None:
        for name, value in steps[0].parameters.items():
            if name in _SAFE_TO_OFFER and not str(value).endswith(_TO_FILL_IN):
                yield name, value


def _as_typed(value: object) -> object:
    if isinstance(value, InputFile):
        return value.name
    return value.path if isinstance(value, OutputFile) else value
