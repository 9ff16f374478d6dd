//! The steps of an attack, up to comparing the dice.

use rangeband_xwing::*;

use crate::scene::*;

#[test]
fn x_5_the_dice_have_their_printed_faces() {
    let (play, [ship, tie]) = start([("rookiepilot", rebel()), ("academypilot", at_range(2))]);
    let (mut attack, mut defence) = (Vec::new(), Vec::new());
    for outcome in 0..8 {
        let mut play = play.clone();
        play.attack(ship, tie, &[outcome, BLANK, BLANK, outcome]);
        attack.extend(seen!(play, Event::AttackRolled { dice } => dice[0].face));
        defence.extend(seen!(play, Event::DefenceRolled { dice } => dice[0].face));
    }
    let counts = |faces: &[Face]| {
        [Face::Hit, Face::Crit, Face::Evade, Face::Focus, Face::Blank]
            .map(|face| faces.iter().filter(|&&shown| shown == face).count())
    };
    assert_eq!((counts(&attack), counts(&defence)), ([3, 1, 0, 2, 2], [0, 0, 3, 2, 3]));
}

#[test]
fn x_6_a_card_beats_the_rules() {
    let (mut play, [tycho, _]) = start([("tychocelchu", Start { stress: 2, ..rebel() }), far_tie()]);
    assert_eq!(play.until(action_of(tycho)).could(Action::Focus), Ok(()));
}

#[test]
fn x_6_a_prohibition_beats_any_permission() {
    let (mut play, [han, curse]) = start([("hansolo", Start { focus: 1, ..locked() }), ("darkcurse", at_range(2))]);
    play.declare(han, Weapon::Primary, curse, &[FOCUS, BLANK, BLANK]);
    for command in [modify(Source::Focus, &[]), modify(Source::Lock, &[1]), modify(Source::Card(pilot_of(han)), &[])] {
        assert!(play.ask(command).is_err());
    }
    assert_eq!(play.keep_dice().result(), (0, 0));
}

#[test]
fn x_41_the_target_is_an_enemy_within_the_weapons_own_range() {
    let (mut play, [ship, friend, near, far]) = start([
        ("bluesquadronpilot heavylasercannon", rebel()),
        ("redsquadronpilot", at(460.0, 490.0, 0.0)),
        ("academypilot", at_range(1)),
        ("obsidiansquadronpilot", at_range(3)),
    ]);
    play.until(attack_of(ship));
    assert!(play.ask(Command::Attack { weapon: Weapon::Primary, target: friend }).is_err());
    refused!(play.ask(Command::Attack { weapon: SECONDARY, target: near }), Refusal::OutOfRange { range: 1, .. });
    assert_eq!(play.declare(ship, SECONDARY, far, &[]).keep_dice().dice_rolled().0, 4);
    assert!(!play.reaches(attack_of(ship)), "it replaces the primary attack");
}

#[test]
fn x_41_a_weapons_cost_is_paid_first_and_changes_no_dice() {
    let armed = |cards, state| start([(cards, state), ("academypilot", at_range(2))]);
    for (cards, cost) in [
        ("rookiepilot protontorpedoes", WeaponCost::SpendLock),
        ("prototypepilot homingmissiles", WeaponCost::HoldLock),
        ("goldsquadronpilot blasterturret", WeaponCost::SpendFocus),
    ] {
        let (play, [ship, tie]) = armed(cards, rebel());
        assert_eq!(play.view().shot(ship, SECONDARY, tie), Err(Refusal::WeaponNeeds { cost }));
    }

    let (mut play, [ship, tie]) = armed("rookiepilot protontorpedoes", locked());
    assert!(play.declare(ship, SECONDARY, tie, &[]).ship(ship).locks.is_empty());
    assert!(play.ask(modify(Source::Lock, &[0])).is_err());

    let (mut play, [ship, tie]) = armed("goldsquadronpilot blasterturret", Start { focus: 1, ..rebel() });
    assert_eq!(play.declare(ship, SECONDARY, tie, &[FOCUS; 3]).ship(ship).tokens[Token::Focus], 0);
    assert_eq!(play.keep_dice().result(), (0, 0));

    let (mut play, [ship, tie]) = armed("greensquadronpilot homingmissiles", locked());
    play.declare(ship, SECONDARY, tie, &[]).dice(&[HIT]).spend(Source::Lock, &[0]);
    assert_eq!(play.keep_dice().result(), (1, 0), "this card needs the lock but does not spend it");
}

