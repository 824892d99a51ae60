"""Draws a dungeon's need table as a heat map, with the best route on it: heatmap.py PICTURE"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike

import dungeon


def draw(grid: ArrayLike, max_hp: int, path: str) -> None:
    hp, moves = dungeon.route(grid, max_hp)
    needs = np.ma.masked_equal(dungeon.table(grid, max_hp), dungeon.UNREACHABLE)
    rows = np.cumsum([0] + [move == "D" for move in moves])
    cols = np.cumsum([0] + [move == "R" for move in moves])

    figure, axes = plt.subplots(figsize=(8, 3.4), layout="constrained")
    image = axes.imshow(needs, cmap=plt.get_cmap("YlOrRd").with_extremes(bad="#555555"))
    axes.plot(cols, rows, color="#1144cc", linewidth=2, marker="o", markevery=[0, -1])
    axes.set(
        title=f"Least starting health: {hp}. Grey rooms are unreachable.", xticks=[], yticks=[]
    )
    figure.colorbar(image, label="Need", shrink=0.9, pad=0.02)
    figure.savefig(path, dpi=100)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    random = np.random.RandomState(3)
    rooms = random.randint(-14, 6, size=(24, 60)).astype(np.int32)
    rooms[random.random_sample(rooms.shape) < 0.05] = dungeon.WALL
    draw(rooms, dungeon.MAX_CAP, sys.argv[1])


if __name__ == "__main__":
    main()
