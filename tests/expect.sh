# shellcheck shell=sh
# Helpers for the test scripts: a temporary folder $work, and `expect`.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS PATTERN COMMAND...: fails unless the command exits with STATUS, and a line of its
# stdout or stderr matches PATTERN.
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >"$work/output" 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -- "$text" "$work/output"; then
        echo "$*: wanted status $wanted and '$text', but got status $status and:"
        cat "$work/output"
        exit 1
    fi
}
