//! A machine that cannot show the window.

use std::process::Command;

use crate::desktop::Desktop;

#[track_caller]
fn assert_refuses(command: &mut Command, saying: &str) {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.contains(saying), "{error}");
}

#[test]
fn no_display_or_driver_is_told_in_one_line() {
    let desktop = Desktop::new();
    assert_refuses(desktop.command().env_remove("DISPLAY"), "there is no display");
    assert_refuses(desktop.command().env("DISPLAY", "not a display"), "there is no display");
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, desktop.home().join("none.json")));
    assert_refuses(desktop.command().envs(no_drivers), "no graphics driver");
}
