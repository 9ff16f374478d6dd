//! Saves as earlier builds wrote them. The samples are never regenerated: if one stops opening, write a migration.

use rangeband_core::{Game, Guess, Loaded};
use rangeband_prisoners::Prisoners;
use rangeband_xwing::{Command, MarkerId, ObjectId, Piece, ShipId, XWing};

use serde_json::json;

use crate::Desk;

/// Each sample, with its number of steps and its result.
const SAMPLES: &[(&str, u32, Option<&str>)] = &[
    ("format-1/den-of-thieves-planning.ron", 84, None),
    ("format-1/den-of-thieves-finished.ron", 165, Some("The Empire wins")),
    ("format-1/den-of-thieves-set-up.ron", 3, None),
    ("format-1/dogfight-planning.ron", 79, None),
    ("format-1/dogfight-finished.ron", 191, Some("The Empire wins")),
    ("format-1/space-alert-planning.ron", 9, None),
    ("format-1/space-alert-finished.ron", 59, Some("The ship is lost")),
    ("format-1/prisoners-bidding.ron", 1, None),
    ("format-1/prisoners-finished.ron", 103, Some("South wins")),
    ("format-1/free-table.ron", 15, None),
    ("format-3/free-table-forces.ron", 23, None),
    ("format-3/political-escort-finished.ron", 94, Some("The Empire wins")),
    ("format-3/political-escort-conceded.ron", 14, Some("The Empire wins")),
    ("format-3/gunner-by-earlier-rules.ron", 5, None),
    ("format-3/tournament-later-cards.ron", 197, Some("The Empire wins")),
    ("format-4/den-of-thieves-real-table.ron", 4, None),
    ("format-4/prisoners-real-table.ron", 6, None),
    ("format-5/political-escort-guess.ron", 12, None),
    ("format-6/den-of-thieves-from-an-attack.ron", 27, Some("The Empire wins")),
    ("format-6/prisoners-under-way.ron", 6, Some("South wins")),
    ("format-7/space-alert-campaign.ron", 98, None),
    ("format-7/space-alert-named-crew.ron", 11, None),
    ("format-7/space-alert-orders.ron", 24, None),
];

/// A sample, a card that is played in it, and a change to that card's figures.
const CARDS: [(&str, &str, [&str; 2]); 3] = [
    ("format-1/den-of-thieves-finished.ron", "Luke Skywalker", ["skill:8,cost:28", "skill:1,cost:28"]),
    ("format-1/prisoners-finished.ron", "Slinger", ["cost:15,movement:4.0", "cost:15,movement:2.0"]),
    ("format-1/space-alert-finished.ron", "Cryoshield Frigate", ["speed:2,points:(4,8)", "speed:1,points:(4,8)"]),
];

fn sample(name: &str) -> String {
    std::fs::read_to_string(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name)).unwrap()
}

#[test]
fn every_sample_save_opens_whole() {
    let desk = Desk::new();
    for &(name, steps, result) in SAMPLES {
        desk.write("sample.ron", sample(name));
        let report = desk.run("replay sample.ron --json").succeeds().json();
        assert_eq!(report["steps"], steps, "{name}");
        assert_eq!(report["result"].as_str().and_then(|words| words.split('.').next()), result, "{name}");
    }
}

#[test]
fn only_a_save_that_starts_from_a_position_is_written_in_format_6() {
    fn format_of<G: Game>(name: &str) -> String {
        Loaded::<G>::from_save(name, &sample(name)).unwrap().record.to_save()[..16].to_owned()
    }
    assert_eq!(format_of::<XWing>("format-6/den-of-thieves-from-an-attack.ron"), "(save_format: 6,");
    assert_eq!(format_of::<Prisoners>("format-6/prisoners-under-way.ron"), "(save_format: 6,");
    assert_eq!(format_of::<XWing>("format-3/gunner-by-earlier-rules.ron"), "(save_format: 3,");
    assert_eq!(format_of::<Prisoners>("format-1/prisoners-finished.ron"), "(save_format: 1,");
}

