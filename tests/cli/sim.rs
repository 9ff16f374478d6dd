use serde_json::json;

use crate::Desk;

#[test]
fn a_report_counts_every_game() {
    let desk = Desk::new();
    let report = desk.run("sim den-of-thieves --games 40 --bots random,random --json").succeeds().json();
    let wins: [u64; 2] = serde_json::from_value(report["wins"].clone()).unwrap();
    assert_eq!((&report["games"], &report["draws"], wins[0] + wins[1]), (&json!(40), &json!(0), 40));
    assert!(report["seconds"].is_f64() && report["slowest_decision_seconds"].is_f64());

    let text = desk.run("sim den-of-thieves --games 40").succeeds().out;
    assert!(text.contains(&format!("Rebel wins: {} (", wins[0])), "{text}");
    assert!(text.contains(&format!("Imperial wins: {} (", wins[1])), "{text}");
}

#[test]
fn games_depend_on_the_seed_and_not_on_the_threads() {
    let desk = Desk::new();
    let wins = |threads| {
        let arguments =
            format!("sim den-of-thieves --games 6 --seed 70 --threads {threads} --save-dir {threads}/saves --json");
        desk.run(&arguments).succeeds().json()["wins"].clone()
    };
    assert_eq!(wins(1), wins(4));
    let save = |threads, seed| desk.read(&format!("{threads}/saves/den-of-thieves-{seed}.ron"));
    assert!((70..76).all(|seed| save(1, seed) == save(4, seed)));
    assert!(save(1, 70).lines().skip(1).ne(save(1, 71).lines().skip(1)));
}

#[test]
fn saved_games_replay_to_the_wins_that_were_counted() {
    let desk = Desk::new();
    let report = desk.run("sim den-of-thieves --games 4 --save-dir . --json").succeeds().json();
    let mut wins = [0, 0];
    for seed in 0..4 {
        let replayed = desk.run(&format!("replay den-of-thieves-{seed}.ron --json")).succeeds().json();
        wins[replayed["winner"].as_u64().unwrap() as usize] += 1;
    }
    assert_eq!(report["wins"], json!(wins));
}

#[test]
fn swap_plays_each_seed_from_both_sides() {
    let desk = Desk::new();
    let report = desk.run("sim den-of-thieves --games 4 --swap --save-dir saves --json").succeeds().json();
    // Two random players play a seed alike, so each wins it once.
    assert_eq!(report["wins"], json!([2, 2]));
    assert_eq!(desk.path("saves").read_dir().unwrap().count(), 4);
    assert!(
        desk.path("saves/den-of-thieves-1.ron").exists() && desk.path("saves/den-of-thieves-1-swapped.ron").exists()
    );
}

#[test]
fn a_save_folder_that_cannot_be_made_fails_the_job() {
    let desk = Desk::new();
    desk.write("taken", "");
    desk.run("sim den-of-thieves --games 1 --save-dir taken").fails(1, "cannot be written");
}

#[test]
fn swap_counts_wins_by_player_and_quick_beats_random_from_either_side() {
    for scenario in ["den-of-thieves", "prisoners"] {
        let report =
            Desk::new().run(&format!("sim {scenario} --games 40 --bots random,QUICK --swap --json")).succeeds().json();
        assert!(report["wins"][1].as_u64().unwrap() >= 34, "{scenario}: {report}");
    }
}

#[test]
fn a_crew_takes_one_level_and_cannot_swap() {
    let desk = Desk::new();
    let survived =
        |level| desk.run(&format!("sim space-alert --games 6 --bots {level} --json")).succeeds().json()["wins"].clone();
    assert_eq!(survived("random"), json!([0]));
    assert!(survived("quick")[0].as_u64().unwrap() > 0);
    desk.run("sim space-alert --games 2 --swap").fails(2, "two sides");
    desk.run("sim prisoners --games 2 --bots clever").fails(2, "random, quick, strong");
}

#[test]
fn a_second_run_replaces_the_first_runs_saves_and_never_a_players_file() {
    let desk = Desk::new();
    desk.run("sim dogfight --games 2 --save-dir .").succeeds();
    let first = desk.read("dogfight-1.ron");
    desk.run("sim dogfight --games 2 --save-dir . --bots quick").succeeds();
    assert_ne!(desk.read("dogfight-1.ron"), first);
    for own in ["(my own scenario)".to_owned(), format!("{first}// What a game!\n")] {
        desk.write("dogfight-1.ron", &own);
        desk.run("sim dogfight --games 2 --save-dir .")
            .fails(1, "dogfight-1.ron: There is a file of this name already");
        assert_eq!(desk.read("dogfight-1.ron"), own);
    }
}

#[test]
fn every_x_wing_mission_is_listed_played_saved_and_rated() {
    let desk = Desk::new();
    let listed = desk.run("list --json").succeeds().json();
    for id in ["den-of-thieves", "dogfight", "political-escort", "asteroid-run", "dark-whispers"] {
        assert!(
            listed["scenarios"].as_array().unwrap().iter().any(|it| it["id"] == id && it["game"] == "xwing"),
            "{id}"
        );
        desk.run(&format!("sim {id} --games 2 --bots quick,random --save-dir .")).succeeds();
        let report = desk.run(&format!("replay {id}-1.ron --json")).succeeds().json();
        assert!(report["finished"] == true && !report["log"].to_string().contains("xwing-"), "{id}: {report}");
        for rated in [id.to_owned(), format!("{id}-0.ron")] {
            assert_eq!(desk.run(&format!("rate {rated} --games 4 --json")).succeeds().json()["games"], 4, "{rated}");
        }
    }
}
