"""Keeping each name to one wrestler or team."""

import re

from league.errors import Code, LeagueError
from league.names import clean_name, look_of, name_key
from league.projections.teams import TEAMS, team_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, wrestler_or_none
from league.promotion.roster import Wrestler
from league.remedies import do


def free_name(view: View, name: str, owner: Wrestler | None = None) -> str:
    """The name, cleaned, if no other wrestler or team answers to it."""
    typed, name = name, clean_name(name)
    if (taken := wrestler_or_none(view, name)) and taken != owner:
        whose = (
            "is already on the roster"
            if name_key(name) == name_key(taken.name)
            else f"already goes by {name}"
        )
        hint = (
            "choose another name; if they are one person, " + do("merge them", "wrestler.merge")
            if owner
            else "choose another name, or " + do("change that wrestler", "wrestler.edit")
        )
        raise LeagueError(f"{taken.name} {whose}.", hint + ".", Code.TAKEN, value=typed)
    if team := team_or_none(view, name):
        present = name_key(name) == name_key(team.name)
        raise LeagueError(
            f"There is already a team called {team.name}."
            if present
            else f"{team.name} used to be called {name}, and that name still finds it.",
            "choose another name.",
            Code.TAKEN,
            value=typed,
        )
    return name


def check_distinct(view: View, name: str, field: str, owner: Wrestler | None = None) -> None:
    """Refuse a player's choice of name that could pass for another, with the GM or with League."""
    look, hint = look_of(name), "choose another name."
    if not look:
        raise LeagueError("That name can't be seen.", "type it in plain letters.", field=field)
    # A name is looked up before an id, so it would stand in for whoever gets that id one day.
    if re.fullmatch(r"[wg][0-9]+", name_key(name)):
        message = f"{name} is how League numbers its wrestlers and teams."
        raise LeagueError(message, hint, Code.TAKEN, field=field)
    others = [n for one in view[WRESTLERS].all() if one != owner for n in one.known_as]
    for other in (*others, *(team.name for team in view[TEAMS].all())):
        if look_of(other) == look:
            raise LeagueError(f"That could be taken for {other}.", hint, Code.TAKEN, field=field)
