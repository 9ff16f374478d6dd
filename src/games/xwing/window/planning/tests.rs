//! Planning on small tables, through the real rules.

use rangeband_core::{Game, Record, Viewer};
use rangeband_geometry::Point;
use rangeband_xwing::Bearing::{BankLeft, BankRight, Koiogran, Stop, Straight, TurnLeft};
use rangeband_xwing::{Bearing, Command, Manoeuvre, ShipId, Side, View, XWing};

use super::enemy::{DialGuesses, GUESSES, encounters, places};
use super::fan::MoveFan;
use super::friends::{Warning, planned_moves};
use super::guesses::{self, JudgedGuesses};
use crate::games::xwing::window::panels::test_table::dogfight;

const FIRST: ShipId = ShipId(0);
const SECOND: ShipId = ShipId(1);
const DOWN: Point = Point::new(0.0, 1.0);
const FAR_TIE: (&str, &str) = ("academypilot", "x: 850, y: 850, heading: 180");

fn dial(game: &mut Record<XWing>, ship: ShipId, bearing: Bearing, speed: u8) {
    let seat = view(game)[ship].side.seat();
    game.play(seat, Command::SetDial { ship, manoeuvre: Manoeuvre::new(bearing, speed) }).unwrap();
}

pub fn view(game: &Record<XWing>) -> View {
    game.game().view(Viewer::Seat(Side::First.seat()))
}

fn fan(game: &Record<XWing>, ship: ShipId) -> MoveFan {
    let view = view(game);
    MoveFan::of(&view, &view.dial_choice(&view[ship]))
}

fn warnings(game: &Record<XWing>) -> Vec<(ShipId, Warning)> {
    planned_moves(&view(game), Side::First).iter().filter_map(|it| Some((it.ship, it.warning?))).collect()
}

#[test]
fn a_held_ship_snaps_to_the_nearest_footprint_and_between_two_that_share_one_to_the_nearer_chip() {
    let fan = fan(&dogfight(&[("rookiepilot", "x: 400, y: 300, heading: 0")], &[FAR_TIE]), FIRST);
    let snap = |x, y| fan.nearest(Point::new(x, y), DOWN).map(|it| (it.bearing, it.speed));
    assert_eq!(snap(-400.0, -400.0), None, "a wild drop sets no dial");
    assert_eq!([snap(345.0, 430.0), snap(100.0, 360.0)], [Some((BankLeft, 2)), Some((TurnLeft, 3))]);
    assert_eq!([snap(400.0, 495.0), snap(400.0, 505.0)], [Some((Straight, 4)), Some((Koiogran, 4))]);
    assert_eq!(snap(410.0, 310.0), None, "put back on its base");
    assert_eq!(fan.under(Point::new(100.0, 360.0), DOWN), None, "a click needs a footprint");
}

#[test]
fn a_stop_is_found_behind_the_base() {
    let game = dogfight(
        &[("rookiepilot", "x: 50, y: 50, heading: 0")],
        &[("omicrongrouppilot", "x: 400, y: 300, heading: 0")],
    );
    assert_eq!(fan(&game, SECOND).under(Point::new(400.0, 245.0), DOWN), Some(Manoeuvre::new(Stop, 0)));
}

#[test]
fn a_dial_that_flies_off_or_is_red_under_stress_is_warned_of_and_is_never_the_plainest() {
    let game = &mut dogfight(&[("rookiepilot", "x: 400, y: 110, heading: 180, stress: 1")], &[FAR_TIE]);
    let fan = fan(game, FIRST);
    assert_eq!(fan.plainest().unwrap().option.manoeuvre, Manoeuvre::new(Straight, 1));
    let [safe, fleeing] = [(TurnLeft, 2), (Straight, 4)].map(|(bearing, speed)| Manoeuvre::new(bearing, speed));
    assert_eq!(
        [safe, fleeing].map(|advised| fan.usual(Some(advised))),
        [Some(safe), Some(Manoeuvre::new(Straight, 1))]
    );
    assert!(fan.is_harmful(Manoeuvre::new(Straight, 2)) && !fan.is_harmful(Manoeuvre::new(TurnLeft, 2)));
    assert!(fan.laid_out().all(|course| course.option.manoeuvre.bearing != Koiogran));
    dial(game, FIRST, Straight, 2);
    assert_eq!(warnings(game), [(FIRST, Warning::Flees)]);
    dial(game, FIRST, Straight, 1);
    assert_eq!(warnings(game), []);

    let game = &mut dogfight(&[("rookiepilot", "x: 400, y: 400, heading: 0, stress: 1")], &[FAR_TIE]);
    dial(game, FIRST, Koiogran, 4);
    assert_eq!(warnings(game), [(FIRST, Warning::Stressed)]);
}

#[test]
fn of_two_friends_that_are_sent_to_one_spot_the_later_runs_into_the_earlier() {
    let ships = [("lukeskywalker", "x: 400, y: 300, heading: 0"), ("rookiepilot", "x: 400, y: 540, heading: 180")];
    let game = &mut dogfight(&ships, &[FAR_TIE]);
    dial(game, FIRST, Straight, 2);
    let fan = fan(game, SECOND);
    assert_eq!(fan.course(Manoeuvre::new(Straight, 2)).unwrap().meets, Some(FIRST));
    assert_eq!(fan.plainest().unwrap().meets, None);
    dial(game, SECOND, Straight, 2);
    assert_eq!(warnings(game), [(FIRST, Warning::Meets(SECOND))]);
}

