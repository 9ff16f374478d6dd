//! Whole games of the core set's missions, and of those that a player writes.

use rangeband_coach::Match;
use rangeband_core::Level::{Quick, Random, Strong};
use rangeband_core::{Deployment, Duel, Outcome};
use rangeband_testing::{check_duels, check_matches};

use crate::*;

const PATHS: [&str; 7] = [
    "assets/scenarios/political-escort",
    "assets/scenarios/political-escort-100",
    "assets/scenarios/asteroid-run",
    "assets/scenarios/asteroid-run-100",
    "assets/scenarios/dark-whispers",
    "assets/scenarios/dark-whispers-100",
    "docs/examples/rescue",
];

/// The first side has to destroy objects in time, from the seat that shipped missions give to the second.
const SABOTAGE: &str = r#"(
    game: "xwing", name: "Sabotage", rebel: Ready("red-flight"), imperial: Ready("bobas-posse"),
    rules: Own((
        objects: [(id: "relays", name: "Relay", count: 2, width: 30)],
        setup: [
            Place(side: Imperial, pieces: [
                (what: Objects("relays"), zone: [Beyond(edges: [Top, Bottom, Left, Right], by: 250)]),
                (what: Squad, zone: [Within(edges: [Right], by: 100)]),
            ]),
            Place(side: Rebel, pieces: [(what: Squad, zone: [Within(edges: [Left], by: 100)])]),
        ],
        special_rules: [(id: "sabotage", name: "Sabotage", side: Rebel, abilities: [
            Action(at: (objects: "relays", reach: Range(1)), then: [Take]),
        ])],
        victories: [
            (id: "cut", side: Rebel, only: [AtLeast(Objects("relays", Taken), 2)]),
            (id: "held", side: Imperial, at_round_end: true, only: [AtLeast(Round, 5)]),
        ],
    )),
)"#;

fn sabotage() -> Scenario {
    Document::parse("sabotage", SABOTAGE).unwrap().read::<ScenarioFile>().unwrap().resolve(Library::shipped()).unwrap()
}

fn missions() -> impl Iterator<Item = (&'static str, Scenario)> {
    PATHS.into_iter().map(|path| (path, file_at(path).resolve(Library::shipped()).unwrap()))
}

fn wins(scenario: &Scenario, levels: [Level; 2], side: Side, games: u64) -> usize {
    let outcomes = (0..games).map(|seed| Match::new(XWing::new(scenario).unwrap(), &levels, seed).finish().unwrap());
    outcomes.filter(|outcome| *outcome == Outcome::Won(side.seat())).count()
}

#[test]
fn every_mission_keeps_the_coachs_contracts() {
    for scenario in missions().map(|it| it.1).chain([sabotage()]) {
        for levels in [[Quick, Quick], [Quick, Random], [Random, Quick]] {
            check_matches::<XWing>(&scenario, &levels, 0..2);
        }
        check_duels::<XWing>(&scenario, 0..2);
    }
}

#[test]
fn any_squads_keep_them_in_every_mission() {
    for (seed, path) in (0..24).zip(PATHS[..6].iter().cycle()) {
        let (library, rng) = (Library::shipped(), &mut player_rng(seed));
        let [rebel, imperial] =
            [(); 2].map(|()| Force::Squad(Squad::random(Faction::ALL[seed as usize / 8], 100, &library.cards, rng)));
        let scenario = ScenarioFile { rebel, imperial, asteroids: Some(6), ..file_at(path) }.resolve(library).unwrap();
        check_matches::<XWing>(&scenario, &[Quick], seed..seed + 1);
    }
}

#[test]
fn strong_plays_each_printed_mission_legally_and_repeatably() {
    for (_, scenario) in missions().step_by(2).take(3) {
        check_matches::<XWing>(&scenario, &[Strong], 0..1);
    }
}

#[test]
fn quick_beats_random_from_either_side() {
    for (path, scenario) in missions().chain([("sabotage", sabotage())]) {
        let won =
            [wins(&scenario, [Quick, Random], Side::First, 20), wins(&scenario, [Random, Quick], Side::Second, 20)];
        assert!(won[0] >= 14 && won[1] >= 14 && won[0] + won[1] >= 34, "{path}: {won:?} of 20 each");
    }
}

