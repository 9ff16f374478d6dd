use egui::Key;
use rangeband_core::Record;
use rangeband_xwing::{About, Decision, XWing};

use super::super::test_table::*;
use crate::screens::tests::{can_press, press};

const ROOKIE: (&str, &str) = ("rookiepilot", "x: 100, y: 100, heading: 0");
const MIDDLE: &str = "x: 450, y: 600, heading: 180";

fn dropping(cards: &str) -> Record<XWing> {
    until(dogfight(&[ROOKIE], &[(cards, MIDDLE)]), |it| matches!(it, Decision::Choose { about: About::Drop(..), .. }))
}

#[test]
fn a_template_is_previewed_before_it_is_confirmed_but_not_at_a_real_table() {
    for is_real in [false, true] {
        let record = dropping("deathrain seismiccharges");
        let table = &mut panels(if is_real { at_a_real_table(record) } else { record });
        choose(table, "Front");
        let drop = &preview(table).drop;
        assert_eq!(
            (drop.tokens.len(), drop.others.len(), drop.template.is_some()),
            if is_real { (0, 0, false) } else { (1, 1, true) }
        );
        choose(table, "Drop Seismic Charges");
        assert_eq!(view(table).bombs[0].pose.y.round(), 525.0);
    }
}

#[test]
fn a_bomb_that_is_placed_by_hand_can_be_turned_and_the_rest_kept() {
    let table = &mut panels(dropping("cutlasssquadronpilot connernet seismiccharges minefieldmapper"));
    let before = preview(table).drop.tokens[0].pose.heading;
    choose(table, "Turn right");
    choose(table, "Place Conner Net");
    assert_eq!(view(table).bombs[0].pose.heading, before + 15.0);
    assert!(can_press(table, "Place by hand"));
    press(table, Key::Enter);
    assert_eq!((view(table).round, view(table).bombs.len()), (1, 1));
}
