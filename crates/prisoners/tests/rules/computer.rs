//! The computer players.

use rangeband_coach::Level;
use rangeband_coach::testing::{check_duels, check_matches};
use rangeband_core::Document;

use crate::scene::*;

fn shipped() -> [Scenario; 2] {
    let texts = [
        include_str!("../../../../assets/scenarios/prisoners.ron"),
        include_str!("../../../../assets/scenarios/prisoners-terraforming.ron"),
    ];
    let file = |text| Document::parse("test", text).unwrap().read::<ScenarioFile>().unwrap();
    texts.map(|text| file(text).resolve(Library::shipped()).unwrap())
}

#[test]
fn quick_plays_legal_games_against_itself_and_random() {
    for scenario in shipped() {
        check_matches::<Prisoners>(&scenario, &[Level::Quick], 0..20);
        check_matches::<Prisoners>(&scenario, &[Level::Quick, Level::Random], 20..30);
        check_matches::<Prisoners>(&scenario, &[Level::Random, Level::Quick], 30..40);
    }
}

#[test]
fn the_contract_of_a_duel_holds() {
    shipped().iter().for_each(|scenario| check_duels::<Prisoners>(scenario, 0..6));
}
