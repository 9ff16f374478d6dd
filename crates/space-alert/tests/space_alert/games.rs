//! Whole random games.

use rangeband_core::testing::check_random_games;
use rangeband_space_alert::{Soundtrack, SpaceAlert};

use crate::planning::scenario;

#[test]
fn random_games_keep_the_contract_for_one_to_five_players() {
    for players in 1..=5 {
        for clock in ["RealTime", "Relaxed"] {
            let fields = format!("players: {players}, clock: {clock}, common_threats: Mixed, serious_threats: Mixed");
            check_random_games::<SpaceAlert>(&scenario(&fields), 0..6);
        }
    }
    check_random_games::<SpaceAlert>(&scenario("players: 2, crew: 5"), 0..4);
}

#[test]
fn every_official_soundtrack_plays_to_its_end() {
    for track in Soundtrack::official() {
        check_random_games::<SpaceAlert>(&scenario(&format!("players: 3, soundtrack: {:?}", track.id)), 0..1);
    }
}
