//! Rebel pilots who help their friends, or bend the steps of an attack.

use rangeband_xwing::*;

use crate::scene::*;

fn beside(x: f64) -> Start {
    at(400.0 + x, 300.0, 0.0)
}

#[test]
fn biggsdarklighter_draws_the_fire_of_weapons_that_can_reach_him_for_one_round_a_game() {
    let (mut play, [biggs, near, far, tie, blind]) = start([
        ("biggsdarklighter", rebel()),
        ("rookiepilot", beside(100.0)),
        ("rookiepilot", beside(-150.0)),
        ("academypilot", at_range(3)),
        ("academypilot", at(500.0, 370.0, 180.0)),
    ]);
    assert!(play.until(is_card_choice).answer(Command::Pass).shot(tie, near).is_ok());
    play.finish_round().until(is_card_choice).answer(Command::UseCard);
    assert_eq!(play.shot(tie, near), Err(Refusal::Guarded { card: pilot_of(biggs) }));
    assert!(play.shot(tie, biggs).is_ok() && play.shot(tie, far).is_ok());
    assert!(play.shot(blind, biggs).is_err() && play.shot(blind, near).is_ok());
    assert!(!play.finish_round().reaches(is_card_choice));
    assert!(play.shot(tie, near).is_ok());
}

#[test]
fn garvendreis_passes_a_spent_focus_token_to_a_friend_at_range_1_or_2() {
    let (mut play, [garven, near, far, tie]) = start([
        ("garvendreis", Start { focus: 1, ..rebel() }),
        ("rookiepilot", beside(230.0)),
        ("rookiepilot", beside(-250.0)),
        ("academypilot", at_range(2)),
    ]);
    play.declare(garven, Weapon::Primary, tie, &[FOCUS]).spend(Source::Focus, &[]);
    // Only one friend is in range, so the answer is obvious.
    assert_eq!([garven, near, far].map(|ship| play.ship(ship).tokens[Token::Focus]), [0, 1, 0]);
    assert_eq!(play.keep_dice().result(), (1, 0));
}

#[test]
fn dutchvander_lets_a_friend_lock_too_even_a_stressed_one() {
    let (mut play, [dutch, friend, first, second]) = start([
        ("dutchvander", rebel()),
        ("rookiepilot", Start { stress: 1, ..beside(100.0) }),
        ("academypilot", at_range(2)),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(dutch)).act(Action::Lock(first)).answer(Command::Pick(friend)).answer(Command::Pick(second));
    assert_eq!([dutch, friend].map(|ship| Vec::from(play.ship(ship).locks)), [[first], [second]]);
}

#[test]
fn arvelcrynyd_attacks_a_ship_that_he_is_touching() {
    for (pilot, may) in [("arvelcrynyd", true), ("prototypepilot", false)] {
        let (mut play, [ship, tie]) = start([(pilot, rebel()), ("academypilot", at(400.0, 430.0, 180.0))]);
        assert!(play.fly(&[(ship, straight(2))]).ship(ship).touching.contains(tie));
        assert_eq!(play.shot(ship, tie).is_ok(), may);
        refused!(play.shot(tie, ship), Refusal::Touching { .. });
    }
}

#[test]
fn tennumb_has_one_crit_that_no_evade_cancels() {
    let (mut play, [ten, tie]) = start([("tennumb", rebel()), ("academypilot", Start { evade: 1, ..at_range(2) })]);
    let odds = play.view().shot_odds(&play.shot(ten, tie).unwrap());
    assert!(odds.hit > 1.0 - (7.0f64 / 8.0).powi(3) - 1e-9, "any crit at all gets through");
    assert_eq!(play.attack(ten, tie, &[CRIT, CRIT, HIT, EVADE, EVADE, EVADE]).result(), (0, 1));
}

#[test]
fn pilot_janors_takes_stress_to_add_a_die_to_one_attack_of_a_friend() {
    let (mut play, [jan, first, second, tie]) = start([
        ("janors", at(400.0, 100.0, 180.0)),
        ("redsquadronpilot", rebel()),
        ("rookiepilot", beside(60.0)),
        ("academypilot", at_range(2)),
    ]);
    play.declare(first, Weapon::Primary, tie, &[]).answer(Command::UseCard);
    assert_eq!((play.dice_rolled().0, play.ship(jan).tokens[Token::Stress]), (4, 1));
    assert_eq!(play.attack(second, tie, &[]).dice_rolled().0, 3);
}
