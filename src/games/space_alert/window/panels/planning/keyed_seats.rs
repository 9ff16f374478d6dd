//! The seats that are played with a group of keys: what their presses do, and their named cursors.

use egui::{Align2, Id, LayerId, Order, Painter, Rect, Stroke, StrokeKind, vec2};
use rangeband_core::Seat;
use rangeband_space_alert::{BoardSlot, Command, Half, MemberId, View};
use rangeband_ui::theme::INK;
use rangeband_ui::{Chip, paint};

use super::hand::{Pile, Place};
use super::key_cursor::{KeyCursor, Request, Stop};
use super::laying::Laying;
use crate::games::space_alert::text;
use crate::games::space_alert::window::crew_colour;
use crate::games::space_alert::window::key_groups::KeyGroup;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::seats::Boards;
use crate::games::space_alert::window::scene::faces;

impl Laying<'_> {
    /// A group that another seat has is taken from it. `None` leaves the seat to the mouse.
    pub(super) fn give_keys(&mut self, seat: Seat, group: Option<KeyGroup>) {
        let cursors = &mut self.panel_state.key_cursors;
        cursors.retain(|cursor| cursor.seat != seat && Some(cursor.group) != group);
        cursors.extend(group.map(|group| KeyCursor::new(group, seat, self.planning)));
        let state = &*self.panel_state;
        let free =
            state.desk.iter().find(|&it| state.keys_of(it).is_none()).filter(|_| state.keys_of(self.seat).is_some());
        if let Some(free) = free {
            self.go_to(MemberId(free.0));
        }
        self.canvas.animate();
    }

    /// One press of each group. The mouse keeps its seat, and whatever it carries.
    pub(super) fn take_presses(&mut self) {
        for index in 0..self.panel_state.key_cursors.len() {
            let cursor = &mut self.panel_state.key_cursors[index];
            cursor.follow(self.planning);
            let (seat, Some(press)) = (cursor.seat, cursor.presses.pop_front()) else { continue };
            match cursor.press(self.planning, press) {
                Some(Request::Play(Command::Lay { card, half, spot })) => _ = self.lay_as(seat, card, half, spot),
                Some(Request::Play(command)) => _ = self.attempt_as(seat, command),
                Some(Request::Lock) => self.go_onward(seat),
                None => {}
            }
            self.canvas.animate();
        }
    }
}

/// `cards` is where each card of the hands lies.
pub fn show_cursors(view: &View, panel_state: &PanelState, boards: &Boards, cards: &[(Place, Rect)]) {
    // The cards on the boards are drawn later, on the panel's own layer.
    let ctx = boards.painter.ctx();
    let layer = LayerId::new(Order::Middle, Id::new("key-cursors"));
    ctx.set_sublayer(boards.painter.layer_id(), layer);
    let painter = Painter::new(ctx.clone(), layer, boards.painter.clip_rect());
    for cursor in &panel_state.key_cursors {
        let member = MemberId(cursor.seat.0);
        let rect = match cursor.at {
            Stop::Slot(spot) => Some(boards.slot(spot)),
            Stop::Lock => boards.buttons.iter().find(|(it, _)| *it == member).map(|(_, button)| button.rect),
            Stop::Hand(seat) => boards.rows.get(seat.index()).map(|row| {
                let size = boards.slot(BoardSlot { member, slot: 1 }).size();
                Align2::RIGHT_BOTTOM
                    .align_size_within_rect(size, row.shrink2(vec2(12.0 + 46.0 * f32::from(cursor.group as u8), 5.0)))
            }),
            Stop::Card(place) => cards.iter().find(|(it, _)| *it == place).map(|(_, whole)| {
                let (top, bottom) = whole.split_top_bottom_at_fraction(0.5);
                if cursor.half == Half::Action { top } else { bottom }
            }),
        };
        let Some(rect) = rect else { continue };
        let colour = crew_colour(view, member);
        if let Some(held) = cursor.held {
            let lifted = rect.translate(vec2(0.0, -4.0));
            faces::draw(&painter, lifted, held.card.action(held.half));
            painter.rect_stroke(lifted, 6, Stroke::new(4.0, INK), StrokeKind::Outside);
            paint::dashed_outline(&painter, &paint::corners(lifted.expand(2.0)), Stroke::new(2.5, colour));
        } else {
            for (width, ink) in [(6.0, INK), (3.0, colour)] {
                painter.rect_stroke(rect.expand(1.5), 7, Stroke::new(width, ink), StrokeKind::Middle);
            }
        }
        // The frame runs through a pile's count.
        if let Stop::Card(place) = cursor.at
            && let Some(player) = view.being_planned().and_then(|it| it.players.get(place.owner.index()))
            && let Some(pile) = Pile::all(place.owner, player.hand.cards()).iter().find(|pile| pile.place == place)
            && let Some((_, whole)) = cards.iter().find(|(it, _)| *it == place)
        {
            pile.draw_count(&painter, *whole);
        }
        // A name would hide the words that say where the mouse can drop its gift.
        if panel_state.held.is_some() && view.being_planned().is_some_and(|it| it.transfer_open) {
            continue;
        }
        let tag = Chip::bright(text::Names::of(view).member(member), colour);
        // Under a card it hides neither the card's neighbours nor the keys that are shown over them.
        let foot = match cursor.at {
            Stop::Card(_) => {
                rect.center_bottom() + vec2(0.0, if cursor.half == Half::Action { rect.height() } else { 0.0 })
            }
            _ => rect.center_bottom(),
        };
        let half_width = tag.size(&painter).x / 2.0;
        let foot = egui::pos2(
            foot.x.max(painter.clip_rect().left() + half_width).min(painter.clip_rect().right() - half_width),
            (foot.y + 9.0).min(painter.clip_rect().bottom() - 11.0),
        );
        tag.draw(&painter, foot, Align2::CENTER_CENTER);
    }
}
