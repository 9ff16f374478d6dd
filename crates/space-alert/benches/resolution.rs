//! `cargo bench -p rangeband-space-alert`
//!
//! Set `SPACE_ALERT_GAMES` to a file of games, one JSON object a line, to measure those in place of the example.

use divan::{Bencher, black_box, counter::ItemsCount};
use rangeband_coach::Match;
use rangeband_core::{Chance, Document, Game, Level};
use rangeband_space_alert::{
    Board, Deck, Mission, Odds, Piles, Puzzle, Scenario, Solver, SpaceAlert, TableGame, TileOrder, resolve,
};
use rangeband_space_alert::{Element, Set, ThreatId};
use std::collections::BTreeSet;

fn games() -> Vec<(Mission, Vec<Board>, TileOrder)> {
    let texts = match std::env::var_os("SPACE_ALERT_GAMES") {
        Some(file) => std::fs::read_to_string(file).expect("the file reads").lines().map(str::to_owned).collect(),
        None => vec![include_str!("../../../docs/examples/space-alert-game.ron").to_owned()],
    };
    let read = |text: &String| {
        let (table, mission) = Document::parse("game", text).and_then(|file| TableGame::read(&file)).expect("a game");
        let tiles = Piles { named: &table.damage_tiles, chance: &mut Chance::seeded(0) }.order();
        (mission, table.crew, tiles)
    };
    texts.iter().map(read).collect()
}

#[divan::bench(min_time = 1)]
fn with_a_tile_order(bencher: Bencher) {
    let mut games = games();
    bencher.counter(ItemsCount::new(games.len())).bench_local(|| {
        for (mission, boards, tiles) in &mut games {
            black_box(resolve(black_box(mission), boards, tiles).score(mission));
        }
    });
}

/// As a search meets it: the processor has seen the branches of this mission before.
#[divan::bench(min_time = 1)]
fn each_game_over_and_over(bencher: Bencher) {
    const TIMES: usize = 100;
    let mut games = games();
    bencher.counter(ItemsCount::new(games.len() * TIMES)).bench_local(|| {
        for (mission, boards, tiles) in &mut games {
            (0..TIMES).for_each(|_| _ = black_box(resolve(black_box(mission), boards, tiles).score(mission)));
        }
    });
}

/// Items are units of work.
#[divan::bench(args = [Deck::Any, Deck::Legal], sample_count = 5)]
fn solver(bencher: Bencher, deck: &Deck) {
    const WORK: u32 = 100_000;
    let (mission, boards, _) = games().swap_remove(0);
    bencher.counter(ItemsCount::new(WORK)).bench_local(|| {
        let mut solver = Solver::new(Puzzle::new(mission.clone(), boards.len(), deck.clone()), 0);
        solver.run(WORK);
        solver.best()
    });
}

/// A random white mission for four.
#[divan::bench(args = [Level::Quick, Level::Strong], sample_count = 5)]
fn a_crews_game(bencher: Bencher, level: Level) {
    let file = Document::parse("scenario", include_str!("../../../assets/scenarios/space-alert.ron"));
    let game = SpaceAlert::new(&file.and_then(|file| Scenario::read(&file)).expect("a scenario")).expect("a game");
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        Match::new(game.clone(), &[level], seed).finish().expect("it ends")
    });
}

#[divan::bench(max_time = 3)]
fn exact_odds(bencher: Bencher) {
    let games = games();
    bencher.counter(ItemsCount::new(games.len())).bench_local(|| {
        for (mission, boards, _) in &games {
            black_box(Odds::of(black_box(mission), boards));
        }
    });
}

/// Why the resolution has sets of its own: the same work on those, and on the standard library's.
#[divan::bench(args = ["one word", "BTreeSet"])]
fn sets(kind: &str) -> usize {
    let [some, others] = [2, 3].map(|step| black_box(ThreatId::ALL).iter().copied().step_by(step));
    match kind {
        "one word" => Set::from_iter(some).without(others.collect()).iter().count(),
        _ => BTreeSet::from_iter(some).difference(&others.collect()).count(),
    }
}

fn main() {
    divan::main();
}
