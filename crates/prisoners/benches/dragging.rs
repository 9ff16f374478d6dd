//! What a drag costs on a table with 24 models and 9 pieces of terrain, and whole random games a second.

use std::time::Instant;

use divan::Bencher;
use divan::counter::ItemsCount;
use rangeband_core::{Chance, Document, Events, Game, Viewer, play_out, player_rng};
use rangeband_geometry::Point;
use rangeband_prisoners::{Action, CageId, Command, Library, ModelId, Prisoners, ScenarioFile, Side, View};

/// The fastest profile, in the middle of everything.
const HOUND: ModelId = ModelId(1);
const GAMES: u64 = 100;

fn main() {
    divan::main();
}

fn new_game(text: &str) -> Prisoners {
    let file: ScenarioFile = Document::parse("bench", text).unwrap().read().unwrap();
    Prisoners::new(&file.resolve(Library::shipped()).unwrap()).unwrap()
}

/// The hound is in the open, or has just been freed from the cage in the middle.
fn crowded_table(from: &str) -> View {
    let text = include_str!("crowded.ron");
    let mut game =
        new_game(&if from == "cage" { text.replace("At(14.5, 16.5)", r#"Caged("S2")"#) } else { text.into() });
    let (chance, events) = (&mut Chance::seeded(0), &mut Events::ignored());
    game.begin(chance, events);
    if from == "cage" {
        let free = Command::Act { model: ModelId(2), action: Action::Free(CageId(1)), path: Vec::new(), push: 0 };
        for command in [Command::First(Side::South), free] {
            game.apply(Side::South.seat(), &command, chance, events).unwrap();
        }
    }
    game.view(Viewer::Public)
}

/// A grid over the whole table.
fn pointers() -> impl Iterator<Item = Point> + Clone {
    (0..3600).map(|step| Point::new(f64::from(step % 60), f64::from(step / 60)) * 0.5)
}

#[divan::bench(args = ["open", "cage"], sample_count = 3600, sample_size = 1)]
fn path_for_each_position(bencher: Bencher, from: &str) {
    let planner = crowded_table(from).planner(HOUND).unwrap();
    let mut pointers = pointers().cycle();
    bencher.bench_local(|| pointers.next().map(|pointer| planner.to(pointer)));
}

#[divan::bench(args = ["open", "cage"])]
fn path_for_the_slowest_position(bencher: Bencher, from: &str) {
    let planner = crowded_table(from).planner(HOUND).unwrap();
    let time = |pointer: Point| {
        let started = Instant::now();
        divan::black_box(planner.to(pointer));
        started.elapsed()
    };
    // The best of a few tries, so that a busy machine does not pick the position.
    let slowest = pointers().max_by_key(|&pointer| (0..3).map(|_| time(pointer)).min()).unwrap();
    bencher.bench(|| planner.to(slowest));
}

#[divan::bench(args = ["open", "cage"])]
fn planner_alone(bencher: Bencher, from: &str) {
    let view = crowded_table(from);
    bencher.bench(|| view.planner(HOUND));
}

/// All that picking a model up takes.
#[divan::bench(args = ["open", "cage"])]
fn planner_and_areas(bencher: Bencher, from: &str) {
    let view = crowded_table(from);
    bencher.bench(|| view.planner(HOUND).map(|planner| planner.areas()));
}

#[divan::bench(sample_count = 10)]
fn random_games(bencher: Bencher) {
    let start = new_game(include_str!("../../../assets/scenarios/prisoners.ron"));
    bencher.counter(ItemsCount::new(GAMES)).bench(|| {
        for seed in 0..GAMES {
            let (mut game, mut chance, mut events) = (start.clone(), Chance::seeded(seed), Events::ignored());
            game.begin(&mut chance, &mut events);
            divan::black_box(play_out(&mut game, &mut chance, &mut player_rng(seed), &mut events).unwrap());
        }
    });
}
