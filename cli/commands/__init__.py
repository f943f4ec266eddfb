"""The wording of every use case, by subject, in the order that `--help` lists them."""

from ..parsing.wording import Wording
from . import (
    backups,
    bowl,
    bowl_fights,
    cards,
    feuds,
    history,
    imports,
    matches,
    play,
    records,
    roster,
    seasons,
    starting,
    titles,
    tournaments,
    xp,
)

_SUBJECTS = (
    starting,
    roster,
    titles,
    cards,
    matches,
    play,
    xp,
    seasons,
    tournaments,
    feuds,
    imports,
    records,
    history,
    backups,
    bowl,
    bowl_fights,
)

WORDINGS: dict[str, Wording] = {
    name: wording for subject in _SUBJECTS for name, wording in subject.WORDINGS.items()
}
