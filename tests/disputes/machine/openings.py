"""Short openings, each leading the machine to a kind of dependency that is rare by chance.

An opening only says which of a step's random commands to wait for. The rest still comes from the
seed, and what is right still comes from the model.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tests.disputes.machine import ring_steps as ring
from tests.disputes.machine import roster_steps as roster
from tests.disputes.machine import title_steps as titles
from tests.disputes.machine.model import FOUNDERS


@dataclass
class Aim:
    step: Callable
    outcome: str
    holds: Callable

    def is_met_by(self, draft):
        return draft.outcome == self.outcome and self.holds(draft)


def aim(step, outcome="accepted", holds=lambda _: True, **wanted):
    """A step, with the outcome that the model expects and any parameters, `label` or `later`."""

    def fits(draft):
        given = vars(draft.asked) | draft.asked.parameters
        return all(given.get(key) == value for key, value in wanted.items()) and holds(draft)

    return Aim(step, outcome, fits)


def _is_long(draft):
    _, since, _, until = draft.model.absences[-1]
    return until - since > 20


def _is_nested(draft):
    (name, since, _, until), (who, start, _, end) = draft.model.absences[-2:]
    return who == name and since < start < end < until


def _is_after_the_short_one(draft):
    _, (*_, end), (_, day, *_) = draft.model.absences
    return day > end


def _moves_the_belt(draft):
    return any(bout.result == (1, "pinfall") for bout in draft.model.bouts.values())


def _has_the_first_champion(draft):
    (bout,) = draft.model.bouts.values()
    return bout.sides[0] in (("Ace",), FOUNDERS)


def _is_against_someone_new(draft):
    first, second = draft.model.bouts.values()
    is_later = draft.model.cards[second.card] >= draft.model.cards[first.card]
    return is_later and second.sides[0] == first.sides[1] and second.sides[1] != first.sides[0]


def _lists_the_challenger(draft):
    row, bout = draft.model.decrees[-1], draft.model.bouts["m1"]
    return (row.belt, row.day, row.holders) == ("World", draft.model.day_of("m1"), bout.sides[1])


def _title_change(belt):
    booking = aim(ring.book, titles=(belt,), holds=_has_the_first_champion)
    return booking, aim(ring.record, holds=_moves_the_belt)


# A bare name, such as "rules.load", undoes the first operation of that kind.
OPENINGS = {
    "purchases": (
        aim(roster.award_xp, points=20),
        aim(roster.buy, purchase="attribute"),
        aim(roster.import_the_roster_again),
        "xp.award",
    ),
    "absences": (
        aim(roster.be_away, holds=_is_long),
        aim(roster.be_away, holds=_is_nested),
        aim(roster.come_back, holds=_is_after_the_short_one),
    ),
    "XP for a title change": (
        *_title_change("World"),
        aim(roster.award_xp, match="m1"),
        aim(ring.overturn, revoke_xp=False),
    ),
    "a board game's winnings": (
        aim(roster.win_a_board_game_match),
        aim(roster.hire_or_rename),
        aim(roster.hire_or_rename),
        "bowl.team.hire",
        "bowl.match.record",
    ),
    "an imported reign": (
        aim(ring.book, titles=("World",)),
        aim(titles.import_a_reign, holds=_lists_the_challenger),
        aim(ring.record, holds=_moves_the_belt),
        aim(ring.overturn, label="an imported reign"),
    ),
    "a match type": (aim(ring.load_match_types), aim(ring.book, type="texas-death"), "rules.load"),
    "a tournament's prize": (
        aim(titles.vacate, title="World"),
        aim(titles.set_up_a_tournament, title="World"),
        "title.vacate",
        aim(titles.award, "asked"),
    ),
    "a unification": (
        aim(titles.award, title="TV", holder="Ace"),
        aim(titles.unify),
        aim(titles.vacate, "asked"),
        aim(titles.vacate, holds=lambda draft: draft.found),
    ),
    "merges": (
        aim(titles.set_up_a_tournament),
        aim(roster.merge, "refused"),
        aim(roster.merge),
        "wrestler.merge",
    ),
    "a reason like an id": (aim(ring.book), aim(roster.award_xp, reason="m1"), "card.book"),
    "a tag title's later defense": (
        *_title_change("Tag"),
        aim(ring.book, titles=("Tag",), holds=_is_against_someone_new),
        aim(ring.record),
        aim(ring.overturn, "asked"),
        aim(ring.void, later="void", match="m1"),
    ),
}
