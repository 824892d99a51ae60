# shellcheck shell=bash
# Installs the command from a path and from git, and runs the examples in its manual.

copy_source "$WORK/command"
commit_all "$WORK/command"
cd "$WORK/command" || exit
export CARGO_TARGET_DIR=$WORK/command-target
quietly cargo install --locked --root "$WORK/from-path" --path dungeon-cli
quietly cargo install --root "$WORK/from-git" --git "file://$WORK/command" dungeon-cli
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
[ "$("$WORK/from-path/bin/dungeon" --version)" = "dungeon $version" ]

mkdir "$WORK/elsewhere"
cd "$WORK/elsewhere" || exit
PATH=$WORK/from-git/bin:$PATH
"$TOOLS/pinned/bin/python" - <<'END'
import numpy as np
import pandas as pd

rooms = np.array([[-1, -2, -3], [-9, -9, -4]])
pd.DataFrame(rooms).to_csv("pandas.csv")
pd.DataFrame(rooms, index=["top", "bottom"], columns=list("abc"), dtype=float).to_csv("named.tsv", sep="\t")
np.savetxt("numpy.txt", rooms, header="level 1")
END
prints_answers 3 dungeon pandas.csv named.tsv numpy.txt
blocks docs/command.md 'text printed' >printed
bash -ec "$(blocks docs/command.md 'sh tested')" | diff printed -
