//! Rulings on target locks.

use super::*;

/// An HWK with an engineer faces two TIE fighters and Kagi, all in range.
fn facing_kagi(cards: &str, own: Start) -> (Play, [ShipId; 4]) {
    let scene = Scene::new([
        (cards, own),
        ("captainkagi", at(600.0, 300.0, 0.0)),
        ("academypilot", at_range(2)),
        ("academypilot", at_range(3)),
    ]);
    scene.slot(Slot::System).start()
}

#[test]
fn fire_control_locks_the_defender_and_not_kagi_who_draws_the_engineers_second_lock() {
    let (mut play, [ship, _, tie, _]) = facing_kagi("rebeloperative firecontrolsystem", rebel());
    assert_eq!(locks(play.attack(ship, tie, &[]), ship), [tie]);
    let (mut play, [ship, kagi, tie, _]) = facing_kagi("rebeloperative firecontrolsystem weaponsengineer", rebel());
    assert_eq!(locks(play.attack(ship, tie, &[]), ship), [kagi, tie]);
}

#[test]
fn a_ship_that_has_locked_kagi_cannot_move_its_lock_while_he_is_in_range() {
    let (mut play, [ship, _, tie, _]) = facing_kagi("rebeloperative", locked());
    refused!(play.until(action_of(ship)).could(Action::Lock(tie)), Refusal::MustLock { .. });
}

#[test]
fn once_the_engineer_has_locked_kagi_the_second_lock_is_free() {
    let (mut play, [ship, kagi, _, far]) = facing_kagi("rebeloperative weaponsengineer", rebel());
    assert_eq!(
        locks(play.until(action_of(ship)).act(Action::Lock(kagi)).answer(Command::Pick(far)), ship),
        [kagi, far]
    );
}

#[test]
fn kagi_draws_the_lock_that_dutch_gives_and_that_of_st_321_at_any_range() {
    let (mut play, [dutch, friend, kagi, _]) = start([
        ("dutchvander", rebel()),
        ("rookiepilot", beside(100.0)),
        ("captainkagi", at_range(3)),
        ("academypilot", at_range(1)),
    ]);
    assert_eq!(
        locks(play.until(action_of(dutch)).act(Action::Lock(kagi)).answer(Command::Pick(friend)), friend),
        [kagi]
    );

    let scene = Scene::split(
        1,
        [("coloneljendon st321", rebel()), ("captainkagi", at(800.0, 800.0, 0.0)), ("academypilot", at_range(2))],
    );
    let (mut play, [jendon, _, tie]) = scene.start();
    refused!(
        play.plan(&[(jendon, straight(1))]).until(action_of(jendon)).could(Action::Lock(tie)),
        Refusal::MustLock { .. }
    );
}

#[test]
fn two_engineers_hold_no_more_than_two_locks() {
    let (mut play, [ship, first, second, third]) = start([
        ("outerrimsmuggler weaponsengineer weaponsengineer", rebel()),
        ("academypilot", at_range(1)),
        ("academypilot", at_range(2)),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(ship)).act(Action::Lock(first)).answer(Command::Pick(second)).finish_round();
    assert_eq!(
        locks(play.until(action_of(ship)).act(Action::Lock(third)).answer(Command::Pick(first)), ship),
        [first, third]
    );
}

#[test]
fn x_49_a_ship_may_lock_the_enemy_that_it_has_locked_which_sets_dutch_off() {
    let (mut play, [dutch, friend, tie]) =
        start([("dutchvander", locked()), ("rookiepilot", beside(100.0)), ("academypilot", at_range(2))]);
    assert_eq!(locks(play.until(action_of(dutch)).act(Action::Lock(tie)).answer(Command::Pick(friend)), friend), [tie]);
}

#[test]
fn the_lock_that_r5_k6_brings_back_sets_dutch_off_too() {
    let (mut play, [dutch, friend, tie]) =
        start([("dutchvander r5k6", locked()), ("rookiepilot", beside(100.0)), ("academypilot", at_range(2))]);
    play.declare(dutch, Weapon::Primary, tie, &[])
        .dice(&[EVADE])
        .spend(Source::Lock, &[])
        .answer(Command::Pick(friend));
    assert_eq!([dutch, friend].map(|ship| locks(&play, ship)), [[tie], [tie]]);
}

#[test]
fn a_ship_with_no_lock_action_may_spend_the_lock_that_jendon_hands_it() {
    let (mut play, [ship, _, tie]) = start([
        ("rookiepilot", rebel()),
        ("coloneljendon", with_lock(at(520.0, 490.0, 0.0))),
        ("academypilot", at_range(2)),
    ]);
    play.until(is_card_choice).answer(Command::Pick(tie)).declare(tie, Weapon::Primary, ship, &[]);
    assert_eq!(play.dice(&[HIT, HIT]).spend(Source::Lock, &[0, 1]).result(), (2, 0));
}

#[test]
fn x_q3_fire_control_locks_only_after_the_second_roll() {
    let scene = Scene::new([
        ("daggersquadronpilot clustermissiles firecontrolsystem", locked()),
        ("academypilot", at_range(2)),
    ]);
    let (mut play, [ship, tie]) = scene.slot(Slot::Missile).start();
    play.declare(ship, SECONDARY, tie, &[]);
    let order = seen!(play, event @ (Event::AttackResolved { .. } | Event::Locked { .. }) => event);
    assert!(matches!(order[..], [Event::AttackResolved { .. }, Event::AttackResolved { .. }, Event::Locked { .. }]));
}

#[test]
fn gunners_attack_may_spend_the_lock_that_fire_control_has_just_gained() {
    let (mut play, [ship, shuttle]) =
        start([("rookiepilot", rebel()), ("omicrongrouppilot firecontrolsystem gunner", at_range(2))]);
    play.attack(shuttle, ship, &[]).declare(shuttle, Weapon::Primary, ship, &[]).dice(&[HIT]).spend(Source::Lock, &[0]);
    assert_eq!((play.result(), locks(&play, shuttle)), ((1, 0), vec![ship]));
}
