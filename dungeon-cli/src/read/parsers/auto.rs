//! `--format auto`: tries each format that may fit, and refuses the file if they disagree.

use super::blocks::Division;
use super::{blocks, contest, list, table};
use crate::read::diagnostic::{Diagnostic, Result};
use crate::read::grids::reading::Reading;
use crate::read::options::Options;
use crate::read::text::records::Records;

type Parser = fn(Records, Options) -> Result<Reading>;

pub fn read(records: Records, options: Options) -> Result<Reading> {
    if list::is_found_in(&records, options) {
        return list::read(records, options);
    }
    let mut trials = Trials::default();
    let mut try_format = |name, parser: Parser| trials.add(name, parser(records.clone(), options));
    match blocks::survey(records.clone(), options) {
        Division::OneTable => try_format("table", table::read)?,
        Division::SeveralTables => {
            try_format("table", table::read)?;
            try_format("blocks", blocks::read)?;
        }
        Division::AnswerOrSize { line } => trials.add("table", Err(answer_or_size(line)))?,
    }
    if options.skip_rows.is_none() {
        trials.add("contest", contest::read(records.clone(), options))?;
    }

    match (trials.first_reading, trials.furthest_refusal) {
        (Some(_), _) if trials.has_disagreement => {
            let cause = "the file can be read in more than one way";
            Err(Diagnostic::of_file(cause)
                .with_hint(&format!("Choose {}", trials.summaries.join("; or "))))
        }
        (Some(reading), _) => Ok(reading),
        (None, refusal) => {
            // The list's parser now searches strings and comments too.
            let refusal = refusal.filter(|_| !records.rest().trim_start().starts_with(['[', '{']));
            list::read(records, options).map_err(|as_list| refusal.unwrap_or(as_list))
        }
    }
}

fn answer_or_size(line: usize) -> Diagnostic {
    let cause = "the numbers that stand apart here may be an answer or a size, and not rooms";
    let hint =
        "Delete them, or use --format blocks for a grid of their own, or --format table for a row";
    Diagnostic::at(line, cause).with_hint(hint).found_at(usize::MAX)
}

/// The results of the formats that have been tried.
#[derive(Default)]
struct Trials {
    /// Later readings are only compared with this one, so at most two are in memory at a time.
    first_reading: Option<Reading>,
    has_disagreement: bool,
    /// The option and the grids of each format that read the file.
    summaries: Vec<String>,
    furthest_refusal: Option<Diagnostic>,
}

impl Trials {
    /// Adds the result of one format. Fails if that result refuses the file in every format.
    fn add(&mut self, format: &str, result: Result<Reading>) -> Result<()> {
        match result {
            Ok(reading) => {
                self.summaries.push(format!("--format {format}, for {}", reading.summary()));
                match &self.first_reading {
                    Some(first) => self.has_disagreement |= !first.has_same_grids(&reading),
                    None => self.first_reading = Some(reading),
                }
            }
            Err(refusal) if refusal.is_about_whole_file() => return Err(refusal),
            Err(refusal) => match &self.furthest_refusal {
                None => self.furthest_refusal = Some(refusal),
                Some(furthest) if refusal.progress > furthest.progress => {
                    let hint = format!("Of the formats that were tried, {format} got furthest");
                    self.furthest_refusal = Some(refusal.with_hint(&hint));
                }
                Some(_) => (),
            },
        }
        Ok(())
    }
}