#[test]
fn x_42_only_a_primary_weapon_gains_a_die_at_range_1() {
    let rolled = |weapon, band| {
        let (mut play, [ship, tie]) =
            start([("bluesquadronpilot ioncannon", rebel()), ("academypilot", at_range(band))]);
        play.declare(ship, weapon, tie, &[]).keep_dice().dice_rolled().0
    };
    assert_eq!([1, 2, 3].map(|band| rolled(Weapon::Primary, band)), [4, 3, 3]);
    assert_eq!([1, 2, 3].map(|band| rolled(SECONDARY, band)), [3, 3, 3]);

    let (mut play, [ship, mauler]) = start([("rookiepilot", rebel()), ("maulermithel", at_range(1))]);
    assert_eq!(play.attack(mauler, ship, &[]).dice_rolled().0, 4, "card effects add to it");
}

#[test]
fn x_43_a_lock_rerolls_chosen_dice_and_a_focus_turns_every_focus() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", Start { focus: 1, ..locked() }), ("academypilot", at_range(1))]);
    play.declare(ship, Weapon::Primary, tie, &[BLANK, FOCUS, BLANK, BLANK]);
    assert!(play.ask(modify(Source::Lock, &[0, 0])).is_err() && play.ask(modify(Source::Lock, &[4])).is_err());
    play.dice(&[FOCUS, CRIT]).spend(Source::Lock, &[0, 3]);
    assert_eq!(play.attack_dice(), [Face::Focus, Face::Focus, Face::Blank, Face::Crit]);
    assert!(play.ask(modify(Source::Lock, &[2])).is_err(), "all are chosen before any is rolled");
    play.spend(Source::Focus, &[]);
    assert_eq!(play.attack_dice(), [Face::Hit, Face::Hit, Face::Blank, Face::Crit]);
    assert!(play.ship(ship).locks.is_empty() && play.ship(ship).tokens[Token::Focus] == 0);
}

#[test]
fn x_43_a_lock_on_another_ship_is_no_use() {
    let (mut play, [ship, _, tie]) =
        start([("rookiepilot protontorpedoes", locked()), far_tie(), ("obsidiansquadronpilot", at_range(2))]);
    refused!(play.view().shot(ship, SECONDARY, tie), Refusal::WeaponNeeds { .. });
    assert!(play.declare(ship, Weapon::Primary, tie, &[]).ask(modify(Source::Lock, &[0])).is_err());
}

#[test]
fn x_43_a_card_rerolls_no_more_dice_than_it_says() {
    let (mut play, [ship, tie]) =
        start([("ibtisam", Start { focus: 1, ..stressed(1) }), ("academypilot", at_range(2))]);
    let ability = Source::Card(pilot_of(ship));
    refused!(
        play.declare(ship, Weapon::Primary, tie, &[FOCUS; 3]).ask(modify(ability, &[0, 1])),
        Refusal::WrongDice { up_to: 1 }
    );
    assert_eq!(play.dice(&[CRIT]).spend(ability, &[1]).attack_dice(), [Face::Focus, Face::Crit, Face::Focus]);
}

#[test]
fn x_43_the_defender_changes_attack_dice_before_the_attacker() {
    let (mut play, [ship, shuttle]) =
        start([("redsquadronpilot", Start { focus: 1, ..rebel() }), ("omicrongrouppilot sensorjammer", at_range(2))]);
    play.plan(&[]).declare(ship, Weapon::Primary, shuttle, &[HIT, HIT]);
    assert_eq!(play.attack_dice(), [Face::Focus, Face::Hit, Face::Blank]);
    assert_eq!(play.spend(Source::Focus, &[]).keep_dice().result(), (2, 0));
}

#[test]
fn x_44_only_a_primary_weapon_gives_the_defender_a_die_at_range_3() {
    let rolled = |weapon, band| {
        let (mut play, [ship, tie]) =
            start([("bluesquadronpilot ioncannon", rebel()), ("academypilot", at_range(band))]);
        play.declare(ship, weapon, tie, &[]).keep_dice().dice_rolled().1
    };
    assert_eq!([1, 2, 3].map(|band| rolled(Weapon::Primary, band)), [3, 3, 4]);
    assert_eq!([1, 2, 3].map(|band| rolled(SECONDARY, band)), [3, 3, 3]);
}

