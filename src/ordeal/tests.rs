//! Seeded mutation tests. Under test, a message that is missing or lacks a value panics too.

use std::panic::catch_unwind;
use std::sync::mpsc;
use std::time::Duration;

use rand::RngExt;
use rangeband_core::player_rng;

use super::{Mutator, Target};

/// A thousand times what a file takes, so that only a hang gets there.
const PATIENCE: Duration = Duration::from_secs(60);

/// Whether the file was without fault. A panic or a hang shows the file.
fn survives(target: Target, text: &str) -> bool {
    let ((sender, result), bytes) = (mpsc::channel(), text.as_bytes().to_vec());
    std::thread::spawn(move || sender.send(catch_unwind(|| target.try_out(&bytes)).ok()));
    match result.recv_timeout(PATIENCE) {
        Ok(tried) => tried.unwrap_or_else(|| panic!("this file panics:\n{text}")),
        Err(_) => panic!("this file hangs:\n{text}"),
    }
}

fn check_mutants(target: Target, each: usize) {
    let (mutator, rng, mut verdicts) = (Mutator::new(target), &mut player_rng(7), [0; 2]);
    for seed in target.seeds() {
        assert!(survives(target, &seed), "this seed is faulty:\n{seed}");
        for _ in 0..each {
            let mutant = (0..rng.random_range(1..=2)).fold(seed.clone(), |text, _| mutator.mutant(&text, rng));
            verdicts[usize::from(survives(target, &mutant))] += usize::from(mutant != seed);
        }
    }
    let [refused, accepted] = verdicts;
    assert!(refused > accepted / 10 && accepted > refused / 20, "{refused} refused and {accepted} accepted");
}

#[test]
fn mutated_scenarios_never_panic_or_hang() {
    check_mutants(Target::Scenario, 20);
}

#[test]
fn mutated_saves_and_set_ups_never_panic_or_hang() {
    check_mutants(Target::Save, 6);
}

#[test]
fn mutated_squads_companies_and_profiles_never_panic_or_hang() {
    check_mutants(Target::Force, 25);
}

#[test]
fn mutated_space_alert_games_and_puzzles_never_panic_or_hang() {
    check_mutants(Target::SpaceAlert, 60);
}
