"""What an undo or a redo does to teams, beyond the figures that it changes."""

from collections import Counter

from league.actions.history.undoing import needed_later
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import mention_troubles
from league.bowl.projections.clubs import CLUBS, teams_of
from league.names import name_key
from league.remedies import do


def check_teams(work: UnitOfWork) -> None:
    """Refuse to give two characters one name, and note each team that is now past a limit."""
    teams = teams_of(work.view)
    changed = [team for team in teams if team.id in work.view[CLUBS].before]
    names = Counter(name_key(who.name) for team in teams for who in team.characters)
    for team in changed:
        old = work.view[CLUBS].before[team.id]
        for who in team.characters:
            renamed = old and old.team.names.get(who.id, who.name) != who.name
            if renamed and names[name_key(who.name)] > 1:
                hint = do("rename the other first", "bowl.character.rename") + "."
                raise needed_later(f'Two would be called "{who.name}".', hint)
    mention_troubles(work, (team.id for team in changed))
