//! Choosing a weapon and a target.

use super::actions::Actor;
use super::cards::splash;
use super::estimate::TableEstimate;
use super::guns::{OTHER_CARD, side_effect};
use super::tables::odds;
use super::weights::KILL;
use crate::{
    ActionOption, AttackOption, AttackTokens, CardRef, Change, Command, Cue, DefenceTokens, DiceStep, Effect, Face,
    Fight, Scope, ShipId, Shot, View, Window,
};

/// What an attack loses by using up its weapon, in damage.
const ONE_USE: f64 = 0.3;

/// Each attack with its score, and each thing that can be done in place of one.
pub fn scored(
    sketch: &TableEstimate,
    ship: ShipId,
    granted_by: Option<CardRef>,
    options: &[AttackOption],
    instead: &[ActionOption],
) -> Vec<(Command, f64)> {
    let view = sketch.view;
    let attack = |&AttackOption { weapon, target, .. }: &AttackOption| {
        let shot = view.offered_shot(ship, granted_by, weapon, target).ok()?;
        let worth = shot_worth(sketch, &view.with_free_dice(shot)) + second_shot_worth(sketch, &shot);
        Some((
            Command::Attack { weapon, target },
            if view[target].side == view[ship].side { -1.0 - worth } else { worth },
        ))
    };
    let mut scored = Vec::from_iter(options.iter().filter(|it| it.barred.is_none()).filter_map(attack));
    // Holding fire is better than doing friends more harm than enemies.
    if scored.iter().all(|it| it.1 < 0.0) {
        scored.push((Command::Pass, 0.0));
    }
    if instead.iter().any(|it| it.barred.is_none()) {
        scored.extend(Actor::new(sketch, ship).map(|actor| actor.scored(None, instead)).unwrap_or_default());
    }
    scored
}

/// The attack with another weapon that a card would grant after this one, hit or miss.
fn second_shot_worth(sketch: &TableEstimate, first: &Shot) -> f64 {
    let (view, ship) = (sketch.view, &sketch.view[first.attacker]);
    if first.granted_by.is_some() || !ship.reacts_to(Window::AttackOver) {
        return 0.0;
    }
    let cue = Cue::about(ship.id).and(first.target).during(Some(Fight { hit: true, ..Fight::of(first) }));
    let kinds = ship.abilities().filter_map(|held| match held.ability.effects() {
        [Effect::Attack { with: Some(kind), .. }, ..] if held.ability.window() == Some(Window::AttackOver) => {
            view.can_use(held.ability, &Scope::of(ship, held.card, cue)).then_some(*kind)
        }
        _ => None,
    });
    let weapons = kinds.flat_map(|kind| ship.weapons().filter(move |&it| ship.is_weapon(it, kind, None)));
    let shots = weapons.filter_map(|weapon| view.shot(ship.id, weapon, first.target).ok());
    shots.map(|shot| shot_worth(sketch, &shot)).fold(0.0, f64::max)
}

/// The tokens that come nearest to what both ships have, and what their other cards multiply the attack by.
fn as_tokens(view: &View, shot: &Shot) -> (AttackTokens, DefenceTokens, f64) {
    let (mut attacker, mut defender, mut scale) = (AttackTokens::default(), DefenceTokens::default(), 1.0);
    for step in [DiceStep::Attack, DiceStep::Defence] {
        for modifier in view.modifiers(shot, step).into_iter().filter(|it| it.barred.is_none()) {
            match (step, modifier.change) {
                (DiceStep::Attack, Change::Turn { from: Face::Focus, up_to: None, .. }) => attacker.focus = true,
                (DiceStep::Attack, Change::Reroll { up_to: None, showing }) if showing.is_empty() => {
                    attacker.lock = true
                }
                (DiceStep::Attack, _) => scale *= 1.0 + OTHER_CARD,
                (_, Change::Turn { from: Face::Focus, up_to: None, .. }) => defender.focus = true,
                (_, Change::Add(_)) => defender.evade = true,
                _ => scale *= 1.0 - OTHER_CARD,
            }
        }
    }
    (attacker, defender, scale)
}

/// By the odds of a plain attack, unless it has results that cannot be cancelled.
pub fn shot_worth(sketch: &TableEstimate, shot: &Shot) -> f64 {
    let (view, ship) = (sketch.view, &sketch.view[shot.attacker]);
    let Some(target) = sketch.flyer(shot.target) else { return 0.0 };
    let ((attacker, defender, scale), weapon, sure) =
        (as_tokens(view, shot), ship.secondary(shot.weapon), view.sure(shot));
    let used_up = if weapon.is_some_and(|it| it.one_use) { ONE_USE } else { 0.0 };
    let exact = (sure.hits || sure.crit).then(|| view.quick_shot_odds(shot)).flatten();
    let first = exact.as_ref().unwrap_or_else(|| odds(shot.attack_dice, shot.defence_dice, attacker, defender));
    let second = match weapon.filter(|it| it.twice && exact.is_none()) {
        Some(_) => {
            &odds(shot.attack_dice, shot.defence_dice, AttackTokens::default(), DefenceTokens::default()).damage[..]
        }
        None => &[1.0],
    };
    let (life, fixed) = (target.ship.life(), view.fixed_damage(shot));
    let extra = if target.ship.is_ionised() && fixed == Some(1) { 0.0 } else { side_effect(ship, shot.weapon) };
    let dealt = |damage: u8| fixed.filter(|_| damage > 0).unwrap_or(damage);
    let worth = |damage: u8| match damage {
        // A ship that is only waiting to fire back cannot be hurt any more.
        _ if damage == 0 || target.ship.hull == 0 => 0.0,
        _ if damage >= life => f64::from(life) + KILL,
        _ => f64::from(damage),
    };
    let given = |damage: u8| {
        second.iter().zip(0..).map(|(chance, more)| chance * worth(dealt(damage) + dealt(more))).sum::<f64>()
    };
    let mean: f64 = first.damage.iter().zip(0..).map(|(chance, damage)| chance * given(damage)).sum();
    let damage = scale * (mean + first.hit * extra * f64::from(u8::from(target.ship.hull > 0)));
    target.prize * target.per_damage * (damage - used_up).max(0.0) + first.hit * splash(sketch, shot)
}
