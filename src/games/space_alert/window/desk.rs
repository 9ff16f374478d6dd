//! What the person at the screen is in the middle of, and where this frame's panels go.

use std::collections::VecDeque;

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::Rect;
use rangeband_core::Seat;
use rangeband_space_alert::{Action, Board, Card, Half, MemberId, Spot};

use super::keys::Stroke;
use super::{Table, crewmates};
use crate::overlay::Frame;
use crate::overlay::frame::GAP;

/// The height of the dock that holds a hand, and of the one that holds the scrubber.
pub const HAND_DOCK: f32 = 170.0;
pub const REPLAY_DOCK: f32 = 86.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    pub half: Half,
    /// `None` if it comes from the hand.
    pub from: Option<Spot>,
}

#[derive(Resource)]
pub struct Desk {
    /// Who may act in this frame.
    pub seat: Option<Seat>,
    /// The crewmate that has yet to plan for this moment. Time waits for it.
    pub thinker: Option<Seat>,
    /// The boards, with the cards that crewmates have called out.
    pub known: Vec<Board>,
    /// What the lab's coach would put in each slot.
    pub ghosts: Vec<(Spot, Option<Action>)>,
    /// Whether a table game shows its threats and trajectories for changing, in place of its odds.
    pub editing: bool,
    /// The slot that the next click or key fills.
    pub cursor: Spot,
    /// The slot that was last filled, and where that left the cursor.
    pub filled: Option<(Spot, Spot)>,
    pub held: Option<Held>,
    /// Whether the player is being asked about locking slots that are all empty.
    pub locking: bool,
    /// Keys wait their turn, since each must see the table as the one before left it.
    pub strokes: VecDeque<Stroke>,
    pub boards: Rect,
    /// The soundtrack, the table's settings, the odds or the score.
    pub other_panel: Rect,
}

impl Default for Desk {
    fn default() -> Self {
        // There is no slot 0, so the first frame finds the cursor a place.
        let cursor = Spot { member: MemberId(0), slot: 0 };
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

pub fn tidy_desk(table: Res<Table>, mut frame: ResMut<Frame>, mut desk: ResMut<Desk>) {
    desk.seat = table.decision().map(|(seat, _)| seat);
    let view = table.view();
    desk.thinker = view.being_planned().and_then(|_| table.thinker());
    (desk.known, desk.ghosts) = (crewmates::known_boards(&table), Vec::new());
    let (dock, other) = match (view.start.is_some(), view.planning.is_some()) {
        (true, _) => (REPLAY_DOCK, 246.0),
        (false, true) => (HAND_DOCK, 140.0),
        (false, false) => (HAND_DOCK, 152.0),
    };
    let room = frame.right.height().min(frame.left.height() - dock);
    let boards = (room - other - GAP).min(72.0 + 96.0 * view.boards().len() as f32);
    if view.start.is_some() {
        (desk.boards, desk.other_panel) = (frame.take_right(boards), frame.take_right(other));
    } else {
        (desk.other_panel, desk.boards) = (frame.take_right(other), frame.take_right(boards));
    }
}
