"""Who meets whom in a tournament, from the seeds alone."""

from collections.abc import Sequence

_REST = 0
"""Makes an odd number up to an even one. Whoever faces it has the round off."""


def knockout_order(entrants: int) -> list[int]:
    """The seeds from the top of a bracket to its foot. A seed past the last entrant is a bye."""
    order = [1]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def snake(seeds: Sequence[int], blocks: int) -> list[list[int]]:
    """Deal the seeds out and back (A, B, B, A), so that the blocks are about as strong."""
    dealt: list[list[int]] = [[] for _ in range(blocks)]
    for index, seed in enumerate(seeds):
        lap, place = divmod(index, blocks)
        dealt[-1 - place if lap % 2 else place].append(seed)
    return dealt


def all_play_all(seeds: Sequence[int]) -> list[list[tuple[int, int]]]:
    """Each round's pairs, by the circle method. The top two seeds meet in the last round."""
    top, *circle = [*seeds, _REST] if len(seeds) % 2 else seeds
    rounds = []
    for _ in range(len(circle)):
        seats = [top, *circle]
        facing = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        rounds.append([(min(a, b), max(a, b)) for a, b in facing if _REST not in (a, b)])
        circle.insert(0, circle.pop())
    return rounds
