# shellcheck shell=bash
# Runs `make lint`. CI has installed every tool, so a skipped tool is a failure.

pinned make -s lint BUILD="$WORK/lint" | tee "$LOG"
if grep -q '^skipped' "$LOG"; then exit 1; fi
make -s "build/$MADE"/bench{,-cpp} CFLAGS='-O2 -Werror' CXXFLAGS=-Werror
