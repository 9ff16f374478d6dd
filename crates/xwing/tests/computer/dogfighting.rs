//! Flying and fighting, whatever the mission.

use rangeband_core::Level::{Quick, Strong};

use crate::scene::*;
use crate::*;

#[test]
fn a_ship_that_faces_the_edge_turns_away_and_stays_on_the_table() {
    for (pilot, x) in [("goldsquadronpilot", 790.0), ("rookiepilot", 800.0), ("outerrimsmuggler", 760.0)] {
        let (start, [ship, _]) = planning(Scene::new([(pilot, at(x, 600.0, 90.0)), far_tie()]));
        assert!(start.view(Viewer::Public).forecast(ship, straight(3)).unwrap().flees);
        assert!(!dialled(&start, ship, Strong, 0).flees, "{pilot}");
        for seed in 0..10 {
            let events = play_through(&mut start.clone(), 4, seed);
            assert!(!events.contains(&Event::Destroyed { ship, fled: true }), "{pilot}, seed {seed}");
        }
    }
}

#[test]
fn whole_games_have_no_blunders_and_few_accidents() {
    let (mut moves, mut fled, mut asteroids) = (0, 0, 0);
    for (seed, scenario) in (0..60).zip(scenarios().iter().cycle()) {
        let mut game = begun(scenario, seed);
        for event in play_through(&mut game, u16::MAX, seed) {
            match event {
                Event::Moved { how: MoveKind::Manoeuvre { .. }, .. } => moves += 1,
                Event::Destroyed { fled: true, .. } => fled += 1,
                Event::AsteroidHit { .. } => asteroids += 1,
                Event::NoAttack { ship, why: NoAttack::HeldFire } => {
                    // That droid offers shots at friends.
                    let ship = &game.view(Viewer::Public)[ship];
                    assert!(
                        ship.upgrades.iter().any(|it| it.card.id == "r5tk"),
                        "seed {seed}: {} held fire",
                        ship.pilot.id
                    );
                }
                _ => {}
            }
        }
    }
    assert!(fled * 200 < moves && asteroids * 20 < moves, "{fled} fled and {asteroids} hit asteroids in {moves} moves");
}

#[test]
fn a_stressed_ship_never_dials_a_red_manoeuvre() {
    // The enemy is behind it, which is when a Koiogran turn tempts.
    let ships = [far_rookie(), ("academypilot", Start { stress: 1, ..at(450.0, 450.0, 180.0) })];
    let (game, [_, tie]) = planning(Scene::new(ships));
    for seed in 0..20 {
        assert_eq!(dialled(&game, tie, Quick, seed).forced, None);
    }
}

#[test]
fn a_ship_steers_round_an_asteroid_and_a_friend() {
    let ships = [
        ("rookiepilot", at(450.0, 850.0, 180.0)),
        ("academypilot", at(450.0, 300.0, 0.0)),
        ("howlrunner", at(450.0, 500.0, 0.0)),
    ];
    let (game, [_, tie, _]) = planning(Scene::new(ships).asteroid(450.0, 420.0));
    for seed in 0..20 {
        let forecast = dialled(&game, tie, Quick, seed);
        assert!(forecast.asteroids.is_empty() && !forecast.flight.bumped, "{forecast:?}");
    }
}

#[test]
fn quick_does_not_always_fly_the_same_way() {
    let varies = |&start: &u64| {
        let mut game = begun(&default_scenario(), start);
        play_through(&mut game, 0, start);
        let plans = |seed| Side::BOTH.map(|side| plan(&game, side, Quick, seed));
        (1..10).any(|seed| plans(seed) != plans(0))
    };
    assert!((0..10).filter(varies).count() >= 5);
}

#[test]
fn of_two_like_targets_the_wounded_one_is_shot_and_the_motive_gives_the_exact_odds() {
    let (whole, wounded) = (at(370.0, 480.0, 0.0), Start { facedown: 2, ..at(430.0, 480.0, 0.0) });
    let ships = [("lukeskywalker", at(400.0, 300.0, 0.0)), ("academypilot", whole), ("academypilot", wounded)];
    let (mut play, [luke, _, target]) = start(ships);
    play.plan(&[]).until(attack_of(luke));
    let attack = plan(&play.game, Side::First, Quick, 0);
    assert_eq!(attack, [Command::Attack { weapon: Weapon::Primary, target }]);

    let odds = play.view().shot_odds(&play.shot(luke, target).unwrap());
    let reason = Reason::Attack { range: 2, expected: odds.expected, kill: odds.hit };
    assert_eq!(play.game.motive(Side::First.seat(), &attack).reasons, [reason]);
}
