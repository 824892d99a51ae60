//! Runs the built command.

use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

pub const COMMAND: &str = env!("CARGO_BIN_EXE_dungeon");

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Creates a command whose environment holds only `PATH`. Variables such as `COLUMNS`, `CI` and
/// `CLICOLOR_FORCE` change the output, so a test must not inherit them.
pub fn isolated(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", env::var_os("PATH").unwrap());
    command
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    outcome_of(isolated(COMMAND).args(args), input.as_ref())
}

pub fn outcome_of(command: &mut Command, input: &[u8]) -> Outcome {
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    // The command may exit without reading its input.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().expect("the command was killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
