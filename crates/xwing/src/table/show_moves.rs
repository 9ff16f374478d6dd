//! What changed dials and unusual moves do to the table.

use crate::{Dial, Event, Treated, View};

impl View {
    pub(super) fn show_moves(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::DialTreated { ship, treated } if treated.manoeuvre.exists() => {
                let ship = self.ships.get_mut(ship.index())?;
                let stays_fixed = ship.treated.is_some_and(|it| it.is_fixed && it.colour == treated.colour);
                ship.treated = Some(Treated { is_fixed: treated.is_fixed || stays_fixed, ..treated });
                if ship.kind.dial.colour(treated.manoeuvre).is_some() {
                    ship.dial = Dial::Known(treated.manoeuvre);
                }
            }
            Event::DialUnlocked { ship } => {
                let side = self.ship(ship)?.side;
                (self.dials_locked[side.index()], self.redialling) = (false, Some(ship));
            }
            Event::PushOffered { ship, by } => {
                self.ships.get_mut(ship.index())?.was_pushed = true;
                self.pushed = Some((ship, by));
            }
            Event::PushDeclined { .. } => self.pushed = None,
            _ => return None,
        }
        Some(())
    }
}
