"""What to do about an operation that can't be undone, as later ones depend on it."""

from league.projections.history import span_of
from league.remedies import mention
from league.store.log import Log

_OVERTURN = mention("an overturn", "match.overturn")
_EDIT = mention("an edit of the wrestler", "wrestler.edit")
_CORRECTIONS = {
    "bowl.fight": mention("a rewind", "bowl.fight.rewind"),
    "bowl.match": mention("a correction of the match", "bowl.match.correct"),
    "die.rolled": mention("a correction of the die", "bowl.correct-die"),
    "bowl.episode": mention("a correction of the episode", "bowl.episode.correct"),
    "bowl.character.joined": mention("a release", "bowl.team.release"),
    "bowl.character.renamed": mention("another renaming", "bowl.character.rename"),
    "bowl.staff": mention("a refund", "bowl.team.treasury"),
    "bowl.": mention("a correction of a sheet", "bowl.character.correct"),
    "tournament.created": mention("a withdrawal", "tournament.withdraw"),
    "match.finished": _OVERTURN,
    "match.recorded": _OVERTURN,
    "match.overturned": _OVERTURN,
    "match.voided": _OVERTURN,
    "match.booked": mention("an edit of the match", "match.edit"),
    "title.created": mention("an edit of the title", "title.edit"),
    "title.decreed": mention("an award", "title.award"),
    "card.": mention("an edit of the card", "card.edit"),
    "xp.awarded": mention("a revocation", "xp.revoke"),
    "xp.spent": mention("a refund", "xp.refund"),
    "wrestler.renamed": mention("another renaming", "wrestler.rename"),
    "wrestler.entered": _EDIT,
    "wrestler.sheet_set": _EDIT,
    "team.": mention("an edit of the team", "team.edit"),
    "rules.loaded": mention("a corrected file", "rules.load"),
}
"""How an operation is corrected, by the start of the first of these types that it has."""


def instead_of_undoing(log: Log, operation: int) -> str:
    """The advice for one operation, with the correction that suits what it did, if one does."""
    entries = log.entries(*span_of(log, operation))
    # A fight's play has no type of its own, so it is known by its stream.
    types = {"bowl.fight" if entry.stream.startswith("bf") else entry.type for entry in entries}
    if not any(kind.startswith("bowl.") for kind in types):
        types.discard("die.rolled")
    first = "undo those first, newest first"
    for start, correction in _CORRECTIONS.items():
        if any(kind.startswith(start) for kind in types):
            return first + "; or correct this instead, with " + correction + " or the like."
    return first + "."
