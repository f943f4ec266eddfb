"""`league history`, `log`, `undo` and `redo`."""

from ..parsing.wording import Wording, argument, option

_LIMIT = option("N", "Only the last N.")

WORDINGS = {
    "history": Wording("league history --limit 10", limit=_LIMIT),
    "log": Wording(
        "league log --match m12 --type die.rolled --limit 20",
        match=option("MATCH", "Only this match's, in all its takes.", "matches"),
        type=option("TYPE", "Only a type such as die.rolled, or a family such as xp."),
        operation=option("N", "Only this operation's."),
        limit=_LIMIT,
    ),
    "undo": Wording(
        "league undo\nleague undo 14 --dry-run",
        operation=argument("[OPERATION]", "Its number in `league history`. Else the latest."),
    ),
    "redo": Wording("league redo"),
}
