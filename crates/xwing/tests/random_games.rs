//! Seeded random games keep the contract of `Game`, and really exercise the rules.

use std::collections::BTreeSet;

use rangeband_core::{Chance, Document, Events, Game, play_out, player_rng};
use rangeband_testing::check_random_games;
use rangeband_xwing::{Event, Force, Library, MoveKind, Scenario, ScenarioFile, Side, Squad, SquadShip, XWing};

const PLAIN: &str = include_str!("../../../assets/scenarios/den-of-thieves.ron");
const ASTEROIDS: &str = include_str!("../../../assets/scenarios/den-of-thieves-asteroids.ron");

fn read(text: &str) -> ScenarioFile {
    Document::parse("scenario", text).unwrap().read().unwrap()
}

fn pairings(text: &str) -> impl Iterator<Item = Scenario> {
    let (library, file) = (Library::shipped(), read(text));
    let squads = |side| library.squads_of(side).map(|ready| Force::Ready(ready.id.clone()));
    let pairs = squads(Side::Rebel).flat_map(move |rebel| squads(Side::Imperial).map(move |it| (rebel.clone(), it)));
    pairs.map(move |(rebel, imperial)| ScenarioFile { rebel, imperial, ..file.clone() }.resolve(library).unwrap())
}

fn events_of(start: &XWing, seed: u64) -> Vec<Event> {
    let (mut game, mut chance, mut events) = (start.clone(), Chance::seeded(seed), Events::kept());
    game.begin(&mut chance, &mut events);
    play_out(&mut game, &mut chance, &mut player_rng(seed), &mut events)
        .unwrap_or_else(|stuck| panic!("seed {seed}: {stuck:?}"));
    events.into_vec()
}

#[test]
fn every_pairing_keeps_the_contract() {
    for (scenario, nth) in pairings(PLAIN).zip(0..) {
        check_random_games::<XWing>(&scenario, 10 * nth..10 * nth + 4);
    }
}

#[test]
fn every_pairing_keeps_the_contract_among_asteroids() {
    for (scenario, nth) in pairings(ASTEROIDS).zip(0..) {
        check_random_games::<XWing>(&scenario, 10 * nth..10 * nth + 2);
    }
}

#[test]
fn random_games_hold_attacks_bumps_kills_thefts_and_both_victories() {
    let start = XWing::new(&read(ASTEROIDS).resolve(Library::shipped()).unwrap()).unwrap();
    let mut unseen = BTreeSet::from([
        "attack",
        "bump",
        "kill",
        "flight",
        "asteroid",
        "roll",
        "boost",
        "crit",
        "theft",
        "Rebel win",
        "Imperial win",
    ]);
    for seed in 0..50_000 {
        for event in events_of(&start, seed) {
            unseen.remove(match event {
                Event::AttackDeclared { .. } => "attack",
                Event::Moved { flight, .. } if flight.bumped => "bump",
                Event::Moved { how: MoveKind::BarrelRoll(_), .. } => "roll",
                Event::Moved { how: MoveKind::Boost(_), .. } => "boost",
                Event::Destroyed { fled: false, .. } => "kill",
                Event::Destroyed { fled: true, .. } => "flight",
                Event::AsteroidHit { .. } => "asteroid",
                Event::DamageDealt { card: Some(_), .. } => "crit",
                Event::StealRolled { stolen: true, .. } => "theft",
                Event::Won { side: Side::Rebel, .. } => "Rebel win",
                Event::Won { side: Side::Imperial, .. } => "Imperial win",
                _ => continue,
            });
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no random game had: {unseen:?}");
}

/// Squads that between them use every card, on a small table where ships cannot help meeting.
#[test]
fn every_card_survives_random_play() {
    let (library, mut file) = (Library::shipped(), read(PLAIN));
    let cards = &library.cards;
    (file.table.width, file.table.depth) = (700.0, 700.0);
    (file.mission.points, file.mission.container_gap, file.mission.speeds) = (1000, 100.0, vec![1]);
    let mut unused: BTreeSet<_> = cards.upgrades.iter().map(|upgrade| &upgrade.id).collect();
    for turn in 0..20 {
        [file.rebel, file.imperial] = Side::BOTH.map(|side| {
            let pilots = cards.pilots.iter().filter(|pilot| cards.ship(&pilot.ship).unwrap().side == side);
            let ships = pilots.cycle().skip(turn).step_by(5).take(4);
            let ships = ships.map(|pilot| SquadShip { pilot: pilot.id.clone(), upgrades: Vec::new() }).collect();
            let mut squad = Squad { ships, ..Squad::default() };
            let rotated = cards.upgrades.iter().cycle().skip(7 * turn).take(cards.upgrades.len()).map(|it| &it.id);
            let ids = Vec::from_iter(unused.iter().copied().chain(rotated));
            for (ship, &id) in (0..4).flat_map(|ship| ids.iter().map(move |id| (ship, id))) {
                squad.ships[ship].upgrades.push(id.clone());
                if squad.field_faults(side, 1000, cards, &Default::default()).is_empty() {
                    unused.remove(id);
                } else {
                    squad.ships[ship].upgrades.pop();
                }
            }
            Force::Squad(squad)
        });
        let scenario = file.resolve(library).unwrap();
        check_random_games::<XWing>(&scenario, turn as u64..turn as u64 + 1);
        let start = XWing::new(&scenario).unwrap();
        for seed in 0..15 {
            assert!(matches!(events_of(&start, seed).last(), Some(Event::Won { .. })));
        }
    }
    assert_eq!(unused, BTreeSet::new());
}
