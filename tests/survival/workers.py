"""What the other processes do. It is imported once, before any is forked."""

import league.actions.play.playing
import league.games.wrestling.game  # noqa: F401
from league.projections import catalog
from tests.support.gm import Gm
from tests.support.next_format import next_format

catalog.load()


def run_once(location, command, started, migrations):
    with next_format(migrations):
        started.send(True)
        Gm(location)(command)


def run_each(location, commands, barrier, codes):
    barrier.wait()
    codes.put([(command, Gm(location).tries(command).code) for command in commands])
