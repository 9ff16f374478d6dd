//! The questions of cards that need more judgement than the game's own suggestion has.

use super::actions::Actor;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::FLEEING;
use super::ship_estimate::ShipEstimate;
use crate::{
    About, Choice, Command, Cue, Decision, Dial, Effect, Fight, Forecast, Scope, ShipId, Shot, Side, View, Who, Window,
};

/// Of the slides of a Tallon roll, the last and every so many are compared.
const SLIDE_STEP: usize = 5;

/// The answers to a card's question with their scores. It has none if the game's suggestion will do.
pub fn ranked(view: &View, side: Side, decision: &Decision) -> Vec<(Command, f64)> {
    match *decision {
        Decision::UseCard { card, optional: true, ships, .. } if ships.is_empty() && view.bomb_of(card).is_some() => {
            vec![(Command::Pass, 0.0), (Command::UseCard, TableEstimate::foreseen(view, side).drop_worth(card))]
        }
        Decision::Choose { about: About::DialGuess(ship), .. } => {
            let likeliest = view.without_dials().recommended_dials(ship).into_iter().take(1);
            likeliest.map(|it| (Command::Choose(Choice::Manoeuvre(it)), 0.0)).collect()
        }
        // For an enemy's dial, the suggestion finds the worst.
        Decision::Choose { about: About::Dial(ship), .. } if view[ship].side != side => Vec::new(),
        Decision::Choose { about, .. } => {
            mover(about).map_or_else(Vec::new, |ship| ranked_in(&sketch_for(view, ship), decision))
        }
        _ => Vec::new(),
    }
}

/// The manoeuvres that a decision offers, with their scores.
pub fn ranked_in(sketch: &TableEstimate, decision: &Decision) -> Vec<(Command, f64)> {
    let &Decision::Choose { about, ref options, optional, .. } = decision else { return Vec::new() };
    flights(sketch, about, options, optional).unwrap_or_default()
}

pub fn mover(about: About) -> Option<ShipId> {
    match about {
        About::Dial(ship)
        | About::Neighbour(ship)
        | About::Fly(ship, _)
        | About::Launch(ship)
        | About::LaunchAhead(ship)
        | About::Slide(ship, _) => Some(ship),
        _ => None,
    }
}

/// What the ship flies if it declines to change its dial. Declining any other move leaves it where it is.
pub fn kept_flight(view: &View, about: About) -> Option<Forecast> {
    let About::Dial(ship) = about else { return None };
    if let Dial::Known(dialled) = view[ship].dial { view.forecast(ship, dialled) } else { None }
}

/// The table as foreseen, with a docked ship standing on its carrier.
pub fn sketch_for(view: &View, ship: ShipId) -> TableEstimate<'_> {
    let mut sketch = TableEstimate::foreseen(view, view[ship].side);
    if let Some(pose) = view[ship].carrier().and_then(|carrier| view[carrier].pose) {
        sketch.flyers.push(ShipEstimate {
            moved: true,
            ..ShipEstimate::new(view, &view[ship], FastPose::of(pose.turned(180.0)))
        });
    }
    sketch
}

fn flights(sketch: &TableEstimate, about: About, options: &[Choice], optional: bool) -> Option<Vec<(Command, f64)>> {
    let (view, ship) = (sketch.view, mover(about)?);
    let actor = Actor::new(sketch, ship)?;
    let worth = |forecast: Forecast| match about {
        About::Launch(_) | About::LaunchAhead(_) if !view.is_clear_of_ships(&view[ship], forecast.flight.to) => {
            -FLEEING
        }
        _ => actor.after(&forecast),
    };
    let kept = optional
        .then(|| (Command::Pass, kept_flight(view, about).map_or_else(|| actor.standing(actor.flyer.now), worth)));
    let step = if matches!(about, About::Slide(..)) { SLIDE_STEP } else { 1 };
    let compared = options.iter().enumerate().filter(|(nth, _)| nth % step == 0 || nth + 1 == options.len());
    let others = compared
        .filter_map(|(_, &choice)| Some((Command::Choose(choice), worth(view.forecast_choice(about, choice)?))));
    Some(kept.into_iter().chain(others).collect())
}

/// What a hit would do to the ships round the target, less what it would do to friends.
pub fn splash(sketch: &TableEstimate, shot: &Shot) -> f64 {
    let caught = splashed(sketch.view, shot).into_iter().filter_map(|it| sketch.flyer(it));
    caught.map(|it| it.harm_for(sketch.view[shot.attacker].side)).sum()
}

/// The ships round the target that a hit would damage.
pub fn splashed(view: &View, shot: &Shot) -> Vec<ShipId> {
    let (ship, windows) = (&view[shot.attacker], [Window::AfterDamage, Window::Attacked]);
    if !windows.iter().any(|&window| ship.reacts_to(window)) {
        return Vec::new();
    }
    let cue = Cue::about(ship.id).and(shot.target).during(Some(Fight { hit: true, ..Fight::of(shot) }));
    let mut caught = Vec::new();
    for held in ship.abilities().filter(|held| held.ability.window().is_some_and(|it| windows.contains(&it))) {
        let scope = Scope::of(ship, held.card, cue);
        for effect in held.ability.effects() {
            if let Effect::Each(ships, then) = effect
                && matches!(then[..], [Effect::Damage(Who::Chosen, _)])
                && view.can_use(held.ability, &scope)
            {
                caught.extend(view.select(ships, &scope).iter());
            }
        }
    }
    caught
}
