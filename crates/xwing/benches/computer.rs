//! What the computer players cost: whole games, and the longest decisions.

use divan::Bencher;
use divan::counter::ItemsCount;
use rangeband_coach::{Match, Playouts, play_ahead};
use rangeband_core::{Computer, Deployment, Document, Duel, Game, Level, player_rng};
use rangeband_xwing::{Force, Library, ScenarioFile, Side, Squad, SquadShip, XWing};

const GAMES: u64 = 100;

fn main() {
    divan::main();
}

fn default_file() -> ScenarioFile {
    let text = include_str!("../../../assets/scenarios/den-of-thieves.ron");
    Document::parse("den-of-thieves.ron", text).unwrap().read().unwrap()
}

/// 6 Rebel ships against 8 TIEs.
fn crowded_file() -> ScenarioFile {
    let squad = |pilots: &[&str]| {
        let ships =
            pilots.iter().map(|&pilot| SquadShip { pilot: pilot.into(), ship: String::new(), upgrades: Vec::new() });
        Force::Squad(Squad { ships: ships.collect(), ..Squad::default() })
    };
    let rebel = squad(&[&["prototypepilot"; 4][..], &["rebeloperative"; 2]].concat());
    ScenarioFile { rebel, imperial: squad(&["academypilot"; 8]), ..default_file() }
}

fn new_game(file: &ScenarioFile) -> XWing {
    XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap()
}

/// A game between `quick` players, stopped at the first position that is wanted.
fn played_until(file: &ScenarioFile, wanted: impl Fn(&XWing) -> bool) -> XWing {
    let mut playing = Match::new(new_game(file), &[Level::Quick], 0);
    while !wanted(playing.game()) {
        playing.advance(&Playouts::UNTIL_DONE).unwrap().expect("the game gets that far");
    }
    playing.game().clone()
}

#[divan::bench(args = [0, 6], sample_count = 5)]
fn quick_games_with_asteroids(bencher: Bencher, asteroids: u8) {
    let start = new_game(&ScenarioFile { asteroids: Some(asteroids), ..default_file() });
    bencher.counter(ItemsCount::new(GAMES)).bench(|| {
        (0..GAMES).for_each(|seed| _ = divan::black_box(Match::new(start.clone(), &[Level::Quick], seed).finish()));
    });
}

/// In round 1 no ship has been lost, and the playouts cover the first clash.
#[divan::bench(args = Side::BOTH, sample_count = 3)]
fn strong_dials_with_6_ships_against_8(bencher: Bencher, side: Side) {
    let game = played_until(&crowded_file(), |game| game.round() == 1);
    bencher.bench(|| game.strong(side.seat(), &mut player_rng(0), &Playouts::UNTIL_DONE));
}

#[divan::bench(args = Side::BOTH, sample_count = 3)]
fn strong_set_up_with_6_ships_against_8(bencher: Bencher, side: Side) {
    let game = played_until(&crowded_file(), |game| game.is_deploying(side.seat()));
    bencher.bench(|| game.strong(side.seat(), &mut player_rng(0), &Playouts::UNTIL_DONE));
}

#[divan::bench(args = Side::BOTH, sample_count = 2)]
fn a_game_with_one_strong_side(bencher: Bencher, side: Side) {
    let (start, levels) =
        (new_game(&default_file()), Side::BOTH.map(|it| if it == side { Level::Strong } else { Level::Quick }));
    bencher.bench(|| Match::new(start.clone(), &levels, 0).finish().unwrap());
}

#[divan::bench(sample_count = 5)]
fn reviewing_a_position(bencher: Bencher) {
    let (game, effort) = (played_until(&default_file(), |game| game.round() == 1), XWing::REVIEW);
    let playout = |seed| play_ahead(&mut game.clone(), Side::First.seat(), &[], effort.horizon, seed);
    bencher.bench(|| (0..effort.playouts.into()).filter_map(playout).sum::<f64>());
}
