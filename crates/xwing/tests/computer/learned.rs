//! What the computer has learned, and how `strong` uses it.

use std::collections::BTreeSet;

use rangeband_core::Duel;
use rangeband_core::Level::Strong;

use crate::scene::*;
use crate::*;

fn dogfight<const N: usize>(ships: [(&str, Start); N]) -> (XWing, [ShipId; N]) {
    planning(Scene::new(ships).dogfight(20))
}

#[test]
fn the_win_chance_rises_with_force_and_with_being_behind_the_enemy() {
    let chance = |rookie, tie| dogfight([("rookiepilot", rookie), ("blacksquadronpilot", tie)]).0.prospects();
    let (south, north) = (at(450.0, 350.0, 0.0), at(450.0, 550.0, 180.0));
    let whole = chance(south.clone(), north.clone());
    assert!(chance(Start { shields_lost: 2, ..south.clone() }, north.clone()) < whole - 0.05);
    assert!(chance(south, at(450.0, 550.0, 0.0)) > chance(at(450.0, 350.0, 180.0), north) + 0.05);
}

#[test]
fn quick_seldom_bumps_into_a_friend_in_den_of_thieves() {
    let mut bumps = 0;
    for seed in 0..100 {
        let mut game = begun(&default_scenario(), seed);
        let (events, view) = (play_through(&mut game, u16::MAX, seed), game.view(Viewer::Public));
        let is_into_a_friend = |event: &&Event| {
            matches!(event, Event::Moved { ship, flight, .. }
                if flight.bumped && flight.touching.iter().any(|other| view[other].side == view[*ship].side))
        };
        bumps += events.iter().filter(is_into_a_friend).count();
    }
    assert!(bumps < 45, "{bumps} in 100 games");
}

#[test]
fn a_focus_token_is_sometimes_kept_for_a_later_attack_but_not_when_it_saves_the_ship() {
    let (scenario, mut kept, mut saved) =
        (file_at("assets/scenarios/dogfight").resolve(Library::shipped()).unwrap(), 0, 0);
    for seed in 0..40 {
        let (mut game, mut dice) = (begun(&scenario, seed), Chance::seeded(!seed));
        while let Some(seat) = game.due().first() {
            let (plan, view) = (game.quick(seat, &mut player_rng(seed)), game.view(Viewer::Seat(seat)));
            if let Some(decision @ Decision::ModifyDice { ship, step, .. }) = game.decision(seat)
                && let Some(spend @ Command::Modify { source: Source::Focus, .. }) = view.quick_on_dice(&decision)
                && let Some(attack) = &view.attack
            {
                let hits = attack.attack.count(Face::Hit) + attack.attack.count(Face::Crit);
                let through = hits.saturating_sub(attack.defence.count(Face::Evade));
                let is_needed =
                    (view[ship].life()..view[ship].life() + attack.defence.count(Face::Focus)).contains(&through);
                if step == DiceStep::Defence && is_needed {
                    assert_eq!(plan[0], spend, "seed {seed}");
                    saved += 1;
                }
                kept += u32::from(plan[0] != spend);
            }
            plan.iter().for_each(|it| game.apply(seat, it, &mut dice, &mut Events::ignored()).unwrap());
        }
    }
    assert!(kept > 0 && saved > 0, "{kept} kept, and {saved} saved a ship");
}

#[test]
fn strong_does_not_always_set_the_same_dials_in_one_position() {
    let mut game = begun(&default_scenario(), 1);
    play_through(&mut game, 1, 1);
    let plans = BTreeSet::from_iter((0..5).map(|seed| format!("{:?}", plan(&game, Side::Second, Strong, seed))));
    assert!(plans.len() > 1);
}
