//! Options, files, terminals and limits.

mod common;

use common::{COMMAND, Outcome, isolated, outcome_of, run};
use std::{fs, path::PathBuf};

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs a shell script in which `$0` is the command.
fn shell(script: &str, input: &str) -> Outcome {
    outcome_of(isolated("sh").args(["-c", script, COMMAND]), input.as_bytes())
}

#[test]
fn a_refused_file_does_not_stop_the_others() {
    let folder = folder("several");
    fs::write(folder.join("a.csv"), "-1,-2,-3\n-9,-9,-4\n").unwrap();
    fs::write(folder.join("bad.csv"), "1,2\n3\n").unwrap();
    let run_here = |args: &[&str]| {
        outcome_of(isolated(COMMAND).current_dir(&folder).args(args), b"2\n1 1\nX\n1 1\n-4")
    };

    let outcome = run_here(&["--json", "bad.csv", "missing", ".", "a.csv", "-"]);
    let expected = r#"{"file":"a.csv","rows":2,"cols":3,"min_hp":11,"route":"RRD","warnings":[]}
{"file":"-","rows":1,"cols":1,"min_hp":null,"route":null,"warnings":[]}
{"file":"-","rows":1,"cols":1,"min_hp":5,"route":"","warnings":[]}
"#;
    assert_eq!((outcome.status, outcome.stdout.as_str()), (2, expected));
    for message in ["bad.csv: line 2: ", "missing: No such file", ".: Is a directory"] {
        assert!(outcome.stderr.contains(message), "{outcome:?}");
    }

    let outcome = run_here(&["a.csv", "-"]);
    let names: Vec<_> = outcome.stdout.lines().filter(|line| line.ends_with(':')).collect();
    assert_eq!(names, ["a.csv:", "standard input, grid 1:", "standard input, grid 2:"]);
    assert_eq!(outcome.status, 1);
}

#[test]
fn answers_are_one_line_for_each_grid() {
    let options = ["--answers", "--format", "contest"];
    let Outcome { status, stdout, stderr } =
        run(&options, "100\n".to_string() + &"2 3\n-1 -2 -3\n-9 -9 -4\n".repeat(100));
    assert_eq!((status, stdout, stderr.as_str()), (0, "11\n".repeat(100), ""));

    let outcome = run(&options, "1 1 -4  1 1 X  1 1 0");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, "5\nnone\n1\n"));
}

#[test]
fn no_route_names_its_cause() {
    for (cap, text, cause, other) in [
        ("0", "0 X\nX 0", "walls", "cap"),
        ("9", "0 X\nX 0", "walls", "cap"),
        ("8", "10 -8", "cap of 8", "walls"),
        ("8", "0 X\n-8 0", "cap of 8", "walls"),
        ("0", "0 -2147483648\n-2147483648 0", "walls", "cap"),
    ] {
        let Outcome { status, stderr, .. } = run(&["--cap", cap], text);
        let is_right = stderr.contains("no route") && stderr.contains(cause);
        assert!(status == 1 && is_right && !stderr.contains(other), "{text:?}: {stderr}");
    }
}

