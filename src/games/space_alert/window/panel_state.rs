//! What the person at the screen is in the middle of, and where this frame's boards lie.

use std::collections::VecDeque;

use bevy::prelude::{Res, ResMut, Resource};

use rangeband_core::{Seat, Seats};
use rangeband_space_alert::{Action, Board, BoardSlot, Card, Half, MemberId, Phase, Planning};

use super::Table;
use super::keys::Stroke;
use super::panels::crewmates;
use super::panels::planning::KeyCursor;
use super::panels::seats::Boards;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    pub half: Half,
    /// `None` if it comes from the hand.
    pub from: Option<BoardSlot>,
}

impl Held {
    /// Whether the card is still where this seat picked it up.
    pub fn is_there(self, planning: &Planning, seat: Seat) -> bool {
        let in_hand = planning.players.get(seat.index()).is_some_and(|it| it.hand.cards().count(self.card) > 0);
        match self.from {
            Some(spot) => planning.may_lift(seat, spot).is_ok_and(|laid| laid.card == Some(self.card)),
            None => in_hand || planning.heroic.contains(&Some(self.card)),
        }
    }
}

#[derive(Resource)]
pub struct PanelState {
    /// The seat that the mouse last played, if anyone may act in this frame.
    pub seat: Option<Seat>,
    /// The seats whose cards can be played at the screen without a curtain.
    pub desk: Seats,
    pub phones: Seats,
    /// The seats that the computer plays, while the boards are being planned.
    pub crewmates: Seats,
    /// Whether people are playing, at the screen or on phones.
    pub is_in_play: bool,
    /// The seats that have a group of keys.
    pub key_cursors: Vec<KeyCursor>,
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
    /// Whose card the mouse would be carrying.
    pub holder: Option<Seat>,
    /// Who has been asked about locking slots that are all empty, and in which phase.
    pub locking: Vec<(Seat, Phase)>,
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
            desk: Seats::NONE,
            phones: Seats::NONE,
            crewmates: Seats::NONE,
            is_in_play: false,
            key_cursors: Vec::new(),
            holder: None,
            thinker: None,
            known: Vec::new(),
            ghosts: Vec::new(),
            editing: true,
            cursor,
            filled: None,
            held: None,
            locking: Vec::new(),
            strokes: VecDeque::new(),
            boards: None,
        }
    }
}

impl PanelState {
    pub fn keys_of(&self, seat: Seat) -> Option<&KeyCursor> {
        self.key_cursors.iter().find(|cursor| cursor.seat == seat)
    }

    /// What the mouse and the keys carry, each with its seat.
    pub fn carried(&self) -> impl Iterator<Item = (Seat, Held)> {
        let by_keys = self.key_cursors.iter().filter_map(|cursor| Some((cursor.seat, cursor.held?)));
        self.seat.zip(self.held).into_iter().chain(by_keys)
    }
}

/// The people who are not on phones.
pub fn at_screen(table: &Table) -> Seats {
    table.people().iter().filter(|&seat| !table.phones().contains(seat)).collect()
}

pub fn prepare_panels(table: Res<Table>, mut panel_state: ResMut<PanelState>) {
    panel_state.seat = table.decision().map(|(seat, _)| seat);
    let view = table.view();
    panel_state.thinker = view.being_planned().and_then(|_| table.thinker());
    (panel_state.known, panel_state.ghosts) = (crewmates::known_boards(&table), Vec::new());
    panel_state.boards = None;
    let seats = view.being_planned().into_iter().flat_map(|planning| planning.seats());
    panel_state.crewmates = seats.filter(|&seat| table.level(seat).is_some()).collect();
    let (seat, at_screen) = (panel_state.seat, at_screen(&table));
    let are_open = view.being_planned().is_some_and(|planning| planning.hands_are_open);
    panel_state.desk = seat.map_or(Seats::NONE, |seat| if are_open { at_screen } else { Seats::only(seat) });
    (panel_state.phones, panel_state.is_in_play) = (table.phones(), seat.is_some() || table.waits_for_phones());
    panel_state.key_cursors.retain(|cursor| at_screen.contains(cursor.seat));
    // Not even the forecast may tell what a phone has laid.
    for phone in table.phones().iter().filter(|_| view.being_planned().is_some_and(|planning| !planning.is_solo())) {
        panel_state.known[phone.index()] = Board::default();
    }
    // Another player's command is on its way to the view for a frame, and that takes nobody's card away.
    let has_changed_hands = !table.is_playing_back() && std::mem::replace(&mut panel_state.holder, seat) != seat;
    if has_changed_hands || view.start.is_some() {
        panel_state.held = None;
    }
}
