//! The Planning phase's panel, with the dial on the card.

use rangeband_xwing::{Bearing, Command, Dial, Manoeuvre, Phase, ShipId};

use crate::games::xwing::window::panels::test_table::{
    Panels, at_a_real_table, buttons, choose, dogfight, look_away, panels, point_at, preview, view,
};
use crate::screens::tests::{can_press, shows};

const TIE: (&str, &str) = ("academypilot", "x: 400, y: 500, heading: 180");

fn pick(panels: &mut Panels, manoeuvre: &str) {
    choose(panels, manoeuvre);
    look_away(panels);
}

#[test]
fn the_gold_button_neither_sets_nor_locks_a_dial_that_flies_off() {
    let panels = &mut panels(dogfight(&[("rookiepilot", "x: 400, y: 110, heading: 180")], &[TIE]));
    point_at(panels, "Straight 3");
    assert!(shows(panels, "Set straight 3") && !can_press(panels, "Set straight 3"));
    let struck_out =
        |speed| preview(panels).dial.as_ref().unwrap().1.fleeing.contains(&Manoeuvre::new(Bearing::Straight, speed));
    assert_eq!([1, 3].map(struck_out), [false, true]);
    pick(panels, "Straight 3");
    assert!(shows(panels, "Rookie Pilot will fly off the table") && !can_press(panels, "Lock dials"));
    ["Choose again", "Set "].into_iter().for_each(|button| pick(panels, button));
    assert!(shows(panels, "Every dial is set") && can_press(panels, "Lock dials"));
}

#[test]
fn the_gold_button_turns_towards_the_enemy_whatever_its_hidden_dial_is() {
    for (x, towards) in [(100, "Set left"), (800, "Set right")] {
        let offered = [Bearing::TurnLeft, Bearing::TurnRight].map(|hidden| {
            let tie = format!("x: {x}, y: 450, heading: 0");
            let mut record = dogfight(&[("rookiepilot", "x: 450, y: 400, heading: 0")], &[("academypilot", &tie)]);
            for command in
                [Command::SetDial { ship: ShipId(1), manoeuvre: Manoeuvre::new(hidden, 2) }, Command::LockDials]
            {
                record.play(rangeband_core::Seat(1), command).unwrap();
            }
            buttons(&panels(record), towards)
        });
        assert!(offered[0].len() == 1 && offered[0] == offered[1], "{offered:?}");
    }
}

#[test]
fn a_red_dial_under_stress_can_be_locked_on_purpose() {
    let panels = &mut panels(dogfight(&[("rookiepilot", "x: 400, y: 200, heading: 0, stress: 1")], &[TIE]));
    pick(panels, "Koiogran turn 4");
    assert!(shows(panels, "Rookie Pilot is stressed"));
    choose(panels, "Lock anyway");
    assert!(view(panels).phase == Phase::Planning && view(panels).dials_locked[0]);
}

#[test]
fn what_cannot_be_avoided_is_said_and_then_locked_by_the_gold_button() {
    let panels = &mut panels(dogfight(&[("rookiepilot", "x: 400, y: 25, heading: 180")], &[TIE]));
    pick(panels, "Set ");
    assert!(shows(panels, "will fly off the table") && can_press(panels, "Lock dials"));
}

#[test]
fn the_ghost_has_no_odds_against_a_ship_that_has_yet_to_move() {
    let panels = &panels(dogfight(&[("rookiepilot", "x: 400, y: 200, heading: 0")], &[TIE]));
    assert!(preview(panels).ghost.is_some() && preview(panels).odds.is_none());
}

#[test]
fn a_real_table_shows_nothing_on_the_mat_and_warns_only_of_stress() {
    let rebels = [("rookiepilot", "x: 400, y: 110, heading: 180, stress: 1")];
    let panels = &mut panels(at_a_real_table(dogfight(&rebels, &[TIE])));
    assert!(
        !shows(panels, "Set straight") && shows(panels, "Pick a move"),
        "to find a safe move, it would have to measure"
    );
    choose(panels, "Straight 3");
    let shown = preview(panels);
    assert!(shown.ghost.is_none() && shown.fan.is_none() && shown.planned.is_empty() && shown.measuring.is_none());
    assert!(view(panels)[ShipId(0)].dial != Dial::Unset && shows(panels, "Every dial is set"));
    pick(panels, "Koiogran turn 4");
    assert!(shows(panels, "Rookie Pilot is stressed") && can_press(panels, "Lock anyway"));
}
