//! The answer that a card's question suggests. It goes by rules of thumb, and by nothing that is secret.

use std::cmp::Reverse;

use crate::{
    Ability, Bomb, CardRef, Choice, Command, DamageId, Dial, Effect, Forecast, Rule, Ship, ShipId, ShipSet, Token,
    Trigger, View, Weapon,
};

/// With this much hull or less, a ship saves nothing for a worse card.
const LAST_HULL: u8 = 2;
/// Leaving the table, counted in the points of damage that it is worse than.
const FLEEING_HARM: usize = 100;

impl Ship {
    fn hits_left(&self) -> u32 {
        u32::from(self.hull) + u32::from(self.shields)
    }

    /// What one point of damage takes from its squad.
    fn points_a_hit(&self) -> f64 {
        f64::from(self.cost()) / f64::from(self.hits_left().max(1))
    }
}

impl View {
    pub(super) fn can_only_help(&self, ship: ShipId, effect: &Effect) -> bool {
        match effect {
            Effect::Gain(Token::Focus | Token::Evade) | Effect::RegainShield => true,
            Effect::LockTarget => self[ship].locks.len() <= self[ship].has(&Rule::SecondLock).into(),
            _ => false,
        }
    }

    pub(super) fn advise_on(&self, card: CardRef, effects: &[Effect], picks: ShipSet, optional: bool) -> Command {
        if optional && !effects.iter().all(|effect| self.is_worth(card, effect)) {
            return Command::Pass;
        }
        if picks.first().is_some_and(|ship| self[ship].side != self[card.ship].side) {
            let last_to_move = picks.iter().min_by_key(|&enemy| Reverse((self[enemy].skill, self[enemy].cost())));
            return last_to_move.map_or(Command::Pass, Command::Pick);
        }
        // It favours a friend that can fire, lowers nobody's skill and replaces nobody's lock.
        let gains = |friend: ShipId| {
            (!effects.contains(&Effect::ShareSkill) || self[friend].skill < self[card.ship].skill)
                && (!effects.contains(&Effect::GainLock) || self[friend].locks.is_empty())
        };
        match picks.iter().min_by_key(|&friend| (!gains(friend), !self.has_a_shot(friend), self[friend].skill)) {
            Some(friend) if optional && !gains(friend) => Command::Pass,
            friend => friend.map_or(Command::UseCard, Command::Pick),
        }
    }

    fn is_worth(&self, card: CardRef, effect: &Effect) -> bool {
        let (ship, target) = (&self[card.ship], self.attack.as_ref().map(|attack| &self[attack.shot.target]));
        match (effect, target) {
            (&Effect::Spend(token), _) => ship.tokens.count(token) > 1,
            (Effect::PassLock, _) => ship.locks.len() > 1 || !self.has_a_shot(ship.id),
            (Effect::DiscardDealt, _) => !self.turned_up.is_empty() || ship.hull <= LAST_HULL,
            (Effect::TakeCrit, Some(target)) => {
                ship.hits_left() > 1
                    && (ship.points_a_hit() < target.points_a_hit() || (ship.shields > 0 && target.shields == 0))
            }
            (Effect::CritTarget, Some(target)) => {
                let price = if ship.hits_left() > 2 { 2.0 * ship.points_a_hit() } else { f64::from(ship.cost()) };
                target.points_a_hit() > price
            }
            (Effect::SwitchOn, _) => self.guard_range(card).is_none_or(|range| self.would_draw_fire(ship, range)),
            (Effect::Drop(_), _) => self.bomb_of(card).is_some_and(|bomb| self.is_well_placed(&bomb)),
            _ => true,
        }
    }

    /// Whether an enemy can fire at both the guard and a friend that it would guard.
    fn would_draw_fire(&self, guard: &Ship, range: u8) -> bool {
        let guarded =
            self.flying(guard.side).filter(|it| it.id != guard.id && self.is_in_range(guard.id, it.id, range));
        self.flying(guard.side.other()).any(|enemy| {
            let can_hit = |ship: &Ship| self.shot(enemy.id, Weapon::Primary, ship.id).is_ok();
            can_hit(guard) && guarded.clone().any(can_hit)
        })
    }

    /// Whether it catches more enemies than friends, of the ships that have moved.
    fn is_well_placed(&self, bomb: &Bomb) -> bool {
        let caught = self.caught_by(bomb).iter().filter(|&ship| self[ship].had_turn);
        caught.map(|ship| if self[ship].side == self[bomb.card.ship].side { -1 } else { 1 }).sum::<i32>() > 0
    }

    /// The enemy that the ship can fire at, or else the nearest.
    pub(super) fn best_to_lock(&self, ship: ShipId, enemies: ShipSet) -> Option<ShipId> {
        enemies.iter().min_by_key(|&enemy| (self.shot(ship, Weapon::Primary, enemy).is_err(), self.band(ship, enemy)))
    }

    /// The damage card that would do the ship most harm.
    pub(super) fn worst_for(&self, ship: ShipId, cards: &[DamageId]) -> Option<DamageId> {
        cards.iter().copied().min_by_key(|&id| {
            let card = &self.damage_deck[id.index()];
            let harm = card.abilities.iter().map(|ability| match ability {
                Ability::Always { rule: Rule::ExtraDamage(_), .. } => 4,
                Ability::Always { rule: Rule::NoAttackDice | Rule::NoAttacks, .. } => 3,
                Ability::Always { .. } => 2,
                Ability::When { trigger, .. } if *trigger != Trigger::Dealt => 1,
                _ => 0,
            });
            (self[ship].has(&Rule::DiscardsFaceup(card.kind)), Reverse(harm.max()))
        })
    }

    /// The worst card to repair, or the safest manoeuvre. A dial that is as safe as any is left alone.
    pub(super) fn advise_among(&self, ship: ShipId, options: &[Choice], turns_dial: bool) -> Command {
        let cards = options.iter().filter_map(|it| if let Choice::Damage(card) = *it { Some(card) } else { None });
        if let Some(card) = self.worst_for(ship, &Vec::from_iter(cards)) {
            return Command::Choose(Choice::Damage(card));
        }
        let harm = |manoeuvre| {
            let forecast =
                if turns_dial { self.forecast(ship, manoeuvre) } else { self.forecast_extra(ship, manoeuvre) };
            forecast.map_or(usize::MAX, |forecast| self.harm_of(ship, &forecast))
        };
        let kept = match self[ship].dial {
            Dial::Known(manoeuvre) if turns_dial => Some((harm(manoeuvre), Command::Pass)),
            _ => None,
        };
        let others = options.iter().filter_map(|&choice| match choice {
            Choice::Manoeuvre(manoeuvre) => Some((harm(manoeuvre), Command::Choose(choice))),
            _ => None,
        });
        kept.into_iter().chain(others).min_by_key(|it| it.0).map_or(Command::Pass, |it| it.1)
    }

    fn harm_of(&self, ship: ShipId, forecast: &Forecast) -> usize {
        let mishaps = [forecast.flight.bumped, forecast.ends_on_asteroid, forecast.forced.is_some()];
        let hazards = forecast.asteroids.len() + self.mines_under(ship, &forecast.flight).count();
        usize::from(forecast.flees) * FLEEING_HARM + 2 * hazards + mishaps.into_iter().filter(|&it| it).count()
    }
}
