# shellcheck shell=sh
# Helpers for format.sh and lint.sh.
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

# has PROGRAM: succeeds if the program is installed, and otherwise reports that it is skipped.
has() {
    command -v "$1" >/dev/null && return
    echo "skipped: $1, which is not installed"
    return 1
}

# sources PATTERN: lists the source files whose names match. None of the paths contains a space.
sources() {
    find build.rs bench dungeon-cli dungeon-core examples fuzz packaging python/src scripts src tests \
        \( -name target -o -name build -o -name node_modules -o -name "$work_name" \) -prune \
        -o -name "$1" -print
}
