# shellcheck shell=bash
# Here every tool is installed, so none may be skipped.

make -s lint | tee "$LOG"
if grep -q '^skipped' "$LOG"; then exit 1; fi
make -s "build/$MADE/bench" CFLAGS='-O2 -Werror'
