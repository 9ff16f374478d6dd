//! The forecast's chances, which hold over every order of the tiles.

use rangeband_space_alert::*;

use crate::table::{Table, table, threat};

fn forecast(table: &Table) -> Forecast {
    Forecast::of(&table.mission, &table.boards)
}

fn mishap(table: &Table, slot: Turn) -> Option<(bool, Fraction)> {
    forecast(table).mishap(Spot { member: MemberId(0), slot }).map(|mishap| (mishap.is_wasted, mishap.chance))
}

#[test]
fn a_delayed_card_that_does_its_job_is_late_and_not_wasted() {
    // The trip puts off the move and the B after it, and the second B then finds the shield full.
    let table = table("", &["A! red B B"]);
    assert_eq!([2, 3, 4].map(|slot| mishap(&table, slot)), [Some((false, 1.into())), None, Some((true, 1.into()))]);
}

#[test]
fn a_card_that_is_pushed_off_the_board_is_wasted() {
    let table = table("", &["- - - - - - - - - red! blue red"]);
    assert_eq!([11, 12].map(|slot| mishap(&table, slot)), [Some((false, 1.into())), Some((true, 1.into()))]);
}

#[test]
fn where_the_tiles_matter_a_fate_and_a_card_have_their_chances() {
    // The Fighter's first attack draws one tile, in turn 2.
    let riding = table("E1-07 1 white", &["- - lift C"]).shields(0);
    assert_eq!(mishap(&riding, 4), Some((false, Fraction::new(1, 6))), "one tile in six is the gravolift");
    // The laser and the pulse cannon together only just destroy it, and not if the laser is damaged.
    let firing = table("E1-07 1 white", &["- - A", "lower-white | - - A"]).shields(0);
    let (end, chance) = forecast(&firing).end_of(threat(0)).unwrap();
    let destroys =
        |tile| table("E1-07 1 white", &["- - A", "lower-white | - - A"]).shields(0).first_tile(tile).fates(3)[0];
    let ways = Tile::ALL.iter().filter(|&&tile| destroys(tile) == Fate::Destroyed).count() as i64;
    assert!(ways < 6 && (end, chance) == (ThreatEnd::Destroyed(3), Fraction::new(ways, 6)), "{end:?} at {chance}");
}
