//! What the coach relies on.

use std::sync::atomic::AtomicBool;

use rangeband_core::Level::{Quick, Random, Strong};
use rangeband_core::{Duel, Outcome};
use rangeband_testing::{check_duels, check_matches};

use crate::scene::*;
use crate::*;

#[test]
fn quick_plays_legally_and_repeatably_with_every_squad() {
    for scenario in scenarios() {
        for levels in [[Quick, Quick], [Quick, Random], [Random, Quick]] {
            check_matches::<XWing>(&scenario, &levels, 0..3);
        }
    }
}

#[test]
fn strong_plays_legally_and_repeatably() {
    let scene = Scene::unplaced(["rookiepilot", "prototypepilot", "academypilot"]);
    check_matches::<XWing>(&scene.file.resolve(Library::shipped()).unwrap(), &[Strong], 0..1);
}

#[test]
fn every_squad_keeps_the_contract_of_a_duel() {
    scenarios().iter().for_each(|scenario| check_duels::<XWing>(scenario, 0..3));
}

#[test]
fn quick_beats_random_from_either_side() {
    for (levels, side) in [([Quick, Random], Side::First), ([Random, Quick], Side::Second)] {
        let games = check_matches::<XWing>(&default_scenario(), &levels, 0..20);
        assert!(games.iter().filter(|game| game.outcome() == Some(Outcome::Won(side.seat()))).count() >= 16);
    }
}

#[test]
fn an_interrupted_search_still_gives_legal_plans() {
    let (mut game, stop) = (XWing::new(&default_scenario()).unwrap(), AtomicBool::new(true));
    let (mut chance, mut rng) = (Chance::seeded(1), player_rng(1));
    game.begin(&mut chance, &mut Events::ignored());
    while let Some(seat) = game.due().first() {
        for command in game.strong(seat, &mut rng, &Playouts::until(&stop)) {
            game.apply(seat, &command, &mut chance, &mut Events::ignored()).unwrap();
        }
    }
}

#[test]
fn x_36_the_other_sides_dials_change_no_levels_choice() {
    let ships = [("prototypepilot", at(450.0, 600.0, 180.0)), ("backstabber", at(450.0, 250.0, 0.0))];
    let (start, [_, tie]) = planning(Scene::new(ships));
    let (rebel, imperial) = (Side::First.seat(), Side::Second.seat());
    for level in Level::ALL {
        // Each level gets the whole game here, secrets and all.
        let choose = |game: &XWing| match (level, &mut player_rng(3)) {
            (Random, rng) => game.random(rebel, rng),
            (Quick, rng) => game.quick(rebel, rng),
            (Strong, rng) => game.strong(rebel, rng, &Playouts::UNTIL_DONE),
        };
        let choices = [straight(2), koiogran(4), Manoeuvre::new(Bearing::TurnLeft, 1)].map(|manoeuvre| {
            let mut game = start.clone();
            apply(&mut game, imperial, &[Command::SetDial { ship: tie, manoeuvre }, Command::LockDials]);
            let mut made = Vec::new();
            while game.round() == 1 && game.due().contains(rebel) && !game.view(Viewer::Public)[tie].revealed {
                made.push(choose(&game));
                apply(&mut game, rebel, made.last().unwrap());
            }
            made
        });
        assert!(choices[0].len() >= 2, "{level:?} sets a dial and takes an action");
        assert!(choices.iter().all(|made| *made == choices[0]), "{level:?}");
    }
}

#[test]
fn prospects_are_about_right_on_average_and_tell_winners_from_losers() {
    let mut sums = [(0.0, 0.0); 2];
    for seed in 0..400 {
        let mut game = begun(&default_scenario(), seed);
        play_through(&mut game, 2, seed);
        let prospects = game.prospects();
        play_through(&mut game, u16::MAX, !seed);
        let sum = &mut sums[usize::from(game.outcome() == Some(Outcome::Won(Seat(0))))];
        *sum = (sum.0 + prospects, sum.1 + 1.0);
    }
    let [lost, won] = sums;
    assert!((lost.0 + won.0 - won.1).abs() < 40.0, "{sums:?}");
    assert!(won.0 / won.1 > lost.0 / lost.1 + 0.15, "{sums:?}");
}
