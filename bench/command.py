"""Times the command on 3000 x 3000 rooms in each format, against a C program that uses scanf.

Usage: command.py COMMAND BASELINE
"""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import best_seconds

SIDE = 3000
ROUNDS = 7

# Texts that would take quadratic time if a scan started again at each repetition. Each part
# between bars is repeated in turn.
AWKWARD = [
    "# [\n",
    "// [\n",
    "/* [",
    "[",
    "( ",
    '\\"',
    '"a\n',
    "a\n\n",
    "1\n\n",
    "[[1]] ",
    "-",
    "id,",
    "1 1 -5 |\n",
    "a|[x]=[[1]]",
]
REPETITIONS = 100_000


def texts() -> dict[str, str]:
    """Returns one random grid in each format."""
    random.seed(1)
    rooms = [random.choices(range(-1000, 1001), k=SIDE) for _ in range(SIDE)]
    spaces = "".join(" ".join(map(str, row)) + "\n" for row in rooms)
    plain = {
        "CSV": spaces.replace(" ", ","),
        "Spaces": spaces,
        "Contest": f"{SIDE} {SIDE}\n{spaces}",
        "JSON": json.dumps(rooms),
    }
    return plain | {f"{name}, titled": f"Level 1\n\n{text}" for name, text in plain.items()}


def answer_of(program: str, file: Path) -> bytes:
    """Runs `program` on `file`, and returns the line with the answer."""
    with file.open() as source:
        result = subprocess.run([program], stdin=source, capture_output=True, check=True)
    return result.stdout.splitlines()[-1]


def print_growth(command: str) -> None:
    """Prints the most that the time grows when an awkward text becomes 8 times as long."""

    def seconds(piece: str, count: int) -> float:
        text = ("".join(part * count for part in piece.split("|")) + "\n[-1,-2]\n-1").encode()
        run = partial(subprocess.run, [command, "--json"], input=text, capture_output=True)
        return best_seconds([run], 1)[0]

    growth = {it: seconds(it, 8 * REPETITIONS) / seconds(it, REPETITIONS) for it in AWKWARD}
    worst = max(growth, key=growth.__getitem__)
    print(f"\nAn awkward text that is 8 times as long takes at most {growth[worst]:.1f} times as")
    print(f"long, for {worst!r}. Quadratic time would make that 64.")


def print_speeds(command: str, baseline: str) -> None:
    print("| File | Command, s | `scanf`, s | x `scanf` |\n|---|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        files = texts()
        for name, text in files.items():
            Path(folder, name).write_text(text)
        for name in files:
            runs = [
                partial(answer_of, command, Path(folder, name)),
                partial(answer_of, baseline, Path(folder, "Contest")),
            ]
            if runs[0]() != runs[1]():
                sys.exit("The answers differ.")
            ours, scanf = best_seconds(runs, ROUNDS)
            print(f"| {name} | {ours:.3f} | {scanf:.3f} | {scanf / ours:.1f} |")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    command, baseline = sys.argv[1:]
    print_speeds(command, baseline)
    print_growth(command)


if __name__ == "__main__":
    main()
