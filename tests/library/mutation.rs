//! Seeded mutation tests. Under test, a message that is missing or lacks a value panics too.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;

use rand::RngExt;
use rangeband::narration::NarratedView;
use rangeband_core::{Loaded, PlayerRng, Step, Viewer, game_of_save, player_rng};
use rangeband_fuzz::{FILE, Mutator, Previewed, Target, with_game};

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
fn the_seeds_have_the_fields_of_a_position() {
    let seeds = Target::Scenario.seeds().concat();
    let wanted = "under_way: played_since: off_table: dial_set: has_acted: this_round: discarded: faceup: lock: Standing( Eliminated( wounds: spent: words_of timeline:";
    assert_eq!(Vec::from_iter(wanted.split(' ').filter(|word| !seeds.contains(word))), [""; 0]);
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
fn mutated_lists_and_containers_never_panic_or_hang() {
    check_mutants(Target::List, 40);
}

#[test]
fn mutated_space_alert_games_and_puzzles_never_panic_or_hang() {
    check_mutants(Target::SpaceAlert, 60);
}

#[test]
fn mutated_settings_never_panic_or_hang() {
    check_mutants(Target::Settings, 1500);
}

#[test]
fn mutated_requests_of_a_phone_never_panic_or_hang() {
    check_mutants(Target::Phone, 150);
}

/// Tells mutants of each step on the table as it then stood, which is far quicker than loading a save for each.
/// Gives how many could be read, and those that panic.
fn tell_mutated_steps<G: Previewed>(save: &str, mutator: &Mutator, rng: &mut PlayerRng) -> (usize, Vec<String>) {
    let history = Loaded::<G>::from_save(FILE, save).unwrap().history;
    let (mut view, mut told, mut panics) = (history.view(Viewer::Public, 0), 0, Vec::new());
    for step in history.steps() {
        let line = ron::to_string(step).unwrap();
        for _ in 0..each_step() {
            let mutant = mutator.mutant(&line, rng);
            let Ok(Step::<G> { events, .. }) = ron::from_str(&mutant) else { continue };
            let mut narrated = NarratedView::<G>::starting_at(view.clone());
            let tell = || {
                for event in events.iter().filter_map(|event| G::witness(event, Viewer::Public)) {
                    narrated.tell(&event);
                }
                (G::progress(&narrated.view), G::drawn(&narrated.view))
            };
            panics.extend(catch_unwind(AssertUnwindSafe(tell)).is_err().then_some(mutant));
            told += 1;
        }
        step.events.iter().filter_map(|it| G::witness(it, Viewer::Public)).for_each(|it| G::show(&mut view, &it));
    }
    (told, panics)
}

/// `RANGEBAND_TEST_MUTANTS` asks for a longer search.
fn each_step() -> usize {
    std::env::var("RANGEBAND_TEST_MUTANTS").ok().and_then(|count| count.parse().ok()).unwrap_or(2)
}

#[test]
fn mutated_events_are_worded_and_drawn_without_a_panic() {
    let (mutator, rng, mut told, mut panics) = (Mutator::new(Target::Save), &mut player_rng(7), 0, Vec::new());
    let finished = [
        include_str!("../../tests/saves/format-1/den-of-thieves-finished.ron"),
        include_str!("../../tests/saves/format-1/space-alert-finished.ron"),
    ];
    for save in Target::Save.seeds().iter().map(String::as_str).chain(finished) {
        let game = game_of_save(FILE, save).unwrap();
        let (read, found) = with_game!(&game, G => tell_mutated_steps::<G>(save, &mutator, rng)).unwrap();
        told += read;
        panics.extend(found);
    }
    println!("{told} mutants told");
    assert!(panics.is_empty(), "these steps panic:\n{}", panics.join("\n"));
    assert!(told > 1000, "only {told} mutants could be read");
}
