//! Laying, turning, moving, giving and taking back cards, by mouse and by key.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{PointerButton, Ui};
use rangeband_core::Seat;
use rangeband_space_alert::{Action, Card, Cards, Command, Half, MemberId, Planning, Spot};

use super::super::boards::Boards;
use super::super::cards::{self, Face};
use super::super::desk::{Desk, Held};
use super::super::keys::Stroke;
use super::super::scene::Scene;
use super::super::{Table, crewmates, words};
use super::clock::is_real_time;
use super::{Aid, Clock};
use crate::overlay::button::clickable;
use crate::overlay::paint;
use crate::overlay::theme::GOLD;
use crate::overlay::toast::Toast;
use crate::window::Canvas;
use crate::words::{Tone, say};

/// The seat's hand, and the heroic card of the android whose board the cursor is on.
pub fn within_reach(planning: &Planning, seat: Seat, cursor: Spot) -> Cards {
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

fn first_free(planning: &Planning, member: MemberId) -> Spot {
    let mut spots = planning.open_phase(member).turns().map(|slot| Spot { member, slot });
    let first = Spot { member, slot: *planning.open_phase(member).turns().start() };
    spots.find(|&spot| planning.at(spot).is_none()).unwrap_or(first)
}

/// Alone, the end of one android's phase leads to the next android.
fn after(planning: &Planning, spot: Spot) -> Option<Spot> {
    if spot.slot < *planning.open_phase(spot.member).turns().end() {
        return Some(Spot { slot: spot.slot + 1, ..spot });
    }
    planning.members().find(|&next| planning.is_solo() && next > spot.member).map(|next| first_free(planning, next))
}

/// One person's hands on the boards, for one frame.
pub struct Laying<'a> {
    pub canvas: &'a Canvas,
    pub toast: &'a mut Toast,
    pub table: &'a mut Table,
    pub desk: &'a mut Desk,
    pub planning: &'a Planning,
    pub seat: Seat,
}

