//! Input from a pipe, and output that has nowhere to go.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::{Desk, Run};

fn shell(line: &str) -> Run {
    let desk = Desk::new();
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", line]).current_dir(env!("CARGO_MANIFEST_DIR")).env("LANGUAGE", "en");
    let output =
        shell.env("RB", env!("CARGO_BIN_EXE_rangeband")).env("RANGEBAND_HOME", desk.path("")).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn output_that_cannot_be_written_fails_the_command_and_a_closed_pipe_does_not() {
    let replay = "replay tests/saves/format-1/prisoners-finished.ron";
    for command in [
        replay,
        "list",
        "list --json",
        "space-alert resolve docs/examples/space-alert-game.ron",
        "completions bash",
        "--help",
    ] {
        shell(&format!("$RB {command} > /dev/full")).fails(1, "The output cannot be written: the disk is full.");
    }
    shell(&format!("$RB {replay} | true")).succeeds();
}

#[test]
fn a_scenario_or_a_save_is_read_from_a_pipe() {
    let (scenario, save) = ("assets/scenarios/prisoners.ron", "tests/saves/format-1/den-of-thieves-set-up.ron");
    for (file, command) in [(scenario, "rate --games 4"), (save, "rate --games 4"), (scenario, "sim --games 4")] {
        assert_eq!(shell(&format!("cat {file} | $RB {command} /dev/stdin --json")).succeeds().json()["games"], 4);
    }
}
