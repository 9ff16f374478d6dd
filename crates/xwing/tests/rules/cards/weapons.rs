//! Secondary weapons.

use rangeband_xwing::Face::{Blank, Crit, Focus, Hit};
use rangeband_xwing::*;

use crate::scene::*;

/// A Rebel with a lock and a focus token has rolled its secondary weapon at a shuttle, which has an evade token.
fn fired(cards: &str, band: u8, dice: &[u32]) -> (Play, [ShipId; 2]) {
    let target = ("omicrongrouppilot", Start { evade: 1, ..at_range(band) });
    let (mut play, [ship, shuttle]) = start([(cards, Start { focus: 1, ..locked() }), target]);
    play.declare(ship, SECONDARY, shuttle, dice);
    (play, [ship, shuttle])
}

/// The dice at ranges 1 to 3, where it reaches, and whether it also fires backwards.
fn profile(cards: &str) -> ([Option<u8>; 3], bool) {
    let dice = |band, heading| {
        let armed = Start { focus: 1, heading: Some(heading), ..locked() };
        let (play, [ship, tie]) = start([(cards, armed), ("academypilot", at_range(band))]);
        play.view().shot(ship, SECONDARY, tie).ok().map(|shot| shot.attack_dice)
    };
    ([1, 2, 3].map(|band| dice(band, 0.0)), (1..=3).any(|band| dice(band, 180.0).is_some()))
}

/// Whether the weapon is gone, and whether the lock is.
fn used_up(play: &Play, ship: ShipId) -> (bool, bool) {
    (play.ship(ship).upgrades[0].discarded, play.ship(ship).locks.is_empty())
}

fn assert_ionises(cards: &str) {
    for (dice, shields, ion) in [(&[CRIT, HIT, HIT][..], 4, 1), (&[HIT, BLANK, BLANK, EVADE], 5, 0)] {
        let (mut play, [_, shuttle]) = fired(cards, 2, dice);
        let shuttle = play.keep_dice().ship(shuttle);
        assert_eq!((shuttle.shields, shuttle.tokens[Token::Ion]), (shields, ion));
    }
    let (mut play, [ship, tie]) = start([(cards, rebel()), ("academypilot", at_range(2))]);
    let hit = play.clone().declare(ship, SECONDARY, tie, &[CRIT; 3]).ship(tie);
    assert_eq!((hit.facedown, hit.faceup.len(), hit.is_ionised()), (1, 0, true));
    assert_eq!(play.attack(ship, tie, &[HIT]).ship(tie).tokens[Token::Ion], 0, "the primary weapon does not");
}

#[test]
fn ioncannon_does_one_damage_and_gives_one_ion_token() {
    assert_eq!(profile("bluesquadronpilot ioncannon"), ([Some(3); 3], false));
    assert_ionises("bluesquadronpilot ioncannon");
}

#[test]
fn ioncannonturret_ionises_all_round() {
    assert_eq!(profile("goldsquadronpilot ioncannonturret"), ([Some(3), Some(3), None], true));
    assert_ionises("goldsquadronpilot ioncannonturret");
}

#[test]
fn blasterturret_fires_all_round_for_a_focus_token() {
    assert_eq!(profile("goldsquadronpilot blasterturret"), ([Some(3), Some(3), None], true));
    let (play, [ship, _]) = fired("goldsquadronpilot blasterturret", 2, &[]);
    assert_eq!((play.ship(ship).tokens[Token::Focus], used_up(&play, ship)), (0, (false, false)));
}

#[test]
fn heavylasercannon_loses_the_crits_of_its_first_roll_only() {
    assert_eq!(profile("bluesquadronpilot heavylasercannon"), ([None, Some(4), Some(4)], false));
    let (mut play, _) = fired("bluesquadronpilot heavylasercannon", 2, &[CRIT, CRIT, HIT, BLANK]);
    assert_eq!(play.dice(&[CRIT]).spend(Source::Lock, &[3]).attack_dice(), [Hit, Hit, Hit, Crit]);

    let (mut play, [ship, tie]) =
        start([("bluesquadronpilot heavylasercannon", rebel()), ("academypilot", at_range(2))]);
    assert_eq!(play.attack(ship, tie, &[CRIT]).result(), (0, 1), "the primary weapon keeps them");
}

