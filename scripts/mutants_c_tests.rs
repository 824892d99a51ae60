//! Runs the C tests from `cargo test`, which is the only test command that cargo-mutants can run.
//! `mutants.sh` adds this file to its copy of the tree.

#[test]
fn c_tests() {
    let make = std::process::Command::new("make").args(["test-harness", "test-host"]).status();
    assert!(make.unwrap().success());
}
