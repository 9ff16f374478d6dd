//! Every shipped card that does anything. Each test is named after its card's id.
//!
//! This file holds what the tests share, and the rest are grouped by kind of card or by expansion. The core rules are
//! tested in the folder above. `pilots` is a good first read.

mod crew_and_droids;
mod damage_deck;
mod damage_deck_2015;
mod imperial_aces;
mod pilots;
mod rebel_aces;
mod talents;
mod upgrades;
mod weapons;

use std::path::Path;

use rangeband_xwing::*;

use crate::scene::*;

/// How many dice cards have changed so far.
fn changed_by_cards(play: &Play) -> usize {
    seen!(play, Event::DiceModified { source: Source::Card(_), changed, .. } => changed.len()).into_iter().sum()
}

fn tests_in(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { tests_in(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

/// A test's name starts with its card's id. `pilot_` comes before that of a pilot whose id an upgrade has too, and
/// `card_` before one that starts with a digit.
#[test]
fn every_card_with_an_effect_has_a_test() {
    let cards = &Library::shipped().cards;
    assert_eq!(
        [cards.ships.len(), cards.pilots.len(), cards.upgrades.len(), cards.conditions.len()],
        [49, 290, 305, 10]
    );
    let pilots = cards.pilots.iter().filter(|pilot| !pilot.abilities.is_empty() || pilot.stats.is_some());
    let pilots =
        pilots.map(|it| if cards.upgrade(&it.id).is_some() { format!("pilot_{}", it.id) } else { it.id.clone() });
    let others = (cards.upgrades.iter().map(|it| &it.id))
        .chain(cards.conditions.iter().map(|it| &it.id))
        .chain(cards.damage_copies().map(|it| &it.id));
    let tests = tests_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules"));
    let has_a_test =
        |id: &String| ["", "card_"].iter().any(|it| tests.contains(&format!("fn {it}{}_", id.replace('-', "_"))));
    assert_eq!(Vec::from_iter(pilots.chain(others.cloned()).filter(|id| !has_a_test(id))), [""; 0]);
}

#[test]
fn the_ships_have_their_figures_and_dials() {
    let figures = |ship: &std::sync::Arc<ShipType>| {
        let Stats { attack, agility, hull, shields } = ship.stats;
        let count = |colour| ship.dial.manoeuvres().filter(|&it| ship.dial.colour(it) == Some(colour)).count();
        let [green, white, red] = [Colour::Green, Colour::White, Colour::Red].map(count);
        format!("{} {attack}/{agility}/{hull}/{shields} {green}G {white}W {red}R", ship.id)
    };
    assert_eq!(
        Vec::from_iter(Library::shipped().cards.ships.iter().map(figures)),
        [
            "xwing 3/2/3/2 4G 10W 1R",
            "ywing 2/1/5/3 2G 9W 4R",
            "awing 2/3/2/2 8G 6W 2R",
            "yt1300 3/1/8/5 4G 10W 2R",
            "bwing 3/1/3/5 4G 5W 6R",
            "hwk290 1/2/4/1 4G 5W 3R",
            "tiefighter 2/3/3/0 4G 10W 2R",
            "tieadvanced 2/3/3/2 4G 10W 1R",
            "tieinterceptor 3/3/3/0 7G 7W 2R",
            "firespray31 3/2/6/4 4G 10W 2R",
            "lambdaclassshuttle 3/1/5/5 4G 3W 5R",
            "tiebomber 2/2/6/0 5G 7W 3R",
            "z95headhunter 2/2/2/2 4G 10W 1R",
            "tiedefender 3/3/3/3 4G 9W 4R",
            "ewing 3/3/2/3 5G 10W 2R",
            "tiephantom 4/2/2/2 4G 9W 2R",
            "yt2400 2/2/5/5 4G 12W 1R",
            "vt49decimator 3/0/12/4 4G 10W 0R",
            "starviper 3/3/4/1 5G 9W 2R",
            "m3ainterceptor 2/3/2/1 6G 7W 2R",
            "aggressor 3/3/4/4 9G 4W 3R",
            "yv666 3/1/6/6 5G 7W 3R",
            "kihraxzfighter 3/2/4/1 5G 8W 2R",
            "kwing 2/1/5/4 4G 7W 0R",
            "tiepunisher 2/1/6/3 4G 7W 3R",
            "t70xwing 3/2/3/3 5G 9W 3R",
            "tiefofighter 2/3/3/1 6G 8W 3R",
            "vcx100 4/0/10/6 4G 8W 5R",
            "attackshuttle 3/2/2/2 4G 8W 5R",
            "jumpmaster5000 2/2/5/4 6G 9W 2R",
            "g1astarfighter 3/1/4/4 5G 5W 6R",
            "tieadvprototype 2/3/2/2 7G 9W 1R",
            "arc170 2/1/6/3 6G 5W 4R",
            "tiesffighter 2/2/3/3 5G 7W 6R",
            "protectoratestarfighter 3/3/4/0 6G 8W 3R",
            "lancerclasspursuitcraft 3/2/7/3 7G 8W 1R",
            "upsilonclassshuttle 4/1/6/6 4G 7W 5R",
            "quadjumper 2/2/5/0 4G 7W 5R",
            "tiestriker 3/2/4/0 5G 8W 3R",
            "uwing 3/1/4/4 6G 6W 1R",
            "auzituckgunship 3/1/6/3 5G 9W 1R",
            "tieaggressor 2/2/4/1 5G 9W 1R",
            "scurrgh6bomber 3/1/5/5 5G 7W 5R",
            "alphaclassstarwing 2/2/4/3 4G 9W 1R",
            "m12lkimogilafighter 3/1/6/2 5G 6W 5R",
            "sheathipedeclassshuttle 2/2/4/1 5G 6W 4R",
            "tiesilencer 3/3/4/2 10G 4W 3R",
            "bsf17bomber 2/1/9/3 4G 7W 3R",
            "tiereaper 3/1/6/2 5G 4W 7R",
        ]
    );
}