#[test]
fn protontorpedoes_turn_one_focus_into_a_crit() {
    assert_eq!(profile("rookiepilot protontorpedoes"), ([None, Some(4), Some(4)], false));
    let (play, [ship, _]) = fired("rookiepilot protontorpedoes", 2, &[FOCUS, FOCUS]);
    assert_eq!((play.attack_dice(), used_up(&play, ship)), (vec![Crit, Focus, Blank, Blank], (true, true)));

    let (mut play, [ship, tie]) = start([("rookiepilot protontorpedoes", locked()), ("academypilot", at_range(2))]);
    assert_eq!(play.attack(ship, tie, &[FOCUS]).result(), (0, 0), "not in a primary attack");
}

#[test]
fn advprotontorpedoes_turn_three_blanks_into_focuses() {
    assert_eq!(profile("rookiepilot advprotontorpedoes"), ([Some(5), None, None], false));
    let (mut play, [ship, _]) = fired("rookiepilot advprotontorpedoes", 1, &[]);
    assert_eq!(play.spend(Source::Focus, &[]).attack_dice(), [Hit, Hit, Hit, Blank, Blank]);
    assert_eq!(used_up(&play, ship), (true, true));
}

#[test]
fn concussionmissiles_turn_one_blank_into_a_hit() {
    assert_eq!(profile("prototypepilot concussionmissiles"), ([None, Some(4), Some(4)], false));
    let (play, [ship, _]) = fired("prototypepilot concussionmissiles", 2, &[]);
    assert_eq!((play.attack_dice(), used_up(&play, ship)), (vec![Hit, Blank, Blank, Blank], (true, true)));
}

#[test]
fn homingmissiles_keep_the_lock_and_bar_evade_tokens() {
    assert_eq!(profile("prototypepilot homingmissiles"), ([None, Some(4), Some(4)], false));
    let (mut play, [ship, _]) = fired("prototypepilot homingmissiles", 2, &[HIT, HIT, HIT, HIT]);
    assert_eq!(used_up(&play, ship), (true, false));
    assert!(!play.reaches(dice_step(DiceStep::Defence)));
    let (mut play, _) = fired("prototypepilot concussionmissiles", 2, &[HIT, HIT, HIT, HIT]);
    assert!(play.reaches(dice_step(DiceStep::Defence)), "other missiles allow them");
}

#[test]
fn autoblaster_hits_cannot_be_cancelled_so_evades_go_to_its_crits() {
    let (mut play, [ship, tie]) = start([("bluesquadronpilot autoblaster", rebel()), ("academypilot", at_range(1))]);
    let odds = play.view().shot_odds(&play.view().shot(ship, SECONDARY, tie).unwrap());
    assert_near(odds.damage[3], (3.0f64 / 8.0).powi(3) + (0.125 - (3.0f64 / 8.0).powi(3)) * (5.0f64 / 8.0).powi(3));
    assert_eq!(play.declare(ship, SECONDARY, tie, &[HIT, HIT, CRIT, EVADE, EVADE]).result(), (2, 0));
}

#[test]
fn clustermissiles_attack_twice_before_anything_that_follows_an_attack() {
    let (mut play, [ship, tie]) =
        start([("chewbacca clustermissiles", locked()), ("academypilot stealthdevice", at_range(2))]);
    let shots = |dice: &[u32]| {
        let mut play = play.clone();
        play.declare(ship, SECONDARY, tie, dice);
        (
            seen!(play, Event::AttackDeclared { shot } => (shot.attack_dice, shot.defence_dice)),
            play.ship(tie).is_destroyed(),
        )
    };
    assert_eq!(shots(&[HIT]), (vec![(3, 4), (3, 3)], false));
    assert_eq!(shots(&[HIT; 3]), (vec![(3, 4), (3, 3)], true));
    let order = seen!(play.declare(ship, SECONDARY, tie, &[HIT; 3]), event @ (Event::AttackResolved { .. } | Event::Destroyed { .. }) => matches!(event, Event::Destroyed { .. }));
    assert_eq!(order, [false, false, true]);
}

#[test]
fn assaultmissiles_that_hit_damage_every_other_ship_at_range_1_of_the_target() {
    for (face, left) in [(HIT, [4, 4, 2, 2, 3]), (FOCUS, [4, 5, 3, 3, 3])] {
        let (mut play, ships) = start([
            ("greensquadronpilot assaultmissiles", locked()),
            ("rookiepilot", at(300.0, 590.0, 0.0)),
            ("academypilot", at_range(3)),
            ("academypilot", at(500.0, 590.0, 0.0)),
            ("academypilot", at(400.0, 740.0, 0.0)),
        ]);
        play.declare(ships[0], SECONDARY, ships[2], &[face]);
        assert_eq!(ships.map(|ship| play.ship(ship).hull + play.ship(ship).shields), left);
    }
}
