//! The smuggler, and stealing containers.

use rangeband_core::{Game, Outcome};
use rangeband_xwing::*;

use crate::scene::*;

const SUCCESS: &[u32] = &[CRIT];

fn smuggler() -> Start {
    at(400.0, 400.0, 0.0).carrying("smuggler", 1)
}

fn tracked(tracking: u8) -> Start {
    smuggler().carrying("tracking", tracking)
}

/// Container A is beside the smuggler for two rounds, and so is B. C is far away.
fn heist<const N: usize>(ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).containers([(330.0, 350.0), (470.0, 350.0), (750.0, 16.0)])
}

fn steal(play: &mut Play, container: ObjectId, dice: &[u32]) -> bool {
    let thief = play.view().holder(marker_of("smuggler")).unwrap().id;
    play.until(action_of(thief)).dice(dice).act(theft(container));
    play.object(container).state == ObjectState::Taken
}

fn steals(tracking: u8, dice: &[u32]) -> bool {
    steal(&mut heist([("rookiepilot", tracked(tracking)), far_tie()]).start().0, A, dice)
}

fn is_smuggler_move(decision: &Decision) -> bool {
    matches!(decision, Decision::PassRole { marker, .. } if *marker == marker_of("smuggler"))
}

#[test]
fn x_m9_only_the_smuggler_steals_and_only_at_range_1() {
    let scene = Scene::new([("rookiepilot", smuggler()), ("redsquadronpilot", at(400.0, 200.0, 0.0)), far_tie()]);
    let (mut play, [thief, other, _]) = scene.containers([(400.0, 264.0), (539.51, 400.0), (750.0, 16.0)]).start();
    assert_eq!(play.until(action_of(thief)).could(theft(A)), Ok(()));
    refused!(play.could(theft(B)), Refusal::ObjectOutOfRange { range: 2, .. });
    refused!(play.until(action_of(other)).could(theft(A)), Refusal::NoSuchAction { .. });
}

#[test]
fn x_m10_a_steal_rolls_three_attack_dice_and_three_defence_dice() {
    let (mut play, _) = heist([("rebeloperative", smuggler()), far_tie()]).start();
    steal(&mut play, A, &[HIT, CRIT, FOCUS, EVADE, FOCUS, BLANK]);
    let rolls = seen!(play, Event::ContestRolled { roll } => [roll.attack, roll.defence]);
    let rolled = Vec::from_iter(rolls.into_iter().map(|roll| roll.map(|dice| Vec::from_iter(dice.faces()))));
    assert_eq!(rolled, [[[Face::Hit, Face::Crit, Face::Focus], [Face::Evade, Face::Focus, Face::Blank]]]);
}

#[test]
fn x_m11_more_crits_than_evades_takes_the_container() {
    let (mut play, [thief, _]) = heist([("rookiepilot", smuggler()), far_tie()]).start();
    assert!(steal(&mut play, A, &[CRIT, CRIT, BLANK, EVADE]));
    assert_eq!(
        (play.object(A).pose, play.view().objects_in(0, ObjectState::Taken), play.markers(thief, "tracking")),
        (None, 1, 0)
    );
    assert!(play.finish_round().until(action_of(thief)).could(theft(A)).is_err(), "it is gone");
}

#[test]
fn x_m12_a_failure_or_a_tie_gives_a_tracking_token() {
    for dice in [&[][..], &[CRIT, BLANK, BLANK, EVADE], &[CRIT, BLANK, BLANK, EVADE, EVADE]] {
        let (mut play, [thief, _]) = heist([("rookiepilot", smuggler()), far_tie()]).start();
        assert!(!steal(&mut play, A, dice));
        assert_eq!(play.finish_round().markers(thief, "tracking"), 1);
    }
}

#[test]
fn x_m13_each_tracking_token_adds_a_crit() {
    let two_evades = [BLANK, BLANK, BLANK, EVADE, EVADE];
    assert_eq!([0, 1, 2, 3].map(|tracking| steals(tracking, &two_evades)), [false, false, false, true]);
    assert!(steals(1, &[CRIT, BLANK, BLANK, EVADE]));
}

#[test]
fn x_m14_a_stressed_smuggler_can_steal_and_do_nothing_else() {
    let (mut play, [thief, _]) = heist([("rookiepilot", Start { stress: 2, ..smuggler() }), far_tie()]).start();
    refused!(play.until(action_of(thief)).could(Action::Focus), Refusal::Stressed { .. });
    assert!(steal(&mut play, A, SUCCESS));
}

