//! What a hint says of a side's dials, and what the lab is told of a game.

use rangeband_coach::{Measure, Setup, SingleThread, Study};
use rangeband_core::Deployment;

use crate::scene::*;
use crate::*;

fn straight(ship: ShipId, speed: u8) -> Command {
    Command::SetDial { ship, manoeuvre: Manoeuvre::new(Bearing::Straight, speed) }
}

/// Gives the bump that is named for each dial, once each ship has been seen to end where it was said to.
fn bumps(start: &XWing, own: &[(ShipId, u8)], enemy: (ShipId, u8)) -> Vec<Option<Bump>> {
    let (mut game, view) = (start.clone(), start.view(Viewer::Public));
    let plan = Vec::from_iter(own.iter().map(|&(ship, speed)| straight(ship, speed)).chain([Command::LockDials]));
    let dials = Vec::from_iter(own.iter().map(|&(ship, speed)| (ship, Manoeuvre::new(Bearing::Straight, speed))));
    apply(&mut game, Side::First.seat(), &plan);
    apply(&mut game, Side::Second.seat(), &[straight(enemy.0, enemy.1)]);
    let (mut chance, mut events) = (Chance::seeded(0), Events::kept());
    game.apply(Side::Second.seat(), &Command::LockDials, &mut chance, &mut events).unwrap();
    let events = [events.into_vec(), play_through(&mut game, 1, 0)].concat();
    for (ship, forecast) in view.planned_flights(Side::First, &dials) {
        let flown = events.iter().find_map(|event| match event {
            Event::Moved { ship: moved, flight, .. } if *moved == ship => Some(flight.to),
            _ => None,
        });
        assert_eq!(flown, Some(forecast.flight.to), "{ship:?}");
    }
    start.motive(Side::First.seat(), &plan).risks.iter().map(|risks| risks.bump).collect()
}

#[test]
fn a_ship_bumps_a_friend_where_that_will_be_and_not_where_it_is() {
    let ships = [
        ("rookiepilot", at(450.0, 320.0, 0.0)),
        ("lukeskywalker", at(450.0, 200.0, 0.0)),
        ("academypilot", at(100.0, 800.0, 180.0)),
    ];
    let (start, [rookie, luke, tie]) = planning(Scene::new(ships));
    assert_eq!(bumps(&start, &[(rookie, 1), (luke, 4)], (tie, 2)), [None, Some(Bump::Sure(rookie))]);
    assert_eq!(bumps(&start, &[(rookie, 3), (luke, 2)], (tie, 2)), [None, None]);
}

#[test]
fn only_an_enemy_that_moves_later_is_in_the_way_where_it_stands() {
    for (pilot, moves_later) in [("howlrunner", true), ("academypilot", false)] {
        let ships = [("rookiepilot", at(450.0, 300.0, 0.0)), (pilot, at(450.0, 430.0, 90.0))];
        let (start, [rookie, tie]) = planning(Scene::new(ships));
        assert_eq!(bumps(&start, &[(rookie, 2)], (tie, 5)), [moves_later.then_some(Bump::Sure(tie))], "{pilot}");
    }
}

#[test]
fn a_dial_names_the_enemies_that_should_have_a_shot_whatever_they_have_really_set() {
    let ships = [
        ("rookiepilot", at(450.0, 200.0, 0.0)),
        ("howlrunner", at(450.0, 620.0, 180.0)),
        ("academypilot", at(80.0, 820.0, 90.0)),
    ];
    let (mut game, [rookie, howlrunner, _]) = planning(Scene::new(ships));
    let (seat, plan) = (Side::First.seat(), [straight(rookie, 2)]);
    let motive = game.motive(seat, &plan);
    assert_eq!(Vec::from_iter(motive.risks[0].attackers.iter()), [howlrunner]);
    apply(&mut game, Side::Second.seat(), &[straight(howlrunner, 5)]);
    assert_eq!(game.motive(seat, &plan), motive);
}

#[test]
fn the_lab_hears_of_shots_and_of_both_sides_objectives() {
    let (mut game, seat) = (begun(&default_scenario(), 0), Side::First.seat());
    while let Some(due) = game.due().first().filter(|_| !game.is_deploying(seat)) {
        let plan = game.quick(due, &mut player_rng(0));
        apply(&mut game, due, &plan);
    }
    let study = Setup { game, seat, draft: None }.study(Study::default(), 10, &SingleThread, |_| {});
    for measure in Measure::ALL.into_iter().filter(|it| !it.is_share()) {
        assert!(study.mean(measure).value().is_some_and(|mean| (0.5..30.0).contains(&mean)), "{measure:?}");
    }
}
