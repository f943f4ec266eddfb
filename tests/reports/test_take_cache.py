import random

from league.actions.access import opened, reading
from league.actions.play import live
from league.actions.play.live_matches import LiveMatch
from league.projections.play import read_take
from tests.support.gm import writing
from tests.support.live import book


def test_a_bookmark_reads_what_a_fresh_reading_would(gm):
    gm(f"match start {book(gm)} --dice table")
    contest, whim = LiveMatch("m1"), random.Random(4)
    with opened(gm.location) as database:
        for _ in range(60):
            step = whim.choice(["answer", "answer", "roll back", "undo", "answer and undo"])
            with writing(database, dry_run=step == "roll back") as work:
                live.answer(work, contest, ["auto"] * whim.randint(1, 3))
                if step == "roll back":
                    contest.latest(work.view)
            if step == "undo":
                with reading(database) as view:
                    contest.latest(view)
            if step.endswith("undo"):
                gm("undo")
            with reading(database) as view:
                kept, fresh = contest.latest(view), read_take(view.log, "m1", 1)
            assert (kept.entries, kept.taken_back) == (fresh.entries, fresh.taken_back)
            assert kept.take.play == fresh.take.play
