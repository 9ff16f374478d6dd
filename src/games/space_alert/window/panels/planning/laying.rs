//! Laying, turning, moving, giving and taking back cards, by mouse and by key.

use egui::{PointerButton, Response};
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, BoardSlot, Card, Cards, Command, Half, MemberId, Planning};
use rangeband_text::{Tone, tr};
use rangeband_ui::paint;

use super::ForecastAid;
use super::hand::{Pick, Place};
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

pub fn open_slots(planning: &Planning, member: MemberId) -> impl Iterator<Item = BoardSlot> + use<> {
    planning.open_phase(member).turns().map(move |slot| BoardSlot { member, slot })
}

/// The first open slot, if they are all full.
pub fn first_free(planning: &Planning, member: MemberId) -> BoardSlot {
    let first = BoardSlot { member, slot: *planning.open_phase(member).turns().start() };
    open_slots(planning, member).find(|&spot| planning.at(spot).is_none()).unwrap_or(first)
}

/// Alone, the end of one android's phase leads to the next android.
fn after(planning: &Planning, spot: BoardSlot) -> Option<BoardSlot> {
    if spot.slot < *planning.open_phase(spot.member).turns().end() {
        return Some(BoardSlot { slot: spot.slot + 1, ..spot });
    }
    planning.members().find(|&next| planning.is_solo() && next > spot.member).map(|next| first_free(planning, next))
}

/// The people at the screen, with their hands on the boards for one frame.
pub struct Laying<'a> {
    pub canvas: &'a Canvas,
    pub toast: &'a mut Toast,
    pub table: &'a mut Table,
    pub panel_state: &'a mut PanelState,
    pub planning: &'a Planning,
    /// The mouse's.
    pub seat: Seat,
}

