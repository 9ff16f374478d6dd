//! Shots between random legal squads: their odds against the referee's own results, and the quick answers on their
//! dice against the searched ones. Add `-- --ignored` for the long runs.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::{Chance, Events, Game, PlayerRng, Viewer, player_rng, random_command};

use super::*;

/// The first shots of a game on a small table, whose ships act at random and so hold all kinds of token.
fn shots(seed: u64, most: usize) -> Vec<(XWing, Shot)> {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let [rebel, imperial] = [seed, seed / 3]
        .map(|nth| Force::Squad(Squad::random(Faction::ALL[nth as usize % 3], 100, &library.cards, rng)));
    let scene = Scene::unplaced(["rookiepilot", "academypilot"]).dogfight(4).number("depth", 200.0);
    let file = ScenarioFile { rebel, imperial, table: Table { width: 600.0, depth: 600.0 }, ..scene.file };
    let (mut game, mut chance, mut found) =
        (XWing::new(&file.resolve(library).unwrap()).unwrap(), Chance::seeded(seed), Vec::new());
    game.begin(&mut chance, &mut Events::ignored());
    while let Some((seat, command)) = random_command(&game, rng).filter(|_| found.len() < most) {
        if let (Some(Decision::Attack { ship, granted_by: None, options, .. }), true) =
            (game.decision(seat), rng.random_bool(0.7))
        {
            let legal = Vec::from_iter(options.iter().filter(|it| it.barred.is_none()));
            let shot =
                legal.choose(rng).map(|it| game.view(Viewer::Public).offered_shot(ship, None, it.weapon, it.target));
            found.extend(shot.map(|shot| (game.clone(), shot.unwrap())));
        }
        game.apply(seat, &command, &mut chance, &mut Events::ignored()).unwrap();
    }
    found
}

/// Plays the attack, and gives its damage. It is `None` if a faceup card may have added to that.
fn play_once(
    mut game: XWing,
    shot: &Shot,
    seed: u64,
    mut answer: impl FnMut(&View, &Decision) -> Command,
) -> Option<usize> {
    let (mut chance, mut command) =
        (Chance::seeded(seed), Command::Attack { weapon: shot.weapon, target: shot.target });
    let (mut toll, mut is_plain) = (Toll::of(&game.view(Viewer::Public), shot), true);
    loop {
        let mut events = Events::kept();
        game.apply(game.due().first()?, &command, &mut chance, &mut events)
            .unwrap_or_else(|it| panic!("{command:?}: {it:?}"));
        let view = game.view(Viewer::Public);
        for event in events.into_vec() {
            toll.follow(&view, &event);
            if let (Event::DamageDealt { card: Some(card), .. }, false) = (event, toll.is_final) {
                is_plain &= view.damage_card(card)?.abilities.iter().all(|it| it.window().is_none());
            }
        }
        if toll.is_final {
            return is_plain.then_some(toll.damage);
        }
        command = answer(&view, &game.decision(game.due().first()?)?);
    }
}

fn suggested(view: &View, decision: &Decision) -> Command {
    view.obvious(decision).unwrap_or_else(|| view.suggestion(decision))
}

fn cards_of(view: &View, ship: ShipId) -> String {
    let upgrades = view[ship].upgrades.iter().map(|it| format!(" {}", it.card.id));
    format!("{}{} {:?}", view[ship].pilot.id, String::from_iter(upgrades), view[ship].tokens)
}

fn compare_with_the_referee(seeds: Range<u64>, trials: u64) {
    let mut wrong = Vec::new();
    for (seed, (game, shot)) in seeds.flat_map(|seed| shots(seed, 3).into_iter().map(move |it| (seed, it))) {
        let view = game.view(Viewer::Public);
        let odds = view.shot_odds(&shot);
        assert!(odds.is_exact && (odds.damage.iter().sum::<f64>() - 1.0).abs() < 1e-9, "seed {seed}: {odds:?}");
        let results =
            Vec::from_iter((0..trials).map(|trial| play_once(game.clone(), &shot, trial + 1000 * seed, suggested)));
        let is_possible = |damage: &usize| odds.damage.get(*damage).is_some_and(|&chance| chance > 0.0);
        let hits = results.iter().filter(|it| **it != Some(0)).count() as f64 / trials as f64;
        let spread = |variance: f64| 4.5 * (variance / trials as f64).sqrt() + 1.0 / trials as f64;
        let mut is_right = results.iter().flatten().all(is_possible)
            && (hits + odds.damage[0] - 1.0).abs() <= spread(odds.damage[0] * (1.0 - odds.damage[0]));
        if let Some(results) = results.iter().copied().collect::<Option<Vec<_>>>() {
            let variance =
                odds.damage.iter().zip(0..).map(|(chance, it)| chance * (f64::from(it) - odds.expected).powi(2));
            is_right &=
                (results.iter().sum::<usize>() as f64 / trials as f64 - odds.expected).abs() <= spread(variance.sum());
        }
        let [attacker, target] = [shot.attacker, shot.target].map(|ship| cards_of(&view, ship));
        let mean = results.iter().flatten().sum::<usize>() as f64 / results.iter().flatten().count() as f64;
        wrong.extend((!is_right).then(|| {
            format!("seed {seed}: {attacker} {:?} at {target}: {odds:?}, played {mean}, {hits}", shot.weapon)
        }));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_odds_of_shots_between_random_squads_are_those_of_the_referees_results() {
    compare_with_the_referee(0..6, 100);
}

#[test]
#[ignore = "some 300 shots, each played 120 times"]
fn the_odds_of_many_more_shots_are_those_of_the_referees_results() {
    compare_with_the_referee(6..106, 120);
}

#[test]
fn the_quick_answers_on_dice_are_legal_and_nearly_as_good_as_the_searched_ones() {
    let mut shortfalls = Vec::new();
    for (seed, (game, shot)) in (0..40).flat_map(|seed| shots(seed, 4).into_iter().map(move |it| (seed, it))) {
        let rng: &mut PlayerRng = &mut player_rng(seed);
        for _ in 0..4 {
            play_once(game.clone(), &shot, rng.random(), |view, decision| {
                let Some(quick) = view.quick_on_dice(decision) else { return suggested(view, decision) };
                if let Decision::ModifyDice { ship, step, ref options } = *decision {
                    let shortfall = view.shortfall(step, options, &quick).unwrap();
                    assert!(view.obvious(decision).is_none() || shortfall < 1e-9, "seed {seed}: {decision:?}");
                    shortfalls.push((
                        shortfall,
                        format!("seed {seed}: {} {quick:?} {:?}", cards_of(view, ship), view.latest_dice()),
                    ));
                }
                quick
            });
        }
    }
    shortfalls.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mean = shortfalls.iter().map(|it| it.0).sum::<f64>() / shortfalls.len() as f64;
    assert!(
        shortfalls.len() > 200 && mean < 0.02 && shortfalls[0].0 <= 1.0,
        "{mean} over {}: {:#?}",
        shortfalls.len(),
        &shortfalls[..8]
    );
}
