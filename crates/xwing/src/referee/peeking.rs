//! Cards that look at a dial which is still face down, and have a dial turned before it is revealed.

use super::{Play, Question, Task};
use crate::{About, CardRef, Choice, Decision, Dial, Event, Manoeuvre, Permit, Resolving, Rule, ShipId, Until};

impl Play<'_> {
    pub(crate) fn see_dial(&mut self, ship: ShipId) {
        if let Dial::Known(manoeuvre) = self.view[ship].dial {
            self.emit(Event::DialSeen { ship, manoeuvre });
        }
    }

    /// The ability goes on only if the guess is right.
    pub(crate) fn guess_dial(&mut self, resolving: Resolving, ship: ShipId, manoeuvre: Manoeuvre) {
        let is_right = self.view[ship].dial == Dial::Known(manoeuvre);
        if is_right {
            self.go_on(resolving);
        } else if !resolving.announced {
            self.announce(resolving);
        }
        self.emit(Event::DialGuessed { card: resolving.card, manoeuvre });
        self.see_dial(ship);
    }

    /// The ship's side plans again, for that ship alone, so the new dial is as secret as the old.
    pub(crate) fn redial(&mut self, ship: ShipId) {
        self.emit(Event::DialUnlocked { ship });
        self.then([Task::Plan]);
    }

    pub(crate) fn nudge_dial(&mut self, ship: ShipId, card: CardRef) {
        self.see_dial(ship);
        self.apply(ship, card, Rule::May(Permit::FlyRedWhileStressed), Until::EndOfPhase);
        self.then([Task::Nudge(ship, card)]);
    }

    pub(super) fn ask_for_neighbour(&mut self, id: ShipId, card: CardRef) -> Option<Question> {
        let Dial::Known(dialled) = self.view[id].dial else { return None };
        let options = Vec::from_iter(self.view[id].kind.dial.neighbours(dialled).map(Choice::Manoeuvre));
        options.first()?;
        self.ask(id, Decision::Choose { card: Some(card), about: About::Neighbour(id), options, optional: false })
    }
}
