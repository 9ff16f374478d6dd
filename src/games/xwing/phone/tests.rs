use rangeband_text::{Language, in_language};
use rangeband_xwing::Bearing::{Koiogran, Reverse, SegnorRight, Stop, Straight};
use rangeband_xwing::{Library, Manoeuvre};

use super::dial::lay_out;
use super::nicknames::Nicknames;

#[test]
fn every_shipped_dial_has_each_of_its_manoeuvres_at_its_speed_in_five_rows() {
    for ship in &Library::shipped().cards.ships {
        let rows = lay_out(ship.dial.manoeuvres().map(|it| (it, it)).collect());
        let laid = rows.iter().flat_map(|row| row.moves.iter().flatten().filter(|it| it.speed == row.speed));
        assert_eq!(laid.count(), ship.dial.printed().len(), "{}", ship.id);
        assert!(rows.len() <= 5, "{}", ship.id);
    }
}

#[test]
fn manoeuvres_that_share_a_place_get_a_row_each_and_backing_up_comes_last() {
    let moves = [(Reverse, 1), (Stop, 0), (Straight, 1), (Koiogran, 3), (SegnorRight, 3)];
    let rows = lay_out(moves.map(|(bearing, speed)| (Manoeuvre::new(bearing, speed), bearing)).into());
    let found = Vec::from_iter(rows.iter().flat_map(|row| row.moves.iter().flatten().map(|&it| (it, row.speed))));
    assert_eq!(found, [(Koiogran, 3), (SegnorRight, 3), (Straight, 1), (Stop, 0), (Reverse, 1)]);
    assert_eq!(rows.len(), moves.len());
}

#[test]
fn a_ships_tab_has_the_word_that_tells_its_pilot_apart() {
    let pilots = ["Gold Squadron Pilot", "Academy Pilot", "Luke Skywalker", "Darth Vader", "Captain Jonus", "Q"];
    let said_in = |language| in_language(language, || pilots.map(|pilot| Nicknames::in_force().of(pilot)));
    assert_eq!(said_in(Language::English), ["Gold", "Academy", "Luke", "Vader", "Jonus", "Q"]);
    assert_eq!(said_in(Language::French)[..2], ["Or", "Académie"]);
}
