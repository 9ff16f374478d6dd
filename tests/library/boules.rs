//! The rules of the example game in `examples/boules`.

use rangeband_core::Document;

#[path = "../../examples/boules/rules.rs"]
mod rules;

#[test]
fn random_games_of_the_example_keep_every_promise_of_a_game() {
    let file =
        Document::parse("boules.ron", include_str!("../../examples/boules/assets/scenarios/boules.ron")).unwrap();
    let games = rangeband_testing::check_random_games::<rules::Boules>(&file.read().unwrap(), 0..20);
    assert!(games.iter().all(|game| game.history().steps().len() == 6));
}
