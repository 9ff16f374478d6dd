//! Damage, destruction and the damage deck.

use std::sync::Arc;

use rangeband_xwing::*;

use crate::scene::*;

#[test]
fn x_47_hits_come_before_crits_and_shields_before_cards() {
    let dealt = |attack: &[u32], shields_lost| {
        let (mut play, [ship, tie]) =
            start([("redsquadronpilot", rebel()), ("tempestsquadronpilot", Start { shields_lost, ..at_range(2) })]);
        let tie = play.attack(ship, tie, &unopposed(attack, 3, &[draw("damagedengine")])).ship(tie);
        (tie.shields, tie.facedown, tie.faceup.len(), tie.hull)
    };
    assert_eq!(dealt(&[CRIT, CRIT, BLANK], 0), (0, 0, 0, 3));
    assert_eq!(dealt(&[CRIT, HIT, HIT], 0), (0, 0, 1, 2));
    assert_eq!(dealt(&[CRIT, HIT, HIT], 1), (0, 1, 1, 1));
}

#[test]
fn x_47_a_faceup_card_takes_effect_at_once_and_shields_never_exceed_their_value() {
    let (mut play, [ship, tie]) =
        start([("redsquadronpilot r2d2", at(400.0, 220.0, 0.0)), ("academypilot", at_range(2))]);
    play.plan(&[(ship, straight(1))]);
    assert!(!play.clone().reaches(is_card_choice));
    play.attack(ship, tie, &unopposed(&[CRIT, BLANK, BLANK], 3, &[draw("thrustcontrolfire")]));
    assert_eq!((play.ship(ship).shields, play.ship(tie).tokens[Token::Stress]), (2, 1));
    assert_eq!(seen!(play, Event::ShieldRegained { left, .. } => left), [0; 0]);
}

#[test]
fn x_47_after_attack_effects_come_before_the_wreck_is_removed() {
    let (mut play, [ship, _, turr]) = start([
        ("rookiepilot", Start { shields_lost: 2, ..rebel() }),
        far_rookie(),
        ("turrphennir", at(400.0, 400.0, 180.0)),
    ]);
    play.attack(turr, ship, &[HIT, HIT, HIT]).until(action_of(turr));
    refused!(play.could(Action::Boost(Bearing::Straight)), Refusal::Blocked { .. });
    assert!(play.answer(Command::Pass).ship(ship).is_destroyed());
}

#[test]
fn x_48_a_destroyed_ship_takes_its_tokens_and_locks_with_it_and_does_not_fire() {
    let (mut play, [ship, tie]) = start([
        ("redsquadronpilot", Start { lock: Some(0), ..rebel() }),
        ("tempestsquadronpilot", Start { shields_lost: 2, facedown: 2, stress: 1, lock: Some(0), ..at_range(2) }),
    ]);
    assert!(!play.clone().attack(ship, tie, &[]).ship(tie).is_destroyed());
    let wreck = play.attack(ship, tie, &[HIT, HIT, HIT]).ship(tie);
    assert_eq!(seen!(play, Event::DamageDealt { .. } => ()).len(), 3, "surplus cards are still dealt");
    assert!(wreck.is_destroyed() && wreck.pose.is_none() && wreck.tokens == Tokens::default());
    assert!(wreck.locks.is_empty() && play.ship(ship).locks.is_empty());
    assert!(!play.reaches(attack_of(tie)));
}

#[test]
fn x_48_a_ship_of_equal_skill_fires_back_with_its_new_damage_in_force() {
    let scene = Scene::new([("redsquadronpilot", rebel()), ("blacksquadronpilot", at_range(2))]);
    let (mut play, [ship, tie]) = scene.initiative(Some(Side::First)).start();
    play.attack(ship, tie, &unopposed(&[HIT, HIT, CRIT], 3, &[draw("weaponmalfunction")]));
    assert!(play.ship(tie).hull == 0 && !play.ship(tie).is_destroyed());
    assert_eq!(play.attack(tie, ship, &[HIT]).dice_rolled().0, 1);
    assert!(play.ship(tie).is_destroyed() && play.ship(ship).shields == 1);
}

#[test]
fn x_48_a_ship_of_equal_skill_that_has_fired_goes_at_once() {
    let (mut play, [ship, tie]) = start([("redsquadronpilot", rebel()), ("blacksquadronpilot", at_range(2))]);
    play.attack(ship, tie, &[HIT, HIT, HIT]);
    assert!(play.ship(tie).is_destroyed() && seen!(play, Event::Doomed { .. } => ()).is_empty());
}

