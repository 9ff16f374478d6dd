//! Dragging cards onto a table game's boards, between their slots and off them.

use bevy_egui::egui::{Key, Modifiers, PointerButton, Response, Ui};
use rangeband_space_alert::{Action, Card, Element, Spot, TableGame};

use super::super::boards::Boards;
use super::super::desk::{Desk, Held};
use crate::overlay::theme::GOOD;
use crate::window::Canvas;

/// A table game knows only actions, so any card that shows this one stands in for it.
pub fn pick_up(desk: &mut Desk, response: &Response, action: Action, from: Option<Spot>) {
    if response.drag_started_by(PointerButton::Primary) {
        let half = action.half();
        desk.held = Card::ALL.iter().find(|card| card.action(half) == action).map(|&card| Held { card, half, from });
    }
}

/// Once the card is let go, changes the draft and gives the cursor's next place.
pub fn carry(canvas: &Canvas, ui: &Ui, boards: &Boards, desk: &mut Desk, draft: &mut TableGame) -> Option<Spot> {
    let (at, down) = ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let to = at.and_then(|at| boards.spot_at(at)).filter(|spot| spot.slot <= draft.mode.slots());
    to.into_iter().for_each(|spot| boards.outline(ui, spot, GOOD));
    let cancelled = canvas.pressed(Modifiers::NONE, Key::Escape);
    let held = desk.held.take_if(|_| cancelled || !down).filter(|_| !cancelled)?;
    if to.is_none() && boards.panel.contains(at?) {
        return None;
    }
    let covered = to.and_then(|to| draft.crew.get(to.member.index())?.get(to.slot));
    for (spot, action) in [(held.from, covered), (to, Some(held.card.action(held.half)))] {
        if let Some(spot) = spot {
            draft.crew.get_mut(spot.member.index())?.set(spot.slot, action, false);
        }
    }
    to.map(|to| Spot { slot: draft.mode.slots().min(to.slot + 1), ..to }).or(held.from)
}