impl Laying<'_> {
    pub fn attempt(&mut self, command: Command) -> bool {
        self.table.attempt(self.canvas, self.toast, command)
    }

    pub fn lay(&mut self, card: Card, half: Half, spot: Spot) {
        if !self.attempt(Command::Lay { card, half, spot }) {
            return;
        }
        if self.planning.at(spot).is_some() {
            self.toast.say(self.canvas, Tone::Plain, say!("sa-replaced", slot = spot.slot));
        }
        // An android's cards are final, so one drag must not aim the next click at it too.
        let is_aside = spot.member != self.desk.cursor.member && !self.planning.is_solo();
        if !(is_aside && self.planning.is_android(spot.member)) {
            self.desk.cursor = after(self.planning, spot).unwrap_or(spot);
            self.desk.filled = Some((spot, self.desk.cursor));
        }
    }

    /// Another player's board comes with their seat.
    fn go_to(&mut self, member: MemberId) {
        if crewmates::level(self.table, member).is_some() {
            let who = words::Names::of(self.table.view()).member(member);
            return self.toast.say(self.canvas, Tone::Plain, say!("sa-crewmate-board", who = who));
        }
        if !self.planning.is_android(member) && member.0 != self.seat.0 {
            self.table.take_seat(Seat(member.0));
        }
        self.desk.cursor = first_free(self.planning, member);
        self.canvas.animate();
    }

    /// The card under the cursor or, if there is none, the one just before it.
    pub fn last_laid(&self) -> Spot {
        let cursor = self.desk.cursor;
        let filled = self.desk.filled.filter(|&(_, then)| then == cursor).map(|(spot, _)| spot);
        let before = filled.unwrap_or(Spot { slot: cursor.slot.saturating_sub(1), ..cursor });
        let goes_back = self.planning.at(cursor).is_none() && self.planning.may_reach(self.seat, before).is_ok();
        if goes_back { before } else { cursor }
    }

    pub fn take_back(&mut self) {
        let spot = self.last_laid();
        if self.planning.at(spot).is_none() || self.attempt(Command::TakeBack(spot)) {
            self.desk.cursor = spot;
        }
    }

    fn strike(&mut self, stroke: Stroke, clock: &mut Clock) {
        let (cursor, cards) = (self.desk.cursor, within_reach(self.planning, self.seat, self.desk.cursor));
        let own_heroic = self.planning.heroic[cursor.member.index()].or(cards.kinds().find(|card| card.is_heroic()));
        let (card, half, name) = match stroke {
            Stroke::Lay(action) if action.is_heroic() => {
                (own_heroic.filter(|card| card.action(Half::Action) == action), Half::Action, words::action(action))
            }
            Stroke::Lay(action) => (spare(cards, action), action.half(), words::action(action)),
            Stroke::HeroicMove => (own_heroic, Half::Movement, say!("sa-heroic-move")),
            Stroke::Skip => {
                let first = Spot { slot: *self.planning.open_phase(cursor.member).turns().start(), ..cursor };
                return self.desk.cursor = after(self.planning, cursor).unwrap_or(first);
            }
            Stroke::Erase => return self.take_back(),
            Stroke::Turn => {
                return match &mut self.desk.held {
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
            None => self.toast.say(self.canvas, Tone::Danger, say!("sa-none-in-hand", action = name)),
        }
    }

    fn touch(&mut self, ui: &Ui, boards: &Boards, scene: &Scene, aid: &Aid, spot: Spot) {
        let face = cards::face(self.table.view(), self.desk, scene, spot);
        let response = boards.feel(ui, self.table.view(), spot, face);
        let laid = self.planning.at(spot).filter(|_| matches!(face, Some(Face::Up(_))));
        let laid = laid.and_then(|laid| Some((laid.card?, laid.half)));
        if let Some((card, half)) = laid.filter(|_| response.hovered() && self.desk.held.is_none()) {
            let warning = aid.warning(self.table.view(), spot);
            let help =
                warning.unwrap_or_else(|| say!("sa-other-half", action = words::action(card.action(half.other()))));
            paint::tooltip(&response, &words::action(card.action(half)), &help);
        }
        let grabbed = response.drag_started_by(PointerButton::Primary);
        if !(grabbed || response.clicked() || response.secondary_clicked()) {
            return;
        }
        if crewmates::level(self.table, spot.member).is_some() {
            return self.go_to(spot.member);
        }
        let was_here = self.desk.cursor == spot;
        let mut seat = self.seat;
        if !self.planning.is_android(spot.member) && spot.member.0 != seat.0 {
            self.go_to(spot.member);
            seat = Seat(spot.member.0);
        }
        if self.planning.may_reach(seat, spot).is_ok() {
            self.desk.cursor = spot;
        }
        self.canvas.animate();
        let Some((card, half)) = laid else { return };
        if grabbed && self.planning.may_lift(seat, spot).is_ok() {
            self.desk.held = Some(Held { card, half, from: Some(spot) });
        } else if grabbed || was_here || response.secondary_clicked() {
            // For a card that cannot be lifted, this only brings the reason.
            self.attempt(Command::Turn(spot));
        }
    }
}

pub fn lay_cards(
    canvas: Res<Canvas>,
    scene: Res<Scene>,
    aid: Res<Aid>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut desk: ResMut<Desk>,
    mut clock: ResMut<Clock>,
) {
    let (Some(planning), Some(seat)) = (table.view().being_planned().cloned(), desk.seat) else {
        return desk.held = desk.held.filter(|_| table.view().being_entered().is_some());
    };
    if planning.may_reach(seat, desk.cursor).is_err() {
        let stays = planning.is_android(desk.cursor.member) && !planning.is_solo();
        desk.cursor = first_free(&planning, if stays { desk.cursor.member } else { MemberId(seat.0) });
    }
    let (ui, boards) = (canvas.ui("laying"), Boards::new(&desk, &scene));
    let mut laying =
        Laying { canvas: &canvas, toast: &mut toast, table: &mut table, desk: &mut desk, planning: &planning, seat };
    for member in boards.members() {
        if crewmates::level(laying.table, member).is_some() {
            continue;
        }
        let label = say!("sa-board-of", who = words::Names::of(laying.table.view()).member(member));
        let response = clickable(&ui, boards.name(member), &label, true);
        if laying.desk.held.is_none() {
            paint::tooltip(&response, &label, &say!("sa-board-help", key = member.index() + 1));
        }
        if response.clicked() {
            laying.go_to(member);
        }
    }
    planning.spots().for_each(|spot| laying.touch(&ui, &boards, &scene, &aid, spot));
    if let Some(stroke) = laying.desk.strokes.pop_front() {
        laying.strike(stroke, &mut clock);
    }
    match laying.desk.held {
        Some(held) => laying.carry(&ui, &boards, held),
        None => boards.outline(&ui, laying.desk.cursor, GOLD),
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
