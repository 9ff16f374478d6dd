//! Whether an answer would damage or lose one of the side's own ships.

use super::card_motives::using;
use super::cards::{kept_flight, splashed};
use super::estimate::TableEstimate;
use crate::{
    Ability, About, Action, BombKind, CardRef, CardUse, Command, Cost, Cue, Decision, Detail, Effect, Forecast, Reason,
    Scope, Ship, ShipId, Side, View, Who, Window,
};

/// Stress and spent tokens are prices, and not harm.
pub fn is_harmful(view: &View, side: Side, decision: &Decision, command: &Command) -> bool {
    match (decision, command) {
        (&Decision::Attack { ship, granted_by, .. }, &Command::Attack { weapon, target }) => view
            .offered_shot(ship, granted_by, weapon, target)
            .is_ok_and(|shot| splashed(view, &shot).into_iter().any(|it| view[it].side == side)),
        (&(Decision::Act { ship, .. } | Decision::Attack { ship, .. }), &Command::Act(action)) => {
            view[ship].side == side
                && (is_harmful_action(view, ship, action) || hurts_to_take(view, &view[ship], action))
        }
        (
            &Decision::UseCard { card, purpose: CardUse::Ability { index, subject }, .. },
            Command::UseCard | Command::Pick(_),
        ) => {
            let chosen = if let Command::Pick(ship) = *command { Some(ship) } else { None };
            let cue = subject.map_or(Cue::default(), Cue::about).during(view.fight());
            let scope = Scope { chosen, ..Scope::of(&view[card.ship], card.card, cue) };
            view.abilities_of(card)
                .get(usize::from(index))
                .is_some_and(|it| costs_damage(it) || hurts(view, card, it.effects(), &scope))
        }
        (&Decision::Choose { about, .. }, _) => {
            let own = about.ship().filter(|&ship| view[ship].side == side);
            own.zip(flight_after(view, about, command)).is_some_and(|(ship, it)| is_mishap(view, ship, &it))
        }
        _ => false,
    }
}

/// Whether a card of the ship's own makes it suffer for taking this action.
pub fn hurts_to_take(view: &View, ship: &Ship, action: Action) -> bool {
    let cue = || Cue { was_stressed: ship.is_stressed(), ..Cue::about(ship.id).with(Detail::Action(action.kind())) };
    ship.reacts_to(Window::Acted)
        && ship.abilities().any(|held| {
            matches!(held.ability, Ability::When { window: Window::Acted, may: false, .. })
                && matches!(held.ability.effects(), [Effect::Damage(Who::You, _), ..])
                && view.can_use(held.ability, &Scope::of(ship, held.card, cue()))
        })
}

fn costs_damage(ability: &Ability) -> bool {
    ability.costs().iter().any(|it| matches!(it, Cost::Damage(_) | Cost::Shield))
}

fn flight_after(view: &View, about: About, command: &Command) -> Option<Forecast> {
    if let Command::Choose(choice) = *command { view.forecast_choice(about, choice) } else { kept_flight(view, about) }
}

fn is_mishap(view: &View, ship: ShipId, forecast: &Forecast) -> bool {
    forecast.flees || !forecast.asteroids.is_empty() || view.mines_under(ship, &forecast.flight).next().is_some()
}

fn is_harmful_action(view: &View, ship: ShipId, action: Action) -> bool {
    let shift = match action {
        Action::Slam(manoeuvre) => {
            return view.forecast_slam(ship, manoeuvre).is_some_and(|it| is_mishap(view, ship, &it));
        }
        _ if action.is_shift() => view.reposition(ship, action),
        Action::Card { card, target } => {
            let scope = Scope { chosen: target, ..Scope::of(&view[ship], card, Cue::default()) };
            let is_harmful =
                |it: &Ability| costs_damage(it) || hurts(view, CardRef { ship, card }, it.effects(), &scope);
            return view.action_ability(ship, card).is_some_and(is_harmful);
        }
        _ => None,
    };
    shift.is_some_and(|it| view.mines_under(ship, &it.flight).next().is_some())
}

fn hurts(view: &View, card: CardRef, effects: &[Effect], scope: &Scope) -> bool {
    let is_own = |who: Who| view.who(who, scope).is_some_and(|ship| ship.side == view[card.ship].side);
    effects.iter().any(|effect| match effect {
        &(Effect::Damage(who, _)
        | Effect::CriticalDamage(who, _)
        | Effect::RollDamage(who, _)
        | Effect::RollPlainDamage(who, _)
        | Effect::LoseShield(who)
        | Effect::DealFacedown(who)
        | Effect::DealFaceup(who)
        | Effect::TurnFaceup(who)) => is_own(who),
        Effect::TakeCrit => true,
        Effect::Drop(_) => catches_a_friend(view, card),
        Effect::If { only, then, otherwise } => {
            hurts(view, card, if view.all_hold(only, scope) { then } else { otherwise }, scope)
        }
        Effect::Each(ships, then) => {
            view.select(ships, scope).iter().any(|ship| hurts(view, card, then, &scope.choosing(ship)))
        }
        _ => effect.branches().into_iter().any(|branch| hurts(view, card, branch, scope)),
    })
}

/// A ship that has yet to move counts where it is likely to end.
fn catches_a_friend(view: &View, card: CardRef) -> bool {
    let (ship, Some(bomb)) = (&view[card.ship], view.bomb_of(card)) else { return false };
    let end = kept_flight(view, About::Dial(ship.id)).filter(|_| bomb.kind == BombKind::Charge);
    end.is_some_and(|it| bomb.catches(ship.size(), it.flight.to))
        || matches!(using(&TableEstimate::foreseen(view, ship.side), card), Reason::Bomb { friends: 1.., .. })
}
