//! Whether a side that is given some chance wins that often.

use rangeband_coach::{Level, Match, Playouts, Workers};
use rangeband_core::Duel;

use crate::AllCores;
use crate::match_up::MatchUp;
use crate::self_play::share;

const BINS: usize = 10;

/// The first seat's chance at the start of each round, with its share of the game.
fn forecasts<G: Duel>(game: G, level: Level, seed: u64) -> Option<Vec<(f64, f64)>> {
    let (mut playing, mut chances) = (Match::new(game, &[level], seed), Vec::new());
    while playing.game().outcome().is_none() {
        if playing.game().round() as usize > chances.len() {
            chances.push(playing.game().prospects());
        }
        playing.advance(&Playouts::UNTIL_DONE).ok()?;
    }
    let result = share(playing.game().outcome()?);
    Some(chances.into_iter().map(|chance| (chance, result)).collect())
}

/// The mean, over all forecasts, of the gap between their bin's mean chance and the share of it that was won.
fn mean_gap(forecasts: &[(f64, f64)]) -> f64 {
    let mut gaps = [0.0; BINS];
    for (chance, result) in forecasts {
        gaps[((chance * BINS as f64) as usize).min(BINS - 1)] += chance - result;
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / forecasts.len() as f64
}

pub fn calibration<G: Duel>(match_up: &MatchUp<G>, level: Level, games: usize) -> String {
    let games = AllCores.each(games, |number| {
        let (game, seed) = match_up.game(number);
        forecasts(game, level, seed)
    });
    let all = Vec::from_iter(games.into_iter().flatten().flatten());
    let mean = |of: fn(f64, f64) -> f64| all.iter().map(|it| of(it.0, it.1)).sum::<f64>() / all.len() as f64;
    format!(
        "the mean gap is {:.1} points over {} positions; the first seat is given {:+.1} too many; the mean square error is {:.4}",
        100.0 * mean_gap(&all),
        all.len(),
        100.0 * mean(|chance, result| chance - result),
        mean(|chance, result| (chance - result).powi(2)),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn gaps_cancel_within_a_bin_and_not_between_bins() {
        assert_eq!(super::mean_gap(&[(0.5, 1.0), (0.5, 0.0), (1.0, 0.0), (0.0, 1.0)]), 0.5);
    }
}
