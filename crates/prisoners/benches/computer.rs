//! Whole games between computer players, and the slowest decisions of `strong`.

use std::time::Instant;

use divan::Bencher;
use rangeband_coach::{Level, Match, Playouts, play_ahead};
use rangeband_core::{Document, Duel, Game, Seat};
use rangeband_prisoners::{Library, Prisoners, ScenarioFile};

const SCENARIOS: [&str; 2] = ["prisoners", "prisoners-terraforming"];

fn main() {
    divan::main();
}

fn new_match(scenario: &str, levels: &[Level]) -> impl FnMut() -> Match<Prisoners> {
    let text = match scenario {
        "prisoners" => include_str!("../../../assets/scenarios/prisoners.ron"),
        _ => include_str!("../../../assets/scenarios/prisoners-terraforming.ron"),
    };
    let file: ScenarioFile = Document::parse("bench", text).unwrap().read().unwrap();
    let (start, mut seed) = (Prisoners::new(&file.resolve(Library::shipped()).unwrap()).unwrap(), 0);
    move || {
        seed += 1;
        Match::new(start.clone(), levels, seed)
    }
}

fn whole_games(bencher: Bencher, scenario: &str, levels: &[Level]) {
    let mut next = new_match(scenario, levels);
    bencher.bench_local(|| next().finish().unwrap());
}

#[divan::bench(args = SCENARIOS, sample_count = 200, sample_size = 1)]
fn random_game(bencher: Bencher, scenario: &str) {
    whole_games(bencher, scenario, &[Level::Random]);
}

#[divan::bench(args = SCENARIOS, sample_count = 200, sample_size = 1)]
fn quick_game(bencher: Bencher, scenario: &str) {
    whole_games(bencher, scenario, &[Level::Quick]);
}

#[divan::bench(args = SCENARIOS, sample_count = 4, sample_size = 1)]
fn game_with_one_strong_side(bencher: Bencher, scenario: &str) {
    whole_games(bencher, scenario, &[Level::Strong, Level::Quick]);
}

/// The slowest of a whole game between two `strong` players.
#[divan::bench(args = SCENARIOS, sample_count = 3, sample_size = 1)]
fn slowest_strong_decision(bencher: Bencher, scenario: &str) {
    let mut playing = new_match(scenario, &[Level::Strong])();
    let timed = std::iter::from_fn(|| {
        let (before, started) = (playing.clone(), Instant::now());
        playing.advance(&Playouts::UNTIL_DONE).unwrap().map(|_| (started.elapsed(), before))
    });
    let (_, slowest) = timed.max_by_key(|&(time, _)| time).unwrap();
    bencher.bench_local(|| slowest.clone().advance(&Playouts::UNTIL_DONE).unwrap());
}

/// At the start of turn 1, when there is most to play out.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn review_of_one_position(bencher: Bencher) {
    let mut playing = new_match(SCENARIOS[0], &[Level::Quick])();
    while playing.game().round() == 0 {
        playing.advance(&Playouts::UNTIL_DONE).unwrap();
    }
    let playout =
        |seed: u32| play_ahead(&mut playing.game().clone(), Seat(0), &[], Prisoners::REVIEW.horizon, seed.into());
    bencher.bench_local(|| (0..Prisoners::REVIEW.playouts).filter_map(playout).sum::<f64>());
}
