//! Looks for each ability of each card at work.
//!
//! An ability has fired in a game if the same commands and dice go otherwise once it is taken off its card. Unless it
//! is a standing rule, the log must also show the card at work, since a declined offer changes the commands too.

use std::sync::Arc;

use rand::RngExt;
use rangeband_core::{Chance, Events, Game, Level, Viewer, player_rng};
use rangeband_xwing::*;

use crate::playing::next_plan;

/// For one ability. Most fire in their first few.
const MOST_GAMES: usize = 4000;
/// `quick` brings the ships to a fight, and random answers take the offers that it would decline.
const RANDOM_SHARE: f64 = 0.25;

/// A card's kind and id. Pilots that share both are told apart by their ship.
fn cards_of(cards: &Cards) -> Vec<(String, Abilities)> {
    let pilots =
        cards.pilots.iter().map(|it| (format!("pilot {} {} {:?}", it.id, it.ship, it.faction), it.abilities.clone()));
    let upgrades = cards.upgrades.iter().map(|it| (format!("upgrade {}", it.id), it.abilities.clone()));
    let conditions = cards.conditions.iter().map(|it| (format!("condition {}", it.id), it.abilities.clone()));
    pilots.chain(upgrades).chain(conditions).collect()
}

/// `card` is a place in [`cards_of`]. A rule that does nothing keeps the places of the other abilities.
fn without(scenario: &Scenario, card: usize, ability: usize) -> Scenario {
    let mut scenario = scenario.clone();
    let Cards { pilots, upgrades, conditions, .. } = &mut scenario.cards;
    let mut all = (pilots.iter_mut().map(|it| &mut Arc::make_mut(it).abilities))
        .chain(upgrades.iter_mut().map(|it| &mut Arc::make_mut(it).abilities))
        .chain(conditions.iter_mut().map(|it| &mut Arc::make_mut(it).abilities));
    let nothing = Ability::Always { rule: Rule::Add(Figure::Hull, 0), on: Ships::default(), only: Vec::new() };
    Arc::make_mut(all.nth(card).unwrap())[ability] = nothing;
    scenario
}

fn card_at_work(event: &Event) -> Option<CardRef> {
    match *event {
        Event::CardUsed { card, .. } | Event::BombExploded { card, .. } => Some(card),
        Event::DiceModified { source: Source::Card(card), .. } => Some(card),
        Event::Acted { ship, action: Action::Card { card, .. }, .. } => Some(CardRef { ship, card }),
        _ => None,
    }
}

fn fires(scenario: &Scenario, card: usize, ability: usize, seed: u64) -> bool {
    let abilities = cards_of(&scenario.cards).swap_remove(card).1;
    let is_standing = matches!(abilities[ability], Ability::Always { .. } | Ability::Borrows(_));
    let begin = |scenario: &Scenario| {
        let (mut game, mut chance) = (XWing::new(scenario).ok()?, Chance::seeded(seed));
        game.begin(&mut chance, &mut Events::ignored());
        Some((game, chance))
    };
    let ((mut game, mut chance), mut twin) = (begin(scenario).unwrap(), begin(&without(scenario, card, ability)));
    let (rng, mut is_shown) = (&mut player_rng(seed), is_standing);
    while game.outcome().is_none() && !(is_shown && twin.is_none()) {
        let level = if rng.random_bool(RANDOM_SHARE) { Level::Random } else { Level::Quick };
        let (seat, plan) = next_plan(&game, level, rng);
        for command in plan {
            let (mut events, mut others) = (Events::kept(), Events::kept());
            game.apply(seat, &command, &mut chance, &mut events).unwrap();
            let events = events.into_vec();
            twin.take_if(|(twin, chance)| {
                twin.apply(seat, &command, chance, &mut others).is_err()
                    || others.into_vec() != events
                    || game.due().iter().any(|seat| twin.decision(seat) != game.decision(seat))
            });
            let mut at_work = events.iter().filter_map(card_at_work);
            is_shown = is_shown || at_work.any(|it| *game.view(Viewer::Public).abilities_of(it) == abilities);
        }
    }
    is_shown && twin.is_none()
}

/// The shipped abilities that fire in no game of these scenarios, each as its card and its place on it.
pub fn never_fired(scenarios: &[Scenario]) -> Vec<String> {
    let fielded = Vec::from_iter(scenarios.iter().map(|it| cards_of(&it.cards)));
    let mut idle = Vec::new();
    for (name, abilities) in cards_of(&Library::shipped().cards) {
        let places = fielded.iter().map(|cards| cards.iter().position(|it| it.0 == name));
        let games = Vec::from_iter(scenarios.iter().zip(places).filter_map(|(it, place)| Some((it, place?))));
        for ability in 0..abilities.len() {
            let mut tries = games.iter().cycle().take(MOST_GAMES).zip(0..);
            if !tries.any(|(&(scenario, card), seed)| fires(scenario, card, ability, seed)) {
                idle.push(format!("{name} #{ability}, in {} scenarios", games.len()));
            }
        }
    }
    idle
}
