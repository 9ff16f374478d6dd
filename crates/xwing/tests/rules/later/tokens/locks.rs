//! The cards that gain, bend and remove locks.

use super::*;

#[test]
fn commanderalozen_locks_an_enemy_at_range_one_as_combat_starts() {
    for (band, wanted) in [(1, 1), (2, 0)] {
        let (mut play, [ship, _]) = game([("commanderalozen", rebel()), ("rookiepilot", at_range(band))]);
        assert_eq!(locks(play.until(is_attack), ship).len(), wanted);
    }
}

#[test]
fn a_card_that_picks_whom_to_lock_must_pick_a_ship_that_draws_locks() {
    let (mut play, [ship, _, kagi]) = game([
        ("dalanoberos@m12lkimogilafighter", rebel()),
        ("academypilot", at_range(1)),
        ("captainkagi", at_range(3)),
    ]);
    assert_eq!(locks(play.until(is_attack), ship), [kagi]);
}

#[test]
fn dalanoberos_locks_an_enemy_in_his_bullseye_as_combat_starts() {
    for (start, wanted) in [(at_range(3), 1), (second_foe(), 0)] {
        let (mut play, [ship, _]) = game([("dalanoberos@m12lkimogilafighter", rebel()), ("academypilot", start)]);
        assert_eq!(locks(play.until(is_attack), ship).len(), wanted);
    }
}

#[test]
fn colonelvessery_locks_again_after_rolling_if_a_friend_has_a_lock_x_q17() {
    for has_lock in [true, false] {
        let friend = Start { lock: has_lock.then_some(0), ..wing(1) };
        let (mut play, [vessery, _, enemy]) = game([
            ("colonelvessery concussionmissiles", locked()),
            ("academypilot", friend),
            ("rookiepilot", at_range(2)),
        ]);
        play.declare(vessery, SECONDARY, enemy, &[]);
        assert_eq!(play.ask(modify(Source::Lock, &[1, 2])).is_ok(), has_lock);
    }
}

#[test]
fn redline_gains_two_locks_on_one_ship_and_spends_one_to_fire_and_one_to_reroll() {
    let (mut play, [redline, enemy, other]) = game([
        ("redline protontorpedoes", locking(1, rebel())),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", at_range(3)),
    ]);
    assert_eq!(locks(&play, redline), [other]);
    assert_eq!(locks(play.until(action_of(redline)).act(Action::Lock(enemy)), redline), [enemy, enemy]);
    assert_eq!(locks(play.declare(redline, SECONDARY, enemy, &[]), redline), [enemy]);
    assert_eq!(locks(play.spend(Source::Lock, &[0]), redline), []);
}

#[test]
fn a_position_gives_two_locks_on_one_ship_or_one_on_a_friend_only_by_a_card() {
    for (pilot, wanted) in [("redline", 2), ("deathrain", 1)] {
        let (play, [ship, enemy]) = game([(pilot, Start { second_lock: Some(0), ..locked() }), far_rookie()]);
        assert_eq!(play.ship(ship).locks_on(enemy), wanted);
    }
    let ships = || scene([("rookiepilot", locking(2, rebel())), ("prototypepilot", wing(1)), far_tie()]);
    assert_eq!(ships().field_faults().len(), 1);
    let (mut play, [ship, friend, _]) = ships().abilities("rookiepilot", "[Always(rule: May(LockFriends))]").start();
    assert_eq!(locks(&play, ship), [friend]);
    assert!(play.until(action_of(ship)).could(Action::Lock(friend)).is_ok());
    refused!(play.could(Action::Lock(ship)), Refusal::NotAnOption);
}

#[test]
fn tarnmison_locks_his_attacker_before_the_dice_are_rolled() {
    let (mut play, [tarn, tie]) = game([("tarnmison", rebel()), ("academypilot", with(Token::Focus, 1, at_range(2)))]);
    play.declare(tie, Weapon::Primary, tarn, &[FOCUS]);
    assert!(play.is_at(dice_step(DiceStep::Attack)));
    assert_eq!(locks(&play, tarn), [tie]);
}

