//! Seeded random grids, written in every form and read back. The picture shows every room.

mod common;

use common::run;

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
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

type Grid = Vec<Vec<String>>;

fn join(grid: &Grid, row: impl Fn(usize, &[String]) -> String, between: &str) -> String {
    grid.iter().enumerate().map(|(i, cells)| row(i, cells)).collect::<Vec<_>>().join(between)
}

fn forms(grid: &Grid) -> Vec<String> {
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
    vec![
        table(",", "\n"),
        table(";", "\r\n") + "\r\n",
        table("\t", "\r"),
        format!("Level one,\n{}\n{}", headings(|i| format!("c{i}"), ","), table(", ", "\n")),
        format!("\"{}\"", table("\",\"", "\"\n\"")),
        format!("# saved\n{floats}"),
        format!(",{}\n{}", headings(|i| i.to_string(), ","), labelled(|i| i.to_string(), ",")),
        format!(
            "\t{}\n{}",
            headings(|i| format!("c{i}"), "\t"),
            labelled(|i| format!("r{i}"), "\t")
        ),
        format!(
            "{}\n{}",
            headings(|i| format!("\"V{i}\""), " "),
            labelled(|i| format!("\"{i}\""), " ")
        ),
        format!(
            "```\n|{}|\n|{}\n{bars}\n```",
            headings(|i| format!("c{i}"), "|"),
            "--|".repeat(cols)
        ),
        format!("1\n{rows} {cols}\n{}", table(" ", "\n")),
        format!("1\n{rows} {cols}\n{}", table(" ", " ")),
        format!("{{\"rooms\": [[{}]]}}", table(", ", "],\n[")),
        format!("[[{}]]", table(" ", "]\n [")),
        format!("int rooms[{rows}][{cols}] = {{{{{}}}}};", table(",", "}, {")),
    ]
}

fn drawn_rooms(output: &str, rows: usize, cols: usize) -> Grid {
    let lines = output.lines().skip_while(|line| !line.starts_with("Rooms")).skip(1).take(rows);
    let cells = |line: &str| {
        line.replace(['[', ']'], " ").split_whitespace().take(cols).map(String::from).collect()
    };
    lines.map(cells).collect()
}

#[test]
fn every_form_gives_back_its_grid() {
    for seed in 0..60 {
        let mut dice = Dice(seed);
        let (rows, cols) = (1 + dice.below(6), 1 + dice.below(6));
        let grid: Grid = (0..rows).map(|_| (0..cols).map(|_| dice.room()).collect()).collect();
        for text in forms(&grid) {
            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
            let bytes = if dice.below(4) == 0 { utf16 } else { text.clone().into_bytes() };
            let outcome = run(&[], bytes);
            let has_size = outcome.stdout.starts_with(&format!("Read {rows} x {cols} rooms"));
            let is_right = has_size && drawn_rooms(&outcome.stdout, rows, cols) == grid;
            assert!(
                is_right && outcome.status < 2,
                "seed {seed}, {text:?}: {}{}",
                outcome.stdout,
                outcome.stderr
            );
        }
    }
}
