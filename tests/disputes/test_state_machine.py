"""Any run of a GM's commands agrees with a simple model, and says exactly what it changed."""

import os
from collections import Counter

from league.actions.access import opened
from tests.disputes.machine.machine import LENGTH, Machine, found_league, in_words
from tests.disputes.machine.openings import OPENINGS

AFTER_AN_OPENING = 4


def test_the_league_agrees_with_a_simple_model(built, tmp_path, capsys):
    """Set LEAGUE_EXAMPLES for a longer search, and LEAGUE_SEED for where it starts."""
    first, tally = int(os.environ.get("LEAGUE_SEED", "0")), Counter()
    seeds = range(first, first + int(os.environ.get("LEAGUE_EXAMPLES", "2")))
    runs = [(seed, each, AFTER_AN_OPENING) for seed in seeds[::2] for each in OPENINGS.values()]
    runs += [(seed, (), LENGTH) for seed in seeds]
    for seed, opening, length in runs:
        with opened(built(found_league).location) as database:
            Machine(database, tmp_path, seed, tally).run(opening, length)
    with capsys.disabled():
        print(f"\n{in_words(tally)}")
