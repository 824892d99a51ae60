//! Prints the header that build.rs has generated, for `make header`.

fn main() {
    print!("{}", include_str!(concat!(env!("OUT_DIR"), "/dungeon.h")));
}