#[test]
fn x_m21_the_smuggler_token_may_move_at_the_end_of_planning() {
    let (mut play, [thief, other, tie]) = heist([("rookiepilot", smuggler()), far_rookie(), far_tie()]).start();
    assert!(play.until(is_smuggler_move).ask(Command::Pick(tie)).is_err());
    assert_eq!((play.due().unwrap().0, play.view().phase), (Side::First, Phase::Planning));
    assert!(play.clone().answer(Command::Pass).has(thief, "smuggler"));
    play.answer(Command::Pick(other));
    assert_eq!([thief, other].map(|ship| play.has(ship, "smuggler")), [false, true]);
    assert!(play.finish_round().reaches(is_smuggler_move), "and again in each round");
}

#[test]
fn x_m22_moving_the_token_discards_the_tracking_tokens() {
    let (mut play, [thief, other, _]) = heist([("rookiepilot", tracked(2)), far_rookie(), far_tie()]).start();
    play.until(is_smuggler_move);
    for (command, left) in [(Command::Pass, 2), (Command::Pick(thief), 2), (Command::Pick(other), 0)] {
        let mut play = play.clone();
        play.answer(command);
        assert_eq!([thief, other].map(|ship| play.markers(ship, "tracking")), [left, 0]);
    }
}

#[test]
fn x_m23_the_rebels_win_at_once_with_their_second_container() {
    let (mut play, _) = heist([("rookiepilot", smuggler()), far_tie()]).start();
    assert!(steal(&mut play, A, SUCCESS) && play.game.outcome().is_none());
    assert!(steal(play.finish_round(), B, SUCCESS));
    assert_eq!((play.game.outcome(), play.view().phase), (Some(Outcome::Won(Side::First.seat())), Phase::Activation));
    refused!(play.send(Side::First, Command::Pass), Refusal::GameOver);
}

#[test]
fn x_m35_only_crits_count_and_nothing_modifies_the_roll() {
    assert!(!steals(0, &[HIT, HIT, HIT]));
    assert!(steals(0, &[CRIT, BLANK, BLANK, FOCUS, FOCUS, FOCUS]));
    let (mut play, _) = heist([("hansolo", Start { focus: 1, lock: Some(0), ..smuggler() }), far_tie()]).start();
    assert!(!steal(&mut play, A, &[FOCUS, FOCUS, FOCUS]));
    assert!(!play.reaches(|decision| matches!(decision, Decision::ModifyDice { .. })));
}

#[test]
fn x_m35_the_odds_of_a_theft_are_exact() {
    // Each die matters only as one kind of face or any other, so 64 rolls, weighted, stand for all 262,144.
    let (crit, evade) = ([(CRIT, 1), (HIT, 7)], [(EVADE, 3), (FOCUS, 5)]);
    for (tracking, ways) in [(0, 26210), (1, 105022), (2, 202609), (3, 252883), (4, 262144), (9, 262144)] {
        let (mut play, [thief, _]) = heist([("rookiepilot", tracked(tracking)), far_tie()]).start();
        play.until(action_of(thief));
        let weight_if_stolen = |roll: usize| {
            let dice = [0, 1, 2, 3, 4, 5].map(|die| if die < 3 { crit } else { evade }[roll >> die & 1]);
            let stolen = steal(&mut play.clone(), A, &dice.map(|(outcome, _)| outcome));
            u32::from(stolen) * dice.iter().map(|(_, weight)| weight).product::<u32>()
        };
        assert_eq!((0..64).map(weight_if_stolen).sum::<u32>(), ways);
        let view = play.view();
        let (_, contest) = view.contest_for(thief).unwrap();
        assert_eq!(contest.chance(contest.bonus_of(&view[thief])) * 262144.0, f64::from(ways));
    }
}

#[test]
fn x_m36_a_steal_takes_the_action_step_which_a_bump_or_an_asteroid_takes_away() {
    let (mut play, [thief, _]) = heist([("rookiepilot", smuggler()), far_tie()]).start();
    assert!(play.clone().plan(&[(thief, straight(1))]).until(action_of(thief)).could(theft(A)).is_ok());
    steal(&mut play, A, &[]);
    assert!(!play.reaches(action_of(thief)));

    let bump = heist([("rookiepilot", smuggler()), ("academypilot", at(400.0, 480.0, 0.0))]);
    let asteroid = heist([("rookiepilot", smuggler()), far_tie()]).asteroid(400.0, 440.0);
    for (mut play, [thief, _]) in [bump.start(), asteroid.start()] {
        assert!(!play.plan(&[(thief, straight(1))]).reaches(action_of(thief)));
    }
}

