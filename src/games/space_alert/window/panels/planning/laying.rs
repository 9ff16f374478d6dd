//! Laying, turning, moving, giving and taking back cards, by mouse and by key.

use bevy::prelude::{Res, ResMut};
use egui::{PointerButton, Ui};
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, BoardSlot, Card, Cards, Command, Half, MemberId, Planning};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::GOLD;
use rangeband_ui::{clickable, paint};

use super::clock::is_real_time;
use super::{Clock, ForecastAid};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panel_state::{Held, PanelState};
use crate::games::space_alert::window::panels::boards::Boards;
use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::panels::toast::Toast;

/// The seat's hand, and the heroic card of the android whose board the cursor is on.
pub fn within_reach(planning: &Planning, seat: Seat, cursor: BoardSlot) -> Cards {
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
    fn go_to(&mut self, member: MemberId) {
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

    /// The card under the cursor or, if there is none, the one just before it.
    pub fn last_laid(&self) -> BoardSlot {
        let cursor = self.panel_state.cursor;
        let filled = self.panel_state.filled.filter(|&(_, then)| then == cursor).map(|(spot, _)| spot);
        let before = filled.unwrap_or(BoardSlot { slot: cursor.slot.saturating_sub(1), ..cursor });
        let goes_back = self.planning.at(cursor).is_none() && self.planning.may_reach(self.seat, before).is_ok();
        if goes_back { before } else { cursor }
    }

    pub fn take_back(&mut self) {
        let spot = self.last_laid();
        if self.planning.at(spot).is_none() || self.attempt(Command::TakeBack(spot)) {
            self.panel_state.cursor = spot;
        }
    }

    fn strike(&mut self, stroke: Stroke, clock: &mut Clock) {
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

    fn touch(&mut self, ui: &Ui, boards: &Boards, shown: &ShownMoment, aid: &ForecastAid, spot: BoardSlot) {
        let face = cards::face(self.table.view(), self.panel_state, shown, spot);
        let response = boards.feel(ui, self.table.view(), spot, face);
        let laid = self.planning.at(spot).filter(|_| matches!(face, Some(Face::Up(_))));
        let laid = laid.and_then(|laid| Some((laid.card?, laid.half)));
        if let Some((card, half)) = laid.filter(|_| response.hovered() && self.panel_state.held.is_none()) {
            let warning = aid.warning(self.table.view(), spot);
            let help =
                warning.unwrap_or_else(|| tr!("sa-other-half", action = text::action(card.action(half.other()))));
            paint::tooltip(&response, &text::action(card.action(half)), &help);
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

pub fn lay_cards(
    canvas: Res<Canvas>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
    mut clock: ResMut<Clock>,
) {
    let (Some(planning), Some(seat)) = (table.view().being_planned().cloned(), panel_state.seat) else {
        return panel_state.held = panel_state.held.filter(|_| table.view().being_entered().is_some());
    };
    if planning.may_reach(seat, panel_state.cursor).is_err() {
        let stays = planning.is_android(panel_state.cursor.member) && !planning.is_solo();
        panel_state.cursor = first_free(&planning, if stays { panel_state.cursor.member } else { MemberId(seat.0) });
    }
    let (ui, boards) = (canvas.ui("laying"), Boards::new(&panel_state, &shown));
    let mut laying = Laying {
        canvas: &canvas,
        toast: &mut toast,
        table: &mut table,
        panel_state: &mut panel_state,
        planning: &planning,
        seat,
    };
    for member in boards.members() {
        if crewmates::level(laying.table, member).is_some() {
            continue;
        }
        let label = tr!("sa-board-of", who = text::Names::of(laying.table.view()).member(member));
        let response = clickable(&ui, boards.name(member), &label, true);
        if laying.panel_state.held.is_none() {
            paint::tooltip(&response, &label, &tr!("sa-board-help", key = member.index() + 1));
        }
        if response.clicked() {
            laying.go_to(member);
        }
    }
    planning.spots().for_each(|spot| laying.touch(&ui, &boards, &shown, &aid, spot));
    if let Some(stroke) = laying.panel_state.strokes.pop_front() {
        laying.strike(stroke, &mut clock);
    }
    match laying.panel_state.held {
        Some(held) => laying.carry(&ui, &boards, held),
        None => boards.outline(&ui, laying.panel_state.cursor, GOLD),
    }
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
