# shellcheck shell=bash
# Runs the C harness under Wine, for MinGW and for the MSVC target.

use_cross_toolchain
use_wine

echo "-- the MSVC target, with import libraries in place of Microsoft's"
mkdir "$WORK/msvc"
import_library() {
    printf '%s\n' "LIBRARY $2" EXPORTS "${@:3}" >"$WORK/msvc/$1.def"
    "$LLD" -flavor link /lib /machine:x64 "/def:$WORK/msvc/$1.def" "/out:$WORK/msvc/$1.lib"
}
import_library msvcrt ucrtbase.dll malloc free memcpy memmove memset memcmp
import_library legacy_stdio_definitions ntdll.dll __chkstk
RUSTFLAGS="-Clinker=rust-lld -Clink-arg=/NOENTRY -L$WORK/msvc" build TARGET=x86_64-pc-windows-msvc
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$OUT/dungeon.dll.lib" -o "$OUT/shared.exe"
check "$NATIVE" wine "$OUT/shared.exe"
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$OUT/dungeon.lib" "$WORK/msvc/legacy_stdio_definitions.lib" -o "$OUT/static.exe"
check "$NATIVE" wine "$OUT/static.exe"

echo "-- CMake with an MSVC compiler, several configurations and no sh"
import_library kernel32 kernel32.dll ExitProcess
project="$WORK/msvc project"
cmake_project "$project" "add_subdirectory([[$ROOT]] dungeon)"
cp tests/platforms/freestanding_windows.c "$project/main.c"
# These are the only programs on the path. Cargo needs the last two for build scripts.
mkdir "$WORK/msvc/bin"
ln -s /usr/bin/clang "$WORK/msvc/bin/clang-cl"
ln -s /usr/bin/{cmake,ninja,lld-link,llvm-lib,cc,ld} "$WORK/msvc/bin"
without_sh() { quietly env PATH="$WORK/msvc/bin:$TOOLS/targets/bin" "$@"; }
without_sh cmake -G 'Ninja Multi-Config' -S "$project" -B "$project/build" -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
    -DCMAKE_C_COMPILER=clang-cl -DCMAKE_C_FLAGS='/GS- /Zl /W4 /WX' -DCMAKE_C_FLAGS_DEBUG=/Od \
    -DCMAKE_EXE_LINKER_FLAGS=/manifest:no -DCMAKE_SHARED_LINKER_FLAGS="/NOENTRY /libpath:$WORK/msvc" \
    -DCMAKE_C_STANDARD_LIBRARIES="$(echo "$WORK"/msvc/*.lib)"
for config in Debug Release; do
    without_sh cmake --build "$project/build" --config $config
    cp "$project/build/dungeon/out/dungeon.dll" "$project/build/$config"
    for app in app app_static; do
        status=0
        wine "$project/build/$config/$app.exe" || status=$?
        [ $status = 11 ]
    done
done

echo '-- MinGW'
export RUSTC_BOOTSTRAP=1
windows=x86_64-pc-windows-gnu
cross $windows x86_64-w64-mingw32- "$BUILD_STD"
check "$NATIVE" wine "$WORK/$windows.exe"
cp "$OUT/dungeon.dll" "$WORK"
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$WORK/dungeon.dll" -o "$WORK/dll.exe"
check "$NATIVE" wine "$WORK/dll.exe"

echo '-- with CMake, the Rust target follows the toolchain'
cmake_project "$WORK/windows-project" "add_subdirectory([[$ROOT]] dungeon)"
cd "$WORK/windows-project" || exit
mingw=(-B windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
fails_with "target add $windows" cmake "${mingw[@]}"
quietly cmake "${mingw[@]}" -DDUNGEON_MAKE_ARGS="$BUILD_STD"
quietly cmake --build windows
# On a Windows host, rustc could not start a script as its linker.
grep -x -- '-Clinker=/.*/x86_64-w64-mingw32-gcc' "windows/dungeon/out/$MADE/rustc-arguments"
cp windows/dungeon/out/dungeon.dll windows
prints_answers 1 wine windows/app.exe
prints_answers 1 wine windows/app_static.exe
