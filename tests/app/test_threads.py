"""One open league, shared by the threads of a long-lived process."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from league import League
from league.app import execute, opened
from league.principals import Principal, Role

NAMES = [f"Player {letter}" for letter in "ABCDEFGH"]
TURNS = 5


def together(work):
    start = Barrier(len(NAMES))

    def run(name):
        start.wait()
        return work(name)

    with ThreadPoolExecutor(len(NAMES)) as pool:
        return dict(zip(NAMES, pool.map(run, NAMES), strict=True))


def test_eight_principals_sign_their_own_operations_and_get_their_own_notices(either):
    either.enter(*NAMES)
    with opened(either.location) as database:

        def award(name):
            by = Principal(name, Role.GM, f"account of {name}")
            parameters = {"names": name, "points": 1, "reason": "Test"}
            return [execute(database, "xp.award", parameters, by=by) for _ in range(TURNS)]

        outcomes = together(award)
    opened_by = {
        event["operation"]: (event["data"]["actor"], event["data"]["account"])
        for event in either.json("log --type operation.opened")
    }
    assert len({one.operation for own in outcomes.values() for one in own}) == len(NAMES) * TURNS
    for name, own in outcomes.items():
        for turn, outcome in enumerate(own, start=1):
            assert opened_by[outcome.operation] == (name, f"account of {name}")
            past = f"{name} is {turn} XP past the book's advice of 1 for every two matches."
            assert outcome.notices == (past,)
            assert [(c.subject, c.after) for c in outcome.changes] == [(name, str(turn))]
    assert either.json("verify")["ok"]


def test_a_thread_sees_only_its_own_notices_on_a_shared_league(either):
    either.enter(*NAMES)
    written = Barrier(len(NAMES))
    with League(either.location) as league:

        def award(name):
            league.execute("xp.award", names=name, points=1, reason="Test", actor=name)
            written.wait()
            return league.notices

        for name, (notice,) in together(award).items():
            assert notice.startswith(name)
        assert league.notices == ()
    awards = either.json("history")[-len(NAMES) :]
    assert [one["summary"] for one in awards] == [
        f"Awarded 1 XP to {one['actor']}" for one in awards
    ]


def test_a_command_waiting_for_its_input_holds_up_no_other(gm, tmp_path):
    os.mkfifo(slow := tmp_path / "roster.csv")
    line = [sys.executable, "-m", "league_cli", "--db", gm.location, "wrestler", "import", slow]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL) as importing:
        with slow.open("w") as file:  # which returns once the import is reading it
            gm("title new Television")
            file.write("name\nEve\n")
        assert importing.wait() == 0
    assert [one["summary"] for one in gm.json("history")[-2:]] == [
        "Created the title Television",
        "Imported a roster of 1",
    ]
