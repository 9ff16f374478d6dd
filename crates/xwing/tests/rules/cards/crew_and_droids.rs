//! Crew and astromechs that repair, spy, steer or lock, and the cards that belong to large ships.

use rangeband_core::{Game, Viewer};
use rangeband_xwing::*;

use crate::scene::*;

#[test]
fn r5astromech_repairs_one_ship_card_in_the_end_phase() {
    let faceup = ["injuredpilot", "damagedengine", "structuraldamage"].map(String::from).into();
    let (mut play, [ship, _]) = start([("goldsquadronpilot r5astromech", Start { faceup, ..rebel() }), far_tie()]);
    let repair = |card| Command::Choose(Choice::Damage(DamageId(draw(card) as u8)));
    refused!(play.until(is_choice).ask(repair("injuredpilot")), Refusal::NotAnOption);
    let left = |play: &Play| Vec::from_iter(play.ship(ship).faceup.iter().map(|it| it.card.id.clone()));
    assert_eq!(left(play.answer(repair("structuraldamage"))), ["injuredpilot", "damagedengine"]);
    assert_eq!(left(play.fly(&[])), ["injuredpilot"]);
    assert_eq!(play.ship(ship).hull, 2);
}

#[test]
fn r5k6_may_bring_a_spent_lock_back_but_not_for_the_same_attack() {
    for (face, is_back) in [(EVADE, true), (FOCUS, false)] {
        let (mut play, [ship, tie]) =
            start([("rookiepilot protontorpedoes r5k6", locked()), ("academypilot", at_range(2))]);
        play.declare(ship, SECONDARY, tie, &[face]);
        assert_eq!((play.ship(ship).locks.contains(tie), play.result()), (is_back, (0, 0)), "no reroll was offered");
    }
    let (mut play, [ship, tie]) = start([("rookiepilot r5k6", locked()), ("academypilot", at_range(2))]);
    play.declare(ship, Weapon::Primary, tie, &[]).dice(&[HIT, EVADE]).spend(Source::Lock, &[0]);
    assert_eq!((play.ship(ship).locks.contains(tie), play.result()), (true, (1, 0)));
}

#[test]
fn r5d8_discards_a_facedown_card_on_an_evade_or_a_focus() {
    for (face, hull) in [(EVADE, 2), (FOCUS, 2), (BLANK, 1)] {
        let (mut play, [ship, _]) = start([("rookiepilot r5d8", Start { facedown: 2, ..rebel() }), far_tie()]);
        assert_eq!(play.until(action_of(ship)).dice(&[face]).act(upgrade_action(None)).ship(ship).hull, hull);
    }
}

#[test]
fn intelligenceagent_sees_one_dial_at_range_1_or_2() {
    let (mut play, [_, seen, other, far]) = start([
        ("rebeloperative intelligenceagent", rebel()),
        ("howlrunner", at_range(2)),
        ("backstabber", at(550.0, 300.0, 0.0)),
        ("darkcurse", at_range(3)),
    ]);
    refused!(play.plan(&[(seen, straight(3))]).ask(Command::Pick(far)), Refusal::NotAnOption);
    let view = play.answer(Command::Pick(seen)).game.view(Viewer::Seat(Side::First.seat()));
    assert_eq!([view[seen].dial, view[other].dial], [Dial::Known(straight(3)), Dial::FaceDown]);
}

#[test]
fn saboteur_turns_a_facedown_card_up_even_on_chewbacca() {
    for (face, hull) in [(HIT, 6), (CRIT, 6), (FOCUS, 7)] {
        let (mut play, [chewbacca, hunter]) =
            start([("chewbacca", Start { facedown: 1, ..rebel() }), ("bountyhunter saboteur", at(400.0, 450.0, 0.0))]);
        play.until(action_of(hunter)).dice(&[face, 0, draw("directhit")]).act(upgrade_action(Some(chewbacca)));
        assert_eq!(play.ship(chewbacca).hull, hull);
    }
}

#[test]
fn darthvader_trades_two_damage_for_a_crit_even_with_one_hull_left() {
    let attacking = |shields_lost, facedown| {
        let (mut play, [ship, hunter]) = start([
            ("rookiepilot", Start { shields_lost: 2, ..rebel() }),
            ("bountyhunter darthvader", Start { shields_lost, facedown, ..at_range(2) }),
        ]);
        play.attack(hunter, ship, &[]).dice(&[draw("damagedengine")]).answer(Command::UseCard);
        (play.ship(ship).faceup.len(), play.ship(hunter).shields, play.ship(hunter).is_destroyed())
    };
    assert_eq!(attacking(0, 0), (1, 2, false));
    assert_eq!(attacking(4, 5), (1, 0, true));
}

