//! Texts, and the grids, notes, warnings or refusal that each must give.

#[path = "../common/mod.rs"]
mod common;

mod blocks;
mod contest;
mod forms;
mod lists;
mod notes;
mod refusals;
mod tables;
mod warnings;

use common::Outcome;
use serde_json::Value;

/// The rows, the columns and the answer of a grid.
type Grid = (i64, i64, i64);

/// A text for the command to read, and the options to pass.
struct Text {
    bytes: Vec<u8>,
    options: Vec<&'static str>,
}

fn text(bytes: impl AsRef<[u8]>) -> Text {
    Text { bytes: bytes.as_ref().to_vec(), options: vec!["--json"] }
}

impl Text {
    /// Returns the same text with one more option.
    fn with(&self, option: &'static str, value: &'static str) -> Self {
        Self { bytes: self.bytes.clone(), options: [&self.options[..], &[option, value]].concat() }
    }

    /// Asserts that the command reads these grids, and gives no warning.
    #[track_caller]
    fn gives(&self, grids: &[Grid]) {
        assert_eq!(self.read(), (grids.to_vec(), vec![]), "{self}");
    }

    /// Asserts that the command reads one grid, and gives one warning that has all these phrases.
    #[track_caller]
    fn gives_with_warning(&self, grid: Grid, phrases: &[&str]) {
        let (grids, warnings) = self.read();
        assert_eq!((grids, warnings.len()), (vec![grid], 1), "{self}: {warnings:?}");
        self.assert_has(&warnings[0], phrases);
    }

    /// Asserts that the command reads the text, and gives exactly these notes.
    #[track_caller]
    fn has_notes(&self, expected: &[&str]) {
        let Outcome { status, stderr, .. } = self.run();
        let notes: Vec<_> =
            stderr.lines().filter_map(|it| it.strip_prefix("standard input: note: ")).collect();
        assert_eq!((status, &notes[..]), (0, expected), "{self}: {stderr}");
    }

    /// Asserts that the command refuses the text with a message that has all these phrases.
    /// Returns the message.
    #[track_caller]
    fn is_refused(&self, phrases: &[&str]) -> String {
        let Outcome { status, stdout, stderr } = self.run();
        assert_eq!((status, stdout.as_str()), (2, ""), "{self}: {stderr}");
        self.assert_has(&stderr, phrases);
        stderr
    }

    fn run(&self) -> Outcome {
        common::run(&self.options, &self.bytes)
    }

    /// Returns the grids and the warnings.
    #[track_caller]
    fn read(&self) -> (Vec<Grid>, Vec<String>) {
        let outcome = self.run();
        assert_eq!(outcome.status, 0, "{self}: {outcome:?}");
        let (mut grids, mut warnings) = (vec![], vec![]);
        for line in outcome.stdout.lines() {
            let grid: Value = serde_json::from_str(line).unwrap();
            grids.push(["rows", "cols", "min_hp"].map(|key| grid[key].as_i64().unwrap()).into());
            let texts = grid["warnings"].as_array().unwrap().iter();
            warnings.extend(texts.map(|warning| warning.as_str().unwrap().to_string()));
        }
        assert_eq!(outcome.stderr.matches("warning: ").count(), warnings.len(), "{self}");
        (grids, warnings)
    }

    #[track_caller]
    fn assert_has(&self, message: &str, phrases: &[&str]) {
        for phrase in phrases {
            assert!(message.contains(phrase), "{self}: {phrase:?} is not in {message:?}");
        }
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let start = &self.bytes[..self.bytes.len().min(200)];
        write!(formatter, "\"{}\" with {:?}", start.escape_ascii(), self.options)
    }
}
