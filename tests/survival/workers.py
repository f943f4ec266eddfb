"""What the other processes do. It is imported once, before any is forked."""

import os
import pkgutil
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import league_cli
from league.actions import access
from league.errors import LeagueError
from league.projections import catalog
from league.reports.backups.drift import drift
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


def _lose_the_right_to_write(location):
    if os.geteuid() == 0:
        import pwd

        with access.opened(location) as database, access.reading(database) as view:
            list(drift(view.log))  # to load the code, as above
        os.setuid(pwd.getpwnam("nobody").pw_uid)
    else:  # the GM is this same user, so the modes can't tell the two apart
        os.access = lambda *_: False


def check_after_a_pause(location, pipe):
    """Sends the events in its snapshot, how the tables differ from them, and the events now."""
    _lose_the_right_to_write(location)
    try:
        with access.opened(location) as database:
            with access.reading(database) as view:
                pipe.send("reading")
                pipe.recv()
                then = len(list(view.log.entries())), list(drift(view.log))
            with access.reading(database) as view:
                pipe.send((*then, view.log.head.position))
    except LeagueError as error:
        pipe.send(error.code)


def read_until_told(location, pipe):
    """Reads in two threads, and sends the numbers of events that they see at the end."""

    def read(_):
        while True:
            last = pipe.poll(0.002)
            with access.reading(database) as view:
                count = view.connection.exec_driver_sql("SELECT count(*) FROM events").scalar()
                assert count == view.log.head.position
            if last:
                return count

    _lose_the_right_to_write(location)
    with access.opened(location) as database, ThreadPoolExecutor(2) as threads:
        pipe.send("reading")
        pipe.send(set(threads.map(read, range(2))))