#[test]
fn magvayarro_locks_the_attacker_after_the_defence() {
    let (mut play, [ship, tie]) =
        game([("rebeloperative magvayarro", rebel()), ("academypilot", with(Token::Focus, 1, at_range(2)))]);
    assert_eq!(locks(play.declare(tie, Weapon::Primary, ship, &[FOCUS]), ship), []);
    assert_eq!(locks(play.keep_dice(), ship), [tie]);
}

#[test]
fn hobbieklivian_sheds_stress_on_spending_a_lock_and_on_gaining_one() {
    let ships = [("hobbieklivian firecontrolsystem", Start { stress: 3, ..locked() }), ("academypilot", at_range(2))];
    let (mut play, [hobbie, tie]) = scene(ships).slot(Slot::System).start();
    play.declare(hobbie, Weapon::Primary, tie, &[]).spend(Source::Lock, &[0]);
    assert_eq!(play.held(hobbie, Token::Stress), 1);
}

#[test]
fn drearenthal_may_take_stress_to_lock_again_after_spending_a_lock() {
    let (mut play, [drea, tie]) = game([("drearenthal", locked()), ("academypilot", at_range(2))]);
    play.declare(drea, Weapon::Primary, tie, &[]).spend(Source::Lock, &[0]).answer(Command::UseCard);
    assert_eq!((locks(&play, drea), play.held(drea, Token::Stress)), (vec![tie], 1));
    assert!(play.ask(modify(Source::Lock, &[1])).is_err());
}

/// Whether each of two ships at the back can lock an enemy that only a third is in range of.
fn locks_through_a_friend(first: &str) -> [bool; 2] {
    let (play, [one, other, _, enemy, far]) = game([
        (first, at(400.0, 100.0, 0.0)),
        ("rookiepilot", at(250.0, 100.0, 0.0)),
        ("prototypepilot", rebel()),
        ("academypilot", at_range(3)),
        far_tie(),
    ]);
    [one, other].map(|ship| {
        let mut play = play.clone();
        refused!(play.until(action_of(ship)).could(Action::Lock(far)), Refusal::LockOutOfRange { .. });
        play.could(Action::Lock(enemy)).is_ok()
    })
}

#[test]
fn pilot_bodhirook_lets_every_friend_lock_what_any_is_in_range_of() {
    assert_eq!(locks_through_a_friend("bodhirook"), [true, true]);
}

#[test]
fn bodhirook_lets_his_own_ship_lock_what_a_friend_is_in_range_of() {
    assert_eq!(locks_through_a_friend("rebeloperative bodhirook"), [true, false]);
}

#[test]
fn r7t1_may_lock_an_enemy_whose_arc_it_is_in_and_may_boost_either_way() {
    let (mut play, [ship, facing, away]) =
        scene([("rookiepilot r7t1", rebel()), ("academypilot", at_range(2)), ("academypilot", wing(1))])
            .manual()
            .start();
    refused!(play.until(action_of(ship)).could(upgrade_action(Some(away))), Refusal::NoShipToPick { .. });
    play.act(upgrade_action(Some(facing)));
    assert!(play.clone().answer(Command::Pass).could(BOOST).is_ok());
    play.answer(Command::UseCard).act(BOOST);
    assert_eq!((locks(&play, ship), play.pose(ship).y), (vec![facing], 380.0));
}

#[test]
fn longrangescanners_lock_from_range_three_out_and_no_card_locks_nearer() {
    let (mut play, [ship, near, third, far]) = game([
        ("cutlasssquadronpilot longrangescanners firecontrolsystem", rebel()),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", at_range(3)),
        far_rookie(),
    ]);
    refused!(play.until(action_of(ship)).could(Action::Lock(near)), Refusal::LockTooNear { .. });
    assert!([third, far].iter().all(|&it| play.could(Action::Lock(it)).is_ok()));
    assert_eq!(locks(play.attack(ship, near, &[]), ship), []);
}

