//! What the computer players cost with real tournament lists, from the file that `RANGEBAND_TEST_SQUADS` names.

#[path = "../tests/real_lists/mod.rs"]
mod real_lists;

use std::time::{Duration, Instant};

use rangeband_coach::{Match, Playouts};
use rangeband_core::{Document, Game, Level};
use rangeband_xwing::{Force, Library, ScenarioFile, Squad, XWing};

const QUICK_GAMES: usize = 1000;
/// `strong` plays the first few pairs of lists, and the few whose `quick` games took longest for each round.
const STRONG_GAMES: usize = 3;

fn dogfight(pair: &[(usize, Squad)]) -> XWing {
    let text = include_str!("../../../assets/scenarios/dogfight.ron");
    let file: ScenarioFile = Document::parse("dogfight.ron", text).unwrap().read().unwrap();
    let [rebel, imperial] = [0, 1].map(|side| Force::Squad(pair[side].1.clone()));
    XWing::new(&ScenarioFile { rebel, imperial, ..file }.resolve(Library::shipped()).unwrap()).unwrap()
}

fn slowest_decision(game: XWing) -> Duration {
    let mut playing = Match::new(game, &[Level::Strong], 0);
    let times = std::iter::from_fn(|| {
        let start = Instant::now();
        playing.advance(&Playouts::UNTIL_DONE).unwrap().map(|_| start.elapsed())
    });
    times.max().unwrap_or_default()
}

fn main() {
    if std::env::var_os("RANGEBAND_TEST_SQUADS").is_none() {
        return println!("RANGEBAND_TEST_SQUADS names no file of squads, so there is nothing to measure.");
    }
    let lists = real_lists::legal();
    let pairs = Vec::from_iter(lists.chunks_exact(2).take(QUICK_GAMES));
    let timed = |(pair, seed): (&&[(usize, Squad)], u64)| {
        let (game, start) = (dogfight(pair), Instant::now());
        let mut playing = Match::new(game, &[Level::Quick], seed);
        playing.finish().unwrap();
        (start.elapsed(), rangeband_core::Duel::round(playing.game()))
    };
    let times = Vec::from_iter(pairs.iter().zip(0..).map(timed));
    let seconds = times.iter().map(|it| it.0).sum::<Duration>().as_secs_f64();
    println!("quick: {:.0} games a second, over {} games", times.len() as f64 / seconds, times.len());
    if std::env::args().any(|it| it == "quick") {
        return;
    }
    let mut dearest = Vec::from_iter(0..times.len());
    dearest.sort_by_key(|&nth| std::cmp::Reverse(times[nth].0 / times[nth].1.max(1)));
    for nth in (0..STRONG_GAMES).chain(dearest.into_iter().take(STRONG_GAMES)) {
        let (lines, slowest) = ([0, 1].map(|side| pairs[nth][side].0), slowest_decision(dogfight(pairs[nth])));
        println!("strong, lines {lines:?}: the slowest decision took {slowest:.2?}");
    }
}
