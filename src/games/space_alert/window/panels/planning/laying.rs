//! Laying, turning, moving, giving and taking back cards, by mouse and by key.

use egui::{PointerButton, Response};
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, BoardSlot, Card, Cards, Command, Half, MemberId, Planning};
use rangeband_text::{Tone, tr};
use rangeband_ui::paint;

use super::clock::is_real_time;
use super::hand::Pick;
use super::{Clock, ForecastAid};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panel_state::{Held, PanelState};

use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::panels::toast::Toast;

/// The seat's hand, and the heroic card of the android whose board the cursor is on.
fn within_reach(planning: &Planning, seat: Seat, cursor: BoardSlot) -> Cards {
    let mut cards = planning.players.get(seat.index()).map(|player| player.hand.cards()).unwrap_or_default();
    planning.heroic.get(cursor.member.index()).into_iter().flatten().for_each(|&card| cards.add(card));
    cards
}

/// Of the cards that show this action, the one whose other half the hand can best spare.
fn spare(cards: Cards, action: Action) -> Option<Card> {
    let other = action.half().other();
    let copies = |card: &Card| cards.iter().filter(|it| it.action(other) == card.action(other)).count();
    cards.kinds().filter(|card| card.action(action.half()) == action).max_by_key(copies)
}

fn first_free(planning: &Planning, member: MemberId) -> BoardSlot {
    let mut spots = planning.open_phase(member).turns().map(|slot| BoardSlot { member, slot });
    let first = BoardSlot { member, slot: *planning.open_phase(member).turns().start() };
    spots.find(|&spot| planning.at(spot).is_none()).unwrap_or(first)
}

/// Alone, the end of one android's phase leads to the next android.
fn after(planning: &Planning, spot: BoardSlot) -> Option<BoardSlot> {
    if spot.slot < *planning.open_phase(spot.member).turns().end() {
        return Some(BoardSlot { slot: spot.slot + 1, ..spot });
    }
    planning.members().find(|&next| planning.is_solo() && next > spot.member).map(|next| first_free(planning, next))
}

/// One person's hands on the boards, for one frame.
pub struct Laying<'a> {
    pub canvas: &'a Canvas,
    pub toast: &'a mut Toast,
    pub table: &'a mut Table,
    pub panel_state: &'a mut PanelState,
    pub planning: &'a Planning,
    pub seat: Seat,
}