#[test]
fn multispectralcamouflage_rolls_to_lose_a_lock_if_that_is_the_only_one() {
    for (is_locked, die, wanted) in [(false, EVADE, 0), (false, FOCUS, 1), (true, EVADE, 1)] {
        let other = Start { lock: is_locked.then_some(0), ..wing(1) };
        let (mut play, [ship, _, tie]) = game([
            ("rookiepilot", rebel()),
            ("prototypepilot", other),
            ("academypilot multispectralcamouflage", at_range(2)),
        ]);
        assert_eq!(locks(play.until(action_of(ship)).dice(&[die]).act(Action::Lock(tie)), ship).len(), wanted);
    }
}

#[test]
fn targetingcomputer_adds_the_lock_action() {
    let (mut play, [tie, enemy]) = game([("academypilot targetingcomputer", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(locks(play.until(action_of(tie)).act(Action::Lock(enemy)), tie), [enemy]);
}

#[test]
fn countermeasures_are_discarded_for_one_agility_and_an_enemy_lock() {
    let (mut play, [ship, tie]) =
        game([("outerrimsmuggler countermeasures", rebel()), ("academypilot", locking(0, at_range(2)))]);
    let used = play.until(is_card_choice).answer(Command::UseCard).ship(ship);
    assert_eq!((used.agility, used.upgrades[0].discarded, locks(&play, tie)), (2, true, vec![]));
    assert_eq!(play.finish_round().ship(ship).agility, 1);
}

#[test]
fn r4agromech_locks_for_a_focus_token_spent_on_the_dice_and_that_lock_rerolls_them_x_q16() {
    let (mut play, [ship, tie]) =
        game([("hiredgun r4agromech", with(Token::Focus, 1, rebel())), ("academypilot", at_range(2))]);
    play.declare(ship, Weapon::Primary, tie, &[FOCUS, BLANK, HIT]).spend(Source::Focus, &[]).spend(Source::Lock, &[1]);
    assert_eq!(play.attack_dice(), [Face::Hit, Face::Hit]);
}

#[test]
fn x_q16_a_focus_token_that_pays_for_a_weapon_or_a_defence_gives_no_lock() {
    let (mut play, [ship, tie]) =
        game([("hiredgun blasterturret r4agromech", with(Token::Focus, 2, rebel())), ("academypilot", at_range(2))]);
    play.declare(ship, SECONDARY, tie, &[]).keep_dice();
    play.declare(tie, Weapon::Primary, ship, &[HIT, BLANK, FOCUS]).spend(Source::Focus, &[]);
    assert!(seen!(play, Event::Locked { .. } => ()).is_empty());
}

#[test]
fn blackone_removes_an_enemy_lock_from_a_friend_at_range_one_after_a_boost() {
    let (mut play, [poe, near, _, one, other, third]) = game([
        ("niennunb blackone", rebel()),
        ("rookiepilot", wing(1)),
        ("rookiepilot", wing(3)),
        ("academypilot", locking(1, at_range(3))),
        ("academypilot", locking(1, abeam(3))),
        ("academypilot", locking(2, behind(2))),
    ]);
    assert_eq!(on_offer(play.until(action_of(poe)).act(BOOST)), [one, other]);
    play.answer(Command::Pick(other));
    assert_eq!([one, other, third].map(|it| locks(&play, it).len()), [1, 0, 1]);
    assert_eq!(locks(&play, one), [near]);
}

#[test]
fn the_odds_count_a_lock_that_is_gained_during_the_attack() {
    let expected = |cards, start, friend| {
        let (mut play, [ship, _, enemy]) =
            game([(cards, start), (friend, locking(0, wing(1))), ("rookiepilot", at_range(2))]);
        let view = play.until(attack_of(ship)).view();
        view.shot_odds(&play.shot(ship, enemy).unwrap()).expected
    };
    let vessery = expected("colonelvessery", rebel(), "academypilot");
    assert!((vessery - expected("deltasquadronpilot", locked(), "academypilot")).abs() < 1e-9);
    let focused = |cards| expected(cards, with(Token::Focus, 1, rebel()), "binayrepirate");
    assert!(focused("hiredgun r4agromech") > focused("hiredgun") + 0.1);
}
