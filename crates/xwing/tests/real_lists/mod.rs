//! Real squads, from the file that `RANGEBAND_TEST_SQUADS` names. They are other people's, and no part of the project.
//!
//! Each line is a JSON object with the squad as `xws`, its `points`, whether it is `legal`, and if not, `why`.
#![allow(dead_code, reason = "each test or bench that has this file uses a part of it")]

use rangeband_core::Document;
use rangeband_xwing::{Import, Library, STANDARD_POINTS, Squad};
use serde_json::Value;

/// Each line's number, its object, and what we make of its squad.
pub fn all() -> impl Iterator<Item = (usize, Value, Import)> {
    let file = std::env::var_os("RANGEBAND_TEST_SQUADS").expect("RANGEBAND_TEST_SQUADS names a file of squads");
    let lines = Vec::from_iter(std::fs::read_to_string(file).unwrap().lines().map(str::to_owned));
    (1..).zip(lines).map(|(number, line)| {
        let case: Value = serde_json::from_str(&line).unwrap();
        let document = Document::parse("squad", &case["xws"].to_string()).unwrap();
        (number, case, Import::read(&document, STANDARD_POINTS, &Library::shipped().cards).unwrap())
    })
}

/// The legal squads, each with the number of its line.
pub fn legal() -> Vec<(usize, Squad)> {
    all().filter(|(_, case, _)| case["legal"] == true).map(|(line, _, it)| (line, it.accepted().unwrap())).collect()
}