#[test]
fn x_53_each_side_has_its_own_deck_and_a_card_is_in_one_place() {
    let (mut play, [ship, tie]) =
        start([("goldsquadronpilot", Start { shields_lost: 3, ..rebel() }), ("gammasquadronpilot", at_range(2))]);
    let (card, other) = (draw("damagedengine"), draw("stunnedpilot"));
    play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &[card]));
    play.attack(ship, tie, &unopposed(&[CRIT, CRIT], 2, &[card, card, other]));
    let held = |ship| Vec::from_iter(play.ship(ship).faceup.iter().map(|card| u32::from(card.id.0)));
    assert_eq!((held(ship), held(tie)), (vec![card], vec![card, other]));
}

#[test]
fn x_53_an_empty_deck_is_refilled_from_the_discards_and_failing_that_damage_is_facedown() {
    let mut scene = Scene::new([
        ("redsquadronpilot", rebel()),
        ("academypilot", Start { facedown: 2, ..at_range(2) }),
        ("scimitarsquadronpilot", at(460.0, 490.0, 180.0)),
    ]);
    let deck = &mut scene.library.cards.damage_deck;
    deck.retain(|card| card.id == "damagedengine");
    Arc::make_mut(&mut deck[0]).copies = 3;
    let (mut play, [ship, tie, bomber]) = scene.start();
    let cards = |play: &Play| (play.ship(bomber).faceup.len(), play.ship(bomber).facedown);

    play.attack(ship, bomber, &[CRIT, CRIT]).finish_round();
    assert_eq!(cards(&play), (1, 1));
    play.attack(ship, tie, &[HIT]).finish_round().attack(ship, bomber, &[CRIT]);
    assert_eq!((cards(&play), seen!(play, Event::DeckShuffled { side } => side)), ((2, 1), vec![Side::Second]));
}

#[test]
fn x_53_a_card_turned_facedown_loses_its_effect_but_still_counts() {
    let (mut play, [ship, _]) = start([("rookiepilot", faceup("structuraldamage", rebel())), far_tie()]);
    let before = play.until(action_of(ship)).ship(ship);
    let after =
        play.dice(&[HIT]).act(Action::Card { card: Card::Damage(before.faceup[0].id), target: None }).ship(ship);
    assert_eq!([(before.agility, before.hull), (after.agility, after.hull)], [(1, 2), (2, 2)]);
}

#[test]
fn x_54_the_deck_is_that_of_2012() {
    let deck = &Library::shipped().cards.damage_deck;
    let named = |kind, copies| {
        let mut names = Vec::from_iter(
            deck.iter().filter(|card| card.kind == kind && card.copies == copies).map(|card| &*card.name),
        );
        names.sort_unstable();
        names.join(", ")
    };
    assert_eq!(named(DamageTrait::Ship, 7), "Direct Hit!");
    assert_eq!(
        named(DamageTrait::Ship, 2),
        "Console Fire, Damaged Engine, Damaged Sensor Array, Minor Explosion, Minor Hull Breach, Munitions Failure, \
         Structural Damage, Thrust Control Fire, Weapon Malfunction"
    );
    assert_eq!(named(DamageTrait::Pilot, 2), "Blinded Pilot, Damaged Cockpit, Injured Pilot, Stunned Pilot");
    assert_eq!(start([far_rookie(), far_tie()]).0.view().damage_deck.len(), 33);
}

#[test]
fn x_54_a_direct_hit_counts_twice() {
    let (mut play, [ship, tie]) = start([("redsquadronpilot", rebel()), ("academypilot", at_range(2))]);
    assert!(play.attack(ship, tie, &unopposed(&[HIT, CRIT, BLANK], 3, &[draw("directhit")])).ship(tie).is_destroyed());
}

#[test]
fn x_48_a_doomed_ship_with_no_shot_may_wait_while_its_friends_use_its_ability() {
    let (mut play, [luke, howlrunner, friend]) = Scene::new([
        ("lukeskywalker", rebel()),
        ("howlrunner swarmtactics", at(400.0, 490.0, 0.0)),
        ("academypilot", at(460.0, 490.0, 180.0)),
    ])
    .initiative(Some(Side::First))
    .start();
    play.until(is_card_choice).answer(Command::Pick(friend)).attack(luke, howlrunner, &[HIT; 3]);
    assert_eq!(play.attack(friend, luke, &[BLANK, BLANK, HIT]).result(), (1, 0));
    assert!(play.ship(howlrunner).is_destroyed());
}
