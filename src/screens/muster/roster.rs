//! The builder's middle column: who is in the force, and what fills their slots.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use super::builder::Builder;
use super::parts::{self, INDENT, Laid};
use super::{Armoury, Member};
use crate::log::Reason;
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{Button, dialog, paint};
use crate::words::{self, say};

const SOCKETS_ACROSS: usize = 3;
const SOCKET: f32 = 32.0;
const GAP: f32 = 6.0;

impl<A: Armoury> Builder<A> {
    /// Gives the force with the member that was doubled or removed.
    pub(super) fn show_roster(&mut self, ui: &mut Ui, room: Rect, members: &[Member<A::Force>]) -> Option<A::Force> {
        let mut taken = None;
        parts::scrolling(ui, room, "roster", |ui| {
            if members.is_empty() {
                parts::note(ui, &A::say("empty"), MUTED);
            }
            for (index, member) in members.iter().enumerate() {
                taken = self.show_member(ui, index, member).or(taken.take());
            }
        });
        taken
    }

    fn show_member(&mut self, ui: &mut Ui, index: usize, member: &Member<A::Force>) -> Option<A::Force> {
        let (laid, name) = (Laid::new(ui, &member.line, &member.line.text), &member.line.name);
        let (head, rows) = (laid.height(), member.sockets.len().div_ceil(SOCKETS_ACROSS));
        let card = dialog::row(ui, head + rows as f32 * (SOCKET + GAP) + if rows > 0 { 4.0 } else { 0.0 });
        if !ui.is_rect_visible(card) {
            return None;
        }
        let is_open = self.socket.is_some_and(|(open, _)| open == index);
        paint::card(ui.painter(), card, theme::colour(A::side(self.seat).1), false, is_open);
        paint::describe(ui, card.with_max_y(card.top() + head), ("member", index), name);
        laid.draw(ui, card, 84.0, TEXT, TEXT);

        let mut room =
            card.with_min_x(card.left() + INDENT).with_max_x(card.right() - 12.0).with_min_y(card.top() + head);
        for (row, sockets) in member.sockets.chunks(SOCKETS_ACROSS).enumerate() {
            let slots = paint::columns(paint::cut_top(&mut room, SOCKET, GAP), SOCKETS_ACROSS, GAP);
            for ((socket, slot), place) in sockets.iter().zip(slots).zip(row * SOCKETS_ACROSS..) {
                let button = match &socket.filled {
                    Some((card, cost, _)) => {
                        let label = say!("muster-fitted", name = words::Tone::Good.on(card), cost = cost);
                        Button::new(label).help(&socket.kind)
                    }
                    None => Button::new(&socket.kind).icon(icon::PLUS),
                };
                let this = Some((index, place));
                if button.chosen(self.socket == this).clicked(ui, slot) {
                    self.open_socket(this.filter(|_| self.socket != this));
                }
            }
        }

        let slot = |right| Align2::RIGHT_TOP.anchor_size(card.right_top() + vec2(right, 10.0), vec2(34.0, 34.0));
        let bar = |cause| Reason { title: say!("muster-no-more"), text: words::cause(cause), rule: "" };
        let more = Button::icon_only(icon::PLUS, say!("muster-one-more", name = name)).repeats(true);
        let more = more.barred(member.one_more.as_ref().err().map(bar)).clicked(ui, slot(-52.0));
        let fewer = Button::icon_only(icon::MINUS, say!("muster-one-fewer", name = name));
        let fewer = fewer.repeats(true).clicked(ui, slot(-12.0));
        if fewer { Some(member.one_fewer.clone()) } else { member.one_more.clone().ok().filter(|_| more) }
    }
}
