"""Solves a grid, and handles an error."""

import dungeon

print("Least starting health:", dungeon.min_hp([[-1, -2, -3], [-9, -9, -4]]))
try:
    dungeon.min_hp([[]])
except dungeon.DungeonError as problem:
    print("Error:", problem)
