//! Losing, the score and the odds.

use std::collections::BTreeMap;

use rangeband_space_alert::*;

use crate::table::{table, threat};

#[test]
fn s_f9_s_58_six_tiles_are_survived_and_the_seventh_loses() {
    assert_eq!(table("E1-05 1 red", &[]).end().ending, Some(Ending::Jumped));
    let lost = table("E1-05 1 red", &[]).shields(0);
    assert_eq!(lost.end().ending, Some(Ending::Lost(Loss::SeventhTile(threat(0), Zone::Red))));
    assert_eq!((lost.end().score(&lost.mission), lost.end().moment().turn), (None, 6));
}

#[test]
fn s_f9_a_ship_whose_crew_is_all_knocked_out_still_jumps() {
    let table = table("SE2-03 1 red", &[""; 4]);
    assert_eq!(table.end().score(&table.mission), Some(6 - 8));
}

#[test]
fn s_f10_s_56_the_score_adds_up_line_by_line() {
    let crew = ["A A", "lower-white | C", "upper-blue+ |"];
    let table = table("E1-07 1 white, E1-07 1 red, SI1-06 1", &crew);
    let wanted = Score { destroyed: 4, survived: 6, tiles: -5, worst_zone: -5, knocked_out: -4, squads: -1, window: 1 };
    assert_eq!((table.end().tally(&table.mission), table.end().score(&table.mission)), (wanted, Some(-4)));
}

#[test]
fn s_56_a_squad_disabled_in_storage_costs_a_point() {
    let table = table("I2-02 1", &[]);
    assert_eq!(table.end().tally(&table.mission).squads, -1);
}

#[test]
fn s_55_a_threat_still_on_its_way_scores_nothing() {
    let table = table("SE2-06 8 red", &[]).on(7);
    assert_eq!((table.fates(13), table.end().score(&table.mission)), (vec![Fate::Active], Some(0)));
}

#[test]
fn s_57_an_ignored_fighter_scores_minus_8() {
    let table = table("E1-07 5 red", &[""; 4]).on(5);
    assert_eq!((table.damage(13), table.end().score(&table.mission)), ([5, 0, 0], Some(-8)));
}

#[test]
fn the_odds_are_those_of_trying_every_top_tile() {
    // X draws one tile. If it is the laser's, the second shot falls short.
    let game = || table("E1-05 1 white", &["- - A", "lower-white | - - - A", "- - - - A"]);
    let scores = Tile::ALL.iter().map(|&tile| game().first_tile(tile).end().score(&game().mission).unwrap());
    let odds = Odds::of(&game().mission, &game().boards);
    assert_eq!(odds.scores.len(), 2);
    assert_eq!(odds.mean(), Some(Fraction::new(scores.sum::<i32>().into(), 6)));
    assert_eq!(odds.survival(), 1.into());
}

#[test]
fn the_odds_are_those_of_trying_every_order_of_a_pile() {
    let crew = ["red - A A - A B A A lift B A", "lift red - A B A A B A lift A"];
    let mut uncertain = 0;
    for (first, second) in ["E1-05", "E1-07", "E1-08"].into_iter().flat_map(|it| (2..=8).map(move |turn| (it, turn))) {
        let threats = format!("{first} 1 red, E1-06 {second} red");
        let table = table(&threats, &crew);
        let mut counts = BTreeMap::<_, i64>::new();
        for number in 0..720 {
            let (mut left, mut digits) = (Tile::ALL.to_vec(), number);
            let pile = [6, 5, 4, 3, 2, 1].map(|choices| {
                let tile = left.remove(digits % choices);
                digits /= choices;
                tile
            });
            let end = resolve(&table.mission, &table.boards, &mut PerZone::from_fn(|_| pile));
            *counts.entry(end.score(&table.mission)).or_default() += 1;
        }
        let wanted = Vec::from_iter(counts.into_iter().rev().map(|(score, count)| (score, Fraction::new(count, 720))));
        uncertain += usize::from(wanted.len() > 1);
        assert_eq!(Odds::of(&table.mission, &table.boards).scores, wanted, "{threats}");
    }
    assert!(uncertain >= 5, "only {uncertain} games turn on their tiles");
}
