//! Games between squads of all three factions end cleanly, whatever is answered. Add `-- --ignored` for the long run.

use std::collections::BTreeSet;
use std::ops::Range;

use rand::RngExt;
use rangeband_core::{Chance, Events, Game, STEP_LIMIT, Viewer, player_rng, random_command};
use rangeband_testing::check_random_games;
use rangeband_xwing::*;

use crate::scene::Scene;

const LATER_SQUADS: [&str; 7] =
    ["ghost-crew", "corrans-patrol", "wookiee-rescue", "emperors-hand", "bobas-posse", "twin-assassins", "asajjs-gang"];

/// Half of the squads are random, and half have the later cards that work together. Most games are on a small table,
/// where ships meet at once, and the rest go through the missions.
fn scenario(seed: u64) -> Scenario {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let mut force = |faction: u64| match rng.random_bool(0.5) {
        true => Force::Squad(Squad::random(Faction::ALL[faction as usize % 3], 100, &library.cards, rng)),
        false => Force::Ready(LATER_SQUADS[rng.random_range(0..LATER_SQUADS.len())].into()),
    };
    let mut scene = Scene::unplaced(["rookiepilot", "academypilot"]).initiative(None);
    if seed.is_multiple_of(4) {
        scene = scene.mission(&library.missions[seed as usize / 4 % library.missions.len()].id);
        scene.file.asteroids = None;
    } else {
        scene = scene.dogfight(8).number("depth", 200.0);
        (scene.file.table, scene.file.asteroids) = (Table { width: 600.0, depth: 600.0 }, Some(1));
    }
    ScenarioFile { rebel: force(seed), imperial: force(seed / 3), ..scene.file }.resolve(library).unwrap()
}

/// Plays at random, and checks that each suggested or obvious answer on the way is legal. Gives the cards that worked.
fn play(seed: u64, scenario: &Scenario) -> Vec<String> {
    let (mut game, mut chance, mut events) = (XWing::new(scenario).unwrap(), Chance::seeded(seed), Events::kept());
    let rng = &mut player_rng(seed);
    game.begin(&mut chance, &mut events);
    for _ in 0..STEP_LIMIT {
        let Some((seat, mut command)) = random_command(&game, rng) else { break };
        let decision = game.decision(seat).unwrap();
        if !matches!(
            decision,
            Decision::Initiative | Decision::PlaceAsteroid { .. } | Decision::Deploy { .. } | Decision::Plan { .. }
        ) {
            let suggested = game.view(Viewer::Seat(seat)).suggestion(&decision);
            for answer in game.obvious(seat).iter().chain([&suggested]) {
                assert!(game.accepts(seat, answer), "seed {seed}: {answer:?} does not answer {decision:?}");
            }
            if suggested != Command::Pass && rng.random_bool(0.5) {
                command = suggested;
            }
        }
        game.apply(seat, &command, &mut chance, &mut events)
            .unwrap_or_else(|refusal| panic!("seed {seed}: {refusal:?}"));
    }
    assert!(game.outcome().is_some(), "seed {seed}: the game stalls");
    let view = game.view(Viewer::Public);
    assert!(!matches!(view.draw, Some(Victory::Endless | Victory::NoRoom)), "seed {seed}");
    let worked = events.into_vec().into_iter().filter_map(|event| match event {
        Event::CardUsed { card, .. } | Event::DiceModified { source: Source::Card(card), .. } => view.card(card),
        _ => None,
    });
    worked.map(|card| card.id.to_owned()).collect()
}

/// One game in `nth` is checked against the whole contract of a game too.
fn play_all(seeds: Range<u64>, nth: u64) {
    let mut idle = BTreeSet::from_iter(
        "adebttopay advancedcloakingdevice asajjventress ascoretosettle autothrusters c3po corranhorn crackshot \
         emperorpalpatine ghost herasyndulla ig88b ig88c phantom predator whisper"
            .split(' '),
    );
    for seed in seeds {
        let scenario = scenario(seed);
        if seed.is_multiple_of(nth) {
            check_random_games::<XWing>(&scenario, seed..seed + 1);
        }
        play(seed, &scenario).iter().for_each(|card| _ = idle.remove(card.as_str()));
    }
    assert_eq!(idle, BTreeSet::new(), "these cards never worked");
}

#[test]
fn games_between_all_factions_end_and_every_advice_is_legal() {
    play_all(0..120, 17);
}

#[test]
#[ignore = "5,000 games"]
fn five_thousand_games_between_all_factions_end() {
    play_all(0..5000, 17);
}
