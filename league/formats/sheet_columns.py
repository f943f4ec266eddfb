"""A wrestler's sheet in a roster file. Its limits are checked elsewhere."""

from collections.abc import Mapping

from league.errors import LeagueError
from league.formats.fields import Fields, name_of, whole_number
from league.games.wrestling.sheet import Attribute, NamedMove, Sheet, read_move
from league.games.wrestling.styles import style_called
from league.names import word_key


def read_sheet(fields: Fields, name: str) -> Sheet | None:
    scores = {a.value: fields.get(a, whole_number) or 0 for a in Attribute}
    finishers, moves = fields.each("finisher", _move), fields.each("move", _move)
    styles = fields.each("style", lambda value, what: style_called(name_of(value, what)).name)
    bought = fields.get("bought endurance", whole_number) or 0
    missing = [a.title() for a in Attribute if a not in fields.values]
    if not missing:
        return Sheet(
            **scores, finishers=finishers, styles=styles, moves=moves, bought_endurance=bought
        )
    if len(missing) < len(Attribute) or finishers or moves or styles or bought:
        fields.refuse(
            LeagueError(
                f"{name} has no {' or '.join(missing)}.",
                "give all six scores, or leave the whole sheet empty.",
            )
        )
    return None


def _move(value: object, what: str) -> NamedMove:
    if isinstance(value, Mapping):
        parts = {word_key(key): part for key, part in value.items()}
        name = name_of(parts.get("name", ""), f"{what}'s name")
        value = f"{name}:{parts['kind']}" if "kind" in parts else name
    return read_move(name_of(value, what))
