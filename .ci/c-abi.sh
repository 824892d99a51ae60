# shellcheck shell=bash
# Compiles the header in every dialect, and shows that the ABI check can fail.

make -s CFLAGS='-O2 -Werror'
cd "$WORK" || exit
printf '#include <dungeon.h>\n#include <dungeon.h>\nint main(void) { return !dungeon_version(); }\n' >use.c
for dialect in c89 c99 c11 c++98 c++11 c++14 c++17 c++20; do
    for compiler in gcc clang; do
        "$compiler" -x "${dialect%??}" -std="$dialect" -pedantic -Wall -Wextra -Werror \
            -I"$ROOT/include" use.c -L"$ROOT/build" -ldungeon -o use
    done
done

# abi_holds SED_SCRIPT [ARCHIVE]: runs the ABI check on a modified header.
abi_holds() {
    sed "$1" "$ROOT/include/dungeon.h" >dungeon.h
    cc -std=c11 -I. "$ROOT/tests/abi.c" "${2:-$ROOT/build/libdungeon.a}" -o abi 2>abi.log
}
must_break() {
    if abi_holds "$@"; then
        echo "The ABI check missed: $*"
        exit 1
    fi
}
abi_holds 's/^#define DUNGEON_OK 0/&\n#define DUNGEON_NEW 11\nint dungeon_new(void);/'
must_break 's/ERR_NO_ROUTE 8/ERR_NO_ROUTE 11/'
must_break '/define DUNGEON_ERR_EMPTY/d'
must_break 's/WALL INT32_MIN/WALL -1/'
must_break 's/^  int32_t max_hp/  uint32_t max_hp/'
must_break 's/^  size_t rows;/  size_t cols;/; t; s/^  size_t cols;/  size_t rows;/'
must_break 's/^  uint32_t flags;/& int more;/'
must_break 's/int32_t \*out/int64_t *out/'
must_break '/^const char .*dungeon_backend/d'
objcopy -L dungeon_table "$ROOT/build/libdungeon.a" without_table.a
must_break '' without_table.a
echo 'The header compiles in every dialect, and the ABI check catches each kind of break.'

echo '-- a compiler with a different default calling convention'
clang --target=i686-pc-windows-msvc -ffreestanding -Xclang -fdefault-calling-conv=stdcall -msse2 \
    -I"$ROOT/include" -c "$ROOT/tests/abi.c" -D'_Static_assert(...)=' -w -o convention.obj
[ "$(llvm-nm -u convention.obj | grep -c ' _dungeon_[a-z0-9_]*$')" = "$(grep -c 'CALL dungeon_' "$ROOT/include/dungeon.h")" ]
