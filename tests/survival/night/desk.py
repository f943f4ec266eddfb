"""The GM at the terminal, who keeps matches going and does all that takes the lock for long."""

import time
from itertools import count, cycle

from tests.support.gm import SHEET

ACTOR = "The desk"


class Desk:
    """`acknowledged` counts the commands that exited with 0, having written an operation."""

    def __init__(self, gm, names, folder):
        self.gm, self.folder = gm, folder
        self.pairs = [
            f"Wrestler {a} vs Wrestler {b}" for a, b in zip(names[::2], names[1::2], strict=True)
        ]
        self.playing, self.acknowledged, self.chores, self._numbers = {}, 0, 0, count(1)
        self.last_week = gm.json("card show last")["matches"][0]["id"]
        self.card = gm.json("card new Tonight --date 2099-01-01")["id"]
        gm("card new 'Next Week' --date 2099-01-08 --deadline '2099-01-07 20:00 UTC'")
        for name in names:
            gm(f"wrestler new 'Wrestler {name}' --player {name} {SHEET}")
        gm("xp award --reason Savings", *(f"Wrestler {name}" for name in names), 100)

    def work(self, until, pace, may_stop):
        """Every chore at least once, and then until a moment of the monotonic clock."""
        chores = [self.correct, self.take_in, self.rebuild, self.back_up, self.answer_disputes]
        for chore in cycle(chores):
            self.book()
            chore()
            self.chores += 1
            if self.chores >= len(chores) and time.monotonic() > until and may_stop():
                return
            time.sleep(pace)

    def book(self):
        unfinished = {m["id"] for m in self.gm.json("match list --card", self.card) if m["waiting"]}
        for sides in self.pairs:
            if self.playing.get(sides) not in unfinished:
                self.playing[sides] = self._write("card book Tonight --force", sides)["id"]
                self._write("match start --ask key-moments --clock 30s", self.playing[sides])

    def correct(self):
        why = f"Correction {next(self._numbers)}"
        self._write("match void --later recount --reason", why, self.last_week)
        latest = self.gm.json("history --limit 200")
        self._write("undo", next(op["operation"] for op in latest if op["reason"] == why))

    def take_in(self):
        show = next(self._numbers)
        lines = (f"2000-01-01,Show {show},Guest {n} def. Guest {n + 1}" for n in range(20))
        (file := self.folder / "results.csv").write_text("\n".join(["date,card,result", *lines]))
        self._write("results import --create-missing", file)

    def rebuild(self):
        self.gm("rebuild")

    def back_up(self):
        self.gm("backup", self.folder / "backup.db")

    def answer_disputes(self):
        for dispute in [one for one in self.gm.json("dispute list") if one["status"] == "open"][
            :20
        ]:
            self._write("dispute close --reason No", dispute["id"])

    def _write(self, command, *more):
        reply = self.gm.json(f"--actor '{ACTOR}' {command}", *more)
        self.acknowledged += 1
        return reply
