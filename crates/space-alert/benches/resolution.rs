//! `cargo bench -p rangeband-space-alert`
//!
//! Set `SPACE_ALERT_GAMES` to a file of games, one JSON object a line, to measure those in place of the example.

use divan::{Bencher, black_box, counter::ItemsCount};
use rangeband_core::{Chance, Document};
use rangeband_space_alert::{Board, Mission, Odds, Piles, TableGame, TileOrder, resolve};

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

#[divan::bench(max_time = 3)]
fn exact_odds(bencher: Bencher) {
    let games = games();
    bencher.counter(ItemsCount::new(games.len())).bench_local(|| {
        for (mission, boards, _) in &games {
            black_box(Odds::of(black_box(mission), boards));
        }
    });
}

fn main() {
    divan::main();
}
