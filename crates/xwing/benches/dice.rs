//! What an answer on dice costs by rule of thumb and by search, and what the odds of a shot cost.

use divan::Bencher;
use rangeband_core::{Chance, Document, Events, Game, Viewer};
use rangeband_xwing::{Command, Decision, Library, ScenarioFile, ShipId, Shot, View, Weapon, XWing};

/// The attacker's upgrades. Both ships have every token that they could spend.
const UPGRADES: [&str; 3] = ["", r#""predator""#, r#""predator", "weaponsguidance", "r3astromech""#];

fn main() {
    divan::main();
}

/// A shot of four dice at an ace, and the attacker's first question on them.
fn rolled(upgrades: &str) -> (View, Shot, View, Decision) {
    let text = format!(
        r#"(game: "xwing", name: "", dogfight: Some(()), asteroids: 0, initiative: Rebel,
        rebel: Squad((ships: [(pilot: "poedameron-swx57", upgrades: [{upgrades}])])),
        imperial: Squad((ships: [(pilot: "soontirfel", upgrades: ["autothrusters"])])),
        positions: (under_way: (round: 1, phase: Combat),
            rebel: [(x: 450, y: 350, heading: 0, focus: 1, lock: 0)],
            imperial: [(x: 450, y: 440, heading: 180, focus: 1, evade: 1)]))"#
    );
    let file: ScenarioFile = Document::parse("", &text).unwrap().read().unwrap();
    let mut game = XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap();
    let (mut chance, mut events) = (Chance::scripted([0, 4, 7, 7]), Events::ignored());
    game.begin(&mut chance, &mut events);
    let (before, seat) = (game.view(Viewer::Public), game.due().first().unwrap());
    let shot = before.shot(ShipId(0), Weapon::Primary, ShipId(1)).unwrap();
    game.apply(seat, &Command::Attack { weapon: shot.weapon, target: shot.target }, &mut chance, &mut events).unwrap();
    (before, shot, game.view(Viewer::Public), game.decision(seat).unwrap())
}

#[divan::bench(args = UPGRADES)]
fn a_quick_answer(bencher: Bencher, upgrades: &str) {
    let (.., view, decision) = rolled(upgrades);
    bencher.bench(|| view.quick_on_dice(&decision).unwrap());
}

#[divan::bench(args = UPGRADES)]
fn a_searched_answer(bencher: Bencher, upgrades: &str) {
    let (.., view, decision) = rolled(upgrades);
    bencher.bench(|| view.suggestion(&decision));
}

#[divan::bench(args = UPGRADES)]
fn the_odds_of_a_shot(bencher: Bencher, upgrades: &str) {
    let (view, shot, ..) = rolled(upgrades);
    bencher.bench(|| view.shot_odds(&shot));
}
