use rangeband::playable::Playable;
use rangeband_core::{Computer, Document, Game, Level, Record, Seat, player_rng};
use rangeband_xwing::{Bearing, Command, Manoeuvre, ShipId, XWing};
use serde_json::Value;

use crate::Desk;

const EDGE: &str = r#"(game: "xwing", name: "Edge", rules: Ready("dogfight"), asteroids: 0, initiative: Rebel,
    rebel: Squad((ships: [(pilot: "lukeskywalker")])),
    imperial: Squad((ships: [(pilot: "academypilot"), (pilot: "darthvader")])),
    positions: (rebel: [(x: 457, y: 420, heading: 0)],
        imperial: [(x: 300, y: 700, heading: 180), (x: 457, y: 760, heading: 0)]))"#;

/// The person in the second seat flies Darth Vader off the table, and then gives up.
fn flown_off() -> Record<XWing> {
    let mut record = XWing::start(&Document::parse("edge.ron", EDGE).unwrap(), 1).unwrap();
    record.notes.players = vec![Some(Level::Quick), None];
    while let Some(seat) = record.game().due().first() {
        let mut plan = record.game().quick(seat, &mut player_rng(0));
        if seat == Seat(1) && record.game().decides_in_secret(seat) {
            let off = Command::SetDial { ship: ShipId(2), manoeuvre: Manoeuvre::new(Bearing::Straight, 5) };
            plan.insert(plan.len() - 1, off.clone());
            if !record.game().accepts(seat, &off) {
                plan = vec![Command::Concede];
            }
        }
        plan.into_iter().for_each(|command| _ = record.play(seat, command).unwrap());
    }
    record
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_review_adds_up_names_the_ship_and_leaves_the_save_alone() {
    let (desk, record) = (Desk::new(), flown_off());
    desk.write("game.ron", record.to_save());
    let review = desk.run("review game.ron --json").succeeds().json();
    let (chances, totals) = (review["chances"].as_array().unwrap(), &review["totals"]);
    assert_eq!((chances.len(), chances.last()), (record.history().steps().len(), Some(&1.0.into())));
    let parts = [&review["start"], &totals["choices"][0], &totals["choices"][1], &totals["dice"]];
    assert!((parts.map(number).iter().sum::<f64>() - 1.0).abs() < 1e-12, "{review}");

    let worst = &review["mistakes"][0];
    assert!(review["seat"] == 1 && review["mistakes"].as_array().unwrap().iter().all(|it| it["seat"] == 1), "{review}");
    assert!(worst["played"] == "Darth Vader: straight 5" && worst["only_on_average"] == false, "{worst}");
    let step = worst["step"].as_u64().unwrap() as usize;
    let fall = number(&chances[step]) - number(&chances[step - 1]);
    assert!(
        (fall - number(&worst["cost"])).abs() < 1e-12 && (0.15..=number(&worst["before"])).contains(&fall),
        "{review}"
    );
    assert_eq!(desk.read("game.ron"), record.to_save());

    let text = desk.run("review game.ron --threads 1").succeeds().out;
    let expected =
        ["Imperial win chance", "Your choices", "Whole game", "Played: Darth Vader: straight 5", "%): Darth"];
    assert!(expected.iter().all(|words| text.contains(words)), "{text}");
}

#[test]
fn the_plot_alone_is_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.run("sim prisoners --games 1 --bots quick --save-dir .").succeeds();
    let plot =
        |threads| desk.run(&format!("review prisoners-0.ron --plot-only --json --threads {threads}")).succeeds().json();
    let (plot, again, steps) = (plot(1), plot(3), desk.run("replay prisoners-0.ron --json").succeeds().json());
    let chances = plot["chances"].as_array().unwrap();
    assert!(plot == again && steps["steps"] == chances.len() && plot["totals"].is_null(), "{plot}");
    assert!(chances.iter().all(|it| (0.0..=1.0).contains(&number(it))) && chances.last() == Some(&plot["result"]));
}

#[test]
fn only_a_sound_save_of_a_finished_duel_is_reviewed() {
    let (desk, save) = (Desk::new(), flown_off().to_save());
    desk.write("cut.ron", &save[..save.len() - 40]);
    desk.run("review cut.ron").fails(1, "cut short");
    desk.write("begun.ron", flown_off().branch(2, 1).to_save());
    assert!(desk.run("review begun.ron --json").fails(1, "not over").json()["error"].is_string());
    desk.run("sim space-alert --games 1 --bots random --save-dir .").succeeds();
    desk.run("review space-alert-0.ron").fails(1, "two sides");
    desk.run("review nothing.ron").fails(1, "nothing.ron");
    desk.run("review begun.ron --seat 2").fails(2, "--seat");
}
