//! Seeded random games keep the contract of `Game`, and really exercise the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rangeband_core::{Chance, Document, Events, Game, play_out, player_rng};
use rangeband_testing::check_random_games;
use rangeband_xwing::{
    Event, Faction, Force, Library, MoveKind, Scenario, ScenarioFile, Side, Squad, SquadShip, Value, Victory, XWing,
};

const SHIPPED: [&str; 9] = [
    "den-of-thieves",
    "den-of-thieves-asteroids",
    "dogfight",
    "political-escort",
    "political-escort-100",
    "asteroid-run",
    "asteroid-run-100",
    "dark-whispers",
    "dark-whispers-100",
];

fn read(id: &str) -> ScenarioFile {
    let text = std::fs::read_to_string(format!("{}/../../assets/scenarios/{id}.ron", env!("CARGO_MANIFEST_DIR")));
    Document::parse(id, &text.unwrap()).unwrap().read().unwrap()
}

/// Each Rebel squad that is ready-made against each Imperial one.
fn pairings(id: &str) -> impl Iterator<Item = Scenario> {
    let (library, file) = (Library::shipped(), read(id));
    let squads = |faction| library.squads_of(faction).map(|ready| Force::Ready(ready.id.clone()));
    let pairs =
        squads(Faction::Rebel).flat_map(move |rebel| squads(Faction::Imperial).map(move |it| (rebel.clone(), it)));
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
    for (scenario, nth) in pairings("den-of-thieves").zip(0..) {
        check_random_games::<XWing>(&scenario, 10 * nth..10 * nth + 4);
    }
}

#[test]
fn every_pairing_keeps_the_contract_among_asteroids() {
    for (scenario, nth) in pairings("den-of-thieves-asteroids").zip(0..) {
        check_random_games::<XWing>(&scenario, 10 * nth..10 * nth + 2);
    }
}

#[test]
fn every_shipped_scenario_keeps_the_contract() {
    for id in SHIPPED {
        check_random_games::<XWing>(&read(id).resolve(Library::shipped()).unwrap(), 0..6);
    }
}

#[test]
fn every_ready_made_squad_keeps_the_contract_on_either_side_of_each_mission() {
    let squads = Vec::from_iter(Library::shipped().squads.iter().map(|ready| Force::Ready(ready.id.clone())));
    for (id, offset) in
        ["dogfight", "political-escort-100", "asteroid-run-100", "dark-whispers-100"].into_iter().zip(0..)
    {
        for ((rebel, imperial), seed) in squads.iter().zip(squads.iter().cycle().skip(offset)).zip(0..) {
            let file = ScenarioFile { rebel: rebel.clone(), imperial: imperial.clone(), ..read(id) };
            check_random_games::<XWing>(&file.resolve(Library::shipped()).unwrap(), seed..seed + 1);
        }
    }
}

/// How many games end in each way: by the winner and the victory's id, or as a draw.
fn endings(file: &ScenarioFile, seeds: Range<u64>) -> BTreeMap<String, u32> {
    let scenario = file.resolve(Library::shipped()).unwrap();
    let (start, mut endings) = (XWing::new(&scenario).unwrap(), BTreeMap::new());
    for seed in seeds {
        let ending = match events_of(&start, seed).pop() {
            Some(Event::Won { side, how: Victory::Objective(place) }) => {
                format!("{} {}", side.field(), scenario.rules.victories[usize::from(place)].id)
            }
            Some(Event::Won { side, how: Victory::Points }) => format!("{} points", side.field()),
            Some(Event::Drawn { how: Victory::Objective(_) | Victory::Points | Victory::OutOfTime }) => "draw".into(),
            last => panic!("{}, seed {seed}: the game ends with {last:?}", file.name),
        };
        *endings.entry(ending).or_default() += 1;
    }
    endings
}

#[test]
fn random_games_of_the_core_sets_missions_end_in_their_victories() {
    let (escort, whispers) = (["rebel escaped", "imperial destroyed"], ["rebel wipe-out"]);
    let missions = [("political-escort", &escort[..]), ("asteroid-run", &escort), ("dark-whispers", &whispers)];
    for (id, wanted) in
        missions.into_iter().flat_map(|(id, wanted)| [(id.to_owned(), wanted), (format!("{id}-100"), wanted)])
    {
        let seen = endings(&read(&id), 0..300);
        assert!(wanted.iter().all(|&ending| seen.contains_key(ending)), "{id}: {seen:?}");
    }
}