#[test]
fn x_m36_steal_is_not_on_the_action_bar() {
    let (mut play, [thief, _]) = heist([("lukeskywalker pushthelimit", smuggler()), far_tie()]).start();
    play.until(action_of(thief)).act(Action::Focus);
    assert!(play.could(theft(A)).is_err(), "Push the Limit");

    let (mut play, [thief, lando, _]) =
        heist([("wedgeantilles", smuggler()), ("landocalrissian", at(500.0, 280.0, 0.0)), far_tie()]).start();
    play.plan(&[(lando, straight(1))])
        .until(|decision| matches!(decision, Decision::UseCard { .. }) || action_of(thief)(decision));
    if play.ask(Command::Pick(thief)).is_ok() {
        play.answer(Command::Pick(thief));
    }
    refused!(play.could(theft(A)), Refusal::NotGranted { .. });

    let (mut play, _) = heist([("rookiepilot", faceup("damagedsensorarray", smuggler())), far_tie()]).start();
    assert!(steal(&mut play, A, SUCCESS));
}

#[test]
fn x_m36_squad_leader_and_advanced_sensors_grant_it_under_stress_but_once_a_round() {
    let stressed = Start { stress: 2, ..smuggler() };
    let (mut play, [thief, leader, _]) =
        heist([("rookiepilot", stressed.clone()), ("lukeskywalker squadleader", at(400.0, 300.0, 0.0)), far_tie()])
            .start();
    let lead = Action::Card { card: Card::Upgrade(0), target: Some(thief) };
    assert!(steal(play.clone().until(action_of(leader)).act(lead), A, SUCCESS));
    steal(&mut play, A, &[]);
    if play.until(action_of(leader)).could(lead).is_ok() {
        assert!(play.act(lead).could(theft(A)).is_err());
    }

    let (mut play, [thief, _]) = heist([("bluesquadronpilot advancedsensors", stressed), far_tie()]).start();
    play.plan(&[(thief, straight(3))]).until(action_of(thief));
    assert_pose(play.pose(thief), 400.0, 400.0, 0.0);
    assert!(steal(&mut play, A, SUCCESS));
}

#[test]
fn x_m37_tracking_tokens_stay_after_a_success_and_serve_for_any_container() {
    let (mut play, [thief, _]) = heist([("rookiepilot", tracked(1)), far_tie()]).start();
    assert!(steal(&mut play, A, &[]));
    assert_eq!(play.finish_round().markers(thief, "tracking"), 1);
    assert!(steal(&mut play, B, &[]));
}

#[test]
fn x_m38_the_token_moves_in_the_open_after_the_dials_are_locked() {
    let (mut play, _) = heist([("rookiepilot", smuggler()), far_rookie(), far_tie()]).start();
    assert_eq!(play.until(is_smuggler_move).view().dials_locked, [true, true]);
    assert!(!play.game.decides_in_secret(Side::First.seat()));
}

#[test]
fn x_m38_a_lost_smuggler_keeps_what_it_took_and_must_be_replaced() {
    let (mut play, [thief, heir, _, tie]) = heist([
        ("rookiepilot", Start { shields_lost: 2, facedown: 2, ..tracked(2) }),
        far_rookie(),
        ("redsquadronpilot", at(100.0, 880.0, 0.0)),
        ("academypilot", at(400.0, 600.0, 180.0)),
    ])
    .start();
    assert!(steal(&mut play, A, &[]));
    assert!(play.attack(tie, thief, &[HIT]).finish_round().view().holder(marker_of("smuggler")).is_none());
    refused!(play.until(is_smuggler_move).ask(Command::Pass), Refusal::RoleNeeded { .. });
    assert!(play.ask(Command::Pick(thief)).is_err());
    let view = play.answer(Command::Pick(heir)).view();
    assert_eq!(
        (play.has(heir, "smuggler"), play.markers(heir, "tracking"), view.objects_in(0, ObjectState::Taken)),
        (true, 0, 1)
    );
}

#[test]
fn x_m35_an_imperial_squad_may_steal_and_not_even_palpatine_changes_the_roll() {
    let (mut play, _) = heist([("omicrongrouppilot emperorpalpatine", smuggler()), far_rookie()]).start();
    assert!(!steal(&mut play, A, &[]));
    assert_eq!(play.markers(ShipId(0), "tracking"), 1, "the roll was settled with no question");
}
