# shellcheck shell=bash
# Installs the Python package in each documented way, and tests it in new environments outside the
# checkout.

make -s test-python BUILD="$WORK/test-python"

copy_source "$WORK/pip"
commit_all "$WORK/pip"
cd "$WORK" || exit
# The builds share their compiled dependencies.
export CARGO_TARGET_DIR=$WORK/test-python/$MADE/python-cargo

/usr/bin/python3 -m venv from-git
from-git/bin/pip install -q "git+file://$WORK/pip"
prints_answers 1 from-git/bin/python "$ROOT/examples/python/main.py"
fails_with 'needs matplotlib' from-git/bin/python -c 'import dungeon; dungeon.plot([[1]])'

echo '-- one wheel, made as the manual says'
/usr/bin/python3 -m venv wheel-maker
(cd pip && PATH=$WORK/wheel-maker/bin:$PATH quietly bash -ec "$(blocks docs/python.md 'sh tested')")
wheel=$(echo "$WORK"/pip/wheels/dungeon-*-cp39-abi3-*manylinux_2_17_x86_64*.whl)

# test_wheel PYTHON REQUIREMENT...: installs the wheel with no Rust on the PATH, and runs the tests.
test_wheel() {
    rm -rf from-wheel
    "$1" -m venv from-wheel
    PATH=/usr/bin:/bin CARGO=false from-wheel/bin/pip install -q "${wheel}[plot]" pandas polars xarray "${@:2}"
    from-wheel/bin/python -m unittest discover "$ROOT/python/tests"
}
oldest() { sed -n "s/.*\"$1>=\([0-9.]*\)\".*/$1==\1.0/p" "$ROOT/pyproject.toml" | grep .; }
numpy=$(oldest numpy)
matplotlib=$(oldest matplotlib)
# pip would choose an xarray that cannot import so old a NumPy.
test_wheel "$TOOLS/old-python/bin/python" "$numpy" "$matplotlib" 'xarray<2023.2' 'pyarrow<18'
test_wheel /usr/bin/python3 pyarrow scipy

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
echo 'import dungeon, numpy as np; dungeon.exit_hp([[1]], np.int64(9), max_hp=100.0)' >typed.py
pinned mypy --strict --cache-dir "$WORK/mypy" --python-executable from-wheel/bin/python "$ROOT/examples/python/main.py" typed.py

echo '-- from an sdist, with the oldest Rust'
(cd pip && quietly ../wheel-maker/bin/maturin sdist --out ../sdist)
PATH=$TOOLS/oldest/bin:$PATH from-git/bin/pip install -q --force-reinstall --no-deps --no-cache-dir sdist/dungeon-*.tar.gz
prints_answers 1 from-git/bin/python "$ROOT/examples/python/main.py"

echo '-- as an editable package'
from-git/bin/pip install -q -e ./pip
lines_match '/pip/python/dungeon/__init__.py 5$' from-git/bin/python -c 'import dungeon; print(dungeon.__file__, dungeon.min_hp([[-4]]))'
