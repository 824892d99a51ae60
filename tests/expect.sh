# shellcheck shell=sh
# For the test scripts: a scratch folder $work, and a check of a command's outcome.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS PATTERN COMMAND...: a line of the output or the errors must match.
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
