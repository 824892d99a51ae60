//! Texts, and the grids, notes, warning or refusal that the reader must give for each.

mod ambiguities;
mod auto;
mod blocks;
mod code;
mod contest;
mod forms;
mod headings;
mod lists;
mod notes;
mod refusals;
mod tables;
mod walls;

use dungeon_cli::read::{Diagnostic, Format, Options, Reading, Wall, read};
use dungeon_core::Dungeon;

/// The rows, the columns and the answer of a grid.
type Grid = (usize, usize, i64);

/// The rows of a grid.
type Rooms<'a> = &'a [&'a [i32]];

/// A text for the reader, and its options.
#[derive(Clone)]
struct Text {
    bytes: Vec<u8>,
    options: Options<'static>,
}

fn text(bytes: impl AsRef<[u8]>) -> Text {
    Text { bytes: bytes.as_ref().to_vec(), options: Options::default() }
}

impl Text {
    fn format(&self, format: Format) -> Self {
        self.with(Options { format, ..self.options })
    }

    fn skip_rows(&self, count: usize) -> Self {
        self.with(Options { skip_rows: Some(count), ..self.options })
    }

    fn skip_cols(&self, count: usize) -> Self {
        self.with(Options { skip_cols: Some(count), ..self.options })
    }

    fn wall(&self, wall: &'static str) -> Self {
        self.with(Options { wall: Wall::new(Some(wall)), ..self.options })
    }

    fn with(&self, options: Options<'static>) -> Self {
        Self { bytes: self.bytes.clone(), options }
    }

    /// Asserts that the reader finds these grids, and gives no warning.
    #[track_caller]
    fn gives(&self, grids: &[Grid]) {
        assert_eq!(self.grids_and_warnings(), (grids.to_vec(), vec![]), "{self}");
    }

    /// Asserts that the reader finds grids with exactly these rooms.
    #[track_caller]
    fn has_rooms(&self, expected: &[Rooms]) {
        let grids = self.reading().grids;
        let found: Vec<Vec<_>> =
            grids.iter().map(|it| it.rooms.chunks(it.cols).collect()).collect();
        assert_eq!(found, expected, "{self}");
    }

    /// Asserts that the reader finds one grid, with a warning that has all these phrases.
    #[track_caller]
    fn gives_with_warning(&self, grid: Grid, phrases: &[&str]) {
        let (grids, warnings) = self.grids_and_warnings();
        assert_eq!((grids, warnings.len()), (vec![grid], 1), "{self}: {warnings:?}");
        self.assert_has(&warnings[0], phrases);
    }

    /// Asserts that the reader accepts the text, and gives exactly these notes.
    #[track_caller]
    fn has_notes(&self, expected: &[&str]) {
        let notes = self.reading().notes.into_diagnostics();
        assert_eq!(notes.iter().map(Diagnostic::to_string).collect::<Vec<_>>(), expected, "{self}");
    }

    /// Asserts that the reader refuses the text with a message that has all these phrases. Returns
    /// the message.
    #[track_caller]
    fn is_refused(&self, phrases: &[&str]) -> String {
        let message =
            read(self.bytes.clone(), self.options).expect_err(&self.to_string()).to_string();
        self.assert_has(&message, phrases);
        message
    }

    #[track_caller]
    fn reading(&self) -> Reading {
        match read(self.bytes.clone(), self.options) {
            Ok(reading) => reading,
            Err(refusal) => panic!("{self}: {refusal}"),
        }
    }

    #[track_caller]
    fn grids_and_warnings(&self) -> (Vec<Grid>, Vec<String>) {
        let grids = self.reading().grids;
        let solved = grids.iter().map(|grid| {
            let answer = Dungeon::new(&grid.rooms, grid.rows, grid.cols).unwrap().min_hp();
            (grid.rows, grid.cols, answer.unwrap())
        });
        let warnings = grids.iter().flat_map(|grid| grid.warning());
        (solved.collect(), warnings.map(|warning| warning.to_string()).collect())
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
