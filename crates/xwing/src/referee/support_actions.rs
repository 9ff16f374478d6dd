//! The jam, coordinate and reload actions (X-L29, X-L31).

use super::{Acting, Play, Question, Task};
use crate::{
    BarAction, Card, CardRef, Cue, Decision, Event, FreeAction, Refusal, ShipId, Slot, Token, TokenCause, View, Window,
};

/// The farthest band of a jam or a coordinate action.
const REACH: u8 = 2;

impl View {
    /// A jam is aimed at an enemy, and a coordinate action at another friend.
    pub(super) fn check_aim(&self, ship: ShipId, target: ShipId, at_friend: bool) -> Result<(), Refusal> {
        let is_meant = |_: &u8| target != ship && (self[target].side == self[ship].side) == at_friend;
        let range = self.band(ship, target).filter(is_meant).ok_or(Refusal::NotAnOption)?;
        let reaches = range <= REACH || self.counts_as_near(&self[ship], &self[target]);
        reaches.then_some(()).ok_or(Refusal::TargetOutOfRange { target, range, limit: REACH, is_friend: at_friend })
    }
}

impl Play<'_> {
    pub(super) fn coordinate(&mut self, ship: ShipId, friend: ShipId) {
        self.then([Task::Coordinated(friend, CardRef { ship, card: Card::Action(BarAction::Coordinate) })]);
        self.open(Window::Coordinating, Cue::about(ship).and(friend));
    }

    pub(super) fn ask_for_coordinated_action(&mut self, ship: ShipId, card: CardRef) -> Option<Question> {
        self.view[ship].pose?;
        let options = Acting::new(self.view, ship, Some((card, &FreeAction::Any))).options()?;
        self.ask(ship, Decision::Act { ship, granted_by: Some(card), options })
    }

    pub(super) fn reload(&mut self, ship: ShipId) {
        for upgrade in 0..self.view[ship].upgrades.len() as u8 {
            let fitted = &self.view[ship].upgrades[usize::from(upgrade)];
            if fitted.discarded && matches!(fitted.card.slot, Slot::Torpedo | Slot::Missile) {
                self.emit(Event::UpgradeRestored { ship, upgrade });
            }
        }
        self.change_tokens(ship, Token::WeaponsDisabled, 1, TokenCause::Action);
    }
}
