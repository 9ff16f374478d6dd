use egui_kittest::kittest::Queryable;
use rangeband_core::Seat;
use rangeband_text::plain;
use rangeband_xwing::{Card, Command, ConditionId, Decision, Dial, ShipId, Weapon};

use super::super::test_table::*;
use crate::games::xwing::text;
use crate::screens::tests::{can_press, press, shows};

const LUKE: (&str, &str) = ("lukeskywalker r2d2 protontorpedoes", "x: 450, y: 600, heading: 180, lock: 0");
const TIE: (&str, &str) = ("academypilot", r#"x: 450, y: 150, heading: 0, focus: 2, faceup: ["damagedengine"]"#);

fn shows_text_of(table: &Panels, ship: u8, card: Card) -> bool {
    let view = view(table);
    shows(table, &plain(&text::card_text(view, view[ShipId(ship)].card_ref(card))))
}

#[test]
fn the_card_is_the_hovered_ships_and_else_the_clicked_ones_and_else_the_one_in_play() {
    let table = &mut panels(until(dogfight(&[LUKE], &[TIE]), |it| matches!(it, Decision::Act { ship: ShipId(0), .. })));
    assert!(shows(table, "Pilot card: Luke Skywalker, X-wing, skill 8") && shows_text_of(table, 0, Card::Pilot));
    assert!(shows(table, "Hull: 3/3") && shows(table, "Action: Target lock") && shows(table, "Lock on Academy Pilot"));

    point_at(table, "Card of Academy");
    assert!(shows(table, "Pilot card: Academy Pilot") && shows(table, "Hull: 2/3") && shows(table, "Focus × 2"));
    look_away(table);
    assert!(shows(table, "Pilot card: Luke"));

    choose(table, "Card of Academy");
    look_away(table);
    assert!(shows(table, "Pilot card: Academy Pilot"));
    choose(table, "Back to the ship in play");
    assert!(shows(table, "Pilot card: Luke"));
}

#[test]
fn an_upgrade_and_a_damage_card_are_read_whole_in_one_place_clear_of_the_prompt() {
    let table = &mut panels(dogfight(&[LUKE], &[TIE]));
    point_at(table, "Read R2-D2");
    assert!(shows_text_of(table, 0, Card::Upgrade(0)) && !shows_text_of(table, 0, Card::Upgrade(1)));
    let place = table.get_by_label("Astromech: R2-D2").rect();
    assert!(place.left() > 304.0 && place.bottom() < 500.0, "{place}");

    choose(table, "Card of Academy");
    choose(table, "Read Damaged Engine");
    look_away(table);
    assert!(shows_text_of(table, 1, Card::Damage(view(table)[ShipId(1)].faceup[0].id)));
    assert_eq!(table.get_by_label("Ship damage: Damaged Engine").rect(), place);
}

#[test]
fn a_fired_torpedo_stays_on_the_card() {
    let mut record = until(dogfight(&[LUKE], &[TIE]), |it| matches!(it, Decision::Attack { .. }));
    record.play(Seat(0), Command::Attack { weapon: Weapon::Secondary(1), target: ShipId(1) }).unwrap();
    let table = &mut panels(record);
    choose(table, "Card of Luke");
    point_at(table, "Read Proton Torpedoes · Discarded");
    assert!(shows_text_of(table, 0, Card::Upgrade(1)));
}

#[test]
fn a_destroyed_ships_card_can_still_be_read() {
    let doomed = ("wedgeantilles r2astromech", "x: 100, y: 850, heading: 0");
    let table = &mut panels(until(dogfight(&[LUKE, doomed], &[TIE]), |it| matches!(it, Decision::Attack { .. })));
    choose(table, "Card of Wedge Antilles · Destroyed");
    point_at(table, "Read R2 Astromech");
    assert!(
        shows(table, "Hull: 0/3") && shows_text_of(table, 1, Card::Pilot) && shows_text_of(table, 1, Card::Upgrade(0))
    );
}

#[test]
fn the_cards_dial_is_set_only_for_the_ship_that_is_being_planned() {
    let table = &mut panels(dogfight(&[LUKE], &[TIE]));
    point_at(table, "Card of Academy");
    assert!(!can_press(table, "Straight 3"));
    look_away(table);
    choose(table, "Straight 3");
    assert!(matches!(view(table)[ShipId(0)].dial, Dial::Known(it) if it.speed == 3));
}

#[test]
fn at_the_largest_scale_the_whole_dial_is_on_the_card_with_no_scrolling() {
    let starts = [100, 200, 300].map(|x| format!("x: {x}, y: 600, heading: 180"));
    let rebels = Vec::from_iter([LUKE].into_iter().chain(starts.iter().map(|start| ("rookiepilot", start.as_str()))));
    let table = &mut panels(dogfight(&rebels, &[TIE]));
    table.set_size(egui::vec2(1333.0, 750.0));
    table.run();
    choose(table, "Straight 1");
    assert!(matches!(view(table)[ShipId(0)].dial, Dial::Known(it) if it.speed == 1));
}

#[test]
fn tab_comes_to_the_dial_though_each_row_of_a_roster_shows_another_card() {
    let table = &mut panels(dogfight(&[LUKE], &[TIE]));
    let is_reached = (0..20).any(|_| {
        press(table, egui::Key::Tab);
        table.query_by_role_and_label(egui::accesskit::Role::Button, "Straight 4").is_some_and(|cell| cell.is_focused())
    });
    assert!(is_reached);
}

#[test]
fn a_ship_that_slides_under_a_resting_pointer_does_not_take_the_card() {
    let (mut on_show, ship, [rest, moved]) =
        (super::OnShow::default(), Some(ShipId(1)), [5.0, 9.0].map(|x| Some(egui::pos2(x, 0.0))));
    on_show.pointed_at(None, rest, Some(1));
    on_show.follow(None, None, Some(1));
    assert_eq!([rest, moved].map(|at| on_show.pointed_at(ship, at, Some(1))), [None, ship]);
}

#[test]
fn a_card_shows_its_sides_and_its_tokens_and_a_condition_what_it_holds() {
    let start = r#"x: 450, y: 600, heading: 180, flipped: ["adaptability"],
        conditions: [("illshowyouthedarkside", Imperial)], held_damage: [("illshowyouthedarkside", "blindedpilot")]"#;
    let table = &mut panels(dogfight(&[("lukeskywalker adaptability extramunitions", start)], &[TIE]));
    point_at(table, "Read Adaptability · −1");
    assert!(shows(table, "−1 side: You have −1 skill.") && shows(table, "+1 side: You have +1 skill."));
    point_at(table, "Read Extra Munitions · Torpedo and 1 ordnance token");
    assert!(shows(table, "one of these can go in its place"));
    point_at(table, "Read I’ll Show You the Dark Side");
    assert!(shows(table, "It holds Blinded Pilot.") && shows_text_of(table, 0, Card::Condition(ConditionId(0))));
}