impl Laying<'_> {
    pub fn attempt(&mut self, command: Command) -> bool {
        self.table.attempt(self.canvas, self.toast, command)
    }

    /// Plays for any seat at the desk, and leaves the mouse with its own.
    pub fn attempt_as(&mut self, seat: Seat, command: Command) -> bool {
        if seat == self.seat {
            return self.attempt(command);
        }
        self.table.take_seat(seat);
        let is_played = self.attempt(command);
        self.table.take_seat(self.seat);
        is_played
    }

    pub fn lay_as(&mut self, seat: Seat, card: Card, half: Half, spot: BoardSlot) -> bool {
        let is_laid = self.attempt_as(seat, Command::Lay { card, half, spot });
        if is_laid && self.planning.at(spot).is_some() {
            self.toast.show(self.canvas, Tone::Plain, tr!("sa-replaced", slot = spot.slot));
        }
        is_laid
    }

    pub fn lay(&mut self, card: Card, half: Half, spot: BoardSlot) {
        if !self.lay_as(self.seat, card, half, spot) {
            return;
        }
        // An android's cards are final, so one drag must not aim the next click at it too.
        let is_aside = spot.member != self.panel_state.cursor.member && !self.planning.is_solo();
        if !(is_aside && self.planning.is_android(spot.member)) {
            self.panel_state.cursor = after(self.planning, spot).unwrap_or(spot);
            self.panel_state.filled = Some((spot, self.panel_state.cursor));
        }
    }

    /// Says whether the board is out of the desk's reach, and tells the player why.
    fn is_played_elsewhere(&mut self, member: MemberId) -> bool {
        let id = match () {
            () if crewmates::level(self.table, member).is_some() => "sa-crewmate-board",
            () if self.panel_state.phones.contains(Seat(member.0)) => "sa-on-phone",
            () => return false,
        };
        self.toast.show(self.canvas, Tone::Plain, tr!(id, who = text::Names::of(self.table.view()).member(member)));
        true
    }

    /// The mouse plays for the owner of what it touches. A closed hand comes with the curtain.
    fn act_for(&mut self, member: MemberId) {
        let seat = Seat(member.0);
        if !self.planning.is_android(member) && seat != self.seat {
            self.table.take_seat(seat);
            self.seat = seat;
            (self.panel_state.seat, self.panel_state.holder) = (Some(seat), Some(seat));
        }
    }

    pub fn go_to(&mut self, member: MemberId) {
        if !self.is_played_elsewhere(member) {
            self.act_for(member);
            self.panel_state.cursor = first_free(self.planning, member);
            self.canvas.animate();
        }
    }

    /// Where a click in this seat's hand would lay a card.
    pub fn aim(&self, seat: Seat) -> BoardSlot {
        let cursor = self.panel_state.cursor;
        // An android's cards are final, so the next player's click goes there only if its slot has just been chosen.
        let is_fresh = self.panel_state.filled.is_none_or(|(_, then)| then != cursor);
        let stays = seat == self.seat || self.planning.is_android(cursor.member) && is_fresh;
        if stays { cursor } else { first_free(self.planning, MemberId(seat.0)) }
    }

    pub fn last_laid(&self) -> BoardSlot {
        last_laid(self.planning, self.seat, self.panel_state)
    }

    /// A click lays the half at the cursor. An android's heroic card first brings the cursor to its board.
    pub fn pick(&mut self, Pick { place: Place { owner, card, .. }, half, is_dragged }: Pick) {
        let is_androids = self.planning.heroic.contains(&Some(card));
        let is_newcomer = !is_androids && owner.0 != self.seat.0;
        if is_newcomer {
            self.panel_state.cursor = self.aim(Seat(owner.0));
            self.act_for(owner);
        }
        let cursor = self.panel_state.cursor;
        match () {
            () if is_dragged => self.panel_state.held = Some(Held { card, half, from: None }),
            () if is_androids && owner != cursor.member => self.go_to(owner),
            // Nobody has chosen which card it would replace.
            () if is_newcomer && self.planning.at(cursor).is_some() => {
                self.toast.show(self.canvas, Tone::Plain, tr!("sa-slots-full"))
            }
            () => self.lay(card, half, cursor),
        }
        self.canvas.animate();
    }

    pub fn take_back(&mut self) {
        let spot = self.last_laid();
        if self.planning.at(spot).is_none() || self.attempt(Command::TakeBack(spot)) {
            self.panel_state.cursor = spot;
        }
    }

    pub fn strike(&mut self, stroke: Stroke) {
        if let Some(held) = &mut self.panel_state.held {
            held.half = if stroke == Stroke::Turn && held.from.is_none() { held.half.other() } else { held.half };
            return;
        }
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
                self.attempt(Command::Turn(self.last_laid()));
                return;
            }
            Stroke::Board(member) if self.planning.members().any(|it| it == member) => return self.go_to(member),
            Stroke::Board(_) | Stroke::Pause => return,
        };
        match card {
            Some(card) => self.lay(card, half, cursor),
            None => self.toast.show(self.canvas, Tone::Danger, tr!("sa-none-in-hand", action = name)),
        }
    }

    pub fn touch(&mut self, response: &Response, shown: &ShownMoment, aid: &ForecastAid, spot: BoardSlot) {
        let face = cards::face(self.table.view(), self.panel_state, shown, spot);

        let laid = self.planning.at(spot).and_then(|laid| Some((laid.card?, laid.half)));
        let is_read = matches!(face, Some(Face::Up(_))) && response.hovered() && self.panel_state.held.is_none();
        if let Some((card, half)) = laid.filter(|_| is_read) {
            let warning = aid.warning(self.table.view(), spot);
            let help =
                warning.unwrap_or_else(|| tr!("sa-other-half", action = text::action(card.action(half.other()))));
            paint::tooltip(response, &text::action(card.action(half)), &help);
        }
        let grabbed = response.drag_started_by(PointerButton::Primary);
        if !(grabbed || response.clicked() || response.secondary_clicked()) {
            return;
        }
        if self.is_played_elsewhere(spot.member) {
            return;
        }
        let was_here = self.panel_state.cursor == spot;
        self.act_for(spot.member);
        let seat = self.seat;
        if self.planning.may_reach(seat, spot).is_ok() {
            self.panel_state.filled.take_if(|_| !was_here);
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
