//! Whole random games a second on one core, and the cost of what a searching player does most.

use divan::Bencher;
use divan::counter::ItemsCount;
use rangeband_core::{Chance, Document, Events, Game, play_out, player_rng};
use rangeband_xwing::{Library, ScenarioFile, XWing};

const GAMES: u64 = 200;

fn main() {
    divan::main();
}

fn new_game(asteroids: u8) -> XWing {
    let text = include_str!("../../../assets/scenarios/den-of-thieves.ron");
    let file: ScenarioFile = Document::parse("den-of-thieves.ron", text).unwrap().read().unwrap();
    XWing::new(&ScenarioFile { asteroids: Some(asteroids), ..file }.resolve(Library::shipped()).unwrap()).unwrap()
}

#[divan::bench(args = [0, 6], sample_count = 20)]
fn random_games_with_asteroids(bencher: Bencher, asteroids: u8) {
    let start = new_game(asteroids);
    bencher.counter(ItemsCount::new(GAMES)).bench(|| {
        for seed in 0..GAMES {
            let (mut game, mut chance, mut events) = (start.clone(), Chance::seeded(seed), Events::ignored());
            game.begin(&mut chance, &mut events);
            divan::black_box(play_out(&mut game, &mut chance, &mut player_rng(seed), &mut events).unwrap());
        }
    });
}

#[divan::bench]
fn clone_a_game(bencher: Bencher) {
    let game = new_game(6);
    bencher.bench(|| game.clone());
}
