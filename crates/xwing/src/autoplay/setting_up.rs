//! What the choices of a set-up are worth, and those of a ship that is brought into play.

use rangeband_core::same_word;

use crate::{Ability, About, Anywhere, Choice, Effect, Phase, Rule, Scope, Ship, ShipState, View, Who, Window};

/// A pilot's ability is taken to be worth this much skill.
const ABILITY: i32 = 3;

impl View {
    /// For the card's own side, in points that only rank the answers to one question.
    pub(super) fn set_up_worth(&self, effect: &Effect, scope: &Scope) -> Option<i32> {
        let way_out = |about: About, ship: &Ship| {
            let harms = ship.kind.dial.manoeuvres().map(|it| self.harm_of_launch(about, Choice::Manoeuvre(it)));
            Some(-i32::try_from(harms.min()?).unwrap_or(i32::MAX))
        };
        match *effect {
            Effect::Launch(who) => self.who(who, scope).and_then(|it| way_out(About::Launch(it.id), it)),
            Effect::LaunchAhead(who) => self.who(who, scope).and_then(|it| way_out(About::LaunchAhead(it.id), it)),
            Effect::SetSkill(Who::You, ref skill) if self.phase == Phase::Setup => {
                let ship = self.who(Who::You, scope)?;
                let gain = self.count(skill, scope).min(u8::MAX.into()) as i32 - i32::from(ship.skill);
                Some(if self.is_better_placed_first(ship) { -gain } else { gain })
            }
            Effect::Assign(who, ref id) if self.phase == Phase::Setup => {
                let (you, ship) = (self.who(Who::You, scope)?, self.who(who, scope)?);
                let card = self.conditions.iter().find(|it| same_word(&it.id, id))?;
                let mut effects = card.abilities.iter().flat_map(Ability::all_effects);
                Some(match () {
                    () if card.lends_ability() => 100 * ABILITY + i32::from(ship.pilot.cost),
                    () if effects.any(|it| matches!(it, Effect::MatchSkill(..))) => {
                        100 * (i32::from(self.own_skill(ship)) - i32::from(you.skill))
                    }
                    () => 100 * i32::from(ship.attack) + ship.cost() as i32,
                })
            }
            _ => None,
        }
    }

    /// Any other ship would rather see where the enemy is.
    fn is_better_placed_first(&self, ship: &Ship) -> bool {
        let leads = |it: &Ability| matches!(it, Ability::Always { rule: Rule::MayDeploy(Anywhere::Near(_)), .. });
        let is_awaited = |it: &Ship| it.side == ship.side && it.id != ship.id && it.state == ShipState::Waiting;
        (ship.reacts_to(Window::Placed) || ship.abilities().any(|held| leads(held.ability)))
            && self.ships.iter().any(is_awaited)
    }
}
