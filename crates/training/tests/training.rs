//! The trainer, on a few games of X-Wing.

use clap::Parser;
use rangeband_coach::{SingleThread, Workers};
use rangeband_core::Evaluation;
use rangeband_training::{AllCores, Schedule, forces, train};
use rangeband_xwing::XWing;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    schedule: Schedule,
}

/// With the error of each tenth of the games.
fn trained(games: &str, workers: &impl Workers) -> (Evaluation, Vec<f64>) {
    let (schedule, mut errors) = (Flags::parse_from(["", "--games", games]).schedule, Vec::new());
    let few_match_ups = |seed| forces::xwing::game(seed % 40);
    (train(schedule.untrained::<XWing>(), &schedule, few_match_ups, workers, |it| errors.push(it.error)), errors)
}

#[test]
fn the_win_chance_gets_better_than_a_coin() {
    let (evaluation, errors) = trained("480", &AllCores);
    assert!(evaluation.fits::<XWing>());
    assert!(errors[0] > 0.22 && errors[9] < 0.2, "{errors:?}");
}

#[test]
fn the_weights_do_not_depend_on_the_number_of_cores() {
    assert_eq!(trained("96", &AllCores).0, trained("96", &SingleThread).0);
}

#[test]
fn nearly_every_seed_gives_a_game() {
    assert!((0..100).filter_map(forces::xwing::game).count() >= 90);
}
