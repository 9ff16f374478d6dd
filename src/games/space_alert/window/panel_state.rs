//! What the person at the screen is in the middle of, and where this frame's boards lie.

use std::collections::VecDeque;

use bevy::prelude::{Res, ResMut, Resource};

use rangeband_core::Seat;
use rangeband_space_alert::{Action, Board, BoardSlot, Card, Half, MemberId};

use super::Table;
use super::keys::Stroke;
use super::panels::crewmates;
use super::panels::seats::Boards;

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
    /// `None` until the seats have been shown in this frame.
    pub boards: Option<Boards>,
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
            boards: None,
        }
    }
}

pub fn prepare_panels(table: Res<Table>, mut panel_state: ResMut<PanelState>) {
    panel_state.seat = table.decision().map(|(seat, _)| seat);
    let view = table.view();
    panel_state.thinker = view.being_planned().and_then(|_| table.thinker());
    (panel_state.known, panel_state.ghosts) = (crewmates::known_boards(&table), Vec::new());
    panel_state.boards = None;
    if panel_state.seat.is_none() || view.start.is_some() {
        panel_state.held = None;
    }
}
