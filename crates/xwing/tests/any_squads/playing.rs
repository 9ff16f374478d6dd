//! Whole games of the `random` and the `quick` player, each with its save.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rangeband_core::{Computer, Game, Level, Loaded, PlayerRng, Record, STEP_LIMIT, Seat, player_rng, random_command};
use rangeband_xwing::*;

pub fn dogfight_of(squads: [Squad; 2]) -> Scenario {
    crate::file(crate::DOGFIGHT, squads).resolve(Library::shipped()).unwrap()
}

pub fn next_plan(game: &XWing, level: Level, rng: &mut PlayerRng) -> (Seat, Vec<Command>) {
    if level == Level::Random {
        let (seat, command) = random_command(game, rng).expect("somebody has a command");
        return (seat, vec![command]);
    }
    let seat = game.due().first().expect("somebody is due");
    (seat, game.quick(seat, rng))
}

fn check_game(scenario: &Scenario, level: Level, seed: u64) {
    let (mut record, rng) = (Record::<XWing>::new(scenario.clone(), seed).unwrap(), &mut player_rng(seed));
    while record.game().outcome().is_none() {
        assert!(record.history().steps().len() < STEP_LIMIT, "the game never ends");
        let (seat, plan) = next_plan(record.game(), level, rng);
        assert!(!plan.is_empty(), "no answer to {:?}", record.game().decision(seat));
        for command in plan {
            if let Err(refusal) = record.play(seat, command.clone()) {
                panic!("{command:?} is refused: {refusal:?}, for {:?}", record.game().decision(seat));
            }
        }
    }
    let stall = record.game().view(rangeband_core::Viewer::Public).draw;
    assert!(!matches!(stall, Some(Victory::Endless | Victory::NoRoom)), "it ends in {stall:?}");
    let loaded = Loaded::<XWing>::from_save("save", &record.to_save()).unwrap_or_else(|faults| panic!("{faults}"));
    assert_eq!(loaded.save_faults, [], "the save replays");
    assert!(loaded.record.game() == record.game(), "the save replays to the same state");
}

/// Goes on past a game that fails, and names them all.
pub fn check_games(scenarios: &[(String, Scenario)]) {
    let mut failed = Vec::new();
    for ((name, scenario), seed) in scenarios.iter().zip(0..) {
        for level in [Level::Random, Level::Quick] {
            if catch_unwind(AssertUnwindSafe(|| check_game(scenario, level, seed))).is_err() {
                eprintln!("That was {name}, played by {level:?}.");
                failed.push(name);
            }
        }
    }
    assert_eq!(failed.len(), 0, "{failed:?}");
}
