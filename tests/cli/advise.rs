use rangeband::playable::Playable;
use rangeband::scenarios;
use rangeband_core::{Computer, Game, Level, Record, Seat, player_rng};
use rangeband_xwing::{Command, Decision, XWing};
use serde_json::Value;

use crate::Desk;

fn advise(desk: &Desk, arguments: &str) -> Value {
    desk.run(&format!("advise {arguments} --games 24 --json")).succeeds().json()
}

/// Den of Thieves at its first Planning phase, in which the second seat has set every dial to its `nth` manoeuvre.
fn with_second_seats_dials(nth: usize, seed: u64) -> Record<XWing> {
    let mut record = XWing::start(&scenarios::find("den-of-thieves".as_ref()).unwrap().document, seed).unwrap();
    loop {
        if let Some(Decision::Plan { dials }) = record.game().decision(Seat(1)) {
            for dial in dials {
                record
                    .play(Seat(1), Command::SetDial { ship: dial.ship, manoeuvre: dial.options[nth].manoeuvre })
                    .unwrap();
            }
            return record;
        }
        let seat = record.game().due().first().unwrap();
        for command in record.game().quick(seat, &mut player_rng(0)) {
            record.play(seat, command).unwrap();
        }
    }
}

#[test]
fn a_ship_at_the_edge_is_advised_to_turn_back() {
    let desk = Desk::new();
    let scenario = r#"(game: "xwing", name: "Edge", rules: Ready("dogfight"), asteroids: 0, initiative: Rebel,
        rebel: Squad((ships: [(pilot: "wedgeantilles")])), imperial: Squad((ships: [(pilot: "academypilot")])),
        positions: (rebel: [(x: 457, y: 800, heading: 0)], imperial: [(x: 457, y: 60, heading: 0)]))"#;
    desk.write("edge.ron", scenario);
    let advice = advise(&desk, "edge.ron");
    let choices = advice["choices"].as_array().unwrap();
    assert_eq!((choices.len(), &advice["seat"]), (3, &0.into()), "{advice}");
    let chances = Vec::from_iter(choices.iter().map(|choice| choice["win_chance"].as_f64().unwrap()));
    assert!(chances.is_sorted_by(|a, b| a >= b) && chances[0] > 0.5, "{advice}");
    let best = &choices[0];
    assert!(best["says"].as_str().unwrap().starts_with("Wedge Antilles: ") && best["margin"].as_f64().unwrap() > 0.0);
    assert!(best["says"].as_str().unwrap().contains("turn") && !best["why"].as_str().unwrap().is_empty(), "{advice}");
    let text = desk.run("advise edge.ron --games 24").succeeds().out;
    assert!(
        text.contains("Rebel win chance: ") && text.contains("\n3. Wedge Antilles: ") && text.contains("% ± "),
        "{text}"
    );
}

#[test]
fn any_step_of_a_finished_game_is_advised_alike_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.run("sim prisoners --games 1 --bots quick --save-dir .").succeeds();
    let steps = desk.run("replay prisoners-0.ron --json").succeeds().json()["steps"].as_u64().unwrap();
    let advice = advise(&desk, "prisoners-0.ron --step 20 --threads 1");
    assert_eq!(advice, advise(&desk, "prisoners-0.ron --step 20 --threads 3"));
    assert_ne!(advice, advise(&desk, "prisoners-0.ron --step 20 --seed 1"));
    assert_eq!((&advice["step"], &advice["marked_as_practice"]), (&20.into(), &false.into()));
    desk.run("advise prisoners-0.ron").fails(1, &format!("--step from 0 to {}", steps - 1));
    desk.run(&format!("advise prisoners-0.ron --step {}", steps + 1)).fails(1, &format!("only {steps} steps"));
    let save = desk.read("prisoners-0.ron");
    desk.write("cut.ron", &save[..save.len() - 40]);
    desk.run("advise cut.ron --step 3").fails(1, "cut short");
}

#[test]
fn what_has_no_decision_to_advise_on_is_refused() {
    let desk = Desk::new();
    assert_eq!(advise(&desk, "prisoners")["step"], 0);
    desk.run("advise prisoners --step 1").fails(1, "has no steps");
    desk.run("advise space-alert").fails(1, "two sides");
    assert!(desk.run("advise free-table --json").fails(1, "two sides").json()["error"].is_string());
    desk.run("advise nothing.ron").fails(1, "no such file");
    desk.run("advise prisoners --step soon").fails(2, "--step");
}

#[test]
fn the_advice_tells_nothing_of_the_other_sides_dials() {
    let desk = Desk::new();
    let mut advice = [0, 5].into_iter().map(|nth| {
        desk.write("game.ron", with_second_seats_dials(nth, 1).to_save());
        advise(&desk, "game.ron")
    });
    assert_eq!(advice.next(), advice.next());

    // Nor may one ask on behalf of the computer.
    let mut record = with_second_seats_dials(0, 1);
    record.notes.players = vec![None, Some(Level::Quick)];
    for command in record.game().quick(Seat(0), &mut player_rng(0)) {
        record.play(Seat(0), command).unwrap();
    }
    desk.write("game.ron", record.to_save());
    desk.run("advise game.ron").fails(1, "face down");
}

#[test]
fn advice_on_a_copy_of_an_unfinished_game_makes_that_game_practice_once() {
    let (desk, save) = (Desk::new(), with_second_seats_dials(0, 7).to_save());
    std::fs::create_dir(desk.path("autosaves")).unwrap();
    desk.write("autosaves/game.ron", &save);
    desk.write("copy.ron", &save);
    let is_practice = || desk.run("replay autosaves/game.ron --json").succeeds().json()["practice"] == true;
    desk.run("advise copy.ron --step 999").fails(1, "no step 999");
    assert!(!is_practice());
    assert!(desk.run("advise copy.ron --games 8").succeeds().out.contains("marked as practice"));
    assert!(is_practice() && desk.read("copy.ron") == save);
    assert_eq!(advise(&desk, "copy.ron")["marked_as_practice"], false);
}
