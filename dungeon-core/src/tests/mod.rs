//! Property tests of the API against independent oracles. The fuzz target runs the same checks.

mod arguments;
mod case;
mod checks;
mod dice;
pub mod hooks;
mod oracle;

#[cfg(test)]
mod early_answers;
#[cfg(test)]
mod lane_rules;
#[cfg(test)]
mod suite;
#[cfg(test)]
mod traps;
#[cfg(test)]
mod work_done;

pub use {arguments::reach, dice::Dice};

/// Generates a case from `dice`, and checks every API call on it.
pub fn check_anything(dice: &mut Dice) {
    let (rows, cols) = case::shape(dice);
    checks::everything(&case::Case::random(dice, rows, cols), dice);
    arguments::any_sizes_and_steps(dice);
}
