//! What players ask for, what happens, and why something is refused.

use std::sync::Arc;

use rangeband_core::{Cause, Seat};
use serde::{Deserialize, Serialize};

use crate::set::is_default;
use crate::{
    Action, Board, BoardSlot, Card, Half, Lane, MemberId, NextMission, Order, Phase, Repair, RepairRefusal, Seconds,
    Speech, Step, TableGame, Trajectories, Turn,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Lays a card from the hand, or an android's own heroic card. A card of one's own in that slot is taken back.
    Lay {
        card: Card,
        half: Half,
        spot: BoardSlot,
    },
    /// Turns a laid card to its other half.
    Turn(BoardSlot),
    /// Moves a laid card. It changes places with any card that is there.
    Move {
        from: BoardSlot,
        to: BoardSlot,
    },
    TakeBack(BoardSlot),
    Give {
        card: Card,
        to: Seat,
    },
    /// Picks up the next packet early (S-17).
    MoveOn,
    /// Declares the board finished (S-17).
    Done,
    /// Gives a computer crewmate an order, in place of any that it has. `None` withdraws it.
    Order {
        to: Seat,
        order: Option<Order>,
    },
    /// What a computer crewmate tells the others.
    Say(Box<Speech>),
    /// Lets the mission clock run to this time.
    Wait(Seconds),
    /// Lets it run to the next announcement that calls for a decision.
    Listen,
    /// Asks for forecasts, which makes the game practice.
    UseAid,
    /// Replaces a table game that is being entered.
    Enter(Box<TableGame>),
    /// Plays the next step of the resolution.
    Resolve,
    /// Plays the resolution on to the end of this turn.
    ResolveThrough(Turn),
    /// Between two missions, the turn of the member who is next. `None` passes (S-N3).
    Repair(Option<Repair>),
    FlyOn(NextMission),
    /// Ends a campaign early, and scores it (S-N1).
    GoHome,
}

/// What the soundtrack says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Call {
    Threat {
        card: String,
        turn: Turn,
        lane: Lane,
    },
    /// An unconfirmed report, to a crew of four (S-19).
    Unconfirmed {
        turn: Turn,
    },
    IncomingData,
    DataTransfer,
    TransferClosed,
    CommunicationsDown,
    CommunicationsRestored,
    PhaseEndsIn {
        phase: Phase,
        seconds: u16,
    },
    PhaseEnded(Phase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Packet(Phase),
    IncomingData,
}

/// A card is `None` to a viewer who does not see it. `secret` says whether there is any such viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Briefed {
        trajectories: Trajectories,
        phase_ends: Vec<Seconds>,
    },
    AndroidGot(MemberId, Card),
    Drew {
        seat: Seat,
        cards: Vec<Option<Card>>,
        source: Source,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
    },
    Clock(Seconds),
    Announced(Call),
    Laid {
        seat: Seat,
        spot: BoardSlot,
        card: Option<Card>,
        half: Half,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
        /// It cannot be taken back (S-23).
        #[serde(default, skip_serializing_if = "is_default")]
        committed: bool,
    },
    Turned(BoardSlot),
    Moved {
        from: BoardSlot,
        to: BoardSlot,
    },
    TookBack(Seat, BoardSlot),
    Gave {
        from: Seat,
        to: Seat,
        card: Option<Card>,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
    },
    Finished(Seat),
    Ordered {
        by: Seat,
        to: Seat,
        order: Option<Order>,
    },
    Said(Seat, Box<Speech>),
    AidUsed,
    Entered(Box<TableGame>),
    /// The boards are turned up, and the resolution begins.
    Revealed(Vec<Board>),
    Stepped(Arc<Step>),
    /// A campaign's repairs begin.
    Docked,
    Repaired(MemberId, Option<Repair>),
    /// The table is cleared for the next mission.
    FlewOn(NextMission),
    WentHome,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Refusal {
    NoSuchSeat,
    GameOver,
    /// The save could not hold another step.
    RecordFull,
    NotPlanning,
    StillPlanning,
    NotEntering,
    NoSuchSlot,
    EmptySlot,
    /// A player may not lay or move cards on another player's board (S-16).
    NotYourBoard(MemberId),
    NotInHand(Card),
    /// Only the slots of the open phase may change (S-15).
    WrongPhase {
        slot: Turn,
        open: Phase,
    },
    /// A card laid for an android can be neither moved nor taken back, except in a solo game (S-23).
    AndroidCardStays,
    /// An android uses only its own heroic card, and nobody else may use that card (S-F3).
    HeroicOfAnother,
    NotInThisMode(Action),
    /// A card can be given only while a data transfer is open (S-21).
    NoTransfer,
    AlreadyGave,
    HeroicNotGiven,
    NoOneToGiveTo,
    /// Nobody may talk (S-22).
    CommunicationsDown,
    NoSuchThreat,
    /// Moving on early needs a later phase to move to, and a solo game follows the clock (S-17, S-24).
    CannotMoveOn,
    NotLastPhase,
    AlreadyDone,
    ClockRunsForward,
    AidInUse,
    IllegalTable(Cause),
    Repairs(RepairRefusal),
}
