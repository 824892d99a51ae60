"""Draws the README's heat map: heatmap.py PICTURE"""

import sys

import matplotlib.pyplot as plt
import numpy as np

import dungeon


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    random = np.random.RandomState(3)
    rooms = random.randint(-14, 6, size=(24, 60))
    figure, axes = plt.subplots(figsize=(8, 4.2), layout="constrained")
    dungeon.plot(rooms, walls=random.random_sample(rooms.shape) < 0.05, ax=axes)
    figure.savefig(sys.argv[1], dpi=100)


if __name__ == "__main__":
    main()
