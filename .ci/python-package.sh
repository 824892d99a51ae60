# shellcheck shell=bash
# Installs the Python package from a git URL and from a wheel, and tests it in new environments
# outside the checkout.

make -s test-python BUILD="$WORK/test-python"

copy_source "$WORK/pip"
commit_all "$WORK/pip"
cd "$WORK" || exit

/usr/bin/python3 -m venv from-git
from-git/bin/pip install -q "git+file://$WORK/pip"
prints_answers 1 from-git/bin/python "$ROOT/examples/python/main.py"
fails_with 'needs matplotlib' from-git/bin/python -c 'import dungeon; dungeon.plot([[1]])'
fails_with /no/such/library env DUNGEON_LIBRARY=/no/such/library from-git/bin/python -c 'import dungeon'

echo '-- one wheel, made as the manual says'
/usr/bin/python3 -m venv wheel-maker
# Some distributions set such a profile for every package.
(cd pip && PATH=$WORK/wheel-maker/bin:$PATH CARGO_PROFILE_RELEASE_LTO=false CARGOFLAGS=--locked \
    quietly bash -ec "$(blocks docs/python.md 'sh tested')")
wheel=$(echo "$WORK"/pip/wheelhouse/dungeon-*-py3-none-manylinux*x86_64.whl)

# test_wheel PYTHON REQUIREMENT...: installs the wheel with no Rust on the PATH, and runs the tests.
test_wheel() {
    rm -rf from-wheel
    "$1" -m venv from-wheel
    PATH=/usr/bin:/bin CARGO=false from-wheel/bin/pip install -q "${wheel}[plot]" pandas polars xarray hatchling "${@:2}"
    from-wheel/bin/python -m unittest discover "$ROOT/python/tests"
}
oldest() { sed -n "s/.*\"$1>=\([0-9.]*\)\".*/$1==\1.0/p" "$ROOT/pyproject.toml" | grep .; }
numpy=$(oldest numpy)
matplotlib=$(oldest matplotlib)
# pip would choose an xarray that cannot import so old a NumPy.
test_wheel "$TOOLS/old-python/bin/python" "$numpy" "$matplotlib" 'xarray<2023.2'
test_wheel /usr/bin/python3

echo '-- an application that PyInstaller has frozen'
from-git/bin/pip install -q pyinstaller
quietly from-git/bin/pyinstaller --distpath frozen "$ROOT/examples/python/main.py"
prints_answers 1 frozen/main/main

echo '-- the manual and the examples'
blocks docs/python.md python >manual.py
grep -q assert manual.py
MPLBACKEND=agg from-wheel/bin/python manual.py
from-wheel/bin/python "$ROOT/examples/python/heatmap.py" heatmap.png
grep -q PNG heatmap.png
echo 'import dungeon, numpy as np; dungeon.exit_hp([[1]], np.int64(9), max_hp=np.int64(100))' >typed.py
pinned mypy --strict --cache-dir "$WORK/mypy" --python-executable from-wheel/bin/python "$ROOT/examples/python/main.py" typed.py

echo '-- a second editable install does not crash a running Python'
from-git/bin/pip install -q -e ./pip
from-git/bin/python - <<'END'
import os, subprocess, dungeon

library = "pip/python/dungeon/libdungeon.so"
assert os.path.samefile(os.path.dirname(dungeon.__file__), os.path.dirname(library))
loaded = os.stat(library).st_ino
subprocess.run(["from-git/bin/pip", "install", "-q", "-e", "./pip"], check=True)
assert os.stat(library).st_ino != loaded and dungeon.min_hp([[-4]]) == 5
END

echo '-- a library for another machine fails the build'
PATH=$TOOLS/targets/bin:$PATH CARGO_BUILD_TARGET=aarch64-unknown-linux-gnu \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    fails_with 'no library that this Python can load' from-git/bin/pip wheel --no-deps -w foreign ./pip
