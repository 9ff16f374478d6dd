//! The pilot card at the bottom left, and beside it the upgrade, condition or damage card that is being read.

mod attached;
mod figures;
mod pilot;
mod reader;
mod surface;
#[cfg(test)]
mod tests;
mod tokens;

use bevy::prelude::{Res, ResMut, Resource};
use egui::Pos2;
use rangeband_mat::{Canvas, MatInput};
use rangeband_xwing::{CardRef, ShipId, Side};

pub use self::attached::look_of;
pub use self::figures::{HULL, action_art};
use self::pilot::PilotCard;
use super::decide::dial_of;
use super::roster;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{DialPointer, PointedAt, Preview};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::{Dock, Floating, GAP};

const HEIGHT: f32 = 572.0;
const LEAST_HEIGHT: f32 = 200.0;

/// Whose card is on show while no ship is pointed at.
#[derive(Resource, Default)]
pub struct OnShow {
    /// The ship that was clicked.
    kept: Option<ShipId>,
    /// The last ship to be in play, which stays between two turns.
    in_play: Option<ShipId>,
    /// The table's revision, while a person has something to decide.
    decision: Option<u64>,
    /// The small card that was clicked.
    read: Option<CardRef>,
    dial: DialPointer,
    /// Where the pointer lay as a decision last began or ended, and on which ship.
    rest: Option<(Option<Pos2>, Option<ShipId>)>,
}

impl OnShow {
    /// A ship that comes to be under a resting pointer is not being pointed at. Call it before [`Self::follow`].
    fn pointed_at(&mut self, hovered: Option<ShipId>, at: Option<Pos2>, decision: Option<u64>) -> Option<ShipId> {
        self.rest.take_if(|rest| rest.0 != at);
        if self.decision != decision {
            self.rest.get_or_insert((at, hovered));
        }
        hovered.filter(|_| self.rest.is_none_or(|rest| rest.1 == hovered))
    }

    /// A click keeps a card until the next click, or until a decision begins or ends.
    fn follow(&mut self, clicked: Option<ShipId>, in_play: Option<ShipId>, decision: Option<u64>) {
        if clicked.is_some() {
            self.kept = clicked.filter(|_| clicked != self.kept);
        }
        if std::mem::replace(&mut self.decision, decision) != decision || self.kept == in_play {
            self.kept = None;
        }
        self.in_play = in_play.or(self.in_play);
    }
}

pub fn show_card(
    (canvas, mat_input): (Res<Canvas>, Res<MatInput>),
    table: Res<Table>,
    (preview, pointer): (Res<Preview>, Res<PointedAt>),
    mut layout: ResMut<TableLayout>,
    mut on_show: ResMut<OnShow>,
    mut dial_pointer: ResMut<DialPointer>,
) {
    let view = table.view();
    let decision = table.decision().map(|_| table.revision());
    let pointed = on_show.pointed_at(pointer.hovered_ship(), canvas.ctx.pointer_latest_pos(), decision);
    on_show.follow(pointer.clicked_ship(), preview.focus.or(view.active), decision);
    let is_dragging = mat_input.pointer.is_some() && canvas.ctx.input(|input| input.pointer.is_decidedly_dragging());
    if is_dragging || mat_input.clicked_mat() && pointer.clicked.is_none() {
        on_show.kept = None;
    }

    let side = table.decision().and_then(|(seat, _)| Side::of(seat)).unwrap_or(Side::First);
    let wanted = [pointed.filter(|_| !is_dragging), on_show.kept, on_show.in_play];
    let ship = wanted.into_iter().find_map(|ship| view.ship(ship?));
    let Some(ship) = ship.or_else(|| view.ships.iter().find(|ship| ship.side == side)) else { return };

    let card = PilotCard {
        view,
        ship,
        dial: dial_of(view, &preview, ship.id),
        tokens: tokens::held_by(view, ship, &preview, table.is_real_table()),
        is_kept: on_show.kept == Some(ship.id),
        read: on_show.read,
    };
    let height = (layout.left.height() - roster::height_at_left(&table) - GAP).clamp(LEAST_HEIGHT, HEIGHT);
    let panel = Floating::new("pilot-card", Dock::BottomLeft).bare().most(height).least(LEAST_HEIGHT);
    let Some(answer) = layout.show(panel, |ui| card.show(ui)) else { return };

    // Planning hears of it in the next frame.
    *dial_pointer = answer.dial;
    if std::mem::replace(&mut on_show.dial, answer.dial) != answer.dial {
        canvas.animate();
    }
    if answer.is_closed {
        on_show.kept = None;
    }
    if answer.clicked.is_some() {
        on_show.read = answer.clicked.filter(|_| answer.clicked != on_show.read);
    }
    on_show.read.take_if(|read| read.ship != ship.id || is_dragging || mat_input.clicked_mat());
    if let Some(read) = answer.hovered.or(on_show.read).and_then(|card| attached::Attached::of(view, card)) {
        reader::show_beside(&canvas.ctx, answer.rect, view, &read);
    }
}