#[test]
fn a_friend_ahead_is_in_the_way_only_if_it_moves_later() {
    for (behind, ahead, expected) in [
        ("rookiepilot", "lukeskywalker", vec![(FIRST, Warning::Meets(SECOND))]),
        ("lukeskywalker", "rookiepilot", vec![]),
        ("rookiepilot", "rookiepilot", vec![]),
    ] {
        let game =
            &mut dogfight(&[(behind, "x: 400, y: 300, heading: 0"), (ahead, "x: 400, y: 420, heading: 0")], &[FAR_TIE]);
        dial(game, FIRST, Straight, 2);
        assert_eq!(warnings(game), expected, "{behind} behind {ahead}, whose dial is not set");
        dial(game, SECOND, Straight, 3);
        assert_eq!(warnings(game), expected, "{behind} behind {ahead}");
    }
}

pub fn duel(tie: &str) -> Record<XWing> {
    dogfight(
        &[("rookiepilot", "x: 400, y: 200, heading: 0")],
        &[("academypilot", &format!("x: 400, y: 600, heading: 180{tie}"))],
    )
}

#[test]
fn twins_with_different_hidden_dials_show_the_same_places_chances_and_odds() {
    let shown = [None, Some((TurnLeft, 1)), Some((Straight, 5))].map(|hidden| {
        let game = &mut duel("");
        hidden.into_iter().for_each(|(bearing, speed)| dial(game, SECOND, bearing, speed));
        // Even the view of the dial's owner gives nothing away.
        let view = game.game().view(Viewer::Seat(Side::Second.seat()));
        let places = places(&view, SECOND);
        let counts = DialGuesses::of(&view, Side::Second).counts(SECOND, &places);
        (encounters(&view, (FIRST, Manoeuvre::new(Straight, 2)), SECOND, &places), counts, places)
    });
    assert!(shown[0] == shown[1] && shown[1] == shown[2]);
    let (_, counts, places) = &shown[0];
    assert_eq!((places.len(), counts.iter().sum::<u32>()), (16, GUESSES));
    assert!(counts.iter().filter(|&&count| count > 0).count() > 3, "{counts:?}");
}

#[test]
fn stress_and_ion_narrow_where_an_enemy_can_go() {
    let flown = |tokens| Vec::from_iter(places(&view(&duel(tokens)), SECOND).iter().map(|place| place.manoeuvre));
    assert_eq!(flown(", ion: 1"), [Manoeuvre::new(Straight, 1)]);
    let stressed = flown(", stress: 1");
    assert!(stressed.len() == 14 && stressed.iter().all(|it| it.bearing != Koiogran), "{stressed:?}");
}

#[test]
fn the_odds_are_against_where_the_enemy_will_be() {
    let view = view(&duel(""));
    let places = places(&view, SECOND);
    let encounters = encounters(&view, (FIRST, Manoeuvre::new(Straight, 2)), SECOND, &places);
    let after = |bearing, speed| {
        encounters[places.iter().position(|it| it.manoeuvre == Manoeuvre::new(bearing, speed)).unwrap()]
    };
    let (head_on, turned_away, bumped) = (after(Straight, 2), after(TurnLeft, 1), after(Straight, 5));
    assert!(head_on.is_in_arc && head_on.given > head_on.taken && head_on.taken > Some(0.0), "{head_on:?}");
    assert!(turned_away.given.is_some() && turned_away.taken.is_none(), "{turned_away:?}");
    assert_eq!((bumped.given, bumped.taken), (None, None), "ships that touch cannot fire at each other");
}

#[test]
fn a_guess_is_judged_by_the_record_and_only_once_its_ship_has_moved() {
    let (game, mut all) = (&mut duel(""), Vec::new());
    guesses::make(&mut all, &view(game), FIRST, Some(Point::new(403.0, 324.0)));
    let errors = |game: &Record<XWing>, shown: &View| {
        let events = Vec::from_iter(game.history().witnessed(Viewer::Public, usize::MAX));
        Vec::from_iter(JudgedGuesses::of(&all, &view(game), &events).shown(shown).map(|it| it.spot.distance(it.end)))
    };
    assert_eq!(Side::BOTH.map(|side| guesses::open(&all, &view(game), side).count()), [1, 0]);
    for (ship, bearing, speed) in [(FIRST, BankRight, 1), (FIRST, Straight, 2), (SECOND, Straight, 2)] {
        dial(game, ship, bearing, speed);
    }
    for side in Side::BOTH {
        game.play(side.seat(), Command::LockDials).unwrap();
        assert!(errors(game, &view(game)).is_empty());
    }
    let before = view(game);
    game.play(Side::Second.seat(), Command::Pass).unwrap();
    assert_eq!([&before, &view(game)].map(|shown| errors(game, shown)), [vec![], vec![5.0]]);
}
