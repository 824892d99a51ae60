//! The `dungeon` command: it reads grids from text files, solves them and prints the results.

mod args;
mod input;
mod output;
mod read;
mod solve;

use args::Args;
use clap::Parser;
use output::{Style, print_error};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

/// The exit status. Of several, the greatest counts.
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

/// An error here is one of writing the output.
fn run() -> io::Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let args = match Args::try_parse() {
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

    let mut status = Status::Solved;
    let mut printer = output::Printer::new(out, Style::choose(args.json));
    for path in &args.files {
        status = status.max(solve_file(path, &args, &mut printer)?);
    }
    Ok(status)
}

fn solve_file(
    path: &Path,
    args: &Args,
    printer: &mut output::Printer<impl Write>,
) -> io::Result<Status> {
    let name = input::name_of(path);
    let reading = match input::load(path) {
        Ok(bytes) => read::read(bytes, args.skip()).map_err(|refusal| refusal.to_string()),
        Err(error) => Err(error.to_string()),
    };
    let reading = match reading {
        Ok(reading) => reading,
        Err(cause) => {
            print_error(&format!("{name}: {cause}"));
            return Ok(Status::Refused);
        }
    };
    for note in &reading.notes {
        print_error(&format!("{name}: note: {note}"));
    }

    let mut status = Status::Solved;
    for (index, grid) in reading.grids.iter().enumerate() {
        let name = match reading.grids.len() {
            1 => name.clone(),
            _ => format!("{name}, grid {}", index + 1),
        };
        for warning in &grid.warnings {
            print_error(&format!("{name}: warning: {warning}"));
        }
        let solution = match solve::solve(grid, args.cap) {
            Ok(solution) => solution,
            Err(error) => {
                print_error(&format!("{name}: {error}"));
                status = Status::Refused;
                continue;
            }
        };
        let is_one_of_several = args.files.len() > 1 || reading.grids.len() > 1;
        printer.print(path, is_one_of_several.then_some(&name), &solution)?;
        if let Err(obstacle) = solution.route {
            print_error(&format!("{name}: {obstacle}"));
            status = status.max(Status::NoRoute);
        }
    }
    Ok(status)
}