#[test]
fn x_44_values_are_floored_at_0_before_bonus_dice() {
    let (mut play, [wedge, shuttle]) =
        start([("wedgeantilles", rebel()), ("omicrongrouppilot", faceup("structuraldamage", at_range(3)))]);
    assert_eq!(play.attack(wedge, shuttle, &[]).dice_rolled(), (3, 1));

    let broken = Start { faceup: vec!["weaponmalfunction".into(); 2], ..rebel() };
    let (mut play, [ship, tie]) = start([("rebeloperative", broken), ("academypilot", at_range(1))]);
    assert_eq!(play.attack(ship, tie, &[]).dice_rolled(), (1, 3));
}

#[test]
fn x_45_a_focus_turns_every_focus_and_an_evade_token_adds_a_result() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", rebel()), ("academypilot", Start { focus: 1, evade: 1, ..at_range(1) })]);
    play.declare(ship, Weapon::Primary, tie, &[HIT, HIT, HIT, HIT, FOCUS, EVADE, FOCUS])
        .until(dice_step(DiceStep::Defence));
    assert_eq!(play.clone().spend(Source::Focus, &[]).keep_dice().result(), (1, 0));
    assert_eq!(play.spend(Source::Focus, &[]).spend(Source::Evade, &[]).keep_dice().result(), (0, 0));
    assert_eq!(play.ship(tie).tokens, Tokens::default());
}

#[test]
fn x_45_one_token_of_each_kind_may_be_spent() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", rebel()), ("academypilot", Start { focus: 1, evade: 2, ..at_range(2) })]);
    play.declare(ship, Weapon::Primary, tie, &[HIT, HIT, HIT, FOCUS]).until(dice_step(DiceStep::Defence));
    refused!(play.spend(Source::Evade, &[]).ask(modify(Source::Evade, &[])), Refusal::AlreadyUsed);
}

#[test]
fn x_45_both_ships_may_spend_a_focus_in_one_attack() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", Start { focus: 1, ..rebel() }), ("academypilot", Start { focus: 1, ..at_range(2) })]);
    play.declare(ship, Weapon::Primary, tie, &[FOCUS; 5]);
    assert_eq!(play.spend(Source::Focus, &[]).spend(Source::Focus, &[]).result(), (1, 0));
}

#[test]
fn x_45_a_token_may_be_spent_although_it_changes_nothing() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", Start { focus: 1, ..locked() }), ("academypilot", at_range(2))]);
    play.declare(ship, Weapon::Primary, tie, &[HIT, BLANK, BLANK]).spend(Source::Focus, &[]);
    assert_eq!((play.ship(ship).tokens[Token::Focus], play.keep_dice().result()), (0, (1, 0)));
}

#[test]
fn x_45_no_die_is_rerolled_twice_and_each_card_works_once() {
    let (mut play, [ship, tie]) = start([("ibtisam", Start { stress: 1, ..locked() }), ("academypilot", at_range(2))]);
    let ability = Source::Card(pilot_of(ship));
    play.declare(ship, Weapon::Primary, tie, &[]);
    refused!(play.ask(modify(ability, &[1])), Refusal::AlreadyUsed);
    refused!(play.ask(modify(Source::Lock, &[0, 1])), Refusal::CannotReroll { die: 0 });
    assert_eq!(play.ask(modify(Source::Lock, &[1, 2])), Ok(()));
}

#[test]
fn x_46_evades_cancel_hits_before_crits() {
    for (evades, left) in [(0, (2, 1)), (1, (1, 1)), (2, (0, 1)), (3, (0, 0))] {
        let (mut play, [ship, tie]) = start([("rookiepilot", rebel()), ("tempestsquadronpilot", at_range(2))]);
        let dice = [&[CRIT, HIT, HIT][..], &[EVADE; 3][..evades]].concat();
        assert_eq!(play.attack(ship, tie, &dice).result(), left);
    }
}

#[test]
fn x_46_an_attack_hits_even_if_shields_absorb_it_all() {
    for (dice, hit) in [(&[HIT][..], true), (&[HIT, BLANK, BLANK, EVADE], false)] {
        let (mut play, [ship, tie]) =
            start([("rookiepilot", rebel()), ("tempestsquadronpilot stealthdevice", at_range(2))]);
        let tie = play.attack(ship, tie, dice).ship(tie);
        assert_eq!((tie.upgrades[0].discarded, tie.hull), (hit, 3));
    }
}
