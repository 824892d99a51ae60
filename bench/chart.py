"""chart.py PICTURE: draws the main rows of the benchmark's output, read from standard input."""

import sys

import matplotlib.pyplot as plt

FULL_SWEEPS = {
    "Answer, 3 x 3": "3 x 3",
    "Answer, 16 x 16": "16 x 16",
    "Answer, 32 x 32": "32 x 32",
    "Answer, 200 x 200": "200 x 200",
    "Answer, 1000 x 1000": "1000 x 1000",
    "Answer, 8000 x 8000": "8000 x 8000",
    "Batch, 1000 of 16 x 16": "Batch of 16 x 16",
    "Route, 16 x 16": "Route, 16 x 16",
    "Route, 200 x 200": "Route, 200 x 200",
}
RATIO = 4  # The column of the first table that has the best back end's speed.


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    lines = sys.stdin.read().splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if "|" in line]
    full = {FULL_SWEEPS[row[0]]: float(row[RATIO]) for row in rows if row[0] in FULL_SWEEPS}
    early = {row[1]: float(row[-1]) for row in rows if row[0] == "-1000..1000"}

    figure, panels = plt.subplots(1, 2, figsize=(10, 3.2), layout="constrained")
    titles = "At worst: every room is read", "With plenty of potions: an early answer"
    for axes, speeds, title, colour in zip(panels, (full, early), titles, ("#3366bb", "#228855")):
        bars = axes.barh(list(speeds), list(speeds.values()), color=colour)
        axes.bar_label(bars, fmt="%.3g x", padding=3)
        axes.invert_yaxis()
        axes.margins(x=0.16)
        axes.set(title=title, xticks=[])
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    cpu = next(line for line in lines if line.startswith("CPU:"))
    figure.supxlabel(f"Times as fast as the usual loop. {cpu}", fontsize=10)
    figure.savefig(sys.argv[1], dpi=100)


if __name__ == "__main__":
    main()
