//! Tests of the library as a whole, with every shipped game registered and no window.

mod boules;
mod campaign;
mod layers;
mod locales;
mod mutation;
#[cfg(feature = "window")]
mod phones;
mod prisoners_positions;
mod rulebook;
mod secrets;
mod xwing_positions;

use rangeband::narration::Narrator;
use rangeband::playable::Playable;
use rangeband::rulebook::Book;
use rangeband::scenarios;
use rangeband_assets as assets;
use rangeband_core::Game;
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;

/// Makes the games' own keys known.
fn register_games() {
    rangeband::app::shipped_games();
}

fn books() -> Vec<Book> {
    register_games();
    vec![
        Book::of(XWing::ID, XWing::RULES),
        Book::of(SpaceAlert::ID, SpaceAlert::RULES),
        Book::of(Prisoners::ID, Prisoners::RULES),
    ]
}

#[test]
fn every_shipped_scenario_starts() {
    assert_eq!(scenarios::shipped().len(), assets::folder("scenarios").len());
    for file in scenarios::shipped() {
        let faults = rangeband_fuzz::with_game!(&file.game, G => G::start(&file.document, 0).err());
        assert_eq!(faults, Ok(None), "{}", file.id);
    }
}
