"""Other creatures: whose space can be crossed or shared, and which squares they threaten."""

from collections.abc import Set

from rules_py.grid import BattleMap, Creature, Square
from rules_py.grid.battlemap import filled_by
from rules_py.grid.lines import corners, swept
from rules_py.grid.squares import gaps
from rules_py.grid.threats import Threats
from rules_py.sizes import Size

SIZES_APART_TO_PASS = 3


def is_tiny(creature: Creature) -> bool:
    return creature.size <= Size.TINY


def can_cross(mover: Creature, other: Creature) -> bool:
    return not other.is_enemy or can_share(mover, other, by_size=True)


def can_share(mover: Creature, other: Creature, *, by_size: bool) -> bool:
    far_apart = abs(mover.size - other.size) >= SIZES_APART_TO_PASS
    return other.helpless or is_tiny(mover) or (by_size and far_apart)


def distance(across: int, down: int, second: int = 0) -> int:
    """Over open ground, with every second diagonal counted twice; `second` is 1 if one is due.

    >>> distance(3, 3), distance(3, 3, second=1)
    (4, 5)
    """
    return max(abs(across), abs(down)) + (min(abs(across), abs(down)) + second) // 2


def natural_reach(creature: Creature) -> int:
    """That of a tall creature of its size, unless the map says otherwise."""
    if creature.reach is not None:
        return creature.reach
    return 0 if is_tiny(creature) else creature.side


def longest_reach(creature: Creature) -> int:
    return natural_reach(creature) * (2 if creature.polearm else 1)


def is_within(reach: int, gap: tuple[int, int]) -> bool:
    # A reach of 10 feet takes in the second diagonal, although that counts as 15.
    return max(gap) <= reach if reach == 2 else distance(*gap) <= reach


def threats(battlemap: BattleMap) -> Threats:
    active = [other for other in battlemap.others if not other.helpless]
    screens = battlemap.walls | filled_by(active)

    def threatens(enemy: Creature, square: Square) -> bool:
        gap = gaps(enemy.place, enemy.side, square)
        if not is_within(longest_reach(enemy), gap):
            return False
        if enemy.polearm and is_within(natural_reach(enemy), gap):
            return False
        if max(gap) <= 1:
            return battlemap.walls.isdisjoint(swept(_nearest(enemy, square), square, 1))
        return not _has_cover(square, enemy, screens)

    return Threats({enemy: longest_reach(enemy) for enemy in active if enemy.is_enemy}, threatens)


def _nearest(creature: Creature, square: Square) -> Square:
    (left, top), more = creature.place, creature.side - 1
    return min(max(square[0], left), left + more), min(max(square[1], top), top + more)


def _has_cover(square: Square, enemy: Creature, screens: Set[Square]) -> bool:
    """Against reach: no corner of the enemy has clear lines to all four of the square's."""
    own = {square, *enemy.squares}
    origins = {*corners(_nearest(enemy, square)), *corners(enemy.place, enemy.side)}
    return all(
        any(
            crossed in screens and crossed not in own
            for target in corners(square)
            for crossed in swept(origin, target, 0)
        )
        for origin in origins
    )
