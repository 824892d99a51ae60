# shellcheck shell=bash
# Uses the core crate as a dependency of new Rust programs.

copy_source "$WORK/crates"
commit_all "$WORK/crates"
cd "$WORK" || exit

# program NAME DEPENDENCY_KEYS: writes a package whose main.rs comes from standard input.
program() {
    mkdir -p "$1/src"
    cat >"$1/src/main.rs"
    printf '%s\n' '[package]' "name = '$1'" "edition = '2024'" '[profile.release]' "panic = 'abort'" 'lto = true' \
        '[dependencies]' "dungeon-core = { git = 'file://$WORK/crates'$2 }" >"$1/Cargo.toml"
}

{ echo '#![forbid(unsafe_code)]' && blocks docs/languages.md rust; } | program safe ''
prints_answers 1 env PATH="$TOOLS/oldest/bin:$PATH" cargo run -q --manifest-path safe/Cargo.toml

program bare ', default-features = false' <<'END'
#![no_std]
#![no_main]
#[link(name = "c")]
unsafe extern "C" {}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! { loop {} }

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    static CELLS: [i32; 600 * 600] = [0; 600 * 600];
    let solve = |cells, rows, cols| dungeon_core::Dungeon::new(cells, rows, cols)?.min_hp();
    let is_right = solve(&[-1, -2, -3, -9, -9, -4], 2, 3) == Ok(11)
        && solve(&CELLS, 600, 600) == Err(dungeon_core::Error::NoMemory);
    i32::from(!is_right)
}
END
cargo run -q --release --manifest-path bare/Cargo.toml

echo '-- plain cargo: the same lean libraries'
cd crates || exit
cargo build -q --release --locked
lines_match ' w | (malloc|free|mem[a-z]*)@' nm -Du target/release/libdungeon.so

echo "-- cargo's raw archive links with libm, and beside a Rust archive that catches a panic"
echo '#[no_mangle] pub extern "C" fn catches() -> bool { std::panic::catch_unwind(|| panic!()).is_err() }' >"$WORK/other.rs"
cat >"$WORK/maths.c" <<'END'
#include <dungeon.h>
#include <math.h>
_Bool catches(void);
int main(int n, char **v) { return fmod(n, 2) != 1 || cbrt(n) != 1 || !dungeon_version() || !CATCHES; }
END
raw=target/release/libdungeon.a other=$WORK/libother.a
link_and_run() { cc -Iinclude "$WORK/maths.c" "$@" -lm -o "$WORK/maths" && quietly "$WORK/maths"; }
link_and_run -DCATCHES=1 $raw
for lto in off fat; do
    rustc -O -Clto=$lto --crate-type staticlib "$WORK/other.rs" -o "$other"
    link_and_run -DCATCHES='catches()' $raw "$other"
    link_and_run -DCATCHES='catches()' "$other" $raw
done

echo '-- both packages'
cargo package -q --locked --no-default-features
[ "$(find target/package -maxdepth 1 -name '*.crate' | wc -l)" = 2 ]
