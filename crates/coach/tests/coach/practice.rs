//! Ratings, heat maps and suggestions.

use std::sync::atomic::{AtomicBool, Ordering};

use rangeband_coach::{HeatMap, Level, Measure, Rating, Rematch, Setup, SingleThread, Study};
use rangeband_core::{Chance, Events, Game, Outcome, Seat};

use crate::analysis::Backwards;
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
    let Some(Move::Stand(spot)) = bad.suggest(&SingleThread, |_| {}) else { panic!() };
    let rating = standing(spot).rate(500, &SingleThread, |_| {});
    assert!(from_best(spot) < 1.5 && rating.beats(&bad.rate(500, &SingleThread, |_| {}), FIRST), "{spot:?}");
}

#[test]
fn a_short_search_beats_the_first_idea_and_keeps_a_draft() {
    let free = Setup { draft: None, ..standing(BEST_STAND) };
    let spots = (0..20).map(|seed| match free.choose(seed, &SingleThread, |_| {}) {
        Some(Move::Stand(spot)) => from_best(spot),
        other => panic!("{other:?}"),
    });
    let mean = spots.sum::<f64>() / 20.0;
    assert!(mean < 0.7 * from_best([5.0, 3.0]), "{mean}");
    assert_eq!(standing([1.0, 1.0]).choose(0, &SingleThread, |_| {}), Some(Move::Stand([1.0, 1.0])));
    assert_eq!(standing([-1.0, 1.0]).choose(0, &SingleThread, |_| {}), None);
    assert_eq!(free.choose(0, &Backwards(true.into()), |_| {}), None);
}

#[test]
fn a_study_has_the_usual_rating_and_says_what_makes_a_set_up_better() {
    let study = |at, so_far, games| standing(at).study(so_far, games, &SingleThread, |_| {});
    let (good, bad) = (study(BEST_STAND, Study::default(), 300), study([0.0, 0.0], Study::default(), 300));
    assert_eq!(good.rating, standing(BEST_STAND).rate(300, &SingleThread, |_| {}));
    assert_eq!(good, study(BEST_STAND, study(BEST_STAND, Study::default(), 50), 300));
    assert_eq!((good.edges_over(&bad), bad.edges_over(&good)), (vec![Measure::DamageDealt], Vec::new()));
    assert!(good.edges_over(&good).is_empty() && !good.has_race());

    let [start, _, _, end] = bad.rounds() else { panic!("{:?}", bad.rounds().len()) };
    let share = bad.rating.chance(FIRST) + f64::from(bad.rating.draws) / 600.0;
    assert!(start.middle_half() == [0.5; 2] && (end.mean() - share).abs() < 1e-9 && share < 0.4, "{share}");
}

#[test]
fn the_enemy_answers_with_its_set_up_if_that_is_to_come_and_otherwise_with_its_opening() {
    let (first, mut game) = (standing(BEST_STAND), Archery::default());
    let answer = first.answer(&SingleThread).unwrap();
    assert!(matches!(answer.steps[0].plan[..], [Move::Stand(at)] if from_best(at) < from_best([5.0, 3.0])));
    assert!(answer.rating.unwrap().chance(FIRST) < first.rate(400, &SingleThread, |_| {}).chance(FIRST));

    game.apply(FIRST, &Move::Stand(BEST_STAND), &mut Chance::seeded(0), &mut Events::ignored()).unwrap();
    let answer = Setup { game, seat: Seat(1), ..first }.answer(&SingleThread).unwrap();
    assert_eq!((answer.steps.len(), &answer.steps[0].plan, answer.rating), (1, &vec![Move::Aim], None));
}

#[test]
fn a_rematch_reports_each_game_and_goes_on_from_where_it_was_interrupted() {
    let (setup, workers) = (standing(BEST_STAND), Backwards(AtomicBool::new(false)));
    let stop = |so_far: &Rematch| workers.0.store(so_far.rating().games == 3, Ordering::Relaxed);
    let begun = setup.rematch(Rematch::against(Level::Strong), 10, &workers, stop);
    assert_eq!(begun.rating(), Rating { games: 3, failed: 0, ..begun.rating() });
    let whole = |so_far| setup.rematch(so_far, 10, &SingleThread, |_| {});
    assert_eq!(whole(begun), whole(Rematch::against(Level::Strong)));

    let against = |level| setup.rematch(Rematch::against(level), 400, &SingleThread, |_| {}).rating();
    assert_eq!(against(Level::Quick), setup.rate(400, &SingleThread, |_| {}));
    assert!(against(Level::Random).beats(&against(Level::Quick), FIRST));
}
