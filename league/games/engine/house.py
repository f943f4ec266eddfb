"""House rules: the figures and switches that a GM may set."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from league.errors import LeagueError
from league.names import look_up

Setting = bool | int | str

_SWITCH = {"on": True, "off": False, "true": True, "false": False, "yes": True, "no": False}


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A setting of its default's type: a switch, a number from `low` to `high`, or a choice."""

    key: str
    default: Setting
    about: str
    low: int = 0
    high: int = 100
    choices: tuple[str, ...] = ()

    def read(self, text: str) -> Setting:
        word = text.strip().lower()
        if isinstance(self.default, bool):
            if word not in _SWITCH:
                raise self._refusal(text, "on or off")
            return _SWITCH[word]
        if isinstance(self.default, str):
            return look_up(f"setting of {self.key}", word, {c: c for c in self.choices})
        try:
            if self.low <= int(word) <= self.high:
                return int(word)
        except ValueError:
            pass
        raise self._refusal(text, f"a whole number from {self.low} to {self.high}")

    def _refusal(self, text: str, allowed: str) -> LeagueError:
        return LeagueError(f'{self.key} can\'t be "{text}".', f"set it to {allowed}.", value=text)


def settings(rules: Iterable[HouseRule], chosen: Mapping[str, Setting]) -> dict[str, Setting]:
    """Each of these rules' values: the GM's where there is one, else the default."""
    return {rule.key: chosen.get(rule.key, rule.default) for rule in rules}
