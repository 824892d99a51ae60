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

echo '-- plain cargo: the same lean libraries, and both packages'
cd crates || exit
cargo build -q --release --locked
lines_match ' w | (malloc|free|mem[a-z]*)@' nm -Du target/release/libdungeon.so
cargo package -q --locked --no-default-features
[ "$(find target/package -maxdepth 1 -name '*.crate' | wc -l)" = 2 ]
