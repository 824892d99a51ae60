#!/bin/sh
# blocks.sh PAGE INFO: prints the page's fenced code blocks that have the given info string. Fails
# if there is none.
awk -v fence='```'"$2" '/^```/ { inside = $0 == fence; found += inside; next } inside; END { exit !found }' "$1"
