//! What follows from a ship's being set up: the obstacles under it, and the cards that see it arrive (X-L51).

use super::{Play, Task};
use crate::{CardRef, Cue, Event, Phase, Piece, Setup, ShipId, ShipSet, View, Window};

impl View {
    /// The ships of a set-up that is about to be confirmed, each with the card that lets it stand outside its zone.
    /// They are in the order that is best for their side: a ship whose card waits for its friends goes before them.
    pub(super) fn arrivals(&self, setup: &Setup) -> Vec<(ShipId, Option<CardRef>)> {
        let has_cards = self.marks.windows & Window::Placed.bit() != 0
            || (self.marks.own_rules | self.marks.other_rules) & crate::Rule::SET_UP != 0;
        let ships = setup.ships().filter(|_| has_cards && self.phase == Phase::Setup);
        let mut arrivals =
            Vec::from_iter(ships.map(|(ship, pose)| (ship, self.card_for_spot(setup, Piece::Ship(ship), pose))));
        arrivals.sort_by_key(|&(ship, card)| {
            (self.placing_rank(&self[ship]), card.is_some(), !self[ship].reacts_to(Window::Placed))
        });
        arrivals
    }
}

impl Play<'_> {
    /// They are all on the table by now.
    pub(super) fn receive(&mut self, arrivals: &[(ShipId, Option<CardRef>)]) {
        for &(ship, card) in arrivals {
            if let Some(card) = card {
                self.emit(Event::CardUsed { card, target: Some(ship).filter(|&it| it != card.ship) });
            }
        }
        let mut later = ShipSet::default();
        for &(ship, card) in arrivals.iter().rev() {
            self.then([Task::Placed(ship, later)]);
            if card.is_some() {
                self.suffer_obstacles(ship, self.view.obstacles_under(ship).collect());
            }
            later.set(ship, true);
        }
    }

    /// The ships that are placed `later` have yet to be there.
    pub(super) fn tell_of_placing(&mut self, ship: ShipId, later: ShipSet) {
        let first = self.waiting.len();
        self.open(Window::Placed, Cue::about(ship));
        self.waiting.extract_if(first.., |it| later.contains(it.card.ship)).for_each(drop);
    }
}