#[test]
fn options() {
    for (args, cause) in [
        (["--cap", "9x"], "the cap must"),
        (["--cap", "-1"], "the cap must"),
        (["--cap", "2147483648"], "the cap must"),
        (["--skip-rows", "-1"], "0 or more"),
        (["--format", "csv"], "auto, table, blocks, list, contest"),
        (["--jsno", "-"], "--json"),
        (["--answers", "--json"], "cannot be used with"),
        (["--answers", "--explain"], "cannot be used with"),
    ] {
        let outcome = run(&args, "1");
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{outcome:?}");
    }
    let outcome =
        run(&["--wall", "-9", "--skip-rows", "1", "--skip-cols", "1"], "?\n?,0,-9\n?,-20,0");
    assert!(outcome.stdout.ends_with("health: 21\n"), "{outcome:?}");
    let outcome = run(&["--format", "contest", "--cap", "9"], "1 2 10 -8");
    assert!(outcome.stdout.ends_with("health: 1\n"), "{outcome:?}");
    let help = run(&["--help"], "");
    assert!(help.status == 0 && help.stdout.contains("--skip-cols <N>"));
    assert_eq!(help.stdout.lines().find(|line| line.len() > 80), None);
    assert_eq!(run(&["--version"], "").stdout, format!("dungeon {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn notes_and_at_most_twenty_warnings_go_to_standard_error() {
    let outcome = run(&["--json"], "a = ".to_string() + &"[[1.5e3]]\n".repeat(25));
    let count = |kind| outcome.stderr.matches(kind).count();
    assert_eq!((outcome.status, count(": note: "), count(": warning: ")), (0, 1, 20));
    assert_eq!(outcome.stdout.matches("may be rounded").count(), 25);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let path = folder("controls").join("a\x1b[2J\u{9b}\x7f.csv");
    fs::write(&path, "title \x1b[2J\x07\u{9b}\n1").unwrap();
    let path = path.to_str().unwrap();
    for args in [&[path, "-"][..], &["--json", path], &["--\u{9b}\x07"], &["--cap", "\x1b[2J"]] {
        let Outcome { stdout, stderr, .. } = run(args, "1,\x1b[2J");
        let output = stdout + &stderr;
        assert!(!output.is_empty() && !output.contains(|it: char| it.is_control() && it != '\n'));
    }
    let json: serde_json::Value = serde_json::from_str(&run(&["--json", path], "").stdout).unwrap();
    assert_eq!(json["file"], path);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the script command of Linux")]
fn colour_is_for_terminals_that_want_it() {
    let is_coloured = |settings: &str| {
        let script = format!("export C=\"$0\"; {settings} script -qec 'echo 1 | \"$C\"' /dev/null");
        let outcome = shell(&script, "");
        assert!(outcome.stdout.contains("Least starting health: 1"), "{outcome:?}");
        outcome.stdout.contains("\x1b[1;32m[  1]\x1b[0m")
    };
    assert!(is_coloured("TERM=xterm NO_COLOR="));
    assert!(!is_coloured("TERM=xterm NO_COLOR=1"));
    assert!(!is_coloured("TERM=dumb NO_COLOR="));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the script command of Linux")]
fn the_picture_fits_the_terminal() {
    let has_needs_beside = |columns: u32| {
        let inner = format!("stty cols {columns} rows 24; echo -1 -2 -3 -4 | \"$C\"");
        let outcome = shell(&format!("export C=\"$0\"; script -qec '{inner}' /dev/null"), "");
        outcome.stdout.lines().any(|line| line.starts_with("Rooms") && line.contains("Needs"))
    };
    assert!(has_needs_beside(40));
    assert!(!has_needs_beside(39));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the script command of Linux")]
fn a_user_at_a_terminal_is_told_how_to_end_the_input() {
    let outcome = shell("export C=\"$0\"; script -qec '\"$C\"' /dev/null", "-4\n\x04");
    for phrase in ["Waiting for a grid", "Ctrl-D", "Least starting health: 5"] {
        assert!(outcome.stdout.contains(phrase), "{outcome:?}");
    }
    assert_eq!(run(&[], "-4").stderr, "");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn output_that_cannot_be_written() {
    for script in ["\"$0\" >/dev/full", "\"$0\" --json >/dev/full", "\"$0\" --help >/dev/full"] {
        let outcome = shell(script, "1");
        assert!(outcome.status == 2 && outcome.stderr.contains("No space"), "{outcome:?}");
    }
    let outcome = shell("\"$0\" | head -n 1", &"-1\n".repeat(300_000));
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("Read 300000 x 1 rooms.\n", ""));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn memory_grows_with_the_file() {
    let outcome = shell("ulimit -v 50000; \"$0\"", "-1,-2\n-3,-4");
    assert!(outcome.stdout.ends_with("health: 8\n"), "{outcome:?}");

    let row = format!("{}-100\n", "-100,".repeat(4999));
    let outcome = shell("ulimit -v 600000; \"$0\" --json", &row.repeat(5000));
    assert!(outcome.stdout.contains("\"min_hp\":999901,"), "{}", outcome.stderr);

    // As contest input, these lines would be a million grids, until the last one.
    let outcome = shell("ulimit -v 80000; \"$0\" --json", &"2 2\n".repeat(2_999_999));
    assert!(outcome.stdout.contains("\"rows\":2999999,"), "{}", outcome.stderr);

    let outcome = shell("ulimit -v 600000; yes 1 | \"$0\"", "");
    assert!(outcome.status == 2 && outcome.stderr.contains("too large"), "{outcome:?}");

    // The command must refuse this file by its size, since it has no memory to read it.
    let path = folder("sparse").join("large.csv");
    fs::File::create(&path).unwrap().set_len((128 << 20) + 1).unwrap();
    let script = ["-c", "ulimit -v 50000; \"$0\" \"$1\"", COMMAND];
    let outcome = outcome_of(isolated("sh").args(script).arg(&path), b"");
    assert!(outcome.status == 2 && outcome.stderr.contains("too large"), "{outcome:?}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_file_that_does_not_fit_in_memory_is_refused_and_the_next_is_read() {
    let path = folder("memory").join("large.csv");
    let row = "0,".repeat(999) + "0\n";
    // These run out of memory while the file is loaded, decoded and parsed.
    for rows in [30_000, 13_500, 8_000] {
        fs::write(&path, row.repeat(rows)).unwrap();
        let script = ["-c", "ulimit -v 45000; \"$0\" \"$1\" -", COMMAND];
        let outcome = outcome_of(isolated("sh").args(script).arg(&path), b"-4");
        assert!(
            outcome.status == 2 && outcome.stderr.contains("memory"),
            "{rows}: {}",
            outcome.stderr
        );
        assert!(outcome.stdout.ends_with("health: 5\n"), "{outcome:?}");
    }
}

#[test]
fn an_invisible_character_is_shown_but_an_accent_is_not_escaped() {
    let stderr = run(&[], "-1,\u{200e}-2\u{fe0f}").stderr;
    assert!(stderr.contains("'\\u{200e}-2\\u{fe0f}' is not"), "{stderr}");
    let title = "Cafe\u{301} \"d'en\" C:\\ 地牢";
    let stderr = run(&[], format!("{title}\n-1,-2")).stderr;
    assert!(stderr.contains(title), "{stderr}");
}

#[test]
fn an_empty_wall_can_be_given() {
    assert!(run(&["--wall", ""], "0,\n-3,0").stdout.ends_with("health: 4\n"));
}
