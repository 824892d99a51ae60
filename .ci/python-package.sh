# shellcheck shell=bash
# The Python package, from a git URL and from a wheel, in new environments outside the checkout.

copy_source "$WORK/pip"
commit_all "$WORK/pip"
cd "$WORK" || exit

/usr/bin/python3 -m venv from-git
from-git/bin/pip install -q "git+file://$WORK/pip"
prints_answers 1 from-git/bin/python "$ROOT/examples/python/main.py"
fails_with 'needs matplotlib' from-git/bin/python -c 'import dungeon; dungeon.plot([[1]])'
fails_with /no/such/library env DUNGEON_LIBRARY=/no/such/library from-git/bin/python -c 'import dungeon'

# One wheel, with no Rust in sight, on the oldest Python that the package names and on a newer one.
pip wheel -q --no-deps -w wheels ./pip
wheel=$(echo wheels/dungeon-*-py3-none-linux_x86_64.whl)
for python in "$TOOLS/old-python/bin/python" /usr/bin/python3; do
    rm -rf from-wheel
    "$python" -m venv from-wheel
    PATH=/usr/bin:/bin CARGO=false from-wheel/bin/pip install -q "${wheel}[plot]"
    from-wheel/bin/python "$ROOT/tests/test_python.py"
done
blocks docs/python.md python >manual.py
grep -q assert manual.py
MPLBACKEND=agg from-wheel/bin/python manual.py
from-wheel/bin/python "$ROOT/examples/python/heatmap.py" heatmap.png
grep -q PNG heatmap.png
mypy --strict --cache-dir "$WORK/mypy" --python-executable from-wheel/bin/python "$ROOT/examples/python/main.py"
