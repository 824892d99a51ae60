//! The back end of targets for which there is no vector kernel.

use super::Job;

pub fn run<J: Job>(_: J) -> Option<J::Output> {
    None
}
