//! Random grids, and the forms in which they can be written.

/// A seeded random number generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    pub fn pick<'a>(&mut self, texts: &[&'a str]) -> &'a str {
        texts[self.below(texts.len())]
    }

    pub fn grid(&mut self) -> Grid {
        let (rows, cols) = (1 + self.below(6), 1 + self.below(6));
        (0..rows).map(|_| (0..cols).map(|_| self.room()).collect()).collect()
    }

    fn room(&mut self) -> String {
        match self.below(12) {
            0 => "X".into(),
            1 => [i32::MIN + 1, i32::MAX][self.below(2)].to_string(),
            2..=5 => self.below(4).to_string(),
            _ => (self.below(2001) as i32 - 1000).to_string(),
        }
    }
}

pub type Grid = Vec<Vec<String>>;

pub fn join(grid: &Grid, row: impl Fn(usize, &[String]) -> String, between: &str) -> String {
    grid.iter().enumerate().map(|(i, cells)| row(i, cells)).collect::<Vec<_>>().join(between)
}

/// What a form has besides its rooms.
#[derive(Clone, Copy, PartialEq)]
pub enum Extras {
    None,
    Header,
    Index,
    /// A header and an index, or sizes, or brackets. These leave no doubt about the first row and
    /// column.
    Structure,
}

/// Writes `grid` in many forms.
pub fn forms(grid: &Grid) -> Vec<(String, Extras)> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let table = |separator: &str, end: &str| join(grid, |_, row| row.join(separator), end);
    let headings = |name: fn(usize) -> String, separator: &str| {
        (0..cols).map(name).collect::<Vec<_>>().join(separator)
    };
    let labelled = |label: fn(usize) -> String, separator: &str| {
        join(grid, |i, row| label(i) + separator + &row.join(separator), "\n")
    };
    let as_float = |cell: &String| cell.parse().map_or("X".into(), |it: f64| format!("{it:.18e}"));
    let floats = join(grid, |_, row| row.iter().map(as_float).collect::<Vec<_>>().join(" "), "\n");
    let bars = join(grid, |_, row| format!("| {} |", row.join(" | ")), "\n");
    let bare = vec![
        table(",", "\n"),
        table(";", "\r\n") + "\r\n",
        table("\t", "\r"),
        table(" ", "\n"),
        format!("\"{}\"", table("\",\"", "\"\n\"")),
        format!("# saved\n{floats}"),
    ];
    let names = |separator| headings(|i| format!("c{i}"), separator);
    let numbers = |separator| headings(|i| i.to_string(), separator);
    let with_header = vec![
        format!("Level one,\n{}\n{}", names(","), table(", ", "\n")),
        format!("```\n|{}|\n|{}\n{bars}\n```", names("|"), "--|".repeat(cols)),
        format!("{}\n{}", names(" "), table("  ", "\n")),
    ];
    let with_structure = vec![
        format!(",{}\n{}", numbers(","), labelled(|i| i.to_string(), ",")),
        format!("\t{}\n{}", names("\t"), labelled(|i| format!("r{i}"), "\t")),
        format!(
            "{}\n{}",
            headings(|i| format!("\"V{i}\""), " "),
            labelled(|i| format!("\"{i}\""), " ")
        ),
        format!("ID;{}\n{}", names(";"), labelled(|i| (17 * i).to_string(), ";")),
        format!("  {}\n{}", numbers("  "), labelled(|i| i.to_string(), " ")),
        format!(
            ",,{}\n{}",
            headings(|i| format!("\"c\n{i}\""), ","),
            labelled(|i| format!("a; b,{i}"), ",")
        ),
        format!("{rows} {cols}\n{}\n0 0", table(" ", "\n")),
        format!("1\n{rows} {cols}\n{}", table(" ", "\n")),
        format!("1\n{rows} {cols}\n{}", table(" ", " ")),
        format!("{{\"rooms\": [[{}]]}}", table(", ", "],\n[")),
        format!("[[{}]]", table(" ", "]\n [")),
        format!("int rooms[{rows}][{cols}] = {{{{{}}}}};", table(",", "}, {")),
    ];
    let with_index = vec![labelled(|i| format!("\"{i}\""), ",")];
    [
        (bare, Extras::None),
        (with_header, Extras::Header),
        (with_index, Extras::Index),
        (with_structure, Extras::Structure),
    ]
    .into_iter()
    .flat_map(|(texts, extras)| texts.into_iter().map(move |text| (text, extras)))
    .collect()
}
