"""A GM at the keyboard: runs `league` in this process, on one league."""

import io
import json
import shlex
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass

from sqlalchemy import text

from league.actions import operations
from league.actions.consequences.settling import follow_through
from league.principals import LOCAL
from league.reports.play import take_cache
from league.store.database import Database
from league_cli.main import run
from tests.support.requirements import ROOT

ROSTER = ROOT / "fixtures" / "roster.csv"

SHEET = (
    "--strength 6 --technique 6 --agility 6 --stamina 6 --charisma 6 --weight 6 "
    "--finisher Slam:power --finisher Kick:body_blow"
)


@dataclass
class Ran:
    code: int
    out: str
    err: str


class _Screen(io.StringIO):
    encoding = "utf-8"


class Gm:
    """A command is one string, split as a shell would; more arguments are passed as they are."""

    def __init__(self, location):
        self.location = str(location)

    def tries(self, command, *more):
        with redirect_stdout(_Screen()) as out, redirect_stderr(_Screen()) as err:
            code = run(["--db", self.location, *shlex.split(command), *map(str, more)])
        return Ran(code, out.getvalue(), err.getvalue())

    def __call__(self, command, *more):
        ran = self.tries(command, *more)
        assert ran.code == 0, f"{command}: {ran.err}"
        return ran.out

    def json(self, command, *more):
        return json.loads(self(f"--json {command}", *more))

    def refused(self, command, *more):
        """The refusal's text, having checked its form and that nothing was written."""
        before = self.events()
        ran = self.tries(command, *more)
        assert (ran.code, ran.out) == (1, ""), ran
        assert ran.err.startswith("Error: ")
        assert "\nHint: " in ran.err
        assert self.events() == before
        return ran.err

    def events(self):
        return self.sql("SELECT count(*) FROM events")[0][0]

    def sql(self, *statements):
        """Goes behind the program's back. Returns the last statement's rows."""
        with (
            closing(Database.open(self.location)) as database,
            database.transaction(write=True) as connection,
        ):
            *_, result = (connection.execute(text(statement)) for statement in statements)
            return result.all() if result.returns_rows else None

    def tamper(self, statement):
        """Change the log as its file's owner could, by dropping the triggers first."""
        take_cache._kept.clear()  # as the next command would be a new process
        if "://" in self.location:
            self.sql("DROP TRIGGER IF EXISTS events_no_change ON events", statement)
        else:
            drops = (f"DROP TRIGGER IF EXISTS events_no_{what}" for what in ("update", "delete"))
            self.sql(*drops, statement)

    def enter(self, *names):
        """Wrestlers with 6 in everything."""
        for name in names:
            self(f"wrestler new {SHEET}", name)

    def result(self, date, sides, line, flags=""):
        """Book a match on the card of a date, and record its result. Returns its id."""
        if not any(card["name"] == f"Show {date}" for card in self.json("card list")):
            self(f"card new 'Show {date}' --date {date}")
        match = self.json(f"card book 'Show {date}' --force {flags}", sides)["id"]
        self(f"match record {match}", line)
        return match

    def reigns(self, title="World", flags=""):
        history = self.json(f"title history {flags}", title)
        return [(" & ".join(r["holders"]), r["won"], r["defenses"]) for r in history["reigns"]]

    def reports(self):
        """Everything that the league says about itself, bar the log."""
        listed = {noun: self.json(f"{noun} list") for noun in ("wrestler", "team", "title", "card")}
        ledgers = [self.json("xp ledger", wrestler["name"]) for wrestler in listed["wrestler"]]
        return listed, ledgers, self.json("standings"), self.json("standings --teams")


@contextmanager
def writing(database, **options):
    """A unit of work for a test that calls actions itself, settled as `execute` would."""
    with operations.writing(database, LOCAL, "test", **options) as work:
        yield work
        follow_through(work)
