//! Generates the C header in `OUT_DIR`, so that the source tree can be read-only. `make header`
//! copies it to `include/`.

#[cfg(not(feature = "header"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "header")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    for input in ["cbindgen.toml", "src/ffi"] {
        println!("cargo::rerun-if-changed={input}");
    }

    let mut config = cbindgen::Config::from_file("cbindgen.toml")?;
    let preamble = config.after_includes.get_or_insert_default();
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
        preamble.push_str(&format!("\n#define DUNGEON_VERSION_{part} {number}"));
    }

    let mut generated = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    builder.generate()?.write(&mut generated);
    let header = with_calling_convention(&String::from_utf8(generated)?);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("dungeon.h"), header)?)
}

/// Inserts `DUNGEON_CALL` between each function's return type and its name. MSVC requires it there,
/// and cbindgen has no option for that.
#[cfg(feature = "header")]
fn with_calling_convention(header: &str) -> String {
    const CALL: &str = "DUNGEON_CALL ";
    let mut marked = String::new();
    let mut is_in_declaration = false;
    for line in header.lines() {
        let results = ["dungeon_status ", "const char *"];
        if let Some(result) = results.into_iter().find(|&result| line.starts_with(result)) {
            marked += &line.replacen(result, &format!("{result}{CALL}"), 1);
            is_in_declaration = true;
        } else if is_in_declaration {
            // Keep the parameters aligned.
            marked += &(" ".repeat(CALL.len()) + line);
        } else {
            marked += line;
        }
        marked.push('\n');
        is_in_declaration &= !line.ends_with(';');
    }
    marked
}
