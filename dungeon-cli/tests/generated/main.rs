//! Random grids are written in every form and read back. Each text must give its own grids or an
//! ambiguity, and never other grids.

mod forms;

use dungeon_cli::read::{Format, Options, read};
use forms::{Dice, Grid, forms, join};

const SEEDS: u64 = 1500;

/// Returns the grids in `text`, or `None` if it is refused as ambiguous.
#[track_caller]
fn grids_in(text: &[u8], format: Format) -> Option<Vec<Grid>> {
    match read(text.to_vec(), Options { format, ..Options::default() }) {
        Ok(reading) => {
            let label = |&room: &i32| if room == i32::MIN { "X".into() } else { room.to_string() };
            let rows = |grid: &dungeon_cli::read::Grid| {
                grid.rooms.chunks(grid.cols).map(|row| row.iter().map(label).collect()).collect()
            };
            Some(reading.grids.iter().map(rows).collect())
        }
        Err(refusal) => {
            let is_ambiguity =
                [" may be ", "more than one way"].iter().any(|it| refusal.text.contains(it));
            assert!(is_ambiguity, "\"{}\": {refusal}", text.escape_ascii());
            None
        }
    }
}

/// Asserts that each text gives its grids or an ambiguity, and that few are ambiguous.
fn check_all(cases: impl Iterator<Item = (Vec<u8>, Format, Vec<Grid>)>, most_percent: usize) {
    let (mut count, mut ambiguous) = (0, 0);
    for (text, format, grids) in cases {
        count += 1;
        match grids_in(&text, format) {
            Some(found) => assert_eq!(found, grids, "\"{}\"", text.escape_ascii()),
            None => ambiguous += 1,
        }
    }
    assert!(100 * ambiguous < most_percent * count, "{ambiguous} of {count} are ambiguous");
}

#[test]
fn every_form_of_one_grid() {
    let cases = (0..SEEDS).flat_map(|seed| {
        let mut dice = Dice(seed);
        let grid = dice.grid();
        forms(&grid).into_iter().map(move |form| {
            let title = dice.pick(&[
                "",
                "",
                "Dungeon\n",
                "Level 7\n\n",
                "The east wing\n\n",
                "# saved today\n",
            ]);
            let text = format!("{title}{form}{}", dice.pick(&["", "\n", "\n\nSource: my notes\n"]));
            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
            (
                if dice.below(4) == 0 { utf16 } else { text.into_bytes() },
                Format::Auto,
                vec![grid.clone()],
            )
        })
    });
    check_all(cases, 3);
}

#[test]
fn every_format_of_several_grids() {
    let cases = (0..SEEDS).flat_map(|seed| {
        let mut dice = Dice(seed);
        let grids: Vec<Grid> = (0..=dice.below(3)).map(|_| dice.grid()).collect();
        let [mut blocks, mut contest, mut scattered, mut lists] = [const { String::new() }; 4];
        for (index, grid) in grids.iter().enumerate() {
            let table = |separator| join(grid, |_, row| row.join(separator), "\n");
            blocks += &format!("Level {index}\n{}\n\n", table(dice.pick(&[",", ";", " ", "\t"])));
            contest += &format!("{} {}\n{}\n", grid.len(), grid[0].len(), table(" "));

            scattered += &format!("{} {} ", grid.len(), grid[0].len());
            for room in grid.iter().flatten() {
                scattered += &format!("{room}{}", dice.pick(&[" ", "\n", "\t", "\n\n  "]));
            }

            let rows = join(grid, |_, row| format!("vec![{}]", row.join(", ")), ",\n");
            lists += &format!("let level = vec![{rows}];\n");
        }
        let texts = [
            (blocks.clone(), Format::Blocks),
            (blocks, Format::Auto),
            (contest, Format::Auto),
            (scattered, Format::Contest),
            (lists, Format::Auto),
        ];
        texts.map(|(text, format)| (text.into_bytes(), format, grids.clone()))
    });
    check_all(cases, 5);
}
