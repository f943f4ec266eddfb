"""The figures that a referee may change."""

from league.bowl.rules.lineup import TURNS
from league.games.engine.house import HouseRule

BUDGET = HouseRule("bowl_budget", 1_000_000, "What a new team may spend.", 0, 100_000_000)
FIGHT_TURNS = HouseRule(
    "bowl_turns", TURNS, "Turns each before a fight goes to a decision.", 1, 100
)
NERVE = HouseRule("bowl_nerve", True, "Whether the referee's characters can lose their nerve.")
UNTRAINED = HouseRule("bowl_untrained", 1, "The penalty for lacking a skill.", 0, 5)
HOSPITAL = HouseRule("bowl_hospital", True, "Whether a hospital can treat casualties.")
SKILL_ROLLS = HouseRule(
    "bowl_skill_rolls",
    "classic",
    "Skill rolls come at 6, 11, 26, 51... points (classic) or 6, 16, 31, 51... (later).",
    choices=("classic", "later"),
)
WIN_POINTS = HouseRule("bowl_win_points", 3, "League table points for a win.")
DRAW_POINTS = HouseRule("bowl_draw_points", 1, "League table points for a draw.")

HOUSE_RULES = (
    BUDGET,
    FIGHT_TURNS,
    NERVE,
    UNTRAINED,
    HOSPITAL,
    SKILL_ROLLS,
    WIN_POINTS,
    DRAW_POINTS,
)
