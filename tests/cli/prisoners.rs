//! Prisoners on the command line.

use crate::Desk;

fn example() -> &'static str {
    include_str!("../../docs/reference/prisoners-scenarios.md")
        .split("```ron")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

#[test]
fn the_shipped_scenarios_and_the_manuals_example_play_and_replay() {
    let desk = Desk::new();
    desk.write("example.ron", example());
    for (scenario, id) in
        [("prisoners", "prisoners"), ("prisoners-terraforming", "prisoners-terraforming"), ("example.ron", "example")]
    {
        assert_eq!(desk.run(&format!("sim {scenario} --games 3 --save-dir . --json")).succeeds().json()["games"], 3);
        assert_eq!(desk.run(&format!("replay {id}-2.ron --json")).succeeds().json()["finished"], true);
    }
}

#[test]
fn a_misspelt_profile_is_named_with_its_place_and_the_nearest() {
    let desk = Desk::new();
    desk.write("bad.ron", example().replacen("swordhand", "swordhnad", 1));
    for words in ["bad.ron:5:70", "no profile “swordhnad”", "Did you mean “swordhand”?"] {
        desk.run("sim bad.ron --games 1").fails(1, words);
    }
}

#[test]
fn the_odds_of_a_roll_are_exact() {
    let odds = Desk::new().run("prisoners odds --attack 4 --defence 4 --protection 1 --json").succeeds().json();
    assert_eq!((odds["expected_damage"].as_f64(), odds["hits"][2].as_f64()), (Some(4.0), Some(0.375)));
    Desk::new().run("prisoners odds --attack 4 --defence 4 --table hevy").fails(2, "Did you mean “heavy”?");
}
