"""The rulings that the GM can make just now, and what each needs."""

from league.games.engine.ruling_forms import (
    Blank,
    RulingForm,
    finishes,
    number,
    one_of,
    possible,
    someone,
)
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.ring import Ring
from league.games.wrestling.rulings import MOST, RUN_IN_TURNS


def ruling_forms(ring: Ring) -> list[RulingForm]:
    who = someone(f.name for f in ring.fighters.values() if f.status not in ("waiting", "out"))
    points, turns = number("points", "Endurance", 1, MOST, 3), number("turns", "Turns", 1, MOST)
    against = someone((f.name for f in ring.having("legal")), "Against", lead_in="against")
    manager = (Blank("guest", "The manager", "wrestler"), against)
    run_in = (
        Blank("guest", "Who runs in", "wrestler"),
        against,
        number("turns", "Turns", 1, MOST, RUN_IN_TURNS),
    )
    winner = someone((f.name for side in ring.sides for f in side), "Winner")
    referee = ("Knock the referee down", "down") if ring.referee else ("Get the referee up", "up")
    waive = RulingForm("waive-finishers", "Allow finishers at any time", "waive-finishers")
    return possible(
        RulingForm(
            "modifier",
            "Add to someone's next roll",
            "modifier",
            (who, number("value", "Bonus or penalty", -MOST, MOST, 2)),
        ),
        RulingForm("damage", "Deal damage", "damage", (who, points)),
        RulingForm("heal", "Give back Endurance", "heal", (who, points)),
        RulingForm("stun", "Stun someone", "stun", (who, turns)),
        RulingForm("referee", referee[0], f"referee {referee[1]}"),
        RulingForm(
            "weapon", "Hand over a weapon", "weapon", (who, one_of("weapon", "Which", WEAPONS))
        ),
        RulingForm("run-in", "Have someone run in", "run-in", run_in),
        RulingForm("manager", "Have a manager interfere", "manager", manager),
        *([] if ring.waived else [waive]),
        RulingForm("win", "Award the match", "finish", (winner, finishes(won=True)), True),
        RulingForm("no-winner", "End it with no winner", "finish", (finishes(won=False),), True),
    )
