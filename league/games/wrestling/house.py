"""The figures and switches that a GM may set. Each default is the book's, or our ruling."""

from league.games.engine.house import HouseRule

HOUSE_RULES = (
    HouseRule("points", 36, "points that a new wrestler spreads over six attributes", 6, 61),
    HouseRule("styles", True, "whether wrestling styles are used"),
    HouseRule("xp", True, "whether XP is awarded and spent"),
    HouseRule("seconds_per_round", 15, "seconds on the match clock for each round", 5, 120),
    HouseRule("time_limit", 60, "minutes until a match is a draw", 1, 240),
    HouseRule("hard_surface", 2, "extra damage of a Power or Drop Attack on the floor", 0, 20),
    HouseRule("pin_counts", 3, "counts in a row that win by pinfall", 1, 10),
    HouseRule("count_out_rounds", 3, "rounds outside the ring that lose by count-out", 1, 40),
    HouseRule("referee_down_rounds", 4, "rounds that a fallen referee stays down", 1, 240),
    HouseRule("short_stuns", False, "whether a stun of N turns ends once N turns are lost"),
    HouseRule(
        "any_grip", False, "whether Strength or Agility may stand in for Technique in a grip"
    ),
    HouseRule("hold_die", 20, "sides of the die that keeps a submission on", 2, 20),
    HouseRule("escapes", 3, "successes that get a wrestler out of a submission", 1, 10),
)
