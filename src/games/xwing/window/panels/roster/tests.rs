use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use rangeband_core::Seat;
use rangeband_xwing::{Bearing, Command, Decision, Manoeuvre, ShipId};

use super::super::test_table::*;
use crate::screens::tests::shows;

const LUKE: (&str, &str) = ("lukeskywalker", "x: 450, y: 800, heading: 180");
const VADER: (&str, &str) = ("darthvader", "x: 450, y: 100, heading: 0");

#[test]
fn a_roster_shows_its_own_dials_and_only_that_the_enemys_are_set() {
    let mut record = dogfight(&[LUKE], &[VADER]);
    for (seat, bearing) in [(1, Bearing::TurnLeft), (0, Bearing::BankRight)] {
        let dial = Command::SetDial { ship: ShipId(seat), manoeuvre: Manoeuvre::new(bearing, 2) };
        record.play(Seat(seat), dial).unwrap();
    }
    record.play(Seat(1), Command::LockDials).unwrap();
    let rows = buttons(&panels(record), "Card of");
    assert!(rows.contains(&"Card of Luke Skywalker · Right bank 2".into()), "{rows:?}");
    assert!(rows.contains(&"Card of Darth Vader · Dial set".into()), "{rows:?}");
}

#[test]
fn a_click_on_an_enemys_row_pins_it_while_planning() {
    let table = &mut panels(until(dogfight(&[LUKE], &[VADER]), |it| matches!(it, Decision::Plan { .. })));
    choose(table, "Card of Darth Vader");
    assert!(shows(table, "Darth Vader · Pinned"));
}

#[test]
fn a_roster_folds_and_unfolds_by_itself() {
    let table = &mut panels(dogfight(&[LUKE], &[VADER]));
    let fold = buttons(table, "").into_iter().find(|label| label.contains("Imperial squad")).unwrap();
    choose(table, &fold);
    assert!(!shows(table, "Card of Darth Vader") && shows(table, "Card of Luke"));
    let unfold = buttons(table, "").into_iter().find(|label| label.contains("Imperial squad")).unwrap();
    choose(table, &unfold);
    assert!(shows(table, "Card of Darth Vader"));
}

#[test]
fn sixteen_ships_a_side_have_a_row_each_and_leave_the_card_its_room() {
    let starts =
        |y, heading| Vec::from_iter((0..16).map(|nth| format!("x: {}, y: {y}, heading: {heading}", 40 + 54 * nth)));
    let (near, far) = (starts(850, 180), starts(50, 0));
    let rebels = Vec::from_iter(near.iter().map(|start| ("banditsquadronpilot", start.as_str())));
    let imperials = Vec::from_iter(far.iter().map(|start| ("academypilot", start.as_str())));
    let table = &mut panels(dogfight(&rebels, &imperials));
    assert_eq!(buttons(table, "Card of").len(), 32);
    let last = table.get_by_role_and_label(Role::Button, "Card of Academy Pilot 32").rect();
    assert!(last.bottom() < 500.0, "{last}");
    assert!(table.get_by_label_contains("Pilot card").rect().top() < 400.0);
}
