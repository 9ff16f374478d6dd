//! Dragging cards onto a table game's boards, between their slots and off them.

use egui::{Key, Modifiers};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, BoardSlot, Card, Element, TableGame};
use rangeband_ui::theme::GOOD;

use crate::games::space_alert::window::panel_state::{Held, PanelState};
use crate::games::space_alert::window::panels::seats::Boards;

/// A table game knows only actions, so any card that shows this one stands in for it.
pub fn pick_up(panel_state: &mut PanelState, action: Action, from: Option<BoardSlot>) {
    let half = action.half();
    panel_state.held = Card::ALL.iter().find(|card| card.action(half) == action).map(|&card| Held { card, half, from });
}

/// Once the card is let go, changes the draft and gives the cursor's next place.
pub fn carry(
    canvas: &Canvas,

    boards: &Boards,
    panel_state: &mut PanelState,
    draft: &mut TableGame,
) -> Option<BoardSlot> {
    let (at, down) = canvas.ctx.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let to = at.and_then(|at| boards.spot_at(at));
    if let Some(spot) = to {
        boards.outline(spot, GOOD);
    }
    let cancelled = canvas.pressed(Modifiers::NONE, Key::Escape);
    let held = panel_state.held.take_if(|_| cancelled || !down).filter(|_| !cancelled)?;
    if to.is_none() && boards.panel.contains(at?) {
        return None;
    }
    let covered = to.and_then(|to| draft.crew.get(to.member.index())?.get(to.slot));
    for (spot, action) in [(held.from, covered), (to, Some(held.card.action(held.half)))] {
        if let Some(spot) = spot {
            draft.crew.get_mut(spot.member.index())?.set(spot.slot, action, false);
        }
    }
    to.map(|to| BoardSlot { slot: draft.mode.slots().min(to.slot + 1), ..to }).or(held.from)
}
