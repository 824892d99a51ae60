#!/bin/sh
# symbols.sh SHARED STATIC: checks the symbols that the libraries define and import. Any panic path
# would import abort, so this also proves that there is none.
set -eu

declared=$(sed -n 's/^[a-z].*[ *]\(dungeon_[a-z0-9_]*\)(.*/\1/p' include/dungeon.h | sort)

check() {
    symbols=$(readelf -W "$2" "$1" | sed 's/@.*//')
    defined=$(echo "$symbols" | awk '($5 == "GLOBAL" || $5 == "WEAK") && $7 != "UND" { print $8 }' | sort)
    imported=$(echo "$symbols" | awk '$5 == "GLOBAL" && $7 == "UND" { print $8 }' | sort)
    if [ "$defined" != "$declared" ]; then
        printf '%s must define only the functions of the header, but defines:\n%s\n' "$1" "$defined"
        exit 1
    fi
    if echo "$imported" | grep -Evx 'malloc|free|mem(cpy|move|set|cmp)|_GLOBAL_OFFSET_TABLE_'; then
        echo "$1 must not import the above"
        exit 1
    fi
    echo "$1 defines the header's functions, and imports $(echo "$imported" | xargs)"
}

check "$1" --dyn-syms
check "$2" --syms
