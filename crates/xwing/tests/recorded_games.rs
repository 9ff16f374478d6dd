//! Games that the first release played. The same choices must still give the same poses, dice and damage.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use rangeband_core::{Game, Loaded};
use rangeband_xwing::XWing;

const ARCHIVE: &str = "../../tests/saves/format-1-xwing-games.tar.xz";

#[test]
fn three_hundred_recorded_games_come_out_as_they_did() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("recorded-games");
    fs::create_dir_all(&folder).unwrap();
    assert!(Command::new("tar").args(["-xJf", ARCHIVE, "-C"]).arg(&folder).status().unwrap().success());

    let (mut games, mut pilots, mut upgrades) = (0, BTreeSet::new(), BTreeSet::new());
    for file in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        let (name, text) = (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap());
        let Loaded { record, history, save_faults } = Loaded::<XWing>::from_save(&name, &text).unwrap();
        assert_eq!(save_faults, [], "{name}");
        assert!(record.game().outcome().is_some(), "{name} is played to its end");
        pilots.extend(history.scenario().cards.pilots.iter().map(|card| card.id.clone()));
        upgrades.extend(history.scenario().cards.upgrades.iter().map(|card| card.id.clone()));
        games += 1;
    }
    assert_eq!((games, pilots.len(), upgrades.len()), (300, 57, 57), "they field every card of that release");
}
