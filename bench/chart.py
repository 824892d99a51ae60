"""Draws the first table of the benchmark's output, read from standard input: chart.py PICTURE"""

import sys
from itertools import dropwhile, takewhile

import matplotlib.pyplot as plt


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    lines = list(dropwhile(lambda line: not line.startswith("CPU:"), sys.stdin))
    table = takewhile(lambda line: line.startswith("|"), lines[2:])
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table)
    ratios = [float(row[header.index("x rolling row")]) for row in rows]

    figure, axes = plt.subplots(figsize=(8, 5.6), layout="constrained")
    bars = axes.barh([row[0] for row in rows], ratios, color="#3366bb")
    axes.bar_label(bars, fmt="%.1f", padding=3)
    axes.axvline(1, color="#cc3311", linewidth=1)
    axes.invert_yaxis()
    axes.margins(x=0.08, y=0.01)
    axes.set_xlabel("Times as fast as the rolling row (red)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(lines[0].strip(), fontsize=10)
    figure.savefig(sys.argv[1], dpi=100)


if __name__ == "__main__":
    main()
