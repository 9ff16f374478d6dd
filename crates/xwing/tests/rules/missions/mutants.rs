//! Missions are changed at random. Each is either refused with a fault, or plays to an end.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_coach::{Match, Playouts};
use rangeband_core::{Duel, Level, PlayerRng};
use serde_json::{Value as Json, json};

use super::*;

const NUMBERS: [f64; 14] = [0.0, 1.0, 2.0, 3.0, 5.0, 12.0, 20.0, 45.0, 100.0, 255.0, 400.0, 3000.0, -1.0, 0.5];

/// Each mission as a player's own, in a scenario. The second is the dogfight.
fn parents() -> Vec<Json> {
    let ids = ["den-of-thieves-asteroids", "dogfight", "political-escort", "asteroid-run", "dark-whispers"];
    let files = ids.map(shipped).into_iter().chain([read(RESCUE), read(&raid::file())]);
    let with_own_rules = |file: ScenarioFile| {
        let scenario = file.resolve(Library::shipped()).unwrap();
        let (rules, asteroids) = (Some(Rules::Own(Box::new(scenario.rules))), Some(scenario.asteroids.len() as u8));
        json!(ScenarioFile { rules, asteroids, dogfight: None, mission: BTreeMap::new(), ..file })
    };
    files.map(with_own_rules).collect()
}

/// The pointer of each value in a tree, with the names that lead to it.
fn places(value: &Json, pointer: &str, kind: &str, found: &mut Vec<(String, String)>) {
    found.push((pointer.into(), kind.into()));
    match value {
        Json::Object(fields) => {
            fields.iter().for_each(|(name, it)| places(it, &format!("{pointer}/{name}"), name, found))
        }
        // The values of a word such as `Gain` differ in kind, and those of a field's list do not.
        Json::Array(items) => items.iter().enumerate().for_each(|(nth, it)| {
            let place = if kind.starts_with(char::is_uppercase) { nth } else { 0 };
            places(it, &format!("{pointer}/{nth}"), &format!("{kind}/{place}"), found);
        }),
        _ => {}
    }
}

/// Every value of the missions and of the cards' abilities, by the kind of place that it stands in.
fn donors(parents: &[Json]) -> BTreeMap<String, Vec<Json>> {
    let cards = &Library::shipped().cards;
    let abilities = cards.pilots.iter().map(|it| &it.abilities).chain(cards.upgrades.iter().map(|it| &it.abilities));
    let abilities = abilities.chain(cards.damage_copies().map(|it| &it.abilities)).map(|it| json!({ "abilities": it }));
    let mut donors = BTreeMap::<_, Vec<_>>::new();
    for tree in parents.iter().map(|parent| parent["rules"].clone()).chain(abilities) {
        let mut found = Vec::new();
        places(&tree, "", "", &mut found);
        for (pointer, kind) in found {
            let (known, value) = (donors.entry(kind).or_default(), tree.pointer(&pointer).unwrap());
            known.extend((!known.contains(value)).then(|| value.clone()));
        }
    }
    donors
}

fn mutate(mission: &mut Json, donors: &BTreeMap<String, Vec<Json>>, rng: &mut PlayerRng) -> Option<()> {
    let mut found = Vec::new();
    places(mission, "", "Own", &mut found);
    // Abilities are a small part of a mission, and the most likely to go wrong.
    if rng.random() {
        found.retain(|(pointer, _)| pointer.contains("abilities"));
    }
    let (pointer, kind) = found.choose(rng)?;
    let donor = |kind: &str, rng: &mut PlayerRng| donors.get(kind)?.choose(rng).cloned();
    match (mission.pointer_mut(pointer)?, rng.random_range(0..4)) {
        (number @ Json::Number(_), 1..) => *number = json!(NUMBERS.choose(rng)?),
        (Json::Array(items), 0) if !items.is_empty() => _ = items.remove(rng.random_range(0..items.len())),
        (Json::Array(items), 1) => items.reverse(),
        (Json::Array(items), 2..) => items.push(donor(&format!("{kind}/0"), rng)?),
        (Json::Object(fields), 0) => _ = fields.remove(&Vec::from_iter(fields.keys().cloned()).choose(rng)?.clone()),
        (Json::Object(fields), 1) => fields.extend(donor(kind, rng)?.as_object()?.clone()),
        (value, _) => *value = donor(kind, rng)?,
    }
    Some(())
}

