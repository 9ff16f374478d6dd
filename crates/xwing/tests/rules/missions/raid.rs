//! Raid, from the core set of 2015, to show that the language is not cut to the missions that are shipped.

use super::*;

const RULES: &str = r#"
    numbers: [(id: "satellites", value: 4, least: 1, most: Of(5))],
    rebel: (points: 36), imperial: (points: 36), initiative: Imperial, asteroids: 3,
    objects: [(id: "satellites", name: "Satellite", count: "satellites", width: 30)],
    setup: [
        Asteroids(alone: true, zone: [Beyond(edges: [Top, Bottom], by: 300), Apart(from: Asteroids, by: 200)]),
        Place(side: Rebel, pieces: [(what: Objects("satellites"), zone: [
            Beyond(edges: [Top, Bottom], by: 300),
            Apart(from: Objects("satellites"), by: 100), Apart(from: Asteroids, by: 100),
        ])]),
        Place(side: Imperial, pieces: [
            (what: Squad, zone: [Within(edges: [Top], by: 100)], second_half: [Within(edges: [Bottom], by: 100)]),
        ]),
        Place(side: Rebel, pieces: [(what: Squad, zone: [Beyond(edges: [Top, Bottom], by: 300)])]),
    ],
    special_rules: [
        (id: "sabotage", name: "Sabotage", side: Imperial, abilities: [
            Action(instead_of_attack: true, at: (objects: "satellites", reach: Overlap), then: [Take]),
        ]),
        (id: "jamming", name: "Jamming", side: Imperial, abilities: [
            When(window: CombatStart, only: [Near(You, "satellites", 1)], then: [Gain(You, Stress)]),
        ]),
    ],
    victories: [
        (id: "cut", side: Imperial, only: [AtMost(Objects("satellites", OnTable), 0)]),
        (id: "held", side: Rebel, at_round_end: true, only: [AtLeast(Round, 8)]),
        (id: "wipe-out", side: Rebel, only: [Not(Exists((who: Enemies, state: InPlay)))]),
    ],
"#;

pub fn file() -> String {
    let squads = r#"rebel: Squad((ships: [(pilot: "lukeskywalker")])),
        imperial: Squad((ships: [(pilot: "academypilot"), (pilot: "academypilot"), (pilot: "academypilot")]))"#;
    format!(r#"(game: "xwing", name: "Raid", {squads}, rules: Own(({RULES})))"#)
}

/// The first TIE fighter lies on both satellites.
fn raiding() -> (Play, [ShipId; 3]) {
    let ships = [("rookiepilot", at(480.0, 300.0, 270.0)), ("academypilot", rebel()), far_tie()];
    whispering(&[(400.0, 280.0), (400.0, 320.0)], ships).rules(own(RULES)).start()
}

#[test]
fn x_n36_the_first_order_deploys_along_both_edges_after_the_asteroids_and_satellites() {
    let (mut play, mut sides) = (begun(&read(&file())), Vec::new());
    while play.view().phase == Phase::Setup {
        sides.push(play.due().unwrap().0);
        play.place_next();
    }
    assert_eq!(sides, [Side::Second, Side::Second, Side::Second, Side::First, Side::Second, Side::First]);
    assert_eq!([1, 2, 3].map(|id| play.pose(ShipId(id)).y < 100.0), [true, true, false]);
}

#[test]
fn x_n37_a_first_order_ship_near_any_satellites_gains_one_stress() {
    let (mut play, ships) = raiding();
    play.finish_round();
    assert_eq!(ships.map(|ship| play.ship(ship).tokens[Token::Stress]), [0, 1, 0]);
}

#[test]
fn x_n38_x_n39_sabotage_of_every_satellite_wins_and_so_does_holding_out_for_8_rounds() {
    let (mut play, [_, tie, _]) = raiding();
    play.until(attack_of(tie)).act(scan(A)).finish_round().skip_rounds(6);
    play.clone().skip_rounds(1).assert_won(Side::First, "held");
    play.until(attack_of(tie)).act(scan(B)).assert_won(Side::Second, "cut");
}

#[test]
fn random_games_end_wherever_the_asteroids_are_put() {
    let scenario = checked(&file()).unwrap();
    for seed in 0..30 {
        assert!(played_out(&scenario, seed).unwrap().winner.is_some(), "seed {seed}");
    }
}
