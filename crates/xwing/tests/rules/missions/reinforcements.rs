//! The ships that take the place of lost ones.

use super::*;

const ROOKIE: ShipId = ShipId(0);
const FIRST_CALLED: ShipId = ShipId(4);

fn leaving(cards: &str, x: f64) -> (&str, Start) {
    (cards, at(x, 880.0, 0.0))
}

/// Political Escort, in whose first round both Imperial ships flee.
fn after_two_losses(scene: impl FnOnce(Scene<3>) -> Scene<3>) -> Play {
    let ships =
        [("rookiepilot", rebel()), leaving("darthvader concussionmissiles", 700.0), leaving("academypilot", 800.0)];
    let (mut play, [_, vader, tie]) = scene(escorting(at(200.0, 500.0, 180.0), ships)).start();
    play.plan(&[(vader, straight(2)), (tie, straight(2))]).reaches(is_deployment);
    play
}

/// Political Escort, changed.
fn variant(change: impl FnOnce(&mut Mission)) -> Rules {
    let mut mission = Library::shipped().mission("political-escort").unwrap().clone();
    change(&mut mission);
    Rules::Own(Box::new(mission))
}

#[test]
fn x_n8_each_loss_of_the_round_brings_one_ship_of_the_named_pilot() {
    let mut play = after_two_losses(|scene| scene);
    assert_eq!((play.view().phase, play.placing()), (Phase::End, (Side::Second, vec![ship(4)])));
    assert_eq!(play.place_next().placing(), (Side::Second, vec![ship(5)]));
    play.place_next();
    assert_eq!(cards_of(&play, Side::Second)[2..], ["academypilot", "academypilot"]);
    let Some(Decision::Plan { dials }) = play.game.decision(Side::Second.seat()) else {
        panic!("the next round begins")
    };
    assert_eq!(Vec::from_iter(dials.iter().map(|dial| dial.ship)), [FIRST_CALLED, ShipId(5)]);
}

#[test]
fn x_n8_a_ship_that_is_shot_down_counts_and_its_replacement_has_full_shields() {
    let wounded = Start { shields_lost: 2, facedown: 2, ..rebel() };
    let (mut play, [rookie, tie]) =
        whispering(&[(700.0, 700.0)], [("rookiepilot r2d2", wounded), ("academypilot", at_range(2))]).start();
    play.attack(tie, rookie, &[HIT]).until(is_deployment).place_next();
    let called = play.ship(ShipId(2));
    assert_eq!((called.state, called.hull, called.shields, called.upgrades.len()), (ShipState::OnTable, 3, 2, 0));
}

#[test]
fn x_n8_it_comes_last_in_the_end_phase() {
    let ships = [("rookiepilot", Start { focus: 1, ..rebel() }), far_tie()];
    let (mut play, [_, tie]) = escorting(at(200.0, 500.0, 180.0), ships).start();
    assert_eq!(play.plan(&[(tie, straight(2))]).until(is_deployment).ship(ROOKIE).tokens[Token::Focus], 0);
    assert!(matches!(
        play.place_next().events[..],
        [.., Event::ShipDeployed { .. }, Event::PhaseBegan { round: 2, .. }]
    ));
}

#[test]
fn x_n8_it_goes_wholly_in_the_zone_facing_any_way_and_on_nothing() {
    let mut play = after_two_losses(|scene| scene.asteroid(700.0, 50.0));
    refused!(play.could_place(ship(4), 100.0, 80.1, 0.0), Refusal::OutsideZone { .. });
    refused!(play.could_place(ship(4), 700.0, 60.0, 0.0), Refusal::Overlaps { other: Piece::Asteroid(_), .. });
    play.answer(play.setup_with(&[(ship(4), 100.0, 50.0, 200.0)]));
    assert_pose(play.pose(FIRST_CALLED), 100.0, 50.0, 200.0);
    refused!(play.could_place(ship(5), 120.0, 50.0, 0.0), Refusal::Overlaps { other: Piece::Ship(FIRST_CALLED), .. });
}

#[test]
fn x_n8_a_call_that_is_not_used_at_once_is_lost() {
    let mut play = after_two_losses(|scene| scene);
    play.answer(Command::Pass).place_next().finish_round();
    assert!(!play.plan(&[]).reaches(is_deployment));
    assert_eq!((play.view().round, play.view().flying(Side::Second).count()), (3, 1));
}

/// Each round the latest reinforcement is placed facing its own edge, and flees.
fn lose_reinforcements(play: &mut Play, most: usize) -> usize {
    let mut lost = 0;
    while lost < most && play.game.outcome().is_none() {
        let called = play.placing().1[0];
        play.answer(play.setup_with(&[(called, 100.0, 50.0, 180.0)])).finish_round();
        play.plan(&[(called.ship().unwrap(), straight(2))]).reaches(is_deployment);
        lost += 1;
    }
    lost
}

#[test]
fn x_n8_a_lost_reinforcement_is_replaced_in_its_turn_without_limit() {
    let mut play = after_two_losses(|scene| scene.number("rounds", 100.0));
    assert_eq!(lose_reinforcements(&mut play, 70), 70);
    assert_eq!(play.place_next().view().flying(Side::Second).count(), 1);
}

#[test]
fn x_n8_every_lost_reinforcement_counts_towards_a_victory() {
    let enemies = Ships { who: Among::Enemies, state: Presence::Destroyed, ..Ships::default() };
    let rules =
        variant(|mission| mission.victories[0].only = vec![Test::AtLeast(Count::Ships(enemies), Amount::Fixed(7.0))]);
    let mut play = after_two_losses(|scene| scene.rules(rules));
    assert_eq!(lose_reinforcements(&mut play, 10), 5);
    assert_eq!(play.victory().map(|it| it.0), Some(Side::First));
}

#[test]
fn x_n8_a_call_for_which_the_zone_is_full_is_lost() {
    let corner = |edge| Limit::Within { edges: vec![edge], by: Amount::Fixed(60.0), rule: RuleNumber::default() };
    let zone = vec![corner(TableEdge::Top), corner(TableEdge::Right)];
    let mut play =
        after_two_losses(|scene| scene.rules(variant(|it| it.imperial.reinforcements.as_mut().unwrap().zone = zone)));
    assert_eq!((play.place_next().view().round, play.view().flying(Side::Second).count()), (2, 1));
}

#[test]
fn x_n8_only_the_side_that_is_named_gets_any() {
    let (mut play, [rookie, _]) = escorting(rebel(), [far_rookie(), far_tie()]).start();
    assert!(!play.plan(&[(rookie, straight(2))]).reaches(is_deployment));
    assert!(play.ship(rookie).is_destroyed());
}

#[test]
fn x_n9_a_lost_token_ship_brings_no_reinforcement() {
    let rules = variant(|mission| {
        mission.rebel.reinforcements = mission.imperial.reinforcements.take();
        mission.victories.truncate(1);
    });
    let (mut play, [rookie, _]) = escorting(at(400.0, 850.0, 0.0), [far_rookie(), far_tie()]).rules(rules).start();
    assert!(!play.until(is_choice).answer(fly(Bearing::Straight, 2)).reaches(is_deployment));
    assert!(play.ship(ShipId(2)).is_destroyed());
    assert!(play.plan(&[(rookie, straight(2))]).reaches(is_deployment));
}
