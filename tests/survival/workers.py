"""What the other processes do. It is imported once, before any is forked."""

import os
import pkgutil
from importlib import import_module

import league_cli
from league.projections import catalog
from tests.support.gm import Gm
from tests.support.next_format import next_format

catalog.load()
# So that a kill lands in a command's work, rather than in its imports.
for module in ("league.games.wrestling.game", "psycopg", "sqlalchemy.dialects.postgresql"):
    import_module(module)
for found in pkgutil.walk_packages(league_cli.__path__, "league_cli."):
    if not found.name.endswith("__main__"):
        import_module(found.name)


def run_once(location, command, started, migrations):
    with next_format(migrations):
        started.send(True)
        Gm(location)(command)


def run_each(location, commands, barrier, codes):
    barrier.wait()
    codes.put([(command, Gm(location).tries(command).code) for command in commands])


def run_with_little_room(location, command, size, migrations):
    """The system refuses to write any file beyond so many bytes."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    with next_format(migrations):
        return Gm(location).tries(command)


def run_unprivileged(location, commands, rehearsal):
    """Permissions don't bind root. Nobody else may be able to read the code, so load it first."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        import pwd

        for command in commands:
            Gm(rehearsal).tries(command)
        os.setuid(pwd.getpwnam("nobody").pw_uid)
    return [Gm(location).tries(command) for command in commands]
