//! The `dungeon` command: it reads grids from text files, solves them and prints the results.

#![forbid(unsafe_code)]

mod args;
mod input;
mod output;
mod solve;

use args::Args;
use clap::Parser;
use dungeon_cli::read;
use output::{Printer, print_error};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

/// The most warnings that are printed for one file.
const MAX_WARNINGS: usize = 20;

/// The exit status. With several grids or files, the highest one is returned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Solved = 0,
    NoRoute = 1,
    Refused = 2,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        if error.kind() != ErrorKind::BrokenPipe {
            print_error(&format!("standard output: {error}"));
        }
        Status::Refused
    });
    ExitCode::from(status as u8)
}

/// Runs the command. Returns an error only if standard output cannot be written.
fn run() -> io::Result<Status> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    let mut args = match Args::try_parse() {
        Ok(args) => args,
        Err(refusal) if refusal.use_stderr() => {
            refusal.to_string().lines().for_each(print_error);
            return Ok(Status::Refused);
        }
        Err(help) => {
            write!(out, "{help}")?;
            return out.flush().map(|()| Status::Solved);
        }
    };

    if args.files.is_empty() {
        input::prompt_if_terminal();
        args.files.push(input::STANDARD_INPUT.into());
    }

    let mut status = Status::Solved;
    let mut printer = Printer::new(out, &args);
    for path in &args.files {
        status = status.max(solve_file(path, &args, &mut printer)?);
        printer.flush()?;
    }
    Ok(status)
}

fn solve_file(path: &Path, args: &Args, printer: &mut Printer<impl Write>) -> io::Result<Status> {
    let name = input::name_of(path);
    let reading = match input::load(path) {
        Ok(bytes) => read::read(bytes, args.options()).map_err(|refusal| refusal.to_string()),
        Err(error) => Err(error.to_string()),
    };
    let reading = match reading {
        Ok(reading) => reading,
        Err(cause) => {
            print_error(&format!("{name}: {cause}"));
            return Ok(Status::Refused);
        }
    };
    for note in reading.notes.into_diagnostics() {
        print_error(&format!("{name}: note: {note}"));
    }

    let (mut status, mut warnings) = (Status::Solved, 0);
    for (index, grid) in reading.grids.iter().enumerate() {
        let name = match reading.grids.len() {
            1 => name.clone(),
            _ => format!("{name}, grid {}", index + 1),
        };
        if let Some(warning) = grid.warning().filter(|_| warnings < MAX_WARNINGS) {
            printer.print_error(&format!("{name}: warning: {warning}"))?;
            warnings += 1;
        }
        let solution = match solve::solve(grid, args.cap, args.json && args.explain) {
            Ok(solution) => solution,
            Err(error) => {
                printer.print_error(&format!("{name}: {error}"))?;
                status = Status::Refused;
                continue;
            }
        };
        let is_one_of_several = args.files.len() > 1 || reading.grids.len() > 1;
        printer.print(path, is_one_of_several.then_some(&name), &solution)?;
        if let Err(obstacle) = solution.route {
            printer.print_error(&format!("{name}: {obstacle}"))?;
            status = status.max(Status::NoRoute);
        }
    }
    Ok(status)
}
