//! Real and random squads play cleanly. The long runs are ignored: add `-- --ignored` to run them.
//!
//! `playing` plays whole games and replays their saves, and `abilities` looks for each ability at work.

mod abilities;
mod playing;
#[path = "../real_lists/mod.rs"]
mod real_lists;

use std::ops::Range;
use std::path::Path;

use rangeband_core::{Document, decode, player_rng};
use rangeband_testing::check_random_games;
use rangeband_xwing::*;

use playing::{check_games, dogfight_of};

const DOGFIGHT: &str = include_str!("../../../../assets/scenarios/dogfight.ron");
const MISSION: &str = include_str!("../../../../assets/scenarios/den-of-thieves.ron");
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

/// Each legal list against the next, with its lines in the file.
fn real_scenarios() -> Vec<(String, Scenario)> {
    let lists = real_lists::legal();
    let pair = |first: usize| {
        let [one, other] = [first, (first + 1) % lists.len()].map(|it| lists[it].clone());
        (format!("lines {} and {}", one.0, other.0), dogfight_of([one.1, other.1]))
    };
    (0..lists.len()).step_by(2).map(pair).collect()
}

fn random_scenarios(seeds: Range<u64>) -> Vec<(String, Scenario)> {
    seeds.map(|seed| (format!("random squads {seed}"), random_scenario(seed))).collect()
}

#[test]
fn random_squads_keep_the_contract_of_a_game_and_of_its_computer_players() {
    for seed in 0..40 {
        check_random_games::<XWing>(&random_scenario(seed), seed..seed + 1);
    }
    (40..48).for_each(|seed| rangeband_testing::check_duels::<XWing>(&random_scenario(seed), seed..seed + 1));
}

#[test]
fn random_squads_play_to_the_end_and_their_saves_replay() {
    check_games(&random_scenarios(100..200));
}

#[test]
#[ignore = "it needs a file of squads, named by RANGEBAND_TEST_SQUADS"]
fn the_first_300_real_lists_play_to_the_end_and_their_saves_replay() {
    check_games(&real_scenarios()[..150]);
}

#[test]
#[ignore = "5,000 games, and it needs a file of squads, named by RANGEBAND_TEST_SQUADS"]
fn every_real_list_plays_to_the_end_and_its_saves_replay() {
    check_games(&real_scenarios());
}

#[test]
#[ignore = "2,000 checked games"]
fn two_thousand_pairs_of_random_squads_keep_the_contract() {
    for seed in 0..2000 {
        check_random_games::<XWing>(&random_scenario(seed), seed..seed + 1);
    }
}

#[test]
#[ignore = "thousands of games, and it needs a file of squads, named by RANGEBAND_TEST_SQUADS"]
fn every_ability_is_seen_to_fire() {
    // Thweek has to pick a docked shuttle for one ability, and the others seldom bring the two together.
    let library = Library::shipped();
    let thweek = Squad { ships: vec![SquadShip::new(library.cards.pilot("thweek").unwrap())], ..Squad::default() };
    let rare = dogfight_of([thweek, library.squad("spectre-cell").unwrap().squad.clone()]);
    let others = real_scenarios().into_iter().chain(random_scenarios(0..3000)).map(|it| it.1);
    let scenarios = Vec::from_iter(std::iter::repeat_n(rare, 2000).chain(others));
    assert_eq!(abilities::never_fired(&scenarios), [""; 0]);
}