#[test]
fn either_side_can_win_between_quick_players_whose_prospects_tell_which() {
    for (path, scenario) in missions() {
        let mut sums = [(0.0, 0.0); 2];
        for seed in 0..60 {
            let mut game = begun(&scenario, seed);
            play_through(&mut game, 3, seed);
            let prospects = game.prospects();
            play_through(&mut game, u16::MAX, !seed);
            let sum = &mut sums[usize::from(game.outcome() == Some(Outcome::Won(Seat(0))))];
            *sum = (sum.0 + prospects, sum.1 + 1.0);
        }
        let [lost, won] = sums;
        assert!(lost.1 >= 5.0 && won.1 >= 5.0, "{path}: {sums:?}");
        assert!((lost.0 + won.0 - won.1).abs() < 15.0, "{path}: {sums:?}");
        assert!(won.0 / won.1 > lost.0 / lost.1 + 0.05, "{path}: {sums:?}");
    }
}

#[test]
fn no_reinforcement_is_declined_and_a_vital_ship_hardly_ever_flees() {
    let (mut called, mut fled) = (0, 0);
    for (path, scenario) in missions() {
        for seed in 0..20 {
            let mut game = begun(&scenario, seed);
            let events = play_through(&mut game, u16::MAX, seed);
            let view = game.view(Viewer::Public);
            for event in events {
                match event {
                    Event::ShipCalled { .. } => called += 1,
                    Event::CallDeclined { .. } => panic!("{path}, seed {seed}: {event:?}"),
                    Event::Destroyed { ship, fled: true } if view.is_vital(&view[ship]) => fled += 1,
                    _ => {}
                }
            }
        }
    }
    assert!(called > 50 && fled <= 3, "{called} were called and {fled} fled in 140 games");
}

#[test]
fn each_set_up_has_a_reason_from_the_mission_and_the_lab_can_change_and_move_it() {
    let expected: [&[&str]; 3] =
        [&["Guard(Ship", "Hunt(Ship"], &["Formation", "Guard(Ship"], &["Guard(Object", "Hunt(Object", "Guard(Object"]];
    for ((path, scenario), expected) in missions().step_by(2).zip(expected) {
        let (mut game, mut given) = (begun(&scenario, 0), Vec::new());
        while let Some(seat) = game.due().first().filter(|_| game.round() == 0) {
            let plan = game.quick(seat, &mut player_rng(0));
            if let [whole @ Command::Deploy(setup)] = &plan[..] {
                given.push(format!("{:?}", game.motive(seat, &plan).reasons[0]));
                assert_ne!(game.varied(seat, whole, &mut player_rng(1)), *whole, "{path}");
                for &(piece, pose) in &setup.pieces {
                    let moved = game.moved(seat, whole, piece, [pose.x, pose.y]).expect("it may stay where it is");
                    assert!(game.accepts(seat, &moved), "{path}: {piece:?}");
                }
            }
            apply(&mut game, seat, &plan);
        }
        assert!(
            given.len() == expected.len() && given.iter().zip(expected).all(|it| it.0.starts_with(it.1)),
            "{path}: {given:?}"
        );
    }
}

#[test]
fn the_guards_leave_the_shuttle_its_first_move() {
    for (path, scenario) in missions().take(2) {
        for seed in 0..10 {
            let mut game = begun(&scenario, seed);
            play_through(&mut game, 0, seed);
            let view = game.view(Viewer::Public);
            let shuttle = view.ships.iter().find(|ship| view.is_vital(ship)).unwrap().id;
            assert!(
                !view.forecast_extra(shuttle, scene::straight(2), Colour::White).unwrap().flight.bumped,
                "{path}, seed {seed}"
            );
            assert!(
                view.flying(Side::First)
                    .all(|ship| ship.id == shuttle || view.range(ship.id, shuttle).unwrap().band <= 2)
            );
        }
    }
}

#[test]
fn asteroids_go_in_the_way_of_the_disabled_ship() {
    let (scenario, mut ahead) = (file_at("assets/scenarios/asteroid-run").resolve(Library::shipped()).unwrap(), 0);
    for seed in 0..10 {
        let mut game = begun(&scenario, seed);
        play_through(&mut game, 0, seed);
        let view = game.view(Viewer::Public);
        let luke = view[ShipId(0)].pose.unwrap();
        ahead += view.asteroids.iter().filter(|it| luke.to_local(it.pose.unwrap().centre()).y > 0.0).count();
    }
    assert!(ahead >= 40, "{ahead} of 60");
}