impl Laying<'_> {
    pub fn attempt(&mut self, command: Command) -> bool {
        self.table.attempt(self.canvas, self.toast, command)
    }

    pub fn lay(&mut self, card: Card, half: Half, spot: BoardSlot) {
        if !self.attempt(Command::Lay { card, half, spot }) {
            return;
        }
        if self.planning.at(spot).is_some() {
            self.toast.show(self.canvas, Tone::Plain, tr!("sa-replaced", slot = spot.slot));
        }
        // An android's cards are final, so one drag must not aim the next click at it too.
        let is_aside = spot.member != self.panel_state.cursor.member && !self.planning.is_solo();
        if !(is_aside && self.planning.is_android(spot.member)) {
            self.panel_state.cursor = after(self.planning, spot).unwrap_or(spot);
            self.panel_state.filled = Some((spot, self.panel_state.cursor));
        }
    }

    /// Another player's board comes with their seat.
    pub fn go_to(&mut self, member: MemberId) {
        if crewmates::level(self.table, member).is_some() {
            let who = text::Names::of(self.table.view()).member(member);
            return self.toast.show(self.canvas, Tone::Plain, tr!("sa-crewmate-board", who = who));
        }
        if !self.planning.is_android(member) && member.0 != self.seat.0 {
            self.table.take_seat(Seat(member.0));
        }
        self.panel_state.cursor = first_free(self.planning, member);
        self.canvas.animate();
    }

    pub fn last_laid(&self) -> BoardSlot {
        last_laid(self.planning, self.seat, self.panel_state)
    }

    /// A click lays the half at the cursor. An android's heroic card first brings the cursor to its board.
    pub fn pick(&mut self, Pick { card, half, is_dragged, android }: Pick) {
        match android.filter(|&member| member != self.panel_state.cursor.member) {
            _ if is_dragged => self.panel_state.held = Some(Held { card, half, from: None }),
            Some(member) => self.go_to(member),
            None => self.lay(card, half, self.panel_state.cursor),
        }
        self.canvas.animate();
    }

    pub fn take_back(&mut self) {
        let spot = self.last_laid();
        if self.planning.at(spot).is_none() || self.attempt(Command::TakeBack(spot)) {
            self.panel_state.cursor = spot;
        }
    }

    pub fn strike(&mut self, stroke: Stroke, clock: &mut Clock) {
        let (cursor, cards) =
            (self.panel_state.cursor, within_reach(self.planning, self.seat, self.panel_state.cursor));
        let own_heroic = self.planning.heroic[cursor.member.index()].or(cards.kinds().find(|card| card.is_heroic()));
        let (card, half, name) = match stroke {
            Stroke::Lay(action) if action.is_heroic() => {
                (own_heroic.filter(|card| card.action(Half::Action) == action), Half::Action, text::action(action))
            }
            Stroke::Lay(action) => (spare(cards, action), action.half(), text::action(action)),
            Stroke::HeroicMove => (own_heroic, Half::Movement, tr!("sa-heroic-move")),
            Stroke::Skip => {
                let first = BoardSlot { slot: *self.planning.open_phase(cursor.member).turns().start(), ..cursor };
                return self.panel_state.cursor = after(self.planning, cursor).unwrap_or(first);
            }
            Stroke::Erase => return self.take_back(),
            Stroke::Turn => {
                return match &mut self.panel_state.held {
                    Some(held @ Held { from: None, .. }) => held.half = held.half.other(),
                    _ => _ = self.attempt(Command::Turn(self.last_laid())),
                };
            }
            Stroke::Board(member) if self.planning.members().any(|it| it == member) => return self.go_to(member),
            Stroke::Board(_) => return,
            Stroke::Pause => return clock.running ^= is_real_time(self.table),
        };
        match card {
            Some(card) => self.lay(card, half, cursor),
            None => self.toast.show(self.canvas, Tone::Danger, tr!("sa-none-in-hand", action = name)),
        }
    }

    pub fn touch(&mut self, response: &Response, shown: &ShownMoment, aid: &ForecastAid, spot: BoardSlot) {
        let face = cards::face(self.table.view(), self.panel_state, shown, spot);

        let laid = self.planning.at(spot).filter(|_| matches!(face, Some(Face::Up(_))));
        let laid = laid.and_then(|laid| Some((laid.card?, laid.half)));
        if let Some((card, half)) = laid.filter(|_| response.hovered() && self.panel_state.held.is_none()) {
            let warning = aid.warning(self.table.view(), spot);
            let help =
                warning.unwrap_or_else(|| tr!("sa-other-half", action = text::action(card.action(half.other()))));
            paint::tooltip(response, &text::action(card.action(half)), &help);
        }
        let grabbed = response.drag_started_by(PointerButton::Primary);
        if !(grabbed || response.clicked() || response.secondary_clicked()) {
            return;
        }
        if crewmates::level(self.table, spot.member).is_some() {
            return self.go_to(spot.member);
        }
        let was_here = self.panel_state.cursor == spot;
        let mut seat = self.seat;
        if !self.planning.is_android(spot.member) && spot.member.0 != seat.0 {
            self.go_to(spot.member);
            seat = Seat(spot.member.0);
        }
        if self.planning.may_reach(seat, spot).is_ok() {
            self.panel_state.cursor = spot;
        }
        self.canvas.animate();
        let Some((card, half)) = laid else { return };
        if grabbed && self.planning.may_lift(seat, spot).is_ok() {
            self.panel_state.held = Some(Held { card, half, from: Some(spot) });
        } else if grabbed || was_here || response.secondary_clicked() {
            // For a card that cannot be lifted, this only brings the reason.
            self.attempt(Command::Turn(spot));
        }
    }
}

pub fn keep_cursor_in_reach(planning: &Planning, seat: Seat, panel_state: &mut PanelState) {
    if planning.may_reach(seat, panel_state.cursor).is_err() {
        let stays = planning.is_android(panel_state.cursor.member) && !planning.is_solo();
        panel_state.cursor = first_free(planning, if stays { panel_state.cursor.member } else { MemberId(seat.0) });
    }
}

/// The card under the cursor or, if there is none, the one just before it.
pub fn last_laid(planning: &Planning, seat: Seat, panel_state: &PanelState) -> BoardSlot {
    let cursor = panel_state.cursor;
    let filled = panel_state.filled.filter(|&(_, then)| then == cursor).map(|(spot, _)| spot);
    let before = filled.unwrap_or(BoardSlot { slot: cursor.slot.saturating_sub(1), ..cursor });
    let goes_back = planning.at(cursor).is_none() && planning.may_reach(seat, before).is_ok();
    if goes_back { before } else { cursor }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_spends_the_card_whose_other_half_is_commonest() {
        let mut hand = Cards::default();
        [Card::ARed, Card::ALift, Card::BRed].into_iter().for_each(|card| hand.add(card));
        assert_eq!(
            [Action::A, Action::Red, Action::C].map(|it| spare(hand, it)),
            [Some(Card::ARed), Some(Card::ARed), None]
        );
    }
}
