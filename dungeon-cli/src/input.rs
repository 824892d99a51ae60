//! Loads a file or standard input, up to the size limit.

use crate::output::print_error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub const STANDARD_INPUT: &str = "-";

const MAX_MIB: u64 = 128;
const MAX_BYTES: u64 = MAX_MIB << 20;

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == STANDARD_INPUT
}

/// Tells a user at a terminal that the command is reading standard input.
pub fn prompt_if_terminal() {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        print_error(&format!(
            "Waiting for a grid. Type or paste it, then press {keys} on a new line."
        ));
    }
}

/// Returns the name of the file as it appears in messages.
pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn load(path: &Path) -> io::Result<Vec<u8>> {
    if is_standard_input(path) {
        return read_within_limit(io::stdin().lock(), 0);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_within_limit(file, size)
}

/// Reads all of `source`. `known_size` is the size of a file, or 0 for a stream.
fn read_within_limit(source: impl Read, known_size: u64) -> io::Result<Vec<u8>> {
    check_size(known_size)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(known_size as usize)?;
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(size: u64) -> io::Result<()> {
    if size > MAX_BYTES {
        return Err(io::Error::other(format!("the file is too large: the limit is {MAX_MIB} MiB")));
    }
    Ok(())
}
