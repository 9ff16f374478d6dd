//! What the person at the screen is in the middle of, and where this frame's panels go.

use std::collections::VecDeque;

use bevy::prelude::{Res, ResMut, Resource};
use egui::Rect;
use rangeband_core::Seat;
use rangeband_space_alert::{Action, Board, BoardSlot, Card, Half, MemberId};

use super::Table;
use super::keys::Stroke;
use super::panels::crewmates;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;

/// The height of the decision panel that holds a hand, and of the one that holds the scrubber.
pub const HAND_PANEL_HEIGHT: f32 = 170.0;
pub const RESOLUTION_PANEL_HEIGHT: f32 = 86.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    pub half: Half,
    /// `None` if it comes from the hand.
    pub from: Option<BoardSlot>,
}

#[derive(Resource)]
pub struct PanelState {
    /// Who may act in this frame.
    pub seat: Option<Seat>,
    /// The crewmate that has yet to plan for this moment. Time waits for it.
    pub thinker: Option<Seat>,
    /// The boards, with the cards that crewmates have called out.
    pub known: Vec<Board>,
    /// What the lab's coach would put in each slot.
    pub ghosts: Vec<(BoardSlot, Option<Action>)>,
    /// Whether a table game shows its threats and trajectories for changing, in place of its odds.
    pub editing: bool,
    /// The slot that the next click or key fills.
    pub cursor: BoardSlot,
    /// The slot that was last filled, and where that left the cursor.
    pub filled: Option<(BoardSlot, BoardSlot)>,
    pub held: Option<Held>,
    /// Whether the player is being asked about locking slots that are all empty.
    pub locking: bool,
    /// Keys wait their turn, since each must see the table as the one before left it.
    pub strokes: VecDeque<Stroke>,
    pub boards: Rect,
    /// The soundtrack, the table's settings, the odds or the score.
    pub other_panel: Rect,
}

impl Default for PanelState {
    fn default() -> Self {
        // There is no slot 0, so the first frame finds the cursor a place.
        let cursor = BoardSlot { member: MemberId(0), slot: 0 };
        Self {
            seat: None,
            thinker: None,
            known: Vec::new(),
            ghosts: Vec::new(),
            editing: true,
            cursor,
            filled: None,
            held: None,
            locking: false,
            strokes: VecDeque::new(),
            boards: Rect::ZERO,
            other_panel: Rect::ZERO,
        }
    }
}

pub fn prepare_panels(table: Res<Table>, mut layout: ResMut<TableLayout>, mut panel_state: ResMut<PanelState>) {
    panel_state.seat = table.decision().map(|(seat, _)| seat);
    let view = table.view();
    panel_state.thinker = view.being_planned().and_then(|_| table.thinker());
    (panel_state.known, panel_state.ghosts) = (crewmates::known_boards(&table), Vec::new());
    let (panel, other) = match (view.start.is_some(), view.planning.is_some()) {
        (true, _) => (RESOLUTION_PANEL_HEIGHT, 246.0),
        (false, true) => (HAND_PANEL_HEIGHT, 140.0),
        (false, false) => (HAND_PANEL_HEIGHT, 152.0),
    };
    let room = layout.right.height().min(layout.left.height() - panel);
    let boards = (room - other - GAP).min(72.0 + 96.0 * view.boards().len() as f32);
    if view.start.is_some() {
        (panel_state.boards, panel_state.other_panel) = (layout.take_right(boards), layout.take_right(other));
    } else {
        (panel_state.other_panel, panel_state.boards) = (layout.take_right(other), layout.take_right(boards));
    }
}
