import pytest

from league.app import execute, load_everything, opened
from league.errors import LeagueError
from league.principals import Principal, Role

load_everything()


class Caller:
    """A principal calling `execute` on a GM's league."""

    def __init__(self, gm, by):
        self.gm, self.by = gm, by

    def __call__(self, name, /, dry_run=False, later=None, **parameters):
        with opened(self.gm.location) as database:
            return execute(database, name, parameters, by=self.by, dry_run=dry_run, later=later)

    def refused(self, name, /, **parameters):
        """The refusal, having checked that nothing was written."""
        before = self.gm.events()
        with pytest.raises(LeagueError) as refusal:
            self(name, **parameters)
        assert self.gm.events() == before
        return refusal.value


@pytest.fixture
def caller():
    def make(gm, name="Sam", role=Role.PLAYER, owns=()):
        return Caller(gm, Principal(name, role, f"account-{name}", frozenset(owns)))

    return make
