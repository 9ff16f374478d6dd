//! Whether the lab's first rating can be trusted, and how good a set-up "Set up for me" finds.

use std::time::Instant;

use rangeband_coach::{Level, Match, Playouts, Rating, Rematch, Setup};
use rangeband_core::{Deployment, Seat, player_rng};

use crate::AllCores;
use crate::match_up::MatchUp;

const SETUPS: usize = 12;
/// The lab plays this many games between `quick` players for each one between `strong` players.
const QUICK_GAMES: u32 = 10;

/// The game with this number, as `quick` plays it until the seat is to set up.
fn before_setup<G: Deployment>(match_up: &MatchUp<G>, number: usize, seat: Seat) -> Result<(Setup<G>, u64), String> {
    let (game, seed) = match_up.game(number);
    let mut playing = Match::new(game, &[Level::Quick], seed);
    while !playing.game().is_deploying(seat) {
        playing.advance(&Playouts::UNTIL_DONE).ok().flatten().ok_or("that seat has nothing to set up")?;
    }
    Ok((Setup { game: playing.game().clone(), seat, draft: None }, seed))
}

/// In turn: an idea of `quick`, one with six changes, and a random set-up.
fn varied_setups<G: Deployment>(free: &Setup<G>, seed: u64) -> Vec<Setup<G>> {
    let (Setup { game, seat, .. }, rng) = (free, &mut player_rng(seed));
    let setup = |nth: usize| match nth % 3 {
        0 => free.idea(rng),
        1 => free.idea(rng).map(|idea| (0..6).fold(idea, |setup, _| game.varied(*seat, &setup, rng))),
        _ => game.random(*seat, rng).pop(),
    };
    (0..SETUPS).filter_map(setup).map(|setup| free.with(setup)).collect()
}

/// `games` is the number between `strong` players for each set-up. With 200, both ratings are the lab's own.
pub fn first_against_strong<G: Deployment>(match_up: &MatchUp<G>, seat: Seat, games: usize) -> Result<String, String> {
    let ((free, seed), games) = (before_setup(match_up, 0, seat)?, games as u32);
    let rated = Vec::from_iter(varied_setups(&free, seed).iter().map(|setup| {
        let strong = setup.rematch(Rematch::against(Level::Strong), games, &AllCores, |_| {}).rating();
        [setup.rate(QUICK_GAMES * games, &AllCores, |_| {}), strong]
    }));
    let mean = |of: &dyn Fn(&[Rating; 2]) -> f64| 100.0 * rated.iter().map(of).sum::<f64>() / rated.len() as f64;
    let [first_best, strong_best] = [0, 1].map(|player| {
        let mut places = Vec::from_iter(0..rated.len());
        places.sort_by(|&a, &b| rated[b][player].chance(seat).total_cmp(&rated[a][player].chance(seat)));
        places.truncate(3);
        places
    });
    let figures = rated.iter().map(|both| both.map(|it| format!("{:.0}", 100.0 * it.chance(seat))).join("/"));
    Ok(format!(
        "over {} set-ups, the first rating is {:.1} points from that of strong on average (luck alone would give {:.1}), and {} of the best three are the same; first/strong: {}",
        rated.len(),
        mean(&|[first, strong]| (first.chance(seat) - strong.chance(seat)).abs()),
        // The mean size of a normal error is 0.41 of its 95% margin.
        mean(&|[first, strong]| 0.41 * first.margin(seat).hypot(strong.margin(seat))),
        first_best.iter().filter(|place| strong_best.contains(place)).count(),
        Vec::from_iter(figures).join(" "),
    ))
}

/// Suggest goes on from what "Set up for me" has found, on each of so many tables. Each set-up is rated by `games`
/// games that neither search saw. The time is a wall time, so the cores must be free.
pub fn chosen_against_suggested<G: Deployment>(
    match_up: &MatchUp<G>,
    seat: Seat,
    tables: usize,
    games: usize,
) -> Result<String, String> {
    let (mut figures, mut gaps, mut slowest) = (Vec::new(), Vec::new(), 0.0_f64);
    for number in 0..tables {
        let (free, seed) = before_setup(match_up, number, seat)?;
        let (known, start) = (Setup { game: free.game.as_known_to(seat), ..free.clone() }, Instant::now());
        let chosen = free.with(known.choose(seed, &AllCores, |_| {}).ok_or("there is no room to set up")?);
        slowest = slowest.max(start.elapsed().as_secs_f64());
        let suggested = free.with(chosen.suggest(&AllCores, |_| {}).ok_or("Suggest found nothing")?);
        let [usual, chosen, suggested] =
            [free, chosen, suggested].map(|setup| 100.0 * setup.rate(games as u32, &AllCores, |_| {}).chance(seat));
        gaps.push(suggested - chosen);
        figures.push(format!("{usual:.0}/{chosen:.0}/{suggested:.0}"));
    }
    Ok(format!(
        "on {tables} tables, Set up for me is {:.1} points behind Suggest on average and {:.1} at most, and takes {slowest:.2} s at most; quick/Set up for me/Suggest: {}",
        gaps.iter().sum::<f64>() / tables.max(1) as f64,
        gaps.iter().copied().reduce(f64::max).unwrap_or(0.0),
        figures.join(" "),
    ))
}
