//! `--format auto`: tries each format that may fit, and refuses the file if they disagree.

use super::blocks::Division;
use super::{blocks, contest, list, table};
use crate::read::diagnostic::{Diagnostic, Result};
use crate::read::grids::reading::Reading;
use crate::read::options::{Format, Options};
use crate::read::text::records::Records;

pub fn read(records: Records, options: Options) -> Result<Reading> {
    let reading = if list::is_found_in(&records, options) {
        list::read(records.clone(), options)
    } else {
        try_each_format(records.clone(), options)
    };
    reading.map_err(|refusal| printed_by_r(&records).unwrap_or(refusal))
}

fn try_each_format(records: Records, options: Options) -> Result<Reading> {
    let mut trials = Trials::default();
    let division = blocks::survey(records.clone(), options);
    match division {
        Division::OnlyTitles | Division::OneTable => {
            trials.add(Format::Table, table::read(records.clone(), options))?
        }
        Division::SeveralTables => {
            trials.add(Format::Table, table::read(records.clone(), options))?;
            trials.add(Format::Blocks, blocks::read(records.clone(), options))?;
        }
        Division::AnswerOrSize { line } => trials.furthest_refusal = Some(answer_or_size(line)),
    }
    if options.skip_rows.is_none() {
        trials.add(Format::Contest, contest::read(records.clone(), options))?;
    }

    match (trials.first_reading, trials.furthest_refusal) {
        (Some(_), _) if trials.has_disagreement => {
            let cause = "the file can be read in more than one way";
            Err(Diagnostic::of_file(cause)
                .with_hint(&format!("Choose {}", trials.summaries.join("; or "))))
        }
        (Some((reading, format)), _) if reading.count > reading.grids.len() => {
            // The trial did not keep every grid.
            let mut reading = reading.unambiguous()?;
            reading.grids = super::read(records, Options { format, ..options })?.grids;
            Ok(reading)
        }
        (Some((reading, _)), _) => Ok(reading),
        (None, refusal) => {
            let is_like_list = records.rest().trim_start().starts_with(['[', '{'])
                || (matches!(division, Division::OnlyTitles) && list::has_row(&records, options));
            let refusal = refusal.filter(|_| !is_like_list);
            if let Some(line) = list::line_of_hidden_grid(&records, options) {
                let no_grid =
                    || Diagnostic::at(line, "there is no grid outside comments and strings");
                let hint = "Only --format list looks for a grid in a comment or a string";
                return Err(refusal.unwrap_or_else(no_grid).with_hint(hint));
            }
            list::read(records, options).map_err(|as_list| refusal.unwrap_or(as_list))
        }
    }
}

/// Returns the refusal of a matrix that R has printed, whose labels look like lists.
fn printed_by_r(records: &Records) -> Option<Diagnostic> {
    let has_label = |text: &str| text.starts_with("[,1]") || text.starts_with("[1,] ");
    let record = records.content().find(|record| has_label(record.text.trim()))?;
    let cause = "this is a matrix as R prints it, which cannot be read";
    Some(Diagnostic::at(record.line, cause).with_hint("Save it with write.csv"))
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
    first_reading: Option<(Reading, Format)>,
    has_disagreement: bool,
    /// The option and the grids of each format that read the file.
    summaries: Vec<String>,
    furthest_refusal: Option<Diagnostic>,
}

impl Trials {
    /// Adds the result of one format. Fails if that result refuses the file in every format.
    fn add(&mut self, format: Format, result: Result<Reading>) -> Result<()> {
        match result {
            Ok(reading) => {
                self.summaries.push(format!("--format {format}, for {}", reading.summary()));
                match &self.first_reading {
                    Some((first, _)) => self.has_disagreement |= !first.has_same_grids(&reading),
                    None => self.first_reading = Some((reading, format)),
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