/// A random player all but never crosses the whole table, scans every satellite and finds its way back.
#[test]
fn random_games_of_dark_whispers_end_in_all_three_victories_on_a_small_table() {
    let mut file = read("dark-whispers-100");
    (file.table.width, file.table.depth) = (450.0, 450.0);
    file.mission.insert("satellites".into(), Value::One(1.0));
    let seen = endings(&file, 0..500);
    assert!(
        ["imperial escaped", "rebel data-lost", "rebel wipe-out"].iter().all(|&it| seen.contains_key(it)),
        "{seen:?}"
    );
}

#[test]
#[ignore = "it takes a minute; add --nocapture for the counts"]
fn five_thousand_games_of_each_scenario_end_cleanly() {
    for id in SHIPPED {
        println!("{id}: {:?}", endings(&read(id), 0..5000));
    }
}

#[test]
fn random_games_hold_attacks_bumps_kills_thefts_and_both_victories() {
    let start = XWing::new(&read("den-of-thieves-asteroids").resolve(Library::shipped()).unwrap()).unwrap();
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
                Event::ObjectTaken { .. } => "theft",
                Event::Won { side: Side::First, .. } => "Rebel win",
                Event::Won { side: Side::Second, .. } => "Imperial win",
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
    let (library, mut file) = (Library::shipped(), read("den-of-thieves"));
    let cards = &library.cards;
    (file.table.width, file.table.depth) = (700.0, 700.0);
    let numbers =
        [("points", Value::One(1000.0)), ("container_gap", Value::One(100.0)), ("speeds", Value::List(vec![1.0]))];
    file.mission.extend(numbers.map(|(id, value)| (id.to_owned(), value)));
    let mut unused: BTreeSet<_> = cards.upgrades.iter().map(|upgrade| &upgrade.id).collect();
    for turn in 0..300 {
        [file.rebel, file.imperial] = Side::BOTH.map(|side| {
            let faction = Faction::ALL[(turn + side.index()) % Faction::ALL.len()];
            let pilots = cards.pilots.iter().filter(|pilot| pilot.faction == faction);
            let mut squad = Squad { faction: Some(faction), ..Squad::default() };
            for pilot in pilots.cycle().skip(4 * (turn / 3)) {
                squad.ships.push(SquadShip::new(pilot));
                if !squad.faults(1000, cards).is_empty() {
                    squad.ships.pop();
                }
                if squad.ships.len() == 4 {
                    break;
                }
            }
            let rotated = cards.upgrades.iter().cycle().skip(7 * turn).take(cards.upgrades.len()).map(|it| &it.id);
            let ids = Vec::from_iter(unused.iter().copied().chain(rotated));
            for (ship, &id) in (0..4).flat_map(|ship| ids.iter().map(move |id| (ship, id))) {
                let before = squad.ships[ship].upgrades.len();
                // These fit only together with another card.
                let pairs = [("misthunter", "tractorbeam"), ("advtargetingcomputer", "tiex1")];
                let needed = pairs.into_iter().find(|it| it.0 == id).map(|it| it.1.to_owned());
                squad.ships[ship].upgrades.extend([id.clone()].into_iter().chain(needed));
                if squad.faults(1000, cards).is_empty() {
                    unused.remove(id);
                } else {
                    squad.ships[ship].upgrades.truncate(before);
                }
            }
            Force::Squad(squad)
        });
        let scenario = file.resolve(library).unwrap();
        check_random_games::<XWing>(&scenario, turn as u64..turn as u64 + 1);
        let start = XWing::new(&scenario).unwrap();
        for seed in (0..10).filter(|_| turn < 36) {
            assert!(matches!(events_of(&start, seed).last(), Some(Event::Won { .. })));
        }
        if turn >= 35 && unused.is_empty() {
            break;
        }
    }
    assert_eq!(unused, BTreeSet::new());
}
