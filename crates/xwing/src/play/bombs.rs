//! Dropping bombs, and setting them off.

use super::task::AbilityRef;
use super::{Play, Question, Task};
use crate::{Ability, BombKind, CardRef, Command, Decision, Event, Flight, ShipId, ShipSet, Trigger};

impl Play<'_> {
    pub fn drop_bomb(&mut self, card: CardRef, kind: BombKind) {
        let Some(pose) = self.view.landing_of(card.ship, kind) else { return };
        self.emit(Event::BombDropped { card, kind, pose });
        if let Some(mine) = self.view.bombs.last().filter(|bomb| bomb.kind == BombKind::Mine) {
            self.then([Task::SetOff(card, self.view.caught_by(mine))]);
        }
    }

    pub fn trip_mines(&mut self, ship: ShipId, flight: &Flight) {
        let before = self.tasks.len();
        let mines = self.view.mines_under(ship, flight);
        self.tasks.extend(mines.map(|mine| Task::SetOff(mine.card, ShipSet::from_iter([ship]))));
        self.tasks[before..].reverse();
    }

    pub fn set_off(&mut self, card: CardRef, ships: ShipSet) -> Option<Question> {
        let (view, owner) = (&*self.view, self.view[card.ship].side);
        let ships: ShipSet = ships.iter().filter(|&ship| self.is_flying(ship)).collect();
        let worst = ships.iter().min_by_key(|&ship| match view[ship].side == owner {
            true => u32::MAX - view[ship].toughness(),
            false => view[ship].toughness(),
        })?;
        if ships.len() > 1 {
            let suggested = Command::Pick(worst);
            return self.ask(card.ship, Decision::UseCard { card, ships, optional: false, suggested });
        }
        self.explode(card, ships);
        None
    }

    /// The charges go off one by one, those of the side with initiative first.
    pub fn detonate(&mut self) {
        let (view, first) = (&*self.view, self.view.sides_in_order()[0]);
        let charges = view.bombs.iter().filter(|bomb| bomb.kind == BombKind::Charge);
        if let Some(charge) = charges.min_by_key(|charge| view[charge.card.ship].side != first) {
            let (card, ships) = (charge.card, view.caught_by(charge));
            self.then([Task::Detonate]);
            self.explode(card, ships);
        }
    }

    /// The card works although it is discarded, and even if its ship is gone.
    pub fn explode(&mut self, card: CardRef, ships: ShipSet) {
        self.emit(Event::BombExploded { card, ships });
        let goes_off = |ability: &Ability| matches!(ability, Ability::When { trigger: Trigger::Explodes, .. });
        if let Some(index) = self.view.abilities_of(card).iter().position(goes_off) {
            for ship in Vec::from(ships).into_iter().rev() {
                self.start_effects(AbilityRef { card, index: index as u8 }, Some(ship), true);
            }
        }
    }
}