#[test]
fn no_sample_before_format_4_is_a_real_table() {
    fn is_real_table<G: Game>(name: &str) -> bool {
        Loaded::<G>::from_save(name, &sample(name)).unwrap().record.notes.real_table
    }
    assert!(is_real_table::<XWing>("format-4/den-of-thieves-real-table.ron"));
    assert!(is_real_table::<Prisoners>("format-4/prisoners-real-table.ron"));
    assert!(!is_real_table::<XWing>("format-1/den-of-thieves-planning.ron"));
    assert!(!is_real_table::<Prisoners>("format-2/prisoners-half-bid.ron"));
}

#[test]
fn names_are_kept_in_format_7_and_a_crew_that_chose_nothing_new_is_saved_in_format_1() {
    use rangeband_space_alert::{Hands, MemberId, Round, SeatColour, SpaceAlert};
    let record = Loaded::<SpaceAlert>::from_save("", &sample("format-7/space-alert-named-crew.ron")).unwrap().record;
    let view = record.game().view(rangeband_core::Viewer::Public);
    assert_eq!((view.name(MemberId(1)), view.colour(MemberId(1))), (Some("Bartholomew"), SeatColour::Pink));
    assert!(record.to_save().starts_with("(save_format: 7,"));
    for (hands, format) in [(Hands::Open, 1), (Hands::Closed, 7)] {
        let mut scenario = record.history().scenario().clone();
        let briefing = rangeband_space_alert::PlanningSettings { hands: Some(hands), ..Default::default() };
        scenario.round = Round::Planned(briefing.simplified());
        let save = rangeband_core::Record::<SpaceAlert>::new(scenario, 1).unwrap().to_save();
        assert!(save.starts_with(&format!("(save_format: {format},")), "{hands:?}");
    }
}

#[test]
fn the_sample_of_format_5_has_its_guess() {
    let loaded = Loaded::<XWing>::from_save("", &sample("format-5/political-escort-guess.ron")).unwrap();
    assert_eq!(loaded.record.notes.guesses, [Guess { round: 1, piece: 0, at: (531, 672) }]);
}

#[test]
fn every_sample_with_a_half_made_set_up_opens_with_it() {
    fn opens_with_its_draft<G: Game>(name: &str) -> G::Command {
        let save = sample(name);
        let loaded = Loaded::<G>::from_save(name, &save).unwrap();
        assert!(loaded.save_faults.is_empty(), "{name}");
        let draft = |save: &str| save.lines().find(|line| line.starts_with("draft:")).map(str::to_owned);
        assert!(loaded.is_migrated || draft(&loaded.record.to_save()) == draft(&save), "{name}");
        loaded.record.draft().unwrap().1.clone()
    }
    let Command::Deploy(setup) = opens_with_its_draft::<XWing>("format-2/den-of-thieves-half-set-up.ron") else {
        panic!()
    };
    let placed = Vec::from_iter(setup.pieces.iter().map(|(piece, pose)| (*piece, pose.x.round(), pose.y.round())));
    assert_eq!(placed, [(Piece::Ship(ShipId(4)), 578.0, 161.0), (Piece::Object(ObjectId(0)), 397.0, 270.0)]);
    assert_eq!(setup.markers, [7, 6].map(|ship| (MarkerId(0), ShipId(ship))));
    opens_with_its_draft::<Prisoners>("format-2/prisoners-half-bid.ron");
    opens_with_its_draft::<Prisoners>("format-2/prisoners-half-deployed.ron");
}

#[test]
fn a_half_made_set_up_that_does_not_fit_its_game_is_named_as_the_flaw() {
    let desk = Desk::new();
    let save = sample("format-2/den-of-thieves-half-set-up.ron");
    for [sound, flawed] in
        [["ships:[(4,", "ships:[(99,"], ["containers:[(0,", "containers:[(9,"], ["draft: (1,", "draft: (5,"]]
    {
        desk.write("flawed.ron", save.replacen(sound, flawed, 1));
        assert_eq!(desk.run("replay flawed.ron --json").fails(1, "half-made set-up").json()["steps"], 1);
    }
}

