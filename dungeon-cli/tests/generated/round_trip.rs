//! Random grids are written in every form and read back. The picture shows every room.

use crate::common::run;
use crate::drawn_rooms;
use crate::forms::{Dice, Grid, forms, join};

const SEEDS: u64 = 60;

#[track_caller]
fn assert_reads(options: &[&str], text: &[u8], grids: &[Grid]) {
    let outcome = run(options, text);
    assert_eq!(drawn_rooms(&outcome.stdout), grids, "\"{}\": {outcome:?}", text.escape_ascii());
}

#[test]
fn every_form_of_one_grid() {
    for seed in 0..SEEDS {
        let mut dice = Dice(seed);
        let grid = [dice.grid()];
        for text in forms(&grid[0]) {
            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
            let bytes = if dice.below(4) == 0 { utf16 } else { text.into_bytes() };
            assert_reads(&[], &bytes, &grid);
        }
    }
}

#[test]
fn every_format_of_several_grids() {
    for seed in 0..SEEDS {
        let mut dice = Dice(seed);
        let grids: Vec<Grid> = (0..=dice.below(3)).map(|_| dice.grid()).collect();
        let (mut blocks, mut contest, mut lists) = (String::new(), String::new(), String::new());
        for (index, grid) in grids.iter().enumerate() {
            let table = join(grid, |_, row| row.join(","), "\n");
            blocks += &format!("Level {index}\n{table}\n\n");

            contest += &format!("{} {} ", grid.len(), grid[0].len());
            for room in grid.iter().flatten() {
                contest += &format!("{room}{}", [" ", "\n", "\t", "\n\n  "][dice.below(4)]);
            }

            let rows = join(grid, |_, row| format!("vec![{}]", row.join(", ")), ",\n");
            lists += &format!("let level = vec![{rows}];\n");
        }
        assert_reads(&["--format", "blocks"], blocks.as_bytes(), &grids);
        assert_reads(&["--format", "contest"], contest.as_bytes(), &grids);
        assert_reads(&["--format", "list"], lists.as_bytes(), &grids);
    }
}
