//! The later secondary weapons.

use super::*;

/// Fires a weapon of an X-wing that has a lock and a focus token at a Decimator, which has no agility, and keeps the dice.
fn fired(weapon: &str, band: u8, dice: &[u32]) -> (Play, [ShipId; 2]) {
    let (mut play, [ship, target]) =
        duel((&format!("redsquadronpilot {weapon}"), focused(locked())), ("patrolleader", at_range(band)));
    play.declare(ship, SECONDARY, target, dice).keep_dice();
    (play, [ship, target])
}

/// Whether the ship still has its weapon, its lock and its focus token.
fn kept(play: &Play, ship: ShipId) -> [bool; 3] {
    let ship = play.ship(ship);
    [!ship.upgrades[0].discarded, !ship.locks.is_empty(), ship.tokens[Token::Focus] > 0]
}

/// The tokens on the attacker, its friend beside the target, the target, a ship beside that, and one farther off.
fn splashed(weapon: &str, dice: &[u32], token: Token) -> (Play, [u8; 5]) {
    let (mut play, ships @ [ship, _, target, ..]) = fitted([
        (&format!("daggersquadronpilot {weapon}"), locked()),
        ("rookiepilot", at(310.0, 490.0, 0.0)),
        ("academypilot", at_range(2)),
        ("academypilot", at(490.0, 490.0, 180.0)),
        ("academypilot", at(600.0, 490.0, 180.0)),
    ])
    .start();
    play.declare(ship, SECONDARY, target, dice).keep_dice();
    let held = ships.map(|it| play.held(it, token));
    (play, held)
}

#[test]
fn jammingbeam_jams_on_a_hit_and_deals_nothing_x_l49() {
    let (play, [ship, target]) = fired("jammingbeam", 2, &[CRIT, HIT]);
    assert_eq!((play.held(target, Token::Jam), play.life(target), kept(&play, ship)), (1, 16, [true; 3]));
    assert_eq!(fired("jammingbeam", 2, &[]).0.held(target, Token::Jam), 0);
}

#[test]
fn x_l49_the_odds_of_a_weapon_that_deals_nothing_are_those_of_a_hit() {
    let odds = |weapon: &str| {
        let (play, [ship, tie]) = duel((&format!("rookiepilot {weapon}"), locked()), ("academypilot", at_range(2)));
        play.view().shot_odds(&play.view().shot(ship, SECONDARY, tie).unwrap())
    };
    let (jam, ion, homing) = (odds("jammingbeam"), odds("ioncannon"), odds("advhomingmissiles"));
    assert!(ion.hit > 0.5 && jam.expected == 0.0);
    assert_near(jam.hit, ion.hit);
    assert_near(homing.expected, ion.hit);
}

#[test]
fn flechettecannon_deals_1_damage_and_stresses_a_ship_that_has_none() {
    let (play, [_, target]) = fired("flechettecannon", 3, &[HIT; 3]);
    assert_eq!((play.life(target), play.held(target, Token::Stress)), (15, 1));
    let (mut play, [ship, tie]) =
        duel(("rookiepilot flechettecannon", rebel()), ("academypilot", Start { stress: 1, ..at_range(1) }));
    assert_eq!((play.declare(ship, SECONDARY, tie, &[CRIT]).held(tie, Token::Stress), play.ship(tie).facedown), (1, 1));
}

#[test]
fn hotshotblaster_fires_once_in_any_direction() {
    let (mut play, [ship, tie]) = duel(("cartelmarauder hotshotblaster", rebel()), ("academypilot", behind(2)));
    assert_eq!(play.declare(ship, SECONDARY, tie, &[HIT]).dice_rolled(), (3, 3));
    assert!(play.ship(ship).upgrades[0].discarded && play.life(tie) == 2);
}

#[test]
fn autoblasterturret_has_hits_that_no_evade_cancels() {
    let (mut play, [ship, tie]) = duel(("goldsquadronpilot autoblasterturret", rebel()), ("academypilot", behind(1)));
    assert_eq!(play.declare(ship, SECONDARY, tie, &[HIT, CRIT, EVADE, EVADE, EVADE]).result(), (1, 0));
}

#[test]
fn xx23sthreadtracers_let_the_ship_and_its_friends_at_range_1_to_2_lock_the_target() {
    let scene = |own| {
        fitted([
            ("daggersquadronpilot xx23sthreadtracers", own),
            ("rookiepilot", behind(2)),
            ("rookiepilot", abeam(3)),
            ("academypilot", at_range(3)),
        ])
        .start()
    };
    let (mut play, [ship, near, far, tie]) = scene(focused(rebel()));
    play.until(attack_of(ship));
    assert!(play.clone().declare(ship, SECONDARY, tie, &[]).keep_dice().ship(near).locks.is_empty());
    play.declare(ship, SECONDARY, tie, &[HIT]).keep_dice();
    assert_eq!([ship, near, far].map(|it| play.ship(it).locks.contains(tie)), [true, true, false]);
    assert_eq!((play.life(tie), kept(&play, ship)), (3, [false, true, true]));
    refused!(scene(rebel()).0.view().shot(ship, SECONDARY, tie), Refusal::WeaponNeeds { cost: WeaponCost::HoldFocus });
}

#[test]
fn scramblermissiles_jam_the_target_and_every_ship_beside_it() {
    let (play, jams) = splashed("scramblermissiles", &[HIT], Token::Jam);
    assert_eq!((jams, play.life(ShipId(2)), kept(&play, ShipId(0))), ([0, 1, 1, 1, 0], 3, [false, true, false]));
    assert_eq!(splashed("scramblermissiles", &[], Token::Jam).1, [0; 5]);
}

