//! Real and random squads play cleanly. The long runs are ignored: add `-- --ignored` to run them.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use rangeband_core::{Chance, Document, Events, Game, Viewer, decode, play_out, player_rng};
use rangeband_testing::check_random_games;
use rangeband_xwing::*;

const DOGFIGHT: &str = include_str!("../../../assets/scenarios/dogfight.ron");
const MISSION: &str = include_str!("../../../assets/scenarios/den-of-thieves.ron");
const TOURNAMENT_SQUADS: [[&str; 3]; 2] = [
    ["rebel-bwings-wedge-ywing.xws", "rebel-chewbacca-lando.xws", "rebel-han-biggs-awing.xws"],
    ["imperial-krassis-turr-vader.xws", "imperial-sabers-bombers.xws", "imperial-tie-swarm.xws"],
];

fn file(text: &str, [rebel, imperial]: [Squad; 2]) -> ScenarioFile {
    let file = Document::parse("scenario", text).unwrap().read().unwrap();
    ScenarioFile { rebel: Force::Squad(rebel), imperial: Force::Squad(imperial), ..file }
}

/// Other people's files, which are not part of the project. `None` if their folder is absent.
fn real(name: &str) -> Option<Import> {
    let folder = Path::new("../../../shared/data/xws");
    let bytes = folder.is_dir().then(|| std::fs::read(folder.join(name)).unwrap())?;
    let document = Document::parse(name, &decode(name, &bytes).unwrap()).unwrap();
    Some(Import::read(&document, 100, &Library::shipped().cards).unwrap())
}

fn play_tournament(seeds: Range<u64>) {
    let squad = |name, faction| {
        let squad = real(name)?.accepted().unwrap();
        assert_eq!((squad.faction, squad.points(&Library::shipped().cards)), (Some(faction), 100), "{name}");
        Some(squad)
    };
    for (rebel, imperial) in
        TOURNAMENT_SQUADS[0].into_iter().flat_map(|it| TOURNAMENT_SQUADS[1].map(|other| (it, other)))
    {
        let Some(squads) = squad(rebel, Faction::Rebel).zip(squad(imperial, Faction::Imperial)) else { return };
        check_random_games::<XWing>(&file(DOGFIGHT, squads.into()).resolve(Library::shipped()).unwrap(), seeds.clone());
    }
}

#[test]
fn the_tournament_squads_import_at_100_points_and_play() {
    play_tournament(0..1);
}

#[test]
#[ignore = "1,800 checked games"]
fn each_pair_of_tournament_squads_plays_200_games() {
    play_tournament(0..200);
}

#[test]
fn real_squads_with_later_cards_are_read_whole() {
    for (name, ships) in [("spec-sample.json", 4), ("bombing-bulldogs.json", 4), ("goon-squad.json", 3)] {
        let Some(import) = real(name) else { return };
        assert_eq!((import.missing, import.squad.ships.len()), (vec![], ships), "{name}");
    }
}

/// Of every four, one is the mission, one a full dogfight, and two are on a table where ships meet at once.
fn random_scenario(seed: u64) -> Scenario {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let factions = [seed / 4, seed / 12].map(|nth| Faction::ALL[nth as usize % 3]);
    let squads = factions.map(|faction| Squad::random(faction, 100, &library.cards, rng));
    let mut file = file(if seed.is_multiple_of(4) { MISSION } else { DOGFIGHT }, squads);
    if seed % 4 > 1 {
        (file.table, file.asteroids) = (Table { width: 600.0, depth: 600.0 }, Some(1));
        file.dogfight = Some([("depth".into(), Value::One(200.0))].into());
    }
    file.resolve(library).unwrap()
}

/// The cards that an event shows at work.
fn card_at_work(event: &Event) -> Option<CardRef> {
    match *event {
        Event::CardUsed { card, .. } | Event::HangsOn { card } => Some(card),
        Event::DiceModified { source: Source::Card(card), .. } => Some(card),
        Event::Acted { ship, action: Action::Card { card, .. }, .. } => Some(CardRef { ship, card }),
        Event::AttackDeclared { shot: Shot { attacker, weapon: Weapon::Secondary(slot), .. } } => {
            Some(CardRef { ship: attacker, card: Card::Upgrade(slot) })
        }
        _ => None,
    }
}

/// Those that work in one random game, each with whether it is a pilot.
fn cards_at_work(scenario: &Scenario, seed: u64) -> Vec<(bool, String)> {
    let (mut game, mut chance, mut events) = (XWing::new(scenario).unwrap(), Chance::seeded(seed), Events::kept());
    game.begin(&mut chance, &mut events);
    let played = play_out(&mut game, &mut chance, &mut player_rng(seed), &mut events);
    played.unwrap_or_else(|stuck| panic!("seed {seed}: {stuck:?}"));
    let view = game.view(Viewer::Public);
    let named = |card: CardRef| (card.card == Card::Pilot, view.card(card).unwrap().id.to_owned());
    events.into_vec().iter().filter_map(card_at_work).map(named).collect()
}

/// Plays a game for each seed, and checks every `nth` in full. Gives the cards that no squad had, and those that
/// would show in the log if they worked but never did.
fn play_random_squads(seeds: Range<u64>, nth: u64) -> [BTreeSet<(bool, String)>; 2] {
    let cards = &Library::shipped().cards;
    let shows =
        |abilities: &[Ability]| abilities.iter().any(|it| !matches!(it, Ability::Always { .. } | Ability::Borrows(_)));
    let pilots =
        cards.pilots.iter().filter(|it| !it.not_for_sale).map(|it| ((true, it.id.clone()), shows(&it.abilities)));
    let upgrades =
        cards.upgrades.iter().map(|it| ((false, it.id.clone()), shows(&it.abilities) || it.weapon.is_some()));
    let all = Vec::from_iter(pilots.chain(upgrades));
    let mut unfielded = BTreeSet::from_iter(all.iter().map(|it| it.0.clone()));
    let mut idle = BTreeSet::from_iter(all.into_iter().filter(|it| it.1).map(|it| it.0));

    for seed in seeds {
        let scenario = random_scenario(seed);
        scenario.cards.pilots.iter().for_each(|card| _ = unfielded.remove(&(true, card.id.clone())));
        scenario.cards.upgrades.iter().for_each(|card| _ = unfielded.remove(&(false, card.id.clone())));
        if seed.is_multiple_of(nth) {
            check_random_games::<XWing>(&scenario, seed..seed + 1);
        }
        cards_at_work(&scenario, seed).iter().for_each(|card| _ = idle.remove(card));
    }
    [unfielded, idle]
}

#[test]
fn random_squads_field_every_card_and_keep_the_contract() {
    assert_eq!(play_random_squads(0..300, 7)[0], BTreeSet::new());
}

#[test]
#[ignore = "5,000 checked games"]
fn five_thousand_games_between_random_squads_use_every_card() {
    let [unfielded, idle] = play_random_squads(0..5000, 1);
    assert_eq!(unfielded, BTreeSet::new());
    // Random play seldom meets the terms of a few cards, so the squads that have those play some more.
    for card @ (is_pilot, id) in &idle {
        let has_it =
            |it: &Scenario| if *is_pilot { it.cards.pilot(id).is_some() } else { it.cards.upgrade(id).is_some() };
        let mut scenarios = (0..5000).map(random_scenario).filter(has_it);
        assert!(scenarios.any(|it| (0..20).any(|seed| cards_at_work(&it, seed).contains(card))), "{id} never worked");
    }
}
