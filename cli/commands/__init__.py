"""The wording of every use case, by subject, in the order that `--help` lists them."""

from functools import cache
from importlib import import_module

from ..parsing.wording import Wording

_WRESTLING = (
    "starting roster titles cards matches play show xp seasons tournaments feuds imports "
    "records players history backups"
)
_BOWL = "bowl bowl_fights"


def wordings(name: str) -> dict[str, Wording]:
    """By name, those of this command's game. Wrestling never loads Blood Bowl's."""
    return _worded_in(_BOWL if name.startswith("bowl") else _WRESTLING)


@cache
def _worded_in(modules: str) -> dict[str, Wording]:
    subjects = (import_module(f".{module}", __name__) for module in modules.split())
    return {name: wording for subject in subjects for name, wording in subject.WORDINGS.items()}
