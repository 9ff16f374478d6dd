//! What the coach relies on.

use rangeband_coach::Level::{Quick, Random, Strong};
use rangeband_coach::testing::{check_duels, check_matches};
use rangeband_xwing::XWing;

use crate::{default_scenario, scenarios};

#[test]
fn quick_plays_legally_and_repeatably_with_every_squad() {
    for scenario in scenarios() {
        for levels in [[Quick, Quick], [Quick, Random], [Random, Quick]] {
            check_matches::<XWing>(&scenario, &levels, 0..4);
        }
    }
}

#[test]
fn strong_plays_legally_and_repeatably() {
    check_matches::<XWing>(&default_scenario(), &[Strong], 0..1);
}

#[test]
fn every_squad_keeps_the_contract_of_a_duel() {
    scenarios().iter().for_each(|scenario| check_duels::<XWing>(scenario, 0..3));
}