#[test]
fn a_step_that_todays_rules_refuse_or_rule_differently_leaves_each_history_whole() {
    let desk = Desk::new();
    for &(name, steps, _) in SAMPLES {
        let save = sample(name);
        desk.write("sample.ron", &save);
        let log = desk.run("replay sample.ron --json").succeeds().json()["log"].take();
        let played = save.lines().filter(|line| line.starts_with("(seat:")).zip(1..);
        let (line, step) = played.into_iter().find(|(line, _)| !line.contains(",chance:[")).unwrap();
        // As if an older release had had another seat, or had rolled a die here.
        let by_another = format!("(seat:7{}", &line["(seat:0".len()..]);
        let with_a_die = line.replacen(",events:[", ",chance:[1],events:[", 1);
        for (old, save_fault) in
            [(by_another, format!("refuse step {step}:")), (with_a_die, format!("Step {step} comes out"))]
        {
            desk.write("old.ron", save.replacen(line, &old, 1));
            let report = desk.run("replay old.ron --json").fails(1, &save_fault).json();
            assert_eq!((&report["steps"], &report["log"]), (&steps.into(), &log), "{name}");
        }
    }
}

#[test]
fn a_rule_that_has_since_been_corrected_is_a_note_and_no_fault() {
    let (desk, save) = (Desk::new(), sample("format-1/dogfight-second-mine.ron"));
    desk.write("old.ron", &save);
    for command in ["check", "replay"] {
        let report = desk.run(&format!("{command} old.ron --json")).succeeds().json();
        let note = "old.ron: Step 3 was played under a rule that has since been corrected. It stands as it was played.";
        assert_eq!((&report["faults"], &report["notes"]), (&json!([]), &json!([note])));
        for (language, words) in [("en", "since been corrected"), ("fr", "règle corrigée"), ("it", "è stata corretta")]
        {
            assert!(desk.run_in(language, &format!("{command} old.ron")).succeeds().out.contains(words), "{language}");
        }
    }
    assert_eq!(desk.run("replay old.ron --json").succeeds().json()["finished"], true);
    assert_eq!(desk.read("old.ron"), save);
    desk.write("sound.ron", sample("format-1/dogfight-finished.ron"));
    assert_eq!(desk.run("check sound.ron --json").succeeds().json()["notes"], json!([]));
}

#[test]
fn an_old_save_that_is_cut_short_counts_the_steps_of_its_file() {
    let (desk, save) = (Desk::new(), sample("format-1/dogfight-finished.ron"));
    desk.write("cut.ron", &save[..save.match_indices("\n(seat:").nth(150).unwrap().0 + 9]);
    assert_eq!(desk.run("replay cut.ron --json").fails(1, "150 steps were rescued").json()["steps"], 150);
}

/// To the program, a save whose cards differ from the shipped ones is just what it meets after those are edited.
#[test]
fn a_save_is_played_with_its_own_cards_and_not_the_shipped_ones() {
    let desk = Desk::new();
    for (name, card, figure) in CARDS {
        let save = sample(name);
        desk.write("renamed.ron", save.replace(&format!("name:\"{card}\""), "name:\"Old card\""));
        let log = desk.run("replay renamed.ron").succeeds().out;
        assert!(log.contains("Old card") && !log.contains(card), "{name}: {log}");
        desk.write("stronger.ron", save.replace(figure[0], figure[1]));
        let error = desk.run("replay stronger.ron").fails(1, "stronger.ron").err;
        assert!(error.to_lowercase().contains("today’s rules"), "{error}");
    }
}

#[test]
fn a_save_outlives_the_scenario_file_that_it_began_from() {
    let desk = Desk::new();
    for id in ["den-of-thieves", "dogfight", "space-alert", "prisoners"] {
        std::fs::copy(format!("{}/assets/scenarios/{id}.ron", env!("CARGO_MANIFEST_DIR")), desk.path("mine.ron"))
            .unwrap();
        desk.run("sim mine.ron --games 1 --save-dir .").succeeds();
        let before = desk.run("replay mine-0.ron").succeeds().out;
        desk.write("mine.ron", "Gone");
        assert_eq!(desk.run("replay mine-0.ron").succeeds().out, before);
    }
}

/// A limit on the size of files stops a write in the middle, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole_and_no_draft() {
    let desk = Desk::new();
    desk.write("dogfight-0.ron", "the old game");
    let script = r#"trap "" XFSZ; ulimit -f 4; exec "$0" sim dogfight --games 1 --save-dir ."#;
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_rangeband")])
        .current_dir(desk.path(""))
        .env("RANGEBAND_HOME", desk.path(""));
    let error = String::from_utf8(shell.output().unwrap().stderr).unwrap();
    assert!(error.contains("cannot be written"), "{error}");
    assert_eq!(desk.read("dogfight-0.ron"), "the old game");
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}
