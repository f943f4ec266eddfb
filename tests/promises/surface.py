"""All that League offers today, by the file that records it."""

from league_cli.tree import root
from tests.promises import signatures, tour
from tests.support.reference import commands


def command_line():
    return signatures.command_line(root())


def json_keys():
    return tour.json_keys(tour.take(name for name, _ in commands()))


READERS = {
    "commands.txt": command_line,
    "json.txt": json_keys,
    "python.txt": signatures.python_api,
    "parameters.txt": signatures.parameters,
}
