//! A card that the mouse carries, and where it may be put down.

use bevy::prelude::Res;
use egui::{Align2, CursorIcon, Id, Key, LayerId, Modifiers, Order, Pos2, Rect, Stroke, StrokeKind, vec2};
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, MemberId};
use rangeband_ui::{Chip, paint, theme};

use super::laying::Laying;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::{Held, PanelState};
use crate::games::space_alert::window::panels::seats::Boards;
use crate::games::space_alert::window::scene::faces;
use crate::games::space_alert::window::{Table, crew_colour};

impl Laying<'_> {
    /// What letting go here would ask for.
    fn drop_at(&self, boards: &Boards, held: Held, at: Pos2) -> Option<Command> {
        let is_player = |member: &MemberId| !self.planning.is_android(*member) && member.0 != self.seat.0;
        let receiver = boards.member_at(at).filter(is_player);
        match (held.from, boards.spot_at(at), receiver) {
            (None, _, Some(to)) if self.planning.transfer_open => {
                Some(Command::Give { card: held.card, to: Seat(to.0) })
            }
            (None, Some(spot), _) => Some(Command::Lay { card: held.card, half: held.half, spot }),
            (Some(from), Some(to), _) => (from != to).then_some(Command::Move { from, to }),
            (Some(from), None, _) => (!boards.panel.contains(at)).then_some(Command::TakeBack(from)),
            (None, None, _) => None,
        }
    }

    pub(super) fn carry(&mut self, boards: &Boards, held: Held) {
        let (at, down) = self.canvas.ctx.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
        let command = at.and_then(|at| self.drop_at(boards, held, at));
        let target = match command {
            Some(Command::Lay { card, half, spot }) => {
                Some((boards.slot(spot), self.planning.may_lay(self.seat, card, half, spot).is_ok()))
            }
            Some(Command::Move { from, to }) => {
                Some((boards.slot(to), self.planning.may_move(self.seat, from, to).is_ok()))
            }
            Some(Command::Give { card, to }) => {
                Some((boards.rows[to.index()], self.planning.may_give(self.seat, card, to).is_ok()))
            }
            _ => None,
        };
        if let Some((rect, is_allowed)) = target {
            paint::drop_target(&self.canvas.ctx, rect, is_allowed);
        }
        let cancelled = self.canvas.pressed(Modifiers::NONE, Key::Escape) || !held.is_there(self.planning, self.seat);
        if down && !cancelled {
            return;
        }
        self.panel_state.held = None;
        match command.filter(|_| !cancelled) {
            Some(Command::Lay { card, half, spot }) => self.lay(card, half, spot),
            Some(command) => {
                if let (true, Command::Move { to, .. }) = (self.attempt(command.clone()), command) {
                    self.panel_state.cursor = to;
                }
            }
            None => {}
        }
    }
}

pub fn show_held_card(canvas: Res<Canvas>, table: Res<Table>, panel_state: Res<PanelState>) {
    let Some((held, at)) = panel_state.held.zip(canvas.ctx.pointer_latest_pos()) else { return };
    let painter = canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("held-card")));
    let rect = Rect::from_center_size(at, vec2(42.0, 66.0));
    painter.add(theme::SHADOW.as_shape(rect, 5));
    faces::draw(&painter, rect, held.card.action(held.half));
    if let Some(seat) = panel_state.seat.filter(|_| panel_state.desk.iter().count() > 1) {
        let (view, member) = (table.view(), MemberId(seat.0));
        let colour = crew_colour(view, member);
        painter.rect_stroke(rect, 6, Stroke::new(2.5, colour), StrokeKind::Outside);
        Chip::bright(text::Names::of(view).member(member), colour).draw(
            &painter,
            rect.center_bottom() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
        );
    }
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
}
