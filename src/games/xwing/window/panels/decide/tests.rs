use egui::Key;
use rangeband_core::{Record, Seat};
use rangeband_xwing::{Command, Decision, ShipId, Side, Token, Victory, Weapon, XWing};

use super::super::menu::MenuDialog;
use super::super::test_table::*;
use crate::screens::tests::{can_press, press, shows};

const YOU: ShipId = ShipId(0);
const MIDDLE: &str = "x: 450, y: 600, heading: 180";
/// After two straights it is at range 2 of a ship that started in the middle.
const TIE: (&str, &str) = ("academypilot", "x: 450, y: 150, heading: 0");
const FAR_TIE: (&str, &str) = ("darkcurse", "x: 850, y: 50, heading: 0");
/// Its left is the table's edge.
const ALONG_THE_EDGE: &str = "x: 30, y: 200, heading: 0";

fn acting(record: Record<XWing>) -> Record<XWing> {
    until(record, |it| matches!(it, Decision::Act { ship: YOU, .. }))
}

fn attacking(record: Record<XWing>) -> Record<XWing> {
    until(record, |it| matches!(it, Decision::Attack { ship: YOU, .. }))
}

#[test]
fn initiative_asteroids_and_the_set_up_are_settled_by_their_buttons() {
    let table =
        &mut panels(scenario(r#"rebel: Ready("lukes-raiders"), imperial: Ready("howlrunners-swarm"), asteroids: 2"#));
    assert!(shows(table, "The mission"));
    press(table, Key::Enter);
    assert!(view(table).initiative.is_some());
    choose(table, "Place all");
    assert!(view(table).asteroids.iter().all(|rock| rock.pose.is_some()));

    choose(table, "Set up for me");
    let escort =
        buttons(table, "").into_iter().find(|label| label.ends_with(" Howlrunner") && !label.starts_with("Card"));
    choose(table, &escort.unwrap());
    choose(table, "Confirm set-up");
    let howlrunner = view(table).ships.iter().find(|ship| ship.pilot.id == "howlrunner").unwrap();
    assert!(howlrunner.pose.is_some() && howlrunner.markers.iter().any(|&count| count > 0));
}

#[test]
fn a_lock_names_its_targets_with_their_ranges_and_bars_the_one_that_is_too_far() {
    let other = ("backstabber", "x: 520, y: 150, heading: 0");
    let table = &mut panels(acting(dogfight(&[("lukeskywalker", MIDDLE)], &[TIE, other, FAR_TIE])));
    choose(table, "Target lock");
    assert!(can_press(table, "2 Academy Pilot") && shows(table, "4 Dark Curse") && !can_press(table, "4 Dark Curse"));
    assert!(preview(table).measuring.is_some());
    choose(table, "3 Backstabber");
    assert!(view(table)[YOU].locks.contains(ShipId(2)));
}

#[test]
fn a_barrel_roll_is_previewed_and_a_barred_side_cannot_be_taken() {
    let table = &mut panels(acting(dogfight(&[("greensquadronpilot", ALONG_THE_EDGE)], &[FAR_TIE])));
    choose(table, "Boost");
    assert!(!can_press(table, "Left") && preview(table).ghost.is_some());
    choose(table, "Back");

    let table = &mut panels(acting(dogfight(&[("bluesquadronpilot", ALONG_THE_EDGE)], &[FAR_TIE])));
    choose(table, "Barrel roll");
    assert!(!can_press(table, "To its left"));
    choose(table, "Farthest ahead");
    press(table, Key::Enter);
    let pose = view(table)[YOU].pose.unwrap();
    assert_eq!((pose.x.round(), pose.y.round()), (110.0, 340.0));
}

#[test]
fn at_a_real_table_a_roll_is_declared_unseen_and_must_then_be_made() {
    let table = &mut panels(at_a_real_table(acting(dogfight(&[("bluesquadronpilot", ALONG_THE_EDGE)], &[FAR_TIE]))));
    choose(table, "Barrel roll");
    choose(table, "To its left");
    assert!(can_press(table, "Barrel roll left") && preview(table).ghost.is_none() && preview(table).rails.is_empty());
    press(table, Key::Enter);
    assert!(shows(table, "declare a direction") && preview(table).ghost.is_none());

    choose(table, "To its right");
    press(table, Key::Enter);
    press(table, Key::Escape);
    assert!(preview(table).ghost.is_some() && !can_press(table, "Back") && !shows(table, "To its left"));
    press(table, Key::Enter);
    assert_eq!(view(table)[YOU].pose.unwrap().x.round(), 110.0);
}

#[test]
fn at_a_real_table_a_lock_is_measured_only_once_it_is_declared() {
    let table = &mut panels(at_a_real_table(acting(dogfight(&[("lukeskywalker", MIDDLE)], &[FAR_TIE, TIE]))));
    assert!(preview(table).measuring.is_none() && buttons(table, "Lock ").is_empty());
    choose(table, "Target lock");
    look_away(table);
    assert!(can_press(table, "Lock Dark Curse") && preview(table).measuring.is_none());
    choose(table, "2 Dark Curse");
    assert!(view(table)[YOU].locks.is_empty());
    choose(table, "3 Academy Pilot");
    assert!(view(table)[YOU].locks.contains(ShipId(2)));
}

#[test]
fn a_bomb_and_the_odds_are_foreseen_but_not_at_a_real_table() {
    for is_real in [false, true] {
        let open = |record| panels(if is_real { at_a_real_table(record) } else { record });
        let bomber = dogfight(
            &[("rookiepilot", "x: 100, y: 100, heading: 0")],
            &[("gammasquadronpilot seismiccharges", MIDDLE)],
        );
        let table = open(until(bomber, |it| matches!(it, Decision::UseCard { .. })));
        assert_eq!(preview(&table).drop.tokens.is_empty(), is_real);

        let table = open(attacking(dogfight(&[("lukeskywalker", MIDDLE)], &[TIE])));
        assert_eq!(shows(&table, "Odds of this shot"), !is_real);
        assert!(preview(&table).shot.is_some_and(|shot| shot.range == 2));
    }
}

#[test]
fn enter_fires_the_missiles_that_do_more_and_the_primary_weapon_if_that_is_picked() {
    let ship = ("greensquadronpilot homingmissiles", "x: 450, y: 600, heading: 180, lock: 0");
    for is_primary in [false, true] {
        let table = &mut panels(attacking(dogfight(&[ship], &[TIE])));
        assert!(can_press(table, "Homing Missiles at Academy Pilot"));
        if is_primary {
            choose(table, "Primary");
            assert!(can_press(table, "Fire at Academy Pilot"));
        }
        press(table, Key::Enter);
        assert_eq!(view(table)[YOU].upgrades[0].discarded, !is_primary);
    }
}

#[test]
fn enter_declines_vader_who_has_a_button_of_his_own() {
    let rebel = ("wedgeantilles protontorpedoes r2d2", "x: 450, y: 150, heading: 0");
    let record = dogfight(&[rebel], &[("omicrongrouppilot darthvader", MIDDLE)]);
    let mut record = until(record, |it| matches!(it, Decision::Attack { ship: ShipId(1), .. }));
    record.play(Seat(1), Command::Attack { weapon: Weapon::Primary, target: YOU }).unwrap();
    let table = &mut panels(until(record, |it| matches!(it, Decision::UseCard { .. })));
    assert!(can_press(table, "Use Darth Vader"));
    press(table, Key::Enter);
    assert!(!shows(table, "Use Darth Vader") && view(table)[ShipId(1)].shields == 5);
}

#[test]
fn the_dice_prompt_counts_a_twin_lasers_rolls_and_its_button_spends_the_token() {
    let mut record =
        attacking(dogfight(&[("goldsquadronpilot twinlaserturret", "x: 450, y: 600, heading: 180, focus: 1")], &[TIE]));
    record.play(Seat(0), Command::Attack { weapon: Weapon::Secondary(0), target: ShipId(1) }).unwrap();
    let table = &mut panels(record);
    assert!(shows(table, "Twin Laser Turret, roll 1 of 2"));
    choose(table, "Keep");
    assert!(shows(table, "Twin Laser Turret, roll 2 of 2"));
    choose(table, "Spend focus");
    assert_eq!(view(table)[YOU].tokens[Token::Focus], 0);
}

#[test]
fn a_card_that_changes_dice_is_paid_for_by_its_button_and_a_lent_token_is_asked_about() {
    let norra = ("norrawexley", "x: 450, y: 600, heading: 180, focus: 1, lock: 0");
    let esege = ("esegetuketu", "x: 330, y: 600, heading: 180, focus: 1");
    let mut record = attacking(dogfight(&[norra, esege], &[TIE]));
    record.play(Seat(0), Command::Attack { weapon: Weapon::Primary, target: ShipId(2) }).unwrap();
    let table = &mut panels(record);
    choose(table, "Use Norra Wexley");
    assert!(view(table)[YOU].locks.is_empty());
    choose(table, "Spend focus");
    choose(table, "Spend Esege Tuketu");
    assert_eq!([YOU, ShipId(1)].map(|ship| view(table)[ship].tokens[Token::Focus]), [1, 0]);
}

#[test]
fn a_tallon_roll_ends_where_its_button_says() {
    let mut record = dogfight(&[("bluesquadronnovice", MIDDLE)], &[FAR_TIE]);
    let manoeuvre = rangeband_xwing::Manoeuvre::new(rangeband_xwing::Bearing::TallonRight, 3);
    for command in [Command::SetDial { ship: YOU, manoeuvre }, Command::LockDials] {
        record.play(Seat(0), command).unwrap();
    }
    let table = &mut panels(until(record, |it| matches!(it, Decision::Choose { .. })));
    let middle = view(table).forecast(YOU, manoeuvre).unwrap().flight.to;
    choose(table, "End 10 mm ahead");
    press(table, Key::Enter);
    assert_eq!(view(table)[YOU].pose.unwrap().centre().distance(middle.centre()).round(), 10.0);
}

#[test]
fn conceding_asks_first_and_enter_plays_on() {
    let table = &mut panels(acting(dogfight(&[("lukeskywalker", MIDDLE)], &[TIE])));
    let ask = |table: &mut Panels| {
        table.state_mut().insert_resource(MenuDialog::Concede);
        table.run();
        assert!(shows(table, "Concede for the Rebel side?"));
    };
    ask(table);
    press(table, Key::Enter);
    assert!(!view(table).is_over() && shows(table, "Choose an action for Luke"));
    ask(table);
    choose(table, "Concede the game");
    assert_eq!(view(table).winner, Some((Side::Second, Victory::Conceded)));
}
