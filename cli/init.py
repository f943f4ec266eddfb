"""`league init`."""

from dataclasses import dataclass

from league.actions.access import founding
from league.names import clean_name
from league.store.dialects import dialect_for

from .parsing.commands import Commands
from .parsing.options import DryRun, NewName
from .parsing.shared import FILE_NAME, Shared
from .printing.messages import DRY_RUN, say
from .printing.output import Output, said

commands = Commands()


@dataclass(frozen=True, slots=True)
class Founded:
    """A new league, and where it is."""

    name: str
    db: str


@commands.plain("init", 'league init "Tuesday Night Wrestling"')
def init(shared: Shared, name: NewName, dry_run: DryRun = False) -> Output:
    """Start a new league in ./league.db, or wherever --db says."""
    location = shared.named or FILE_NAME
    with founding(location, name, shared.actor, dry_run):
        name, place = clean_name(name), dialect_for(location).name
    if dry_run:
        say(DRY_RUN)
    return said(
        Founded(name, place),
        f"Founded {name} in {place}.",
        "Next, bring in a roster with `league wrestler import FILE`, or `league wrestler new`.",
    )
