# shellcheck shell=sh
# For format.sh and lint.sh.
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

# has PROGRAM: says so if it is missing.
has() {
    command -v "$1" >/dev/null && return
    echo "skipped: $1, which is not installed"
    return 1
}

# sources PATTERN: the hand-written files with such a name. No path among them has a space.
sources() {
    find build.rs bench dungeon-cli dungeon-core examples fuzz packaging scripts src tests \
        \( -name target -o -name build -o -name node_modules -o -name "$work_name" \) -prune \
        -o -name "$1" -print
}