/// Gives both squads abilities that no card has, with any effects at any moment, on a table where ships must meet.
fn scramble(file: &mut Json, donors: &BTreeMap<String, Vec<Json>>, rng: &mut PlayerRng) {
    let ability = |rng: &mut PlayerRng| {
        let mut any = |kind: &str| donors[kind].choose(rng).unwrap().clone();
        let (window, of, effects) = (any("window"), any("of"), [any("then/0"), any("then/0")]);
        let (only, pick) = (any("only"), any("pick"));
        let mut fields = json!({ "window": window, "then": effects, "may": rng.random::<bool>() });
        for (name, value) in [("of", of), ("only", only), ("pick", pick), ("once", json!("Round"))] {
            // A test has an `of` too, which is one ship and not a group.
            if rng.random_ratio(1, 3) && (name != "of" || value.is_object()) {
                fields[name] = value;
            }
        }
        json!({ "When": fields })
    };
    let abilities = Vec::from_iter((0..6).map(|_| ability(rng)));
    file["rules"]["Own"]["special_rules"] = json!([{ "id": "", "name": "", "abilities": abilities }]);
    file["rules"]["Own"]["rounds"] = json!(4);
    (file["table"], file["asteroids"]) = (json!({ "width": 500, "depth": 500 }), json!(1));
    for side in Side::BOTH {
        file[side.field()] = json!({ "Ready": Library::shipped().squads.choose(rng).unwrap().id });
    }
}

/// `quick` reads its goals from the mission, so it plays every third mutant too, and judges each position.
fn played_by_each_level(scenario: &Scenario, seed: u64) -> Result<(), String> {
    played_out(scenario, seed)?;
    let mut playing = Match::new(XWing::new(scenario).map_err(|it| format!("{it:?}"))?, &[Level::Quick], seed);
    while seed.is_multiple_of(3) && playing.advance(&Playouts::UNTIL_DONE).map_err(|it| format!("{it:?}"))?.is_some() {
        let prospects = playing.game().prospects();
        (0.0..=1.0).contains(&prospects).then_some(()).ok_or(format!("prospects of {prospects}"))?;
    }
    Ok(())
}

/// Gives the number of mutants that were accepted.
fn try_mutants(seeds: Range<u64>) -> usize {
    let parents = parents();
    let (of_cards, donors) = (donors(&[]), donors(&parents));
    let is_accepted = |&seed: &u64| {
        let (rng, is_scrambled) = (&mut player_rng(seed), seed % 4 == 0);
        let mut file = if is_scrambled { &parents[1] } else { parents.choose(rng).unwrap() }.clone();
        if is_scrambled {
            scramble(&mut file, &of_cards, rng);
        } else {
            (0..rng.random_range(1..=6)).for_each(|_| _ = mutate(&mut file["rules"]["Own"], &donors, rng));
        }
        let text = file.to_string();
        let played =
            std::panic::catch_unwind(|| checked(&text).ok().map(|scenario| played_by_each_level(&scenario, seed)));
        let played = played.unwrap_or_else(|_| Some(Err("a panic".into())));
        // Six of the longest abilities together can pass the limit on a mission's weight.
        let is_too_heavy =
            || checked(&text).is_err_and(|faults| format!("{faults:?}").contains("xwing-mission-too-heavy"));
        assert!(
            played.is_some() || !is_scrambled || is_too_heavy(),
            "seed {seed}: the cards' own words are refused in {text}"
        );
        played.inspect(|ending| assert_eq!(ending, &Ok(()), "seed {seed}: {text}")).is_some()
    };
    seeds.filter(is_accepted).count()
}

#[test]
fn every_mutant_that_is_accepted_plays_to_an_end() {
    let accepted = try_mutants(0..600);
    assert!((200..500).contains(&accepted), "{accepted} were accepted");
}

#[test]
#[ignore = "it takes minutes; add --nocapture for the count"]
fn so_does_each_of_ten_thousand() {
    let accepted = try_mutants(600..10_600);
    println!("{accepted} were accepted");
    assert!(accepted > 3500);
}
