"""`@frozen` behaves as the standard library's frozen dataclass does."""

from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from league.frozen import frozen


@pytest.mark.parametrize("declare", [frozen, dataclass(frozen=True, slots=True)])
def test_it_is_compared_hashed_and_shown_by_its_fields_and_never_changes(declare):
    @declare
    class Belt:
        name: str
        days: int = 0

    @declare
    class Interim(Belt):
        until: str = ""

    world = Belt("World")
    assert world == Belt("World", 0) != replace(world, days=1)
    assert Interim("World") != Interim("World", until="May")
    assert len({world, Belt("World"), Interim("World"), ("World", 0)}) == 3
    assert repr(world).endswith("Belt(name='World', days=0)")
    with pytest.raises(FrozenInstanceError):
        world.days = 7
