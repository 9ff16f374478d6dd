//! The chances of each threat's end and of each card's mishaps.

use rangeband_space_alert::*;

use crate::table::{Table, table, threat};

fn forecast(table: &Table) -> Forecast {
    Forecast::of(&table.mission, &table.boards)
}

fn spot(slot: Turn) -> BoardSlot {
    BoardSlot { member: MemberId(0), slot }
}

/// The first member's slots whose cards are sure to be wasted.
fn wasted(table: &Table) -> Vec<Turn> {
    let forecast = forecast(table);
    (1..=SLOTS).filter(|&slot| forecast.waste(spot(slot)) == 1.into()).collect()
}

#[test]
fn a_delayed_card_that_does_its_job_is_not_wasted() {
    let late = table("", &["red - blue"]).checking_the_computer();
    assert!(wasted(&late).is_empty());
    let mishaps = forecast(&late).mishaps(spot(3));
    assert!(matches!(mishaps[..], [(Mishap { report: Report::Delayed { .. }, wastes: false }, _)]), "{mishaps:?}");
}

#[test]
fn a_card_that_idles_after_a_delay_is_marked_where_it_was_laid() {
    assert_eq!(wasted(&table("", &["- - red red blue"]).checking_the_computer()), [4]);
}

#[test]
fn a_card_that_slides_off_the_board_is_wasted() {
    assert_eq!(wasted(&table("", &["- - - - - - - - - red blue red"]).checking_the_computer()), [12]);
}

/// Every order of one pile, which is all that matters while only one zone is hit.
fn orders() -> impl Iterator<Item = [Tile; 6]> {
    (0..720).map(|mut code| {
        let mut left = Tile::ALL.to_vec();
        std::array::from_fn(|_| {
            let index = code % left.len();
            code /= left.len();
            left.remove(index)
        })
    })
}

#[test]
fn the_chances_are_those_of_playing_out_every_order_of_the_tiles() {
    let crew = ["upper-red | - - - - B", "upper-red | - - A A"];
    let mut uncertain = (false, false);
    for threats in ["E1-01 1 red", "E1-05 1 red", "E1-07 1 red, E1-05 2 red", "SE1-01 1 red, E1-01 3 red"] {
        let table = table(threats, &crew).shields(0);
        let (mut kills, mut idles) = ([0; 14], 0);
        for order in orders() {
            let (mut state, mut tiles) = (State::new(&table.mission, &table.boards), PerZone::from_fn(|_| order));
            let mut reports = Vec::new();
            while let Some(moment) = state.step(&table.mission, &mut tiles, &mut reports) {
                kills[usize::from(moment.turn)] += i64::from(reports.contains(&Report::Destroyed(threat(0))));
                idles += reports.drain(..).filter(|it| matches!(it, Report::Idled(MemberId(0), ..))).count() as i64;
            }
        }
        let forecast = forecast(&table);
        let ends = forecast.ends(threat(0));
        for (turn, kills) in (0..).zip(kills) {
            let found = ends.iter().find(|(end, _)| *end == ThreatEnd::Destroyed(turn)).map_or(0.into(), |it| it.1);
            assert_eq!(found, Fraction::new(kills, 720), "{threats}, turn {turn}");
        }
        assert_eq!(ends.iter().map(|it| it.1).sum::<Fraction>(), 1.into(), "{threats}");
        assert_eq!(forecast.waste(spot(5)), Fraction::new(idles, 720), "{threats}");
        assert_eq!(forecast.odds, Odds::of(&table.mission, &table.boards));
        uncertain = (uncertain.0 || ends.len() > 1, uncertain.1 || idles % 720 != 0);
    }
    assert_eq!(uncertain, (true, true), "the tiles matter to a threat, and to a card");
}
