"""Eight processes write at once. LEAGUE_TURNS sets how many times each does."""

import os
from collections import Counter

from tests.survival import workers
from tests.survival.processes import CONTEXT

WRITERS = 8
TURNS = int(os.environ.get("LEAGUE_TURNS", "2"))


def test_no_write_is_lost_no_xp_spent_twice_and_no_match_decided_twice(either):
    either.enter("Ace", "Bull", "Crow")
    either("card new One --date 2027-01-08")
    for _ in range(TURNS):
        either("card book One 'Ace vs Bull' --force")
    either(f"xp award Ace {2 * TURNS} --reason start")  # enough for one purchase a turn

    def commands(writer):
        for turn in range(1, TURNS + 1):
            yield f"match run m{turn}" if writer % 2 else f"match record m{turn} 'Ace def. Bull'"
            yield "xp spend Ace endurance"
            yield f"xp award Crow 1 --reason 'writer {writer}, turn {turn}'"

    barrier, codes = CONTEXT.Barrier(WRITERS), CONTEXT.Queue()
    jobs = [(either.location, list(commands(writer)), barrier, codes) for writer in range(WRITERS)]
    processes = [CONTEXT.Process(target=workers.run_each, args=job) for job in jobs]
    for process in processes:
        process.start()
    ran = [result for _ in processes for result in codes.get(timeout=600)]
    for process in processes:
        process.join()

    acknowledged = Counter(" ".join(command.split()[:2]) for command, code in ran if code == 0)
    assert {code for _, code in ran} == {0, 1}
    assert acknowledged["match run"] + acknowledged["match record"] == TURNS
    assert (acknowledged["xp spend"], acknowledged["xp award"]) == (TURNS, TURNS * WRITERS)
    assert either.json("wrestler show Ace")["xp"]["balance"] == 0
    assert (
        len({entry["reason"] for entry in either.json("xp ledger Crow")["entries"]})
        == TURNS * WRITERS
    )
    decided = "SELECT stream FROM events WHERE type IN ('match.finished', 'match.recorded')"
    assert sorted(stream for (stream,) in either.sql(decided)) == sorted(
        f"m{n + 1}" for n in range(TURNS)
    )
    assert either.json("verify")["ok"]