#[test]
fn navigator_changes_speed_but_not_to_a_red_one_while_stressed() {
    for (stress, red) in [(0, Ok(())), (1, Err(Refusal::NotAnOption))] {
        let (mut play, [ship, _]) = start([("rebeloperative navigator", stressed(stress)), far_tie()]);
        assert_eq!(play.plan(&[(ship, straight(3))]).until(is_choice).ask(fly(Bearing::Straight, 4)), red);
        refused!(play.ask(fly(Bearing::BankLeft, 2)), Refusal::NotAnOption);
        assert_eq!(play.answer(fly(Bearing::Straight, 1)).flown(ship), (straight(1), Colour::Green));
    }
}

#[test]
fn weaponsengineer_gains_and_holds_two_locks() {
    let (mut play, [ship, old, first, second]) = start([
        ("rebeloperative weaponsengineer", locked()),
        far_tie(),
        ("obsidiansquadronpilot", at_range(2)),
        ("blacksquadronpilot", at_range(3)),
    ]);
    play.until(action_of(ship)).act(Action::Lock(first));
    assert_eq!(Vec::from(play.clone().answer(Command::Pick(old)).ship(ship).locks), [old, first]);
    assert_eq!(Vec::from(play.answer(Command::Pick(second)).ship(ship).locks), [first, second]);
    play.declare(ship, Weapon::Primary, first, &[]).spend(Source::Lock, &[0]);
    assert_eq!(Vec::from(play.ship(ship).locks), [second]);
}

#[test]
fn chewbacca_discards_one_card_once_it_is_read_and_brings_a_shield_back() {
    let (mut play, [ship, tie]) =
        start([("rebeloperative chewbacca", Start { shields_lost: 1, ..rebel() }), ("howlrunner", at_range(1))]);
    play.attack(tie, ship, &unopposed(&[HIT, CRIT, CRIT], 2, &[draw("directhit")])).answer(Command::Pass);
    assert_eq!(play.view().turned_up, [DamageId(draw("directhit") as u8)]);
    let ship = play.answer(Command::UseCard).ship(ship);
    // The new shield takes the second crit.
    assert_eq!((ship.hull, ship.faceup.len(), ship.shields, ship.upgrades[0].discarded), (3, 0, 0, true));
}

#[test]
fn flightinstructor_rerolls_a_focus_or_against_low_skill_a_blank() {
    for (pilot, face, hits) in [("howlrunner", FOCUS, 0), ("howlrunner", BLANK, 1), ("academypilot", BLANK, 0)] {
        let (mut play, [ship, tie]) = start([("outerrimsmuggler flightinstructor", rebel()), (pilot, at_range(2))]);
        assert_eq!(play.attack(tie, ship, &[HIT, BLANK, face, EVADE]).result(), (hits, 0), "{pilot}");
    }
}

#[test]
fn antipursuitlasers_fire_at_an_enemy_that_bumps() {
    for (face, hull) in [(HIT, 2), (CRIT, 2), (FOCUS, 3)] {
        let (mut play, [_, tie]) =
            start([("outerrimsmuggler antipursuitlasers", rebel()), ("howlrunner", at(400.0, 450.0, 180.0))]);
        let tie = play.dice(&[face]).fly(&[(tie, straight(2))]).ship(tie);
        assert_eq!((tie.hull, tie.faceup.len()), (hull, 0));
    }
    let (mut play, [friend, _, _]) = start([
        ("redsquadronpilot", at(400.0, 450.0, 180.0)),
        ("outerrimsmuggler antipursuitlasers", rebel()),
        far_tie(),
    ]);
    assert_eq!(play.dice(&[HIT]).fly(&[(friend, straight(2))]).ship(friend).shields, 2);
}

#[test]
fn st321_locks_at_any_range() {
    for (cards, may) in [("omicrongrouppilot st321", true), ("omicrongrouppilot", false)] {
        let (mut play, [enemy, shuttle]) = start([far_rookie(), (cards, rebel())]);
        assert_eq!(
            play.plan(&[(shuttle, straight(1))]).until(action_of(shuttle)).could(Action::Lock(enemy)).is_ok(),
            may
        );
    }
}

#[test]
fn slavei_adds_a_torpedo_slot() {
    let field_faults = |cards| Scene::unplaced(["rookiepilot", cards]).field_faults().len();
    assert_eq!(["bountyhunter protontorpedoes slavei", "bountyhunter protontorpedoes"].map(field_faults), [0, 1]);
}
