//! Ratings, heat maps and suggestions.

use rangeband_coach::{HeatMap, Rating, Setup, SingleThread, Suggestion};
use rangeband_core::{Chance, Outcome, Seat};

use crate::archery::{Archery, BEST_STAND, FIELD, Move};

const FIRST: Seat = Seat(0);

fn standing(at: [f64; 2]) -> Setup<Archery> {
    Setup { game: Archery::default(), seat: FIRST, draft: Some(Move::Stand(at)) }
}

fn from_best([x, y]: [f64; 2]) -> f64 {
    (x - BEST_STAND[0]).hypot(y - BEST_STAND[1])
}

#[test]
fn the_margin_holds_the_true_chance_19_times_in_20() {
    let toss = |seed| Some(Outcome::Won(Seat((Chance::seeded(seed).below(10) >= 3).into())));
    let ratings = (0..400).map(|run| Rating::measure(run * 100..run * 100 + 100, toss, &SingleThread, |_| {}));
    let held = ratings.filter(|rating| (rating.chance(FIRST) - 0.3).abs() <= rating.margin(FIRST)).count();
    assert!((368..=392).contains(&held), "{held}");
}

#[test]
fn a_rating_is_refined_as_it_runs_and_ranks_good_above_bad() {
    let mut margins = Vec::new();
    let good = standing(BEST_STAND).rate(500, &SingleThread, |rating| margins.push(rating.margin(FIRST)));
    let bad = standing([0.0, 0.0]).rate(500, &SingleThread, |_| {});
    assert!(good.games == 500 && good.beats(&bad, FIRST) && !good.beats(&good, FIRST), "{good:?} {bad:?}");
    assert!(margins.len() > 5 && margins[0] > 3.0 * good.margin(FIRST), "{margins:?}");
    assert_eq!(standing([-1.0, 0.0]).rate(9, &SingleThread, |_| {}), Rating { failed: 9, ..Rating::default() });
}

#[test]
fn a_heat_map_covers_the_legal_squares_and_rates_its_best_on_fresh_seeds() {
    let (mut first, mut last) = (None, None);
    HeatMap::draw(&standing([1.0, 1.0]), (), [FIELD; 2], &SingleThread, |map| {
        first.get_or_insert(map.squares.len());
        last = Some(map.clone());
    });
    let map = last.unwrap();
    assert_eq!((first, map.squares.len()), (Some(48 * 24), 48 * 24));
    let (spot, setup, rating) = map.best.unwrap();
    assert!(from_best(spot) < 1.5 && setup == Move::Stand(spot), "{spot:?}");
    let usual = standing(spot).rate(rating.games, &SingleThread, |_| {});
    assert!(rating != usual && !rating.beats(&usual, FIRST), "{rating:?} {usual:?}");
}

#[test]
fn a_suggestion_improves_a_bad_set_up() {
    let bad = standing([0.5, 0.5]);
    let Some(Suggestion::Found(Move::Stand(spot), rating)) = bad.suggest(&SingleThread, |_| {}) else { panic!() };
    assert!(from_best(spot) < 1.5 && rating.beats(&bad.rate(500, &SingleThread, |_| {}), FIRST), "{spot:?}");
}
