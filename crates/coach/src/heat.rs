//! Where one piece does best, with the others left as they are.

use rand::seq::SliceRandom;
use rangeband_core::{Deployment, Search, Seat, player_rng};

use crate::setup::SEARCH_SEEDS;
use crate::{Rating, Setup, Workers};

/// Squares along the table's width.
const COLUMNS: usize = 48;
const GAMES: usize = 8000;
/// Games between two drawings of the map.
const BATCH: usize = 80;
/// A square's figure pools the nearest games: this many times the square root of all that were played. So the map
/// grows both finer and surer.
const POOLING: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub centre: [f64; 2],
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap<G: Deployment> {
    /// The length of a square's side.
    pub side: f64,
    /// Those on which the piece may be centred.
    pub squares: Vec<Square>,
    /// The share of its games that have been played.
    pub progress: f64,
    /// Once all have: the best square, the set-up with the piece on it, and its rating so far on fresh seeds.
    pub best: Option<([f64; 2], G::Command, Rating)>,
}

impl<G: Deployment> HeatMap<G> {
    /// Plays games with the piece on each legal square of a table of this size, and reports the map as it sharpens.
    pub fn draw(
        setup: &Setup<G>,
        piece: G::Piece,
        table: [f64; 2],
        workers: &impl Workers,
        mut report: impl FnMut(&Self),
    ) {
        let side = table[0].max(table[1]) / COLUMNS as f64;
        let mut spots = setup.completed().map(|whole| legal_spots(setup, &whole, piece, side)).unwrap_or_default();
        spots.shuffle(&mut player_rng(0));
        let mut map = Self { side, squares: Vec::new(), progress: 1.0, best: None };
        if spots.is_empty() {
            return report(&map);
        }
        let neighbours = workers.each(spots.len(), |spot| by_distance(&spots, spots[spot].0));
        let mut ratings = vec![Rating::default(); spots.len()];
        for first in (0..GAMES).step_by(BATCH) {
            if workers.search().is_interrupted() {
                return;
            }
            let play = |game: usize| setup.play(Some(&spots[game % spots.len()].1), SEARCH_SEEDS + game as u64);
            for (ending, game) in workers.each(BATCH, |index| play(first + index)).into_iter().zip(first..) {
                ratings[game % spots.len()].add(ending);
            }
            let played = (first + BATCH) as f64;
            let square = |((centre, _), near): (&([f64; 2], _), &Vec<u16>)| Square {
                centre: *centre,
                chance: pooled(
                    near.iter().map(|&spot| &ratings[usize::from(spot)]),
                    setup.seat,
                    POOLING * played.sqrt(),
                ),
            };
            (map.squares, map.progress) = (spots.iter().zip(&neighbours).map(square).collect(), played / GAMES as f64);
            report(&map);
        }
        let ranked = map.squares.iter().zip(&spots).max_by(|a, b| a.0.chance.total_cmp(&b.0.chance));
        if let Some((_, (centre, best))) = ranked {
            setup.rate_afresh(best, workers, |rating| {
                map.best = Some((*centre, best.clone(), rating));
                report(&map);
            });
        }
    }
}

fn legal_spots<G: Deployment>(
    setup: &Setup<G>,
    whole: &G::Command,
    piece: G::Piece,
    side: f64,
) -> Vec<([f64; 2], G::Command)> {
    let centres =
        (0..COLUMNS * COLUMNS).map(|square| [square % COLUMNS, square / COLUMNS].map(|at| (at as f64 + 0.5) * side));
    centres.filter_map(|centre| Some((centre, setup.game.moved(setup.seat, whole, piece, centre)?))).collect()
}

fn by_distance<T>(spots: &[([f64; 2], T)], [x, y]: [f64; 2]) -> Vec<u16> {
    let distance = |&spot: &u16| {
        let [other_x, other_y] = spots[usize::from(spot)].0;
        (other_x - x).powi(2) + (other_y - y).powi(2)
    };
    let mut order = Vec::from_iter(0..spots.len() as u16);
    order.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    order
}

/// The share of wins among the nearest `wanted` games. The farther a game, the less it counts.
fn pooled<'a>(nearest_first: impl Iterator<Item = &'a Rating>, seat: Seat, wanted: f64) -> f64 {
    let (mut taken, mut wins, mut games) = (0.0, 0.0, 0.0);
    for rating in nearest_first {
        let weight = 1.0 - taken / wanted;
        if weight <= 0.0 {
            break;
        }
        (wins, games) = (wins + weight * rating.won(seat), games + weight * f64::from(rating.games));
        taken += f64::from(rating.games);
    }
    if games > 0.0 { wins / games } else { 0.0 }
}
