"""Starting a league: an empty one, or the demo."""

import pathlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from league.actions.operations import founding
from league.app.demos import DEMOS, build_demo
from league.app.parameters import FilePath, between
from league.app.replies import Reply, said
from league.app.use_cases import Job, job
from league.formats.document import Document, Line
from league.games.catalog import MAIN_GAME
from league.names import Seed, clean_name, look_up
from league.remedies import do, mention
from league.store.dialects import dialect_for


@dataclass(frozen=True, slots=True)
class Founded:
    """A new league, and where it is."""

    name: str
    db: str


@job("init")
def init(job: Job, name: str) -> Reply[Founded]:
    """Start a new league."""
    with founding(job.vacant_place, name, job.by, "init", job.dry_run):
        founded = Founded(clean_name(name), dialect_for(job.vacant_place).name)
    importing = do("bring in a roster", "wrestler.import", file=...)
    then = "Next, " + importing + ", or " + mention("enter a wrestler", "wrestler.new") + "."
    return said(founded, f"Founded {founded.name} in {founded.db}.", then)


@job("demo")
def demo(
    job: Job,
    folder: FilePath | None = None,
    weeks: Annotated[int, between(0, 10_000)] = 6,
    seed: Seed = "demo",
    game: str = MAIN_GAME,
) -> Reply[Founded]:
    """Build a sample league of twelve invented wrestlers, and play it for some weeks.

    The game `bowl` gives a Blood Bowl campaign, with an episode and a match each week.
    """
    script = look_up("game", game, DEMOS)()
    location = pathlib.Path(folder, "league.db") if folder else job.vacant_place
    with _folder(pathlib.Path(folder or ".")):
        build_demo(location, script, weeks, seed, job.by, job.dry_run)
    founded = Founded(script.name, dialect_for(location).name)
    if job.dry_run:
        return said(founded, "The demo can be built there.")
    return Reply(founded, Document([Line(f"{founded.name} is in {founded.db}.", "strong")]))


@contextmanager
def _folder(path: pathlib.Path) -> Iterator[None]:
    """Make the folder, and take it away again if nothing came to be in it."""
    made = not path.exists()
    path.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        if made and not any(path.iterdir()):
            path.rmdir()
