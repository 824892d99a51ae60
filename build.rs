//! Generates the C header. It goes to `OUT_DIR` only, so that a read-only tree builds;
//! `make header` copies it to `include/`.

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["cbindgen.toml", "src/ffi"] {
        println!("cargo::rerun-if-changed={input}");
    }

    let mut config = cbindgen::Config::from_file("cbindgen.toml")?;
    let preamble = config.after_includes.get_or_insert_default();
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
        preamble.push_str(&format!("\n#define DUNGEON_VERSION_{part} {number}"));
    }

    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(Path::new(&env::var("OUT_DIR")?).join("dungeon.h"));
    Ok(())
}
