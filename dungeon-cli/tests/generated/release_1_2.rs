//! Every text that release 1.2 reads must give the same grids, answers and status.

use crate::common::{Outcome, isolated, outcome_of, run};
use crate::drawn_rooms;
use crate::forms::{Dice, forms};

const SEEDS: u64 = 500;

/// Text to insert. Each piece has a meaning to some parser.
const PIECES: [&str; 28] = [
    "\n",
    "\n\n",
    "\r\n",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "-",
    "0",
    "2",
    "X",
    "# ",
    "// ",
    "vec!",
    "\n,,\n",
    "\n|-|-|\n",
    "\n+--+\n",
    "Level 2\n",
    "2 2\n",
    "[1]\n",
];

const OPTIONS: [&[&str]; 8] = [
    &[],
    &[],
    &[],
    &["--cap", "900"],
    &["--skip-rows", "0"],
    &["--skip-rows", "1"],
    &["--skip-cols", "0"],
    &["--skip-cols", "1"],
];

/// Makes up to three random edits to an ASCII text. Half of them are at the start of a line.
fn edit(mut text: String, dice: &mut Dice) -> String {
    for _ in 0..dice.below(4) {
        let mut start = dice.below(text.len() + 1);
        if dice.below(2) == 0 {
            start = text[..start].rfind('\n').map_or(0, |end_of_line| end_of_line + 1);
        }
        let end = text.len().min(start + dice.below(2));
        text.replace_range(start..end, PIECES[dice.below(PIECES.len())]);
    }
    text
}

/// Returns the parts of an outcome that must not change: the status, sizes, routes and answers.
fn results(outcome: &Outcome) -> impl PartialEq + std::fmt::Debug {
    let is_result =
        |line: &&str| ["Read ", "Route: ", "Least "].iter().any(|it| line.starts_with(it));
    // After a comma, the line that gives the size describes what was skipped.
    let without_details = |line: &str| line.split([',', '.']).next().map(str::to_owned);
    let lines: Vec<_> = outcome.stdout.lines().filter(is_result).map(without_details).collect();
    (outcome.status, lines)
}

#[test]
#[ignore = "needs the path of the command of release 1.2 in DUNGEON_1_2"]
fn accepted_texts_give_the_same_results() {
    let old_command = std::env::var_os("DUNGEON_1_2").expect("DUNGEON_1_2 must be set");
    let mut compared = 0;
    for seed in 0..SEEDS {
        let mut dice = Dice(seed);
        for text in forms(&dice.grid()) {
            let (text, options) = (edit(text, &mut dice), OPTIONS[dice.below(OPTIONS.len())]);
            let old = outcome_of(isolated(&old_command).args(options), text.as_bytes());
            if old.status == 2 {
                continue;
            }
            let new = run(options, &text);
            assert_eq!(results(&new), results(&old), "{text:?} with {options:?}: {}", new.stderr);
            // A grid that is too wide for a picture has no drawn rooms.
            for (new, old) in drawn_rooms(&new.stdout).iter().zip(drawn_rooms(&old.stdout)) {
                assert!(
                    *new == old || new.is_empty() || old.is_empty(),
                    "{text:?} with {options:?}"
                );
            }
            compared += 1;
        }
    }
    assert!(compared > 2000, "release 1.2 read only {compared} of the texts");
}