#[test]
fn iontorpedoes_deal_their_damage_and_ionise_the_target_and_every_ship_beside_it() {
    let (play, ions) = splashed("iontorpedoes", &[HIT, HIT], Token::Ion);
    assert_eq!((ions, play.life(ShipId(2)), kept(&play, ShipId(0))), ([0, 1, 1, 1, 0], 1, [false; 3]));
    assert_eq!(splashed("iontorpedoes", &[], Token::Ion).1, [0; 5]);
}

#[test]
fn advhomingmissiles_deal_one_faceup_card_past_the_shields() {
    let (mut play, [ship, target]) =
        duel(("rookiepilot advhomingmissiles", locked()), ("omicrongrouppilot", at_range(2)));
    play.declare(ship, SECONDARY, target, &[HIT; 3]).dice(&[BLANK, draw("structuraldamage")]).keep_dice();
    let target = play.ship(target);
    assert_eq!((target.shields, target.hull, target.faceup.len(), kept(&play, ship)), (5, 4, 1, [false, true, false]));
}

#[test]
fn ionpulsemissiles_deal_1_damage_and_2_ion_tokens_and_keep_the_lock() {
    let (play, [ship, target]) = fired("ionpulsemissiles", 3, &[HIT; 3]);
    assert_eq!((play.life(target), play.held(target, Token::Ion), kept(&play, ship)), (15, 2, [false, true, true]));
}

#[test]
fn protonrockets_add_up_to_3_dice_for_agility_and_keep_the_focus() {
    for (pilot, dice) in [("rookiepilot protonrockets", 4), ("greensquadronpilot protonrockets stealthdevice", 5)] {
        let (mut play, [ship, tie]) = duel((pilot, focused(rebel())), ("academypilot", at_range(1)));
        play.declare(ship, SECONDARY, tie, &[]).keep_dice();
        assert_eq!((play.dice_rolled().0, kept(&play, ship)), (dice, [false, false, true]));
    }
}

#[test]
fn cruisemissiles_add_up_to_4_dice_for_speed() {
    for (speed, dice) in [(2, 3), (5, 5)] {
        let own = Start { lock: Some(0), ..at(400.0, 260.0 - 40.0 * f64::from(speed), 0.0) };
        let (mut play, [ship, tie]) = duel(("prototypepilot cruisemissiles", own), ("academypilot", at_range(2)));
        play.plan(&[(ship, straight(speed))]).declare(ship, SECONDARY, tie, &[]).keep_dice();
        assert_eq!((play.dice_rolled().0, kept(&play, ship)), (dice, [false, true, false]));
    }
}

#[test]
fn plasmatorpedoes_take_one_more_shield_after_their_damage_if_one_is_left() {
    let (play, [ship, target]) = fired("plasmatorpedoes", 2, &[HIT, HIT]);
    assert_eq!((play.ship(target).shields, kept(&play, ship)), (1, [false, false, true]));
    assert_eq!(fired("plasmatorpedoes", 2, &[]).0.life(target), 16);
    let (mut play, [ship, target]) =
        duel(("rookiepilot plasmatorpedoes", locked()), ("omicrongrouppilot", hurt(4, 0, at_range(2))));
    assert_eq!(play.declare(ship, SECONDARY, target, &[HIT]).life(target), 5);
}

#[test]
fn flechettetorpedoes_stress_a_ship_of_up_to_4_full_hull_even_on_a_miss_x_q39() {
    for (target, start, stress) in [
        ("academypilot hullupgrade", at_range(2), 1),
        ("scimitarsquadronpilot", hurt(0, 3, at_range(2)), 0),
        ("cartelmarauder", at_range(2), 1),
        ("cartelmarauder hullupgrade", at_range(2), 0),
    ] {
        let (mut play, [ship, other]) = duel(("rookiepilot flechettetorpedoes", locked()), (target, start));
        play.declare(ship, SECONDARY, other, &[]);
        assert_eq!((play.held(other, Token::Stress), kept(&play, ship)), (stress, [false; 3]), "{target}");
    }
    let (play, [ship, _]) = fired("flechettetorpedoes munitionsfailsafe", 2, &[]);
    assert_eq!(kept(&play, ship), [true, false, true]);
}

#[test]
fn lieutenantblount_hits_with_no_result_left() {
    let (mut play, [ship, tie]) =
        duel(("lieutenantblount ionpulsemissiles", locked()), ("academypilot stealthdevice", at_range(2)));
    assert_near(play.view().shot_odds(&play.view().shot(ship, SECONDARY, tie).unwrap()).expected, 1.0);
    let mut primary = play.clone();
    assert!(primary.attack(ship, tie, &[]).ship(tie).upgrades[0].discarded && primary.life(tie) == 3);
    play.declare(ship, SECONDARY, tie, &[]).keep_dice();
    assert_eq!((play.life(tie), play.held(tie, Token::Ion)), (2, 2));
}

#[test]
fn advhomingmissiles_let_maarek_stele_choose_their_card() {
    let (mut play, [maarek, target]) =
        duel(("maarekstele@tieadvanced advhomingmissiles", locked()), ("goldsquadronpilot", at_range(2)));
    let draws = ["damagedengine", "directhit", "consolefire"].map(draw);
    play.declare(maarek, SECONDARY, target, &unopposed(&[HIT; 3], 1, &draws)).keep_dice();
    assert!(
        play.is_at(|it| matches!(it, Decision::Choose { about: About::Deal(_), options, .. } if options.len() == 3))
    );
    let target = play.follow_advice().ship(target);
    assert_eq!((target.shields, &*target.faceup[0].card.id), (3, "directhit"));
}
