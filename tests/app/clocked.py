"""A match with a clock. Ace is w1 and Sam's, and Bull is w2 and Kim's."""

from league import clock
from tests.support.live import book


def start(gm, flags="--clock 45s"):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    book(gm)
    gm(f"match start m1 --seed 3 {flags}")


def now_asked(gm):
    return gm.json("match next m1")


def time_left(gm):
    deadline = now_asked(gm)["deadline"]
    return deadline and (clock.now().fromisoformat(deadline) - clock.now()).total_seconds()


def last_operation(gm):
    return gm.json("history --limit 1")[0]
