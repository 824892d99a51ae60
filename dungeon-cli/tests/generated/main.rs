//! Random grids are written in every form and read back. Each text must give its own grids, or be
//! refused for an ambiguity that it really has.

mod ambiguities;
mod forms;

use dungeon_cli::read::{Format, Options, read};
use forms::{Dice, Extras, Grid, forms, join};

const SEEDS: u64 = 1500;
const SEVERAL_FORMATS: &str = "more than one way";

/// Asserts that `text` gives `grids`, or a refusal that has one of the phrases in `ambiguities`.
#[track_caller]
fn check(text: &[u8], format: Format, grids: &[Grid], ambiguities: &[&str]) {
    match read(text.to_vec(), Options { format, ..Options::default() }) {
        Ok(reading) => {
            let label = |&room: &i32| if room == i32::MIN { "X".into() } else { room.to_string() };
            let rows = |grid: &dungeon_cli::read::Grid| {
                grid.rooms.chunks(grid.cols).map(|row| row.iter().map(label).collect()).collect()
            };
            let found: Vec<Grid> = reading.grids.iter().map(rows).collect();
            assert_eq!(found, grids, "\"{}\"", text.escape_ascii());
        }
        Err(refusal) => {
            let is_real = ambiguities.iter().any(|it| refusal.text.contains(it));
            assert!(is_real, "\"{}\": {refusal}", text.escape_ascii());
        }
    }
}

#[test]
fn every_form_of_one_grid() {
    for mut dice in (0..SEEDS).map(Dice) {
        let grid = dice.grid();
        for (form, extras) in forms(&grid) {
            let title = dice.pick(&[
                "",
                "",
                "Dungeon\n",
                "Level 7\n\n",
                "The east wing\n\n",
                "# saved today\n",
            ]);
            let text = format!("{title}{form}{}", dice.pick(&["", "\n", "\n\nSource: my notes\n"]));
            let has_words_as_cells = form.contains(' ') && !title.starts_with('#');
            let mut real =
                ambiguities::of_table(&grid, extras, if has_words_as_cells { title } else { "" });
            real.extend(ambiguities::is_table_and_contest(&text).then_some(SEVERAL_FORMATS));

            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
            let bytes = if dice.below(4) == 0 { utf16 } else { text.into_bytes() };
            check(&bytes, Format::Auto, std::slice::from_ref(&grid), &real);
        }
    }
}

#[test]
fn every_format_of_several_grids() {
    for mut dice in (0..SEEDS).map(Dice) {
        let grids: Vec<Grid> = (0..=dice.below(3)).map(|_| dice.grid()).collect();
        let [mut blocks, mut contest, mut scattered, mut lists] = [const { String::new() }; 4];
        let mut in_blocks = Vec::new();
        for (index, grid) in grids.iter().enumerate() {
            let table = |separator| join(grid, |_, row| row.join(separator), "\n");
            let separator = dice.pick(&[",", ";", " ", "\t"]);
            blocks += &format!("Level {index}\n{}\n\n", table(separator));
            let title = if separator == " " { "Level N" } else { "" };
            in_blocks.extend(ambiguities::of_table(grid, Extras::None, title));
            contest += &format!("{} {}\n{}\n", grid.len(), grid[0].len(), table(" "));

            scattered += &format!("{} {} ", grid.len(), grid[0].len());
            for room in grid.iter().flatten() {
                scattered += &format!("{room}{}", dice.pick(&[" ", "\n", "\t", "\n\n  "]));
            }

            let rows = join(grid, |_, row| format!("vec![{}]", row.join(", ")), ",\n");
            lists += &format!("let level = vec![{rows}];\n");
        }
        check(blocks.as_bytes(), Format::Blocks, &grids, &in_blocks);
        in_blocks.extend(ambiguities::is_table_and_contest(&blocks).then_some(SEVERAL_FORMATS));
        if grids.len() > 1 && grids.iter().any(ambiguities::is_like_answer_or_size) {
            in_blocks.push("an answer or a size");
        }
        check(blocks.as_bytes(), Format::Auto, &grids, &in_blocks);
        let in_contest = ambiguities::is_table_and_contest(&contest).then_some(SEVERAL_FORMATS);
        check(contest.as_bytes(), Format::Auto, &grids, in_contest.as_slice());
        check(scattered.as_bytes(), Format::Contest, &grids, &[]);
        check(lists.as_bytes(), Format::Auto, &grids, &[]);
    }
}
