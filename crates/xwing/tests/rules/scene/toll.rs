//! Counts the damage that the odds of a shot are about: what its defender suffers up to the end of step 7.

use rangeband_xwing::*;

#[derive(Clone, Copy)]
pub struct Toll {
    target: ShipId,
    rolls_left: u8,
    pub damage: usize,
    pub is_final: bool,
}

impl Toll {
    pub fn of(view: &View, shot: &Shot) -> Self {
        let twice = view[shot.attacker].secondary(shot.weapon).is_some_and(|it| it.twice);
        Self { target: shot.target, rolls_left: 1 + u8::from(twice), damage: 0, is_final: false }
    }

    pub fn follow(&mut self, view: &View, event: &Event) {
        let later = [Window::Attacked, Window::Defended, Window::Destroyed, Window::WouldBeDestroyed];
        let is_later = |card| view.abilities_of(card).iter().filter_map(Ability::window).all(|it| later.contains(&it));
        match *event {
            _ if self.is_final => {}
            Event::AttackResolved { .. } => self.rolls_left -= 1,
            Event::AttackEnded => self.is_final = self.rolls_left == 0,
            Event::CardUsed { card, .. } => self.is_final = self.rolls_left == 0 && is_later(card),
            Event::ShieldLost { ship, .. } | Event::DamageDealt { ship, .. } if ship == self.target => self.damage += 1,
            _ => {}
        }
    }
}
