//! Tests on texts that are generated from seeds.

#[path = "../common/mod.rs"]
mod common;

mod forms;
mod release_1_2;
mod round_trip;

/// Returns the label of each room in the pictures in `output`, row by row.
fn drawn_rooms(output: &str) -> Vec<forms::Grid> {
    let mut lines = output.lines();
    let mut grids = Vec::new();
    while let Some(size) = lines.find_map(|line| line.strip_prefix("Read ")) {
        let mut numbers = size.split(' ').filter_map(|word| word.parse().ok());
        let (rows, cols) = (numbers.next().unwrap(), numbers.next().unwrap());
        let labels = |line: &str| {
            line.replace(['[', ']'], " ").split_whitespace().take(cols).map(String::from).collect()
        };
        let has_picture = lines.nth(1).is_some_and(|heading| heading.starts_with("Rooms"));
        grids.push(lines.by_ref().take(if has_picture { rows } else { 0 }).map(labels).collect());
    }
    grids
}
